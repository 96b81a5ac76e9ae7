//! What a corpus adds to a dictionary that has neither frequencies nor sounds: Spanish, Italian, German.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use crate::fold::{bare, spell, with_umlauts};
use crate::inventory::{Bond, Inventory, is_word};
use crate::keys::roots;
use crate::lists::Listed;
use crate::reading::{Rank, Traits};
use crate::usage::{Pronunciation, Usage};
use crate::wordfreq;

// All in uses in a million.
/// A word that is no noun or adjective is kept from here. Below, the corpus has many slips.
const RAREST_OTHER_WORD: f64 = 2.0;
/// Below this, a word is neither ranked nor filed by its sound.
const RAREST_IN_USE: f64 = 0.15;
/// From here a noun has a claim to a plural that it shares…
const RAREST_RIVAL: f64 = 0.5;
/// …if it also has this share of the uses of the commonest, or this one if only that is a thing.
const LEAST_SHARE: f64 = 0.02;
const LEAST_SHARE_OF_A_THING: f64 = 0.2;

/// Each spelling's uses in a million words.
pub struct Corpus(BTreeMap<String, f64>);

impl Corpus {
    pub fn read(wheels: &Path, code: &str) -> Result<Self> {
        let words = wordfreq::read(wheels, code)?.into_iter().filter(|(word, _)| is_word(word));
        let mut frequencies = BTreeMap::new();
        for (word, frequency) in words {
            *frequencies.entry(spell(&word)).or_default() += frequency;
        }
        Ok(Self(frequencies))
    }

    pub fn uses(&self, spelling: &str) -> f64 {
        self.0.get(spelling).copied().unwrap_or_default()
    }

    pub fn has(&self, spelling: &str) -> bool {
        self.0.contains_key(spelling)
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Adds the common verb forms, names and small words, but for those that are another word typed without
    /// its signs: `arbol`, `fuer`.
    pub fn add_other_words(&self, inventory: &mut Inventory) {
        let known: BTreeSet<_> = inventory.forms.keys().map(|word| bare(word)).collect();
        for (word, &uses) in self.0.iter().filter(|&(_, &uses)| uses >= RAREST_OTHER_WORD) {
            if !known.contains(&bare(word)) && self.uses(&with_umlauts(word)) <= uses {
                inventory.add(word, word, Rank::Weak, Traits::default());
            }
        }
    }

    /// A form of several words is sure only of the one noun that is in use. If two are, the table is asked:
    /// `conti` may be `conto` or `conte`.
    pub fn doubt_shared_forms(&self, inventory: &mut Inventory, listed: &Listed) {
        let shared: Vec<_> =
            inventory.forms.keys().filter(|word| roots(inventory, word).len() > 1).cloned().collect();
        for spelling in shared.iter().filter(|word| !word.contains(' ')) {
            let is_doubted = |singular: &String| {
                inventory.doubtful_plurals.contains(&(singular.clone(), spelling.clone()))
            };
            let forms: Vec<_> =
                inventory.common(spelling).filter(|form| !is_doubted(&form.singular)).cloned().collect();
            let has_noun = forms.iter().any(|form| form.traits.noun);
            let mut claims: Vec<_> =
                forms.iter().filter(|form| form.traits.noun == has_noun).map(|form| &form.singular).collect();
            claims.sort_by(|a, b| self.uses(b).total_cmp(&self.uses(a)));
            let Some(first) = claims.first() else { continue };
            let own_roots = roots(inventory, first);
            let is_other =
                |singular: &str| roots(inventory, singular).iter().all(|root| !own_roots.contains(root));
            let least = |rival: &str| {
                let share = if listed.is_thing(first) && !listed.is_thing(rival) {
                    LEAST_SHARE_OF_A_THING
                } else {
                    LEAST_SHARE
                };
                RAREST_RIVAL.max(share * self.uses(first))
            };
            let is_torn = claims.iter().any(|rival| is_other(rival) && self.uses(rival) >= least(rival));

            let doubted: Vec<_> = forms
                .iter()
                .map(|form| &form.singular)
                .filter(|singular| is_torn || is_other(singular))
                .collect();
            for singular in doubted.into_iter().filter(|singular| *singular != spelling) {
                if is_torn {
                    inventory.link_plural(singular, spelling, Bond::Ask);
                } else {
                    inventory.doubtful_plurals.insert((singular.clone(), spelling.clone()));
                }
            }
        }
    }

    /// These languages are said as they are spelt, so the rules of sound stand in for a dictionary.
    pub fn into_usage(mut self, inventory: &Inventory, by_rule: fn(&str) -> String) -> Usage {
        self.0.retain(|word, uses| *uses >= RAREST_IN_USE && inventory.forms.contains_key(word));
        let said = |word: &String| {
            (
                word.clone(),
                Pronunciation { exact: by_rule(&with_doubles_heard(word, by_rule)), key: by_rule(word) },
            )
        };
        let nouns = self.0.keys().filter(|word| inventory.common(word).next().is_some());
        Usage { pronunciations: nouns.map(said).collect(), frequencies: self.0, ..Usage::default() }
    }
}

/// The rules hear a doubled consonant once, as a child may. Yet `pero` is no homophone of `perro`, nor `pala`
/// of `palla`. So a mark goes after each.
fn with_doubles_heard(word: &str, by_rule: fn(&str) -> String) -> String {
    let marked = |word: String, letter: char| {
        let double = format!("{letter}{letter}");
        let is_heard_once =
            word.contains(&double) && by_rule(&word) == by_rule(&word.replace(&double, &double[1..]));
        if is_heard_once { word.replace(&double, &format!("{double}:")) } else { word }
    };
    "bcdfglmnprstvz".chars().fold(word.to_owned(), marked)
}
