//! Chooses each move of a walk.

use super::visited::{ORIGIN, Visited, key_step};
use super::{Numbering, WalkEnd};
use crate::leaper::Leaper;

/// Each move made, as its place in [`Leaper::moves`], and why there were no more.
pub(super) fn walk(
    numbering: Numbering,
    leaper: Leaper,
    (mut x, mut y): (i32, i32),
    max_moves: u32,
) -> (Vec<u8>, WalkEnd) {
    let moves = leaper.moves();
    let mut visited = Visited::new();
    let mut key = ORIGIN;
    visited.insert(key);
    let mut choices = Vec::new();
    let mut ranked = Vec::new();
    loop {
        ranked.clear();
        for (choice, &(dx, dy)) in moves.iter().enumerate() {
            ranked.extend(
                numbering
                    .label(x + dx, y + dy)
                    .map(|label| label << 3 | choice as u64),
            );
        }
        ranked.sort_unstable();
        let landing = |choice: usize| key.wrapping_add(key_step(moves[choice].0, moves[choice].1));
        let mut order = ranked.iter().map(|rank| (rank & 7) as usize);
        let Some(choice) = order.find(|&choice| visited.insert(landing(choice))) else {
            return (choices, WalkEnd::Trapped);
        };
        if choices.len() == max_moves as usize {
            return (choices, WalkEnd::Limit);
        }
        key = landing(choice);
        (x, y) = (x + moves[choice].0, y + moves[choice].1);
        choices.push(choice as u8);
    }
}
