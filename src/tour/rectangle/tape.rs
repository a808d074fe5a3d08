//! Where the squares of a tour go as they are written: kept whole, or handed on in batches.

use crate::clock::progress;

/// A batch of this many squares stays in the processor's cache.
const BATCH: usize = 1 << 16;

/// Takes a batch of squares, and the place in the tour of its first.
type Drain<'a> = &'a mut dyn FnMut(u32, &[u32]);

pub(super) struct Tape<'a> {
    squares: Vec<u32>,
    drain: Option<Drain<'a>>,
    /// How many squares have gone to the drain.
    drained: usize,
    /// How many squares had been written at the last report of progress.
    reported: usize,
    area: u32,
}

impl<'a> Tape<'a> {
    pub(super) fn keeping(area: u32) -> Self {
        Self {
            squares: Vec::with_capacity(area as usize),
            ..Self::new(area, None)
        }
    }

    pub(super) fn new(area: u32, drain: Option<Drain<'a>>) -> Self {
        Self {
            squares: Vec::new(),
            drain,
            drained: 0,
            reported: 0,
            area,
        }
    }

    /// The compiler makes this loop SIMD.
    pub(super) fn append(&mut self, squares: &[u32], shift: u32) {
        let shifted = squares.iter().map(|square| square.wrapping_add(shift));
        self.squares.extend(shifted);
    }

    /// If a batch has been written since it last did so, hands that on and reports progress.
    pub(super) fn pause(&mut self) {
        let written = self.drained + self.squares.len();
        if written >= self.reported + BATCH {
            self.reported = written;
            self.flush();
            progress(written as f32 / self.area as f32);
        }
    }

    /// The squares that were kept.
    pub(super) fn finish(mut self) -> Vec<u32> {
        self.flush();
        self.squares
    }

    fn flush(&mut self) {
        if let Some(drain) = &mut self.drain {
            drain(self.drained as u32, &self.squares);
            self.drained += self.squares.len();
            self.squares.clear();
        }
    }
}
