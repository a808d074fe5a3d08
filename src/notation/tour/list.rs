//! A list of squares, among move numbers, words and titles.

use super::reading::{Flaw, Point, Reader, Reading, is_leap, is_move, run_start};
use crate::error::Error;
use crate::notation::text::{Kind, Line, Token, count, lines};

/// `form` is the first sentence of the description.
pub(super) fn read(
    reader: &mut Reader,
    tokens: &mut [Token],
    form: &str,
) -> Result<Reading, Error> {
    drop_variations(tokens);
    set_label_apart(tokens);
    let lines = lines(tokens, Kind::Square);
    let (first, last) = extent(&lines).ok_or_else(|| reader.no_tour(0))?;
    let mut reading = Reading::default();
    reading.note(form);
    let mut numbers = Vec::new();
    // Each word that stands between two squares, with how many squares came before it.
    let mut words: Vec<(usize, usize)> = Vec::new();
    let mut pieces = false;
    for (place, line) in lines.iter().enumerate() {
        let inside = (first..=last).contains(&place);
        let holds_tour = inside && line.data > 0;
        for token in line.tokens {
            let before = reading.points.len();
            match token.kind {
                Kind::Square if inside => {
                    reading.points.push((token.x, token.y));
                    pieces |= token.has(Token::MARKED);
                }
                Kind::Number | Kind::Ordinal if holds_tour => numbers.push(token.x),
                Kind::Word | Kind::Letter
                    if inside && words.last().is_none_or(|word| word.0 < before) =>
                {
                    words.push((before, token.place()));
                }
                _ => {}
            }
        }
        let is_text = |token: &Token| !token.is_cell() || token.is(Kind::Number);
        if !holds_tour && line.tokens.iter().any(is_text) {
            reader.skip(line.tokens[0].place());
        }
    }
    if pieces {
        reading.note("Letters of pieces were skipped.");
    }
    if !words.is_empty() {
        reading.note("Words among the squares were skipped.");
    }
    if !order_by_numbers(&mut reading, &numbers) {
        refuse_mistyped(reader, &reading.points, &words)?;
    }
    join_long_notation(&mut reading);
    Ok(reading)
}

fn squares<'a>(lines: &'a [Line]) -> impl DoubleEndedIterator<Item = Point> + 'a {
    let tokens = lines.iter().flat_map(|line| line.tokens);
    tokens
        .filter(|token| token.is(Kind::Square))
        .map(|token| (token.x, token.y))
}

/// The first and last lines of the list: the firm ones, and a line beside them, such as
/// `Start: d4`, if its square is a new one that a knight's move joins on.
fn extent(lines: &[Line]) -> Option<(usize, usize)> {
    let mut first = lines.iter().position(|line| line.firm)?;
    let mut last = lines.iter().rposition(|line| line.firm)?;
    let core: Vec<Point> = squares(&lines[first..=last]).collect();
    let (&end, all_but_end) = core.split_last()?;
    if let Some(above) = lines[..first].iter().rposition(|line| line.data > 0)
        && let Some(square) = squares(&lines[above..first]).next_back()
        && is_leap(square, core[0])
        && !all_but_end.contains(&square)
        // `End: f3` repeats the last square, and `Start: d4` does so only if the list returns.
        && (square != end || !lines[..above].iter().any(|line| line.data > 0) && lines[above].data == 1)
    {
        first = above;
    }
    if let Some(below) = lines[last + 1..].iter().position(|line| line.data > 0)
        && let Some(square) = squares(&lines[last + 1..]).next()
        && is_leap(end, square)
        && !core.contains(&square)
    {
        last += 1 + below;
    }
    Some((first, last))
}

/// Where most squares stand outside brackets, those inside are asides.
fn drop_variations(tokens: &mut [Token]) {
    let is_aside = |token: &Token| token.is(Kind::Square) && token.has(Token::BRACKETED);
    if tokens.iter().filter(|token| is_aside(token)).count() * 4 < count(tokens, Kind::Square) {
        for token in tokens.iter_mut().filter(|token| is_aside(token)) {
            token.kind = Kind::Word;
        }
    }
}

/// In `From d4: d4 f5 d6`, what comes before the colon is a line of its own.
fn set_label_apart(tokens: &mut [Token]) {
    for line in tokens.chunk_by_mut(|_, next| !next.has(Token::STARTS_LINE)) {
        if let Some(colon) = line.iter().rposition(|token| token.has(Token::AFTER_COLON)) {
            let (label, list) = line.split_at_mut(colon);
            let named = count(label, Kind::Square);
            if label.iter().any(Token::is_word)
                && named > 0
                && count(list, Kind::Square) > named + 1
            {
                list[0].flags |= Token::STARTS_LINE;
            }
        }
    }
}

/// Where each square has its own number, those give the order, as in a list set in columns.
/// Returns whether that changed it.
fn order_by_numbers(reading: &mut Reading, numbers: &[i32]) -> bool {
    let one_each = numbers.len() == reading.points.len() && !numbers.is_sorted();
    let Some(first) = run_start(numbers).filter(|_| one_each) else {
        return false;
    };
    for (point, number) in reading.points.clone().into_iter().zip(numbers) {
        reading.points[(number - first) as usize] = point;
    }
    reading.note("They were put in the order of their numbers.");
    true
}

/// A rare word, just where the moves break, is a mistyped square or the start of another tour.
fn refuse_mistyped(
    reader: &Reader,
    points: &[Point],
    words: &[(usize, usize)],
) -> Result<(), Error> {
    if words.len() * 3 > points.len() {
        return Ok(());
    }
    for &(before, at) in words {
        if let Some(&[from, to]) = points.get(before.wrapping_sub(1)..=before)
            && from != to
            && !is_move(from, to)
        {
            let cause = "is not a square, and no move joins the squares on either side of it.";
            return Err(reader.source.refuse(at, cause));
        }
    }
    Ok(())
}

/// In `d4-f5 f5-d6` each move starts where the last one ended.
fn join_long_notation(reading: &mut Reading) {
    let points = &reading.points;
    let start = usize::from(points.len() % 2 == 1 && points.first() == points.get(1));
    let joints = points.get(start + 1..).unwrap_or_default().chunks_exact(2);
    let joined = joints.clone().filter(|joint| joint[0] == joint[1]).count();
    if joined * 2 < joints.len() || joined == 0 || (joined == 1 && joints.remainder().is_empty()) {
        return;
    }
    let mut route = vec![points[start]];
    for joint in points[start + 1..].chunks(2) {
        route.push(joint[0]);
        if let [end, next] = *joint
            && end != next
        {
            reading.flaw = Some(Flaw::StartsFrom(next));
            break;
        }
    }
    reading.points = route;
    reading.note("Each move names both of its ends.");
}
