//! A row of like blocks, ridden out and back.
//!
//! The knight rides each block as far as its door, then the next, and finishes each on the way
//! back. So the whole row is copies of two runs of squares with a shift added, written in order.

use super::block::{Block, Door};
use super::search::search;
use super::tape::Tape;

/// Every block's path starts here, a move from the corner of the door before it.
const ENTRY: (u32, u32) = (0, 2);

/// On four rows a tour keeps to half of the squares until its middle move, so a 4×4 block is
/// ridden as two strands: this one and its mirror image. Squares are counted row by row.
const STRAND: [u32; 8] = [8, 1, 7, 14, 5, 3, 10, 12];

pub(super) struct Chain {
    /// The first block, forwards and backwards.
    rides: [Ride; 2],
    /// What going on to the next block adds to a square.
    stride: u32,
    blocks: u32,
    /// The chain that grows from the top of every block.
    branch: Option<Box<Chain>>,
}

struct Ride {
    squares: Vec<u32>,
    onward: Door,
    /// The branch's door, if there is a branch.
    aside: Option<Door>,
}

impl Chain {
    /// So many blocks of this width to the right of `base`, each under a branch of `branch_blocks`.
    pub(super) fn new(base: Block, width: u32, blocks: u32, branch_blocks: u32) -> Option<Self> {
        let block = base.next(width);
        let forwards = if block.height == 4 {
            STRAND.iter().map(|&square| block.square(square)).collect()
        } else {
            let exit = block.at(0, 1);
            search(block, ENTRY, 1, &|path| path.last() == Some(&exit))?
        };
        let mut backwards = forwards.clone();
        backwards.reverse();
        let branch = match branch_blocks {
            0 => None,
            _ => Some(Box::new(Self::new(
                block.turned(),
                width,
                branch_blocks,
                0,
            )?)),
        };
        let ride = |squares: Vec<u32>| {
            Some(Ride {
                onward: block.door(&squares)?,
                aside: branch.as_ref().and_then(|_| block.turned().door(&squares)),
                squares,
            })
        };
        Some(Self {
            rides: [ride(forwards)?, ride(backwards)?],
            stride: block.shift(width),
            blocks,
            branch,
        })
    }

    /// Appends the chain's squares, each plus `shift`.
    pub(super) fn write(&self, tour: &mut Tape, shift: u32, backwards: bool) {
        let alternates = self.rides[0].onward.backwards;
        let block = |place: u32| {
            let ride = &self.rides[usize::from(backwards ^ (alternates && place % 2 == 1))];
            (ride, shift.wrapping_add(self.stride.wrapping_mul(place)))
        };
        for (ride, shift) in (0..self.blocks).map(block) {
            self.write_run(tour, ride, 0..ride.onward.after, shift);
        }
        for (ride, shift) in (0..self.blocks).rev().map(block) {
            self.write_run(tour, ride, ride.onward.after..ride.squares.len(), shift);
        }
    }

    fn write_run(&self, tour: &mut Tape, ride: &Ride, mut run: std::ops::Range<usize>, shift: u32) {
        if let (Some(branch), Some(door)) = (&self.branch, ride.aside)
            && run.contains(&door.after)
        {
            tour.append(&ride.squares[run.start..door.after], shift);
            branch.write(tour, shift, door.backwards);
            run.start = door.after;
            tour.pause();
        }
        tour.append(&ride.squares[run], shift);
    }
}
