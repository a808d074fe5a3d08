//! Joins the loops of a cover into one.

use super::cover::Cover;
use super::deduce::Deductions;
use super::dice::Dice;
use super::loops::{Loops, root};
use super::meter::{Meter, Timed};
use super::moves::{Moves, NONE};

/// Returns the moves of a loop that would not join, or none if the cover is now a tour.
/// It gives up after `patience` steps without progress.
pub(super) fn join(
    cover: &mut Cover,
    known: &Deductions,
    patience: u64,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Timed<Vec<[u32; 2]>> {
    let mut labels = label_loops(&cover.used, known, meter)?;
    swap_parallel_moves(&mut cover.used, known, &mut labels, meter)?;
    let mut loops = Loops::new(labels, meter)?;
    let (mut fewest, mut progress_at, mut failures) = (loops.count, meter.steps(), 0);
    let mut exits = Vec::new();
    while let Some(start) = loops.next_stray() {
        let stuck = meter.steps() - progress_at > patience;
        // Now and then any move will do, since the way out may need room made for it.
        let leaving = failures < 8 || dice.below(4) != 0;
        exits.clear();
        let (mut previous, mut node) = (NONE, start);
        while previous == NONE || node != start {
            meter.spend(4)?;
            let next = cover.used.onward(previous, node);
            if stuck {
                exits.push([node, next]);
            } else if !cover.used.grid.is_hub(node) {
                for other in known.possible.around(node) {
                    if loops.differ(node, other) || !(leaving || cover.used.has(node, other)) {
                        exits.push([node, other]);
                    }
                }
            }
            (previous, node) = (node, next);
        }
        if stuck {
            return Ok(exits);
        }
        let mut changed = false;
        for _ in 0..exits.len().div_ceil(4) {
            let exit = exits[dice.below(exits.len() as u32) as usize];
            let reach = 32 << (failures / 4).min(20);
            let setback = u32::from(failures > 16 && dice.below(16) == 0);
            failures += 1;
            changed = reroute(
                cover,
                known,
                &mut loops,
                exit,
                [reach, setback],
                dice,
                meter,
            )?;
            if changed || meter.steps() - progress_at > patience {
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
    Ok(Vec::new())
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
            if known.possible.has(after_a, after_b)
                && !known.forced.has(a, after_a)
                && !known.forced.has(b, after_b)
            {
                for [from, to] in [[a, after_a], [b, after_b], [a, b], [after_a, after_b]] {
                    used.toggle(from, to);
                }
                return true;
            }
        }
    }
    false
}

/// Takes the move from `a` to `b` into the cover, and mends the cover within `reach` nodes.
/// The change stands unless it adds more than `setback` loops.
fn reroute(
    cover: &mut Cover,
    known: &Deductions,
    loops: &mut Loops,
    [a, b]: [u32; 2],
    [reach, setback]: [u32; 2],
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
