//! The sums of a tour's numbers along its board's lines.

use super::Magic;
use crate::board::Board;

/// On an oblong, rows need only agree with rows, and columns with columns. A hole counts as 0.
pub(super) fn of(board: &Board, squares: &[u32]) -> Magic {
    let mut rows = vec![0_u64; board.height() as usize];
    let mut columns = vec![0_u64; board.width() as usize];
    let mut diagonals = [0; 2];
    for (number, &square) in (1..).zip(squares) {
        let (x, y) = board.xy(square);
        rows[y as usize] += number;
        columns[x as usize] += number;
        diagonals[0] += if x == y { number } else { 0 };
        diagonals[1] += if x + y + 1 == board.width() {
            number
        } else {
            0
        };
    }
    let agree = |sums: &[u64]| sums.iter().all(|&sum| sum == sums[0]);
    if !agree(&rows) || !agree(&columns) {
        Magic::None
    } else if rows.len() == columns.len() && diagonals == [rows[0]; 2] {
        Magic::Full
    } else {
        Magic::Semi
    }
}
