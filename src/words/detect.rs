//! Tells which language a round's words are in. Each sheet has one vote, however long it is.

use foldhash::HashSet;

use super::{Lang, Vocabulary};

/// One foreign word says nothing.
const LEAST_WORDS: usize = 2;

/// Another language, if more of the `sheets` are in it than in `lang`. A sheet is in it if it knows
/// clearly more of the sheet's words: a fifth of them.
pub fn better_language<'a>(
    sheets: impl IntoIterator<Item = impl Iterator<Item = &'a str>>,
    lang: Lang,
    vocabulary: &mut Vocabulary,
) -> Option<Lang> {
    let sheets: Vec<HashSet<_>> = sheets.into_iter().map(Iterator::collect).collect();
    Lang::ALL.into_iter().filter(|&other| other != lang).find(|&other| {
        let mut votes = 0;
        let mut telling = HashSet::default();
        let mut others = Vec::new();
        for sheet in &sheets {
            let (known, unknown): (Vec<&str>, Vec<&str>) =
                sheet.iter().partition(|text| vocabulary.word(text, lang).is_common());
            let gained = known_in(&unknown, other, vocabulary);
            let lead = (sheet.len() / 5).max(1);
            // Most sheets are settled from their unknown words alone.
            if gained.len() >= lead && gained.len() >= lead + lost(&known, other, vocabulary) {
                votes += 1;
                telling.extend(gained);
            } else {
                others.push((known, gained.len()));
            }
        }
        telling.len() >= LEAST_WORDS
            && others.iter().filter(|(known, gained)| lost(known, other, vocabulary) > *gained).count()
                < votes
    })
}

fn known_in<'a>(texts: &[&'a str], lang: Lang, vocabulary: &mut Vocabulary) -> Vec<&'a str> {
    texts.iter().copied().filter(|text| vocabulary.word(text, lang).is_common()).collect()
}

/// How many of `texts` are not known in `lang`.
fn lost(texts: &[&str], lang: Lang, vocabulary: &mut Vocabulary) -> usize {
    texts.len() - known_in(texts, lang, vocabulary).len()
}
