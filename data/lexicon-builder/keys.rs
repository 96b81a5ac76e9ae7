//! Follows an inventory's links to each form's roots, and packs the result into sorted keys.

use std::collections::BTreeSet;

use crate::fold::{bare, joined, without_plain_s};
use crate::inventory::{Bond, Form, Inventory};
use crate::reading::{Change, Reading, Traits};

pub fn of(inventory: &Inventory) -> BTreeSet<Vec<u8>> {
    let mut keys = BTreeSet::new();
    for spelling in inventory.forms.keys() {
        for mut reading in readings(inventory, spelling) {
            let mut spellings = vec![joined(spelling)];
            if reading.root.contains(' ') {
                // The referee finds `brosses à dent` by reducing it word by word, so a compound is
                // also filed under its reduced forms, unless one of them spells a simple word.
                let reduced = reductions(inventory, &reading.root);
                reading.root = reduced.last().cloned().unwrap_or_default();
                let own = reductions(inventory, spelling);
                spellings.extend(own.into_iter().filter(|form| !inventory.forms.contains_key(form)));
                if inventory.forms.contains_key(&reading.root) {
                    reading.root = reduced[0].clone();
                }
            }
            keys.extend(spellings.iter().map(|spelling| reading.encode(spelling)));
        }
    }
    keys
}

/// The roots that the referee will surely give a spelling, whether or not the inventory has it.
pub fn roots(inventory: &Inventory, spelling: &str) -> Vec<String> {
    if spelling.contains(' ') {
        // A phrase that the lexicon lacks is reduced with its links bare.
        let spellings = [spelling, &spelling.replace(" a\u{300} ", " a ")];
        return spellings.iter().rev().flat_map(|spelling| reductions(inventory, spelling)).collect();
    }
    let sure = readings(inventory, spelling).into_iter().filter(|reading| reading.doubt.is_none());
    let roots: Vec<_> = sure.map(|reading| joined(&reading.root)).collect();
    if roots.is_empty() { vec![bare(without_plain_s(spelling).unwrap_or(spelling))] } else { roots }
}

/// The readings of a spelling's best rank, one a root.
fn readings(inventory: &Inventory, spelling: &str) -> Vec<Reading> {
    let forms = inventory.forms.get(spelling).into_iter().flatten();
    let best = forms.clone().map(|form| form.rank).min();
    let mut all: Vec<_> = forms
        .filter(|form| Some(form.rank) == best)
        .flat_map(|form| follow(inventory, spelling, form))
        .collect();
    all.sort_by(|a, b| (&a.root, a.doubt).cmp(&(&b.root, b.doubt)));
    all.dedup_by(|next, kept| {
        let one_root = next.root == kept.root;
        kept.traits.noun |= one_root && next.traits.noun;
        kept.traits.adjective |= one_root && next.traits.adjective;
        one_root
    });
    all
}

fn follow(inventory: &Inventory, spelling: &str, form: &Form) -> Vec<Reading> {
    let singular = form.singular.as_str();
    let in_number = inventory
        .doubtful_plurals
        .contains(&(singular.to_owned(), spelling.to_owned()))
        .then_some(Change::Number);
    let reading = |word: &str, feminine: bool, doubt: Option<Change>| {
        let root = inventory.usual_of(word);
        let traits =
            Traits { feminine: feminine || form.traits.feminine, variant: root != word, ..form.traits };
        Reading { rank: form.rank, doubt: in_number.or(doubt), root: root.to_owned(), traits }
    };
    let mut readings = Vec::new();
    // A spelling of a feminine (`maitresse`) has the masculines of the usual one too.
    let masculines = [singular, inventory.usual_of(singular)]
        .into_iter()
        .filter_map(|word| inventory.masculines.get(word))
        .flatten();
    let is_own_word =
        masculines.clone().next().is_none() || masculines.clone().any(|(_, &bond)| bond != Bond::Same);
    for (masculine, _) in masculines.filter(|(_, bond)| **bond != Bond::Unrelated) {
        readings.push(reading(masculine, true, is_own_word.then_some(Change::Gender)));
    }
    if is_own_word {
        readings.push(reading(singular, false, None));
    }
    readings.extend(
        inventory.doubtful_spellings.get(singular).map(|other| reading(other, false, Some(Change::Variant))),
    );
    readings
}

/// A compound with each word as it stands or reduced to a root: untouched first, all reduced last.
fn reductions(inventory: &Inventory, compound: &str) -> Vec<String> {
    compound.split(' ').fold(vec![String::new()], |starts, word| {
        let roots = readings(inventory, word)
            .into_iter()
            .map(|reading| joined(&reading.root))
            .filter(|root| root != word);
        let choices: Vec<_> = std::iter::once(word.to_owned()).chain(roots).collect();
        starts.iter().flat_map(|start| choices.iter().map(move |choice| format!("{start}{choice}"))).collect()
    })
}
