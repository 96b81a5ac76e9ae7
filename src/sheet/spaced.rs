//! Splits a list that was typed with spaces alone: `chat chien chemin de fer cheval`.

use unicode_normalization::UnicodeNormalization;

use super::{Draft, Entry, LONGEST_ENTRY, MOST_ENTRIES, Player, heading, split};
use crate::words::fold::spell;
use crate::words::{Lang, Letter, Vocabulary};

/// Fewer words with the letter are likelier a phrase than a list.
const LEAST_ENTRIES: usize = 3;
const LONGEST_SET_PHRASE: usize = 6;

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    split::at(text, |_, c| c == ' ' || c == '/').filter(|token| !token.is_empty())
}

fn is_small_word(word: &str) -> bool {
    word.len() <= 5 && Lang::ALL.iter().any(|lang| lang.is_link(&spell(word)))
}

/// The initial of `text`, past an article or a count, before its language is known.
fn initial(text: &str) -> Option<Letter> {
    let is_lead = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit()) || is_small_word(word);
    let word = text.split_once(' ').filter(|(first, _)| is_lead(first)).map_or(text, |(_, rest)| rest);
    let word = ["l'", "L'", "l’", "L’"].iter().find_map(|article| word.strip_prefix(article)).unwrap_or(word);
    let first = word.nfd().next()?;
    Letter::of(if "œŒ".contains(first) { 'o' } else { first })
}

fn is_and(word: &str, lang: Lang) -> bool {
    matches!(word, "&" | "+") || lang.is_and(&word.to_ascii_lowercase())
}

/// The initial that most of `words` have, and how many have it.
pub fn commonest_initial<'a>(words: impl Iterator<Item = &'a str>) -> Option<(Letter, usize)> {
    let mut counts = [0; 26];
    words.filter_map(initial).for_each(|letter| counts[letter.index()] += 1);
    Letter::all().zip(counts).max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0)
}

/// The words of `text` that share its commonest initial, if they are enough to make a list.
pub fn leading_words(text: &str) -> Vec<&str> {
    let mut words: Vec<_> = tokens(text).filter(|word| !is_small_word(word)).take(MOST_ENTRIES).collect();
    let letter = commonest_initial(words.iter().copied())
        .filter(|&(_, count)| count >= LEAST_ENTRIES)
        .map(|(letter, _)| letter);
    words.retain(|word| letter.is_some() && initial(word) == letter);
    words
}

/// The entries that `entry` runs together, if enough of them have the letter.
pub fn split(entry: &Entry, letter: Letter, lang: Lang, vocabulary: &mut Vocabulary) -> Option<Vec<Entry>> {
    let (entries, with_letter) = cut(entry, letter, lang, vocabulary);
    (with_letter >= LEAST_ENTRIES).then_some(entries)
}

/// Whether `entry`, on a sheet that is not split on spaces, looks like several answers.
pub fn runs_on(entry: &Entry, letter: Letter, lang: Lang, vocabulary: &mut Vocabulary) -> bool {
    let word = entry.word();
    let with_letter = |marks: &[char]| word.split(marks).filter(|word| initial(word) == Some(letter)).count();
    if word.bytes().filter(|&byte| byte == b'-').count() + 1 >= LEAST_ENTRIES
        && with_letter(&['-']) >= LEAST_ENTRIES
    {
        return !vocabulary.word(word, lang).is_set_phrase();
    } else if !word.bytes().any(|byte| byte == b' ' || byte == b'/') {
        return false;
    }
    let least =
        if word.contains('/') || word.split(' ').any(|word| is_and(word, lang)) { 2 } else { LEAST_ENTRIES };
    with_letter(&[' ', '/']) >= least && cut(entry, letter, lang, vocabulary).1 >= least
}

/// `text` with one entry a line, if it is a list typed with spaces. Text that is about to get more
/// lines needs this, since only a sheet with no other separator is split when it is scored.
pub fn spread(text: &str, player: &Player, lang: Lang, vocabulary: &mut Vocabulary) -> Option<String> {
    let draft = Draft::parse(text, player.clone(), Default::default()).ok()?;
    let [lone] = draft.answers() else { return None };
    let letter = initial(leading_words(lone.word()).first()?)?;
    let entries = split(lone, letter, lang, vocabulary)?;
    let lines = entries.iter().map(|entry| &*entry.text).collect::<Vec<_>>().join("\n");
    Some(if text.contains(&*lone.text) { text.replacen(&*lone.text, &lines, 1) } else { lines })
}

/// The entries in `entry`, and how many of them have the letter.
fn cut(entry: &Entry, letter: Letter, lang: Lang, vocabulary: &mut Vocabulary) -> (Vec<Entry>, usize) {
    let tokens: Vec<_> = tokens(&entry.text).collect();
    let has_letter =
        |token: &str, vocabulary: &mut Vocabulary| vocabulary.word(token, lang).initial() == Some(letter);
    let uses_articles = tokens.first().is_some_and(|first| lang.is_article(&spell(first)));
    let mut texts: Vec<String> = Vec::new();
    let (mut at, mut is_held) = (0, false);
    // Past either limit the sheet is refused, so the rest need not be read.
    while at < tokens.len()
        && texts.len() <= MOST_ENTRIES + 1
        && texts.last().is_none_or(|text| text.len() <= 4 * LONGEST_ENTRY)
    {
        let (token, spelling) = (tokens[at], spell(tokens[at]));
        if at == 0 && tokens.get(..2).is_some_and(|pair| heading::is_preamble(&pair.join(" "))) {
            at = 2;
            continue;
        }
        let next_has_letter = tokens.get(at + 1).is_some_and(|next| has_letter(next, vocabulary));
        let is_article =
            lang.is_article(&spelling) && (next_has_letter && (uses_articles || !spelling.starts_with('d')));
        let is_count = !spelling.is_empty() && spelling.bytes().all(|byte| byte.is_ascii_digit());
        let is_link = (lang.is_link(&spelling) || is_and(token, lang)) && !is_article;
        let is_set_phrase =
            |length: &usize| vocabulary.word(&tokens[at..at + length].join(" "), lang).is_set_phrase();
        let longest =
            if is_link || is_article || is_count { 1 } else { LONGEST_SET_PHRASE.min(tokens.len() - at) };
        let plain =
            tokens[at..at + longest].iter().take_while(|token| !token.starts_with(['(', '[', '{'])).count();
        let length = (2..=plain).rev().find(is_set_phrase).unwrap_or(1);
        let piece = tokens[at..at + length].join(" ");
        at += length;
        let starts_entry =
            next_has_letter || tokens.get(at).is_some_and(|next| lang.is_article(&spell(next)));
        if is_and(token, lang) && starts_entry && !is_held {
            continue;
        }
        let follows = is_held
            || is_link
            || token.starts_with(['(', '[', '{'])
            || spelling.starts_with("d ")
            || (lang.adjectives_follow()
                && !is_article
                && !is_count
                && !has_letter(token, vocabulary)
                && vocabulary.word(token, lang).may_be_adjective());
        match texts.last_mut().filter(|_| follows) {
            Some(text) => *text += &format!(" {piece}"),
            None => texts.push(piece),
        }
        is_held = is_link || is_article || is_count;
    }
    let entries: Vec<_> = texts.iter().filter_map(|text| Entry::of(text, entry.line)).collect();
    let with_letter = entries.iter().filter(|entry| has_letter(entry.word(), vocabulary)).count();
    (entries, with_letter)
}
