//! The right spelling of an entry that looks misspelt.

use super::fold::joined;
use super::guess::Guess;
use super::search::Reach;
use super::verdict::doubt;
use super::{Doubt, Word};

/// The share from which a word is named for one that the lexicon lacks…
const LIKELIER_THAN_NOT: f64 = 0.5;
/// …and for one that it has.
const ALL_BUT_SURE: f64 = 0.8;

/// `own` is the guess at `word` alone, and `joint` that at all the entries which go with it.
pub fn correction(word: &Word, own: &Guess, joint: &Guess) -> Option<String> {
    let least = if word.is_exact() { ALL_BUT_SURE } else { LIKELIER_THAN_NOT };
    let likely = joint.chances().iter().find(|chance| chance.share >= least && chance.word.is_known());
    let Some(likely) = likely else { return word_by_word(word) };
    let meant = &own.chance_of(likely.meaning).unwrap_or(likely).word;
    // `lunette` beside `lunettes` is no fault of spelling.
    let is_a_form = word.is_exact() && doubt(word, meant).is_some_and(|doubt| doubt != Doubt::Accents);
    if is_a_form || (word.is_known() && own.chance_of(likely.meaning).is_none()) {
        None
    } else if joined(meant.spelling()) == joined(word.spelling()) {
        word_by_word(word)
    } else {
        Some(meant.written())
    }
}

/// A phrase with each of its misspelt words mended, if all of them can be.
fn word_by_word(phrase: &Word) -> Option<String> {
    if phrase.parts.is_empty() || phrase.parts.len() > super::role::LONGEST_NAME || phrase.is_exact() {
        return None;
    }
    let (mut text, mut is_mended) = (String::new(), false);
    for part in &phrase.parts {
        let is_right = part.is_exact() || part.is_link() || part.starts_with_digit();
        let written = if is_right {
            part.written()
        } else {
            let guess = Guess::of(part, &[], Reach::OneEdit, None);
            is_mended = true;
            correction(part, &guess, &guess)?
        };
        // A lone consonant is an elided word: `d'eau`.
        let is_elided = part.is_link() && part.letters().len() == 1 && !part.letters().starts_with('a');
        text = text + &written + if is_elided { "'" } else { " " };
    }
    is_mended.then(|| text.trim_end().to_owned())
}
