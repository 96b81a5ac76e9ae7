//! Cuts a line at its separators, never inside a note.

use std::ops::Range;

use crate::words::Keywords;

static ABBREVIATIONS: Keywords = Keywords::named("abbreviations");

/// The outermost bracketed stretches of `text`. A bracket that is never closed opens none.
pub fn notes(text: &str) -> Vec<Range<usize>> {
    let mut open = Vec::new();
    let mut notes = Vec::<Range<usize>>::new();
    for (at, byte) in text.bytes().enumerate() {
        if b"([{".contains(&byte) {
            open.push(at);
        } else if b")]}".contains(&byte)
            && let Some(start) = open.pop()
        {
            while notes.pop_if(|inner| inner.start > start).is_some() {}
            notes.push(start..at + 1);
        }
    }
    notes
}

/// The characters of `text` that stand outside its notes, with their offsets.
pub fn outside_notes(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut notes = notes(text).into_iter().peekable();
    text.char_indices().filter(move |(at, _)| {
        notes.next_if(|note| note.end <= *at);
        !notes.peek().is_some_and(|note| note.contains(at))
    })
}

pub fn without_notes(text: &str) -> String {
    outside_notes(text).map(|(_, c)| c).collect()
}

/// Cuts `text` at each character outside a note that `is_cut`, given its offset.
pub fn at(text: &str, is_cut: impl Fn(usize, char) -> bool) -> impl Iterator<Item = &str> {
    let cuts = outside_notes(text).filter(move |&(at, c)| is_cut(at, c)).map(|(at, c)| (at, c.len_utf8()));
    let mut start = 0;
    cuts.chain([(text.len(), 0)])
        .map(move |(at, length)| &text[std::mem::replace(&mut start, at + length)..at])
}

/// The pieces of a line. A dash or a slash separates only with a space beside it (`chou-fleur`).
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    at(line, |at, c| {
        let before = &line[..at];
        let after = &line[at + c.len_utf8()..];
        match c {
            ';' | '\t' | '|' => true,
            ',' => !(before.ends_with(|c: char| c.is_ascii_digit()) && is_decimals(after)),
            // The dot of `St. Bernard` or `M. Propre` ends no answer.
            '.' => {
                before.chars().rev().take(3).filter(|c| c.is_alphabetic()).count() == 3
                    && !ABBREVIATIONS.iter().any(|short| before.ends_with(short))
                    && starts_word(after)
            }
            '!' | '?' | '…' => starts_word(after),
            '/' | '·' => before.ends_with(' ') || after.starts_with(' '),
            '-' | '–' | '—' => before.ends_with([' ', '-']) && after.starts_with(' '),
            _ => false,
        }
    })
}

fn starts_word(text: &str) -> bool {
    text.trim_start_matches(['.', ' ']).starts_with(char::is_alphabetic)
}

/// The `5 litre` of `1,5 litre`, but not the second entry of `4x4,4x4`.
fn is_decimals(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (1..=2).contains(&(text.len() - rest.len())) && rest.starts_with(' ')
}

/// Whether the colon at `at` stands between two digits, as in a time of day.
pub fn is_in_time(text: &str, at: usize) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit)
}
