//! Weighs the nouns and set phrases that a typist is offered.
//!
//! The French dictionary gives no frequencies. But everyday words are those that compounds are made
//! of (`chat`, `chaise`), so a word weighs as much as the number of compounds that it is in.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::fold::spell;
use crate::inventory::Inventory;

/// Each noun as written, but decomposed so that `école` sorts under `e`, and its weight.
pub fn of(inventory: &Inventory) -> BTreeMap<String, u64> {
    let mut compounds: BTreeMap<&str, u64> = BTreeMap::new();
    for compound in
        inventory.forms.keys().filter(|word| word.contains(' ') && inventory.is_common_singular(word))
    {
        for part in compound.split(' ') {
            *compounds.entry(part).or_default() += 1;
        }
    }
    let mut weights = BTreeMap::new();
    for written in &inventory.nouns {
        let spelling = spell(written);
        if inventory.common(&spelling).next().is_some() {
            let weight = compounds.get(spelling.as_str()).copied().unwrap_or(0);
            weights.insert(written.replace('’', "'").nfd().collect(), weight);
        }
    }
    weights
}
