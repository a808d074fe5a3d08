//! Tours that a turn of the board maps on to themselves.

use super::{Job, Verdict};
use crate::error::Error;
use crate::reason::Reason;

pub(super) fn refusal(_job: &Job) -> Result<Option<Reason>, Error> {
    Err(Error::unsupported(
        "symmetry",
        "symmetric tours are not written yet.",
    ))
}

pub(super) fn build(_job: &Job) -> Verdict {
    Verdict::Undecided
}
