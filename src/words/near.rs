//! Finds the pairs of a round's words that are near enough for one to be a slip for the other,
//! without trying every pair. The model says which of them matter.

use std::sync::Arc;

use super::distance::edits_within;
use super::index::Index;
use super::slip::{MOST_EDITS, is_clipping};
use super::word::Word;

/// Above this many distinct words, only those one edit apart or of one sound are near.
pub const CROWD: usize = 2000;
/// A longer entry is near only those one edit or one sound away.
const LONGEST_SIFTED: usize = 30;
/// No real word is near so many; the cap bounds what a made-up round can cost.
const MOST_SIFTED: usize = 64;
/// A word may have one edit for every so many letters, or part of them.
const LETTERS_AN_EDIT: usize = 3;

/// Each pair once, the smaller first.
pub fn pairs(words: &[Arc<Word>]) -> Vec<(usize, usize)> {
    let numbered = || words.iter().enumerate();
    let stems = numbered().flat_map(|(at, word)| word.stems().map(move |stem| (stem, at)));
    let may_slip = |a: usize, b: usize| {
        let differ = words[a].letters() != words[b].letters();
        [&words[a], &words[b]]
            .iter()
            .any(|word| word.is_free_phrase() || !word.is_everyday() || (differ && word.is_in_doubt()))
    };
    let sounds = || {
        numbered().flat_map(|(at, word)| word.sounds().iter().map(move |sound| (sound.blurred.as_str(), at)))
    };

    let mut pairs = Index::of_edits(stems).pairs(may_slip);
    pairs.extend(Index::of(sounds()).pairs(|_, _| true));
    if words.len() <= CROWD {
        pairs.extend(Index::of_edits(sounds()).pairs(may_slip));
        pairs.extend(sifted(words));
        for (at, typed) in numbered().filter(|(_, word)| word.may_be_clipped()) {
            let full = numbered().filter(|(_, word)| is_clipping(typed, word)).take(MOST_SIFTED);
            pairs.extend(full.map(|(other, _)| (at.min(other), at.max(other))));
        }
    }
    pairs.retain(|(a, b)| a != b);
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// Further than one edit no key is shared, so the words are sifted by the letters that they hold.
fn sifted(words: &[Arc<Word>]) -> Vec<(usize, usize)> {
    let short = words.iter().enumerate().filter(|(_, word)| word.letters().len() <= LONGEST_SIFTED);
    let stems = short.flat_map(|(at, word)| word.stems().map(move |stem| (at, stem)));
    let sets: Vec<_> = stems.map(|(at, stem)| (at, stem, letter_set(stem))).collect();
    let mut pairs = Vec::new();
    for &(suspect, letters, set) in sets.iter().filter(|(at, ..)| !words[*at].is_known()) {
        let most = letters.len().div_ceil(LETTERS_AN_EDIT).min(MOST_EDITS);
        let alike = sets.iter().filter(|(_, other, other_set)| {
            (set ^ other_set).count_ones() as usize <= (most + 1).max(4)
                && letters.len().abs_diff(other.len()) <= most
        });
        let near = alike.filter(|(_, other, _)| edits_within(letters, other, most).is_some());
        pairs.extend(near.take(MOST_SIFTED).map(|&(other, ..)| (other.min(suspect), other.max(suspect))));
    }
    pairs
}

fn letter_set(text: &str) -> u64 {
    text.bytes().fold(0, |set, byte| set | 1 << (byte % 64))
}
