//! Other ways to write one name: short forms, abbreviations, and numbers in digits.

use super::fold::bare;
use super::label::Label;
use super::number::{read_out, read_roman};
use super::role::MOST_WORDS_IN_A_NAME;
use super::{Doubt, Word};

/// The bare letters of what `word` may be short for, each with why.
pub fn of(word: &Word) -> Vec<(String, Doubt)> {
    let mut aliases: Vec<_> = full_names(word).map(|full| (full.to_owned(), Doubt::Short)).collect();
    if word.parts.is_empty() {
        aliases.extend(read_out(word.spelling(), word.lang).map(|number| (bare(&number), Doubt::Numeral)));
    } else if word.parts.len() <= MOST_WORDS_IN_A_NAME {
        aliases.extend(of_each_word(word));
    }
    aliases
}

fn full_names(word: &Word) -> impl Iterator<Item = &str> {
    word.sense().labels.iter().filter_map(|label| match label {
        Label::ShortFor(full) => Some(full.as_str()),
        _ => None,
    })
}

/// A phrase with its numbers read out, and with each word in turn in full.
fn of_each_word(phrase: &Word) -> Vec<(String, Doubt)> {
    let parts = &phrase.parts;
    let lang = phrase.lang;
    let may_be_other = |part: &Word| {
        part.spelling().starts_with(|c: char| c.is_ascii_digit() || "ivx".contains(c))
            || full_names(part).next().is_some()
    };
    if !parts.iter().any(|part| may_be_other(part)) {
        return Vec::new();
    }
    let mut words = Vec::new();
    let mut has_number = false;
    for (at, part) in parts.iter().enumerate() {
        let is_times =
            part.spelling() == "x" && parts.get(at + 1).is_some_and(|next| next.starts_with_digit());
        let roman = || read_roman(part.spelling(), lang).filter(|_| at > 0 && !part.is_everyday_noun());
        let number =
            if is_times { Some(String::new()) } else { read_out(part.spelling(), lang).or_else(roman) };
        has_number |= number.is_some();
        words.push(number.map_or_else(|| part.letters().to_owned(), |number| bare(&number)));
    }
    let mut aliases = Vec::new();
    if has_number {
        aliases.push((words.concat(), Doubt::Numeral));
    }
    for (at, part) in parts.iter().enumerate() {
        for full in full_names(part) {
            aliases.push(([&words[..at].concat(), full, &words[at + 1..].concat()].concat(), Doubt::Short));
        }
    }
    aliases
}
