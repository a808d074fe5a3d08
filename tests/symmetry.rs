//! Tours that a half-turn or a quarter-turn maps on to themselves.

mod common;

use common::{assert_knights_tour, found, refused};
use knight_errant::{Outcome, Symmetry, Tour, TourRequest, tour};

fn request(width: u32, height: u32, symmetry: Symmetry) -> TourRequest {
    TourRequest::default()
        .size([width, height])
        .symmetry(symmetry)
}

fn ask(width: u32, height: u32, symmetry: Symmetry) -> Tour {
    tour(&request(width, height, symmetry)).unwrap()
}

/// The second half must be the image of the first, which makes the set of moves symmetric.
#[track_caller]
fn assert_half_turn(width: u32, height: u32) {
    let answer = ask(width, height, Symmetry::HalfTurn);
    assert!(assert_knights_tour(&answer, &[]));
    let squares = found(&answer).0;
    let (first, second) = squares.split_at(squares.len() / 2);
    let image = first.iter().map(|square| width * height - 1 - square);
    let advances = image.clone().eq(second.iter().copied());
    let reverses = image.rev().eq(second.iter().copied());
    assert!(advances || reverses, "{width}x{height}");
    assert!(reverses || squares[0] == 0, "{width}x{height}");
    assert!(advances || (width + height) % 2 == 1, "{width}x{height}");
}

#[track_caller]
fn assert_quarter_turn(side: u32) {
    let answer = ask(side, side, Symmetry::QuarterTurn);
    assert!(assert_knights_tour(&answer, &[]));
    let squares = found(&answer).0;
    assert_eq!(squares[0], 0);
    for (square, later) in squares.iter().zip(&squares[squares.len() / 4..]) {
        let (x, y) = (square % side, square / side);
        assert_eq!(*later, x * side + side - 1 - y, "side {side}");
    }
}

/// A core is at most 22 a side and an arm's block 8, so these boards hold every core and block.
#[test]
fn every_board_to_40_with_a_closed_tour_has_a_half_turn_one_but_two() {
    for width in 1..=40_u32 {
        for height in 1..=40 {
            let plain = ask(width, height, Symmetry::None);
            if !matches!(plain.outcome, Outcome::Found { .. }) {
                assert_eq!(ask(width, height, Symmetry::HalfTurn), plain);
            } else if matches!((width.min(height), width.max(height)), (5, 6) | (3, 12)) {
                assert_eq!(
                    refused(&ask(width, height, Symmetry::HalfTurn)).code,
                    "half-turn-searched"
                );
            } else {
                assert_half_turn(width, height);
            }
        }
    }
}

#[test]
fn big_and_thin_boards_have_half_turn_tours() {
    for [a, b] in [
        [3, 65_536],
        [3, 65_534],
        [3, 5004],
        [5, 65_526],
        [6, 65_525],
        [104, 104],
        [501, 502],
        [501, 500],
    ] {
        assert_half_turn(a, b);
        assert_half_turn(b, a);
    }
    assert_half_turn(4096, 4096);
}

#[test]
fn squares_of_side_6_10_14_and_so_on_have_quarter_turn_tours() {
    for side in (6..=102).step_by(4).chain([1002, 4094]) {
        assert_quarter_turn(side);
    }
}
