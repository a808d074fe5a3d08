//! Proofs by forced moves, cut down to those that the contradiction rests on.

use super::Prover;
use crate::reason::Reason;
use crate::tour::shaped::deduce::{Cause, Clash, Deductions};
use crate::tour::shaped::meter::{Meter, Timed};
use crate::tour::shaped::moves::Moves;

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
        let grid = known.possible.grid;
        let (mut grounds, mut drawn) = (Vec::new(), Vec::new());
        let mut nodes = vec![clash.node()];
        match clash {
            Clash::Starved(node) => known.grounds(Cause::Needed(node), &mut grounds),
            Clash::Barred(fact, objection) => {
                known.grounds(objection, &mut grounds);
                if matches!(objection, Cause::Loop(_)) || grid.is_hub(clash.node()) {
                    nodes.extend(grounds.iter().map(|ends| ends[1]));
                }
                known.grounds(fact.cause, &mut grounds);
                drawn.push(fact.ends);
            }
        }
        let reason = match clash {
            _ if bars_loops => self.no_way_through(&nodes),
            _ if nodes.iter().any(|&node| grid.is_hub(node)) => Reason::new(
                "forced-end",
                "{verdict}: a square on the way with only two moves left must use both. The moves so forced are drawn, and they end the tour too soon, or leave it nowhere to end.",
            )
            .highlight(self.squares(&nodes)),
            Clash::Barred(_, Cause::Loop(_)) => self.counting(
                &nodes,
                Reason::new(
                    "forced-loop",
                    "{verdict}: a square on the way with only two moves left must use both. The moves so forced are drawn, and they close a loop of {count} squares that leaves the rest out.",
                ),
            ),
            Clash::Barred(..) => self.at(
                nodes[0],
                Reason::new(
                    "forced-fork",
                    "{verdict}: a square on the way with only two moves left must use both. The moves so forced are drawn, and more of them meet at {square} than one visit can use.",
                ),
            ),
            Clash::Starved(node) => self.at(
                node,
                Reason::new(
                    "forced-out",
                    "{verdict}: a square on the way with only two moves left must use both. The moves so forced are drawn, and they use up so many neighbours of {square} that the knight has no way through it.",
                ),
            ),
        };
        let mut needed = Moves::empty(grid, meter)?;
        loop {
            meter.spend(1 + grounds.len() as u32)?;
            while let Some([a, b]) = grounds.pop() {
                if !needed.has(a, b) {
                    needed.toggle(a, b);
                }
            }
            let Some(fact) = known.undo() else { break };
            if needed.has(fact.ends[0], fact.ends[1]) {
                known.grounds(fact.cause, &mut grounds);
                if fact.forced {
                    drawn.push(fact.ends);
                }
            }
        }
        let (mut links, mut ends) = (Vec::new(), Vec::new());
        for link in drawn {
            meter.spend(4)?;
            match self.squares(&link)[..] {
                [a, b] => links.push([a, b]),
                [end] => ends.push(end),
                _ => {}
            }
        }
        Ok(Some(match reason.squares[..] {
            [] => reason.highlight(ends).links(links),
            _ => reason.others(ends).links(links),
        }))
    }
}
