//! Numbers whose rows say nothing. Each thing that they could be is tried, and the moves decide.

use super::grid::{self, Cell};
use super::pairs::count_from_corner;
use super::reading::{Point, Reader, Reading, convinces, leaps};
use super::rows::{Row, numbers};
use crate::notation::text::Kind;

/// The one with the most knight's moves, and of those the first.
pub(super) fn best(readings: Vec<Reading>) -> Option<Reading> {
    readings
        .into_iter()
        .rev()
        .max_by_key(|reading| leaps(&reading.points))
}

/// `None` unless one reading is nearly all right.
pub(super) fn read(reader: &Reader, rows: &[Row]) -> Option<Reading> {
    let numbers = numbers(rows);
    let mut readings = Vec::new();
    let mut add_pairs = |points: Vec<Point>| {
        let mut reading = Reading {
            points,
            ..Reading::default()
        };
        count_from_corner(&mut reading, reader.board, "file, rank");
        readings.push(reading);
    };
    if numbers.len().is_multiple_of(2) {
        add_pairs(
            numbers
                .chunks_exact(2)
                .map(|pair| (pair[0], pair[1]))
                .collect(),
        );
    }
    if numbers.iter().all(|number| (0..100).contains(number)) {
        add_pairs(
            numbers
                .iter()
                .map(|number| (number / 10, number % 10))
                .collect(),
        );
    }
    let side = numbers.len().isqrt();
    let square_side = (side * side + 1 >= numbers.len()).then_some(side as i32);
    if let Some(width) = reader
        .board
        .map(|board| board.width() as i32)
        .or(square_side)
    {
        let first = i32::from(!numbers.contains(&0));
        let point = |index: i32| (index % width, index / width);
        let points = numbers.iter().map(|number| point(number - first)).collect();
        let mut listed = Reading {
            points,
            ..Reading::default()
        };
        let corner = ["0 is a1, and 1", "1 is a1, and 2"][first as usize];
        listed.note(&["A list of squares by number, where ", corner, " is b1."].concat());
        readings.push(listed);
        let tokens = rows
            .iter()
            .flat_map(|row| row.iter().filter(|token| token.is(Kind::Number)));
        let cells = tokens.zip(0..).map(|(token, index)| Cell {
            point: point(index),
            token,
        });
        readings.extend(grid::number(reader, cells.collect(), [false; 2]).ok());
    }
    readings.retain(|reading| convinces(&reading.points) && reading.flaw.is_none());
    best(readings)
}
