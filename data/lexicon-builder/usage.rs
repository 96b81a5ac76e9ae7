//! Files an inventory's words by how often they are used, and by how they sound.

use std::collections::{BTreeMap, BTreeSet};

use crate::fold::joined;
use crate::inventory::Inventory;
use crate::keys::roots;
use crate::labels::Labels;

/// What a corpus and a pronouncing dictionary say of spellings.
#[derive(Default)]
pub struct Usage {
    /// Uses in a million words.
    pub frequencies: BTreeMap<String, f64>,
    pub pronunciations: BTreeMap<String, Pronunciation>,
    /// Real words that the inventory may lack. The corpus has slips too, so it cannot tell.
    pub rare_words: BTreeSet<String>,
}

pub struct Pronunciation {
    /// In the dictionary's own signs. Homophones have the same.
    pub exact: String,
    /// In the coarser signs of the language's rules of sound.
    pub key: String,
}

impl Usage {
    /// Each root's frequency over all its forms, in tenths of a step of the Zipf scale: 30 is once
    /// in a million words, and 40 ten times.
    pub fn by_root(&self, inventory: &Inventory) -> BTreeMap<String, u64> {
        let mut sums: BTreeMap<String, f64> = BTreeMap::new();
        let is_word = |word: &String| inventory.forms.contains_key(word) || self.rare_words.contains(word);
        for (spelling, frequency) in self.frequencies.iter().filter(|(word, _)| is_word(word)) {
            for root in roots(inventory, spelling) {
                *sums.entry(root).or_default() += frequency;
            }
        }
        sums.retain(|_, sum| *sum > 0.0);
        sums.into_iter().map(|(root, sum)| (root, (10.0 * (sum.log10() + 3.0)).round() as u64)).collect()
    }

    /// The spellings that sound just like another word, with one number for each such sound.
    pub fn homophones(&self, inventory: &Inventory, by_rule: fn(&str) -> String) -> BTreeMap<String, u64> {
        let mut by_sound: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (spelling, forms) in &inventory.forms {
            // A plural or a second spelling that the dictionary lacks may sound like its headword.
            let mut headwords = forms.iter().map(|form| inventory.usual_of(&form.singular));
            let borrowed =
                || self.pronunciations.get(headwords.find(|word| by_rule(word) == by_rule(spelling))?);
            if let Some(said) = self.pronunciations.get(spelling).or_else(borrowed) {
                by_sound.entry(&said.exact).or_default().push(spelling);
            }
        }
        by_sound
            .retain(|_, words| words.iter().any(|word| roots(inventory, word) != roots(inventory, words[0])));
        let numbered = by_sound.into_values().zip(0..);
        numbered
            .flat_map(|(words, number)| words.into_iter().map(move |word| (joined(word), number)))
            .collect()
    }

    /// Keys of the form `sound \0 spelling`, for the nouns and adjectives that are in use. A word is
    /// filed as it is said, and as the rules would read it, since they will misread a slip alike.
    pub fn sounds(
        &self,
        inventory: &Inventory,
        labels: &Labels,
        by_rule: fn(&str) -> String,
    ) -> BTreeSet<String> {
        let sounds_of = |spelling: &String| {
            let said = self.pronunciations.get(spelling).map(|said| said.key.clone());
            said.into_iter().chain([by_rule(spelling)]).collect::<Vec<_>>()
        };
        let mut keys = BTreeSet::new();
        for spelling in inventory.forms.keys().filter(|word| self.frequencies.contains_key(*word)) {
            let Some(form) = inventory.common(spelling).min_by_key(|form| form.traits.plural) else {
                continue;
            };
            // Most plurals sound like their singular.
            let of_singular = if form.singular == *spelling { Vec::new() } else { sounds_of(&form.singular) };
            let own = sounds_of(spelling).into_iter().filter(|sound| !of_singular.contains(sound));
            if !form.traits.plural || !spelling.starts_with(&form.singular) {
                keys.extend(own.map(|sound| format!("{sound}\0{spelling}")));
            }
        }
        for spelling in labels.things() {
            keys.extend(sounds_of(spelling).into_iter().map(|sound| format!("{sound}\0{spelling}")));
        }
        keys
    }
}
