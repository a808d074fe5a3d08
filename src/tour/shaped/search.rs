//! The complete search. It guesses only where loops refuse to join, and joins again after each lesson.

use super::cover::Cover;
use super::deduce::Deductions;
use super::dice::Dice;
use super::flow::{Arrows, decide_fixed_moves, shorter};
use super::guesses::Guesses;
use super::join::join;
use super::meter::{Meter, Timed};
use super::moves::Moves;

/// Joining gets more patient with each round, up to this many times.
const MOST_EFFORT: u64 = 64;

/// How a search ended.
pub(super) enum Finding {
    /// The cover is a tour.
    Tour,
    /// With no guess: no cover joins these squares to the rest.
    ShutIn(Vec<u32>),
    /// With no guess: these nodes cannot all have two moves.
    NoWayThrough(Vec<u32>),
    /// Every guess failed, mostly at these nodes.
    Exhausted(Vec<u32>),
}

pub(super) struct Search<'a> {
    known: Deductions<'a>,
    cover: Cover,
    dice: Dice,
    /// The steps that a first attempt to join the loops may take without progress.
    pub patience: u64,
}

impl<'a> Search<'a> {
    /// With a seed, the cover has no pattern.
    pub(super) fn new(
        mut known: Deductions<'a>,
        seed: Option<u32>,
        meter: &mut Meter,
    ) -> Timed<Self> {
        let mut dice = Dice::new(seed.unwrap_or(0));
        known.obeyed = known.facts.len();
        Ok(Self {
            cover: Cover::new(&known, seed.is_none(), &mut dice, meter)?,
            patience: 2_000 + 8 * u64::from(known.graph.nodes),
            known,
            dice,
        })
    }

    pub(super) fn join(
        &mut self,
        patience: u64,
        meter: &mut Meter,
    ) -> Timed<Option<Vec<[u32; 2]>>> {
        join(
            &mut self.cover,
            &self.known,
            patience,
            &mut self.dice,
            meter,
        )
    }

    /// Frees all but the cover.
    pub(super) fn into_tour(self) -> Moves {
        self.cover.used
    }

    fn arrows(&self) -> Arrows<'_> {
        Arrows {
            known: &self.known,
            used: &self.cover.used,
        }
    }

    /// Brings the cover up to date. Returns false if there is none.
    pub(super) fn mend(&mut self, meter: &mut Meter) -> Timed<bool> {
        for fact in &self.known.facts[self.known.obeyed..] {
            meter.tick()?;
            self.cover.obey(&self.known, fact);
        }
        self.known.obeyed = self.known.facts.len();
        self.cover.complete(&self.known, meter)
    }

    /// Decides all that follows from the covers and the rules together, without a guess.
    fn tighten(&mut self, meter: &mut Meter) -> Timed<Option<Finding>> {
        loop {
            self.known.follow(meter)?;
            if let Some(clash) = self.known.clash {
                return Ok(Some(Finding::NoWayThrough(vec![clash.node()])));
            }
            if !self.mend(meter)? {
                let crowd = self.arrows().crowd(self.cover.short[0], meter)?;
                return Ok(Some(Finding::NoWayThrough(crowd)));
            }
            let groups = self.arrows().groups(meter)?;
            if let Some(part) = self.arrows().shut_in(&groups, meter)? {
                return Ok(Some(Finding::ShutIn(part)));
            }
            decide_fixed_moves(&mut self.known, &self.cover.used, &groups, meter)?;
            if self.known.facts.len() == self.known.obeyed && self.known.clash.is_none() {
                return Ok(None);
            }
        }
    }

    /// Decided moves that leave no cover, or if `thorough`, no cover that connects the squares.
    fn obstacle(
        &mut self,
        thorough: bool,
        level: usize,
        meter: &mut Meter,
    ) -> Timed<Option<Vec<[u32; 2]>>> {
        if !self.mend(meter)? {
            let mut fences = [Vec::new(), Vec::new()];
            for &short in &self.cover.short {
                if fences[short as usize & 1].is_empty() {
                    fences[short as usize & 1] =
                        self.arrows().fence(&[short], short & 1, &[], meter)?;
                }
            }
            return Ok(Some(shorter(&fences[0], &fences[1]).to_vec()));
        }
        if thorough {
            let groups = self.arrows().groups(meter)?;
            if let Some(part) = self.arrows().shut_in(&groups, meter)? {
                return self.arrows().walls_of(&part, &groups, meter).map(Some);
            }
            if level == 0 {
                decide_fixed_moves(&mut self.known, &self.cover.used, &groups, meter)?;
            }
        }
        Ok(None)
    }

    pub(super) fn run(&mut self, meter: &mut Meter) -> Timed<Finding> {
        if let Some(finding) = self.tighten(meter)? {
            return Ok(finding);
        }
        let mut guesses = Guesses::new(&self.known, meter)?;
        let mut round = 0;
        loop {
            round += 1;
            let effort = (3 + round).min(MOST_EFFORT);
            if !self.attempt(&mut guesses, effort * self.patience, meter)? {
                return Ok(Finding::Tour);
            }
            let steps = 8 * (3 + round) * self.patience.max(2_000);
            if let Some(finding) = self.guess_for(steps, &mut guesses, meter)? {
                return Ok(finding);
            }
            guesses.lessons.forget(2_000 + 20 * round as usize);
        }
    }

    /// Tries to join the loops. Returns true if one is stuck, and makes its moves the next guesses.
    fn attempt(&mut self, guesses: &mut Guesses, patience: u64, meter: &mut Meter) -> Timed<bool> {
        let stuck = self.join(patience, meter)?;
        for &ends in stuck.iter().flatten() {
            guesses.warm(ends);
        }
        Ok(stuck.is_some())
    }

    /// Searches for about so many steps. Unless that settles it, no guess is left standing.
    fn guess_for(
        &mut self,
        steps: u64,
        guesses: &mut Guesses,
        meter: &mut Meter,
    ) -> Timed<Option<Finding>> {
        let last_step = meter.steps() + steps;
        let mut next_survey = 0;
        loop {
            let mut dead_end = guesses.follow(&mut self.known, meter)?;
            let is_over = meter.steps() > last_step;
            if dead_end.is_none() {
                // A survey of the whole board is dear, so it gets only a share of the steps.
                let thorough = meter.steps() >= next_survey;
                dead_end = self.obstacle(thorough, guesses.level(), meter)?;
                if thorough && dead_end.is_none() {
                    next_survey = meter.steps() + 24 * u64::from(self.known.graph.nodes);
                }
            }
            if let Some(grounds) = dead_end {
                if !guesses.learn(grounds, &mut self.known, meter)? {
                    return Ok(Some(Finding::Exhausted(guesses.trouble())));
                }
            } else if self.known.obeyed < self.known.facts.len() || self.known.clash.is_some() {
            } else if is_over {
                if guesses.level() == 0 {
                    return Ok(None);
                }
                guesses.take_back(0, &mut self.known, meter)?;
            } else if !guesses.guess(&mut self.known, &self.cover.used, meter)?
                && !self.attempt(guesses, self.patience, meter)?
            {
                return Ok(Some(Finding::Tour));
            }
        }
    }
}
