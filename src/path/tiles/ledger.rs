//! The distances that the tiled search has found.
//!
//! Writing each square as it is reached would scatter stores over the whole board. So a tile keeps
//! its squares' distances as four-bit numbers, and one pass at the end writes them in order.

use super::{FIRST_RANK, Layout};
use crate::path::UNREACHED;

const PLANES: usize = 4;

#[derive(Clone, Copy)]
struct Entry {
    /// One less than the distance at which the tile was first entered.
    base: i32,
    /// Plane `n` holds bit `n` of each square's distance past `base`; 0 for a square not kept here.
    planes: [u64; PLANES],
}

pub(super) struct Ledger {
    layout: Layout,
    entries: Vec<Entry>,
    distances: Vec<i32>,
}

impl Ledger {
    pub(super) fn new(layout: Layout, area: usize) -> Self {
        let blank = Entry {
            base: i32::MAX,
            planes: [0; PLANES],
        };
        Self {
            layout,
            entries: vec![blank; layout.tile_count],
            distances: vec![UNREACHED; area],
        }
    }

    /// Notes a layer, given as tiles and their squares. Returns how many squares it has.
    #[inline(never)]
    pub(super) fn record(&mut self, layer: &[(usize, u64)], distance: i32) -> u32 {
        let mut size = 0;
        for &(tile, mut squares) in layer {
            size += squares.count_ones();
            let entry = &mut self.entries[tile];
            entry.base = entry.base.min(distance - 1);
            let past = (distance - entry.base) as u64;
            if past < 1 << PLANES {
                for (bit, plane) in entry.planes.iter_mut().enumerate() {
                    *plane |= squares & (past >> bit & 1).wrapping_neg();
                }
                continue;
            }
            // The search has come back to this tile by a long way round.
            while squares != 0 {
                let square = self.layout.square(tile, squares.trailing_zeros() as usize);
                self.distances[square] = distance;
                squares &= squares - 1;
            }
        }
        size
    }

    pub(super) fn into_distances(mut self) -> Vec<i32> {
        let width = self.layout.width;
        let mut bases = vec![[0; 8]; width.div_ceil(8)];
        let mut pasts = vec![[0; 8]; width.div_ceil(8)];
        for (y, rank) in self.distances.chunks_mut(width).enumerate() {
            let band = &self.entries[self.layout.tile_at(0, y)..];
            write_rank(rank, y % 8, band, &mut bases, &mut pasts);
        }
        self.distances
    }
}

/// Unpacks into `bases` and `pasts` first, so that the last loop is one that compiles to SIMD.
#[inline(never)]
fn write_rank(
    rank: &mut [i32],
    y: usize,
    band: &[Entry],
    bases: &mut [[i32; 8]],
    pasts: &mut [[u8; 8]],
) {
    if y == 0 {
        for (bases, entry) in bases.iter_mut().zip(band) {
            *bases = [entry.base; 8];
        }
    }
    for (pasts, entry) in pasts.iter_mut().zip(band) {
        let bit = |plane: usize| (entry.planes[plane] >> y & FIRST_RANK) << plane;
        *pasts = (bit(0) | bit(1) | bit(2) | bit(3)).to_le_bytes();
    }
    let unpacked = bases.as_flattened().iter().zip(pasts.as_flattened());
    for (distance, (&base, &past)) in rank.iter_mut().zip(unpacked) {
        let past = i32::from(past);
        let kept = -i32::from(past != 0);
        *distance = (base + past) & kept | *distance & !kept;
    }
}
