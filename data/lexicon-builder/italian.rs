//! Reads the nouns and adjectives of Morph-it!, in spaCy's tables from a form to its lemma.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use flate2::read::GzDecoder;

use crate::corpus::Corpus;
use crate::diminutives::{Diminutive, by_endings};
use crate::fold::spell;
use crate::inventory::{Bond, Inventory, is_word};
use crate::lists::Listed;
use crate::reading::Traits;
use crate::sources::read_wheel;

/// A singular's ending, and those that its plural may have. The first row that fits holds.
#[rustfmt::skip]
const PLURALS: [(&str, &[&str]); 11] = [
    ("ca", &["che"]), ("ga", &["ghe"]), ("cia", &["ce", "cie"]), ("gia", &["ge", "gie"]), ("ista", &["isti"]),
    ("a", &["e"]), ("co", &["chi", "ci"]), ("go", &["ghi", "gi"]), ("io", &["i"]), ("o", &["i"]), ("e", &["i"]),
];

#[rustfmt::skip]
const DIMINUTIVES: [(&str, &str); 19] = [
    ("co", "chino"), ("ca", "china"), ("co", "chetto"), ("ca", "chetta"), ("go", "ghetto"), ("io", "ino"),
    ("io", "etto"), ("ia", "ina"), ("ia", "etta"), ("o", "ino"), ("a", "ina"), ("e", "ino"), ("e", "ina"),
    ("o", "etto"), ("a", "etta"), ("e", "etto"), ("e", "etta"), ("ne", "ncino"), ("e", "ellino"),
];

pub fn diminutives(noun: &str) -> Vec<Diminutive> {
    let with_plural = |singular: String| {
        let plural = by_endings(&singular, &[("o", "i"), ("a", "e")]).next();
        Diminutive { singular, plural }
    };
    by_endings(noun, &DIMINUTIVES).map(with_plural).collect()
}

pub fn read(wheels: &Path, corpus: &Corpus, listed: &Listed) -> Result<Inventory> {
    let mut nouns = lemmas(wheels, "noun")?;
    let mut adjectives = lemmas(wheels, "adj")?;
    for word in &listed.words {
        nouns.entry(spell(word)).or_default();
    }

    // `caffe` is `caffè` without its accent, and no form of the rare `caffo`.
    for forms in adjectives.values_mut() {
        forms.retain(|form| !nouns.contains_key(&format!("{form}\u{300}")));
    }

    let mut inventory = Inventory::default();
    let noun = Traits { noun: true, ..Traits::default() };
    let adjective = Traits { adjective: true, ..Traits::default() };
    for (lemmas, traits) in [(&nouns, noun), (&adjectives, adjective)] {
        for (lemma, forms) in lemmas {
            let mut plurals = forms.clone();
            let is_feminine = |form: &&String| {
                (form.ends_with('a') || form.ends_with("trice"))
                    && (traits.adjective
                        || regular_plural(form, corpus).is_some_and(|plural| forms.contains(&plural)))
            };
            for feminine in forms.iter().filter(is_feminine) {
                let plural =
                    regular_plural(feminine, corpus).filter(|plural| traits.noun || forms.contains(plural));
                plurals.retain(|form| form != feminine && Some(form) != plural.as_ref());
                inventory.add_noun(feminine, plural, traits);
                let is_own_noun = nouns.contains_key(feminine) || listed.is_thing(feminine);
                inventory.link_gender(lemma, feminine, if is_own_noun { Bond::Ask } else { Bond::Same });
            }
            // A table has one lemma a form, so it gives `conti` to `conto` alone.
            if plurals.is_empty() || lemma.ends_with("io") {
                let is_real = |plural: &String| corpus.has(plural) || listed.is_thing(lemma);
                plurals.extend(regular_plural(lemma, corpus).filter(is_real));
            }
            inventory.add_noun(lemma, plurals, traits);
        }
    }
    Ok(inventory)
}

/// The commonest of the plurals that the rules allow.
fn regular_plural(singular: &str, corpus: &Corpus) -> Option<String> {
    let (stem, endings) =
        PLURALS.iter().find_map(|(ending, plurals)| Some((singular.strip_suffix(ending)?, plurals)))?;
    let plurals = endings.iter().rev().map(|ending| format!("{stem}{ending}"));
    plurals.max_by(|a, b| corpus.uses(a).total_cmp(&corpus.uses(b))).filter(|_| stem.len() > 1)
}

/// Each lemma of a part of speech with its other forms, superlatives aside.
fn lemmas(wheels: &Path, part: &str) -> Result<BTreeMap<String, BTreeSet<String>>> {
    let member = format!("spacy_lookups_data/data/it_lemma_lookup_{part}.json.gz");
    let bytes = read_wheel(wheels, "spacy_lookups_data", "1.0.5", &member)?;
    let table: BTreeMap<String, String> = serde_json::from_reader(GzDecoder::new(&bytes[..]))?;
    // The tables were saved from UTF-8 that had been read as Latin-1.
    let mended = |text: &str| {
        let word = String::from_utf8(text.chars().map(|c| c as u8).collect()).ok()?;
        // An accent inside a word only shows its stress, and nobody types it: `àncora`.
        let has_inner_accent = word.chars().rev().skip(1).any(|c| !c.is_ascii());
        (is_word(&word) && !word.contains(char::is_uppercase) && !has_inner_accent).then(|| spell(&word))
    };
    let mut lemmas: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (form, lemma) in table.iter().filter_map(|(form, lemma)| mended(form).zip(mended(lemma))) {
        // `migliore` is no form of `buono` to a table of players.
        let is_inflection = form != lemma && !form.contains("issim") && form.get(..1) == lemma.get(..1);
        lemmas.entry(lemma).or_default().extend(is_inflection.then_some(form));
    }
    Ok(lemmas)
}
