//! Which moves a tour must use and which it cannot, by three rules, with a record that can be undone.
//!
//! A node with only two moves uses both. A node with two forced moves uses no other. No move closes
//! a chain of forced moves that leaves a node out.

use super::graph::Graph;
use super::meter::{Meter, Timed};
use super::moves::{Moves, NONE};

/// Why a move was forced or barred.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// It was given, guessed, or proved elsewhere.
    Given,
    /// Forced: this node has no more than two moves left.
    Needed(u32),
    /// Barred: this node has two forced moves.
    Full(u32),
    /// Barred: it would close the chain that ends on this node.
    Loop(u32),
    /// The search learnt the lesson with this number.
    Lesson(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub ends: [u32; 2],
    pub forced: bool,
    pub cause: Cause,
}

/// A contradiction.
#[derive(Clone, Copy)]
pub(super) enum Clash {
    /// This node has fewer than two moves left.
    Starved(u32),
    /// The fact forces a move which this cause bars.
    Barred(Fact, Cause),
}

impl Clash {
    /// Where it shows.
    pub(super) fn node(self) -> u32 {
        match self {
            Self::Starved(node) | Self::Barred(_, Cause::Full(node)) => node,
            Self::Barred(fact, _) => fact.ends[0],
        }
    }
}

pub(super) struct Deductions<'a> {
    pub graph: &'a Graph,
    /// The moves that are not barred, the forced ones included.
    pub possible: Moves,
    pub forced: Moves,
    pub facts: Vec<Fact>,
    pub clash: Option<Clash>,
    /// How many of the facts a cover has taken in.
    pub obeyed: usize,
    /// Without this, a short loop is noticed only once it is forced, which is easier to follow.
    pub bars_loops: bool,
    /// For a node at one end of a chain of forced moves, the other end.
    far_end: Vec<u32>,
    forced_count: u32,
    /// How many facts have had their consequences drawn.
    followed: usize,
}

impl<'a> Deductions<'a> {
    /// Knows only what the question gives.
    pub(super) fn given(graph: &'a Graph, bars_loops: bool, meter: &mut Meter) -> Timed<Self> {
        let grid = graph.moves.grid;
        let mut known = Self {
            graph,
            possible: graph.moves.copy(meter)?,
            forced: Moves::empty(grid, meter)?,
            facts: Vec::new(),
            clash: None,
            obeyed: 0,
            bars_loops,
            far_end: meter.filled(grid.len(), NONE)?,
            forced_count: 0,
            followed: 0,
        };
        if graph.moves.has(grid.hubs, grid.hubs + 1) {
            known.force(grid.hubs, grid.hubs + 1, Cause::Given);
        }
        for &end in &graph.fixed_ends {
            known.force(end, grid.hub_of(end), Cause::Given);
        }
        Ok(known)
    }

    /// Draws every conclusion that the rules allow.
    pub(super) fn new(graph: &'a Graph, bars_loops: bool, meter: &mut Meter) -> Timed<Self> {
        let mut known = Self::given(graph, bars_loops, meter)?;
        for node in 0..graph.moves.grid.len() {
            meter.tick()?;
            if graph.moves.holds(node) && known.possible.degree(node) <= 2 {
                known.examine(node, meter)?;
            }
        }
        known.follow(meter)?;
        Ok(known)
    }

    pub(super) fn is_undecided(&self, a: u32, b: u32) -> bool {
        self.possible.has(a, b) && !self.forced.has(a, b)
    }

    fn far_end(&self, node: u32) -> u32 {
        match self.forced.degree(node) {
            0 => node,
            _ => self.far_end[node as usize],
        }
    }

    /// Forces a move, if it is undecided and nothing has clashed.
    pub(super) fn force(&mut self, a: u32, b: u32, cause: Cause) {
        if self.clash.is_some() || !self.is_undecided(a, b) {
            return;
        }
        let fact = Fact {
            ends: [a, b],
            forced: true,
            cause,
        };
        let (far_a, far_b) = (self.far_end(a), self.far_end(b));
        let still_to_force = self.graph.nodes - self.forced_count;
        let objection = if self.forced.degree(a) == 2 {
            Cause::Full(a)
        } else if self.forced.degree(b) == 2 {
            Cause::Full(b)
        } else if far_a == b && still_to_force > 1 {
            Cause::Loop(a)
        } else {
            self.forced.toggle(a, b);
            self.forced_count += 1;
            self.far_end[far_a as usize] = far_b;
            self.far_end[far_b as usize] = far_a;
            self.facts.push(fact);
            if self.bars_loops && still_to_force > 2 {
                self.bar(far_a, far_b, Cause::Loop(far_a));
            }
            return;
        };
        self.clash = Some(Clash::Barred(fact, objection));
    }

    /// Bars a move, if it is undecided and nothing has clashed.
    pub(super) fn bar(&mut self, a: u32, b: u32, cause: Cause) {
        if self.clash.is_none() && self.is_undecided(a, b) {
            self.possible.toggle(a, b);
            self.facts.push(Fact {
                ends: [a, b],
                forced: false,
                cause,
            });
        }
    }

    /// Applies the rules until nothing more follows, or something clashes.
    pub(super) fn follow(&mut self, meter: &mut Meter) -> Timed<()> {
        while self.clash.is_none()
            && let Some(&Fact { ends, .. }) = self.facts.get(self.followed)
        {
            self.followed += 1;
            for node in ends {
                self.examine(node, meter)?;
            }
        }
        Ok(())
    }

    fn examine(&mut self, node: u32, meter: &mut Meter) -> Timed<()> {
        let (possible, forced) = (self.possible.degree(node), self.forced.degree(node));
        if possible < 2 {
            self.clash = self.clash.or(Some(Clash::Starved(node)));
        } else if (possible == 2) != (forced == 2) {
            meter.spend(self.possible.listing_cost(node))?;
            let mut cursor = 0;
            while let Some(other) = self.possible.next(node, &mut cursor) {
                meter.tick()?;
                if forced == 2 {
                    self.bar(node, other, Cause::Full(node));
                } else {
                    self.force(node, other, Cause::Needed(node));
                }
            }
        }
        meter.tick()
    }

    /// Takes back the latest fact, and any clash.
    pub(super) fn undo(&mut self) -> Option<Fact> {
        let fact = self.facts.pop()?;
        let [a, b] = fact.ends;
        if fact.forced {
            self.forced.toggle(a, b);
            self.forced_count -= 1;
            let (far_a, far_b) = (self.far_end(a), self.far_end(b));
            self.far_end[far_a as usize] = a;
            self.far_end[far_b as usize] = b;
        } else {
            self.possible.toggle(a, b);
        }
        self.followed = self.followed.min(self.facts.len());
        self.obeyed = self.obeyed.min(self.facts.len());
        self.clash = None;
        Some(fact)
    }

    /// Lists the decided moves on which a rule rests. Every later fact must have been undone.
    pub(super) fn grounds(&self, cause: Cause, grounds: &mut Vec<[u32; 2]>) {
        match cause {
            Cause::Needed(node) => {
                for other in self.graph.moves.around(node) {
                    if !self.possible.has(node, other) {
                        grounds.push([node, other]);
                    }
                }
            }
            Cause::Full(node) => {
                for other in self.forced.pair(node) {
                    grounds.push([node, other]);
                }
            }
            Cause::Loop(end) => {
                let (mut node, mut next) = (end, self.forced.pair(end)[0]);
                while next != NONE {
                    grounds.push([node, next]);
                    (node, next) = (next, self.forced.onward(node, next));
                }
            }
            Cause::Given | Cause::Lesson(_) => {}
        }
    }
}
