//! Compares a line with the set phrases of a program, which are in small letters, with `*` for any text.

/// A line in small letters, with plain quote marks, no space before a colon and no full stop.
pub struct Phrase(String);

impl Phrase {
    pub fn of(text: &str) -> Self {
        let text = text.trim_end_matches('.').to_lowercase().replace('’', "'").replace(" :", ":");
        Self(text.replace("« ", "\"").replace(['«', '“', '„'], "\""))
    }

    pub fn is_any(&self, patterns: &[&str]) -> bool {
        patterns.iter().any(|pattern| matches(&self.0, pattern))
    }
}

/// Most patterns fail on their first or last byte, which is seen to without a call.
#[inline]
pub fn matches(text: &str, pattern: &str) -> bool {
    let fits = |wanted: Option<&u8>, byte: Option<&u8>| wanted == Some(&b'*') || wanted == byte;
    let (bytes, wanted) = (text.as_bytes(), pattern.as_bytes());
    fits(wanted.last(), bytes.last()) && fits(wanted.first(), bytes.first()) && matches_whole(text, pattern)
}

fn matches_whole(text: &str, pattern: &str) -> bool {
    let Some((start, others)) = pattern.split_once('*') else { return text == pattern };
    let (middle, end) = others.rsplit_once('*').unwrap_or(("", others));
    let inside = text.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
    let after = |rest: &str, piece: &str| rest.find(piece).map(|at| at + piece.len());
    inside.is_some_and(|inside| {
        middle.split('*').try_fold(0, |at, piece| Some(at + after(&inside[at..], piece)?)).is_some()
    })
}
