//! Offers the nouns that start as typed.

use super::fold::{is_mark, spell};
use super::{Lang, Vocabulary, Word};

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
    let spelling = lang.spell(start);
    let Some(initial) = spelling.bytes().next().filter(u8::is_ascii_lowercase) else {
        return Vec::new();
    };
    let mut vocabulary = Vocabulary::default();
    let nouns = lang.rules().data.nouns(initial).into_iter().filter(|noun| continues(noun, start));
    let mut found: Vec<_> = nouns.map(|noun| (vocabulary.spelled(&lang.spell(&noun), lang), noun)).collect();
    found.retain(|(word, _)| word.initial() == lang.initial(&spelling));
    // A feminine has the weight of its masculine, and a mark that was typed is meant: `Kü` is no `Kunde`.
    let lacks_marks = |word: &Word| !spelling.is_ascii() && !word.spelling().starts_with(&spelling);
    found.sort_by(|(a, first), (b, second)| {
        let by_weight = lacks_marks(a).cmp(&lacks_marks(b)).then(b.weight().total_cmp(&a.weight()));
        by_weight.then((a.is_feminine(), first.len()).cmp(&(b.is_feminine(), second.len())))
    });
    found.into_iter().take(most).map(|(word, noun)| word.with_capitals(&noun)).collect()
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
        for (start, lang, word) in [
            ("ñan", Lang::Spanish, "ñandú"),
            ("cava", Lang::Italian, "cavallo"),
            ("strass", Lang::German, "Straße"),
            ("kü", Lang::German, "Künstler"),
        ] {
            assert_eq!(completions(start, lang, 1), [word]);
        }
    }

    #[test]
    fn what_starts_no_noun_is_left_alone() {
        for start in ["", " ", "4x", "cxq", "日本"] {
            assert!(completions(start, Lang::French, 5).is_empty(), "{start}");
        }
        assert!(!continues("château", "chat "));
    }
}
