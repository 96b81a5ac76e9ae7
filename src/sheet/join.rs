//! Writes a sheet's text so that it is read back as it was meant, whatever it is joined to.

use foldhash::HashSet;

use super::draft::NEW_PART;
use super::spaced::{self, is_note, leading_words};
use super::{Draft, Entry, Player, lines, split};
use crate::words::{Lang, Sample, Vocabulary};

/// Several texts of one player made into one sheet.
pub struct Joined {
    pub text: String,
    /// The entries that came of splitting on spaces, if any did.
    pub split: Vec<String>,
}

/// Joins `texts`, one after the other, so that each is read as it would be alone. A list typed with
/// spaces is split now, and a text with a heading starts a new part.
pub fn join<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    player: &Player,
    lang: Option<Lang>,
    vocabulary: &mut Vocabulary,
) -> Joined {
    let mut joined = Joined { text: String::new(), split: Vec::new() };
    for text in texts.into_iter().filter(|text| !text.is_empty()) {
        let text = match spread(text, player, lang, vocabulary) {
            Some((lone, entries)) => {
                let lines = entries.join("\n");
                joined.split.extend(entries);
                if text.contains(&*lone) { text.replacen(&*lone, &lines, 1) } else { lines }
            }
            None => text.to_owned(),
        };
        if !joined.text.is_empty() && has_heading(&text, player) {
            joined.text += &format!("{NEW_PART}\n");
        }
        joined.text += &text;
        if !joined.text.ends_with('\n') {
            joined.text.push('\n');
        }
    }
    joined
}

/// Whether `text` would be read otherwise under an answer.
fn has_heading(text: &str, player: &Player) -> bool {
    let read = |text: &str| Draft::parse(text, player.clone(), Default::default()).ok();
    let counts = |draft: Draft| (draft.answers().len(), draft.doubtful().count());
    match (read(text).map(counts), read(&format!("0 0\n{text}")).map(counts)) {
        (Some((answers, doubtful)), Some(below)) => (answers + 1, doubtful) != below,
        _ => false,
    }
}

/// The sure answers of `text`, and its other lines as a part to put under any list.
pub fn sort_out(
    text: &str,
    player: &Player,
    lang: Lang,
    vocabulary: &mut Vocabulary,
) -> (Vec<String>, String) {
    let text = join([text], player, Some(lang), vocabulary).text;
    let Ok(draft) = Draft::parse(&text, player.clone(), Default::default()) else {
        return (Vec::new(), format!("{NEW_PART}\n{text}"));
    };
    let in_doubt: HashSet<_> = draft.doubtful().map(|entry| entry.line).collect();
    let sure: Vec<&Entry> = draft.answers().iter().filter(|entry| !in_doubt.contains(&entry.line)).collect();
    let taken: HashSet<_> = sure.iter().map(|entry| entry.line).collect();
    let mut rest = String::new();
    let mut is_new_part = true;
    for (line, _) in lines(&text).zip(1..).filter(|(_, number)| !taken.contains(number)) {
        if line.trim() == NEW_PART {
            is_new_part = true;
        } else if !line.trim().is_empty() {
            rest.extend(std::mem::take(&mut is_new_part).then(|| format!("{NEW_PART}\n")));
            rest.extend([line, "\n"]);
        }
    }
    (sure.into_iter().map(|entry| entry.text.to_string()).collect(), rest)
}

/// One entry, written so that it is not taken for a list. Its last spaces become hyphens, which leaves
/// it the same word.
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
    vocabulary.trim();
    let words = leading_words(lone.word());
    let first = *words.first()?;
    let lang = lang
        .or_else(|| Sample::of([words.into_iter()]).better_language(Lang::default(), vocabulary))
        .unwrap_or_default();
    let letter = vocabulary.initial(first, lang)?;
    let entries = spaced::split(lone, letter, lang, vocabulary)?;
    Some((lone.text.clone(), entries.into_iter().map(|entry| entry.text.into()).collect()))
}
