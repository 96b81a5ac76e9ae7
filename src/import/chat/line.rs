//! One line of a chat.

use crate::sheet::{printable, smiley, split};

/// A line with something on it.
#[derive(Clone)]
pub struct Line<'a> {
    pub number: usize,
    pub raw: &'a str,
    /// Without invisible characters, indentation or runs of spaces.
    pub text: String,
    pub is_dropped: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str) -> Self {
        // Tabs stay, since they part entries.
        let cells: Vec<_> = raw.split('\t').map(printable).collect();
        let mut text = String::with_capacity(raw.len());
        for c in cells.join("\t").trim().chars() {
            if c != ' ' || !text.ends_with(' ') {
                text.push(c);
            }
        }
        Self { number, raw, text, is_dropped: false }
    }
}

/// What stands before and after the first colon that is in no smiley, unless it is in a time or an address.
pub fn labelled(text: &str) -> Option<(&str, &str)> {
    let mut past = 0;
    let (at, _) = text.match_indices(':').find(|&(at, _)| {
        past = past.max(smiley::length_at(text, at).map_or(0, |length| at + length));
        at >= past
    })?;
    let label = &text[..at];
    let rest = &text[at + 1..];
    // `(:` ends no label either.
    (!split::is_in_time(text, at) && !label.ends_with('(') && !rest.starts_with("//"))
        .then(|| (label.trim(), rest.trim()))
}
