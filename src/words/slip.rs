//! How likely someone who means one word is to write another string: by ear, or by a slip of the hand.

use super::distance::{differ_by_a_vowel, edits_within, is_vowel};
use super::ear::Ear;
use super::language::Rules;
use super::weights::*;
use super::word::Word;

/// Beyond this many edits only the same sound makes a slip.
pub const MOST_EDITS: usize = 3;
/// With fewer letters an entry is a stub, which could be the start of anything.
const SHORTEST_CLIPPING: usize = 3;
/// With fewer letters cut, it is a slip.
const LEAST_CUT: usize = 2;

/// Whether one edit leads from one word to the other, plurals aside.
pub fn is_one_edit(a: &Word, b: &Word) -> bool {
    a.stems().any(|own| b.stems().any(|other| edits_within(own, other, 1).is_some()))
}

/// Whether one word has a consonant twice that the other has once: `poison`, `poisson`.
pub fn differ_by_doubling(a: &Word, b: &Word) -> bool {
    let is_doubled = |(own, other): (&str, &str)| {
        own.len().abs_diff(other.len()) == 1
            && edits_within(own, other, 1).is_some()
            && undoubled(own) == undoubled(other)
    };
    a.stems().flat_map(|own| b.stems().map(move |other| (own, other))).any(is_doubled)
}

/// Bare letters, with each doubled consonant once.
pub fn undoubled(letters: &str) -> String {
    let mut letters: Vec<_> = letters.chars().collect();
    letters.dedup_by(|a, b| a == b && !u8::try_from(*a).is_ok_and(|letter| is_vowel(&letter)));
    letters.into_iter().collect()
}

/// Whether `typed` is no word of its own, and is cut from `full`: its start (`trampo`), perhaps with an
/// `o` (`congélo`), or its consonants (`ppl`).
pub fn is_clipping(typed: &Word, full: &Word) -> bool {
    let letters = full.letters();
    let is_cut = |stem: &str| {
        let start = stem.strip_suffix('o').filter(|start| start.len() >= SHORTEST_CLIPPING).unwrap_or(stem);
        let is_skeleton = || letters.bytes().filter(|letter| !is_vowel(letter)).eq(stem.bytes());
        stem.len() >= SHORTEST_CLIPPING
            && letters.len() >= stem.len() + LEAST_CUT
            && (letters.starts_with(start) || is_skeleton())
    };
    typed.may_be_clipped() && full.is_common() && typed.stems().any(is_cut)
}

/// The weight of `typed` as a spelling of `meant`, which has the same letters.
pub fn of_accents(typed: &Word, meant: &Word) -> f64 {
    let has_none = typed.spelling().is_ascii();
    if has_none && typed.sound() == meant.sound() { NO_ACCENTS } else { WRONG_ACCENTS }
}

/// The weight of the bare letters `typed` as a spelling of the bare letters `meant`.
pub fn of_letters(typed: &str, meant: &str, ear: Ear, rules: &Rules) -> f64 {
    let edits = edits_within(typed, meant, MOST_EDITS);
    let further = edits.unwrap_or(MOST_EDITS + 1).saturating_sub(1) as i32;
    let by_ear = match ear {
        Ear::Same if differ_by_a_vowel(typed, meant) => SAME_SOUND,
        Ear::Same => SAME_SOUND * SAME_SOUND_EDIT.powi(further),
        Ear::Confused => CONFUSED_SOUND * SAME_SOUND_EDIT.powi(further),
        Ear::Near => NEAR_SOUND * NEAR_SOUND_EDIT.powi(further),
        Ear::Faint => FAINT_SOUND * NEAR_SOUND_EDIT.powi(further),
        Ear::Far => 0.0,
    };
    let hand = Hand { typed: typed.as_bytes(), meant: meant.as_bytes(), rules };
    // Letters of other scripts take several bytes, and are on none of our keyboards.
    let by_hand = match edits {
        Some(0) => WRONG_ACCENTS,
        Some(edits) if typed.is_ascii() && meant.is_ascii() => hand.likeliest(0, 0, edits),
        Some(edits) => OTHER_KEY.powi(edits as i32),
        None => 0.0,
    };
    by_ear + by_hand
}

struct Hand<'a> {
    typed: &'a [u8],
    meant: &'a [u8],
    rules: &'a Rules,
}

impl Hand<'_> {
    /// The weight of the likeliest way to type the rest of the word, with so many `slips` at the most.
    fn likeliest(&self, mut at_typed: usize, mut at_meant: usize, slips: usize) -> f64 {
        while at_typed < self.typed.len() && self.typed.get(at_typed) == self.meant.get(at_meant) {
            at_typed += 1;
            at_meant += 1;
        }
        let typed = &self.typed[at_typed..];
        let meant = &self.meant[at_meant..];
        if typed.is_empty() && meant.is_empty() {
            return 1.0;
        } else if slips == 0 || typed.len().abs_diff(meant.len()) > slips {
            return 0.0;
        }
        let then = |typed, meant| self.likeliest(at_typed + typed, at_meant + meant, slips - 1);
        let mut best = 0.0_f64;
        if !meant.is_empty() {
            best = best.max(self.unheard(self.meant, at_meant).unwrap_or(LEFT_OUT) * then(0, 1));
        }
        if !typed.is_empty() {
            best = best.max(self.added(at_typed) * then(1, 0));
        }
        if let ([wrong, ..], [right, ..]) = (typed, meant) {
            let are_vowels = is_vowel(wrong) && is_vowel(right);
            let is_likely = are_vowels || self.are_neighbours(*wrong, *right);
            // `whell`: the wrong letter is doubled.
            let is_misdoubled =
                self.unheard(self.meant, at_meant) == Some(DOUBLING) && typed.get(1) == Some(wrong);
            let weight = if is_misdoubled {
                SWAPPED
            } else if is_likely {
                NEXT_KEY
            } else {
                OTHER_KEY
            };
            best = best.max(weight * then(1, 1));
        }
        if matches!((typed, meant), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c)) {
            best = best.max(SWAPPED * then(2, 2));
        }
        best
    }

    /// The weight of one letter more or less, if the ear would not notice it.
    fn unheard(&self, letters: &[u8], at: usize) -> Option<f64> {
        if at > 0 && letters[at - 1] == letters[at] {
            Some(DOUBLING)
        } else if at + 1 == letters.len() && self.rules.mute_endings.contains(&letters[at]) {
            Some(MUTE_LETTER)
        } else {
            None
        }
    }

    fn added(&self, at: usize) -> f64 {
        let mut around = [at.checked_sub(1), Some(at + 1)].into_iter().filter_map(|at| self.typed.get(at?));
        let is_brushed = around.any(|&letter| self.are_neighbours(letter, self.typed[at]));
        self.unheard(self.typed, at).unwrap_or(if is_brushed { NEXT_KEY } else { OTHER_KEY })
    }

    /// Whether two letters stand side by side on the language's usual keyboard.
    fn are_neighbours(&self, a: u8, b: u8) -> bool {
        self.rules.keyboard.windows(2).any(|keys| keys == [a, b] || keys == [b, a])
    }
}
