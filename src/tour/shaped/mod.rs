//! Tours of boards of any shape, and proofs that there are none. See docs/algorithms/shaped.md.

mod advice;
mod cover;
mod deduce;
mod dice;
mod flood;
mod flow;
mod graph;
mod guesses;
mod join;
mod lay;
mod lessons;
mod loops;
mod meter;
mod moves;
mod proofs;
mod search;
mod solve;
mod starts;
#[cfg(test)]
mod tests;

pub(crate) use advice::{Advice, advise};

use super::{Job, Verdict};
use graph::Question;
use meter::Meter;
use solve::{closes, solve};

/// Enough to settle a board that is painted by hand, and to count the colours of the largest.
const STEPS_AT_A_GLANCE: u64 = 5_000_000;

/// Whether a short search proves that the job has no tour.
pub(super) fn is_soon_refused(job: &Job) -> bool {
    let start = job.from.filter(|_| job.open);
    let meter = &mut Meter::new(job.deadline).allowing(STEPS_AT_A_GLANCE);
    let question = Question::of(job).after(start.as_slice());
    matches!(solve(&question, false, meter), Ok(Err(_)))
}

pub(super) fn build(job: &Job) -> Verdict {
    let question = Question::of(job);
    let meter = &mut Meter::new(job.deadline);
    let answer = match job.from {
        _ if !job.open => solve(&question, true, meter),
        Some(from) => starts::from(&question, from, meter),
        None => starts::from_lowest(&question, meter),
    };
    match answer {
        Ok(Ok(squares)) if closes(&question, &squares) => Verdict::Closed(squares),
        Ok(Ok(squares)) => Verdict::Open(squares),
        Ok(Err(reason)) if job.open && job.from.is_some() => Verdict::Impossible(reason),
        Ok(Err(reason)) => Verdict::Impossible(question.refused(reason)),
        Err(_) => Verdict::Undecided,
    }
}
