//! Reports how much of the board a search has reached.

use crate::board::Board;
use crate::clock;

const SQUARES_BETWEEN_REPORTS: u32 = 1 << 19;

pub(super) struct Progress {
    reached: u32,
    open: u32,
}

impl Progress {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            reached: 0,
            open: board.open_count(),
        }
    }

    pub(super) fn add(&mut self, squares: u32) {
        let before = self.reached;
        self.reached += squares;
        if before / SQUARES_BETWEEN_REPORTS != self.reached / SQUARES_BETWEEN_REPORTS {
            clock::progress(self.reached as f32 / self.open as f32);
        }
    }
}
