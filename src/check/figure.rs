//! A tour as a set of lines, with no order or direction.

use crate::board::Board;
use crate::leaper::Offset;
use crate::tour::Symmetry;

/// Every move of every piece, taken from its lower end, or its left one if it is level.
const LINES: [Offset; 8] = [
    (2, 1),
    (1, 2),
    (-1, 2),
    (-2, 1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
];

/// Lines that cross start at most this many files apart, and half as many ranks.
const MARGIN: i32 = 4;

pub(super) struct Figure {
    /// The far corner of the smallest rectangle that holds the squares, whose near one is (0, 0).
    corner: Offset,
    /// For each square of that rectangle and a margin round it, a bit for each line from it.
    starts: Vec<u8>,
}

impl Figure {
    /// Each square must be a legal move from the last.
    pub(super) fn new(board: &Board, squares: &[u32], closed: bool) -> Self {
        let (mut low, mut high) = ((u32::MAX, u32::MAX), (0, 0));
        for &square in squares {
            let (x, y) = board.xy(square);
            (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
        }
        let corner = (
            high.0.saturating_sub(low.0) as i32,
            high.1.saturating_sub(low.1) as i32,
        );
        let mut figure = Self {
            corner,
            starts: Vec::new(),
        };
        figure.starts = vec![0; figure.index((corner.0 + MARGIN, corner.1 + MARGIN / 2)) + 1];
        let point = |square| {
            let (x, y) = board.xy(square);
            ((x - low.0) as i32, (y - low.1) as i32)
        };
        let mut last = squares
            .last()
            .filter(|_| closed)
            .map(|&square| point(square));
        for &square in squares {
            let next = point(square);
            if let Some(last) = last.replace(next) {
                let (index, bit) = figure.line(last, next);
                figure.starts[index] |= bit;
            }
        }
        figure
    }

    fn stride(&self) -> i32 {
        self.corner.0 + 1 + 2 * MARGIN
    }

    fn index(&self, (x, y): Offset) -> usize {
        ((y + MARGIN / 2) * self.stride() + x + MARGIN) as usize
    }

    /// Where the line between two points is kept.
    fn line(&self, a: Offset, b: Offset) -> (usize, u8) {
        let (start, end) = if (a.1, a.0) < (b.1, b.0) {
            (a, b)
        } else {
            (b, a)
        };
        let line = LINES
            .iter()
            .position(|&line| line == (end.0 - start.0, end.1 - start.1));
        (self.index(start), line.map_or(0, |line| 1 << line))
    }

    /// Whether `visit` returns true for each line, given its start and its place in [`LINES`].
    fn all(&self, visit: &mut dyn FnMut(Offset, usize) -> bool) -> bool {
        for y in 0..=self.corner.1 {
            for x in 0..=self.corner.0 {
                let mut bits = self.starts[self.index((x, y))];
                while bits != 0 {
                    if !visit((x, y), bits.trailing_zeros() as usize) {
                        return false;
                    }
                    bits &= bits - 1;
                }
            }
        }
        true
    }

    /// Whether it is the same after swapping files with ranks, then reversing either, as asked.
    fn survives(&self, swap: bool, reverse_x: bool, reverse_y: bool) -> bool {
        let (right, top) = self.corner;
        let map = |(x, y): Offset| {
            let (x, y) = if swap { (y, x) } else { (x, y) };
            (
                if reverse_x { right - x } else { x },
                if reverse_y { top - y } else { y },
            )
        };
        (!swap || right == top)
            && self.all(&mut |(x, y), line| {
                let (dx, dy) = LINES[line];
                let (index, bit) = self.line(map((x, y)), map((x + dx, y + dy)));
                self.starts[index] & bit != 0
            })
    }

    pub(super) fn symmetry(&self) -> Symmetry {
        let kinds = [
            (Symmetry::QuarterTurn, [true, true, false]),
            (Symmetry::HalfTurn, [false, true, true]),
            (Symmetry::Mirror, [false, true, false]),
            (Symmetry::Mirror, [false, false, true]),
            (Symmetry::Mirror, [true, false, false]),
            (Symmetry::Mirror, [true, true, true]),
        ];
        let holds = |&(_, [swap, x, y]): &(Symmetry, [bool; 3])| self.survives(swap, x, y);
        let found = kinds
            .into_iter()
            .find(holds)
            .filter(|_| self.corner != (0, 0));
        found.map_or(Symmetry::None, |(kind, _)| kind)
    }

    /// A line can cross only those that start near it, so each looks at a fixed few squares.
    pub(super) fn crossings(&self) -> u64 {
        let mut rivals: [Vec<(isize, u8)>; 8] = Default::default();
        for (line, rivals) in LINES.into_iter().zip(&mut rivals) {
            for y in -MARGIN / 2..=MARGIN / 2 {
                for x in -MARGIN..=MARGIN {
                    let bit = |other: usize| u8::from(cross(line, (x, y), LINES[other])) << other;
                    let bits = (0..LINES.len()).map(bit).sum();
                    if bits != 0 {
                        rivals.push(((y * self.stride() + x) as isize, bits));
                    }
                }
            }
        }
        let mut twice = 0;
        self.all(&mut |start, line| {
            let index = self.index(start);
            for &(shift, bits) in &rivals[line] {
                let crossed = self.starts[index.wrapping_add_signed(shift)] & bits;
                twice += u64::from(crossed.count_ones());
            }
            true
        });
        twice / 2
    }
}

/// Whether `line`, from (0, 0), and `other`, from `start`, each have an end on either side of the other.
fn cross(line: Offset, start: Offset, other: Offset) -> bool {
    let turn = |a: Offset, b: Offset| a.0 * b.1 - a.1 * b.0;
    let across = turn(line, other);
    let (along_other, along_line) = (turn(start, line), turn(start, other));
    along_other * (along_other - across) < 0 && along_line * (along_line - across) < 0
}
