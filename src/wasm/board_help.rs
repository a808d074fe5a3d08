//! What the element and the page ask of Rust, so that no rule is written twice. None of it is public.

use wasm_bindgen::prelude::*;

use super::fields::Fields;
use super::output::{Record, Refusal, reason, serialized};
use super::requests;
use crate::board::Board;
use crate::leaper::Leaper;
use crate::tour::{Advice, Job};
use crate::{check, export, notation, tour};

/// The board, the ends and the piece's moves that any request names, without solving it.
#[wasm_bindgen]
pub fn position(request: &JsValue) -> Result<JsValue, Refusal> {
    let fields = Fields(request);
    let board = requests::board(&fields)?.into_board()?;
    let from = fields
        .square("from")?
        .map(|from| from.open_on(&board, "from"));
    let to = fields.square("to")?.map(|to| to.on(&board, "to"));
    Ok(Record::new()
        .with_board(&board)
        .with("from", from.transpose()?)
        .with("to", to.transpose()?)
        .with(
            "moves",
            serialized(&Leaper::read(fields.leaper()?)?.moves()),
        )
        .0)
}

/// Whether `tour` makes this combination, as far as can be told without a search.
#[wasm_bindgen]
pub fn offered(request: &JsValue) -> bool {
    requests::tour(request).is_ok_and(|request| tour::offered(&request))
}

#[wasm_bindgen]
pub fn advise(request: &JsValue, ridden: &[u32]) -> Result<JsValue, Refusal> {
    let job = Job::read(&requests::tour(request)?)?;
    let advice = match tour::advise(&job, ridden) {
        Advice::Continue(squares) => Record::new().with_squares("squares", &squares),
        Advice::Lost { reason: why, keep } => Record::new()
            .with("reason", reason(&why).0)
            .with_figure(&why)
            .with("keep", keep),
        Advice::Undecided => Record::new(),
    };
    Ok(advice.0)
}

#[wasm_bindgen(js_name = fileName)]
pub fn file_name(x: u32) -> String {
    notation::file_name(x)
}

#[wasm_bindgen(js_name = squareName)]
pub fn square_name(x: u32, y: u32) -> String {
    notation::square_name(x, y)
}

/// The labels of a rectangle of the endless board, row by row from its bottom left; 0 off a quadrant.
#[wasm_bindgen]
pub fn labels(
    request: &JsValue,
    left: i32,
    bottom: i32,
    columns: i32,
    rows: i32,
) -> Result<Vec<u64>, Refusal> {
    let numbering = requests::numbering(&Fields(request))?;
    let label = |place| numbering.label(left + place % columns, bottom + place / columns);
    Ok((0..columns * rows)
        .map(|place| label(place).unwrap_or(0))
        .collect())
}

fn walled(width: u32, height: u32, walls: Option<Vec<u8>>) -> Result<Board, Refusal> {
    let board = Board::new(width.into(), height.into(), "size")?;
    Ok(match walls {
        Some(walls) => board.with_walls(walls),
        None => board,
    })
}

/// The `size` and `blocked` fields for a few walls, which people can read; else the `board` field.
#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(width: u32, height: u32, walls: Vec<u8>) -> Result<JsValue, Refusal> {
    let board = walled(width, height, Some(walls))?;
    let longest_name = board.name(board.area() - 1).len() as u32;
    let listed_length = (board.area() - board.open_count()) * (longest_name + 1);
    if listed_length > 36.max(board.area() / 6) {
        return Ok(Record::new().with("board", notation::link_form(&board)).0);
    }
    let mut blocked = String::new();
    for (square, &wall) in (0..).zip(board.walls().unwrap_or_default()) {
        if wall != 0 {
            blocked.push_str(&board.name(square));
            blocked.push(' ');
        }
    }
    blocked.pop();
    let size = if width == height {
        width.to_string()
    } else {
        format!("{width}x{height}")
    };
    Ok(Record::new().with("size", size).with("blocked", blocked).0)
}

#[wasm_bindgen]
pub fn decode(request: &JsValue) -> Result<String, Refusal> {
    Ok(check::plain_text(&requests::check(request)?.text)?)
}

#[wasm_bindgen(js_name = writeMoves)]
pub fn write_moves(
    width: u32,
    height: u32,
    walls: Option<Vec<u8>>,
    squares: &[u32],
    closed: bool,
    json_title: Option<String>,
) -> Result<String, Refusal> {
    let board = walled(width, height, walls)?;
    Ok(match json_title {
        Some(title) => export::moves_json(&board, squares, closed, &title),
        None => export::moves_text(&board, squares, closed),
    })
}

#[wasm_bindgen(js_name = writeGrid)]
pub fn write_grid(
    width: u32,
    height: u32,
    walls: Option<Vec<u8>>,
    numbers: &[i32],
    title: &str,
) -> Result<String, Refusal> {
    Ok(export::grid_csv(
        &walled(width, height, walls)?,
        numbers,
        title,
    ))
}

#[wasm_bindgen(js_name = writeBFile)]
pub fn write_b_file(labels: &[f64], title: &str) -> String {
    let labels: Vec<u64> = labels.iter().map(|&label| label as u64).collect();
    export::b_file(&labels, title)
}
