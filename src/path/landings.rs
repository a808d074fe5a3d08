//! Where a leaper can land on a rectangle, walls aside.

use crate::leaper::{Leaper, Offset};

pub(super) struct Landings {
    width: u32,
    height: u32,
    moves: Vec<Offset>,
}

impl Landings {
    pub(super) fn new(width: u32, height: u32, leaper: Leaper) -> Self {
        Self {
            width,
            height,
            moves: leaper.moves(),
        }
    }

    /// The squares one move from `square`, anticlockwise.
    pub(super) fn from(&self, square: u32) -> impl Iterator<Item = u32> {
        let (width, height) = (self.width, self.height);
        let (x, y) = (square % width, square / width);
        self.moves.iter().filter_map(move |&(dx, dy)| {
            let (x, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            (x < width && y < height).then(|| y * width + x)
        })
    }
}
