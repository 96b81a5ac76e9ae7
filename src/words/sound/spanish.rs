//! How Spanish spelling sounds.

use std::sync::LazyLock;

use super::Before::{Anything, Consonant, FrontVowel};
use super::{Table, bare, transcribe};

/// `C` stands for ch. Sounds that most speakers say alike are one: s and z, ll and y, b and v.
#[rustfmt::skip]
static SOUNDS: LazyLock<Table> = LazyLock::new(|| Table::new(&[
    ("ch", Anything, "C"), ("sh", Anything, "C"), ("ph", Anything, "f"),
    ("hie", Anything, "ye"), ("hue", Anything, "ue"), ("h", Anything, ""),
    ("qu", FrontVowel, "k"), ("q", Anything, "k"), ("c", FrontVowel, "s"), ("c", Anything, "k"),
    ("gu", FrontVowel, "g"), ("g", FrontVowel, "j"), ("gw", Anything, "u"),
    ("ll", Anything, "y"), ("y", Consonant, "i"), ("v", Anything, "b"), ("w", Anything, "u"),
    ("x", Anything, "ks"), ("z", Anything, "s"),
    ("nb", Anything, "mb"), ("nv", Anything, "mb"), ("np", Anything, "mp"),
]));

pub fn of(spelling: &str) -> String {
    let mut key = String::new();
    for word in spelling.split(' ') {
        transcribe(&bare(&word.replace("n\u{303}", "ni").replace("gu\u{308}", "gw")), &SOUNDS, &mut key);
    }
    key
}
