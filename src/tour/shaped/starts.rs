//! Where an open tour starts.

use super::deduce::Deductions;
use super::graph::{Graph, Question};
use super::meter::{Meter, Timed};
use super::solve::{Answer, closes, solve};
use crate::tour::renumber;

/// A tour from one square. A refusal has its verdict, which says if only the start is at fault.
pub(super) fn from(question: &Question, start: u32, meter: &mut Meter) -> Timed<Answer> {
    let reason = match solve(&question.after(&[start]), true, meter)? {
        Ok(tour) => return Ok(Ok(tour)),
        Err(reason) => reason,
    };
    let mut verdict = String::from("No tour from ");
    verdict.push_str(&question.board.name(start));
    match solve(question, true, &mut meter.allowing(question.allowance())) {
        Ok(Err(everywhere)) => return Ok(Err(question.refused(everywhere))),
        Ok(Ok(tour)) => {
            verdict.push_str(", though one starts on ");
            verdict.push_str(&question.board.name(tour[0]));
        }
        Err(_) => {}
    }
    Ok(Err(reason.with_text("verdict", &verdict)))
}

/// A tour from the lowest square that can be shown, within a budget, to start one.
pub(super) fn from_lowest(question: &Question, meter: &mut Meter) -> Timed<Answer> {
    let board = question.board;
    let lowest = board.open_squares().next();
    let attempt = &mut meter.allowing(question.allowance());
    if let Ok(Ok(tour)) = solve(&question.after(lowest.as_slice()), false, attempt) {
        return Ok(Ok(tour));
    }
    let mut answer = solve(question, true, meter)?;
    if let Ok(tour) = &mut answer {
        if closes(question, tour) {
            renumber(tour, lowest.unwrap_or(0));
        } else {
            // If the budget ends first, the tour in hand stands.
            let _ = lower(question, lowest.unwrap_or(0), tour, meter);
        }
    }
    Ok(answer)
}

/// Replaces a tour by the first found from a square between `tried` and its own start.
fn lower(question: &Question, tried: u32, tour: &mut Vec<u32>, meter: &Meter) -> Timed<()> {
    let mut left = question.allowance();
    let meter = &mut meter.allowing(left);
    let graph = Graph::new(question, meter)?;
    let possible = Deductions::new(&graph, true, meter)?.possible;
    for start in tried + 1..tour[0] {
        meter.tick()?;
        let node = possible.grid.node(start);
        if left > 0 && possible.has(node, possible.grid.hub_of(node)) {
            // No one square may take the whole budget.
            let attempt = &mut meter.allowing(left.min(question.allowance() / 2));
            if let Ok(Ok(lower)) = solve(&question.after(&[start]), false, attempt) {
                *tour = lower;
                break;
            }
            left = left.saturating_sub(attempt.steps());
            if meter.is_late() {
                break;
            }
        }
    }
    Ok(())
}
