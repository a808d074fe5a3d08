//! JavaScript requests as Rust ones.

use wasm_bindgen::JsValue;

use super::fields::Fields;
use crate::error::Error;
use crate::input::BoardFields;
use crate::{CheckRequest, Numbering, PathRequest, Pattern, Piece};
use crate::{Symmetry, TourRequest, WalkRequest};

pub(super) fn board(fields: &Fields) -> Result<BoardFields, Error> {
    Ok(BoardFields {
        size: fields.size()?,
        blocked: fields.blocked()?,
        board: fields.picture()?,
    })
}

pub(super) fn path(request: &JsValue) -> Result<PathRequest, Error> {
    let fields = Fields::checked(request, "size, blocked, board, from, to, leaper")?;
    let missing = || Error::bad_input("from", "it is missing. Give the start, as \"e4\".");
    Ok(PathRequest {
        board: board(&fields)?,
        from: fields.square("from")?.ok_or_else(missing)?,
        to: fields.square("to")?,
        leaper: fields.leaper()?,
    })
}

pub(super) fn tour(request: &JsValue) -> Result<TourRequest, Error> {
    let keys = "size, blocked, board, from, open, pattern, symmetry, piece, seed, timeLimit";
    let fields = Fields::checked(request, keys)?;
    let a_seed = "a whole number from 0 to 4,294,967,295";
    Ok(TourRequest {
        board: board(&fields)?,
        from: fields.square("from")?,
        open: fields.flag("open")?.unwrap_or_default(),
        pattern: fields
            .choice("pattern", &Pattern::NAMES)?
            .unwrap_or_default(),
        symmetry: fields
            .choice("symmetry", &Symmetry::NAMES[..3])?
            .unwrap_or_default(),
        piece: fields.choice("piece", &Piece::NAMES)?.unwrap_or_default(),
        seed: fields
            .whole("seed", a_seed, u32::MAX.into())?
            .unwrap_or_default() as u32,
        time_limit_ms: fields.whole("timeLimit", "a whole number of milliseconds", u64::MAX)?,
    })
}

pub(super) fn walk(request: &JsValue) -> Result<WalkRequest, Error> {
    let fields = Fields::checked(request, "numbering, start, leaper, maxMoves")?;
    let default = WalkRequest::default();
    let count = |key| fields.whole(key, "a whole number up to 10,000,000", u64::MAX);
    Ok(WalkRequest {
        numbering: numbering(&fields)?,
        start: count("start")?.unwrap_or(default.start),
        leaper: fields.leaper()?,
        max_moves: count("maxMoves")?.unwrap_or(default.max_moves),
    })
}

pub(super) fn numbering(fields: &Fields) -> Result<Numbering, Error> {
    Ok(fields
        .choice("numbering", &Numbering::NAMES)?
        .unwrap_or_default())
}

pub(super) fn check(request: &JsValue) -> Result<CheckRequest, Error> {
    let fields = Fields::checked(request, "text, size, blocked, board, piece")?;
    let missing = || Error::bad_input("text", "it is missing. Give the tour to check.");
    Ok(CheckRequest {
        board: board(&fields)?,
        text: fields.text()?.ok_or_else(missing)?,
        piece: fields.choice("piece", &Piece::NAMES)?.unwrap_or_default(),
    })
}
