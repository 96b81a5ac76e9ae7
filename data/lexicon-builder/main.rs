//! Builds the `.fst` files in `data/<language>` from public dictionaries and the lists there.
//!
//! Usage: `cargo run --example lexicon-builder WHEELS [SHARE]`. `WHEELS` holds the Python packages that
//! `data/README.md` credits, and `SHARE` (default `/usr/share`) the files of the Debian ones.

mod cmudict;
mod corpus;
mod diminutives;
mod english;
#[path = "../../src/words/fold.rs"]
mod fold;
mod french;
mod german;
mod hunspell;
mod inventory;
mod italian;
mod keys;
#[path = "../../src/words/label.rs"]
mod label;
mod labels;
mod lexique;
mod lists;
#[path = "../../src/words/reading.rs"]
mod reading;
#[path = "../../src/words/sound/mod.rs"]
mod sound;
mod sources;
mod spanish;
mod usage;
mod wordfreq;
mod wordnet;
mod written;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fst::{Map, Set};

use crate::corpus::Corpus;
use crate::diminutives::Diminutive;
use crate::inventory::Inventory;
use crate::labels::Labels;
use crate::lists::{Accents, Listed};
use crate::usage::Usage;

/// In uses in a million.
const RAREST_NAME: f64 = 0.3;

fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let wheels = arguments.next().context("name the folder of wheels: see data/README.md")?;
    let share = arguments.next().unwrap_or_else(|| "/usr/share".into());

    let mut french = french::read(&share)?;
    let mut usage = lexique::read(&wheels)?;
    // Lexique has no names. For other words wordfreq would count slips too.
    for (word, frequency) in wordfreq::read(&wheels, "fr")? {
        let spelling = fold::spell(&word);
        let is_name = french.common(&spelling).next().is_none() && french.forms.contains_key(&spelling);
        if is_name && frequency >= RAREST_NAME {
            usage.frequencies.entry(spelling).or_insert(frequency);
        }
    }
    lists::apply(&folder("fr"), &mut french, Accents::TwoSpellings)?;
    write("fr", &french, Labels::default(), &usage, sound::french::of)?;

    let mut english = english::read(&share)?;
    let usage = Usage {
        frequencies: wordfreq::read(&wheels, "en")?,
        pronunciations: cmudict::read(&wheels)?,
        rare_words: english::rare_words(&share)?,
    };
    let labels = wordnet::labels(&share, &english)?;
    lists::apply(&folder("en"), &mut english, Accents::TwoSpellings)?;
    write("en", &english, labels, &usage, sound::english::of)?;

    from_corpus(
        "es",
        &wheels,
        |corpus, listed| spanish::read(&share, corpus, listed),
        spanish::diminutives,
        sound::spanish::of,
    )?;
    from_corpus(
        "it",
        &wheels,
        |corpus, listed| italian::read(&wheels, corpus, listed),
        italian::diminutives,
        sound::italian::of,
    )?;
    from_corpus(
        "de",
        &wheels,
        |corpus, listed| german::read(&wheels, corpus, listed),
        german::diminutives,
        sound::german::of,
    )
}

fn folder(code: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(code)
}

/// Builds a language whose dictionary, which `read` reads, gives only nouns and adjectives.
fn from_corpus(
    code: &str,
    wheels: &Path,
    read: impl Fn(&Corpus, &Listed) -> Result<Inventory>,
    diminutives: fn(&str) -> Vec<Diminutive>,
    sound: fn(&str) -> String,
) -> Result<()> {
    let corpus = Corpus::read(wheels, code)?;
    let listed = Listed::read(&folder(code))?;
    let mut inventory = read(&corpus, &listed)?;
    inventory.doubtful_plurals = inventory.plural_homographs();
    lists::apply(&folder(code), &mut inventory, Accents::TwoWords)?;
    // A word is filed under small letters. The referee gives a German noun its capital.
    inventory.written = inventory.written.iter().map(|word| word.to_lowercase()).collect();
    let labels = diminutives::add(&folder(code), &mut inventory, &corpus, &listed, diminutives)?;
    corpus.doubt_shared_forms(&mut inventory, &listed);
    corpus.add_other_words(&mut inventory);
    write(code, &inventory, labels, &corpus.into_usage(&inventory, sound), sound)
}

fn write(
    code: &str,
    inventory: &Inventory,
    mut labels: Labels,
    usage: &Usage,
    sound: fn(&str) -> String,
) -> Result<()> {
    let folder = folder(code);
    labels.add_lists(&folder)?;
    let write = |name: &str, automaton: &fst::raw::Fst<Vec<u8>>| {
        let path = folder.join(name);
        println!("{}: {} keys, {} bytes", path.display(), automaton.len(), automaton.size());
        std::fs::write(&path, automaton.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))
    };
    write("lexicon.fst", Set::from_iter(keys::of(inventory))?.as_fst())?;
    write("written.fst", Map::from_iter(written::of(inventory, &labels))?.as_fst())?;
    write("labels.fst", Set::from_iter(labels.keys(inventory))?.as_fst())?;
    write("frequencies.fst", Map::from_iter(usage.by_root(inventory))?.as_fst())?;
    write("homophones.fst", Map::from_iter(usage.homophones(inventory, sound))?.as_fst())?;
    write("sounds.fst", Set::from_iter(usage.sounds(inventory, &labels, sound))?.as_fst())
}
