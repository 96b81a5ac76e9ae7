//! Finds, for each of a round's words, those that it may be a slip for. The model says which of them matter.
//!
//! Words one edit apart or of one sound are *close*, and an index finds them. Any others must be searched
//! for, word by word. The larger the round, the fewer entries need that, since somebody has spelt the word right.

use std::sync::Arc;

use super::distance::{edits_within, letter_set};
use super::ear::Ear;
use super::guess::likeliest_word;
use super::index::Index;
use super::search::Reach;
use super::slip::{MOST_EDITS, is_clipping};
use super::word::Word;

/// Above this many distinct words, an entry that is close to an answer is looked into no further, and
/// the dictionary gives only words of an entry's very sound…
pub const HALL: usize = 500;
/// …and above this many, no entry is searched for, and a phrase of known words goes by its letters alone.
pub const CROWD: usize = 2000;
/// A longer entry is near only those that are close.
const LONGEST_SEARCHED: usize = 30;
/// No real word is near so many; the cap bounds what a made-up round can cost.
const MOST_FOUND: usize = 64;
/// A word may have one edit for every so many letters, or part of them.
const LETTERS_AN_EDIT: usize = 3;

pub struct Near<'a> {
    words: &'a [Arc<Word>],
    close: Vec<Vec<usize>>,
    /// For each word, whether a hall has an answer that is close to it.
    is_placed: Vec<bool>,
    /// The words to search among, each with the set of its letters.
    searched: Vec<(usize, u64)>,
    /// The words that nobody spelt right: `trampo` may have only `tranpoline` to meet.
    unwritten: Vec<&'a Arc<Word>>,
}

impl<'a> Near<'a> {
    /// `homophones` are pairs of `words` that the dictionary says alike.
    pub fn new(words: &'a [Arc<Word>], homophones: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut close = vec![Vec::new(); words.len()];
        for (a, b) in close_pairs(words).into_iter().chain(homophones) {
            close[a].push(b);
            close[b].push(a);
        }
        let is_answer = |&at: &usize| words[at].is_exact() && !words[at].is_in_doubt();
        let is_placed: Vec<_> =
            close.iter().map(|close| words.len() > HALL && close.iter().any(is_answer)).collect();
        let is_searched = |&at: &usize| {
            let word = &words[at];
            words.len() <= HALL
                || (words.len() <= CROWD && !word.is_free_phrase() && (!is_placed[at] || word.is_common()))
        };
        let searched =
            (0..words.len()).filter(is_searched).map(|at| (at, letter_set(words[at].letters()))).collect();

        let mut unwritten: Vec<_> = words
            .iter()
            .filter(|word| words.len() <= HALL && !word.is_known())
            .filter_map(|word| likeliest_word(word))
            .collect();
        unwritten.retain(|word| words.iter().all(|written| written.letters() != word.letters()));
        Self { words, close, is_placed, searched, unwritten }
    }

    /// How far the dictionary is searched for the word `at`, if at all.
    pub fn reach(&self, at: usize) -> Option<Reach> {
        if self.words.len() <= HALL {
            Some(Reach::OneEdit)
        } else {
            let typed = &self.words[at];
            let is_lost = !self.is_placed[at] && (typed.parts.is_empty() || !typed.is_known());
            (is_lost || typed.lacks_accents()).then_some(Reach::Exact)
        }
    }

    fn may_search(&self, at: usize) -> bool {
        let typed = &self.words[at];
        let is_lost = || !self.is_placed[at] && !typed.is_known();
        may_be_slip(typed)
            && typed.letters().len() <= LONGEST_SEARCHED
            && (self.words.len() <= HALL || (self.words.len() <= CROWD && is_lost()))
    }

    /// Those of some `others`, which need be on no sheet, that are near the word `at`.
    pub fn among<'b>(&self, at: usize, others: &'b [Arc<Word>]) -> Vec<&'b Arc<Word>> {
        if others.is_empty() || !self.may_search(at) {
            return Vec::new();
        }
        let search = Search::new(&self.words[at], self.words.len() > HALL);
        others.iter().filter(|word| search.finds(word, letter_set(word.letters()))).collect()
    }

    pub fn of(&self, at: usize) -> Vec<&'a Arc<Word>> {
        let typed = &self.words[at];
        let mut found = self.close[at].clone();
        if self.is_placed[at] {
            found.retain(|&other| self.words[other].is_known());
        }
        let is_searched = self.may_search(at);
        let search = Search::new(typed, self.words.len() > HALL);
        if is_searched {
            let near = self
                .searched
                .iter()
                .filter(|&&(other, letters)| other != at && search.finds(&self.words[other], letters))
                .filter(|&&(other, _)| !are_told_by_accents(typed, &self.words[other]));
            found.extend(near.map(|&(other, _)| other).take(MOST_FOUND));
        }
        found.sort_unstable();
        found.dedup();

        let is_lost = || !typed.is_known() && likeliest_word(typed).is_none();
        let unwritten = self.unwritten.iter().copied().filter(|word| {
            is_searched
                && (is_clipping(typed, word) || (is_lost() && search.finds(word, letter_set(word.letters()))))
        });
        found.into_iter().map(|other| &self.words[other]).chain(unwritten).collect()
    }
}

fn may_be_slip(word: &Word) -> bool {
    word.is_free_phrase() || !word.is_everyday() || word.is_in_doubt()
}

/// `glace` and `glacé`.
fn are_told_by_accents(a: &Word, b: &Word) -> bool {
    a.letters() == b.letters() && [a, b].iter().all(|word| word.is_everyday() && !word.is_free_phrase())
}

/// Each pair once.
fn close_pairs(words: &[Arc<Word>]) -> Vec<(usize, usize)> {
    let numbered = || words.iter().enumerate();
    let stems = numbered().flat_map(|(at, word)| word.stems().map(move |stem| (stem, at)));
    let is_heard = |word: &Word| words.len() <= CROWD || !(word.is_free_phrase() && word.is_known());
    let heard = numbered().filter(|(_, word)| is_heard(word));
    let sounds =
        heard.flat_map(|(at, word)| word.sounds().iter().map(move |sound| (sound.blurred.as_str(), at)));
    let may_slip: Vec<_> = words.iter().map(|word| may_be_slip(word)).collect();
    let mut pairs = Index::of_edits(stems).pairs(|a, b| may_slip[a] || may_slip[b]);
    pairs.retain(|&(a, b)| !are_told_by_accents(&words[a], &words[b]));
    pairs.extend(Index::of(sounds).pairs(|_, _| true));
    pairs.retain(|(a, b)| a != b);
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// Tells the words that are near one, most of the others by their letters alone.
struct Search<'a> {
    typed: &'a Word,
    letters: u64,
    most_edits: usize,
    may_be_clipped: bool,
    /// Words of quite other letters are not tried by ear.
    is_hall: bool,
}

impl<'a> Search<'a> {
    fn new(typed: &'a Word, is_hall: bool) -> Self {
        let most_edits = if typed.is_known() {
            0
        } else {
            typed.letters().len().div_ceil(LETTERS_AN_EDIT).min(MOST_EDITS - usize::from(is_hall))
        };
        Self {
            typed,
            letters: letter_set(typed.letters()),
            most_edits,
            may_be_clipped: typed.may_be_clipped(),
            is_hall,
        }
    }

    fn finds(&self, word: &Word, letters: u64) -> bool {
        let typed = self.typed;
        // Two wrong letters are four that one of the two lacks.
        let has_its_letters = (self.letters ^ letters).count_ones() <= 4;
        let is_by_hand = || {
            typed
                .stems()
                .any(|own| word.stems().any(|other| edits_within(own, other, self.most_edits).is_some()))
        };
        (has_its_letters && is_by_hand())
            || ((has_its_letters || !self.is_hall) && Ear::by_rule(typed, word) < Ear::Far)
            || (self.may_be_clipped
                && (self.letters & !letters).count_ones() <= 1
                && is_clipping(typed, word))
    }
}
