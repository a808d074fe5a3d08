//! Results as text files. An empty `title` is left out.

use crate::board::Board;

/// The squares of a route or tour by name, in order.
pub(crate) fn moves_text(_board: &Board, _squares: &[u32], _closed: bool) -> String {
    String::new()
}

/// A number for each square, top row first. A negative one leaves its cell without a number.
pub(crate) fn grid_csv(_board: &Board, _numbers: &[i32], _title: &str) -> String {
    String::new()
}

/// A route or tour with its board.
pub(crate) fn moves_json(_board: &Board, _squares: &[u32], _closed: bool, _title: &str) -> String {
    String::new()
}

/// A walk's labels as an OEIS b-file, from index 1.
pub(crate) fn b_file(_labels: &[u64], _title: &str) -> String {
    String::new()
}
