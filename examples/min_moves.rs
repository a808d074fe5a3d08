//! Reads `n x1 y1 x2 y2` from standard input, and prints the fewest knight's moves from (x1, y1)
//! to (x2, y2) on an n×n board, or -1 if there is no way.
//!
//! ```text
//! $ echo 8 2 3 5 0 | cargo run --quiet --example min_moves
//! 2
//! ```

use std::io::{BufRead, stdin};
use std::process::ExitCode;

use knight_errant::{PathRequest, shortest_path};

const NAMES: [&str; 5] = ["n", "x1", "y1", "x2", "y2"];
const USAGE: &str = "Give five whole numbers: n x1 y1 x2 y2, as 8 2 3 5 0.";

fn main() -> ExitCode {
    match read_numbers(stdin().lock()).and_then(min_moves) {
        Ok(moves) => {
            println!("{moves}");
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

/// Stops at the line that holds the fifth number, so that someone typing need not end the input.
fn read_numbers(input: impl BufRead) -> Result<[u32; 5], String> {
    let mut numbers = Vec::new();
    for line in input.lines() {
        let line = line.map_err(|error| format!("The input cannot be read: {error}."))?;
        for word in line.trim_start_matches('\u{feff}').split_whitespace() {
            let Some(name) = NAMES.get(numbers.len()) else {
                return Err(format!("\"{word}\" is one value too many. {USAGE}"));
            };
            let refusal = |_| format!("{name}: \"{word}\" is not a whole number from 0 to 4096.");
            numbers.push(word.parse().map_err(refusal)?);
        }
        if let Ok(all) = numbers.as_slice().try_into() {
            return Ok(all);
        }
    }
    Err(format!("{} is missing. {USAGE}", NAMES[numbers.len()]))
}

fn min_moves([n, x1, y1, x2, y2]: [u32; 5]) -> Result<i32, String> {
    let request = PathRequest::new([x1, y1]).to([x2, y2]).size(n);
    let paths = shortest_path(&request).map_err(|error| error.message)?;
    Ok(paths.moves.unwrap_or(-1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(input: &str) -> Result<i32, String> {
        read_numbers(input.as_bytes()).and_then(min_moves)
    }

    #[test]
    fn prints_the_moves_or_minus_one() {
        assert_eq!(run("8 2 3 5 0"), Ok(2));
        assert_eq!(run("\u{feff}6\r\n2 3\r\n\r\n5\t0\r\n"), Ok(2));
        assert_eq!(run("8 0 0 1 1\nnever read"), Ok(4));
        assert_eq!(run("1 0 0 0 0"), Ok(0));
        assert_eq!(run("3 0 0 1 1"), Ok(-1));
    }

    #[test]
    fn names_what_is_wrong() {
        for (input, start) in [
            ("", "n is missing"),
            ("8 2 3 5", "y2 is missing"),
            ("8 2 -3 5 0", "y1: \"-3\" is not"),
            ("8 2 3 5 0 1", "\"1\" is one value too many"),
            ("0 0 0 0 0", "size: 0×0 is not allowed"),
            ("5000 0 0 0 0", "size: 5000×5000 is not allowed"),
            ("5 2 3 5 0", "to: (5, 0) is off the 5×5 board"),
        ] {
            let message = run(input).unwrap_err();
            assert!(message.starts_with(start), "{message}");
        }
    }
}
