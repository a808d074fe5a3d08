//! Proofs by crowds: squares of one colour that compete for too few neighbours.

use super::Prover;
use crate::reason::Reason;
use crate::tour::shaped::cover::Cover;
use crate::tour::shaped::deduce::Deductions;
use crate::tour::shaped::dice::Dice;
use crate::tour::shaped::flow::Arrows;
use crate::tour::shaped::meter::{Meter, Timed};

/// Each short square leads to a crowd. So many are compared, of each colour.
const CROWDS_TRIED: u32 = 4;

impl Prover<'_> {
    /// The smallest crowd found, if the board has no cover by loops.
    pub(super) fn by_crowd(&self, meter: &mut Meter) -> Timed<Option<Reason>> {
        let known = Deductions::given(self.graph, false, meter)?;
        let mut cover = Cover::new(&known, true, &mut Dice::new(0), meter)?;
        cover.complete(&known, meter)?;
        let arrows = Arrows {
            known: &known,
            used: &cover.used,
        };
        let (mut best, mut size, mut tried) = (None, usize::MAX, [0, 0]);
        for &short in &cover.short {
            let colour = short as usize & 1;
            tried[colour] += 1;
            if tried[colour] > CROWDS_TRIED {
                continue;
            }
            let crowd = arrows.crowd(short, meter)?;
            let (neighbours, offered) = self.neighbours(&crowd, meter)?;
            let moves: u32 = crowd.iter().map(|&node| self.moves_at(node)).sum();
            let needed = moves.saturating_sub(self.graph.free_ends[colour]);
            if offered < needed && crowd.len() < size {
                size = crowd.len();
                let reason = Reason::new(
                    "crowd",
                    "{verdict}: the {count} highlighted squares need {needed} moves in and out between them. Their neighbours, with two moves each at most, can give only {offered}.",
                )
                .with("needed", needed)
                .with("offered", offered);
                best = Some(
                    self.counting(&crowd, reason)
                        .others(self.squares(&neighbours)),
                );
            }
        }
        Ok(best)
    }

    /// For a closed tour, a crowd within `part` that has just as many neighbours as squares.
    pub(super) fn by_closed_crowd(&self, part: &[u32], meter: &mut Meter) -> Timed<Option<Reason>> {
        for colour in 0..2 {
            let mut crowd = part.to_vec();
            crowd.retain(|node| node & 1 == colour);
            let (neighbours, _) = self.neighbours(&crowd, meter)?;
            if self.graph.nodes == self.graph.squares && neighbours.len() == crowd.len() {
                let reason = Reason::new(
                    "closed-crowd",
                    "{verdict}: the {count} highlighted squares have only {count} neighbours between them. They need both moves of every one, so no move is left to join them all to the rest.",
                );
                let reason = self.counting(&crowd, reason);
                return Ok(Some(reason.others(self.squares(&neighbours))));
            }
        }
        Ok(None)
    }

    /// How many of a tour's moves touch a square, unless it is an end that is free to choose.
    fn moves_at(&self, node: u32) -> u32 {
        2 - u32::from(self.graph.fixed_ends.contains(&node))
    }

    /// The neighbours of a crowd, and the most moves that they can give it.
    fn neighbours(&self, crowd: &[u32], meter: &mut Meter) -> Timed<(Vec<u32>, u32)> {
        let moves = &self.graph.moves;
        let mut given = meter.filled(moves.grid.len(), 0_u16)?;
        let (mut neighbours, mut offered) = (Vec::new(), 0);
        for &node in crowd {
            meter.spend(8)?;
            for other in moves.leaps(node) {
                let given = &mut given[other as usize];
                if *given == 0 {
                    neighbours.push(other);
                }
                *given += 1;
                offered += u32::from(u32::from(*given) <= self.moves_at(other));
            }
        }
        Ok((neighbours, offered))
    }
}
