//! Reads a tour as someone wrote it: a list of squares or of pairs, or a numbered grid.

mod envelope;
mod grid;
mod list;
mod margins;
mod pairs;
mod reading;
mod rows;
mod unshaped;

pub(super) use pairs::upward_first;
pub(crate) use reading::{Flaw, Point, Reading};

use super::text::{Commas, Kind, Source, Token, count, lines, settle_names, tokens};
use crate::board::Board;
use crate::error::Error;
use reading::Reader;

/// `given` is the board that the request describes, which settles some doubts.
pub(crate) fn read_tour(text: &str, given: Option<&Board>) -> Result<Reading, Error> {
    let source = Source::new(text, "text");
    let envelope = envelope::open(&source)?;
    let (mut tokens, remarked) = tokens(&source, envelope.body, Commas::MayJoin)?;
    let mut reader = Reader::new(&source, given, envelope.board.as_ref());
    if let Some(at) = envelope.title {
        reader.skip(at);
    }
    settle_names(&mut tokens, reader.board.map(Board::width));
    pairs::join_letters(&mut tokens);
    let mut reading = if is_list(&tokens) {
        list::read(&mut reader, &mut tokens, "A list of squares.")?
    } else {
        read_numbers(&mut reader, &mut tokens)?
    };
    if remarked {
        reading.note("Comments were skipped.");
    }
    reader.note_skipped(&mut reading);
    if reading.board.is_none() && envelope.board.is_some() {
        reading.note("The text gives its board.");
        reading.board = envelope.board;
    }
    Ok(reading)
}

/// A list has a few numbers beside each square at most, and a grid has squares only in its title.
fn is_list(tokens: &[Token]) -> bool {
    let firm = |kind| -> usize {
        let lines = lines(tokens, kind);
        lines
            .iter()
            .filter(|line| line.firm)
            .map(|line| line.data)
            .sum()
    };
    let squares = count(tokens, Kind::Square);
    squares > 0 && firm(Kind::Square) * 5 > firm(Kind::Number)
}

fn read_numbers(reader: &mut Reader, tokens: &mut [Token]) -> Result<Reading, Error> {
    let rows = rows::find(reader, tokens)?;
    if let Some(mut tokens) = pairs::as_squares(reader, tokens, &rows)? {
        return pairs::read(reader, &mut tokens);
    }
    // Numbers that are each counted, as in `1. 27 2. 37` or a typed array's JSON, are a list.
    if let [row] = rows[..]
        && count(row, Kind::Ordinal) == count(row, Kind::Number)
        && let Some(reading) = unshaped::read(reader, &rows)
    {
        return Ok(reading);
    }
    grid::read(reader, &rows)
}
