//! The distances that the tiled search has found, in under a byte a square.
//!
//! Writing each square as it is reached would scatter stores over the whole board. So a tile keeps
//! its squares' distances as four-bit numbers, and one pass at the end unpacks them in order.

use super::{FIRST_RANK, Layout};
use crate::path::{UNREACHED, Writer};

const PLANES: usize = 4;

/// The squares of one tile that were reached within 15 layers of one another.
#[derive(Clone)]
struct Visit {
    /// Plane `n` holds bit `n` of each square's distance past `base`; 0 for any other square.
    planes: [u64; PLANES],
    /// One less than the distance at which the visit began.
    base: i32,
    /// Among walls, the search may leave a tile and come back by a long way round.
    earlier: Option<Box<Visit>>,
}

impl Visit {
    /// So long ago that any layer begins a new visit.
    const NEVER: Self = Self {
        planes: [0; PLANES],
        base: -(1 << PLANES),
        earlier: None,
    };

    fn squares(&self) -> u64 {
        self.planes.iter().fold(0, |all, plane| all | plane)
    }

    /// How far past `base` each square of one rank is.
    #[inline]
    fn pasts(&self, rank: usize) -> [u8; 8] {
        let bit = |plane: usize| (self.planes[plane] >> rank & FIRST_RANK) << plane;
        (bit(0) | bit(1) | bit(2) | bit(3)).to_le_bytes()
    }
}

pub(in crate::path) struct Ledger {
    layout: Layout,
    /// The latest visit to each tile.
    visits: Vec<Visit>,
}

impl Ledger {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            visits: vec![Visit::NEVER; layout.tile_count],
        }
    }

    /// Notes a layer, given as tiles and their squares. Returns how many squares it has.
    #[inline(never)]
    pub(super) fn record(&mut self, layer: &[(usize, u64)], distance: i32) -> u32 {
        let mut size = 0;
        for &(tile, squares) in layer {
            size += squares.count_ones();
            let visit = &mut self.visits[tile];
            if distance - visit.base >= 1 << PLANES {
                if visit.squares() != 0 {
                    visit.earlier = Some(Box::new(std::mem::replace(visit, Visit::NEVER)));
                }
                visit.base = distance - 1;
            }
            let past = (distance - visit.base) as u64;
            for (bit, plane) in visit.planes.iter_mut().enumerate() {
                *plane |= squares & (past >> bit & 1).wrapping_neg();
            }
        }
        size
    }

    /// Gives `write` every square's distance in order, a band at a time.
    pub(in crate::path) fn unpack(&self, write: Writer) {
        let Layout { width, height, .. } = self.layout;
        let columns = width.div_ceil(8);
        let mut band = Band {
            bases: vec![[0; 8]; columns],
            pasts: vec![[0; 8]; columns],
            distances: vec![0; 8 * width + 8],
        };
        for y in (0..height).step_by(8) {
            band.unpack(&self.visits[self.layout.tile_at(0, y)..][..columns], width);
            write(&band.distances[..width * (height - y).min(8)]);
        }
    }
}

/// Room to unpack eight ranks.
struct Band {
    bases: Vec<[i32; 8]>,
    pasts: Vec<[u8; 8]>,
    distances: Vec<i32>,
}

impl Band {
    #[inline(never)]
    fn unpack(&mut self, visits: &[Visit], width: usize) {
        for (bases, visit) in self.bases.iter_mut().zip(visits) {
            *bases = [visit.base; 8];
        }
        for rank in 0..8 {
            self.unpack_latest(visits, rank, width);
        }
        for (column, mut visit) in visits.iter().enumerate() {
            while let Some(earlier) = &visit.earlier {
                visit = earlier;
                let mut squares = visit.squares();
                while squares != 0 {
                    let bit = squares.trailing_zeros() as usize;
                    let (file, rank) = (bit / 8, bit % 8);
                    let past = u64::from_le_bytes(visit.pasts(rank)) >> (8 * file) & 0xFF;
                    self.distances[rank * width + 8 * column + file] = visit.base + past as i32;
                    squares &= squares - 1;
                }
            }
        }
    }

    #[inline(never)]
    fn unpack_latest(&mut self, visits: &[Visit], rank: usize, width: usize) {
        for (pasts, visit) in self.pasts.iter_mut().zip(visits) {
            *pasts = visit.pasts(rank);
        }
        // Flat lists and no branch, so that this loop compiles to SIMD.
        let squares = self
            .bases
            .as_flattened()
            .iter()
            .zip(self.pasts.as_flattened());
        for (distance, (&base, &past)) in self.distances[rank * width..].iter_mut().zip(squares) {
            *distance = (base + i32::from(past)) | (UNREACHED * i32::from(past == 0));
        }
    }
}
