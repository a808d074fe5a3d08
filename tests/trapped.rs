//! The trapped knight against the OEIS, and against a naive walker on boards numbered by counting.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use knight_errant::{ErrorCode, Numbering, Walk, WalkEnd, WalkRequest, trapped};
use serde_json::Value;

type Point = (i32, i32);

const NUMBERINGS: [(&str, Numbering); 4] = [
    ("spiral", Numbering::Spiral),
    ("shells", Numbering::Shells),
    ("diagonals", Numbering::Diagonals),
    ("diamond", Numbering::Diamond),
];

static PUBLISHED: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("data/trapped.json")).unwrap());

fn numbers(list: &Value) -> Vec<i64> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|number| number.as_i64().unwrap())
        .collect()
}

#[track_caller]
fn assert_ends_as(request: &WalkRequest, published: &Value) -> Walk {
    let walk = trapped(request).unwrap();
    assert_eq!(walk.status, WalkEnd::Trapped);
    assert_eq!(published["squares"], walk.moves + 1);
    assert_eq!(published["last"], walk.labels[walk.moves as usize]);
    walk
}

#[test]
fn each_numbering_matches_the_oeis() {
    for (name, numbering) in NUMBERINGS {
        let published = &PUBLISHED["walks"][name];
        let walk = assert_ends_as(&WalkRequest::default().numbering(numbering), published);
        let first: Vec<_> = walk.labels[..30]
            .iter()
            .map(|&label| label as i64)
            .collect();
        assert_eq!(first, numbers(&published["first"]), "{name}");
        let last = [&walk.x, &walk.y].map(|axis| i64::from(*axis.last().unwrap()));
        assert_eq!(last[..], numbers(&published["last_xy"]), "{name}");
    }
}

#[test]
fn other_leapers_and_starts_match_the_oeis() {
    for published in PUBLISHED["leapers_on_the_spiral"].as_array().unwrap() {
        let steps = numbers(&published["leaper"]);
        let request = WalkRequest::default().leaper([steps[0] as u32, steps[1] as u32]);
        assert_ends_as(&request, published);
    }
    for published in PUBLISHED["starts_on_the_spiral"].as_array().unwrap() {
        let request = WalkRequest::default().start(published["start"].as_u64().unwrap());
        assert_ends_as(&request, published);
    }
}

/// The squares in the order of their labels, found by pacing out each ring.
fn paced(numbering: Numbering) -> impl Iterator<Item = Point> {
    let ring = move |r: i32| {
        let (mut at, sides) = match numbering {
            Numbering::Spiral => (
                (r, -r),
                vec![(0, 1, 2 * r), (-1, 0, 2 * r), (0, -1, 2 * r), (1, 0, 2 * r)],
            ),
            Numbering::Shells => ((r, -1), vec![(0, 1, r + 1), (-1, 0, r)]),
            Numbering::Diagonals => ((r + 1, -1), vec![(-1, 1, r + 1)]),
            _ => (
                (0, -r),
                vec![(1, 1, r), (-1, 1, r), (-1, -1, r), (1, -1, r)],
            ),
        };
        let steps = sides
            .into_iter()
            .flat_map(|(dx, dy, count)| (0..count).map(move |_| (dx, dy)));
        steps.map(move |(dx, dy)| {
            at = (at.0 + dx, at.1 + dy);
            at
        })
    };
    std::iter::once((0, 0)).chain((1..).flat_map(ring))
}

/// Follows the rule to the letter, on the squares that `labels` holds.
fn naive_walk(
    labels: &HashMap<Point, u64>,
    start: Point,
    [a, b]: [i32; 2],
    limit: usize,
) -> Vec<Point> {
    let mut walk = vec![start];
    let mut seen = HashSet::from([start]);
    while walk.len() <= limit {
        let (x, y) = walk[walk.len() - 1];
        let lowest = [(a, b), (b, a)]
            .into_iter()
            .flat_map(|(dx, dy)| {
                [
                    (x + dx, y + dy),
                    (x - dx, y + dy),
                    (x + dx, y - dy),
                    (x - dx, y - dy),
                ]
            })
            .filter(|square| labels.contains_key(square) && !seen.contains(square))
            .min_by_key(|square| labels[square]);
        let Some(square) = lowest else { break };
        seen.insert(square);
        walk.push(square);
    }
    walk
}

#[test]
fn walks_match_the_naive_walker() {
    let short = (0..=5).flat_map(|a| (a.max(1)..=5).map(move |b| [a, b]));
    let leapers: Vec<[i32; 2]> = short
        .chain([[12, 1], [6, 9], [17, 30], [0, 100], [99, 100]])
        .collect();
    for (name, numbering) in NUMBERINGS {
        let squares: Vec<Point> = paced(numbering).take(500_000).collect();
        let labels: HashMap<Point, u64> = squares.iter().copied().zip(1..).collect();
        let mut compared = 0;
        for &leaper in &leapers {
            for start in [1, 2, 7, 50, 1234, 40_001] {
                let request = WalkRequest::default().numbering(numbering).start(start);
                let walk = trapped(
                    &request
                        .leaper(leaper.map(|step| step as u32))
                        .max_moves(4000),
                )
                .unwrap();
                // The naive board is finite, so the two agree until the walk leaves it.
                let inside = walk
                    .labels
                    .iter()
                    .take_while(|&&label| label <= 500_000)
                    .count();
                let naive = naive_walk(&labels, squares[start as usize - 1], leaper, 4000);
                let case = format!("{name} {leaper:?} from {start}");
                if inside == walk.labels.len() {
                    assert_eq!(naive.len(), inside, "{case}");
                }
                for (step, square) in naive[..inside].iter().enumerate() {
                    assert_eq!((walk.x[step], walk.y[step]), *square, "{case}, move {step}");
                    assert_eq!(walk.labels[step], labels[square], "{case}, move {step}");
                }
                compared += inside;
            }
        }
        assert!(
            compared > 100_000,
            "{name}: only {compared} squares compared"
        );
    }
}

#[test]
fn a_walk_starts_on_the_square_that_bears_its_label() {
    for (name, numbering) in NUMBERINGS {
        let sampled = |&(_, label): &(Point, u64)| label < 2000 || label % 50_000 == 0;
        for (square, label) in paced(numbering).zip(1..=10_000_000).filter(sampled) {
            let request = WalkRequest::default()
                .numbering(numbering)
                .start(label)
                .max_moves(0);
            let walk = trapped(&request).unwrap();
            assert_eq!((walk.x[0], walk.y[0]), square, "{name} {label}");
            assert_eq!((walk.labels, walk.status), (vec![label], WalkEnd::Limit));
        }
    }
}

#[test]
fn trapped_wins_at_the_limit() {
    let ending = |limit| {
        let walk = trapped(&WalkRequest::default().max_moves(limit)).unwrap();
        (walk.status, walk.moves)
    };
    assert_eq!(ending(2014), (WalkEnd::Limit, 2014));
    assert_eq!(ending(2015), (WalkEnd::Trapped, 2015));
    assert_eq!(ending(2016), (WalkEnd::Trapped, 2015));
}

#[test]
fn the_farthest_walk_keeps_exact_labels() {
    // On the diagonals the lowest square is always the next along the edge.
    let request = WalkRequest::default()
        .numbering(Numbering::Diagonals)
        .leaper([0, 100]);
    let walk = trapped(&request.max_moves(10_000_000)).unwrap();
    assert_eq!((walk.status, walk.moves), (WalkEnd::Limit, 10_000_000));
    assert_eq!((walk.x[10_000_000], walk.y[10_000_000]), (1_000_000_000, 0));
    assert_eq!(walk.labels[10_000_000], 500_000_000_500_000_001);
}

#[test]
fn refusals_name_the_field_and_the_value() {
    let request = WalkRequest::default;
    for (request, code, start) in [
        (request().start(0), ErrorCode::BadInput, "start: 0 "),
        (
            request().start(10_000_001),
            ErrorCode::TooLarge,
            "start: 10000001 ",
        ),
        (
            request().max_moves(1 << 32),
            ErrorCode::TooLarge,
            "maxMoves: 4294967296 ",
        ),
        (
            request().leaper([0, 0]),
            ErrorCode::BadInput,
            "leaper: 0,0 ",
        ),
        (
            request().leaper([1, 101]),
            ErrorCode::TooLarge,
            "leaper: 1,101 ",
        ),
    ] {
        let error = trapped(&request).unwrap_err();
        assert_eq!(error.code, code);
        assert!(error.message.starts_with(start), "{error}");
    }
}
