//! How German spelling sounds.

use std::sync::LazyLock;

use super::Before::{Anything, End, FrontVowel};
use super::{Table, bare, transcribe};

/// `S` stands for sch and `X` for ch. Long and short vowels are one, and `y` is ü, `O` ö.
#[rustfmt::skip]
static SOUNDS: LazyLock<Table> = LazyLock::new(|| Table::new(&[
    ("scht", Anything, "st"), ("schp", Anything, "sp"), ("sch", Anything, "S"),
    ("sh", Anything, "S"), ("chs", Anything, "ks"), ("ch", Anything, "X"), ("ck", Anything, "k"),
    ("c", FrontVowel, "z"), ("c", Anything, "k"), ("qu", Anything, "kv"), ("x", Anything, "ks"),
    ("ph", Anything, "f"), ("v", Anything, "f"), ("w", Anything, "v"),
    ("tion", Anything, "zion"), ("tz", Anything, "z"), ("tts", Anything, "z"), ("ts", Anything, "z"), ("th", Anything, "t"), ("dt", Anything, "t"),
    ("b", End, "p"), ("d", End, "t"), ("ig", End, "iX"), ("g", End, "k"), ("h", Anything, ""),
    ("ie", Anything, "i"), ("ai", Anything, "ai"), ("ei", Anything, "ai"), ("ey", Anything, "ai"), ("ay", Anything, "ai"), ("eu", Anything, "oi"),
    ("er", End, "a"), ("oe", Anything, "O"), ("y", End, "i"),
]));

pub fn of(spelling: &str) -> String {
    let mut key = String::new();
    for word in spelling.split(' ') {
        // Only a first h is heard.
        if word.starts_with('h') {
            key.push('h');
        }
        let heard = word.replace("a\u{308}", "e").replace("o\u{308}", "oe").replace("u\u{308}", "y");
        transcribe(&bare(&heard), &SOUNDS, &mut key);
    }
    key
}
