//! The words that mark a heading, a copy, a date, a form's column or a chat's notice, from each language's
//! `keywords.txt`.
//!
//! A file is read before its language is known, so a list has the words of every language, in the order
//! of their codes.

use std::ops::Deref;
use std::sync::{LazyLock, OnceLock};

use super::Lang;

/// One list, by its name in the files. `tests/catalogue.rs` checks that each language has it.
pub struct Keywords {
    name: &'static str,
    words: OnceLock<Vec<&'static str>>,
}

/// Each line of each language's file, as a list's name and its words.
static LINES: LazyLock<[Vec<(&str, &str)>; Lang::ALL.len()]> = LazyLock::new(|| {
    Lang::ALL.map(|lang| {
        let lines = lang.rules().keywords.lines().filter(|line| !line.starts_with('#'));
        lines
            .filter_map(|line| line.split_once('='))
            .map(|(name, words)| (name.trim_ascii(), words))
            .collect()
    })
});

impl Keywords {
    pub const fn named(name: &'static str) -> Self {
        Self { name, words: OnceLock::new() }
    }

    /// A list that no language has words for.
    pub const fn none() -> Self {
        Self::named("")
    }

    /// The words of one language.
    pub fn of(&self, lang: Lang) -> impl Iterator<Item = &'static str> {
        let lines = LINES[lang as usize].iter().filter(|(name, _)| *name == self.name);
        let words =
            lines.flat_map(|(_, words)| words.split('|')).map(|word| word.trim_ascii().trim_matches('`'));
        words.filter(|word| !word.is_empty())
    }

    pub fn has(&self, word: &str) -> bool {
        self.contains(&word)
    }
}

impl Deref for Keywords {
    type Target = [&'static str];

    fn deref(&self) -> &Self::Target {
        self.words.get_or_init(|| {
            let mut languages = Lang::ALL;
            languages.sort_by_key(|lang| lang.code());
            languages.into_iter().flat_map(|lang| self.of(lang)).collect()
        })
    }
}
