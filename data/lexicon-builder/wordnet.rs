//! Reads WordNet's sets of synonyms, and labels words from their classes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use crate::fold::spell;
use crate::inventory::Inventory;
use crate::label::Label;
use crate::labels::Labels;
use crate::sources::read_source;

/// The classes of animals, artefacts, the body, food, natural objects, plants, shapes and substances.
const VISIBLE: [&str; 8] = ["05", "06", "08", "13", "17", "20", "25", "27"];
const PEOPLE: &str = "18";
/// A word names a thing if it did so in at least one of this many uses in WordNet's tagged texts.
const USES_FOR_A_THING: u32 = 3;
/// With fewer letters cut, two synonyms are spellings of one word, not a word and its short form.
const LEAST_CUT: usize = 3;

#[rustfmt::skip]
const GENERA: [&str; 24] = [
    "bean", "bear", "beetle", "berry", "bird", "bush", "cheese", "dog", "duck", "fish", "flower", "fruit",
    "lettuce", "lizard", "melon", "monkey", "mushroom", "nut", "pasta", "shark", "snake", "spider", "tree", "whale",
];

/// One meaning.
pub struct Synset<'a> {
    id: &'a str,
    class: &'a str,
    /// The meaning's words that are no names or abbreviations.
    pub words: Vec<&'a str>,
    /// The meanings that this is a kind of.
    parents: Vec<&'a str>,
}

pub fn read(share: &Path, file: &str) -> Result<String> {
    read_source(&share.join("wordnet").join(file), "wordnet-base")
}

/// The fields of each line of a file, less its licence.
fn records(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().filter(|line| !line.starts_with(' ')).map(|line| line.split_whitespace().collect())
}

pub fn synsets(data: &str) -> impl Iterator<Item = Synset<'_>> {
    let is_plain = |word: &&str| {
        let is_name =
            word.rsplit(['_', '-']).next().is_some_and(|last| !last.starts_with(char::is_lowercase));
        !is_name && word.len() > 1 && !word.contains('.')
    };
    records(data).filter_map(move |fields| {
        let [id, class, _, count, rest @ ..] = &fields[..] else { return None };
        let words = rest.iter().step_by(2).take(usize::from_str_radix(count, 16).ok()?);
        let words = words.map(|word| word.split_once('(').map_or(*word, |(word, _position)| word));
        let parents = rest.windows(2).filter(|pair| pair[0] == "@").map(|pair| pair[1]).collect();
        Some(Synset { id, class, words: words.filter(is_plain).collect(), parents })
    })
}

/// Things, short forms and kinds, each by the usual meaning of its word.
pub fn labels(share: &Path, inventory: &Inventory) -> Result<Labels> {
    let data = read(share, "data.noun")?;
    let index = read(share, "index.noun")?;
    let by_id: BTreeMap<_, _> = synsets(&data).map(|synset| (synset.id, synset)).collect();
    // The index lists a word's meanings from the most used.
    let usual: BTreeMap<&str, &Synset> = records(&index)
        .filter_map(|fields| {
            let mut meanings = fields[1..].iter().filter_map(|id| by_id.get(id));
            Some((fields[0], meanings.find(|synset| synset.words.contains(&fields[0]))?))
        })
        .collect();
    let seldom_things = seldom_things(&read(share, "cntlist.rev")?);

    let mut labels = Labels::default();
    for (&word, synset) in &usual {
        let spelling = spell(word);
        // `dear` and `poor` are filed under people, but a picture shows neither.
        let is_adjective = inventory.common(&spelling).any(|form| form.traits.adjective);
        let is_visible = VISIBLE.contains(&synset.class) || (synset.class == PEOPLE && !is_adjective);
        if !is_visible || inventory.common(&spelling).next().is_none() || seldom_things.contains(word) {
            continue;
        }
        match word.rsplit_once('_') {
            None => {
                labels.add(&spelling, Label::Thing);
                // A `grapefruit` is no grape.
                let is_free = |genus: &&str| !inventory.forms.contains_key(&format!("{spelling}{genus}"));
                for genus in genera(synset, &by_id).into_iter().filter(is_free) {
                    labels.add(&format!("{spelling} {genus}"), Label::ShortFor(spelling.clone()));
                }
            }
            Some((_, head)) if usual.get(head).is_some_and(|head| is_kind_of(synset, head, &by_id)) => {
                labels.add(&spelling, Label::Kind);
            }
            Some(_) => {}
        }
        let is_synonym = |full: &&&str| usual.get(**full).is_some_and(|usual| usual.id == synset.id);
        for full in synset.words.iter().filter(is_synonym).filter(|full| is_cut_from(word, full)) {
            labels.add(&spelling, Label::ShortFor(spell(full)));
        }
    }
    Ok(labels)
}

/// The plain words that may follow the name of an animal, a food or a plant and add nothing to it:
/// `cobra snake`, `romaine lettuce`.
fn genera(synset: &Synset, by_id: &BTreeMap<&str, Synset>) -> Vec<&'static str> {
    let parents = synset.parents.iter().filter_map(|id| by_id.get(id));
    let own =
        |parent: &Synset| GENERA.into_iter().filter(|genus| parent.words.contains(genus)).collect::<Vec<_>>();
    parents.flat_map(|parent| [own(parent), genera(parent, by_id)].concat()).collect()
}

fn is_kind_of(synset: &Synset, other: &Synset, by_id: &BTreeMap<&str, Synset>) -> bool {
    let mut parents = synset.parents.iter().filter_map(|id| by_id.get(id));
    parents.any(|parent| parent.id == other.id || is_kind_of(parent, other, by_id))
}

/// `hippo` is cut from `hippopotamus`, and `koala` from `koala_bear`.
fn is_cut_from(short: &str, full: &str) -> bool {
    full.len() >= short.len() + LEAST_CUT && (full.starts_with(short) || full.ends_with(&format!("_{short}")))
}

/// The words that mostly mean something else than a thing, such as `can` and `will`. A line of the
/// counts is `word%type:class:… meaning count`.
fn seldom_things(counts: &str) -> BTreeSet<String> {
    let mut uses: BTreeMap<&str, (u32, u32)> = BTreeMap::new();
    for fields in records(counts) {
        let [key, _, count] = fields[..] else { continue };
        let Some(((word, sense), count)) = key.split_once('%').zip(count.parse::<u32>().ok()) else {
            continue;
        };
        let (as_thing, all) = uses.entry(word).or_default();
        *all += count;
        if sense.split(':').nth(1).is_some_and(|class| class == PEOPLE || VISIBLE.contains(&class)) {
            *as_thing += count;
        }
    }
    // One use is taken on trust, so that a word that was seldom tagged keeps its class.
    uses.retain(|_, (as_thing, all)| (*as_thing + 1) * USES_FOR_A_THING < *all);
    uses.into_keys().map(str::to_owned).collect()
}
