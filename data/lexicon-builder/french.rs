//! Reads Grammalecte's dictionary, whose tags give part of speech, gender and number.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;

use crate::fold::spell;
use crate::hunspell::{Affixes, Entry, Inflection};
use crate::inventory::{Bond, Inventory};
use crate::reading::{Rank, Traits};
use crate::sources::read_source;

const PACKAGE: &str = "hunspell-fr-comprehensive";

pub fn read(share: &Path) -> Result<Inventory> {
    let rules = read_source(&share.join("hunspell/fr.aff"), PACKAGE)?;
    let dictionary = read_source(&share.join("hunspell/fr.dic"), PACKAGE)?;
    let affixes = Affixes::parse(&rules);
    let entries = dictionary.lines().skip(1).flat_map(|line| affixes.expand(line));
    let entries: Vec<_> = entries.filter(|entry| !entry.tags.contains(&"po:err")).collect();
    let is_own_noun = |entry: &&Entry| entry.tags.contains(&"po:nom") && rank(entry) == Rank::Common;
    let nouns: BTreeSet<_> = entries.iter().filter(is_own_noun).map(|entry| spell(&entry.word)).collect();

    let mut inventory = Inventory::default();
    for entry in &entries {
        add(&mut inventory, entry, &nouns);
    }
    inventory.doubtful_plurals = inventory.plural_homographs();
    // As in `tarte aux pommes`.
    inventory.link_plural("au", "aux", Bond::Same);
    Ok(inventory)
}

fn rank(entry: &Entry) -> Rank {
    let names_things = ["po:nom", "po:adj", "po:nb"].iter().any(|tag| entry.tags.contains(tag));
    let is_plain = entry.word.chars().all(|c| c.is_lowercase() || "-'’".contains(c));
    if names_things && is_plain { Rank::Common } else { Rank::Weak }
}

fn add(inventory: &mut Inventory, entry: &Entry, nouns: &BTreeSet<String>) {
    // Inclusive spellings (`ami·e`) and abbreviations with a dot are no answers.
    let forms: Vec<_> = entry.forms.iter().filter(|form| !form.text.contains(['·', '.'])).collect();
    if rank(entry) == Rank::Common {
        let has = |tag| entry.tags.contains(&tag);
        let traits =
            Traits { noun: has("po:nom"), adjective: has("po:adj") || has("po:nb"), ..Traits::default() };
        let (feminines, others): (Vec<&Inflection>, Vec<_>) =
            forms.iter().partition(|form| form.tags.contains(&"is:fem"));
        let headword = spell(&entry.word);
        inventory.written.extend(forms.iter().map(|form| form.text.clone()));
        for form in others {
            inventory.add(
                &spell(&form.text),
                &headword,
                Rank::Common,
                Traits { plural: is_plural(form), ..traits },
            );
        }
        for form in feminines {
            let spelling = spell(&form.text);
            let singular = spelling.strip_suffix('s').filter(|_| is_plural(form)).unwrap_or(&spelling);
            inventory.add(&spelling, singular, Rank::Common, Traits { plural: is_plural(form), ..traits });
            if singular != headword {
                inventory.link_gender(
                    &headword,
                    singular,
                    if nouns.contains(singular) { Bond::Ask } else { Bond::Same },
                );
            }
        }
        return;
    }
    let (participles, others): (Vec<&Inflection>, Vec<_>) =
        forms.iter().partition(|form| form.tags.contains(&"po:ppas"));
    if let Some(shortest) = participles.iter().min_by_key(|form| form.text.len()) {
        for form in &participles {
            let traits = Traits { plural: is_plural(form), adjective: true, ..Traits::default() };
            inventory.add(
                &spell(&form.text),
                &spell(&shortest.text),
                Rank::Participle,
                Traits { feminine: form.tags.contains(&"is:fem"), ..traits },
            );
        }
    }
    for spelling in others.iter().filter(|form| !is_literary(form)).map(|form| spell(&form.text)) {
        inventory.add(&spelling, &spelling, Rank::Weak, Traits::default());
    }
}

fn is_plural(form: &Inflection) -> bool {
    form.tags.contains(&"is:pl")
}

/// Nobody describes a picture with `nous` or `vous`, or in another tense than the present, so those forms are
/// better taken for the slips that they are.
fn is_literary(form: &Inflection) -> bool {
    let has = |tags: &[&str]| tags.iter().any(|tag| form.tags.contains(tag));
    has(&["po:1pl", "po:2pl"])
        || (has(&["po:ipsi", "po:simp", "po:ifut", "po:cond", "po:iimp"]) && !has(&["po:ipre"]))
}
