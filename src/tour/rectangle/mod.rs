//! Tours of boards with no walls.

use super::{Job, Verdict};
use crate::reason::Reason;

pub(super) fn refusal(_job: &Job) -> Option<Reason> {
    None
}

pub(super) fn build(_job: &Job) -> Verdict {
    Verdict::Undecided
}
