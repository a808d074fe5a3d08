//! Shortest knight's paths, knight's tours with proofs, and the trapped knight's walk.
//!
//! Each of [`shortest_path`], [`tour`], [`trapped`] and [`check_tour`] takes one request.
//! In a result a square is the index `y * width + x`, where `x` counts files from the left
//! and `y` ranks from the bottom, both from 0.

// What only the browser's board needs is reached from `wasm`, and that build reports dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod board;
mod check;
mod clock;
mod error;
mod export;
mod input;
mod leaper;
mod notation;
mod path;
mod piece;
mod reason;
mod tour;
mod trapped;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use check::{Check, CheckRequest, Fault, Magic, check_tour};
pub use error::{Error, ErrorCode};
pub use input::{Blocked, Size, Square};
pub use path::{PathRequest, Paths, shortest_path};
pub use piece::Piece;
pub use reason::{Reason, Value};
pub use tour::{Outcome, Pattern, Symmetry, Tour, TourRequest, tour};
pub use trapped::{Numbering, Walk, WalkEnd, WalkRequest, trapped};

/// Runs the manual's Rust examples as doc tests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;

    #[doc = include_str!("../docs/api.md")]
    struct Api;
}
