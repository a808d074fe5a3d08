//! The search for short leapers, 64 squares at a time.
//!
//! The board is cut into 8×8 tiles, each a word with a byte for each file and, in that byte, a bit
//! for each rank. A layer of the search shifts the words of the tiles that hold its squares.

mod jumps;
mod ledger;

use super::progress::Progress;
use crate::board::Board;
use crate::leaper::Leaper;
use jumps::Jumps;
use ledger::Ledger;

/// A longer step could pass over a whole tile.
pub(super) const LONGEST_STEP: i32 = 7;

/// The lowest rank of a tile.
const FIRST_RANK: u64 = 0x0101_0101_0101_0101;

/// Tiles lie in bands of eight ranks, in a frame of tiles with no open squares, so that every tile
/// of the board has eight neighbours.
#[derive(Clone, Copy)]
struct Layout {
    width: usize,
    height: usize,
    /// From a tile to the one above it.
    stride: usize,
    tile_count: usize,
}

impl Layout {
    fn of(board: &Board) -> Self {
        let (width, height) = (board.width() as usize, board.height() as usize);
        let stride = width.div_ceil(8) + 2;
        Self {
            width,
            height,
            stride,
            tile_count: stride * (height.div_ceil(8) + 2),
        }
    }

    fn tile_at(self, x: usize, y: usize) -> usize {
        (y / 8 + 1) * self.stride + x / 8 + 1
    }
}

#[derive(Clone, Copy, Default)]
struct Tile {
    /// Open squares that no layer has reached.
    unseen: u64,
    /// Squares of the layer that is being found.
    arrived: u64,
}

impl Tile {
    /// Takes the landings that are new, and says whether they are this layer's first here.
    #[inline]
    fn land(&mut self, landings: u64) -> bool {
        let new = landings & self.unseen;
        if new == 0 {
            return false;
        }
        let before = self.arrived;
        self.unseen ^= new;
        self.arrived |= new;
        before == 0
    }
}

struct Search {
    stride: usize,
    jumps: Jumps,
    tiles: Vec<Tile>,
    /// The last layer found, as tiles and their squares.
    frontier: Vec<(usize, u64)>,
    /// The tiles at which squares have arrived.
    entered: Vec<usize>,
}

/// The distance to each square, and how many squares lie at each distance.
pub(super) fn search(board: &Board, leaper: Leaper, from: u32) -> (Ledger, Vec<u32>) {
    let layout = Layout::of(board);
    let mut ledger = Ledger::new(layout);
    let (x, y) = board.xy(from);
    let (start, bit) = (
        layout.tile_at(x as usize, y as usize),
        1 << (x % 8 * 8 + y % 8),
    );
    let mut search = Search {
        stride: layout.stride,
        jumps: Jumps::new(leaper),
        tiles: open_tiles(board, layout),
        frontier: vec![(start, bit)],
        entered: Vec::new(),
    };
    search.tiles[start].unseen ^= bit;

    let mut layers = Vec::new();
    let mut progress = Progress::new(board);
    while !search.frontier.is_empty() {
        let size = ledger.record(&search.frontier, layers.len() as i32);
        layers.push(size);
        progress.add(size);
        search.advance();
    }
    (ledger, layers)
}

fn open_tiles(board: &Board, layout: Layout) -> Vec<Tile> {
    let width = layout.width;
    let mut tiles = vec![Tile::default(); layout.tile_count];
    // One rank's walls, with more past its end to fill the last tile.
    let mut rank = vec![[1_u8; 8]; width.div_ceil(8)];
    rank.as_flattened_mut()[..width].fill(0);
    for y in 0..layout.height {
        if let Some(walls) = board.walls() {
            rank.as_flattened_mut()[..width].copy_from_slice(&walls[y * width..][..width]);
        }
        for (tile, &walls) in tiles[layout.tile_at(0, y)..].iter_mut().zip(&rank) {
            tile.unseen |= (u64::from_le_bytes(walls) ^ FIRST_RANK) << (y % 8);
        }
    }
    tiles
}

/// Lands on the three tiles from `first`, and lists those that this layer had not yet entered.
#[expect(clippy::inline_always, reason = "a build for size would call it")]
#[inline(always)]
fn enter(tiles: &mut [Tile], first: usize, landings: [u64; 3], entered: &mut Vec<usize>) {
    let band = &mut tiles[first..first + 3];
    if band[0].land(landings[0]) {
        entered.push(first);
    }
    if band[1].land(landings[1]) {
        entered.push(first + 1);
    }
    if band[2].land(landings[2]) {
        entered.push(first + 2);
    }
}

impl Search {
    /// Replaces the frontier with the next layer.
    #[inline(never)]
    fn advance(&mut self) {
        let tiles = &mut self.tiles[..];
        for &(centre, squares) in &self.frontier {
            // Written out, since a build for size unrolls no loop.
            let [below, level, above] = self.jumps.from(squares);
            enter(tiles, centre - self.stride - 1, below, &mut self.entered);
            enter(tiles, centre - 1, level, &mut self.entered);
            enter(tiles, centre + self.stride - 1, above, &mut self.entered);
        }
        self.frontier.clear();
        let take = |&tile: &usize| (tile, std::mem::take(&mut tiles[tile].arrived));
        self.frontier.extend(self.entered.iter().map(take));
        self.entered.clear();
    }
}
