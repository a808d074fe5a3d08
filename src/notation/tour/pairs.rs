//! Squares that are written as two coordinates.

use super::list;
use super::reading::{NOT_WHOLE, Point, Reader, Reading, run_start};
use super::rows::{Row, is_complete, numbers, usual};
use crate::board::Board;
use crate::error::Error;
use crate::notation::text::{Kind, Source, Token, axis, count};

/// Makes a square of each `d 4` or `d,4`, if that is how most of the text is written.
pub(super) fn join_letters(tokens: &mut [Token]) {
    let joins = |pair: &[Token]| {
        pair[0].is(Kind::Letter) && pair[1].is(Kind::Number) && !pair[1].has(Token::STARTS_LINE)
    };
    let joined = tokens.windows(2).filter(|pair| joins(pair)).count();
    let others = count(tokens, Kind::Square) + count(tokens, Kind::Wall);
    if joined * 5 < count(tokens, Kind::Number) * 2 || joined < 2 || joined < others * 2 {
        return;
    }
    for at in 1..tokens.len() {
        if joins(&tokens[at - 1..]) {
            (tokens[at - 1].kind, tokens[at - 1].y) = (Kind::Square, tokens[at].x - 1);
            tokens[at].kind = Kind::Empty;
        }
    }
}

/// Whether the first heading or keys put the rank first: `y,x` or `row, col`.
pub(crate) fn upward_first(source: &Source, tokens: &[Token]) -> bool {
    let mut last = None;
    for token in tokens
        .iter()
        .take(100)
        .filter(|token| !token.is(Kind::Number))
    {
        let next = axis(&source.bytes, token);
        match (last, next) {
            (Some(upward), Some(other)) if upward != other => return upward,
            _ => last = next,
        }
    }
    false
}

/// If the rows are pairs, with a move number or without, the tokens with a square for each.
pub(super) fn as_squares(
    reader: &Reader,
    tokens: &[Token],
    rows: &[Row],
) -> Result<Option<Vec<Token>>, Error> {
    let width = usual(rows, |row| count(row, Kind::Number));
    // A grid may have as few numbers in a row, but then they count from 1 and holes fill it out.
    let is_bare_pair =
        |row: &Row| row[0].has(Token::BRACKETED) || (row[0].is(Kind::Number) && row[0].x <= 0);
    let all_pairs = rows.iter().all(|row| row.len() <= 2) && rows.iter().any(is_bare_pair);
    if !(2..=3).contains(&width) || (!all_pairs && is_complete(rows)) {
        return Ok(None);
    }
    let mut full = rows.to_vec();
    let is_size = |row: Row| row.len() == 3 && row[1].is(Kind::Wall);
    full.retain(|row| count(row, Kind::Number) == width && !is_size(row));
    let numbers = numbers(&full);
    let column =
        |place: usize| -> Vec<i32> { numbers.iter().skip(place).step_by(3).copied().collect() };
    let mut counter = None;
    if width == 3 {
        counter = [0, 2]
            .into_iter()
            .find(|&place| full.len() > 2 && run_start(&column(place)).is_some());
        if counter.is_none() {
            return Ok(None);
        }
    }
    refuse_odd_rows(reader, rows, &full)?;
    let swapped = upward_first(reader.source, tokens);
    let mut squares = tokens.to_vec();
    // Names here belong to a title.
    for name in squares.iter_mut().filter(|token| token.is(Kind::Square)) {
        name.kind = Kind::Word;
    }
    let mut next = 0;
    for row in full {
        let mut coordinates = [0; 2];
        let mut found = 0;
        for (place, number) in row
            .iter()
            .filter(|token| token.is(Kind::Number))
            .enumerate()
        {
            next += squares[next..]
                .iter()
                .take_while(|token| token.at < number.at || token.is(Kind::Empty))
                .count();
            if Some(place) != counter {
                coordinates[found ^ usize::from(swapped)] = number.x;
                found += 1;
                let square = &mut squares[next];
                square.kind = if found == 2 {
                    Kind::Square
                } else {
                    Kind::Empty
                };
                [square.x, square.y] = coordinates;
                square.flags &= !(Token::MARKED | Token::BRACKETED);
            }
        }
    }
    Ok(Some(squares))
}

/// A row with too few numbers or too many may come before or after the pairs, but not among them.
fn refuse_odd_rows(reader: &Reader, rows: &[Row], full: &[Row]) -> Result<(), Error> {
    let (Some(first), Some(last)) = (full.first(), full.last()) else {
        return Ok(());
    };
    let width = count(first, Kind::Number);
    for row in rows {
        let found = count(row, Kind::Number) + count(row, Kind::Fraction);
        let is_delimited = row
            .get(1)
            .is_some_and(|second| second.gap == first[1].gap && second.gap & !Token::SPACED != 0);
        let is_like_pair = row[0].has(Token::OPENS) || (row.len() == first.len() && is_delimited);
        let among = (first[0].at..last[0].at).contains(&row[0].at) || is_like_pair;
        if let Some(fraction) = row.iter().find(|token| token.is(Kind::Fraction)) {
            return Err(reader.source.refuse(fraction.place(), NOT_WHOLE));
        } else if among && found != width && found > 0 {
            return Err(reader
                .source
                .refuse(row[0].place(), "does not begin a pair like the others."));
        }
    }
    Ok(())
}

pub(super) fn read(reader: &mut Reader, tokens: &mut [Token]) -> Result<Reading, Error> {
    let mut reading = list::read(reader, tokens, "")?;
    let details = std::mem::take(&mut reading.description);
    let order = if upward_first(reader.source, tokens) {
        "rank, file"
    } else {
        "file, rank"
    };
    count_from_corner(&mut reading, reader.board, order);
    if !details.is_empty() {
        reading.note(&details);
    }
    Ok(reading)
}

/// Pairs count from 0 if any has a 0, unless counting the other way puts more of them on the board.
pub(super) fn count_from_corner(reading: &mut Reading, board: Option<&Board>, order: &str) {
    let misses = |first: i32| {
        let is_miss = |&&(x, y): &&Point| {
            let (x, y) = ((x - first) as u32, (y - first) as u32);
            board.is_some_and(|board| {
                x >= board.width() || y >= board.height() || !board.is_open(board.index(x, y))
            })
        };
        reading.points.iter().filter(is_miss).count()
    };
    let has_zero = reading.points.iter().any(|&(x, y)| x.min(y) <= 0);
    let likely = i32::from(!has_zero);
    let first = if misses(1 - likely) < misses(likely) {
        1 - likely
    } else {
        likely
    };
    let stray = match &mut reading.flaw {
        Some(super::Flaw::StartsFrom(point)) => Some(point),
        _ => None,
    };
    for point in reading.points.iter_mut().chain(stray) {
        *point = (point.0 - first, point.1 - first);
    }
    let corner = ["0, so (0, 0)", "1, so (1, 1)"][first as usize];
    reading.note(&["Pairs of (", order, ") counted from ", corner, " is a1."].concat());
}
