//! What one cover shows about all the others.
//!
//! Two covers differ by circuits that take and give up a move in turn. So draw an arrow along each
//! spare move from its dark end, and along each used, unforced move from its light end: a move can
//! change just when it lies on a circuit of arrows, that is, within a strongly connected group.

use super::deduce::{Cause, Deductions};
use super::flood::{flood, smallest_part};
use super::meter::{Meter, Timed};
use super::moves::{Moves, NONE};

pub(super) struct Arrows<'a> {
    pub known: &'a Deductions<'a>,
    pub used: &'a Moves,
}

impl Arrows<'_> {
    /// For a possible move. With `taker` 1 in place of 0, every arrow is reversed.
    fn points(&self, taker: u32, from: u32, to: u32) -> bool {
        if self.used.has(from, to) {
            from & 1 != taker && !self.known.forced.has(from, to)
        } else {
            from & 1 == taker
        }
    }

    /// The nodes that arrows lead to from `starts`, all of one colour, and a mark on each.
    fn closure(
        &self,
        starts: &[u32],
        taker: u32,
        meter: &mut Meter,
    ) -> Timed<(Vec<u32>, Vec<bool>)> {
        let mut marks = meter.filled(self.used.grid.len(), false)?;
        let passable = |from, to| self.points(taker, from, to);
        let nodes = flood(&self.known.possible, starts, &passable, &mut marks, meter)?;
        Ok((nodes, marks))
    }

    /// For a node that no exchange can give its two moves: the squares that compete with it.
    pub(super) fn crowd(&self, short: u32, meter: &mut Meter) -> Timed<Vec<u32>> {
        let (mut nodes, _) = self.closure(&[short], short & 1, meter)?;
        nodes.retain(|&node| node & 1 == short & 1 && !self.used.grid.is_hub(node));
        Ok(nodes)
    }

    /// The decided moves that keep arrows from `starts` from leading further, or to a later group.
    pub(super) fn fence(
        &self,
        starts: &[u32],
        taker: u32,
        groups: &[u32],
        meter: &mut Meter,
    ) -> Timed<Vec<[u32; 2]>> {
        let (nodes, inside) = self.closure(starts, taker, meter)?;
        let mut fence = Vec::new();
        for node in nodes {
            for other in self.known.graph.moves.around(node) {
                meter.tick()?;
                let ends = [node, other];
                let group = |end: u32| groups.get(ends[end as usize] as usize);
                let matters = !inside[other as usize] || group(taker) < group(1 - taker);
                let is_decided = || {
                    if node & 1 == taker {
                        !self.known.possible.has(node, other)
                    } else {
                        self.known.forced.has(node, other)
                    }
                };
                if matters && is_decided() {
                    fence.push(ends);
                }
            }
        }
        Ok(fence)
    }

    /// Numbers the groups by Tarjan's method, so that no arrow leads to a higher number.
    pub(super) fn groups(&self, meter: &mut Meter) -> Timed<Vec<u32>> {
        /// Group numbers start here, above every place on the stack.
        const FINISHED: u32 = 1 << 31;
        let possible = &self.known.possible;
        let mut lowest = meter.filled(possible.grid.len(), NONE)?;
        let (mut stack, mut path, mut group) = (Vec::new(), Vec::new(), FINISHED);
        for start in 0..possible.grid.len() {
            meter.tick()?;
            let mut entering = Some(start).filter(|&node| possible.holds(node));
            loop {
                meter.tick()?;
                if let Some(node) = entering
                    .take()
                    .filter(|&node| lowest[node as usize] == NONE)
                {
                    lowest[node as usize] = stack.len() as u32;
                    path.push([stack.len() as u32, 0]);
                    stack.push(node);
                }
                let Some([place, cursor]) = path.last_mut() else {
                    break;
                };
                let (place, before) = (*place, *cursor);
                let node = stack[place as usize];
                if let Some(other) = possible.next(node, cursor) {
                    if !self.points(0, node, other) {
                    } else if lowest[other as usize] == NONE {
                        // The same move is looked at again on the way back.
                        (*cursor, entering) = (before, Some(other));
                    } else {
                        lowest[node as usize] = lowest[node as usize].min(lowest[other as usize]);
                    }
                    continue;
                }
                path.pop();
                if lowest[node as usize] == place {
                    for &member in &stack[place as usize..] {
                        meter.tick()?;
                        lowest[member as usize] = group;
                    }
                    stack.truncate(place as usize);
                    group += 1;
                }
            }
        }
        Ok(lowest)
    }

    /// Some squares that no cover joins to the rest, if there are any.
    pub(super) fn shut_in(&self, groups: &[u32], meter: &mut Meter) -> Timed<Option<Vec<u32>>> {
        let usable = |a, b| groups[a as usize] == groups[b as usize] || self.used.has(a, b);
        smallest_part(self.known.graph, &self.known.possible, &usable, meter)
    }

    /// The decided moves that shut a part in.
    pub(super) fn walls_of(
        &self,
        part: &[u32],
        groups: &[u32],
        meter: &mut Meter,
    ) -> Timed<Vec<[u32; 2]>> {
        let mut inside = meter.filled(self.used.grid.len(), false)?;
        for &node in part {
            inside[node as usize] = true;
        }
        let (mut walls, mut heads) = (Vec::new(), [Vec::new(), Vec::new()]);
        for &node in part {
            meter.spend(8)?;
            for other in self.known.graph.moves.leaps(node) {
                if inside[other as usize] {
                } else if self.known.possible.has(node, other) {
                    heads[other as usize & 1].push(other);
                    heads[node as usize & 1].push(node);
                } else {
                    walls.push([node, other]);
                }
            }
        }
        let forwards = self.fence(&heads[1], 0, groups, meter)?;
        let backwards = self.fence(&heads[0], 1, groups, meter)?;
        walls.extend_from_slice(shorter(&forwards, &backwards));
        Ok(walls)
    }
}

pub(super) fn shorter<'a, T>(a: &'a [T], b: &'a [T]) -> &'a [T] {
    if a.len() <= b.len() { a } else { b }
}

/// Forces the moves that every cover uses, and bars those that none does.
pub(super) fn decide_fixed_moves(
    known: &mut Deductions,
    used: &Moves,
    groups: &[u32],
    meter: &mut Meter,
) -> Timed<()> {
    for node in 0..used.grid.hubs {
        meter.spend(4)?;
        let mut cursor = 0;
        while let Some(other) = known.possible.next(node, &mut cursor) {
            if groups[node as usize] == groups[other as usize] {
            } else if used.has(node, other) {
                known.force(node, other, Cause::Given);
            } else {
                known.bar(node, other, Cause::Given);
            }
        }
    }
    Ok(())
}
