//! The form of a board that links use: `10x8~`, then a bit a square in base64url.

use super::names::size;
use crate::board::Board;
use crate::error::{Error, grouped};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Whole bytes, as any base64url library writes them, without the padding.
fn letters_for(area: usize) -> usize {
    (area.div_ceil(8) * 8).div_ceil(6)
}

pub(crate) fn link_form(board: &Board) -> String {
    let mut text = format!("{}x{}~", board.width(), board.height());
    let is_wall = |square: u32| square < board.area() && !board.is_open(square);
    for letter in 0..letters_for(board.area() as usize) as u32 {
        let bits = (0..6).fold(0, |bits, bit| {
            bits << 1 | usize::from(is_wall(letter * 6 + bit))
        });
        text.push(char::from(ALPHABET[bits]));
    }
    text
}

/// `None` if the text is not in this form at all.
pub(super) fn read(text: &str) -> Option<Result<Board, Error>> {
    let (head, letters) = text.split_once('~')?;
    let (width, height) = size(head)?;
    Some(Board::new(width, height, "board").and_then(|board| decode(board, letters)))
}

fn decode(board: Board, letters: &str) -> Result<Board, Error> {
    let letters = letters.trim().trim_end_matches('=');
    let area = board.area() as usize;
    if !(area.div_ceil(6)..=letters_for(area)).contains(&letters.len()) {
        let (given, needed) = (
            grouped(letters.len() as u64),
            grouped(letters_for(area) as u64),
        );
        let cause = format!(
            "{given} characters follow the ~, and this size needs {needed}. Was the link cut short?"
        );
        return Err(Error::bad_input("board", &cause));
    }
    let mut values = [u8::MAX; 256];
    for (value, &letter) in ALPHABET.iter().enumerate() {
        values[usize::from(letter)] = value as u8;
    }
    let mut walls = Vec::with_capacity(letters.len() * 6);
    for letter in letters.bytes() {
        let bits = values[usize::from(letter)];
        if bits == u8::MAX {
            return Err(Error::bad_input(
                "board",
                "only letters, digits, - and _ may follow the ~.",
            ));
        }
        walls.extend((0..6).rev().map(|bit| bits >> bit & 1));
    }
    walls.truncate(area);
    Ok(board.with_walls(walls))
}
