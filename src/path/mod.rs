//! Breadth-first search from one square.

mod request;

pub use request::PathRequest;

use crate::board::Board;
use crate::error::Error;
use crate::leaper::Leaper;

/// The answer of [`shortest_path`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paths {
    /// The number of files.
    pub width: u32,
    /// The number of ranks.
    pub height: u32,
    /// The moves from the start to each square; -1 if it is blocked or cannot be reached.
    pub distances: Vec<i32>,
    /// How many squares lie at distance 0, 1, 2 and so on.
    pub layers: Vec<u32>,
    /// The moves to the end; -1 if it cannot be reached, and `None` if none was asked for.
    pub moves: Option<i32>,
    /// One shortest route, both ends included; empty if there is none.
    pub route: Vec<u32>,
    /// The number of shortest routes in decimal; `None` without an end, or past 2,000 digits.
    pub route_count: Option<String>,
}

/// Finds the distance to every square, and the shortest routes to one.
///
/// # Errors
/// If a field cannot be read or is past a limit, or the start is blocked.
pub fn shortest_path(request: &PathRequest) -> Result<Paths, Error> {
    let _ = request;
    Err(Error::unsupported("from", "the search is not written yet."))
}

/// A bit for each square, low bit first, set if some shortest route to `to` passes through it.
pub(crate) fn on_routes(paths: &Paths, _leaper: Leaper, _to: u32) -> Vec<u8> {
    vec![0; paths.distances.len().div_ceil(8)]
}

/// Each square in the order that a first-in, first-out search queues it, with the square that it
/// was found from. The start comes first, as its own parent.
pub(crate) fn queue_order(_board: &Board, _leaper: Leaper, from: u32) -> Vec<[u32; 2]> {
    vec![[from, from]]
}
