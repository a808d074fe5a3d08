//! What a caller asks of a check.

use crate::input::{BoardFields, board_setters};
use crate::piece::Piece;

/// A question for [`check_tour`](crate::check_tour). The board is inferred unless set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckRequest {
    pub(crate) board: BoardFields,
    pub(crate) text: Vec<u8>,
    pub(crate) piece: Piece,
}

impl CheckRequest {
    /// Asks about a tour as someone wrote it: a string, or a file's bytes.
    pub fn new(text: impl Into<Vec<u8>>) -> Self {
        Self {
            board: BoardFields::default(),
            text: text.into(),
            piece: Piece::Knight,
        }
    }

    board_setters!();

    /// Sets the piece whose moves are allowed.
    #[must_use]
    pub fn piece(mut self, piece: Piece) -> Self {
        self.piece = piece;
        self
    }
}
