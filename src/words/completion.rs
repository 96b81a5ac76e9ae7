//! Offers the nouns that start as typed.

use std::cmp::Reverse;

use fst::{IntoStreamer, Map, Streamer};
use unicode_normalization::UnicodeNormalization;

use super::Lang;
use super::fold::{is_mark, spell};

/// Whether `word` goes on from `start`, whatever the case, accents and hyphens.
pub fn continues(word: &str, start: &str) -> bool {
    let plain = |text: &str| spell(text).replace(is_mark, "");
    let mut wanted = plain(start);
    // `chat ` is on its way to `chat perché`, and not to `château`.
    if start.ends_with([' ', '-', '\'', '’']) {
        wanted.push(' ');
    }
    !wanted.trim().is_empty() && plain(word).starts_with(&wanted)
}

/// The `most` likeliest of a language's nouns and set phrases that go on from `start`.
pub fn completions(start: &str, lang: Lang, most: usize) -> Vec<String> {
    let Ok(nouns) = Map::new(lang.rules().completions) else { return Vec::new() };
    let Some(initial) = spell(start).bytes().next().filter(u8::is_ascii_lowercase) else { return Vec::new() };
    let mut found = Vec::new();
    // Words that start with `œ` or `æ` sort after the alphabet.
    for range in [nouns.range().ge([initial]).lt([initial + 1]), nouns.range().ge([b'z' + 1])] {
        let mut stream = range.into_stream();
        while let Some((key, weight)) = stream.next() {
            let word = String::from_utf8_lossy(key);
            if continues(&word, start) {
                found.push((weight, word.nfc().collect::<String>()));
            }
        }
    }
    found.sort_by_key(|(weight, word)| (Reverse(*weight), word.chars().count()));
    found.into_iter().take(most).map(|(_, word)| word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_is_completed_with_the_accents_and_hyphens_that_it_lacks() {
        let french = [
            ("eleph", "éléphant"),
            ("Cerf v", "cerf-volant"),
            ("oeu", "œuf"),
            ("pomme de t", "pomme de terre"),
        ];
        for (start, word) in french {
            assert_eq!(completions(start, Lang::French, 1), [word]);
        }
        assert_eq!(completions("umbr", Lang::English, 1), ["umbrella"]);
    }

    #[test]
    fn what_starts_no_noun_is_left_alone() {
        for start in ["", " ", "4x", "cxq", "日本"] {
            assert!(completions(start, Lang::French, 5).is_empty(), "{start}");
        }
        assert!(!continues("château", "chat "));
    }
}
