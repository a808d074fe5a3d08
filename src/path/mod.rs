//! Breadth-first search from one square.

mod count;
mod landings;
mod queue;
mod request;
mod routes;

pub(crate) use queue::queue_order;
pub use request::PathRequest;
pub(crate) use routes::on_routes;

use crate::error::Error;
use crate::leaper::Leaper;

/// The distance of a square that is blocked or out of reach.
const UNREACHED: i32 = -1;

/// The answer of [`shortest_path`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paths {
    /// The number of files.
    pub width: u32,
    /// The number of ranks.
    pub height: u32,
    /// The moves from the start to each square; -1 if it is blocked or cannot be reached.
    pub distances: Vec<i32>,
    /// How many squares lie at distance 0, 1, 2 and so on.
    pub layers: Vec<u32>,
    /// The moves to the end; -1 if it cannot be reached, and `None` if none was asked for.
    pub moves: Option<i32>,
    /// One shortest route, both ends included; empty if there is none.
    pub route: Vec<u32>,
    /// The number of shortest routes in decimal; `None` without an end, or past 2,000 digits.
    pub route_count: Option<String>,
}

/// Finds the distance to every square, and the shortest routes to one.
///
/// # Errors
/// If a field cannot be read or is past a limit, or the start is blocked.
pub fn shortest_path(request: &PathRequest) -> Result<Paths, Error> {
    let board = request.board.build()?;
    let from = request.from.open_on(&board, "from")?;
    let to = request.to.as_ref().map(|to| to.on(&board, "to"));
    let to = to.transpose()?;
    let leaper = Leaper::read(request.leaper)?;

    let (distances, layers) = queue::search(&board, leaper, from);
    let mut paths = Paths {
        width: board.width(),
        height: board.height(),
        moves: to.map(|to| distances[to as usize]),
        distances,
        layers,
        route: Vec::new(),
        route_count: None,
    };
    if let Some(to) = to {
        paths.route = routes::one_route(&paths, leaper, to);
        paths.route_count = count::count_routes(&mut paths, leaper, to);
    }
    Ok(paths)
}
