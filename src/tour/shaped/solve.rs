//! Answers one question: a quick attempt, then the proofs from the plainest on, then the search.

use super::deduce::Deductions;

use super::graph::{Graph, Question};
use super::meter::{Meter, Timed};
use super::proofs::{Prover, by_counting};
use super::search::{Finding, Search};

use crate::reason::Reason;

/// A whole tour, or a reason whose verdict is still to be filled in.
pub(super) type Answer = Result<Vec<u32>, Reason>;

/// Without `explained`, the reason is whichever comes first, not the easiest to follow.
pub(super) fn solve(question: &Question, explained: bool, meter: &mut Meter) -> Timed<Answer> {
    let Question { board, ridden, .. } = *question;
    if let Some(reason) = by_counting(question, meter)? {
        return Ok(Err(reason));
    }
    if board.open_count() == 1 {
        return Ok(Ok(board.open_squares().collect()));
    }
    if ridden.len() == board.open_count() as usize && (question.open || closes(question, ridden)) {
        return Ok(Ok(ridden.to_vec()));
    }
    let graph = Graph::new(question, meter)?;
    let prover = Prover {
        board,
        graph: &graph,
    };
    let known = Deductions::new(&graph, true, meter)?;
    let clashed = known.clash.is_some();
    if clashed
        && explained
        && let Some(reason) = prover.by_shape_or_moves(true, meter)?
    {
        return Ok(Err(reason));
    }
    let mut search = Search::new(known, question.seed, meter)?;
    let covered = !clashed && search.mend(meter)?;
    let finding = if covered && search.join(search.patience, meter)?.is_none() {
        Finding::Tour
    } else if (covered || explained)
        && let Some(reason) = prover.by_shape_or_moves(!covered, meter)?
    {
        return Ok(Err(reason));
    } else {
        search.run(meter)?
    };
    if let Some(reason) = prover.by_search(finding, meter)? {
        return Ok(Err(reason));
    }
    let tour = search.into_tour();
    graph.order(&tour, ridden, meter).map(Ok)
}

/// Whether one more move would take the knight back to the first square.
pub(super) fn closes(question: &Question, squares: &[u32]) -> bool {
    matches!(*squares, [first, _, .., last] if question.board.is_leap(last, first))
}
