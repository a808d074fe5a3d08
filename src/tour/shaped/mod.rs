//! Tours of boards of any shape, and proofs that there are none.

use super::{Job, Verdict};
use crate::reason::Reason;

/// What can be said of a tour that someone has begun.
pub(crate) enum Advice {
    /// A whole tour that starts with the squares ridden.
    Continue(Vec<u32>),
    /// No tour starts so. One does start with the first `keep` squares, unless `keep` is 0.
    Lost {
        reason: Reason,
        keep: u32,
    },
    Undecided,
}

pub(super) fn build(_job: &Job) -> Verdict {
    Verdict::Undecided
}

/// `ridden` is one or more different open squares, each a knight's move from the last.
pub(crate) fn advise(_job: &Job, _ridden: &[u32]) -> Advice {
    Advice::Undecided
}
