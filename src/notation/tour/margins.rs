//! Takes away what surrounds a grid: coordinates, sums, and titles that are all numbers.

use super::reading::{NOT_WHOLE, Reader};
use super::rows::{Row, is_complete, numbers, usual};
use crate::error::Error;
use crate::notation::text::{Kind, Token, count};

#[derive(Default)]
pub(super) struct Margins {
    pub found: bool,
    /// Whether the rows are numbered from 1 at the top.
    pub ranks_descend_the_page: bool,
    /// Where a word stands beside a row, if some rows have none. It may be a mistyped number.
    pub stray_word: Option<usize>,
}

/// Leaves only cells in the rows, and no row without any.
pub(super) fn strip(reader: &mut Reader, rows: &mut Vec<Row>) -> Result<Margins, Error> {
    let mut margins = Margins::default();
    let first_ordinal = rows.iter().find(|row| row[0].is(Kind::Ordinal));
    margins.ranks_descend_the_page = first_ordinal.is_some_and(|row| row[0].x == 1);
    if !is_complete(rows) {
        margins.found = strip_rows(reader, rows);
        for side in [true, false, false] {
            strip_column(rows, side, &mut margins);
        }
    }
    margins.stray_word = stray_word(rows);
    for row in rows.iter_mut() {
        let is_label = |token: &&Token| !token.is_cell() && !token.is(Kind::Fraction);
        let before = row
            .iter()
            .take_while(|token| !token.is_cell() || token.is(Kind::Empty));
        let start = before
            .enumerate()
            .filter(|(_, token)| is_label(token))
            .last();
        *row = &row[start.map_or(0, |(at, _)| at + 1)..];
        let after = row
            .iter()
            .rev()
            .take_while(|token| !token.is_cell() || token.is(Kind::Empty));
        let end = after
            .enumerate()
            .filter(|(_, token)| is_label(token))
            .last();
        *row = &row[..row.len() - end.map_or(0, |(at, _)| at + 1)];
        if let Some(stray) = row.iter().find(|token| !token.is_cell()) {
            return Err(reader.source.refuse(stray.place(), NOT_WHOLE));
        }
    }
    rows.retain(|row| !row.is_empty());
    Ok(margins)
}

fn stray_word(rows: &[Row]) -> Option<usize> {
    let is_word = |token: &&Token| matches!(token.kind, Kind::Word | Kind::Square | Kind::Letter);
    let (mut first, mut some_have_none) = (None, false);
    for row in rows.iter().filter(|row| count(row, Kind::Number) > 0) {
        let word = row.iter().find(is_word);
        first = first.or(word);
        some_have_none |= word.is_none();
    }
    first.filter(|_| some_have_none).map(Token::place)
}

/// No edge of a tour counts up or down from 0 or 1, and none of its numbers is above `total`.
fn is_margin(numbers: &[i32], total: usize) -> bool {
    let [first, second, ..] = *numbers else {
        return false;
    };
    let counts = (second - first).abs() == 1
        && numbers
            .windows(2)
            .all(|pair| pair[1] - pair[0] == second - first)
        && (0..=1).contains(&first.min(numbers[numbers.len() - 1]));
    counts || numbers.iter().all(|&number| number > total as i32)
}

/// Returns whether coordinates or sums were among the rows that it took.
fn strip_rows(reader: &mut Reader, rows: &mut Vec<Row>) -> bool {
    let all = numbers(rows);
    let mut tally = vec![0_u32; all.len() + 1];
    for &number in &all {
        if let Some(times) = tally.get_mut(number as usize) {
            *times += 1;
        }
    }
    let width = usual(rows, |row| count(row, Kind::Number));
    let mut found = false;
    for _ in 0..2 {
        rows.reverse();
        let mut cut = 0;
        for (place, row) in rows.iter().enumerate() {
            let numbers = numbers(&[row]);
            if numbers.is_empty() || numbers.len() == all.len() {
                continue;
            }
            // A title's numbers are ones that the grid has too, or has no use for.
            let is_spare =
                |&number: &i32| tally.get(number as usize).is_none_or(|&times| times > 1);
            let unlike = numbers.len() != width || row.iter().any(Token::is_word);
            if is_margin(&numbers, all.len()) && numbers.len() + 2 >= width {
                found = true;
            } else if unlike && numbers.iter().filter(|&&number| number != 0).all(is_spare) {
                reader.skip(row[0].place());
            } else {
                break;
            }
            for number in numbers {
                if let Some(times) = tally.get_mut(number as usize) {
                    *times -= 1;
                }
            }
            cut = place + 1;
        }
        rows.drain(..cut);
    }
    found
}

fn strip_column(rows: &mut [Row], left: bool, margins: &mut Margins) {
    let edge = |row: Row| {
        let is_filled = |token: &Token| token.is_cell() && !token.is(Kind::Empty);
        let at = if left {
            row.iter().position(is_filled)
        } else {
            row.iter().rposition(is_filled)
        };
        at.filter(|&at| row[at].is(Kind::Number))
    };
    let labels: Vec<i32> = rows
        .iter()
        .filter_map(|row| Some(row[edge(row)?].x))
        .collect();
    let numbered = rows
        .iter()
        .filter(|row| count(row, Kind::Number) > 0)
        .count();
    if labels.len() < numbered || !is_margin(&labels, numbers(rows).len()) {
        return;
    }
    margins.found = true;
    margins.ranks_descend_the_page |= labels.starts_with(&[1, 2]);
    for row in rows {
        if let Some(at) = edge(row) {
            *row = if left { &row[at + 1..] } else { &row[..at] };
        }
    }
}
