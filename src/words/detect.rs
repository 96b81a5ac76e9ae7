//! Tells which language a round's words are in. Each sheet has one vote, however long it is.

use std::cmp::Reverse;
use std::sync::Arc;

use foldhash::HashSet;

use super::{Lang, Vocabulary, Word};

const FIRST_CHOICE: [Lang; 2] = [Lang::French, Lang::English];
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

    /// The best of the languages that more sheets are in than in `lang`.
    ///
    /// The choice between French and English comes first, and by its own test, since the points of old games
    /// rest on it. If several others beat that one, each sheet votes for the one that knows most of its words.
    pub fn better_language(&self, lang: Lang, vocabulary: &mut Vocabulary) -> Option<Lang> {
        let is_first_choice = |other: &Lang| FIRST_CHOICE.contains(other) && FIRST_CHOICE.contains(&lang);
        let (first, mut others): (Vec<_>, Vec<_>) =
            Lang::ALL.into_iter().filter(|&other| other != lang).partition(is_first_choice);
        let first = first
            .into_iter()
            .find(|&other| self.gains(other, lang, Word::is_common, vocabulary).len() >= LEAST_WORDS);
        let so_far = first.unwrap_or(lang);
        if !self.is_mostly_foreign(so_far, vocabulary) {
            return first;
        }
        // Names and slips are often words of some other language. So `barbie` tells nothing, and `balon` half.
        others.retain(|&other| {
            let gains = self.gains(other, so_far, Word::is_known_or_listed, vocabulary);
            let by_ear = gains.iter().filter(|text| vocabulary.word(text, so_far).sounds_like_a_thing());
            gains.len() - by_ear.count().div_ceil(2) >= LEAST_WORDS
        });
        if others.len() < 2 {
            return others.pop().or(first);
        }
        let vote = |sheet: &HashSet<&str>| {
            let known = |lang: &&Lang| Reverse(known_in(sheet.iter().copied(), **lang, vocabulary).len());
            others.iter().min_by_key(known).copied()
        };
        let votes: Vec<_> = self.0.iter().filter(|sheet| !sheet.is_empty()).filter_map(vote).collect();
        others.into_iter().min_by_key(|lang| Reverse(votes.iter().filter(|vote| *vote == lang).count()))
    }

    /// Whether half the sheets have enough words that `lang` lacks. Few rounds do, and the rest
    /// need no other lexicon in memory.
    fn is_mostly_foreign(&self, lang: Lang, vocabulary: &mut Vocabulary) -> bool {
        let sheets = || self.0.iter().filter(|sheet| !sheet.is_empty());
        let is_foreign = |sheet: &&HashSet<&str>| {
            sheet.iter().filter(|text| !vocabulary.word(text, lang).is_known()).count() >= lead(sheet)
        };
        2 * sheets().filter(is_foreign).count() >= sheets().count()
    }

    /// The words that `other` adds, if more sheets are in it than in `lang`, which has the words that pass
    /// `is_own`. A sheet is in `other` if that knows clearly more of its words.
    fn gains(
        &self,
        other: Lang,
        lang: Lang,
        is_own: fn(&Word) -> bool,
        vocabulary: &mut Vocabulary,
    ) -> HashSet<&'a str> {
        let mut votes = 0;
        let mut telling = HashSet::default();
        let mut rest = Vec::new();
        for sheet in &self.0 {
            let (own, foreign): (Vec<&str>, Vec<&str>) =
                sheet.iter().partition(|text| is_own(&vocabulary.word(text, lang)));
            let lead = lead(sheet);
            // Most sheets have too few foreign words for the other lexicon to be opened.
            if foreign.len() >= lead {
                let gained = known_in(foreign.iter().copied(), other, vocabulary);
                if gained.len() >= lead && gained.len() >= lead + lost(&own, other, vocabulary) {
                    votes += 1;
                    telling.extend(gained);
                    continue;
                }
            }
            rest.push((own, foreign));
        }
        let against = rest.iter().filter(|(own, foreign)| {
            lost(own, other, vocabulary) > known_in(foreign.iter().copied(), other, vocabulary).len()
        });
        let wins = votes > 0 && against.count() < votes;
        if wins { telling } else { HashSet::default() }
    }

    /// Whether there are enough words to tell, and no language knows most of them. `likeliest` is tried first.
    pub fn is_in_no_language(&self, likeliest: Lang, vocabulary: &mut Vocabulary) -> bool {
        // Most rounds have too few unknown words for the rest to be worth doing.
        let unknown = self.0.iter().flatten().filter(|text| !vocabulary.word(text, likeliest).is_known());
        if 2 * unknown.count() <= LEAST_FOR_NO_LANGUAGE {
            return false;
        }
        // A code such as `R2D2` is of no language anyway.
        let texts = self.0.iter().flatten().filter(|text| !text.bytes().any(|byte| byte.is_ascii_digit()));
        let mut words: Vec<_> = texts.map(|&text| (vocabulary.word(text, likeliest), text)).collect();
        let distinct = |words: &[(Arc<Word>, &str)]| {
            words.iter().map(|(word, _)| word.spelling()).collect::<HashSet<_>>().len()
        };
        let count = distinct(&words);
        count >= LEAST_FOR_NO_LANGUAGE
            && [likeliest].into_iter().chain(Lang::ALL).all(|lang| {
                words.retain(|(_, text)| !vocabulary.word(text, lang).is_recognised());
                2 * distinct(&words) > count
            })
    }
}

/// How many more of its words a language must know to win a sheet: a fifth.
fn lead(sheet: &HashSet<&str>) -> usize {
    (sheet.len() / 5).max(1)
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
