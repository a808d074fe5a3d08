//! A grid in which each square holds the number of the move that reaches it.

use super::reading::{Flaw, NOT_WHOLE, Point, Reader, Reading, convinces, is_leap, leaps};
use super::rows::{Row, is_complete, usual};
use super::{margins, unshaped};
use crate::board::Board;
use crate::error::{Error, grouped};
use crate::notation::text::{Kind, Token, count};

/// A cell where it stands on the page, whose rows count downward.
pub(super) struct Cell<'a> {
    pub point: Point,
    pub token: &'a Token,
}

/// The cells up to the last that is not empty.
fn filled_length(row: Row) -> usize {
    row.iter()
        .rposition(|token| !token.is(Kind::Empty))
        .map_or(0, |at| at + 1)
}

pub(super) fn read(reader: &mut Reader, found: &[Row]) -> Result<Reading, Error> {
    let mut rows = found.to_vec();
    let margins = margins::strip(reader, &mut rows)?;
    let numbered = |row: &&Row| count(row, Kind::Number) > 0;
    let first = rows
        .iter()
        .find(numbered)
        .ok_or_else(|| reader.no_tour(found[0][0].place()))?;
    let width = rows
        .iter()
        .filter(numbered)
        .map(|row| filled_length(row))
        .max()
        .unwrap_or(0);
    let ragged = rows.iter().filter(numbered).any(|row| row.len() < width);
    let cells: usize = rows
        .iter()
        .map(|row| row.len() - count(row, Kind::Empty))
        .sum();
    let in_one_line = width == 1 || rows.iter().filter(numbered).count() == 1;
    let files_reversed = reader.source.files_reversed();
    let flips = [
        files_reversed == Some(true),
        files_reversed.is_some() && margins.ranks_descend_the_page,
    ];
    let lay = |layout| number(reader, place(reader, &rows, width, layout), flips);
    let mut reading = if in_one_line && cells > 2 && super::rows::numbers(&rows).len() == cells {
        unshaped::read(reader, &rows).ok_or_else(|| {
            let cause = " begins numbers that read neither as a grid nor as a list of squares. \
                         Put each row or pair on its own line, or give the size.";
            reader.source.error(first[0].place(), cause)
        })?
    } else if ragged {
        let layouts = [Layout::Cells, Layout::RightEdges, Layout::LeftEdges];
        let readings = layouts
            .into_iter()
            .filter(|_| margins.stray_word.is_none() && is_complete(&rows))
            .filter_map(|layout| lay(layout).ok());
        let best = unshaped::best(readings.chain(unshaped::read(reader, &rows)).collect());
        best.filter(|best| convinces(&best.points))
            .ok_or_else(|| match margins.stray_word {
                Some(at) => reader.source.refuse(at, NOT_WHOLE),
                None => uneven(reader, &rows),
            })?
    } else {
        let plain = lay(Layout::Cells)?;
        let has_blank_rows = !rows.iter().all(|row| numbered(&row));
        match has_blank_rows.then(|| lay(Layout::CellsAndBlankRows)) {
            Some(Ok(spaced)) if leaps(&spaced.points) > leaps(&plain.points) => spaced,
            _ => plain,
        }
    };
    if flips.contains(&true) {
        reading.note("It was turned to match the coordinates on its edges.");
    } else if margins.found {
        reading.note("The numbers along its edges were skipped, as coordinates or sums.");
    }
    Ok(reading)
}

fn uneven(reader: &Reader, rows: &[Row]) -> Error {
    let width = usual(rows, filled_length);
    let is_odd = |row: &&Row| {
        count(row, Kind::Number) > 0 && (row.len() < width || filled_length(row) > width)
    };
    let row = rows.iter().find(is_odd).unwrap_or(&rows[0]);
    let (found, width) = (grouped(filled_length(row) as u64), grouped(width as u64));
    let cause = [
        " has a row of ",
        &found,
        " where others have ",
        &width,
        ". Give each row as many cells, with # for a hole.",
    ];
    reader.source.error(row[0].place(), &cause.concat())
}

/// What tells a cell's column and row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// Its place among the cells. A row of nothing but dashes or empty cells is a rule.
    Cells,
    /// Such a row is holes.
    CellsAndBlankRows,
    /// Where it ends on the page, when holes are left as spaces.
    RightEdges,
    LeftEdges,
}

fn place<'a>(reader: &Reader, rows: &[Row<'a>], width: usize, layout: Layout) -> Vec<Cell<'a>> {
    let bytes = &reader.source.bytes;
    let mut cells = Vec::new();
    let (mut y, mut line_start, mut scanned) = (0, 0, 0);
    for row in rows {
        let marks = count(row, Kind::Wall) + count(row, Kind::Blank);
        if count(row, Kind::Number) == 0 && (row.len() < width || marks == 0) {
            y += i32::from(layout == Layout::CellsAndBlankRows && row.len() >= width);
            continue;
        }
        let passed = &bytes[scanned..row[0].place()];
        line_start = passed
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(line_start, |at| scanned + at + 1);
        scanned = row[0].place();
        for (x, token) in row
            .iter()
            .enumerate()
            .filter(|(_, token)| !token.is(Kind::Empty))
        {
            let typed = bytes[token.place()..]
                .iter()
                .take_while(|byte| byte.is_ascii_graphic());
            let x = match layout {
                Layout::Cells | Layout::CellsAndBlankRows => x,
                Layout::LeftEdges => token.place() - line_start,
                Layout::RightEdges => token.place() - line_start + typed.take(10).count(),
            };
            cells.push(Cell {
                point: (x as i32, y),
                token,
            });
        }
        y += 1;
    }
    cells
}

/// Moves the cells on to a board, evenly spaced columns closed up. `flips` undoes a turned board.
fn fit(cells: &mut [Cell], flips: [bool; 2]) -> Result<Board, Error> {
    let (mut left, mut right, mut pitch) = (i32::MAX, 0, 0);
    for cell in cells.iter() {
        (left, right) = (left.min(cell.point.0), right.max(cell.point.0));
        let mut distance = (cell.point.0 - cells[0].point.0).abs();
        while pitch != 1 && distance > 0 {
            (pitch, distance) = (distance, pitch % distance);
        }
    }
    let pitch = pitch.max(1);
    let (top, bottom) = (cells[0].point.1, cells[cells.len() - 1].point.1);
    for Cell { point: (x, y), .. } in cells {
        *x = if flips[0] { right - *x } else { *x - left } / pitch;
        *y = if flips[1] { *y - top } else { bottom - *y };
    }
    Board::new(
        ((right - left) / pitch + 1) as u64,
        (bottom - top + 1) as u64,
        "text",
    )
}

/// Follows the numbers as far as they go. There is at least one.
pub(super) fn number(
    reader: &Reader,
    mut cells: Vec<Cell>,
    flips: [bool; 2],
) -> Result<Reading, Error> {
    let board = fit(&mut cells, flips)?;
    let square = |(x, y): Point| board.index(x as u32, y as u32);
    let is_zero = |cell: &&Cell| cell.token.is(Kind::Number) && cell.token.x == 0;
    let mut zeros = cells.iter().filter(is_zero);
    let is_wall = |cell: &&Cell| {
        reader.board.is_some_and(|given| {
            given.width() == board.width() && !given.is_open(square(cell.point))
        })
    };
    let zero = zeros
        .next()
        .filter(|cell| zeros.next().is_none() && !is_wall(cell));
    let first = i32::from(zero.is_none());
    let is_step = |cell: &&Cell| cell.token.is(Kind::Number) && cell.token.x >= first;
    let steps = cells.iter().filter(is_step).count();
    // With a board given, a cell that is merely blank is a square that was missed.
    let mut walls = vec![u8::from(!reader.board_is_given); board.area() as usize];
    let mut holders: Vec<Option<Point>> = vec![None; steps];
    let (mut repeat, mut placed): (Option<(usize, [Point; 2])>, usize) = (None, 0);
    for cell in &cells {
        if cell.token.is(Kind::Wall) || is_step(&cell) {
            walls[square(cell.point) as usize] = u8::from(cell.token.is(Kind::Wall));
        }
        let step = cell.token.x.wrapping_sub(first) as usize;
        match holders.get_mut(step).filter(|_| is_step(&cell)) {
            Some(Some(other)) if repeat.is_none_or(|(lowest, _)| step < lowest) => {
                repeat = Some((step, [*other, cell.point]));
            }
            Some(holder @ None) => (*holder, placed) = (Some(cell.point), placed + 1),
            _ => {}
        }
    }
    if placed * 3 < steps * 2 || placed == 0 {
        let cause = " begins a grid whose numbers do not count 1, 2, 3 and so on, once each. Give one tour at a time.";
        return Err(reader.source.error(cells[0].token.place(), cause));
    }
    let mut reading = Reading::default();
    let end = repeat.map_or(steps, |(step, _)| step);
    reading.points = holders
        .iter()
        .take(end)
        .map_while(|&holder| holder)
        .collect();
    let next = reading.points.len() as u32 + first as u32;
    reading.flaw = match repeat {
        _ if reading.points.len() < end => Some(Flaw::MissingNumber(next)),
        Some((_, points)) => Some(Flaw::RepeatedNumber(next, points)),
        None => None,
    };
    if let (Some(zero), None, None, [start, rest @ ..]) =
        (zero, reader.board, &reading.flaw, &reading.points[..])
        && rest.len() > 2
        && !is_leap(*start, rest[0])
        && leaps(rest) + 1 == rest.len()
    {
        let cause = "is either a hole or a start with a wrong first move. Write # for a hole, or give the size.";
        return Err(reader.source.refuse(zero.token.place(), cause));
    }
    let (width, height) = (board.width().to_string(), board.height().to_string());
    let from = ["0", "1"][first as usize];
    reading.note(
        &[
            "A grid of ",
            &width,
            "×",
            &height,
            ", numbered from ",
            from,
            ".",
        ]
        .concat(),
    );
    let board = board.with_walls(walls);
    if board.walls().is_some() {
        let holes = grouped((board.area() - board.open_count()).into());
        reading.note(
            &[
                "Cells without a move are holes in the board: ",
                &holes,
                " in all.",
            ]
            .concat(),
        );
    }
    reading.board = Some(board);
    Ok(reading)
}
