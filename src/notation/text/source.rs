//! A text with each character folded to the ASCII byte that does its job.

use crate::error::{Error, grouped, quoted};

/// Stands for any letter outside ASCII.
pub(super) const FOREIGN: u8 = 0x80;

pub(crate) struct Source<'a> {
    text: &'a str,
    field: &'static str,
    /// One byte a character, so that a place here is a place in the text, and columns line up.
    pub bytes: Vec<u8>,
}

impl<'a> Source<'a> {
    /// Its errors name `field`.
    pub(crate) fn new(text: &'a str, field: &'static str) -> Self {
        let mut bytes = Vec::with_capacity(text.len());
        let mut letters = text.chars();
        while let Some(letter) = letters.next() {
            let first_of_two = letter == '\r' && letters.as_str().starts_with('\n');
            bytes.push(if first_of_two { b' ' } else { fold(letter) });
        }
        Self { text, field, bytes }
    }

    /// The number of the line that holds place `at`.
    pub(crate) fn line(&self, at: usize) -> String {
        let before = self.bytes.iter().take(at);
        grouped(before.filter(|&&byte| byte == b'\n').count() as u64 + 1)
    }

    /// The characters that were typed from `start` to `end`.
    pub(crate) fn typed(&self, start: usize, end: usize) -> String {
        self.text.chars().take(end).skip(start).collect()
    }

    pub(crate) fn error(&self, at: usize, cause: &str) -> Error {
        Error::bad_input(self.field, &["line ", &self.line(at), cause].concat())
    }

    /// An error that quotes the word or number at `at`, and goes on with `cause`.
    pub(crate) fn refuse(&self, at: usize, cause: &str) -> Error {
        let rest = self.bytes.iter().skip(at + 1).take(41);
        let length = rest.take_while(|&&byte| !b" \t\n,;|\"'()[]{}/".contains(&byte));
        let word = quoted(&self.typed(at, at + 1 + length.count()));
        self.error(at, &[" has ", &word, ", which ", cause].concat())
    }

    pub(crate) fn too_large(&self, cause: &str) -> Error {
        Error::too_large(self.field, cause)
    }

    /// Whether the file letters along an edge run backwards. `None` if no line lists them.
    pub(crate) fn files_reversed(&self) -> Option<bool> {
        self.bytes.split(|&byte| byte == b'\n').find_map(|line| {
            let mut words = line.split(|byte| !byte.is_ascii_alphanumeric());
            let mut next = || match words.find(|word| !word.is_empty())? {
                [letter] if letter.is_ascii_alphabetic() => Some(letter | 0x20),
                _ => None,
            };
            match [next()?, next()?, next()?] {
                [b'a', b'b', b'c'] => Some(false),
                [first, second, third] if first == second + 1 && second == third + 1 => Some(true),
                _ => None,
            }
        })
    }
}

pub(crate) fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == FOREIGN
}

fn fold(letter: char) -> u8 {
    match letter {
        '\t' | ' '..='~' => letter as u8,
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        // Only the plain double quote and backslash can end or escape a string of JSON.
        '‘'..='‟' | '«' | '»' | '＂' => b'\'',
        '！'..='～' if letter != '＼' => (letter as u32 - 0xFEE0) as u8,
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '¦' | '│' | '┃' | '┆' | '┊' | '║' => b'|',
        '─'..='╿' => b'+',
        '·' | '•' | '∙' | '⋅' | '□' | '▢' | '○' | '◻' | '░' | '⬜' => b'.',
        '▀'..='■' | '●' | '◼' | '⬛' => b'#',
        '←'..='⇿' | '➔'..='➾' | '⟵'..='⟿' => b'>',
        '、' => b',',
        // A Cyrillic keyboard has these files, and the capture sign, in shapes that look the same.
        'а' => b'a',
        'с' => b'c',
        'е' => b'e',
        'А' => b'A',
        'С' => b'C',
        'Е' => b'E',
        'х' | '×' | '✕'..='✘' => b'x',
        'À'..='\u{1FFF}' | '\u{3040}'..='\u{D7FF}' | char::REPLACEMENT_CHARACTER => FOREIGN,
        _ => b' ',
    }
}
