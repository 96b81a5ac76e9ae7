//! Rewrites a word by a language's table of sounds, so that words spelled by ear meet. The lexicon
//! builder compiles this folder too.

pub mod english;
pub mod french;
pub mod german;
pub mod italian;
pub mod spanish;

use super::fold::bare;

/// What must follow a group of letters for a rule to apply.
#[derive(Clone, Copy)]
enum Before {
    Anything,
    /// `e`, `i` or `y`, which soften `c` and `g`.
    FrontVowel,
    /// `a` or `o`.
    BackVowel,
    /// A consonant that does not double the group's last letter, or the end of the word.
    Consonant,
    End,
}

/// Appends `sounds` to `key`. A doubled sound is heard once.
pub fn hear(sounds: &str, key: &mut String) {
    for sound in sounds.chars() {
        if !key.ends_with(sound) {
            key.push(sound);
        }
    }
}

/// A group of letters, what must follow it, and its sounds.
type Rule = (&'static str, Before, &'static str);

/// A language's rules by their first letter, each in its order.
struct Table([Vec<Rule>; 26]);

impl Table {
    fn new(rules: &[Rule]) -> Self {
        Self(std::array::from_fn(|at| {
            rules.iter().filter(|rule| usize::from(rule.0.as_bytes()[0] - b'a') == at).copied().collect()
        }))
    }
}

/// Appends the sounds of `word` to `key`. The first rule that fits wins, and a letter without a rule
/// stands for itself.
fn transcribe(word: &str, table: &Table, key: &mut String) {
    let mut rest = word;
    while let Some(first) = rest.chars().next() {
        let mut candidates =
            table.0.get(usize::from(rest.as_bytes()[0].wrapping_sub(b'a'))).into_iter().flatten();
        let rule = candidates.find_map(|(letters, before, sounds)| {
            let after = rest.strip_prefix(letters)?;
            let fits = match before {
                Before::Anything => true,
                Before::FrontVowel => after.starts_with(['e', 'i', 'y']),
                Before::BackVowel => after.starts_with(['a', 'o']),
                Before::Consonant => {
                    !after.starts_with(|next| "aeiouy".contains(next) || letters.ends_with(next))
                }
                Before::End => after.is_empty(),
            };
            fits.then_some((after, sounds))
        });
        match rule {
            Some((after, sounds)) => {
                hear(sounds, key);
                rest = after;
            }
            None => {
                let (letter, after) = rest.split_at(first.len_utf8());
                hear(letter, key);
                rest = after;
            }
        }
    }
}
