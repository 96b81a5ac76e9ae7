//! How likely a word is to be on a sheet: how common it is, and whether it can be seen.

use super::label::Label;
use super::reading::{Rank, Reading};
use super::weights::*;
use super::word::{Confidence, Word};

/// The length at which an unlisted word weighs [`UNLISTED`].
const UNLISTED_LENGTH: i32 = 4;
/// Keeps the weight of a very long entry a number that can be divided by.
const LEAST_WEIGHT: f64 = 1e-30;

/// A word taken as it is written.
#[derive(Debug)]
pub struct Sense {
    /// The commonest of its roots.
    pub root: String,
    pub weight: f64,
    /// In a million words.
    pub uses: f64,
    /// The word is in such use that the dictionary says how it sounds.
    pub is_in_use: bool,
    /// So common that nobody would doubt it, but for a word of the same sound.
    pub is_everyday: bool,
    pub labels: Vec<Label>,
}

impl Sense {
    pub fn of(word: &Word) -> Self {
        let rules = word.lang.rules();
        let data = rules.data;
        let sure = || word.readings.iter().filter(|reading| reading.doubt.is_none());
        let mut commonest: Option<(&Reading, Option<f64>)> = None;
        for reading in sure() {
            let frequency = data.frequency(&reading.root);
            if commonest.is_none_or(|(_, most)| frequency > most) {
                commonest = Some((reading, frequency));
            }
        }
        let labels: Vec<_> = sure().flat_map(|reading| data.labels(&reading.root)).collect();
        let is_thing = labels.iter().any(|label| matches!(label, Label::Thing | Label::ShortFor(_)));
        let frequency = commonest.and_then(|(_, frequency)| frequency);
        let uses = frequency.unwrap_or(0.0).clamp(LOWEST_FREQUENCY, HIGHEST_FREQUENCY);

        let (weight, is_everyday) = if is_thing || word.is_set_phrase() {
            let weight = by_frequency(uses.max(THING_FREQUENCY)) * THING;
            (weight, uses >= EVERYDAY_THING || word.is_set_phrase())
        } else if !word.parts.is_empty() {
            let named = || word.parts.iter().filter(|part| !part.is_link()).map(|part| part.sense());
            let weight = named().map(|sense| sense.weight * FURTHER_WORD).product::<f64>() / FURTHER_WORD;
            (weight, named().all(|sense| sense.is_everyday))
        } else if word.starts_with_digit() {
            (1.0, true)
        } else if word.confidence == Confidence::Unknown {
            let by_length = UNLISTED * UNLISTED_LETTER.powi(word.letters().len() as i32 - UNLISTED_LENGTH);
            (by_length.max(by_frequency(frequency.unwrap_or(0.0)) * OTHER_WORD), false)
        } else {
            let is_listed_as_rare = word.confidence == Confidence::Weak && word.may_be_noun();
            (by_frequency(uses) * by_class(word), uses >= rules.everyday && !is_listed_as_rare)
        };
        Self {
            root: commonest.map_or(word.letters(), |(reading, _)| &reading.root).to_owned(),
            weight: weight.max(LEAST_WEIGHT),
            is_in_use: frequency.is_some() && (word.is_common() || is_everyday),
            is_everyday,
            uses,
            labels,
        }
    }
}

/// Unlike the system's, this `pow` gives the same on every machine, and loads no library.
fn by_frequency(uses: f64) -> f64 {
    libm::pow(uses, FREQUENCY_POWER)
}

fn by_class(word: &Word) -> f64 {
    if word.readings.iter().any(|reading| reading.traits.noun) {
        1.0
    } else if word.readings.iter().any(|reading| reading.rank == Rank::Common) {
        ADJECTIVE
    } else {
        OTHER_WORD
    }
}
