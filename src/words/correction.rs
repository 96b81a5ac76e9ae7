//! The right spelling of an entry that looks misspelt.

use unicode_normalization::UnicodeNormalization;

use super::fold::joined;
use super::guess::Guess;
use super::search::Reach;
use super::verdict::doubt;
use super::{Doubt, Word};

/// The share from which a word is named for one that the lexicon lacks…
pub const LIKELIER_THAN_NOT: f64 = 0.5;
/// …and for one that it has.
const ALL_BUT_SURE: f64 = 0.8;

/// `own` is the guess at `word` alone, and `joint` that at all the entries which go with it.
pub fn correction(word: &Word, own: &Guess, joint: &Guess) -> Option<String> {
    if word.is_set_phrase() {
        return Some(word.written())
            .filter(|written| joined(&word.lang.spell(written)) != joined(word.spelling()));
    } else if (word.is_exact() && word.is_everyday_thing()) || word.is_listed_only() {
        return None;
    }
    // The others choose among an entry's words, unless it leaves no doubt by itself.
    let is_settled = own.best().share >= ALL_BUT_SURE && own.best().word.is_known();
    let guess = if is_settled && joint.chance_of(own.best().meaning).is_some() { own } else { joint };
    let least = if word.is_exact() { ALL_BUT_SURE } else { LIKELIER_THAN_NOT };
    let likely = guess.chances().iter().find(|chance| chance.share >= least && chance.word.is_known());
    let Some(meant) = likely.and_then(|likely| own.chance_of(likely.meaning)).map(|chance| &chance.word)
    else {
        return mended_word_by_word(word);
    };
    // `lunette` beside `lunettes` is no fault of spelling.
    let is_a_form = word.is_exact() && doubt(word, meant).is_some_and(|doubt| doubt != Doubt::Accents);
    if is_a_form {
        None
    } else if joined(meant.spelling()) == joined(word.spelling()) {
        mended_word_by_word(word)
    } else {
        Some(meant.written())
    }
}

/// A phrase with each of its misspelt words mended, if all of them can be.
fn mended_word_by_word(phrase: &Word) -> Option<String> {
    if phrase.parts.is_empty() || phrase.parts.len() > super::role::MOST_WORDS_IN_A_NAME || phrase.is_exact()
    {
        return None;
    }
    let mut text = String::new();
    let mut is_mended = false;
    for part in &phrase.parts {
        let written = if part.is_small_word() || part.starts_with_digit() {
            part.spelling().nfc().collect()
        } else if part.is_exact() {
            part.written()
        } else {
            let guess = Guess::of(part, &[], Some(Reach::OneEdit), None);
            is_mended = true;
            correction(part, &guess, &guess)?
        };
        text = text + &written + if part.lang.is_elision(part.spelling()) { "'" } else { " " };
    }
    is_mended.then(|| text.trim_end().to_owned())
}
