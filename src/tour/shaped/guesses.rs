//! The guesses of an exhaustive search: which to make next, and how far back a dead end sends it.

use super::deduce::{Cause, Clash, Deductions, Fact};
use super::lessons::Lessons;
use super::meter::{Meter, Timed};
use super::moves::Moves;

/// Each dead end counts for this much more than the one before.
const WARMING: f32 = 1.05;

pub(super) struct Guesses {
    pub lessons: Lessons,
    /// The place of each standing guess among the facts.
    places: Vec<usize>,
    /// How many facts the lessons have been applied to.
    applied: usize,
    /// The moves worth a guess: those with some heat.
    hot: Vec<u32>,
    warmth: f32,
}

impl Guesses {
    pub(super) fn new(known: &Deductions, meter: &mut Meter) -> Timed<Self> {
        Ok(Self {
            lessons: Lessons::new(known.possible.grid, meter)?,
            places: Vec::new(),
            applied: known.facts.len(),
            hot: Vec::new(),
            warmth: 1.0,
        })
    }

    pub(super) fn level(&self) -> usize {
        self.places.len()
    }

    pub(super) fn warm(&mut self, ends: [u32; 2]) {
        let number = self.lessons.number(ends);
        let heat = &mut self.lessons.moves[number as usize].heat;
        if *heat == 0.0 {
            self.hot.push(number);
        }
        *heat += self.warmth;
    }

    /// The ends of the moves that figured most in the latest dead ends.
    pub(super) fn trouble(&self) -> Vec<u32> {
        // Marks put them in order, each once, for far less code than a sort.
        let mut marked = Vec::new();
        for &number in &self.hot {
            if self.lessons.moves[number as usize].heat > self.warmth / 2.0 {
                for node in self.lessons.ends(number) {
                    marked.resize(marked.len().max(node as usize + 1), false);
                    marked[node as usize] = true;
                }
            }
        }
        (0..marked.len() as u32)
            .filter(|&node| marked[node as usize])
            .collect()
    }

    /// Decides the hottest undecided move as the cover has it. Returns false if there is none.
    pub(super) fn guess(
        &mut self,
        known: &mut Deductions,
        used: &Moves,
        meter: &mut Meter,
    ) -> Timed<bool> {
        meter.spend(self.hot.len() as u32 / 4)?;
        let (mut hottest, mut most) = (None, 0.0);
        for &number in &self.hot {
            let heat = self.lessons.moves[number as usize].heat;
            let holds = |claim| self.lessons.holds(claim, known);
            if heat > most && !holds(2 * number) && !holds(2 * number + 1) {
                (hottest, most) = (Some(self.lessons.ends(number)), heat);
            }
        }
        let Some([a, b]) = hottest else {
            return Ok(false);
        };
        self.places.push(known.facts.len());
        // Guessing that a square is no end teaches where an end must lie, which is worth more.
        if used.has(a, b) && !used.grid.is_hub(b) {
            known.force(a, b, Cause::Given);
        } else {
            known.bar(a, b, Cause::Given);
        }
        Ok(true)
    }

    /// Applies the rules and the lessons. At a dead end, returns decided moves that cannot all stand.
    pub(super) fn follow(
        &mut self,
        known: &mut Deductions,
        meter: &mut Meter,
    ) -> Timed<Option<Vec<[u32; 2]>>> {
        let (mut levelled, mut broken) = (self.applied, None);
        loop {
            known.follow(meter)?;
            for fact in &known.facts[levelled..] {
                meter.tick()?;
                let number = self.lessons.number(fact.ends);
                self.lessons.moves[number as usize].level = self.places.len() as u32;
            }
            levelled = known.facts.len();
            let mut grounds = Vec::new();
            match (broken, known.clash, known.facts.get(self.applied)) {
                (Some(lesson), ..) => self.lessons.grounds(lesson, 0, &mut grounds),
                (_, Some(Clash::Starved(node)), _) => {
                    known.grounds(Cause::Needed(node), &mut grounds);
                }
                (_, Some(Clash::Barred(fact, objection)), _) => {
                    self.grounds(&fact, known, &mut grounds);
                    known.grounds(objection, &mut grounds);
                }
                (_, _, Some(&fact)) => {
                    self.applied += 1;
                    broken = self.lessons.apply(&fact, known, meter)?;
                    continue;
                }
                _ => return Ok(None),
            }
            return Ok(Some(grounds));
        }
    }

    fn grounds(&self, fact: &Fact, known: &Deductions, grounds: &mut Vec<[u32; 2]>) {
        match fact.cause {
            Cause::Lesson(lesson) => self.lessons.grounds(lesson, 1, grounds),
            rule => known.grounds(rule, grounds),
        }
    }

    /// Traces a dead end back to one fact of the latest guess to blame, takes back every guess that
    /// played no part, and denies that fact. Returns false if no guess is to blame.
    pub(super) fn learn(
        &mut self,
        mut grounds: Vec<[u32; 2]>,
        known: &mut Deductions,
        meter: &mut Meter,
    ) -> Timed<bool> {
        let mut top = 0;
        for &ends in &grounds {
            let number = self.lessons.number(ends);
            top = top.max(self.lessons.moves[number as usize].level);
        }
        if top == 0 {
            return Ok(false);
        }
        let (mut lesson, mut to_trace, mut back_to) = (vec![0], 0, 0);
        lesson[0] = loop {
            meter.spend(1 + grounds.len() as u32)?;
            while let Some(ends) = grounds.pop() {
                let number = self.lessons.number(ends);
                let entry = &mut self.lessons.moves[number as usize];
                let level = entry.level;
                if level == 0 || std::mem::replace(&mut entry.marked, true) {
                    continue;
                }
                self.warm(ends);
                if level == top {
                    to_trace += 1;
                    continue;
                }
                lesson.push(2 * number + u32::from(known.forced.has(ends[0], ends[1])));
                if level > back_to {
                    back_to = level;
                    let last = lesson.len() - 1;
                    lesson.swap(1, last);
                }
            }
            let fact = known.undo().expect("a guess is to blame");
            let number = self.lessons.number(fact.ends);
            if std::mem::take(&mut self.lessons.moves[number as usize].marked) {
                to_trace -= 1;
                if to_trace == 0 {
                    break 2 * number + u32::from(fact.forced);
                }
                self.grounds(&fact, known, &mut grounds);
            }
        };
        for claim in &lesson {
            self.lessons.moves[*claim as usize / 2].marked = false;
        }
        self.take_back(back_to as usize, known, meter)?;
        self.lessons.learn(lesson, known);
        self.warmth *= WARMING;
        if self.warmth > 1e6 {
            self.cool();
        }
        Ok(true)
    }

    /// Scales the heat down before it overflows, and forgets the moves that have gone cold.
    fn cool(&mut self) {
        let warmth = std::mem::replace(&mut self.warmth, 1.0);
        self.hot.retain(|&number| {
            let heat = &mut self.lessons.moves[number as usize].heat;
            *heat = if *heat > 1e-3 { *heat / warmth } else { 0.0 };
            *heat > 0.0
        });
    }

    /// Leaves the first `level` guesses standing.
    pub(super) fn take_back(
        &mut self,
        level: usize,
        known: &mut Deductions,
        meter: &mut Meter,
    ) -> Timed<()> {
        if let Some(&place) = self.places.get(level) {
            while known.facts.len() > place {
                meter.tick()?;
                known.undo();
            }
            self.places.truncate(level);
            self.applied = place;
        }
        Ok(())
    }
}
