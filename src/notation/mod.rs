//! Squares, sizes and boards as text.

mod link;
mod names;

pub(crate) use link::link_form;
pub(crate) use names::{file_name, pair, size, square, square_name, whole_number};

use crate::board::Board;
use crate::error::{Error, quoted};
use crate::input::Square;

/// The `blocked` field as text.
#[expect(clippy::unnecessary_wraps)]
pub(crate) fn square_list(text: &str) -> Result<Vec<Square>, Error> {
    Ok(text.split_whitespace().map(Square::from).collect())
}

/// The `board` field: a picture, or the form that links use.
pub(crate) fn board(text: &str) -> Result<Board, Error> {
    if let Some(board) = link::read(text) {
        return board;
    }
    let rows: Vec<&str> = text
        .split(['/', '\n'])
        .map(str::trim)
        .filter(|row| !row.is_empty())
        .collect();
    let width = rows.first().map_or(0, |row| row.len());
    let board = Board::new(width as u64, rows.len() as u64, "board")?;
    let mut walls = Vec::new();
    for row in rows.iter().rev() {
        if row.len() != width || row.bytes().any(|mark| !b".#".contains(&mark)) {
            return Err(Error::bad_input(
                "board",
                &(quoted(row) + " is not a row of the picture."),
            ));
        }
        walls.extend(row.bytes().map(|mark| u8::from(mark == b'#')));
    }
    Ok(board.with_walls(walls))
}
