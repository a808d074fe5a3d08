//! Cuts numbers into rows: by brackets, by lines, or by a change of separator.

use std::ops::Range;

use super::reading::{Reader, run_start};
use crate::error::Error;
use crate::notation::text::{Kind, Token, count, lines};

pub(super) type Row<'a> = &'a [Token];

pub(super) fn numbers(rows: &[Row]) -> Vec<i32> {
    let mut numbers = Vec::new();
    for row in rows {
        let found = row.iter().filter(|token| token.is(Kind::Number));
        numbers.extend(found.map(|token| token.x));
    }
    numbers
}

/// Whether the rows hold 1, 2, 3 and so on, once each. Zeros and negative numbers may be holes.
pub(super) fn is_complete(rows: &[Row]) -> bool {
    let mut numbers = numbers(rows);
    numbers.retain(|&number| number > 0);
    run_start(&numbers).is_some()
}

/// The value that most of the rows with numbers have, if most agree.
pub(super) fn usual(rows: &[Row], measure: fn(Row) -> usize) -> usize {
    let (mut leader, mut lead) = (0, 0);
    for &row in rows.iter().filter(|row| count(row, Kind::Number) > 0) {
        if lead == 0 {
            leader = measure(row);
        }
        lead += if measure(row) == leader { 1 } else { -1 };
    }
    leader
}

/// At least one of the rows has a number.
pub(super) fn find<'a>(reader: &mut Reader, tokens: &'a [Token]) -> Result<Vec<Row<'a>>, Error> {
    let groups = bracketed(tokens);
    let grouped: usize = groups
        .iter()
        .map(|group| count(&tokens[group.clone()], Kind::Number))
        .sum();
    let by_brackets = groups.len() > 1 && grouped * 2 > count(tokens, Kind::Number);
    let mut rows = Vec::new();
    for line in lines(tokens, Kind::Number) {
        let worded = line.tokens.iter().any(|token| !token.is_cell());
        if by_brackets && line.tokens.iter().any(|token| token.has(Token::BRACKETED)) {
            continue;
        }
        if !by_brackets && (line.firm || !worded) {
            rows.push(line.tokens);
        } else if line
            .tokens
            .iter()
            .any(|token| token.is_word() || token.is(Kind::Number) || token.is(Kind::Square))
        {
            reader.skip(line.tokens[0].place());
        }
    }
    if by_brackets {
        return Ok(groups.into_iter().map(|group| &tokens[group]).collect());
    }
    let filled = rows
        .iter()
        .filter(|row| count(row, Kind::Number) > 0)
        .count();
    if filled == 0 {
        return Err(reader.no_tour(tokens.first().map_or(0, Token::place)));
    }
    let are_long = count(tokens, Kind::Number) > filled * 5 / 2;
    if filled == 1 || (are_long && !is_complete(&rows)) {
        for mask in [!Token::SPACED, u8::MAX] {
            if let Some(parts) = split(&rows, mask, filled) {
                return Ok(parts);
            }
        }
    }
    Ok(rows)
}

/// The brackets that hold two cells or more, and no other brackets.
fn bracketed(tokens: &[Token]) -> Vec<Range<usize>> {
    let mut groups = Vec::new();
    let mut start = None;
    for (at, token) in tokens.iter().enumerate() {
        if token.has(Token::OPENS) {
            start = Some(at);
        }
        if token.has(Token::CLOSES)
            && let Some(start) = start.take()
            && start < at
        {
            groups.push(start..at + 1);
        }
    }
    groups
}

/// `3,3 5,4` and `1 2 3; 4 5 6` change separator between rows. Several lines split only into pairs.
fn split<'a>(lines: &[Row<'a>], mask: u8, filled: usize) -> Option<Vec<Row<'a>>> {
    let mut pairs = lines.iter().flat_map(|line| line.windows(2));
    let first = pairs.find(|pair| pair[0].is(Kind::Number) && pair[1].is_cell())?;
    let inner = first[1].gap & mask;
    let mut parts = Vec::new();
    for line in lines {
        let chunks = line
            .chunk_by(|last, next| last.is_cell() && next.is_cell() && next.gap & mask == inner);
        parts.extend(chunks.filter(|part| count(part, Kind::Number) > 0));
    }
    let length = parts.first()?.len();
    let even = parts.iter().filter(|part| part.len() == length).count() * 4 >= parts.len() * 3;
    (even && parts.len() > filled && (length == 2 || (length > 2 && filled == 1))).then_some(parts)
}
