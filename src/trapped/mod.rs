//! The walk that always jumps to the lowest unvisited label.

mod numbering;
mod request;

pub use numbering::Numbering;
pub use request::WalkRequest;

use crate::error::Error;

/// Why a walk stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WalkEnd {
    /// Every square within reach had been visited.
    Trapped,
    /// It made the most moves that the request allows.
    Limit,
}

/// The answer of [`trapped`]. Each list has `moves + 1` entries, the start first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// Why it stopped.
    pub status: WalkEnd,
    /// How many moves it made.
    pub moves: u32,
    /// The label of each square visited.
    pub labels: Vec<u64>,
    /// The file of each.
    pub x: Vec<i32>,
    /// The rank of each.
    pub y: Vec<i32>,
}

/// Walks to the lowest unvisited label until there is none within reach.
///
/// # Errors
/// If a field is past its limits.
pub fn trapped(request: &WalkRequest) -> Result<Walk, Error> {
    let _ = request;
    Err(Error::unsupported("start", "the walk is not written yet."))
}
