//! The plain search, a square at a time, for any leaper.

use super::UNREACHED;
use super::landings::Landings;
use super::progress::Progress;
use crate::board::Board;
use crate::leaper::Leaper;

/// The distance to each square, and how many squares lie at each distance.
pub(super) fn search(board: &Board, leaper: Leaper, from: u32) -> (Vec<i32>, Vec<u32>) {
    let landings = Landings::new(board.width(), board.height(), leaper);
    let mut distances = vec![UNREACHED; board.area() as usize];
    distances[from as usize] = 0;
    let mut layers = Vec::new();
    let (mut frontier, mut next) = (vec![from], Vec::new());
    let mut progress = Progress::new(board);
    while !frontier.is_empty() {
        layers.push(frontier.len() as u32);
        progress.add(frontier.len() as u32);
        for &square in &frontier {
            for landing in landings.from(square) {
                let distance = &mut distances[landing as usize];
                if *distance == UNREACHED && board.is_open(landing) {
                    *distance = layers.len() as i32;
                    next.push(landing);
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next);
        next.clear();
    }
    (distances, layers)
}

/// Each square in the order that a first-in, first-out search queues it, with the square that it
/// was found from. The start comes first, as its own parent.
pub(crate) fn queue_order(board: &Board, leaper: Leaper, from: u32) -> Vec<[u32; 2]> {
    let landings = Landings::new(board.width(), board.height(), leaper);
    let mut queued = vec![false; board.area() as usize];
    queued[from as usize] = true;
    let mut order = vec![[from, from]];
    let mut head = 0;
    while let Some(&[square, _]) = order.get(head) {
        for landing in landings.from(square) {
            if board.is_open(landing) && !std::mem::replace(&mut queued[landing as usize], true) {
                order.push([landing, square]);
            }
        }
        head += 1;
    }
    order
}
