//! The words that mark a heading, a copy, a date, a form's column or a chat's notice, from each language's
//! `keywords.txt`.
//!
//! A file is read before its language is known, so a list has the words of every language.

use std::ops::Deref;
use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;

use super::Lang;

/// One list, by its name in the files. `tests/catalogue.rs` checks that each language has it.
pub struct Keywords {
    name: &'static str,
    words: OnceLock<&'static [&'static str]>,
}

/// The languages come in the order of their codes.
static LISTS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut languages = Lang::ALL;
    languages.sort_by_key(|lang| lang.code());
    let mut lists: HashMap<_, Vec<_>> = HashMap::default();
    let lines = languages.into_iter().flat_map(|lang| lang.rules().keywords.lines());
    for (name, words) in lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('=')) {
        let words = words.split('|').map(|word| word.trim().trim_matches('`'));
        lists.entry(name.trim()).or_default().extend(words.filter(|word| !word.is_empty()));
    }
    lists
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
        self.words.get_or_init(|| LISTS.get(self.name).map_or(&[], Vec::as_slice))
    }
}
