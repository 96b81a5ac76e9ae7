//! Nouns that are written as one word, where no dictionary can list them all: `Gartenzwergmütze`.

use super::fold::{bare, is_mark};
use super::language::Rules;
use super::reading::{Rank, Reading};

/// In letters. A shorter noun ends a word by chance: `Bäckerei` is no `Ei`.
const SHORTEST_PART: usize = 3;
/// No noun of the lexicon is longer, in bytes.
const LONGEST_PART: usize = 40;
/// What may follow the first part: `Arbeit-s-platz`.
const JOINTS: [&str; 6] = ["", "s", "n", "e", "en", "es"];
/// What the first part may have lost: `Kirsch(e)-baum`, `Schreib(en)-tisch`.
const LOST_ENDINGS: [&str; 2] = ["e", "en"];

/// A compound inflects as its last part, and is a word of its own. These are its readings, by each noun that
/// it ends with.
pub fn readings(spelling: &str, rules: &Rules) -> Vec<Reading> {
    let as_last_part = |(start, last): (&str, Reading)| Reading {
        rank: Rank::Weak,
        root: format!("{start}{}", last.root),
        ..last
    };
    cuts(spelling, rules).map(as_last_part).collect()
}

/// Whether it is a word of the lexicon, then one noun or two.
pub fn is_of_known_words(spelling: &str, rules: &Rules) -> bool {
    let is_first_part = |start: &str| {
        let stems = JOINTS.iter().filter_map(|joint| start.strip_suffix(joint)).map(str::to_owned);
        let mut words = stems.chain(LOST_ENDINGS.map(|ending| format!("{start}{ending}")));
        words.any(|word| word.len() >= SHORTEST_PART && exact_readings(&word, rules).next().is_some())
    };
    cuts(spelling, rules)
        .any(|(start, _)| is_first_part(start) || cuts(start, rules).any(|(first, _)| is_first_part(first)))
}

/// Each way to cut a noun off the end, the longest first: what stands before it, and a reading of it.
fn cuts<'a>(spelling: &'a str, rules: &'a Rules) -> impl Iterator<Item = (&'a str, Reading)> {
    let letters: Vec<_> = spelling.char_indices().filter(|&(_, c)| !is_mark(c)).map(|(at, _)| at).collect();
    let last = letters.len().saturating_sub(SHORTEST_PART - 1);
    let places = letters.into_iter().take(last).skip(SHORTEST_PART);
    places.filter(|at| spelling.len() - at <= LONGEST_PART).flat_map(move |at| {
        let nouns = exact_readings(&spelling[at..], rules).filter(|reading| reading.traits.noun);
        nouns.map(move |noun| (&spelling[..at], noun))
    })
}

fn exact_readings(spelling: &str, rules: &Rules) -> impl Iterator<Item = Reading> + use<> {
    let found = rules.data.look_up(&bare(spelling), spelling);
    found.into_iter().filter(|found| found.exact).map(|found| found.reading)
}
