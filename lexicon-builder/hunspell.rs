//! Expands a Hunspell dictionary with two-letter flags (`FLAG long`) into its forms.
//!
//! Prefix rules are left out: in French they only add elisions and unit multiples.

use std::collections::HashMap;

pub struct Entry<'a> {
    pub word: &'a str,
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

pub struct Affixes<'a>(HashMap<&'a str, Vec<Suffix<'a>>>);

impl<'a> Affixes<'a> {
    pub fn parse(text: &'a str) -> Self {
        let nothing_if_zero = |text: &'a str| if text == "0" { "" } else { text };
        let mut suffixes: HashMap<_, Vec<_>> = HashMap::new();
        for line in text.lines() {
            if let ["SFX", flag, strip, add, condition, tags @ ..] =
                &line.split_whitespace().collect::<Vec<_>>()[..]
            {
                suffixes.entry(*flag).or_default().push(Suffix {
                    strip: nothing_if_zero(strip),
                    add: nothing_if_zero(add.split_once('/').map_or(add, |(add, _)| add)),
                    condition: slots(condition),
                    tags: tags.to_vec(),
                });
            }
        }
        Self(suffixes)
    }

    /// Reads one line of the `.dic` file. A forbidden word gives nothing.
    pub fn expand(&'a self, line: &'a str) -> Option<Entry<'a>> {
        let mut fields = line.split_whitespace();
        let head = fields.next()?;
        let (word, flags) = head.split_once('/').unwrap_or((head, ""));
        let flags: Vec<_> = (0..flags.len()).step_by(2).filter_map(|at| flags.get(at..at + 2)).collect();
        if flags.contains(&"{}") {
            return None;
        }
        let mut forms = Vec::new();
        if !flags.contains(&"()") {
            forms.push(Inflection { text: word.to_owned(), tags: &[] });
        }
        for suffix in flags.iter().filter_map(|flag| self.0.get(flag)).flatten() {
            if let Some(stem) = word.strip_suffix(suffix.strip).filter(|_| suffix.fits(word)) {
                forms.push(Inflection { text: format!("{stem}{}", suffix.add), tags: &suffix.tags });
            }
        }
        Some(Entry { word, tags: fields.collect(), forms })
    }
}

impl Suffix<'_> {
    fn fits(&self, word: &str) -> bool {
        let mut chars = word.chars().rev();
        self.condition
            .iter()
            .rev()
            .all(|slot| chars.next().is_some_and(|c| slot.chars.contains(&c) != slot.negated))
    }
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

    #[test]
    fn suffixes_apply_where_their_condition_holds() {
        let affixes = Affixes::parse(
            "SFX X. Y 3\nSFX X. 0 0/L' . is:sg\nSFX X. l ux/D' al is:pl\nSFX X. 0 x [^l] is:pl\n",
        );
        let forms =
            |line| affixes.expand(line).unwrap().forms.into_iter().map(|form| form.text).collect::<Vec<_>>();
        assert_eq!(forms("cheval/X.() po:nom"), ["cheval", "chevaux"]);
        assert_eq!(forms("chou/X.() po:nom"), ["chou", "choux"]);
        assert_eq!(forms("yeux po:nom"), ["yeux"]);
    }
}
