//! A cover by loops: two moves at every node. Finding one is a flow problem.

use std::collections::VecDeque;

use super::deduce::{Deductions, Fact};
use super::dice::Dice;
use super::drain::drain;
use super::meter::{Meter, Timed};
use super::moves::{Moves, NONE};

/// The two diamonds and two squares that cover a 4×4 block, as files and ranks.
const CIRCUITS: [[(u8, u8); 4]; 4] = [
    [(0, 0), (2, 1), (3, 3), (1, 2)],
    [(3, 0), (2, 2), (0, 3), (1, 1)],
    [(1, 0), (3, 1), (2, 3), (0, 2)],
    [(2, 0), (3, 2), (1, 3), (0, 1)],
];

/// How the search for a spare place reached a node: `from` takes over its move to `by`.
#[derive(Clone, Copy, Default)]
struct Visit {
    tree: u32,
    from: u32,
    by: u32,
}

pub(super) struct Cover {
    /// At most two moves a node, all possible, and among them every forced one.
    pub used: Moves,
    /// Every node with fewer than two moves, and perhaps others.
    pub short: Vec<u32>,
    /// The nodes along the last path whose moves were exchanged.
    pub exchanged: Vec<u32>,
    /// A move that no exchange may take away, besides the forced ones.
    pub pinned: [u32; 2],
    /// A search visits nodes of one colour, so two nodes share an entry.
    visits: Vec<Visit>,
    trees: u32,
    queue: VecDeque<u32>,
}

impl Cover {
    /// Most of a cover, laid greedily: in diamonds and squares if `tiled`, and at random.
    pub(super) fn new(
        known: &Deductions,
        tiled: bool,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Timed<Self> {
        let grid = known.possible.grid;
        let mut cover = Self {
            used: known.forced.copy(meter)?,
            short: Vec::new(),
            exchanged: Vec::new(),
            pinned: [NONE; 2],
            visits: meter.filled(grid.len() / 2, Visit::default())?,
            trees: 0,
            queue: VecDeque::new(),
        };
        if tiled {
            cover.tile(known, meter)?;
        }
        for node in 0..grid.len() {
            meter.tick()?;
            if known.possible.holds(node) && cover.used.degree(node) < 2 {
                cover.short.push(node);
            }
        }
        // Passing over most nodes at first hides the order of the scan, which would leave a grain.
        for odds in [6, 5, 4, 3, 2, 1, 1] {
            cover.scatter(known, odds, dice, meter)?;
        }
        drain(&mut cover.used, &mut cover.short, known, dice, meter)?;
        Ok(cover)
    }

    fn tile(&mut self, known: &Deductions, meter: &mut Meter) -> Timed<()> {
        let grid = self.used.grid;
        for y in (0..(grid.hubs / grid.stride).saturating_sub(3)).step_by(4) {
            meter.spend(4 * grid.stride)?;
            for x in (0..grid.stride - 3).step_by(4) {
                for circuit in CIRCUITS {
                    let nodes = circuit
                        .map(|(dx, dy)| (y + u32::from(dy)) * grid.stride + x + u32::from(dx));
                    let fits = |side: usize| {
                        self.used.directions(nodes[side]) == 0
                            && known.possible.has(nodes[side], nodes[(side + 1) % 4])
                    };
                    if (0..4).all(fits) {
                        for side in 0..4 {
                            self.used.toggle(nodes[side], nodes[(side + 1) % 4]);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Gives one in `odds` of the short squares a move to another, and forgets those that are full.
    fn scatter(
        &mut self,
        known: &Deductions,
        odds: u32,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Timed<()> {
        let grid = self.used.grid;
        let mut kept = 0;
        for place in 0..self.short.len() {
            meter.tick()?;
            let node = self.short[place];
            if self.used.degree(node) < 2 && dice.below(odds) == 0 {
                let spare = known.possible.directions(node) & !self.used.directions(node);
                let (mut choices, mut count) = ([0; 8], 0);
                for other in grid.leaps(node, spare) {
                    if self.used.degree(other) < 2 {
                        choices[count] = other;
                        count += 1;
                    }
                }
                if count > 0 {
                    let other = choices[dice.below(count as u32) as usize];
                    self.used.toggle(node, other);
                }
            }
            if self.used.degree(node) < 2 {
                self.short[kept] = node;
                kept += 1;
            }
        }
        self.short.truncate(kept);
        Ok(())
    }

    /// Takes in a newly forced move, or gives up a newly barred one.
    pub(super) fn obey(&mut self, known: &Deductions, fact: &Fact) {
        let [a, b] = fact.ends;
        if self.used.has(a, b) == fact.forced {
            return;
        }
        for node in fact.ends {
            if !fact.forced {
                self.short.push(node);
            } else if self.used.degree(node) == 2 {
                let [first, second] = self.used.pair(node);
                let is_kept = known.forced.has(node, first);
                let dropped = if is_kept { second } else { first };
                self.used.toggle(node, dropped);
                self.short.push(dropped);
            }
        }
        self.used.toggle(a, b);
    }

    /// Gives every node two moves. If that cannot be done, `short` is just the nodes that lack one.
    pub(super) fn complete(&mut self, known: &Deductions, meter: &mut Meter) -> Timed<bool> {
        let mut roots = Vec::new();
        loop {
            meter.spend(self.short.len() as u32)?;
            self.short.retain(|&node| self.used.degree(node) < 2);
            roots.clear();
            roots.extend(self.short.iter().filter(|&node| node & 1 == 0));
            if roots.is_empty() || !self.augment(known, &mut roots, u32::MAX, meter)? {
                return Ok(self.short.is_empty());
            }
        }
    }

    /// Searches outwards from short nodes of one colour, all at once, and gives each one more move
    /// if it can, by exchanging moves along a path. It visits at most `reach` nodes.
    pub(super) fn augment(
        &mut self,
        known: &Deductions,
        roots: &mut [u32],
        reach: u32,
        meter: &mut Meter,
    ) -> Timed<bool> {
        if self.trees > u32::MAX / 2 {
            self.visits.fill(Visit::default());
            self.trees = 0;
        }
        let first_tree = self.trees + 1;
        self.queue.clear();
        for &root in roots.iter() {
            meter.tick()?;
            self.trees += 1;
            self.visit(root, first_tree, self.trees, [NONE; 2]);
        }
        let mut helped = false;
        for _ in 0..reach {
            let Some(node) = self.queue.pop_front() else {
                break;
            };
            let tree = self.visits[node as usize / 2].tree;
            let root = &mut roots[(tree - first_tree) as usize];
            meter.spend(known.possible.listing_cost(node))?;
            let mut cursor = 0;
            while *root != NONE
                && let Some(by) = known.possible.next(node, &mut cursor)
            {
                meter.tick()?;
                let pair = self.used.pair(by);
                if pair[0] == node || pair[1] == node {
                    continue;
                }
                if pair[1] == NONE {
                    self.exchange(node, by);
                    (*root, helped) = (NONE, true);
                    break;
                }
                for holder in pair {
                    let is_new = self.visits[holder as usize / 2].tree < first_tree;
                    if is_new && [holder, by] != self.pinned && !known.forced.has(by, holder) {
                        self.visit(holder, first_tree, tree, [node, by]);
                    }
                }
            }
        }
        Ok(helped)
    }

    fn visit(&mut self, node: u32, first_tree: u32, tree: u32, [from, by]: [u32; 2]) {
        let visit = &mut self.visits[node as usize / 2];
        if visit.tree < first_tree {
            *visit = Visit { tree, from, by };
            self.queue.push_back(node);
        }
    }

    /// Joins `node` to `spare`, and passes the moves along the path back to its root.
    fn exchange(&mut self, mut node: u32, mut spare: u32) {
        self.exchanged.clear();
        while node != NONE {
            self.exchanged.extend([spare, node]);
            let Visit { from, by, .. } = self.visits[node as usize / 2];
            if from != NONE {
                self.used.toggle(node, by);
            }
            self.used.toggle(node, spare);
            (node, spare) = (from, by);
        }
    }
}
