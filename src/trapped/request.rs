//! What a caller asks of a walk.

use super::Numbering;
use crate::error::{Error, grouped};

/// The highest `start`, and the highest `maxMoves`.
const LIMIT: u64 = 10_000_000;

/// A question for [`trapped`](crate::trapped). The default is the knight on the spiral, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WalkRequest {
    pub(crate) numbering: Numbering,
    pub(crate) start: u64,
    pub(crate) leaper: Option<[u64; 2]>,
    pub(crate) max_moves: u64,
}

impl Default for WalkRequest {
    fn default() -> Self {
        Self {
            numbering: Numbering::Spiral,
            start: 1,
            leaper: None,
            max_moves: 2_000_000,
        }
    }
}

impl WalkRequest {
    /// Sets how the squares are labelled.
    #[must_use]
    pub fn numbering(mut self, numbering: Numbering) -> Self {
        self.numbering = numbering;
        self
    }

    /// Sets the label of the first square, from 1 to 10,000,000.
    #[must_use]
    pub fn start(mut self, label: u64) -> Self {
        self.start = label;
        self
    }

    /// Replaces the knight, `[1, 2]`, with another leaper.
    #[must_use]
    pub fn leaper(mut self, steps: [u32; 2]) -> Self {
        self.leaper = Some(steps.map(u64::from));
        self
    }

    /// Stops the walk after this many moves: 2,000,000 unless set, and at most 10,000,000.
    #[must_use]
    pub fn max_moves(mut self, moves: u64) -> Self {
        self.max_moves = moves;
        self
    }

    pub(super) fn checked_start(&self) -> Result<u32, Error> {
        within_limit("start", self.start, "a label", 1)
    }

    pub(super) fn checked_max_moves(&self) -> Result<u32, Error> {
        within_limit("maxMoves", self.max_moves, "a number of moves", 0)
    }
}

fn within_limit(field: &str, value: u64, meaning: &str, least: u64) -> Result<u32, Error> {
    if (least..=LIMIT).contains(&value) {
        return Ok(value as u32);
    }
    let most = grouped(LIMIT);
    let cause = format!("{value} is not allowed. Give {meaning} from {least} to {most}.");
    Err(if value > LIMIT {
        Error::too_large(field, &cause)
    } else {
        Error::bad_input(field, &cause)
    })
}
