//! What a search learns from its dead ends: sets of decisions that cannot all stand.
//!
//! This is the clause learning of a SAT solver. A *claim* says that a move is forced or barred: it
//! is twice the move's number, plus one for forced.

use super::deduce::{Cause, Deductions, Fact};
use super::meter::{Meter, Timed};
use super::moves::{Grid, NONE};

#[derive(Default)]
pub(super) struct Move {
    low: u32,
    direction: u32,
    /// The move numbered before it at the same node.
    earlier: u32,
    /// How many guesses stood when it was decided.
    pub level: u32,
    /// How much it has figured in dead ends of late.
    pub heat: f32,
    pub marked: bool,
    /// For each claim, the lessons to look at when it comes true.
    watchers: [Vec<u32>; 2],
}

pub(super) struct Lessons {
    grid: Grid,
    /// For each node, the last numbered of the moves whose lower end it is.
    latest: Vec<u32>,
    pub moves: Vec<Move>,
    /// The first two claims of each lesson are watched.
    learnt: Vec<Vec<u32>>,
}

impl Lessons {
    pub(super) fn new(grid: Grid, meter: &mut Meter) -> Timed<Self> {
        Ok(Self {
            grid,
            latest: meter.filled(grid.len(), NONE)?,
            moves: Vec::new(),
            learnt: Vec::new(),
        })
    }

    /// A move's number, given when the search first meets it.
    pub(super) fn number(&mut self, [a, b]: [u32; 2]) -> u32 {
        let (low, direction) = self.grid.between(a, b);
        let mut number = self.latest[low as usize];
        while let Some(entry) = self.moves.get(number as usize) {
            if entry.direction == direction {
                return number;
            }
            number = entry.earlier;
        }
        let number = self.moves.len() as u32;
        self.moves.push(Move {
            low,
            direction,
            earlier: std::mem::replace(&mut self.latest[low as usize], number),
            ..Move::default()
        });
        number
    }

    pub(super) fn ends(&self, number: u32) -> [u32; 2] {
        let Move { low, direction, .. } = self.moves[number as usize];
        [low, self.grid.target(low, direction)]
    }

    #[inline]
    pub(super) fn holds(&self, claim: u32, known: &Deductions) -> bool {
        let Move { low, direction, .. } = self.moves[claim as usize / 2];
        let directions = match claim & 1 {
            0 => !known.possible.directions(low),
            _ => known.forced.directions(low),
        };
        directions >> direction & 1 != 0
    }

    /// Keeps a lesson, all of whose claims hold but the first, and denies that one.
    pub(super) fn learn(&mut self, lesson: Vec<u32>, known: &mut Deductions) {
        self.deny(lesson[0], self.learnt.len() as u32, known);
        self.keep(lesson);
    }

    fn keep(&mut self, lesson: Vec<u32>) {
        if let [first, second, ..] = lesson[..] {
            for claim in [first, second] {
                let number = self.learnt.len() as u32;
                self.watchers(claim).push(number);
            }
            self.learnt.push(lesson);
        }
    }

    fn deny(&self, claim: u32, lesson: u32, known: &mut Deductions) {
        let [a, b] = self.ends(claim / 2);
        match claim & 1 {
            0 => known.force(a, b, Cause::Lesson(lesson)),
            _ => known.bar(a, b, Cause::Lesson(lesson)),
        }
    }

    fn watchers(&mut self, claim: u32) -> &mut Vec<u32> {
        &mut self.moves[claim as usize / 2].watchers[claim as usize & 1]
    }

    /// Lists a lesson's moves, from the `first`.
    pub(super) fn grounds(&self, lesson: u32, first: usize, grounds: &mut Vec<[u32; 2]>) {
        for claim in &self.learnt[lesson as usize][first..] {
            grounds.push(self.ends(claim / 2));
        }
    }

    /// Applies the lessons that a new fact bears on. Returns one that it breaks.
    pub(super) fn apply(
        &mut self,
        fact: &Fact,
        known: &mut Deductions,
        meter: &mut Meter,
    ) -> Timed<Option<u32>> {
        let claim = 2 * self.number(fact.ends) + u32::from(fact.forced);
        let mut watchers = std::mem::take(self.watchers(claim));
        let (mut place, mut broken) = (0, None);
        while broken.is_none()
            && let Some(&number) = watchers.get(place)
        {
            let mut lesson = std::mem::take(&mut self.learnt[number as usize]);
            if lesson[0] == claim {
                lesson.swap(0, 1);
            }
            place += 1;
            if !self.holds(lesson[0] ^ 1, known) {
                meter.spend(lesson.len() as u32 / 8)?;
                if let Some(free) = (2..lesson.len()).find(|&at| !self.holds(lesson[at], known)) {
                    lesson.swap(1, free);
                    self.watchers(lesson[1]).push(number);
                    place -= 1;
                    watchers.swap_remove(place);
                } else if self.holds(lesson[0], known) {
                    broken = Some(number);
                } else {
                    self.deny(lesson[0], number, known);
                }
            }
            self.learnt[number as usize] = lesson;
        }
        meter.spend(place as u32)?;
        *self.watchers(claim) = watchers;
        Ok(broken)
    }

    /// With no guess standing: if there are over `most` lessons, drops the long, old ones.
    pub(super) fn forget(&mut self, most: usize) {
        let count = self.learnt.len();
        if count <= most {
            return;
        }
        for entry in &mut self.moves {
            entry.watchers = Default::default();
        }
        for (age, lesson) in std::mem::take(&mut self.learnt).into_iter().enumerate() {
            if lesson.len() <= 8 || age + most / 2 >= count {
                self.keep(lesson);
            }
        }
    }
}
