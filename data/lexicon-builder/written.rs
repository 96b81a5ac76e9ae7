//! Lists the words that a slip may be for, or that a typist is offered, as they are written.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use crate::fold::{TIED, spell};
use crate::inventory::Inventory;
use crate::labels::Labels;

/// Each form of each noun and adjective, decomposed so that `école` is filed under `e`, with 1 for
/// a singular noun. WordNet's compounds have no written form here: most are too rare.
pub fn of(inventory: &Inventory, labels: &Labels) -> BTreeMap<String, u64> {
    let spelled: BTreeSet<_> = inventory.written.iter().map(|written| spell(written)).collect();
    let things: BTreeSet<_> = labels.things().collect();
    let plain = inventory.forms.keys().chain(things.iter().copied());
    let plain = plain.filter(|word| !word.contains(' ') && !spelled.contains(*word));
    let mut words = BTreeMap::new();
    for written in inventory.written.iter().chain(plain) {
        let spelling = spell(written);
        let is_thing = things.contains(&spelling);
        if is_thing || inventory.common(&spelling).next().is_some() {
            let is_offered =
                is_thing || inventory.common(&spelling).any(|form| form.traits.noun && !form.traits.plural);
            let tied = TIED
                .iter()
                .fold(written.replace('’', "'"), |text, (letter, tied)| text.replace(letter, tied));
            words.insert(tied.nfd().collect(), u64::from(is_offered));
        }
    }
    words
}
