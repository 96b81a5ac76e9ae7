//! Rewrites a word by a language's table of sounds, so that words spelled by ear meet.

/// What must follow a group of letters for a rule to apply.
#[derive(Clone, Copy)]
pub enum Before {
    Anything,
    /// `e`, `i` or `y`, which soften `c` and `g`.
    FrontVowel,
    /// `a` or `o`.
    BackVowel,
    /// A consonant that does not double the group's last letter, or the end of the word.
    Consonant,
    End,
}

/// Appends the sounds of `word` to `key`. The first rule that fits wins, a letter without a rule
/// stands for itself, and a doubled sound is heard once.
pub fn transcribe(word: &str, rules: &[(&str, Before, &str)], key: &mut String) {
    let mut hear = |sound: char| {
        if !key.ends_with(sound) {
            key.push(sound);
        }
    };
    let mut rest = word;
    while let Some(first) = rest.chars().next() {
        let start = rest.as_bytes()[0];
        let mut candidates = rules.iter().filter(|(letters, ..)| letters.as_bytes()[0] == start);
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
                sounds.chars().for_each(&mut hear);
                rest = after;
            }
            None => {
                hear(first);
                rest = &rest[first.len_utf8()..];
            }
        }
    }
}
