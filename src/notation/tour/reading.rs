//! What a reader knows, and what it returns.

use crate::board::Board;
use crate::error::Error;
use crate::notation::text::Source;

/// File and rank from 0, on the board or not.
pub(crate) type Point = (i32, i32);

pub(super) const NOT_WHOLE: &str = "is not a whole number.";

const MOST_LINES_NAMED: usize = 5;

/// A fault in the writing, which comes after the last of the points.
pub(crate) enum Flaw {
    MissingNumber(u32),
    RepeatedNumber(u32, [Point; 2]),
    /// A move in long notation starts here, and not where the last one ended.
    StartsFrom(Point),
}

#[derive(Default)]
pub(crate) struct Reading {
    pub points: Vec<Point>,
    pub flaw: Option<Flaw>,
    /// The board that the text itself shows or states.
    pub board: Option<Board>,
    /// How it was read, in sentences.
    pub description: String,
}

impl Reading {
    pub(crate) fn note(&mut self, sentence: &str) {
        if !self.description.is_empty() {
            self.description.push(' ');
        }
        self.description.push_str(sentence);
    }
}

pub(super) struct Reader<'a> {
    pub source: &'a Source<'a>,
    /// The board that the request gives, or else the one that the text states.
    pub board: Option<&'a Board>,
    pub board_is_given: bool,
    /// A place in each of the first lines that were skipped, in order.
    skipped: Vec<usize>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        source: &'a Source,
        given: Option<&'a Board>,
        stated: Option<&'a Board>,
    ) -> Self {
        Self {
            source,
            board: given.or(stated),
            board_is_given: given.is_some(),
            skipped: Vec::new(),
        }
    }

    pub(super) fn skip(&mut self, at: usize) {
        let place = self.skipped.iter().take_while(|&&other| other < at).count();
        if self.skipped.get(place) != Some(&at) {
            self.skipped.insert(place, at);
            self.skipped.truncate(MOST_LINES_NAMED + 1);
        }
    }

    pub(super) fn note_skipped(&self, reading: &mut Reading) {
        let mut sentence = String::from("Skipped as a title or note: line ");
        for (place, &at) in self.skipped.iter().enumerate() {
            if place == MOST_LINES_NAMED {
                sentence.push_str(" and more");
            } else {
                sentence.push_str(if place > 0 { ", line " } else { "" });
                sentence.push_str(&self.source.line(at));
            }
        }
        if !self.skipped.is_empty() {
            reading.note(&(sentence + "."));
        }
    }

    pub(super) fn no_tour(&self, at: usize) -> Error {
        let cause = " begins no tour. Write squares, as a1 b3 c5, or pairs, as (0, 0) (1, 2), \
                     or a grid of move numbers.";
        self.source.error(at, cause)
    }
}

pub(super) fn is_leap(from: Point, to: Point) -> bool {
    crate::leaper::is_leap((to.0.wrapping_sub(from.0), to.1.wrapping_sub(from.1)))
}

/// Whether any of the pieces can make this move.
pub(super) fn is_move(from: Point, to: Point) -> bool {
    is_leap(from, to) || from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) == 1
}

/// How many knight's moves there are. Of two ways to read a text, the one with more is meant.
pub(super) fn leaps(points: &[Point]) -> usize {
    points
        .windows(2)
        .filter(|pair| is_leap(pair[0], pair[1]))
        .count()
}

/// Whether so many moves are right that it cannot be chance.
pub(super) fn convinces(points: &[Point]) -> bool {
    let wrong = points.windows(2).filter(|pair| !is_move(pair[0], pair[1]));
    wrong.count() * 8 <= points.len() && leaps(points) * 3 >= points.len().max(4)
}

/// The lowest of some numbers, if they run from 0 or 1 in any order with none missing or repeated.
pub(super) fn run_start(numbers: &[i32]) -> Option<i32> {
    let first = i32::from(!numbers.contains(&0));
    let mut seen = vec![false; numbers.len()];
    for &number in numbers {
        if std::mem::replace(seen.get_mut((number - first) as usize)?, true) {
            return None;
        }
    }
    Some(first)
}
