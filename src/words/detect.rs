//! Tells which language a round's words are in. Each sheet has one vote, however long it is.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::{Lang, Vocabulary};

/// One foreign word says nothing.
const LEAST_WORDS: usize = 2;
/// With fewer distinct words, a few slips could pass for a language that we lack.
const LEAST_FOR_NO_LANGUAGE: usize = 10;

/// The distinct words of each sheet.
pub struct Sample<'a>(Vec<HashSet<&'a str>>);

impl<'a> Sample<'a> {
    pub fn of(sheets: impl IntoIterator<Item = impl Iterator<Item = &'a str>>) -> Self {
        Self(sheets.into_iter().map(Iterator::collect).collect())
    }

    /// The best of the languages that more sheets are in than in `lang`. Each sheet votes for the one that
    /// knows most of its words, and a tie goes to the first of [`Lang::ALL`].
    pub fn better_language(&self, lang: Lang, vocabulary: &mut Vocabulary) -> Option<Lang> {
        let mut better = Lang::ALL.to_vec();
        better.retain(|&other| other != lang && self.prefers(other, lang, vocabulary));
        if better.len() < 2 {
            return better.pop();
        }
        let vote = |sheet: &HashSet<&str>| {
            let known = |lang: &&Lang| Reverse(known_in(sheet.iter().copied(), **lang, vocabulary).len());
            better.iter().min_by_key(known).copied()
        };
        let votes: Vec<_> = self.0.iter().filter(|sheet| !sheet.is_empty()).filter_map(vote).collect();
        better.into_iter().min_by_key(|lang| Reverse(votes.iter().filter(|vote| *vote == lang).count()))
    }

    /// Whether more sheets are in `other` than in `lang`. A sheet is in `other` if that knows clearly more
    /// of its words: a fifth of them.
    fn prefers(&self, other: Lang, lang: Lang, vocabulary: &mut Vocabulary) -> bool {
        let mut votes = 0;
        let mut telling = HashSet::default();
        let mut others = Vec::new();
        for sheet in &self.0 {
            let (known, unknown): (Vec<&str>, Vec<&str>) =
                sheet.iter().partition(|text| vocabulary.word(text, lang).is_common());
            let lead = (sheet.len() / 5).max(1);
            // Most sheets are settled by how few unknown words they have, or else by those alone.
            let gained =
                known_in(unknown.iter().copied().filter(|_| unknown.len() >= lead), other, vocabulary);
            if gained.len() >= lead && gained.len() >= lead + lost(&known, other, vocabulary) {
                votes += 1;
                telling.extend(gained);
            } else {
                others.push((known, unknown));
            }
        }
        let is_against = |(known, unknown): &(Vec<&str>, Vec<&str>)| {
            lost(known, other, vocabulary) > unknown.len() - lost(unknown, other, vocabulary)
        };
        telling.len() >= LEAST_WORDS && others.iter().map(is_against).filter(|&is| is).count() < votes
    }

    /// Whether there are enough words to tell, and no language knows most of them. `likeliest` is tried first.
    pub fn is_in_no_language(&self, likeliest: Lang, vocabulary: &mut Vocabulary) -> bool {
        // A code such as `R2D2` is of no language anyway.
        let texts = self.0.iter().flatten().filter(|text| !text.contains(|c: char| c.is_ascii_digit()));
        let mut words: Vec<_> = texts.map(|&text| (vocabulary.word(text, likeliest), text)).collect();
        words.sort_by(|a, b| (a.0.spelling(), a.1).cmp(&(b.0.spelling(), b.1)));
        words.dedup_by(|a, b| a.0.spelling() == b.0.spelling());
        let count = words.len();
        for lang in [likeliest].into_iter().chain(Lang::ALL) {
            words.retain(|(_, text)| !vocabulary.word(text, lang).is_recognised());
            if count < LEAST_FOR_NO_LANGUAGE || 2 * words.len() <= count {
                return false;
            }
        }
        true
    }
}

fn known_in<'a>(
    texts: impl Iterator<Item = &'a str>,
    lang: Lang,
    vocabulary: &mut Vocabulary,
) -> Vec<&'a str> {
    texts.filter(|text| vocabulary.word(text, lang).is_common()).collect()
}

/// How many of `texts` are not known in `lang`.
fn lost(texts: &[&str], lang: Lang, vocabulary: &mut Vocabulary) -> usize {
    texts.len() - known_in(texts.iter().copied(), lang, vocabulary).len()
}
