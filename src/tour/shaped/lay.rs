//! Lays most of a cover quickly, even on the largest boards.

use super::cover::{Cover, swap_moves};
use super::deduce::Deductions;
use super::dice::Dice;
use super::meter::{Meter, Timed};
use super::moves::NONE;

/// The two diamonds and two squares that cover a 4×4 block, as files and ranks.
const CIRCUITS: [[(u8, u8); 4]; 4] = [
    [(0, 0), (2, 1), (3, 3), (1, 2)],
    [(3, 0), (2, 2), (0, 3), (1, 1)],
    [(1, 0), (3, 1), (2, 3), (0, 2)],
    [(2, 0), (3, 2), (1, 3), (0, 1)],
];

/// How often each dark square is tried when a cover is stirred.
const STIRS: u32 = 16;

impl Cover {
    /// Most of a cover, laid greedily: in diamonds and squares if `tiled`, and at random.
    pub(super) fn new(
        known: &Deductions,
        tiled: bool,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Timed<Self> {
        let grid = known.possible.grid;
        let mut cover = Self::forced(known, meter)?;
        if tiled {
            cover.tile(known, meter)?;
        }
        for node in 0..grid.len() {
            meter.tick()?;
            if known.possible.holds(node) && cover.used.degree(node) < 2 {
                cover.short.push(node);
            }
        }
        // Passing over most nodes at first hides the order of the scan, which would leave a grain.
        for odds in (0..7).rev() {
            cover.scatter(known, odds.max(1), dice, meter)?;
        }
        // Near pairs go first, so that few are left to cross the board.
        let mut radius = 4;
        while radius < 1 << 20 && cover.pair_off(known, radius, meter)? {
            radius *= 4;
        }
        cover.choose_ends(known, meter)?;
        if !tiled {
            cover.stir(known, dice, meter)?;
        }
        Ok(cover)
    }

    fn tile(&mut self, known: &Deductions, meter: &mut Meter) -> Timed<()> {
        let grid = self.used.grid;
        for y in (0..(grid.hubs / grid.stride).saturating_sub(3)).step_by(4) {
            meter.spend(4 * grid.stride)?;
            for x in (0..grid.stride - 3).step_by(4) {
                for circuit in CIRCUITS {
                    let nodes = circuit
                        .map(|(dx, dy)| (y + u32::from(dy)) * grid.stride + x + u32::from(dx));
                    let fits = |side: usize| {
                        self.used.directions(nodes[side]) == 0
                            && known.possible.has(nodes[side], nodes[(side + 1) % 4])
                    };
                    if (0..4).all(fits) {
                        for side in 0..4 {
                            self.used.toggle(nodes[side], nodes[(side + 1) % 4]);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Gives one in `odds` of the short squares a move to another, and forgets those that are full.
    fn scatter(
        &mut self,
        known: &Deductions,
        odds: u32,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Timed<()> {
        let grid = self.used.grid;
        for &node in &self.short {
            meter.tick()?;
            if self.used.degree(node) < 2 && dice.below(odds) == 0 {
                let spare = known.possible.directions(node) & !self.used.directions(node);
                let (mut choices, mut count) = ([0; 8], 0);
                for other in grid.leaps(node, spare) {
                    if self.used.degree(other) < 2 {
                        choices[count] = other;
                        count += 1;
                    }
                }
                if count > 0 {
                    let other = choices[dice.below(count as u32) as usize];
                    self.used.toggle(node, other);
                }
            }
        }
        self.forget_full(meter)
    }

    /// Mends each short dark square by a search that heads for the nearest short light one. Unlike
    /// a search in all directions, that crosses an open board in time linear in its side.
    /// Returns false if there can be no cover.
    fn pair_off(&mut self, known: &Deductions, radius: u64, meter: &mut Meter) -> Timed<bool> {
        let grid = self.used.grid;
        self.forget_full(meter)?;
        for place in 0..self.short.len() {
            let node = self.short[place];
            while node & 1 == 0 && !grid.is_hub(node) && self.used.degree(node) < 2 {
                let Some(nearest) = self.nearest(place, radius, meter)? else {
                    break;
                };
                self.aim = Some(nearest);
                let mended = self.augment(known, &mut [node], u32::MAX, meter)?;
                self.aim = None;
                // A square that can reach no other may still be an end.
                let has_ends = known.graph.free_ends != [0, 0];
                if !(mended || has_ends && self.augment(known, &mut [node], u32::MAX, meter)?) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// `short` is in the order of the rows, so only a stretch of it need be looked at.
    fn nearest(&self, place: usize, radius: u64, meter: &mut Meter) -> Timed<Option<u32>> {
        let (grid, node) = (self.used.grid, self.short[place]);
        let (mut nearest, mut least) = (None, radius * radius);
        for step in [1, -1] {
            let mut at = place;
            while let Some(&other) = self.short.get(at) {
                meter.tick()?;
                at = at.wrapping_add_signed(step);
                let [across, up] = grid.squared_offsets(node, other);
                if up >= least || grid.is_hub(other) {
                    break;
                }
                if other & 1 == 1 && across + up < least && self.used.degree(other) < 2 {
                    (nearest, least) = (Some(other), across + up);
                }
            }
        }
        Ok(nearest)
    }

    /// Exchanges parallel moves at random, since searches favour some directions over others.
    fn stir(&mut self, known: &Deductions, dice: &mut Dice, meter: &mut Meter) -> Timed<()> {
        let grid = self.used.grid;
        for _ in 0..STIRS {
            for a in (0..grid.hubs).step_by(2) {
                meter.spend(2)?;
                let throw = dice.below(32);
                let (direction, sides) = (throw % 8, throw as usize / 8);
                if (known.possible.directions(a) & !self.used.directions(a)) >> direction & 1 != 0 {
                    let b = grid.target(a, direction);
                    let after = [self.used.pair(a)[sides % 2], self.used.pair(b)[sides / 2]];
                    if !after.contains(&NONE) && !self.used.has(after[0], after[1]) {
                        swap_moves(&mut self.used, known, [a, b], after);
                    }
                }
            }
        }
        Ok(())
    }

    /// Makes the squares that are still short the ends of the path, as far as they may be.
    fn choose_ends(&mut self, known: &Deductions, meter: &mut Meter) -> Timed<()> {
        for &node in &self.short {
            meter.tick()?;
            let hub = self.used.grid.hub_of(node);
            let has_room = self.used.degree(node).max(self.used.degree(hub)) < 2;
            if has_room && known.possible.has(node, hub) && !self.used.has(node, hub) {
                self.used.toggle(node, hub);
            }
        }
        Ok(())
    }
}
