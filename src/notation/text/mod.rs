//! What every reader starts from: plain characters, then tokens, then lines.

mod atoms;
mod lexer;
mod lines;
mod source;
mod token;

pub(super) use atoms::settle_names;
pub(super) use lexer::{Commas, tokens};
pub(super) use lines::{Line, axis, lines};
pub(super) use source::{Source, is_letter};
pub(super) use token::{Kind, Token, count};
