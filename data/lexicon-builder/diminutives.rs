//! Finds the diminutives of things, which children often write for the thing itself: `perrito`, `Kätzchen`.

use std::path::Path;

use anyhow::Result;

use crate::corpus::Corpus;
use crate::fold::joined;
use crate::inventory::Inventory;
use crate::keys::roots;
use crate::label::Label;
use crate::labels::Labels;
use crate::lists::{Listed, rows};
use crate::reading::Traits;

/// A word that a language's rules make of a noun, with its plural.
pub struct Diminutive {
    pub singular: String,
    pub plural: Option<String>,
}

/// What `stem` becomes by each row of `endings` that fits it. A row is an ending, and what takes its place.
pub fn by_endings<'a>(stem: &'a str, endings: &'a [(&str, &str)]) -> impl Iterator<Item = String> + 'a {
    endings.iter().filter_map(|(old, new)| {
        Some(stem.strip_suffix(old).filter(|start| start.len() > 1)?.to_owned() + new)
    })
}

/// Adds to the `inventory` those that the corpus has, and labels each as another name for its thing.
pub fn add(
    folder: &Path,
    inventory: &mut Inventory,
    corpus: &Corpus,
    listed: &Listed,
    of: fn(&str) -> Vec<Diminutive>,
) -> Result<Labels> {
    let unrelated = rows(folder, "diminutives-unrelated")?.concat();
    let is_thing =
        |word: &str| !word.contains(' ') && roots(inventory, word).iter().any(|root| listed.is_thing(root));
    let things: Vec<_> = inventory
        .forms
        .keys()
        .filter(|word| inventory.is_common_singular(word) && is_thing(word))
        .cloned()
        .collect();
    let mut labels = Labels::default();
    for thing in things {
        for Diminutive { singular, plural } in of(&thing) {
            // `Eichen` are oaks, and `marina` is an adjective's feminine.
            let is_another_word = inventory.common(&singular).next().is_some()
                && (roots(inventory, &singular) != [joined(&singular)]
                    || inventory.common(&singular).all(|form| !form.traits.noun));
            if (corpus.has(&singular) || listed.is_thing(&singular))
                && !is_another_word
                && !unrelated.contains(&singular)
            {
                inventory.add_noun(&singular, plural, Traits { noun: true, ..Traits::default() });
                labels.add(&singular, Label::ShortFor(thing.clone()));
            }
        }
    }
    Ok(labels)
}
