//! What a caller asks of a tour, and the same once it has been read.

use std::time::Duration;

use super::Pattern;
use crate::board::Board;
use crate::clock::Deadline;
use crate::error::Error;
use crate::input::{BoardFields, Square, board_setters};
use crate::piece::Piece;

/// What maps a tour's set of moves on to itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing; in a request, no symmetry is asked for.
    #[default]
    None,
    /// A reflection. It is reported by a check, and cannot be asked for.
    Mirror,
    /// A turn through 180°.
    HalfTurn,
    /// A turn through 90°.
    QuarterTurn,
}

impl Symmetry {
    /// Those that a request can ask for come first.
    pub(crate) const NAMES: [(&str, Self); 4] = [
        ("none", Self::None),
        ("half-turn", Self::HalfTurn),
        ("quarter-turn", Self::QuarterTurn),
        ("mirror", Self::Mirror),
    ];
}

/// A question for [`tour`](crate::tour). The default is a closed knight's tour of 8×8.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TourRequest {
    pub(crate) board: BoardFields,
    pub(crate) from: Option<Square>,
    pub(crate) open: bool,
    pub(crate) pattern: Pattern,
    pub(crate) symmetry: Symmetry,
    pub(crate) piece: Piece,
    pub(crate) seed: u32,
    pub(crate) time_limit_ms: Option<u64>,
}

impl TourRequest {
    board_setters!();

    /// Sets the first square.
    #[must_use]
    pub fn from(mut self, from: impl Into<Square>) -> Self {
        self.from = Some(from.into());
        self
    }

    /// With `true`, the tour need not close.
    #[must_use]
    pub fn open(mut self, open: bool) -> Self {
        self.open = open;
        self
    }

    /// Sets the style.
    #[must_use]
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.pattern = pattern;
        self
    }

    /// Asks for a symmetry.
    #[must_use]
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    /// Sets the piece.
    #[must_use]
    pub fn piece(mut self, piece: Piece) -> Self {
        self.piece = piece;
        self
    }

    /// Chooses among random tours.
    #[must_use]
    pub fn seed(mut self, seed: u32) -> Self {
        self.seed = seed;
        self
    }

    /// Sets how long a search may run: ten seconds unless set.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit_ms = Some(u64::try_from(limit.as_millis()).unwrap_or(u64::MAX));
        self
    }
}

/// A request whose fields have been read. `from` is an open square of `board`.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub board: Board,
    pub from: Option<u32>,
    pub open: bool,
    pub pattern: Pattern,
    pub symmetry: Symmetry,
    pub piece: Piece,
    pub seed: u32,
    pub deadline: Deadline,
}

impl Job {
    pub(crate) fn read(request: &TourRequest) -> Result<Self, Error> {
        if request.symmetry == Symmetry::Mirror {
            let cause = "\"mirror\" cannot be asked for. Use none, half-turn or quarter-turn.";
            return Err(Error::bad_input("symmetry", cause));
        }
        let deadline = Deadline::after_ms(request.time_limit_ms.unwrap_or(10_000) as f64);
        let board = request.board.build()?;
        let from = request
            .from
            .as_ref()
            .map(|from| from.open_on(&board, "from"))
            .transpose()?;
        let TourRequest {
            open,
            pattern,
            symmetry,
            piece,
            seed,
            ..
        } = *request;
        Ok(Self {
            board,
            from,
            open,
            pattern,
            symmetry,
            piece,
            seed,
            deadline,
        })
    }
}
