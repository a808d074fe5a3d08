//! Tells the lines that hold data from titles and notes.

use super::atoms::{is_alphanumeric, run};
use super::token::{Kind, Token, count};

pub(crate) struct Line<'a> {
    pub tokens: &'a [Token],
    /// How many tokens are of the kind that was asked for.
    pub data: usize,
    /// Whether it surely is no title or note.
    pub firm: bool,
}

/// The lines, judged as holders of `kind`. A line with data is firm if it has no words, or far
/// more data than words, or is worded as the one next to it is. Failing all, the fullest is.
pub(crate) fn lines(tokens: &[Token], kind: Kind) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut last_worded = None;
    for tokens in tokens.chunk_by(|_, next| !next.has(Token::STARTS_LINE)) {
        let data = count(tokens, kind);
        let words = count(tokens, Kind::Word) + count(tokens, Kind::Key);
        let mut firm = data > 0 && (words == 0 || data > (words + 2).min(7));
        if data > 0 {
            let first_word = tokens.iter().find(|token| token.is_word());
            let wording = first_word.map(|word| (word.x, words, data));
            if let Some((line, _)) = last_worded.filter(|&(_, last)| Some(last) == wording) {
                firm = true;
                lines[line as usize].firm = true;
            }
            last_worded = wording.map(|wording| (lines.len() as u32, wording));
        }
        lines.push(Line { tokens, data, firm });
    }
    if !lines.iter().any(|line| line.firm)
        && let Some(fullest) = lines.iter_mut().max_by_key(|line| line.data)
    {
        fullest.firm = fullest.data > 1;
    }
    lines
}

/// Whether a token names the upward axis or the other. `None` if it names neither.
pub(crate) fn axis(bytes: &[u8], token: &Token) -> Option<bool> {
    let rest = bytes.get(token.place()..)?;
    let word = &rest[..run(rest, is_alphanumeric)];
    let among = |names: &[u8]| {
        let mut names = names.split(|&byte| byte == b' ');
        names.any(|name| name.eq_ignore_ascii_case(word))
    };
    if among(b"y r row rank") {
        Some(true)
    } else {
        among(b"x c col column file").then_some(false)
    }
}
