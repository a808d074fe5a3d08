//! The named fields that may surround a tour: members of a JSON object, or `Title:` and `Board:`.

use std::ops::Range;

use crate::board::Board;
use crate::error::Error;
use crate::input::Blocked;
use crate::notation::text::Source;
use crate::notation::{self, link};

/// Each level is scanned once more, so the depth is bounded to keep the time linear.
const DEEPEST_OBJECT: usize = 3;

pub(super) struct Envelope {
    /// Where the tour is.
    pub body: Range<usize>,
    pub board: Option<Board>,
    /// Where a title line is.
    pub title: Option<usize>,
}

pub(super) fn open(source: &Source) -> Result<Envelope, Error> {
    let mut envelope = Envelope {
        body: 0..source.bytes.len(),
        board: None,
        title: None,
    };
    for line in source.bytes.split(|&byte| byte == b'\n').take(2) {
        let (start, end) = (envelope.body.start, envelope.body.start + line.len());
        if line.starts_with(b"Title: ") || line.starts_with(b"\"Title: ") {
            envelope.title = Some(start);
        } else if line.starts_with(b"Board: ") && line.contains(&b'~') {
            let board = link::read(&source.typed(start + 7, end)).transpose();
            envelope.board = board.map_err(|error| bad_board(source, start, &error))?;
        } else {
            break;
        }
        envelope.body.start = envelope.body.end.min(end + 1);
    }
    for _ in 0..DEEPEST_OBJECT {
        open_object(source, &mut envelope)?;
    }
    Ok(envelope)
}

fn bad_board(source: &Source, at: usize, error: &Error) -> Error {
    let mut refusal = source.error(at, &[" gives its ", &error.message].concat());
    refusal.code = error.code;
    refusal
}

/// If the body is an object, its longest list is the tour, and other members may give the board.
fn open_object(source: &Source, envelope: &mut Envelope) -> Result<(), Error> {
    let bytes = &source.bytes;
    let mut tour = 0..0;
    let mut fields: [Option<Range<usize>>; 5] = Default::default();
    let whole = members(bytes, envelope.body.clone(), &mut |key, value| {
        let text = &bytes[value.clone()];
        let field = match key {
            b"width" => 0,
            b"height" => 1,
            b"size" => 2,
            b"blocked" => 3,
            b"board" if text.contains(&b'~') => 4,
            b"title" => return,
            _ => {
                let is_list = matches!(text, [b'[' | b'{', ..]) || text.len() * 2 > bytes.len();
                if is_list && value.len() > tour.len() {
                    tour = value;
                }
                return;
            }
        };
        fields[field] = Some(value);
    });
    if !whole || tour.is_empty() {
        return Ok(());
    }
    let at = envelope.body.start;
    envelope.body = tour;
    let [width, height, size, blocked, picture] = fields
        .map(|range| range.map_or_else(String::new, |range| source.typed(range.start, range.end)));
    let size = size.trim_matches('"');
    let sides = notation::whole_number(&width).zip(notation::whole_number(&height));
    let sides = sides.or(notation::size(size)).or(notation::pair(size));
    let board = link::read(picture.trim_matches('"')).or_else(|| {
        let board = sides.map(|(width, height)| Board::new(width, height, "size"))?;
        Some(board.and_then(|board| Blocked::Text(blocked).on(board)))
    });
    if let Some(board) = board {
        envelope.board = Some(board.map_err(|error| bad_board(source, at, &error))?);
    }
    Ok(())
}

/// Visits each key and value, and says whether `range` was one object and nothing more.
fn members(bytes: &[u8], range: Range<usize>, visit: &mut dyn FnMut(&[u8], Range<usize>)) -> bool {
    let blank = bytes[range.clone()].len() - bytes[range.clone()].trim_ascii_start().len();
    let text = bytes[range.clone()].trim_ascii();
    if !text.starts_with(b"{") {
        return false;
    }
    let offset = range.start + blank;
    let (mut depth, mut quote, mut escaped) = (0_u32, 0, false);
    let (mut key_start, mut colon) = (1, None);
    for (at, &byte) in text.iter().enumerate() {
        if quote != 0 {
            if byte == quote && !escaped {
                quote = 0;
            }
            escaped = byte == b'\\' && !escaped;
            continue;
        }
        match byte {
            b'"' | b'\'' => quote = byte,
            b'{' | b'[' | b'(' => depth += 1,
            b'}' | b']' | b')' => depth -= 1,
            b':' if depth == 1 => colon = colon.or(Some(at)),
            _ => {}
        }
        if depth == 0 || (depth == 1 && byte == b',') {
            if let Some(colon) = colon.take() {
                let key = match text[key_start..colon].trim_ascii() {
                    [b'"' | b'\'', key @ .., _] | key => key,
                };
                let value = text[colon + 1..at].trim_ascii_start();
                let start = offset + at - value.len();
                visit(key, start..start + value.trim_ascii_end().len());
            }
            key_start = at + 1;
        }
        if depth == 0 {
            return at + 1 == text.len();
        }
    }
    false
}
