//! Joins the loops of a cover into one.

use super::cover::{Cover, swap_moves};
use super::deduce::Deductions;
use super::dice::Dice;
use super::flood::Passable;
use super::loops::{Loops, root};
use super::meter::{Meter, Timed};
use super::moves::{Moves, NONE};

/// A stuck loop may be most of the board, and a search needs only a few places to begin.
const MOST_STUCK_MOVES: usize = 256;

/// Returns nothing if the cover is now a tour. After `patience` steps without progress it gives up,
/// and returns the moves of a loop that are in the way of its joining another.
pub(super) fn join(
    cover: &mut Cover,
    known: &Deductions,
    patience: u64,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Timed<Option<Vec<[u32; 2]>>> {
    let mut labels = label_loops(&cover.used, known, meter)?;
    swap_parallel_moves(&mut cover.used, known, &mut labels, meter)?;
    let mut loops = Loops::new(labels, meter)?;
    let (mut fewest, mut progress_at, mut failures) = (loops.count, meter.steps(), 0_u32);
    while let Some(start) = loops.next_stray() {
        let is_stuck = |meter: &Meter| meter.steps() - progress_at >= patience;
        // Now and then any move will do, since the way out may need room made for it.
        let any_move = failures >= 8 && dice.below(4) == 0 && !is_stuck(meter);
        let wanted = |node, other| any_move || loops.differ(node, other);
        let exits = spare_moves(start, &cover.used, known, &wanted, meter)?;
        if !any_move && (exits.is_empty() || is_stuck(meter)) {
            let mut stuck = Vec::new();
            for &[node, _] in &exits {
                for other in cover.used.pair(node) {
                    if stuck.len() < MOST_STUCK_MOVES && !known.forced.has(node, other) {
                        stuck.push([node, other]);
                    }
                }
            }
            return Ok(Some(stuck));
        }
        let mut changed = false;
        for _ in 0..exits.len().div_ceil(4) {
            let exit = exits[dice.below(exits.len() as u32) as usize];
            let effort = Effort {
                reach: 32 << (failures / 4).min(20),
                setback: u32::from(failures > 16 && dice.below(16) == 0),
            };
            failures = failures.saturating_add(1);
            changed = reroute(cover, known, &mut loops, exit, effort, dice, meter)?;
            if changed || is_stuck(meter) {
                break;
            }
        }
        if !changed {
            loops.requeue(start);
        }
        if loops.count < fewest {
            (fewest, progress_at, failures) = (loops.count, meter.steps(), 0);
        }
    }
    Ok(None)
}

/// The wanted moves, possible but not used, of the squares on the loop through `start`.
fn spare_moves(
    start: u32,
    used: &Moves,
    known: &Deductions,
    wanted: Passable,
    meter: &mut Meter,
) -> Timed<Vec<[u32; 2]>> {
    let (mut previous, mut node, mut moves) = (NONE, start, Vec::new());
    while previous == NONE || node != start {
        meter.spend(4)?;
        if !used.grid.is_hub(node) {
            for other in known.possible.around(node) {
                if wanted(node, other) && !used.has(node, other) {
                    moves.push([node, other]);
                }
            }
        }
        (previous, node) = (node, used.onward(previous, node));
    }
    Ok(moves)
}

/// Labels each node with the lowest of its loop.
fn label_loops(used: &Moves, known: &Deductions, meter: &mut Meter) -> Timed<Vec<u32>> {
    let mut labels = meter.filled(used.grid.len(), NONE)?;
    for start in 0..used.grid.len() {
        meter.tick()?;
        let (mut previous, mut node) = (NONE, start);
        while labels[node as usize] == NONE && known.possible.holds(node) {
            meter.tick()?;
            labels[node as usize] = start;
            (previous, node) = (node, used.onward(previous, node));
        }
    }
    Ok(labels)
}

/// Joins two loops wherever a move of each can give way to two moves across.
fn swap_parallel_moves(
    used: &mut Moves,
    known: &Deductions,
    labels: &mut [u32],
    meter: &mut Meter,
) -> Timed<()> {
    let grid = used.grid;
    // Each such exchange has a dark square at a corner.
    for a in (0..grid.hubs).step_by(2) {
        meter.spend(4)?;
        let mut spare = known.possible.directions(a) & !used.directions(a);
        while spare != 0 {
            let b = grid.target(a, spare.trailing_zeros());
            spare &= spare - 1;
            let (loop_a, loop_b) = (root(labels, a), root(labels, b));
            if loop_a != loop_b && swap(used, known, a, b) {
                labels[loop_a.max(loop_b) as usize] = loop_a.min(loop_b);
            }
        }
    }
    Ok(())
}

fn swap(used: &mut Moves, known: &Deductions, a: u32, b: u32) -> bool {
    for after_a in used.pair(a) {
        for after_b in used.pair(b) {
            if swap_moves(used, known, [a, b], [after_a, after_b]) {
                return true;
            }
        }
    }
    false
}

#[derive(Clone, Copy)]
struct Effort {
    /// How many nodes the search for a mend may visit.
    reach: u32,
    /// How many loops a change may add and still stand.
    setback: u32,
}

/// Takes the move from `a` to `b` into the cover and mends the cover, or else changes nothing.
fn reroute(
    cover: &mut Cover,
    known: &Deductions,
    loops: &mut Loops,
    [a, b]: [u32; 2],
    Effort { reach, setback }: Effort,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Timed<bool> {
    let mut dropped = [a, b];
    for node in &mut dropped {
        let (pair, side) = (cover.used.pair(*node), dice.below(2) as usize);
        *node = pair[side ^ usize::from(known.forced.has(*node, pair[side]))];
    }
    let mut path = vec![dropped[1], b, a, dropped[0]];
    let flip = |used: &mut Moves, path: &[u32], first: usize| {
        // Moves go before others come, so that no node ever has three.
        for start in [first, 1 - first] {
            for place in (start..path.len() - 1).step_by(2) {
                used.toggle(path[place], path[place + 1]);
            }
        }
    };
    flip(&mut cover.used, &path, 0);
    cover.pinned = [a, b];
    let mended = cover.augment(known, &mut [dropped[1]], reach, meter)?;
    cover.pinned = [NONE; 2];
    if mended {
        let mending = path.len();
        path.extend_from_slice(&cover.exchanged);
        if loops.accept(&cover.used, &path, setback, reach.saturating_mul(16), meter)? {
            return Ok(true);
        }
        flip(&mut cover.used, &path[mending..], 0);
        path.truncate(mending);
    }
    flip(&mut cover.used, &path, 1);
    Ok(false)
}
