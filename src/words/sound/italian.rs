//! How Italian spelling sounds.

use std::sync::LazyLock;

use super::Before::{Anything, Consonant, FrontVowel};
use super::{Table, bare, transcribe};

/// `C` stands for the c of `cena`, `J` for the g of `gelo`, and `S` for the sc of `scena`.
#[rustfmt::skip]
static SOUNDS: LazyLock<Table> = LazyLock::new(|| Table::new(&[
    ("sci", Consonant, "Si"), ("sci", Anything, "S"), ("sc", FrontVowel, "S"), ("sh", Anything, "S"),
    ("ci", Consonant, "Ci"), ("ci", Anything, "C"), ("c", FrontVowel, "C"), ("c", Anything, "k"),
    ("gi", Consonant, "Ji"), ("gi", Anything, "J"), ("g", FrontVowel, "J"),
    ("gli", Anything, "li"), ("gn", Anything, "ni"), ("q", Anything, "k"), ("ph", Anything, "f"), ("h", Anything, ""),
    ("j", Anything, "i"), ("y", Anything, "i"), ("w", Anything, "v"), ("x", Anything, "ks"),
    ("nb", Anything, "mb"), ("np", Anything, "mp"),
]));

pub fn of(spelling: &str) -> String {
    let mut key = String::new();
    for word in spelling.split(' ') {
        // The second letter says how both are heard.
        transcribe(&bare(word).replace("cc", "c").replace("gg", "g"), &SOUNDS, &mut key);
    }
    key
}
