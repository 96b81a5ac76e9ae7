//! The rules of English.

use std::sync::LazyLock;

use super::fold::bare;
use super::language::Rules;
use super::lexicon::Lexicon;
use super::sound::Before::{Anything, Consonant, End, FrontVowel};
use super::sound::{Before, transcribe};

pub static RULES: Rules = Rules {
    code: "en",
    lexicon: LazyLock::new(|| Lexicon::new(include_bytes!("../../data/en/lexicon.fst"))),
    articles: &["the", "a", "an"],
    links: &["a", "an", "and", "at", "for", "from", "in", "of", "on", "the", "to", "under", "with"],
    and: "and",
    head_first: false,
    x_plurals: &[],
    likely_inflections: &[("ies", "y"), ("ves", "f"), ("ves", "fe"), ("es", ""), ("men", "man")],
    sound,
    number_initials: b"zottffssentettffssenttffssenoo",
};

/// English spelling says little of a vowel, so all vowels are one sound, `a`. `S` stands for sh,
/// `C` for ch and `T` for th.
#[rustfmt::skip]
const SOUNDS: &[(&str, Before, &str)] = &[
    ("tch", Anything, "C"), ("sch", Anything, "sk"), ("ch", Anything, "C"), ("sh", Anything, "S"), ("tion", Anything, "San"),
    ("sion", Anything, "San"), ("ph", Anything, "f"), ("th", Anything, "T"), ("ght", Anything, "t"), ("wh", Anything, "w"),
    ("wr", Anything, "r"), ("kn", Anything, "n"), ("mb", End, "m"), ("stle", End, "sal"), ("le", End, "al"),
    ("qu", Anything, "kw"), ("q", Anything, "k"), ("sc", FrontVowel, "s"), ("c", FrontVowel, "s"), ("c", Anything, "k"),
    ("dg", Anything, "j"), ("g", FrontVowel, "j"), ("x", Anything, "ks"), ("z", Anything, "s"),
    ("er", Consonant, "a"), ("ar", Consonant, "a"), ("or", Consonant, "a"), ("ur", Consonant, "a"), ("ir", Consonant, "a"),
    ("ow", Anything, "a"), ("aw", Anything, "a"), ("ew", Anything, "a"), ("e", End, ""),
    ("e", Anything, "a"), ("i", Anything, "a"), ("o", Anything, "a"), ("u", Anything, "a"), ("y", Anything, "a"),
];

fn sound(spelling: &str) -> String {
    let mut key = String::new();
    for word in spelling.split(' ').map(bare) {
        let singular = word.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with(['s', 'u']));
        transcribe(singular.unwrap_or(&word), SOUNDS, &mut key);
    }
    key
}
