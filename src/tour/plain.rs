//! The makers of the knight's tours that follow no drawn pattern.

use super::maker::{Maker, Shortfall, even_size};
use super::{Job, Symmetry, rectangle, shaped, symmetric};
use crate::error::Error;

pub(super) const BLOCKS: Maker = Maker {
    build: |job| match job.board.walls() {
        Some(_) => shaped::build(job),
        None => rectangle::build(job),
    },
    ..RANDOM
};

pub(super) const RANDOM: Maker = Maker {
    takes_walls: true,
    makes: |job| job.board.walls().is_some() || rectangle::has_tour(job),
    build: shaped::build,
    otherwise: proof,
    nearest_size: even_size,
};

pub(super) const SYMMETRIC: Maker = Maker {
    takes_walls: false,
    makes: |job| rectangle::has_tour(job) && matches!(symmetric::refusal(job), Ok(None)),
    build: symmetric::build,
    otherwise: proof,
    nearest_size: |job| match job.symmetry {
        Symmetry::QuarterTurn => {
            let (short, _) = rectangle::sides(&job.board);
            [(short.max(6) - 2) / 4 * 4 + 2; 2]
        }
        _ => even_size(job),
    },
};

fn proof(job: &Job) -> Result<Shortfall, Error> {
    let reason = match rectangle::refusal(job) {
        None => symmetric::refusal(job)?,
        reason => reason,
    };
    let unproved = Shortfall::Unmade("size", "we make no such tour of this board.");
    Ok(reason.map_or(unproved, Shortfall::Impossible))
}
