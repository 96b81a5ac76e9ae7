//! Expands a Hunspell dictionary into its forms.
//!
//! In French, prefixes are elisions, which are left out, and the multiples of units (`centimètre`).

use std::collections::HashMap;

/// The prefixes of units' names. Those of their symbols (`km`, `dal`) would hide slips.
const UNIT_FLAGS: [&str; 2] = ["Um", "Ui"];

pub struct Entry<'a> {
    pub word: String,
    pub tags: Vec<&'a str>,
    pub forms: Vec<Inflection<'a>>,
}

pub struct Inflection<'a> {
    pub text: String,
    pub tags: &'a [&'a str],
}

struct Suffix<'a> {
    strip: &'a str,
    add: &'a str,
    condition: Vec<Slot>,
    tags: Vec<&'a str>,
}

/// One position of a condition: `a`, `[ab]`, `[^ab]` or `.`.
struct Slot {
    chars: Vec<char>,
    negated: bool,
}

/// A prefix makes a word of its own, which inflects by `flags`.
struct Prefix<'a> {
    strip: &'a str,
    add: &'a str,
    condition: Vec<Slot>,
    flags: &'a str,
}

#[derive(Default)]
pub struct Affixes<'a> {
    /// `FLAG long`: a flag is two letters.
    has_long_flags: bool,
    suffixes: HashMap<&'a str, Vec<Suffix<'a>>>,
    prefixes: HashMap<&'a str, Vec<Prefix<'a>>>,
}

impl<'a> Affixes<'a> {
    pub fn parse(text: &'a str) -> Self {
        let nothing_if_zero = |text: &'a str| if text == "0" { "" } else { text };
        let mut affixes =
            Self { has_long_flags: text.lines().any(|line| line == "FLAG long"), ..Self::default() };
        for line in text.lines() {
            let [kind, flag, strip, add, condition, tags @ ..] =
                &line.split_whitespace().collect::<Vec<_>>()[..]
            else {
                continue;
            };
            let (add, flags) = add.split_once('/').unwrap_or((add, ""));
            let add = nothing_if_zero(add);
            if *kind == "SFX" {
                let suffix = Suffix {
                    strip: nothing_if_zero(strip),
                    add,
                    condition: slots(condition),
                    tags: tags.to_vec(),
                };
                affixes.suffixes.entry(flag).or_default().push(suffix);
            } else if *kind == "PFX" && !add.contains('\'') {
                let prefix =
                    Prefix { strip: nothing_if_zero(strip), add, condition: slots(condition), flags };
                affixes.prefixes.entry(flag).or_default().push(prefix);
            }
        }
        affixes
    }

    /// Reads one line of the French `.dic` file: its word, then those made from it by a prefix. A forbidden
    /// word gives nothing.
    pub fn expand(&'a self, line: &'a str) -> Vec<Entry<'a>> {
        let mut fields = line.split_whitespace();
        let head = fields.next().unwrap_or_default();
        let (word, flags) = head.split_once('/').unwrap_or((head, ""));
        if self.each_flag(flags).any(|flag| flag == "{}") {
            return Vec::new();
        }
        let prefixes = self
            .each_flag(flags)
            .filter(|flag| UNIT_FLAGS.contains(flag))
            .filter_map(|flag| self.prefixes.get(flag))
            .flatten();
        let made = prefixes.map(|prefix| (format!("{}{word}", prefix.add), prefix.flags));
        let words = std::iter::once((word.to_owned(), flags)).chain(made);
        words
            .map(|(word, flags)| Entry {
                forms: self.inflect(&word, flags),
                word,
                tags: fields.clone().collect(),
            })
            .collect()
    }

    fn inflect(&'a self, word: &str, flags: &str) -> Vec<Inflection<'a>> {
        let mut forms = Vec::new();
        if self.each_flag(flags).all(|flag| flag != "()") {
            forms.push(Inflection { text: word.to_owned(), tags: &[] });
        }
        for suffix in self.each_flag(flags).filter_map(|flag| self.suffixes.get(flag)).flatten() {
            if let Some(stem) = word
                .strip_suffix(suffix.strip)
                .filter(|_| fits(suffix.condition.iter().rev(), word.chars().rev()))
            {
                forms.push(Inflection { text: format!("{stem}{}", suffix.add), tags: &suffix.tags });
            }
        }
        forms
    }

    /// The forms that the suffixes of one flag make of `word`.
    pub fn suffixed(&'a self, word: &str, flag: &str) -> Vec<String> {
        self.inflect(word, flag).into_iter().skip(1).map(|form| form.text).collect()
    }

    /// The words that the prefixes of one flag make of it.
    pub fn prefixed(&self, word: &str, flag: &str) -> Vec<String> {
        let prefixes = self.prefixes.get(flag).into_iter().flatten();
        let fitting = prefixes.filter(|prefix| fits(prefix.condition.iter(), word.chars()));
        fitting.filter_map(|prefix| Some([prefix.add, word.strip_prefix(prefix.strip)?].concat())).collect()
    }

    pub fn each_flag<'f>(&self, flags: &'f str) -> impl Iterator<Item = &'f str> + use<'f> {
        let width = if self.has_long_flags { 2 } else { 1 };
        (0..flags.len()).step_by(width).filter_map(move |at| flags.get(at..at + width))
    }
}

fn fits<'a>(mut condition: impl Iterator<Item = &'a Slot>, mut chars: impl Iterator<Item = char>) -> bool {
    condition.all(|slot| chars.next().is_some_and(|c| slot.chars.contains(&c) != slot.negated))
}

fn slots(condition: &str) -> Vec<Slot> {
    let mut chars = condition.chars();
    let mut slots = Vec::new();
    while let Some(c) = chars.next() {
        slots.push(match c {
            '.' => Slot { chars: Vec::new(), negated: true },
            '[' => {
                let chars: Vec<_> = chars.by_ref().take_while(|&c| c != ']').collect();
                Slot { negated: chars.first() == Some(&'^'), chars }
            }
            _ => Slot { chars: vec![c], negated: false },
        });
    }
    slots
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forms(affixes: &Affixes, line: &str) -> Vec<String> {
        affixes.expand(line).into_iter().flat_map(|entry| entry.forms).map(|form| form.text).collect()
    }

    #[test]
    fn a_prefix_makes_a_word_with_its_own_plural() {
        let affixes = Affixes::parse(
            "FLAG long\nSFX S. 0 0 . is:sg\nSFX S. 0 s . is:pl\nPFX Um 0 0/S.() .\nPFX Um 0 l' .\nPFX Um 0 centi/S.() .\n",
        );
        assert_eq!(forms(&affixes, "litre/Um() po:nom"), ["litre", "litres", "centilitre", "centilitres"]);
    }

    #[test]
    fn suffixes_apply_where_their_condition_holds() {
        let affixes = Affixes::parse(
            "FLAG long\nSFX X. Y 3\nSFX X. 0 0/L' . is:sg\nSFX X. l ux/D' al is:pl\nSFX X. 0 x [^l] is:pl\n",
        );
        let forms = |line| forms(&affixes, line);
        assert_eq!(forms("cheval/X.() po:nom"), ["cheval", "chevaux"]);
        assert_eq!(forms("chou/X.() po:nom"), ["chou", "choux"]);
        assert_eq!(forms("yeux po:nom"), ["yeux"]);
    }
}
