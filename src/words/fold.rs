//! Reduces typed text to a spelling (accents kept) and to bare letters (accents dropped).
//!
//! A spelling is lower case and decomposed (NFD), with one space between its words. The lexicon
//! builder compiles this file too, so that both sides agree on every key.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Small letters that stand for two, and that Unicode does not decompose.
const LIGATURES: [(char, &str); 3] = [('œ', "oe"), ('æ', "ae"), ('ß', "ss")];

/// Lower-cases `text`, opens its ligatures and turns every run of punctuation into one space.
pub fn spell(text: &str) -> String {
    let mut spelling = String::with_capacity(text.len());
    let mut push = |c: char| match c {
        _ if !c.is_ascii()
            && let Some((_, letters)) = LIGATURES.iter().find(|(own, _)| *own == c) =>
        {
            spelling.push_str(letters)
        }
        // Unicode files the modifier apostrophe under letters.
        _ if c != 'ʼ' && c.is_alphanumeric() && !is_mark(c) => spelling.push(c),
        _ if spelling.is_empty() || spelling.ends_with(' ') => {}
        _ if is_mark(c) => spelling.push(c),
        _ => spelling.push(' '),
    };
    if text.is_ascii() {
        text.chars().for_each(|c| push(c.to_ascii_lowercase()));
    } else {
        // Signs go first, since some decompose into letters or accents: `™`, or `´` typed for `'`.
        let chars = text.chars().map(|c| if c.is_alphanumeric() || is_mark(c) { c } else { ' ' });
        chars.nfkd().flat_map(char::to_lowercase).for_each(push);
    }
    spelling.truncate(spelling.trim_end().len());
    spelling
}

/// A spelling without its accents and spaces.
pub fn bare(spelling: &str) -> String {
    let mut letters = String::with_capacity(spelling.len());
    letters.extend(spelling.chars().filter(|&c| c != ' ' && !is_mark(c)));
    letters
}

/// A spelling with its accents, without its spaces.
pub fn joined(spelling: &str) -> String {
    spelling.split(' ').collect()
}

/// What a spelling is the plural of, if it only has an -s more.
pub fn without_plain_s(spelling: &str) -> Option<&str> {
    spelling.strip_suffix('s').filter(|stem| stem.len() > 1 && !stem.ends_with('s'))
}

/// Letters that a file of written words has as two that are tied, so that a word is filed under those.
pub const TIED: [(&str, &str); 2] = [("œ", "o\u{361}e"), ("ß", "s\u{361}s")];

/// A word's spelling with `ä`, `ö` and `ü` for `ae`, `oe` and `ue`, but for the `ue` of `Quelle`, `Bauer` and `Feuer`.
pub fn with_umlauts(word: &str) -> String {
    let mut marked = String::with_capacity(word.len());
    for c in word.chars() {
        let takes_umlaut = || match marked.strip_suffix('u') {
            Some(before) => !before.ends_with(['q', 'a', 'e', '\u{308}']),
            None => marked.ends_with(['a', 'o']),
        };
        marked.push(if c == 'e' && takes_umlaut() { '\u{308}' } else { c });
    }
    marked
}

/// Whether `c` is an accent of a decomposed letter.
pub fn is_mark(c: char) -> bool {
    !c.is_ascii() && is_combining_mark(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_habits_leave_one_spelling() {
        assert_eq!(spell(" Arc-en‑Ciel ! "), "arc en ciel");
        assert_eq!(spell("ŒUF d’Pâques"), spell("oeuf d´pa\u{302}ques"));
        assert_eq!(spell("ﬁl"), "fil");
        assert_eq!(bare(&spell("Pâté en croûte")), "pateencroute");
    }
}
