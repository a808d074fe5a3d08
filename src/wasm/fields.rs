//! Reads one field of a JavaScript request, so that a refusal can name it.
//!
//! serde is not used here: its errors name no field, and it cannot refuse a misspelt key.

use js_sys::{Array, ArrayBuffer, JSON, JsString, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::board::MOST_SQUARES;
use crate::error::{Error, quoted};
use crate::input::{Blocked, Size, Square, check_length};
use crate::notation;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn js_string(value: &JsValue) -> String;
}

pub(super) struct Fields<'a>(pub &'a JsValue);

/// `None` when the field is absent, `undefined` or `null`.
type Read<T> = Result<Option<T>, Error>;

impl<'a> Fields<'a> {
    /// `keys` are the fields that this request has, with `, ` between them.
    pub(super) fn checked(request: &'a JsValue, keys: &str) -> Result<Self, Error> {
        if !request.is_object() || request.is_array() {
            let wanted = ["one object with any of: ", keys].concat();
            return Err(refusal("request", request, &wanted));
        }
        for key in Object::keys(request.unchecked_ref::<Object>()) {
            let key = key.as_string().unwrap_or_default();
            if !keys.split(',').any(|known| known.trim_ascii() == key) {
                let cause = ["there is no such field. This request takes: ", keys, "."].concat();
                return Err(Error::bad_input(&key, &cause));
            }
        }
        Ok(Self(request))
    }

    fn get(&self, key: &str) -> Read<JsValue> {
        let value = Reflect::get(self.0, &key.into()).unwrap_or_default();
        if value.is_undefined() || value.is_null() {
            return Ok(None);
        }
        let length = match value.dyn_ref::<JsString>() {
            Some(text) => text.length(),
            None => bytes(&value).map_or(0, |bytes| bytes.length()),
        };
        // In bytes or in UTF-16 units, and before it is copied.
        check_length(key, length as usize)?;
        Ok(Some(value))
    }

    fn read<T>(&self, key: &str, wanted: &str, convert: &dyn Fn(&JsValue) -> Option<T>) -> Read<T> {
        self.get(key)?
            .map(|value| convert(&value).ok_or_else(|| refusal(key, &value, wanted)))
            .transpose()
    }

    /// A number, or its digits as an attribute gives them.
    pub(super) fn whole(&self, key: &str, wanted: &str, most: u64) -> Read<u64> {
        self.read(key, wanted, &|value| {
            value
                .as_string()
                .map_or_else(|| whole(value), |text| notation::whole_number(&text))
                .filter(|&number| number <= most)
        })
    }

    pub(super) fn flag(&self, key: &str) -> Read<bool> {
        self.read(key, "true or false", &JsValue::as_bool)
    }

    pub(super) fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Read<T> {
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        Ok(self.place(key, &names)?.map(|place| choices[place].1))
    }

    fn place(&self, key: &str, names: &[&str]) -> Read<usize> {
        self.read(key, &["one of: ", &names.join(", ")].concat(), &|value| {
            let text = value.as_string()?;
            names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(text.trim_ascii()))
        })
    }

    pub(super) fn square(&self, key: &str) -> Read<Square> {
        self.read(key, A_SQUARE, &square)
    }

    pub(super) fn size(&self) -> Read<Size> {
        self.read(
            "size",
            "whole numbers, as 8, \"10x8\" or [10, 8]",
            &|value| {
                let sides = whole(value)
                    .map(|side| (side, side))
                    .or_else(|| pair(value));
                let sides = sides.map(|(width, height)| Size::Sides(width, height));
                sides.or_else(|| value.as_string().map(Size::Text))
            },
        )
    }

    pub(super) fn leaper(&self) -> Read<[u64; 2]> {
        self.read("leaper", "two steps from 0 to 100, as 1,2", &|value| {
            let steps = value
                .as_string()
                .map_or_else(|| pair(value), |text| notation::pair(&text));
            steps.map(Into::into)
        })
    }

    pub(super) fn picture(&self) -> Read<String> {
        self.read(
            "board",
            "a picture, as \"..#/.../#..\"",
            &JsValue::as_string,
        )
    }

    pub(super) fn text(&self) -> Read<Vec<u8>> {
        self.read("text", "a string, or a file's bytes", &|value| {
            let text = value.as_string().map(String::into_bytes);
            text.or_else(|| bytes(value).map(|bytes| bytes.to_vec()))
        })
    }

    pub(super) fn blocked(&self) -> Read<Blocked> {
        let Some(value) = self.get("blocked")? else {
            return Ok(None);
        };
        let blocked = if let Some(text) = value.as_string() {
            Blocked::Text(text)
        } else if let Some(mask) = bytes(&value) {
            Blocked::Mask(mask.to_vec())
        } else if let Some(list) = value.dyn_ref::<Array>() {
            if list.length() > MOST_SQUARES {
                let cause = "it lists more squares than the largest board has.";
                return Err(Error::too_large("blocked", cause));
            }
            let read = |item| square(&item).ok_or_else(|| refusal("blocked", &item, A_SQUARE));
            Blocked::Squares(list.iter().map(read).collect::<Result<_, _>>()?)
        } else {
            let wanted = "a list of squares, one string of them, or a Uint8Array";
            return Err(refusal("blocked", &value, wanted));
        };
        Ok(Some(blocked))
    }
}

const A_SQUARE: &str = "a square, as \"e4\" or [4, 3]";

/// A huge one saturates, to be refused as past a limit.
fn whole(value: &JsValue) -> Option<u64> {
    let number = value.as_f64()?;
    (number >= 0.0 && number - number.trunc() == 0.0).then_some(number as u64)
}

fn pair(value: &JsValue) -> Option<(u64, u64)> {
    let list = value.dyn_ref::<Array>().filter(|list| list.length() == 2)?;
    Some((whole(&list.get(0))?, whole(&list.get(1))?))
}

fn square(value: &JsValue) -> Option<Square> {
    let named = value.as_string().map(Square::Text);
    named.or_else(|| pair(value).map(|(x, y)| Square::At(x, y)))
}

fn bytes(value: &JsValue) -> Option<Uint8Array> {
    if value.is_instance_of::<ArrayBuffer>() {
        return Some(Uint8Array::new(value));
    }
    // Not `instanceof`, which fails for an array from another frame.
    let width = ArrayBuffer::is_view(value).then(|| {
        Reflect::get(value, &"BYTES_PER_ELEMENT".into())
            .ok()?
            .as_f64()
    })??;
    (width as u32 == 1).then(|| value.clone().unchecked_into())
}

fn refusal(key: &str, value: &JsValue, wanted: &str) -> Error {
    let cause = [&shown(value), " is not allowed. Give ", wanted, "."].concat();
    Error::bad_input(key, &cause)
}

fn shown(value: &JsValue) -> String {
    if let Some(text) = value.as_string() {
        return quoted(&text);
    }
    if !value.is_object() && !value.is_function() {
        return js_string(value);
    }
    let short_list = value.dyn_ref::<Array>().filter(|list| list.length() < 9);
    short_list
        .and_then(|list| JSON::stringify(list).ok()?.as_string())
        .filter(|json| json.len() < 60)
        .unwrap_or_else(|| "this kind of object".to_owned())
}
