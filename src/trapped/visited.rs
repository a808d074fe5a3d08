//! The squares that a walk has visited, in memory that follows their number and not their spread.

/// A square's two coordinates in one word, each counted from 2^31, so that a move is one addition.
pub(super) type Key = u64;

pub(super) const ORIGIN: Key = 1 << 63 | 1 << 31;
const WITHIN_TILE: Key = 7 << 32 | 7;

/// What a move adds to a key, wrapping.
pub(super) fn key_step(dx: i32, dy: i32) -> Key {
    ((i64::from(dy) << 32) + i64::from(dx)) as u64
}

/// A bit for each square of an 8×8 tile. A slot with no bits is free.
#[derive(Clone, Copy, Default)]
struct Tile {
    corner: Key,
    bits: u64,
}

/// A hash table of the tiles that have been entered, probed in line and at most half full.
pub(super) struct Visited {
    slots: Vec<Tile>,
    tiles: usize,
}

impl Visited {
    pub(super) fn new() -> Self {
        Self {
            slots: vec![Tile::default(); 256],
            tiles: 0,
        }
    }

    /// Marks a square. Returns whether it was new.
    #[inline]
    pub(super) fn insert(&mut self, square: Key) -> bool {
        let (corner, bit) = (square & !WITHIN_TILE, 1 << (square >> 29 & 56 | square & 7));
        let tile = self.slot(corner);
        let before = tile.bits;
        if before & bit != 0 {
            return false;
        }
        *tile = Tile {
            corner,
            bits: before | bit,
        };
        if before == 0 {
            self.count_tile();
        }
        true
    }

    #[inline]
    fn slot(&mut self, corner: Key) -> &mut Tile {
        let mask = self.slots.len() - 1;
        let mut index = (corner.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 38) as usize & mask;
        while self.slots[index].corner != corner && self.slots[index].bits != 0 {
            index = (index + 1) & mask;
        }
        &mut self.slots[index]
    }

    #[cold]
    fn count_tile(&mut self) {
        self.tiles += 1;
        if 2 * self.tiles > self.slots.len() {
            let doubled = vec![Tile::default(); 2 * self.slots.len()];
            for tile in std::mem::replace(&mut self.slots, doubled) {
                if tile.bits != 0 {
                    *self.slot(tile.corner) = tile;
                }
            }
        }
    }
}
