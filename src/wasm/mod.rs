//! The only code that knows JavaScript.

// wasm-bindgen exports must be `pub` and take their arguments by value, though the module is private.
#![allow(unreachable_pub, clippy::needless_pass_by_value)]

mod board_help;
mod fields;
pub(crate) mod host;
mod output;
mod requests;
mod solvers;
