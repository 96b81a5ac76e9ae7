//! The words that mark a heading, a copy, a date, a form's column or a chat's notice, from each language's
//! `keywords.txt`.
//!
//! A file is read before its language is known, so a list has the words of every language.

use std::ops::Deref;
use std::sync::{LazyLock, OnceLock};

use super::Lang;

/// One list, by its name in the files. `tests/catalogue.rs` checks that each language has it.
pub struct Keywords {
    name: &'static str,
    words: OnceLock<Vec<&'static str>>,
}

/// Each line of the files, as a list's name and its words. The languages come in the order of their codes.
static LINES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let mut languages = Lang::ALL;
    languages.sort_by_key(|lang| lang.code());
    let lines = languages.into_iter().flat_map(|lang| lang.rules().keywords.lines());
    let lines = lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('='));
    lines.map(|(name, words)| (name.trim_ascii(), words)).collect()
});

impl Keywords {
    pub const fn named(name: &'static str) -> Self {
        Self { name, words: OnceLock::new() }
    }

    /// A list that no language has words for.
    pub const fn none() -> Self {
        Self::named("")
    }

    pub fn has(&self, word: &str) -> bool {
        self.contains(&word)
    }
}

impl Deref for Keywords {
    type Target = [&'static str];

    fn deref(&self) -> &Self::Target {
        self.words.get_or_init(|| {
            let lines = LINES.iter().filter(|(name, _)| *name == self.name);
            let words =
                lines.flat_map(|(_, words)| words.split('|')).map(|word| word.trim_ascii().trim_matches('`'));
            words.filter(|word| !word.is_empty()).collect()
        })
    }
}
