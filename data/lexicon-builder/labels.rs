//! Gathers the labels of a language, and files each under the roots that the referee will look up.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;

use crate::fold::bare;
use crate::inventory::Inventory;
use crate::keys::roots;
use crate::label::Label;
use crate::lists::{pairs, rows};

/// Spellings with their labels. Until it is filed, a short form names its full one by its spelling.
#[derive(Default)]
pub struct Labels(Vec<(String, Label)>);

impl Labels {
    pub fn add(&mut self, spelling: &str, label: Label) {
        self.0.push((spelling.to_owned(), label));
    }

    pub fn add_lists(&mut self, folder: &Path) -> Result<()> {
        let vague = rows(folder, "not-things")?.concat();
        self.0.retain(|(spelling, label)| *label != Label::Thing || !vague.contains(spelling));
        for (list, label) in [("things", Label::Thing), ("kinds", Label::Kind), ("names", Label::Name)] {
            for spelling in rows(folder, list)?.iter().flatten() {
                self.add(spelling, label.clone());
            }
        }
        for (_, feminine) in pairs(folder, "genders-also-words")? {
            self.add(&feminine, Label::Feminine);
        }
        for (full, short) in pairs(folder, "short-forms")? {
            self.add(&short, Label::ShortFor(full));
        }
        Ok(())
    }

    pub fn things(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter(|(_, label)| *label == Label::Thing).map(|(spelling, _)| spelling)
    }

    pub fn keys(&self, inventory: &Inventory) -> BTreeSet<Vec<u8>> {
        let mut keys = BTreeSet::new();
        for (spelling, label) in &self.0 {
            let label = match label {
                Label::ShortFor(full) => {
                    Label::ShortFor(bare(&roots(inventory, full).pop().unwrap_or_default()))
                }
                other => other.clone(),
            };
            keys.extend(roots(inventory, spelling).iter().map(|root| label.encode(root)));
            // A compound that the lexicon lacks keeps its umlauts.
            if spelling.contains('\u{308}')
                && !spelling.contains(' ')
                && !inventory.forms.contains_key(spelling)
            {
                keys.insert(label.encode(spelling));
            }
        }
        keys
    }
}
