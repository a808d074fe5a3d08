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
            let mut note = |bit: usize| {
                visit.planes[bit] |= squares & (past >> bit & 1).wrapping_neg();
            };
            note(0);
            note(1);
            note(2);
            note(3);
        }
        size
    }

    /// Gives `write` every square's distance in order, a band at a time.
    pub(in crate::path) fn unpack(&self, write: Writer) {
        let Layout { width, height, .. } = self.layout;
        let columns = width.div_ceil(8);
        let mut band = vec![0; 8 * width + 8];
        for y in (0..height).step_by(8) {
            let visits = &self.visits[self.layout.tile_at(0, y)..][..columns];
            for rank in 0..8 {
                unpack_latest(visits, rank, &mut band[rank * width..]);
            }
            unpack_earlier(visits, width, &mut band);
            write(&band[..width * (height - y).min(8)]);
        }
    }
}

/// Writes one rank of a row of tiles, and overruns its end by the rest of the last tile.
#[inline(never)]
fn unpack_latest(visits: &[Visit], rank: usize, distances: &mut [i32]) {
    for (eight, visit) in distances.as_chunks_mut().0.iter_mut().zip(visits) {
        *eight = spread(visit.base, visit.pasts(rank));
    }
}

#[inline(never)]
fn unpack_earlier(visits: &[Visit], width: usize, band: &mut [i32]) {
    for (column, mut visit) in visits.iter().enumerate() {
        while let Some(earlier) = &visit.earlier {
            visit = earlier;
            let mut squares = visit.squares();
            while squares != 0 {
                let bit = squares.trailing_zeros() as usize;
                let (file, rank) = (bit / 8, bit % 8);
                let past = u64::from_le_bytes(visit.pasts(rank)) >> (8 * file) & 0xFF;
                band[rank * width + 8 * column + file] = visit.base + past as i32;
                squares &= squares - 1;
            }
        }
    }
}

/// The distances along one rank of a tile.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
fn spread(base: i32, pasts: [u8; 8]) -> [i32; 8] {
    pasts.map(|past| (base + i32::from(past)) | (UNREACHED * i32::from(past == 0)))
}

/// The same in SIMD, which a build for size does not find by itself.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline]
fn spread(base: i32, pasts: [u8; 8]) -> [i32; 8] {
    use std::arch::wasm32::{
        i32x4_add, i32x4_eq, i32x4_extract_lane as lane, i32x4_splat, u16x8_extend_low_u8x16,
        u32x4_extend_high_u16x8, u32x4_extend_low_u16x8, u64x2_splat, v128_bitselect,
    };
    let distances = |pasts| {
        let reached = i32x4_add(i32x4_splat(base), pasts);
        v128_bitselect(
            i32x4_splat(UNREACHED),
            reached,
            i32x4_eq(pasts, i32x4_splat(0)),
        )
    };
    let pasts = u16x8_extend_low_u8x16(u64x2_splat(u64::from_le_bytes(pasts)));
    let low = distances(u32x4_extend_low_u16x8(pasts));
    let high = distances(u32x4_extend_high_u16x8(pasts));
    [
        lane::<0>(low),
        lane::<1>(low),
        lane::<2>(low),
        lane::<3>(low),
        lane::<0>(high),
        lane::<1>(high),
        lane::<2>(high),
        lane::<3>(high),
    ]
}
