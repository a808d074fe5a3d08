//! Results as text files. An empty `title` is left out.

use std::fmt::Write;

use crate::board::Board;
use crate::notation::link_form;

const SQUARES_A_LINE: usize = 16;

/// The squares of a route or tour by name, in order. A closed tour ends on its first square again.
/// A board with walls is stated first, as the squares alone would not tell it.
pub(crate) fn moves_text(board: &Board, squares: &[u32], closed: bool) -> String {
    let mut text = String::new();
    if board.walls().is_some() {
        text = ["Board: ", &link_form(board), "\n"].concat();
    }
    for (place, &square) in squares.iter().enumerate() {
        if place > 0 {
            text.push(if place % SQUARES_A_LINE == 0 {
                '\n'
            } else {
                ' '
            });
        }
        text.push_str(&board.name(square));
    }
    if closed && let Some(&first) = squares.first() {
        text.push(' ');
        text.push_str(&board.name(first));
    }
    text + "\n"
}

/// A number for each square, top row first. A negative one leaves its cell empty, and a wall is `#`.
pub(crate) fn grid_csv(board: &Board, numbers: &[i32], title: &str) -> String {
    let mut text = String::new();
    if !title.is_empty() {
        // After the label, no title is a formula, a date or a number to a spreadsheet.
        text.push_str("\"Title: ");
        push_escaped(&mut text, title, &['"'], '"');
        text.push('"');
        text.extend((1..board.width()).map(|_| ','));
        text.push_str("\r\n");
    }
    for y in (0..board.height()).rev() {
        for x in 0..board.width() {
            let square = board.index(x, y);
            if x > 0 {
                text.push(',');
            }
            if !board.is_open(square) {
                text.push('#');
            } else if let Some(&number @ 0..) = numbers.get(square as usize) {
                push_number(&mut text, number as u64);
            }
        }
        text.push_str("\r\n");
    }
    text
}

/// A route or tour with its board.
pub(crate) fn moves_json(board: &Board, squares: &[u32], closed: bool, title: &str) -> String {
    let mut text = String::from("{\n");
    if !title.is_empty() {
        text.push_str("  \"title\": \"");
        push_escaped(&mut text, title, &['"', '\\'], '\\');
        text.push_str("\",\n");
    }
    text.push_str("  \"width\": ");
    push_number(&mut text, board.width().into());
    text.push_str(",\n  \"height\": ");
    push_number(&mut text, board.height().into());
    if board.walls().is_some() {
        text.push_str(&[",\n  \"board\": \"", &link_form(board), "\""].concat());
    }
    text.push_str(",\n  \"closed\": ");
    text.push_str(if closed { "true" } else { "false" });
    text.push_str(",\n  \"squares\": [");
    for (place, &square) in squares.iter().enumerate() {
        text.push_str(if place > 0 { ",\"" } else { "\"" });
        text.push_str(&board.name(square));
        text.push('"');
    }
    text + "]\n}\n"
}

/// A walk's labels as an OEIS b-file, from index 1.
pub(crate) fn b_file(labels: &[u64], title: &str) -> String {
    let mut text = String::new();
    if !title.is_empty() {
        text.push_str("# ");
        push_escaped(&mut text, title, &[], ' ');
        text.push('\n');
    }
    for (index, &label) in (1..).zip(labels) {
        push_number(&mut text, index);
        text.push(' ');
        push_number(&mut text, label);
        text.push('\n');
    }
    text
}

fn push_number(text: &mut String, number: u64) {
    // Writing to a string cannot fail.
    let _ = write!(text, "{number}");
}

/// Keeps a title on one line, and puts `escape` before each `special` character.
fn push_escaped(text: &mut String, title: &str, special: &[char], escape: char) {
    for letter in title.chars() {
        if special.contains(&letter) {
            text.push(escape);
        }
        let breaks = letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
        text.push(if breaks { ' ' } else { letter });
    }
}
