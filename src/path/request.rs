//! What a caller asks of a search.

use crate::input::{BoardFields, Square, board_setters};

/// A question for [`shortest_path`](crate::shortest_path). The board is 8×8 unless set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathRequest {
    pub(crate) board: BoardFields,
    pub(crate) from: Square,
    pub(crate) to: Option<Square>,
    pub(crate) leaper: Option<[u64; 2]>,
}

impl PathRequest {
    /// Asks for the distance from `from` to every square.
    pub fn new(from: impl Into<Square>) -> Self {
        Self {
            board: BoardFields::default(),
            from: from.into(),
            to: None,
            leaper: None,
        }
    }

    board_setters!();

    /// Also asks for the shortest routes to this square.
    #[must_use]
    pub fn to(mut self, to: impl Into<Square>) -> Self {
        self.to = Some(to.into());
        self
    }

    /// Replaces the knight, `[1, 2]`, with another leaper.
    #[must_use]
    pub fn leaper(mut self, steps: [u32; 2]) -> Self {
        self.leaper = Some(steps.map(u64::from));
        self
    }
}
