//! A language's words and the links between them, before they are packed into keys.

use std::collections::{BTreeMap, BTreeSet};

use crate::fold::{bare, spell};
use crate::reading::{Rank, Traits};

/// What the referee should make of two linked words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bond {
    Same,
    Ask,
    Unrelated,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    /// The singular of the same gender and spelling.
    pub singular: String,
    pub rank: Rank,
    pub traits: Traits,
}

/// Every string in here but the `written` ones is a spelling.
#[derive(Default)]
pub struct Inventory {
    pub forms: BTreeMap<String, BTreeSet<Form>>,
    /// Forms as they are written, with their hyphens, apostrophes and ligatures.
    pub written: BTreeSet<String>,
    /// From a feminine singular to its masculines.
    pub masculines: BTreeMap<String, BTreeMap<String, Bond>>,
    /// Pairs of a singular and a plural that is also a word of its own.
    pub doubtful_plurals: BTreeSet<(String, String)>,
    /// From a singular to its usual spelling.
    pub usual: BTreeMap<String, String>,
    /// From a singular to another spelling, where one of the two is also another word.
    pub doubtful_spellings: BTreeMap<String, String>,
}

impl Inventory {
    pub fn add(&mut self, spelling: &str, singular: &str, rank: Rank, traits: Traits) {
        if !spelling.is_empty() {
            self.forms.entry(spelling.to_owned()).or_default().insert(Form {
                singular: singular.to_owned(),
                rank,
                traits,
            });
        }
    }

    /// Adds a noun or an adjective with its plurals.
    pub fn add_noun(&mut self, singular: &str, plurals: impl IntoIterator<Item = String>, traits: Traits) {
        self.add(singular, singular, Rank::Common, traits);
        for plural in plurals.into_iter().filter(|plural| plural != singular) {
            self.add(&plural, singular, Rank::Common, Traits { plural: true, ..traits });
        }
    }

    /// Adds a noun or raises a lesser word to one, unless it is a common singular already.
    pub fn require(&mut self, singular: &str) {
        if !self.is_common_singular(singular) {
            self.add(singular, singular, Rank::Common, Traits { noun: true, ..Traits::default() });
        }
    }

    /// Makes a word weak in the singular, which is how it gets typed for another.
    pub fn demote(&mut self, word: &str) {
        if let Some(forms) = self.forms.get_mut(word) {
            *forms = forms.iter().map(|form| Form { rank: Rank::Weak, ..form.clone() }).collect();
        }
    }

    pub fn common(&self, spelling: &str) -> impl Iterator<Item = &Form> {
        self.forms.get(spelling).into_iter().flatten().filter(|form| form.rank == Rank::Common)
    }

    pub fn is_common_singular(&self, spelling: &str) -> bool {
        self.common(spelling).any(|form| form.singular == spelling)
    }

    /// Pairs of a singular and its plural, where the plural also has an entry of its own.
    pub fn plural_homographs(&self) -> BTreeSet<(String, String)> {
        let headwords = self.forms.keys().filter(|word| !word.contains(' ') && self.is_common_singular(word));
        headwords
            .flat_map(|word| {
                self.common(word)
                    .filter(move |form| form.singular != *word)
                    .map(move |form| (form.singular.clone(), word.clone()))
            })
            .collect()
    }

    pub fn link_plural(&mut self, singular: &str, plural: &str, bond: Bond) {
        let pair = (singular.to_owned(), plural.to_owned());
        self.doubtful_plurals.remove(&pair);
        let as_plural = Traits { plural: true, noun: true, ..Traits::default() };
        match bond {
            Bond::Same => {
                // A borrowed plural often takes an -s on top (`spaghettis`).
                for spelling in [plural.to_owned(), format!("{plural}s")] {
                    if self.unlink(&spelling, plural) || spelling == plural {
                        self.add(&spelling, singular, Rank::Common, as_plural);
                    }
                }
                if self.common(singular).next().is_none() {
                    self.require(singular);
                }
            }
            Bond::Ask => {
                self.require(singular);
                self.require(plural);
                self.add(plural, singular, Rank::Common, as_plural);
                self.doubtful_plurals.insert(pair);
            }
            Bond::Unrelated => {
                if self.unlink(plural, singular) && self.common(plural).next().is_none() {
                    self.require(plural);
                }
            }
        }
    }

    /// Forgets that `spelling` is a form of `singular`, and says whether it was.
    fn unlink(&mut self, spelling: &str, singular: &str) -> bool {
        self.forms
            .get_mut(spelling)
            .is_some_and(|forms| forms.extract_if(.., |form| form.singular == singular).count() > 0)
    }

    pub fn link_gender(&mut self, masculine: &str, feminine: &str, bond: Bond) {
        self.masculines.entry(feminine.to_owned()).or_default().insert(masculine.to_owned(), bond);
    }

    pub fn link_spelling(&mut self, usual: &str, other: &str) {
        let usual = self.usual_of(usual).to_owned();
        let other = self.usual_of(other).to_owned();
        if usual != other {
            self.usual.insert(other, usual);
        }
    }

    pub fn usual_of<'a>(&'a self, mut singular: &'a str) -> &'a str {
        while let Some(usual) = self.usual.get(singular) {
            singular = usual;
        }
        singular
    }
}

/// Whether `text` is one word of Latin letters.
pub fn is_word(text: &str) -> bool {
    text.chars().all(char::is_alphabetic) && bare(&spell(text)).is_ascii() && !text.is_empty()
}
