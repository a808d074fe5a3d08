//! Reads a tour as someone wrote it, and judges it.

mod request;

pub use request::CheckRequest;

use crate::board::Board;
use crate::error::Error;
use crate::reason::Reason;
use crate::tour::Symmetry;

/// Which lines of a tour's numbers have equal sums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Magic {
    /// Not all rows and columns.
    None,
    /// Rows and columns.
    Semi,
    /// Rows, columns and both diagonals.
    Full,
}

/// The first thing wrong with a tour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The square at fault, counted from 1.
    pub step: u32,
    /// What is wrong with it.
    pub reason: Reason,
}

/// The answer of [`check_tour`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// The number of files.
    pub width: u32,
    /// The number of ranks.
    pub height: u32,
    /// How the text was read, in English.
    pub read_as: String,
    /// Whether it is a tour.
    pub valid: bool,
    /// Whether it is a tour that one more move closes.
    pub closed: bool,
    /// The squares in order, stopping before one that is off the board.
    pub squares: Vec<u32>,
    /// The first fault, if it is no tour.
    pub error: Option<Fault>,
    /// The strongest symmetry of its moves.
    pub symmetry: Symmetry,
    /// Whether its numbers make a magic square.
    pub magic: Magic,
    /// How many pairs of moves cross, ends apart.
    pub crossings: u64,
    /// The board as it was read, with the holes of a grid.
    pub(crate) board: Board,
}

/// Reads a tour from text, and says whether it is one and what kind.
///
/// # Errors
/// If the text is ambiguous or holds no tour, or a field cannot be read or is past a limit.
pub fn check_tour(request: &CheckRequest) -> Result<Check, Error> {
    let _ = request;
    Err(Error::unsupported(
        "text",
        "the checker is not written yet.",
    ))
}

/// A file's bytes as text, decoded as the checker decodes them.
pub(crate) fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
