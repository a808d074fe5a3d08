//! Rust results and errors as JavaScript values.

use js_sys::{Object, Reflect, Uint8Array, Uint32Array};
use serde::ser::{Serialize, SerializeMap, Serializer};
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::error::{Error, ErrorCode};
use crate::reason::{Reason, Value};

/// For small values. Bulk data is copied as a typed array, which is twenty times as fast.
pub(super) fn serialized(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_default()
}

/// A plain object, built a field at a time.
pub(super) struct Record(pub JsValue);

impl Record {
    pub(super) fn new() -> Self {
        Self(Object::new().into())
    }

    pub(super) fn sized(width: u32, height: u32) -> Self {
        Self::new().with("width", width).with("height", height)
    }

    pub(super) fn with(self, key: &str, value: impl Into<JsValue>) -> Self {
        self.set(key, &value.into());
        self
    }

    fn set(&self, key: &str, value: &JsValue) {
        // Only a frozen object refuses, and these are ours.
        drop(Reflect::set(&self.0, &key.into(), value));
    }

    pub(super) fn with_squares(self, key: &str, squares: &[u32]) -> Self {
        self.with(key, Uint32Array::from(squares))
    }

    pub(super) fn with_board(self, board: &Board) -> Self {
        self.with("width", board.width())
            .with("height", board.height())
            .with("walls", board.walls().map(Uint8Array::from))
    }

    /// What the board draws for a reason, besides its squares.
    pub(super) fn with_figure(self, reason: &Reason) -> Self {
        let figure = Self::new()
            .with_squares("others", &reason.figure.others)
            .with_squares("links", reason.figure.links.as_flattened())
            .with("wash", reason.figure.wash);
        self.with("figure", figure.0)
    }
}

pub(super) fn reason(reason: &Reason) -> Record {
    Record::new()
        .with("code", reason.code)
        .with("message", reason.message.as_str())
        .with("values", serialized(&Values(&reason.values)))
        .with("squares", serialized(&reason.squares))
}

/// A reason's values, as an object.
struct Values<'a>(&'a [(&'static str, Value)]);

impl Serialize for Values<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        for (name, value) in self.0 {
            match value {
                Value::Number(number) => map.serialize_entry(name, &(*number as f64))?,
                Value::Text(text) => map.serialize_entry(name, text)?,
            }
        }
        map.end()
    }
}

/// An error on its way to JavaScript. The public [`Error`] does not convert, so that its
/// interface is the same on every target.
pub struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        let code = match error.code {
            ErrorCode::BadInput => "bad-input",
            ErrorCode::TooLarge => "too-large",
            ErrorCode::Unsupported => "unsupported",
        };
        let thrown = Record(js_sys::Error::new(&error.message).into())
            .with("code", code)
            .with("field", error.field.as_str());
        if error.nearest.is_empty() {
            return thrown.0;
        }
        let nearest = Record::new();
        for (field, value) in &error.nearest {
            nearest.set(field, &value.into());
        }
        thrown.with("nearest", nearest.0).0
    }
}
