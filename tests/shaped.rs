//! Tours of boards with walls, through the public interface.

mod common;

use std::time::Duration;

use common::{assert_knights_tour, refused};
use knight_errant::{Tour, TourRequest, tour};

fn request(picture: &str) -> TourRequest {
    TourRequest::default()
        .board(picture)
        .time_limit(Duration::from_secs(600))
}

fn walls(picture: &str) -> Vec<u8> {
    let rows = picture.split('/').rev();
    rows.flat_map(|row| row.bytes().map(|cell| u8::from(cell == b'#')))
        .collect()
}

fn solved(request: &TourRequest) -> Tour {
    tour(request).unwrap()
}

#[test]
fn reference_boards_get_their_verdicts() {
    let data: serde_json::Value =
        serde_json::from_str(include_str!("data/shaped-boards.json")).unwrap();
    let boards = data["boards"].as_array().unwrap();
    assert_eq!(boards.len(), 39);
    for entry in boards {
        let picture = entry["board"].as_str().unwrap();
        let answer = solved(&request(picture));
        if entry["closed_tour"] == true {
            assert!(
                assert_knights_tour(&answer, &walls(picture)),
                "{}",
                entry["name"]
            );
        } else {
            assert!(
                refused(&answer).message.starts_with("No closed tour"),
                "{}",
                entry["name"]
            );
        }
    }
}
