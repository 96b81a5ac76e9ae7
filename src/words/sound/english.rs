//! How English spelling sounds.

use std::sync::LazyLock;

use super::Before::{Anything, Consonant, End, FrontVowel};
use super::{Table, bare, transcribe};

/// `S` stands for sh, `C` for ch and `T` for th.
#[rustfmt::skip]
static SOUNDS: LazyLock<Table> = LazyLock::new(|| Table::new(&[
    ("tch", Anything, "C"), ("sch", Anything, "sk"), ("ch", Anything, "C"), ("sh", Anything, "S"),
    ("ture", End, "Ce"), ("tion", Anything, "Sen"), ("sion", Anything, "Sen"), ("ph", Anything, "f"), ("th", Anything, "T"),
    ("ght", Anything, "t"), ("wh", Anything, "w"), ("wr", Anything, "r"), ("kn", Anything, "n"),
    ("mb", End, "m"), ("stle", End, "sel"), ("qu", Anything, "kw"), ("q", Anything, "k"),
    ("sc", FrontVowel, "s"), ("c", FrontVowel, "s"), ("c", Anything, "k"), ("dg", Anything, "j"),
    ("g", FrontVowel, "j"), ("x", Anything, "ks"), ("z", Anything, "s"),
    ("lle", End, "l"), ("ale", End, "al"), ("ole", End, "ol"), ("ile", End, "il"), ("ule", End, "ul"), ("le", End, "el"),
    ("oor", Consonant, "o"), ("ore", End, "o"), ("air", Consonant, "e"), ("are", End, "e"),
    ("er", Consonant, "e"), ("ir", Consonant, "e"), ("ur", Consonant, "e"), ("ar", Consonant, "a"),
    ("or", Consonant, "o"), ("aw", Anything, "o"), ("au", Anything, "o"), ("ow", Anything, "o"),
    ("oo", Anything, "u"), ("ew", Anything, "u"), ("ee", Anything, "i"), ("ea", Anything, "i"),
    ("y", Anything, "i"), ("e", End, ""),
]));

pub fn of(spelling: &str) -> String {
    let mut sounds = String::new();
    for word in spelling.split(' ').map(bare) {
        let singular = word.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with(['s', 'u']));
        transcribe(singular.unwrap_or(&word), &SOUNDS, &mut sounds);
    }
    blur_vowels(&sounds)
}

/// Spelling says little of a vowel after a word's first, so all those are one sound.
pub fn blur_vowels(sounds: &str) -> String {
    let is_vowel = |c: char| "aeiou".contains(c);
    let mut key = String::new();
    for sound in sounds.chars() {
        match is_vowel(sound) {
            true if key.ends_with(is_vowel) => {}
            true if key.contains(is_vowel) => key.push('e'),
            _ => key.push(sound),
        }
    }
    key
}
