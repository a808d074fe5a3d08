//! Hints for a tour that someone has begun.

use super::graph::Question;
use super::meter::Meter;
use super::solve::solve;
use crate::reason::Reason;
use crate::tour::{Job, renumber};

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

/// `ridden` is one or more different open squares, each a knight's move from the last.
pub(crate) fn advise(job: &Job, ridden: &[u32]) -> Advice {
    let question = Question::of(job);
    let meter = &mut Meter::new(job.deadline);
    match solve(&question.after(ridden), true, meter) {
        Ok(Ok(mut tour)) => {
            if let Some(&first) = ridden.first() {
                renumber(&mut tour, first);
            }
            Advice::Continue(tour)
        }
        Ok(Err(reason)) => {
            // A count of the colours is of the whole board.
            let verdict = if ridden.len() == 1 || reason.figure.wash.is_some() {
                "No way to finish"
            } else {
                "No way to finish on the squares that are left"
            };
            Advice::Lost {
                reason: reason.with_text("verdict", verdict),
                keep: longest_start(&question, ridden, meter) as u32,
            }
        }
        Err(_) => Advice::Undecided,
    }
}

/// How many of the squares of a lost game are known to begin a tour.
fn longest_start(question: &Question, ridden: &[u32], meter: &Meter) -> usize {
    let (mut good, mut bad) = (0, ridden.len());
    // The last move is the likeliest to be the mistake.
    let mut length = bad.saturating_sub(1);
    while length > good {
        let attempt = &mut meter.allowing(question.allowance());
        match solve(&question.after(&ridden[..length]), false, attempt) {
            Ok(Ok(_)) => good = length,
            Err(_) if meter.is_late() => break,
            _ => bad = length,
        }
        length = good.midpoint(bad);
    }
    good
}
