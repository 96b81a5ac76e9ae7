//! Applies the project's own lists, which mend and complete the dictionaries.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::fold::{bare, spell};
use crate::inventory::{Bond, Inventory, is_word};

const KINDS: [(&str, Bond); 4] = [
    ("", Bond::Same),
    ("-also-words", Bond::Ask),
    ("-also-things", Bond::Ask),
    ("-unrelated", Bond::Unrelated),
];

/// What two headwords are that differ by accents alone, where no list speaks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accents {
    TwoSpellings,
    TwoWords,
}

/// The single words of the lists, for a dictionary that lacks many.
pub struct Listed {
    /// As they are written.
    pub words: Vec<String>,
    things: BTreeSet<String>,
}

impl Listed {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut words = Vec::new();
        for list in ["things", "spellings", "spellings-also-words"]
            .map(str::to_owned)
            .into_iter()
            .chain(KINDS.map(|(ending, _)| format!("genders{ending}")))
        {
            let rows = lines(folder, &list)?;
            words.extend(
                rows.iter().flat_map(|row| row.split(", ")).filter(|word| is_word(word)).map(str::to_owned),
            );
        }
        Ok(Self { words, things: rows(folder, "things")?.into_iter().flatten().collect() })
    }

    pub fn is_thing(&self, spelling: &str) -> bool {
        self.things.contains(spelling)
    }
}

pub fn apply(folder: &Path, inventory: &mut Inventory, accents: Accents) -> Result<()> {
    for (ending, bond) in KINDS {
        for (singular, plural) in pairs(folder, &format!("plurals{ending}"))? {
            inventory.link_plural(&singular, &plural, bond);
        }
        for (masculine, feminine) in pairs(folder, &format!("genders{ending}"))? {
            inventory.require(&masculine);
            inventory.require(&feminine);
            inventory.link_gender(&masculine, &feminine, bond);
        }
    }
    for (usual, other) in pairs(folder, "spellings")? {
        inventory.require(&usual);
        inventory.require(&other);
        inventory.link_spelling(&usual, &other);
    }
    for (usual, other) in pairs(folder, "spellings-also-words")? {
        inventory.require(&usual);
        inventory.require(&other);
        inventory.doubtful_spellings.insert(other, usual);
    }
    let distinct: BTreeSet<_> = pairs(folder, "accents-distinct")?.into_iter().collect();
    // A verb form would give way to the noun with other accents, unless it is raised to one.
    for word in distinct.iter().flat_map(|(a, b)| [a, b]) {
        if inventory.common(word).next().is_none() {
            inventory.require(word);
        }
    }
    if accents == Accents::TwoSpellings {
        link_accent_variants(inventory, &distinct);
    }
    for word in rows(folder, "rare")?.iter().flatten() {
        inventory.demote(word);
    }
    for phrase in lines(folder, "phrases")? {
        inventory.require(&spell(&phrase));
        inventory.written.insert(phrase);
    }
    Ok(())
}

/// Headwords that differ by accents alone are two spellings of one word (`île`, `ile`), but for
/// the listed pairs and those where the accent makes a last syllable (`pâte`, `pâté`).
fn link_accent_variants(inventory: &mut Inventory, distinct: &BTreeSet<(String, String)>) {
    let mut by_letters: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for word in inventory.forms.keys().filter(|word| inventory.is_common_singular(word)) {
        by_letters.entry(bare(word)).or_default().push(word.clone());
    }
    let is_listed = |a: &String, b: &String| distinct.contains(&(a.clone(), b.clone()));
    let is_stressed = |word: &str| word.trim_end_matches('s').trim_end_matches('e').ends_with("e\u{301}");
    for words in by_letters.values() {
        for (at, a) in words.iter().enumerate() {
            for b in &words[..at] {
                if is_stressed(a) == is_stressed(b) && !is_listed(a, b) && !is_listed(b, a) {
                    inventory.link_spelling(a, b);
                }
            }
        }
    }
}

/// Each row's first word, paired with each of the others.
pub fn pairs(folder: &Path, list: &str) -> Result<Vec<(String, String)>> {
    let mut pairs = Vec::new();
    for row in rows(folder, list)? {
        ensure!(row.len() > 1, "{list}.txt: the row {row:?} needs two words apart by a comma");
        pairs.extend(row[1..].iter().map(|other| (row[0].clone(), other.clone())));
    }
    Ok(pairs)
}

pub fn rows(folder: &Path, list: &str) -> Result<Vec<Vec<String>>> {
    Ok(lines(folder, list)?.iter().map(|line| line.split(',').map(spell).collect()).collect())
}

/// A language has only the lists that it needs.
fn lines(folder: &Path, list: &str) -> Result<Vec<String>> {
    let path = folder.join(format!("{list}.txt"));
    if !path.exists() {
        return Ok(Vec::new());
    }
    let text = std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let rows = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    Ok(rows.map(str::to_owned).collect())
}
