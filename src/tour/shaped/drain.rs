//! Completes most of a cover at once, by pushing and relabelling.
//!
//! A dark square that lacks a move takes one from a neighbour's holder, which then lacks one. Each
//! such gap rolls downhill, towards a light square with a move to spare. Unlike a search for whole
//! paths, this keeps its progress when many gaps must cross the board.

use std::collections::VecDeque;

use super::deduce::Deductions;
use super::dice::Dice;
use super::meter::{Meter, Timed};
use super::moves::{Moves, NONE};

/// The last few gaps are left to the search for paths.
const FEW: usize = 4;

struct Slope<'a> {
    known: &'a Deductions<'a>,
    used: &'a mut Moves,
    /// For each dark square, at most the number of exchanges between it and a spare move.
    heights: Vec<u32>,
}

/// `short` lists every node that lacks a move, before and after.
pub(super) fn drain(
    used: &mut Moves,
    short: &mut Vec<u32>,
    known: &Deductions,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Timed<()> {
    let grid = used.grid;
    let (mut gaps, mut spare) = (VecDeque::new(), Vec::new());
    for node in std::mem::take(short) {
        meter.tick()?;
        match node & 1 {
            _ if grid.is_hub(node) => short.push(node),
            0 => gaps.extend((used.degree(node)..2).map(|_| node)),
            _ => spare.push(node),
        }
    }
    let mut slope = Slope {
        known,
        used,
        heights: Vec::new(),
    };
    while gaps.len() > FEW {
        slope.survey(&mut spare, meter)?;
        for _ in 0..known.graph.nodes / 12 + 16 {
            meter.spend(8)?;
            let Some(gap) = gaps.pop_front() else { break };
            match slope.roll(gap, dice.below(u32::MAX)) {
                Some(NONE) => {}
                Some(holder) => gaps.push_back(holder),
                None => short.push(gap),
            }
        }
    }
    short.extend(gaps);
    short.extend_from_slice(&spare);
    Ok(())
}

impl Slope<'_> {
    fn unused(&self, node: u32) -> impl Iterator<Item = u32> + use<> {
        let directions = self.known.possible.directions(node) & !self.used.directions(node);
        self.used.grid.leaps(node, directions)
    }

    fn unforced(&self, node: u32) -> impl Iterator<Item = u32> + use<> {
        let directions = self.used.directions(node) & !self.known.forced.directions(node);
        self.used.grid.leaps(node, directions)
    }

    /// Makes every height exact, by a search outwards from the light squares that are still spare.
    fn survey(&mut self, spare: &mut Vec<u32>, meter: &mut Meter) -> Timed<()> {
        self.heights = Vec::new();
        self.heights = meter.filled(self.used.grid.len() / 2, NONE)?;
        spare.retain(|&node| self.used.degree(node) < 2);
        let (mut layer, mut next, mut height) = (spare.clone(), Vec::new(), 0);
        while !layer.is_empty() {
            for &light in &layer {
                meter.spend(2)?;
                for dark in self.unused(light) {
                    if self.heights[dark as usize / 2] == NONE {
                        self.heights[dark as usize / 2] = height;
                        for held in self.unforced(dark) {
                            next.push(held);
                        }
                    }
                }
            }
            layer.clear();
            (layer, next, height) = (next, layer, height + 1);
        }
        Ok(())
    }

    /// Gives a dark square a move. Returns the square that lost it, `NONE` if it was spare, or
    /// nothing if no way leads to a spare one.
    fn roll(&mut self, gap: u32, salt: u32) -> Option<u32> {
        let (mut best, mut lowest) = (None, u64::from(NONE) << 32);
        for light in self.unused(gap) {
            if self.used.degree(light) < 2 {
                self.used.toggle(gap, light);
                return Some(NONE);
            }
            for holder in self.unforced(light) {
                // Ties go by chance, since a favourite direction would leave a grain.
                let luck = (light + 3 * holder).wrapping_mul(salt);
                let rank = u64::from(self.heights[holder as usize / 2]) << 32 | u64::from(luck);
                if rank < lowest {
                    (best, lowest) = (Some([light, holder]), rank);
                }
            }
        }
        let [light, holder] = best?;
        self.heights[gap as usize / 2] = (lowest >> 32) as u32 + 1;
        self.used.toggle(holder, light);
        self.used.toggle(gap, light);
        Some(holder)
    }
}
