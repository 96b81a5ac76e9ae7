//! A language's files, which are embedded in the binary and searched in place: nothing is loaded.
//! `data/README.md` says what each is made from.

use std::sync::LazyLock;

use fst::raw::Fst;
use fst::{IntoStreamer, Streamer};
use unicode_normalization::UnicodeNormalization;

use super::fold::{TIED, joined};
use super::label::Label;
use super::reading::{END_OF_SPELLING, Reading};
use super::search::{Automaton, Between, Reach, search};

/// Opening a file reads both its ends, so each waits until it is needed.
pub struct Data {
    pub lexicon: LazyLock<Automaton>,
    pub written: LazyLock<Automaton>,
    pub labels: LazyLock<Automaton>,
    pub frequencies: LazyLock<Automaton>,
    pub homophones: LazyLock<Automaton>,
    pub sounds: LazyLock<Automaton>,
}

/// The [`Data`] in one folder of `data/`.
macro_rules! embed {
    ($code:literal) => {
        embed!($code: lexicon, written, labels, frequencies, homophones, sounds)
    };
    ($code:literal: $($file:ident),+) => {
        Data {
            $($file: LazyLock::new(|| {
                open(include_bytes!(concat!("../../data/", $code, "/", stringify!($file), ".fst")))
            })),+
        }
    };
}

// The lexicons share a module so that they lie together in the binary, away from the keywords that every game
// loads.
pub static FRENCH: Data = embed!("fr");
pub static ENGLISH: Data = embed!("en");
pub static SPANISH: Data = embed!("es");
pub static ITALIAN: Data = embed!("it");
pub static GERMAN: Data = embed!("de");

fn open(bytes: &'static [u8]) -> Automaton {
    Fst::new(bytes).expect("an embedded file is an automaton")
}

/// A reading, and whether it is of the very spelling that was looked up.
pub struct Found {
    pub reading: Reading,
    pub exact: bool,
}

impl Data {
    /// Every reading of `bare`, however accented. `joined` is the same with the accents typed.
    pub fn look_up(&self, bare: &str, joined: &str) -> Vec<Found> {
        let mut found = Vec::new();
        search(&self.lexicon, Between::Accents, bare, Reach::Exact, |key| {
            let (spelling, tail) = split(key, END_OF_SPELLING);
            if let Some(reading) = Reading::decode(spelling, tail) {
                found.push(Found { reading, exact: spelling == joined.as_bytes() });
            }
        });
        found
    }

    /// The nouns and adjectives with these bare letters, as they are written.
    pub fn spelt_like(&self, bare: &str, reach: Reach) -> Vec<String> {
        let mut found = Vec::new();
        search(&self.written, Between::AnySign, bare, reach, |key| found.push(as_written(key)));
        found
    }

    /// The spellings of the nouns and adjectives with this sound.
    pub fn sounding_like(&self, sound: &str, reach: Reach) -> Vec<String> {
        let mut found = Vec::new();
        search(&self.sounds, Between::Nothing, sound, reach, |key| {
            found.push(String::from_utf8_lossy(split(key, END_OF_SPELLING).1).into_owned());
        });
        found
    }

    /// The singular nouns and set phrases that start with a plain letter, as they are written.
    pub fn nouns(&self, initial: u8) -> Vec<String> {
        let mut stream = self.written.range().ge([initial]).lt([initial + 1]).into_stream();
        let mut nouns = Vec::new();
        while let Some((key, is_singular_noun)) = stream.next() {
            if !is_singular_noun.is_zero() {
                nouns.push(as_written(key));
            }
        }
        nouns
    }

    pub fn labels(&self, root: &str) -> Vec<Label> {
        let mut labels = Vec::new();
        search(&self.labels, Between::Nothing, root, Reach::Exact, |key| {
            labels.extend(Label::decode(split(key, END_OF_SPELLING).1));
        });
        labels
    }

    /// Uses in a million words. The file has tenths of a step of the Zipf scale, where 3 is once.
    pub fn frequency(&self, root: &str) -> Option<f64> {
        self.frequencies.get(root).map(|tenths| libm::exp10(tenths.value() as f64 / 10.0 - 3.0))
    }

    /// A number that only the spellings of this very sound have, if another word has that sound.
    pub fn homophone_set(&self, spelling: &str) -> Option<u64> {
        self.homophones.get(joined(spelling)).map(|number| number.value())
    }
}

/// What stands before and after the first `mark`.
fn split(key: &[u8], mark: u8) -> (&[u8], &[u8]) {
    let mut halves = key.splitn(2, |&byte| byte == mark);
    (halves.next().unwrap_or_default(), halves.next().unwrap_or_default())
}

fn as_written(key: &[u8]) -> String {
    let text = String::from_utf8_lossy(key);
    if text.is_ascii() {
        return text.into_owned();
    }
    TIED.iter().fold(text.into_owned(), |text, (letter, tied)| text.replace(tied, letter)).nfc().collect()
}
