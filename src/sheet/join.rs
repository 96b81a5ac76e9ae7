//! Writes a sheet's text so that it is read back as it was meant, with or without splitting on spaces.

use super::spaced::{self, initial, is_note, leading_words};
use super::{Draft, Player, split};
use crate::words::{Lang, Vocabulary, better_language};

/// Several texts of one player made into one sheet.
pub struct Joined {
    pub text: String,
    /// The entries that came of splitting on spaces, if any did.
    pub split: Vec<String>,
}

/// Joins `texts`, one after the other. Only a sheet with no other separator is split on spaces when
/// it is scored, so if the first text is such a list, it and any others like it are split now.
pub fn join<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    player: &Player,
    lang: Option<Lang>,
    vocabulary: &mut Vocabulary,
) -> Joined {
    let mut joined = Joined { text: String::new(), split: Vec::new() };
    for text in texts.into_iter().filter(|text| !text.is_empty()) {
        let types_with_spaces = joined.text.is_empty() || !joined.split.is_empty();
        match types_with_spaces.then(|| spread(text, player, lang, vocabulary)).flatten() {
            Some((lone, entries)) => {
                let lines = entries.join("\n");
                joined.text += &if text.contains(&*lone) { text.replacen(&*lone, &lines, 1) } else { lines };
                joined.split.extend(entries);
            }
            None => joined.text += text,
        }
        if !joined.text.ends_with('\n') {
            joined.text.push('\n');
        }
    }
    joined
}

/// One entry, written so that it is not taken for a list when it is alone on a sheet. Its last
/// spaces become hyphens, which leaves it the same word.
pub fn kept_whole(text: &str, player: &Player, lang: Option<Lang>, vocabulary: &mut Vocabulary) -> String {
    let mut whole = text.to_owned();
    while spread(&whole, player, lang, vocabulary).is_some() {
        let is_gap = |&(at, c): &(usize, char)| matches!(c, ' ' | '/') && !is_note(&whole[at + 1..]);
        let Some((at, _)) = split::outside_notes(&whole).filter(is_gap).last() else { break };
        whole.replace_range(at..=at, "-");
    }
    whole
}

/// The one entry of `text` and those that it splits into, going by its own letter and language.
fn spread(
    text: &str,
    player: &Player,
    lang: Option<Lang>,
    vocabulary: &mut Vocabulary,
) -> Option<(Box<str>, Vec<String>)> {
    let draft = Draft::parse(text, player.clone(), Default::default()).ok()?;
    let [lone] = draft.answers() else { return None };
    let words = leading_words(lone.word());
    let letter = initial(words.first()?)?;
    let lang =
        lang.or_else(|| better_language(words.into_iter(), Lang::ALL[0], vocabulary)).unwrap_or(Lang::ALL[0]);
    let entries = spaced::split(lone, letter, lang, vocabulary)?;
    Some((lone.text.clone(), entries.into_iter().map(|entry| entry.text.into()).collect()))
}
