//! Tours: each open square once.

mod rectangle;
mod request;
mod shaped;
mod symmetric;

pub(crate) use request::Job;
pub use request::{Pattern, Symmetry, TourRequest};
pub(crate) use shaped::{Advice, advise};

use crate::error::Error;
use crate::reason::Reason;

/// The answer of [`tour`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tour {
    /// The number of files.
    pub width: u32,
    /// The number of ranks.
    pub height: u32,
    /// The tour, or why there is none.
    pub outcome: Outcome,
    /// Where in the squares the pattern's own first square stands, once the tour starts on `from`.
    pub(crate) pattern_start: u32,
}

/// What the search for a tour came to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// There is one.
    #[non_exhaustive]
    Found {
        /// Each open square once, the start first.
        squares: Vec<u32>,
        /// Whether one more move returns to the start.
        closed: bool,
    },
    /// It is proved that there is none.
    Impossible(Reason),
    /// The time limit ran out.
    Undecided,
}

/// What a builder returns: a closed tour in its pattern's own order, or a path from the job's start.
pub(crate) enum Verdict {
    Closed(Vec<u32>),
    Open(Vec<u32>),
    Impossible(Reason),
    Undecided,
}

/// Finds a tour, or the proof that there is none.
///
/// # Errors
/// If a field cannot be read or is past a limit, or the library does not make that combination.
pub fn tour(request: &TourRequest) -> Result<Tour, Error> {
    let job = Job::read(request)?;
    let verdict = if job.board.walls().is_some() {
        shaped::build(&job)
    } else if let Some(reason) = rectangle::refusal(&job) {
        Verdict::Impossible(reason)
    } else if job.symmetry != Symmetry::None {
        symmetric::refusal(&job)?.map_or_else(|| symmetric::build(&job), Verdict::Impossible)
    } else if job.pattern == Pattern::Random {
        shaped::build(&job)
    } else {
        rectangle::build(&job)
    };
    let mut pattern_start = 0;
    let outcome = match verdict {
        Verdict::Closed(mut squares) => {
            let place = job
                .from
                .and_then(|from| squares.iter().position(|&square| square == from));
            if let Some(place @ 1..) = place {
                squares.rotate_left(place);
                pattern_start = (squares.len() - place) as u32;
            }
            Outcome::Found {
                squares,
                closed: true,
            }
        }
        Verdict::Open(squares) => Outcome::Found {
            squares,
            closed: false,
        },
        Verdict::Impossible(reason) => Outcome::Impossible(reason),
        Verdict::Undecided => Outcome::Undecided,
    };
    Ok(Tour {
        width: job.board.width(),
        height: job.board.height(),
        outcome,
        pattern_start,
    })
}

/// Whether this combination is made, and not known to be impossible. It never searches.
pub(crate) fn offered(request: &TourRequest) -> bool {
    Job::read(request).is_ok()
}
