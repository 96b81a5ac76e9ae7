//! Reads WordNet for nouns, adjectives and irregular plurals, and SCOWL for how common they are.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use crate::fold::{is_mark, spell};
use crate::inventory::{Bond, Inventory};
use crate::reading::{Rank, Traits};
use crate::sources::read_source;
use crate::wordnet::{self, synsets};

/// SCOWL files its words by size of dictionary, from 10 (the commonest) to 95.
const SIZES: [u8; 8] = [10, 20, 35, 40, 50, 55, 60, 70];
const RARE_SIZES: [u8; 2] = [70, 80];
const LARGEST_COMMON: u8 = 50;
/// Beyond this size, only WordNet's nouns and adjectives are kept.
const LARGEST_WHOLE: u8 = 60;
const SCOWL_LISTS: [&str; 7] = [
    "english-words",
    "american-words",
    "british-words",
    "variant_1-words",
    "british_variant_1-words",
    "english-upper",
    "english-proper-names",
];

/// WordNet's `black cat` is a kind of marten; on a sheet it is a cat. Set phrases that begin with
/// these words come from our own list.
const PLAIN_ADJECTIVES: [&str; 22] = [
    "black", "white", "red", "blue", "green", "yellow", "brown", "grey", "gray", "pink", "purple", "orange",
    "golden", "big", "little", "small", "large", "long", "short", "tall", "old", "young",
];

pub fn read(share: &Path) -> Result<Inventory> {
    let sizes = sizes(share)?;
    let wordnet = |file: &str| wordnet::read(share, file);
    let rank = |word: &str| match sizes.get(word) {
        _ if word.contains(' ') => {
            word.split(' ').all(|part| sizes.contains_key(part)).then_some(Rank::Common)
        }
        Some(&size) if size <= LARGEST_COMMON => Some(Rank::Common),
        _ => Some(Rank::Weak),
    };
    let mut inventory = Inventory::default();
    let noun = Traits { noun: true, ..Traits::default() };
    let plural = Traits { plural: true, ..noun };
    let nouns = headwords(&wordnet("data.noun")?);
    for (word, rank) in nouns.iter().filter_map(|word| Some((word, rank(word)?))) {
        inventory.add(word, word, rank, noun);
        for form in
            regular_plurals(word).iter().filter(|form| !form.ends_with("men") || !nouns.contains(*form))
        {
            inventory.add(form, word, rank, plural);
        }
    }
    for line in wordnet("noun.exc")?.lines() {
        let mut words = line.split(' ').map(spell);
        let form = words.next().unwrap_or_default();
        for (rank, word) in
            words.filter(|word| nouns.contains(word)).filter_map(|word| Some((rank(&word)?, word)))
        {
            inventory.add(&form, &word, rank, plural);
        }
    }
    for word in headwords(&wordnet("data.adj")?).iter().filter(|word| !word.contains(' ')) {
        inventory.add(
            word,
            word,
            rank(word).unwrap_or(Rank::Weak),
            Traits { adjective: true, ..Traits::default() },
        );
    }
    for (word, _) in sizes.iter().filter(|(word, size)| **size <= LARGEST_WHOLE && !word.contains(' ')) {
        if !inventory.forms.contains_key(word) {
            inventory.add(word, word, Rank::Weak, Traits::default());
        }
    }
    // WordNet has an entry for many a mere plural (`shoes`); our list names the true homographs.
    for (singular, form) in inventory.plural_homographs() {
        inventory.link_plural(&singular, &form, Bond::Same);
    }
    Ok(inventory)
}

/// The words of SCOWL's huge sizes. Too many are also slips for them to be in the lexicon.
pub fn rare_words(share: &Path) -> Result<BTreeSet<String>> {
    let mut words = BTreeSet::new();
    for size in RARE_SIZES {
        let text = read_source(&share.join(format!("dict/scowl/english-words.{size}")), "scowl")?;
        words.extend(text.lines().map(str::to_owned));
    }
    Ok(words)
}

/// Each word of SCOWL, with the smallest size that holds it. Names count as uncommon, and
/// accents are dropped, as WordNet drops them.
fn sizes(share: &Path) -> Result<BTreeMap<String, u8>> {
    let folder = share.join("dict/scowl");
    let mut sizes = BTreeMap::new();
    for (list, size) in SCOWL_LISTS.iter().flat_map(|list| SIZES.map(|size| (list, size))) {
        let path = folder.join(format!("{list}.{size}"));
        // Only the main list exists in every size.
        if *list == SCOWL_LISTS[0] || path.exists() {
            let size = if list.ends_with("words") { size } else { size.max(LARGEST_WHOLE) };
            for word in read_source(&path, "scowl")?.lines().filter(|word| !word.contains('\'')) {
                let known = sizes.entry(spell(word).replace(is_mark, "")).or_insert(size);
                *known = size.min(*known);
            }
        }
    }
    Ok(sizes)
}

/// The words of a WordNet data file, less its mere descriptions.
fn headwords(data: &str) -> BTreeSet<String> {
    let is_description =
        |word: &str| word.split_once('_').is_some_and(|(first, _)| PLAIN_ADJECTIVES.contains(&first));
    synsets(data).flat_map(|synset| synset.words).filter(|word| !is_description(word)).map(spell).collect()
}

/// Compounds need none: the referee inflects them word by word, and takes a plain -s on trust.
fn regular_plurals(noun: &str) -> Vec<String> {
    let ends = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    if noun.contains(' ') {
        Vec::new()
    } else if ends(&["s", "x", "z", "sh"]) {
        vec![format!("{noun}es")]
    } else if ends(&["ch", "o"]) {
        // `churches` but `stomachs`, `tomatoes` but `pianos`. `doe` and `toe` keep their own plurals.
        ["s", "es"]
            .iter()
            .take(if noun.len() > 3 { 2 } else { 1 })
            .map(|ending| format!("{noun}{ending}"))
            .collect()
    } else if let Some(stem) = noun.strip_suffix('y').filter(|_| !ends(&["ay", "ey", "oy", "uy"])) {
        vec![format!("{stem}ies")]
    } else if let Some(stem) = noun.strip_suffix("man") {
        vec![format!("{stem}men"), format!("{noun}s")]
    } else {
        vec![format!("{noun}s")]
    }
}
