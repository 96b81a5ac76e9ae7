//! Reads the RLA-ES dictionary. It names no part of speech, but a word with a plural is a noun or an adjective.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;

use crate::corpus::Corpus;
use crate::diminutives::{Diminutive, by_endings};
use crate::fold::{bare, spell};
use crate::hunspell::Affixes;
use crate::inventory::{Bond, Inventory, is_word};
use crate::lists::Listed;
use crate::reading::{Rank, Traits};
use crate::sources::read_source;

const PACKAGE: &str = "hunspell-es";
const PLURAL: &str = "S";
const FEMININE: &str = "G";
const PARTICIPLE: &str = "D";
/// The flags of suffixes that make another noun: `zapatilla`, `casación`.
const DERIVING: &str = "ABCFHJKLMNOPQTU";
const ADJECTIVE_ENDINGS: [&str; 7] = ["l", "e", "r", "z", "s", "n", "ista"];

#[rustfmt::skip]
const DIMINUTIVES: [(&str, &str); 19] = [
    ("co", "quito"), ("ca", "quita"), ("go", "guito"), ("ga", "guita"), ("zo", "cito"), ("za", "cita"),
    ("z", "cecito"), ("z", "cecita"), ("o", "ito"), ("a", "ita"), ("e", "ito"), ("e", "ita"), ("o", "ecito"),
    ("a", "ecita"), ("", "ito"), ("", "cito"), ("", "cita"), ("", "ecito"), ("", "ecita"),
];
/// A feminine that has less than this share of the uses of a thing is likelier a slip: `caballera`.
const RAREST_FEMININE: f64 = 0.02;

pub fn diminutives(noun: &str) -> Vec<Diminutive> {
    let unstressed = noun.replace('\u{301}', "");
    by_endings(&unstressed, &DIMINUTIVES)
        .map(|singular| Diminutive { plural: Some(format!("{singular}s")), singular })
        .collect()
}

pub fn read(share: &Path, corpus: &Corpus, listed: &Listed) -> Result<Inventory> {
    let rules = read_source(&share.join("hunspell/es_ES.aff"), PACKAGE)?;
    let dictionary = read_source(&share.join("hunspell/es_ES.dic"), PACKAGE)?;
    let affixes = Affixes::parse(&rules);
    let mut words = Words::default();
    for line in dictionary.lines().skip(1).map(str::trim) {
        let (word, flags) = line.split_once('/').unwrap_or((line, ""));
        if is_word(word) && !word.contains(char::is_uppercase) {
            words.add(word, flags, &affixes, corpus);
        }
    }

    let mut inventory = Inventory::default();
    let add = |inventory: &mut Inventory, word: &str, plurals: &[String], has_feminine: bool| {
        let singular = spell(word);
        let is_like_adjective = has_feminine || ADJECTIVE_ENDINGS.iter().any(|ending| word.ends_with(ending));
        let traits = Traits {
            noun: true,
            adjective: is_like_adjective && !listed.is_thing(&singular),
            ..Traits::default()
        };
        inventory.add_noun(&singular, plurals.iter().map(|plural| spell(plural)), traits);
    };
    for word in &words.nouns {
        add(&mut inventory, word, &affixes.suffixed(word, PLURAL), false);
    }
    for word in &words.masculines {
        add(&mut inventory, word, &affixes.suffixed(word, PLURAL), true);
        let least =
            if listed.is_thing(&spell(word)) { RAREST_FEMININE * corpus.uses(&spell(word)) } else { 0.0 };
        let is_used = |form: &&String| corpus.uses(&spell(form)) >= least || words.nouns.contains(*form);
        for feminine in
            affixes.suffixed(word, FEMININE).iter().filter(|form| form.ends_with('a')).filter(is_used)
        {
            add(&mut inventory, feminine, &[format!("{feminine}s")], true);
            let is_own_noun = words.nouns.contains(feminine) || listed.is_thing(&spell(feminine));
            inventory.link_gender(
                &spell(word),
                &spell(feminine),
                if is_own_noun { Bond::Ask } else { Bond::Same },
            );
        }
    }
    for word in words.invariables.iter().chain(&listed.words) {
        let spelling = spell(word);
        if inventory.common(&spelling).next().is_none()
            || (listed.is_thing(&spelling) && !inventory.is_common_singular(&spelling))
        {
            // `autobús` has a plural, and `paraguas` is its own.
            let mut plurals = affixes.suffixed(word, PLURAL);
            let is_free = |plural: &str| corpus.has(plural) && !inventory.forms.contains_key(plural);
            plurals.retain(|plural| !word.ends_with('s') || is_free(&spell(plural)));
            add(&mut inventory, word, &plurals, false);
        }
    }
    // Typed for `cañón`, `canon` is a word too, though the dictionary gives it no plural.
    let with_tilde: BTreeSet<_> =
        inventory.forms.keys().filter(|word| word.contains('\u{303}')).map(|word| bare(word)).collect();
    for word in words.others.iter().filter(|word| with_tilde.contains(*word)) {
        inventory.require(word);
    }
    for participle in words.participles.iter().map(|word| spell(word)) {
        let stem = participle.trim_end_matches('o');
        for (ending, feminine, plural) in
            [("o", false, false), ("os", false, true), ("a", true, false), ("as", true, true)]
        {
            let traits = Traits { adjective: true, feminine, plural, ..Traits::default() };
            inventory.add(&format!("{stem}{ending}"), &participle, Rank::Participle, traits);
        }
    }
    Ok(inventory)
}

/// The dictionary's words, as it writes them.
#[derive(Default)]
struct Words {
    nouns: BTreeSet<String>,
    /// Those with a feminine.
    masculines: BTreeSet<String>,
    /// Those with no flag that look like a plural: `paraguas`.
    invariables: BTreeSet<String>,
    participles: BTreeSet<String>,
    /// Any other with no flag.
    others: BTreeSet<String>,
}

impl Words {
    /// The flags make far more words than anybody uses, so those that the corpus lacks are left out.
    fn add(&mut self, word: &str, flags: &str, affixes: &Affixes, corpus: &Corpus) {
        let is_used = |word: &String| corpus.has(&spell(word));
        let each_flag = || affixes.each_flag(flags);
        let prefixed = each_flag().flat_map(|flag| affixes.prefixed(word, flag)).filter(is_used);
        for word in prefixed.chain([word.to_owned()]) {
            let derived = each_flag().filter(|flag| DERIVING.contains(flag));
            self.nouns.extend(derived.flat_map(|flag| affixes.suffixed(&word, flag)).filter(is_used));
            if flags.contains(FEMININE) {
                self.masculines.insert(word);
            } else if flags.contains(PLURAL) {
                self.nouns.insert(word);
            } else if flags.contains(PARTICIPLE) {
                let forms = affixes.suffixed(&word, PARTICIPLE).into_iter();
                self.participles.extend(forms.filter(|form| form.ends_with('o')).filter(is_used));
            } else if flags.is_empty() && word.ends_with(['s', 'x']) {
                self.invariables.insert(word);
            } else if flags.is_empty() {
                self.others.insert(word);
            }
        }
    }
}
