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
    /// Leaves as many top bits of a hash as number the slots.
    shift: u32,
    tiles: usize,
}

impl Visited {
    pub(super) fn new() -> Self {
        Self {
            slots: vec![Tile::default(); 1 << 8],
            shift: 64 - 8,
            tiles: 0,
        }
    }

    #[inline]
    pub(super) fn contains(&self, square: Key) -> bool {
        self.slots[self.slot_of(square & !WITHIN_TILE)].bits & bit(square) != 0
    }

    #[inline]
    pub(super) fn insert(&mut self, square: Key) {
        let corner = square & !WITHIN_TILE;
        let slot = self.slot_of(corner);
        let before = self.slots[slot].bits;
        self.slots[slot] = Tile {
            corner,
            bits: before | bit(square),
        };
        if before == 0 {
            self.count_tile();
        }
    }

    /// The slot that holds a tile, or else the free one where it belongs.
    #[inline]
    fn slot_of(&self, corner: Key) -> usize {
        let mut slot = (corner.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize;
        while self.slots[slot].corner != corner && self.slots[slot].bits != 0 {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn count_tile(&mut self) {
        self.tiles += 1;
        if 2 * self.tiles <= self.slots.len() {
            return;
        }
        let doubled = vec![Tile::default(); 2 * self.slots.len()];
        self.shift -= 1;
        for tile in std::mem::replace(&mut self.slots, doubled) {
            if tile.bits != 0 {
                let slot = self.slot_of(tile.corner);
                self.slots[slot] = tile;
            }
        }
    }
}

fn bit(square: Key) -> u64 {
    1 << (square >> 29 & 0b11_1000 | square & 0b111)
}
