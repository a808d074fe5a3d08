//! Proofs by forced moves, cut down to those that the contradiction rests on.

use super::Prover;
use crate::reason::Reason;
use crate::tour::shaped::deduce::{Cause, Clash, Deductions};
use crate::tour::shaped::meter::{Meter, Timed};
use crate::tour::shaped::moves::Moves;

const RULE: &str = "{verdict}: a square with only two moves left must use both. The moves so forced are drawn, and ";
const RULE_WITH_ENDS: &str = "{verdict}: the colours and any dead ends settle where it may end, and every other square with only two moves left must use both. The moves so forced are drawn, and ";

impl Prover<'_> {
    pub(super) fn by_forced_moves(
        &self,
        bars_loops: bool,
        meter: &mut Meter,
    ) -> Timed<Option<Reason>> {
        let mut known = Deductions::new(self.graph, bars_loops, meter)?;
        let Some(clash) = known.clash else {
            return Ok(None);
        };
        let (mut grounds, mut drawn, mut nodes) = (Vec::new(), Vec::new(), vec![clash.node()]);
        match clash {
            Clash::Starved(node) => known.grounds(Cause::Needed(node), &mut grounds),
            Clash::Barred(fact, objection) => {
                known.grounds(objection, &mut grounds);
                if matches!(objection, Cause::Loop(_)) {
                    nodes.extend(grounds.iter().map(|ends| ends[1]));
                }
                known.grounds(fact.cause, &mut grounds);
                drawn.push(fact.ends);
            }
        }
        trace(&mut known, grounds, &mut drawn, meter)?;
        let (mut links, mut ends) = (Vec::new(), Vec::new());
        for link in drawn {
            meter.spend(4)?;
            match self.squares(&link)[..] {
                [a, b] => links.push([a, b]),
                [end] => ends.push(end),
                _ => {}
            }
        }
        let reason = if bars_loops {
            self.no_way_through(&nodes)
        } else {
            self.forced(clash, &nodes)
        };
        Ok(Some(match reason.squares[..] {
            [] => reason.highlight(ends).links(links),
            _ => reason.others(ends).links(links),
        }))
    }

    /// `nodes` are the loop that is forced, or the one node at fault.
    fn forced(&self, clash: Clash, nodes: &[u32]) -> Reason {
        let has_free_ends = usize::from(self.graph.free_ends != [0, 0]);
        let reason = |codes: [&'static str; 2], outcome: &str| {
            let rule = String::from([RULE, RULE_WITH_ENDS][has_free_ends]);
            Reason::new(codes[has_free_ends], &(rule + outcome))
        };
        match clash {
            _ if nodes.iter().any(|&node| self.graph.moves.grid.is_hub(node)) => reason(
                ["forced-return", "forced-end"],
                ["they take the knight home too soon.", "they end the tour too soon, or leave it nowhere to end."][has_free_ends],
            )
            .highlight(self.squares(nodes)),
            Clash::Barred(_, Cause::Loop(_)) => self.counting(
                nodes,
                reason(
                    ["forced-loop", "forced-loop-open"],
                    "they close a loop of {count} squares that leaves the rest out.",
                ),
            ),
            Clash::Barred(..) => self.at(
                nodes[0],
                reason(
                    ["forced-fork", "forced-fork-open"],
                    "more of them meet at {square} than one visit can use.",
                ),
            ),
            Clash::Starved(node) => self.at(
                node,
                reason(
                    ["forced-out", "forced-out-open"],
                    "they use up so many neighbours of {square} that the knight has no way through it.",
                ),
            ),
        }
    }
}

/// Undoes every fact, and adds to `forced` the forced moves from which `grounds` followed.
fn trace(
    known: &mut Deductions,
    mut grounds: Vec<[u32; 2]>,
    forced: &mut Vec<[u32; 2]>,
    meter: &mut Meter,
) -> Timed<()> {
    let mut needed = Moves::empty(known.forced.grid, meter)?;
    loop {
        meter.spend(1 + grounds.len() as u32)?;
        while let Some([a, b]) = grounds.pop() {
            if !needed.has(a, b) {
                needed.toggle(a, b);
            }
        }
        let Some(fact) = known.undo() else {
            return Ok(());
        };
        if needed.has(fact.ends[0], fact.ends[1]) {
            known.grounds(fact.cause, &mut grounds);
            if fact.forced {
                forced.push(fact.ends);
            }
        }
    }
}
