//! How French spelling sounds.

use std::sync::LazyLock;

use super::Before::{Anything, BackVowel, Consonant, End, FrontVowel};
use super::{Table, bare, transcribe};

/// Capitals stand for the sounds that no one letter spells: `S` for ch, `E` for eu, and `A`, `I` and
/// `O` for the nasals. Sounds that children spell alike are one: s and z, é and è.
#[rustfmt::skip]
static SOUNDS: LazyLock<Table> = LazyLock::new(|| Table::new(&[
    ("sch", Anything, "S"), ("chr", Anything, "kr"), ("ch", Anything, "S"), ("sh", Anything, "S"), ("ph", Anything, "f"),
    ("h", Anything, ""), ("qu", Anything, "k"), ("q", Anything, "k"),
    ("sc", FrontVowel, "s"), ("c", FrontVowel, "s"), ("c", Anything, "k"),
    ("gu", FrontVowel, "g"), ("gu", BackVowel, "g"), ("ge", BackVowel, "j"), ("g", FrontVowel, "j"), ("gn", Anything, "ni"),
    ("stion", Anything, "stiO"), ("tion", End, "siO"), ("tionn", Anything, "sion"),
    ("x", Anything, "ks"), ("z", Anything, "s"), ("w", Anything, "u"),
    ("om", End, "om"), ("am", End, "am"), ("um", End, "om"), ("anc", End, "A"), ("ang", End, "A"), ("ong", End, "O"),
    ("ain", Consonant, "I"), ("aim", Consonant, "I"), ("ein", Consonant, "I"), ("in", Consonant, "I"), ("im", Consonant, "I"),
    ("yn", Consonant, "I"), ("ym", Consonant, "I"), ("un", Consonant, "I"), ("oin", Consonant, "uI"), ("ien", End, "iI"),
    ("aon", Consonant, "A"), ("an", Consonant, "A"), ("am", Consonant, "A"), ("en", Consonant, "A"), ("em", Consonant, "A"),
    ("on", Consonant, "O"), ("om", Consonant, "O"),
    ("aill", Anything, "ai"), ("ail", End, "ai"), ("eill", Anything, "ei"), ("eil", End, "ei"),
    ("euil", End, "Ei"), ("ueil", End, "Ei"), ("ouil", End, "ui"), ("ill", Anything, "i"),
    ("ay", Anything, "ai"), ("oill", Anything, "uai"), ("oy", Anything, "uai"), ("y", Anything, "i"),
    ("eau", Anything, "o"), ("au", Anything, "o"), ("oiem", Anything, "uam"), ("oi", Anything, "ua"),
    ("ou", Anything, "u"), ("oo", Anything, "u"),
    ("oeu", Anything, "E"), ("eu", Anything, "E"), ("ai", Anything, "e"), ("ei", Anything, "e"),
    ("e", End, ""), ("u", Anything, "y"),
]));

/// Endings that are heard as `é`.
const HEARD_E: [&str; 6] = ["e\u{301}", "e\u{300}", "e\u{302}", "e\u{301}e", "ez", "ey"];

pub fn of(spelling: &str) -> String {
    let mut key = String::new();
    for word in spelling.split(' ') {
        let heard = if word.is_ascii() {
            heard(word)
        } else {
            heard(&word.replace("c\u{327}", "ss").replace("i\u{308}", "ill"))
        };
        transcribe(&heard, &SOUNDS, &mut key);
    }
    key
}

/// A word's bare letters less its mute consonants. A last `e` that is heard is spelt `ei`, which
/// sets it apart from a mute one.
fn heard(word: &str) -> String {
    let unmarked = word.strip_suffix(['s', 'x']).filter(|stem| stem.len() > 1).unwrap_or(word);
    let stem = unmarked.strip_suffix(['t', 'd', 'p']).filter(|stem| stem.len() > 1).unwrap_or(unmarked);
    let is_before_consonant = stem.len() < unmarked.len() && stem.ends_with('e');
    let without_e = HEARD_E
        .iter()
        .find_map(|ending| stem.strip_suffix(ending))
        .or_else(|| stem.strip_suffix("er").filter(|start| start.len() > 1))
        .or_else(|| stem.strip_suffix('e').filter(|start| is_before_consonant || start.len() == 1));
    match without_e {
        Some(start) => bare(start) + "ei",
        None => bare(stem),
    }
}
