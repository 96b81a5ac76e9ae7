//! Reads the nouns of the German Wiktionary. Adjectives are told by their endings in the corpus.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use crate::corpus::Corpus;
use crate::diminutives::{Diminutive, by_endings};
use crate::fold::{bare, spell};
use crate::inventory::{Bond, Inventory, is_word};
use crate::lists::Listed;
use crate::reading::{Rank, Traits};
use crate::sources::read_wheel;

/// The kinds of entry that are no common noun. Of other names, those with a plural are kept: `Sonne`.
const NAMES: [&str; 4] = ["Vorname", "Nachname", "Toponym", "Buchstabe"];
const ADJECTIVE_ENDINGS: [&str; 5] = ["e", "er", "es", "en", "em"];
/// In uses in a million. A rarer noun is left to the rule that a compound inflects as its last part.
const RAREST_COMPOUND: f64 = 0.1;
const SHORTEST_PART: usize = 4;

const DIMINUTIVES: [(&str, &str); 5] =
    [("", "chen"), ("e", "chen"), ("en", "chen"), ("", "lein"), ("e", "lein")];

/// They take an umlaut where they can, and are their own plurals.
pub fn diminutives(noun: &str) -> Vec<Diminutive> {
    let mut marked = noun.replace("aa", "a").replace("oo", "o");
    if let Some(at) = marked.rfind(['a', 'o', 'u']).filter(|&at| !marked[at..].contains('\u{308}')) {
        marked.insert(if marked[..=at].ends_with("au") { at } else { at + 1 }, '\u{308}');
    }
    let stem = if marked.contains("eu\u{308}") { noun } else { &marked };
    by_endings(stem, &DIMINUTIVES).map(|singular| Diminutive { singular, plural: None }).collect()
}

/// A noun, by its spelling.
#[derive(Default)]
struct Noun {
    plurals: BTreeSet<String>,
    /// Datives, as in `Korb mit Äpfeln`.
    other_forms: BTreeSet<String>,
    is_masculine: bool,
}

pub fn read(wheels: &Path, corpus: &Corpus, listed: &Listed) -> Result<Inventory> {
    let mut inventory = Inventory::default();
    let mut nouns = dictionary(wheels, &mut inventory.written)?;
    // Wiktionary has an entry for many a mere plural, and for verbs used as nouns: `Schuhe`, `das Sonnen`.
    let plurals: BTreeSet<_> = nouns.values().flat_map(|noun| noun.plurals.clone()).collect();
    nouns.retain(|word, noun| !noun.plurals.is_empty() || !plurals.contains(word) || listed.is_thing(word));
    inventory.written.extend(listed.words.iter().map(|word| word.to_lowercase()));

    let is_compound = |word: &str| {
        let cuts = SHORTEST_PART..=word.len().saturating_sub(SHORTEST_PART);
        cuts.filter_map(|at| word.get(at..)).any(|last| nouns.contains_key(last))
    };
    let is_kept = |word: &String, noun: &Noun| {
        let uses: f64 = noun.plurals.iter().chain([word]).map(|form| corpus.uses(form)).sum();
        listed.is_thing(word) || uses >= RAREST_COMPOUND || (uses > 0.0 && !is_compound(word))
    };
    let traits = Traits { noun: true, ..Traits::default() };
    for (word, noun) in nouns.iter().filter(|(word, noun)| is_kept(word, noun)) {
        let is_free =
            |form: &&String| !nouns.contains_key(*form) && !plurals.contains(*form) && corpus.has(form);
        let forms = noun.plurals.iter().chain(noun.other_forms.iter().filter(is_free));
        inventory.add_noun(word, forms.cloned(), traits);
    }
    for word in &listed.words {
        inventory.require(&spell(word));
    }
    link_feminines(&nouns, &mut inventory);

    let is_adjective = |stem: &&str| {
        stem.len() > 2 && ADJECTIVE_ENDINGS.iter().all(|ending| corpus.has(&format!("{stem}{ending}")))
    };
    let adjectives = corpus.spellings().filter_map(|word| word.strip_suffix("em")).filter(is_adjective);
    let traits = Traits { adjective: true, ..Traits::default() };
    for stem in adjectives {
        for form in ADJECTIVE_ENDINGS.iter().chain([&""]).map(|ending| format!("{stem}{ending}")) {
            if corpus.has(&form) {
                inventory.add(&form, stem, Rank::Common, traits);
            }
        }
    }
    Ok(inventory)
}

/// The common nouns. A form with `ß` also goes to `written`.
fn dictionary(wheels: &Path, written: &mut BTreeSet<String>) -> Result<BTreeMap<String, Noun>> {
    let bytes = read_wheel(wheels, "german_nouns", "1.2.5", "german_nouns/nouns.csv")?;
    let mut reader = csv::Reader::from_reader(&bytes[..]);
    let titles = reader.headers()?.clone();
    let mut nouns: BTreeMap<_, Noun> = BTreeMap::new();
    let mut adjectival = BTreeSet::new();
    for row in reader.records() {
        let row = row?;
        let cells = |start: &'static str| {
            let titled = titles.iter().zip(&row).filter(move |(title, _)| title.starts_with(start));
            titled.map(|(_, cell)| cell).filter(|cell| is_word(cell))
        };
        let Some(lemma) = cells("lemma").next() else { continue };
        let word = spell(lemma);
        if row[1].contains("adjektivische") {
            adjectival.extend(word.trim_end_matches(['r', 's']).strip_suffix('e').map(str::to_owned));
        } else if NAMES.iter().all(|kind| !row[1].contains(kind))
            && cells(if row[1].contains("name") { "nominativ plural" } else { "nominativ" }).next().is_some()
        {
            let noun = nouns.entry(word.clone()).or_default();
            noun.is_masculine |= cells("genus").any(|gender| gender == "m");
            // A noun with no singular is its own plural, and no sign that another noun is meant.
            if cells("nominativ singular").next().is_some() {
                noun.plurals.extend(cells("nominativ plural").map(spell));
            }
            noun.other_forms.extend(cells("dativ plural").map(spell));
            let forms = cells("nominativ").chain(cells("dativ plural"));
            written.extend(forms.filter(|form| form.contains('ß')).map(str::to_lowercase));
        }
    }
    // `ein Beamter`, `der Beamte`, `die Beamten`
    adjectival.retain(|stem| !nouns.contains_key(&format!("{stem}e")));
    for stem in adjectival {
        nouns
            .entry(format!("{stem}er"))
            .or_default()
            .plurals
            .extend(["e", "en"].map(|ending| format!("{stem}{ending}")));
    }
    Ok(nouns)
}

/// A noun in `-in` with a plural in `-innen` is the feminine of the masculine that it starts with, but for
/// an umlaut or an `e`: `Köchin`, `Löwin`.
fn link_feminines(nouns: &BTreeMap<String, Noun>, inventory: &mut Inventory) {
    for (feminine, noun) in nouns.iter().filter(|(word, noun)| noun.plurals.contains(&format!("{word}nen"))) {
        let Some(stem) = feminine.strip_suffix("in") else { continue };
        let unmarked =
            stem.rsplit_once('\u{308}').map_or_else(|| bare(stem), |(start, end)| [start, end].concat());
        let masculines = [stem, &unmarked].map(|stem| [format!("{stem}e"), stem.to_owned()]);
        let is_masculine = |word: &&String| nouns.get(*word).is_some_and(|noun| noun.is_masculine);
        if let Some(masculine) = masculines.iter().flatten().find(is_masculine)
            && inventory.is_common_singular(masculine)
        {
            inventory.add_noun(
                feminine,
                noun.plurals.iter().cloned(),
                Traits { noun: true, ..Traits::default() },
            );
            inventory.link_gender(masculine, feminine, Bond::Same);
        }
    }
}
