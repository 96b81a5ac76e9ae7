//! Recognises what players write above or before their answers.

use super::{Player, split};
use crate::words::fold::{bare, spell};
use crate::words::{Keywords, Lang};

pub static NAME_TITLES: Keywords = Keywords::named("name-titles");
pub static WORD_TITLES: Keywords = Keywords::named("word-titles");
/// Titles whose value is no answer (`Lettre : C`).
static FIELDS: Keywords = Keywords::named("fields");
/// What may stand between a round and its number.
static NUMBERING: Keywords = Keywords::named("numbering");
pub static ROUND: Keywords = Keywords::named("round");
pub static LETTER: Keywords = Keywords::named("letter");
pub static WORDS: Keywords = Keywords::named("words");
pub static LONE_TITLES: Keywords = Keywords::named("lone-titles");
static POSSESSIVES: Keywords = Keywords::named("possessives");
static TITLE_STARTS: Keywords = Keywords::named("title-starts");
static NUMBERED_TITLES: Keywords = Keywords::named("numbered-titles");
static ROUND_NUMBERS: Keywords = Keywords::named("round-numbers");
static ORDINALS: Keywords = Keywords::named("ordinals");
static ORDINAL_ENDINGS: Keywords = Keywords::named("ordinal-endings");
static FOOTERS: Keywords = Keywords::named("message-footers");

/// The words of `text`, without case or accents.
pub fn words(text: &str) -> Vec<String> {
    spell(text).split(' ').map(bare).filter(|word| !word.is_empty()).collect()
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` names a round: `Manche 3`, `round #3`, `manche3`, `3e manche`, `Manche du 25/12`.
/// The number must belong to the word, for `1. manche` and `manche, 2 moutons` are answers.
pub fn names_round(text: &str) -> bool {
    split::at(text, |_, c| ",;\t".contains(c)).any(|piece| {
        let outside = split::without_notes(piece);
        // `manche (2 fois)` is an answer with a note; `Alice (manche 2)` is a heading.
        is_round(&words(&outside))
            || split::notes(piece).into_iter().any(|note| is_round(&words(&piece[note])))
    })
}

/// `text` with a tab in the place of the words that name a round: `chaise` of `manche 3 chaise`.
pub fn without_round(text: &str) -> String {
    let is_rounds_own = |token: &str| {
        let is_title = |word: &str| ROUND.has(word) || NUMBERING.has(word);
        token.contains(|c: char| c.is_ascii_digit()) || matches!(&words(token)[..], [word] if is_title(word))
    };
    let without = |piece: &str| -> String {
        if !names_round(piece) {
            return piece.to_owned();
        }
        let mut is_own = false;
        let tokens = split::at(piece, |_, c| c == ' ').flat_map(|token| {
            // The round's letter may follow its number.
            is_own = is_rounds_own(token) || (is_own && matches!(token.as_bytes(), [b'A'..=b'Z']));
            [if is_own { "\t" } else { token }, " "]
        });
        tokens.collect()
    };
    split::pieces(text).map(without).collect::<Vec<_>>().join("\t")
}

fn is_round(words: &[String]) -> bool {
    let is_ordinal = |word: &String| word.starts_with(|c: char| c.is_ascii_digit()) && !is_number(word);
    let is_numbered = |word: &String| is_number(word.trim_start_matches(['n', 'o']));
    words.iter().enumerate().any(|(at, word)| match ROUND.iter().find_map(|round| word.strip_prefix(round)) {
        Some("") => {
            let mut after = words[at + 1..].iter().skip_while(|word| NUMBERING.has(word));
            words[..at].last().is_some_and(is_ordinal) || after.next().is_some_and(is_numbered)
        }
        glued => glued.is_some_and(is_number),
    })
}

/// Whether `text` only announces the letter or the day: `C`, `Lettre C`, `Mots en C`, `25/12/2026`.
pub fn is_preamble(text: &str) -> bool {
    let words = words(text);
    let is_letter = |word: &str| word.len() == 1 && !is_number(word);
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [letter] if is_letter(letter) => true,
        [title, letter] if is_letter(letter) && LETTER.has(title) => true,
        [title, .., letter] if is_letter(letter) && WORDS.has(title) => true,
        ["kaleidos"] => true,
        ref numbers => numbers.len() >= 3 && numbers.iter().all(|word| is_number(word)),
    }
}

/// Whether `text` is what one might call a list of words: `Mes mots`, `Liste d'Alice`, `Planche 4`.
pub fn is_title(text: &str) -> bool {
    match &words(text)[..] {
        [title] => LONE_TITLES.has(title),
        [first, second, ..] if TITLE_STARTS.has(&format!("{first} {second}")) => true,
        [first, second] => {
            let is_ordinal =
                ORDINALS.has(first) || ORDINAL_ENDINGS.iter().any(|ending| first.ends_with(ending));
            (POSSESSIVES.has(first) && WORD_TITLES.has(second))
                || (NUMBERED_TITLES.has(first) && is_number(second))
                || (ROUND.has(first) && ROUND_NUMBERS.has(second))
                || (is_ordinal && ROUND.has(second))
        }
        _ => false,
    }
}

/// Whether `text` is one word that heads a list or a field, but not in `lang`: `parole`, for French.
pub fn is_foreign_title(text: &str, lang: Lang) -> bool {
    let lists = [&LONE_TITLES, &WORD_TITLES, &NAME_TITLES, &FIELDS];
    let [word] = &words(text)[..] else { return false };
    let mut own_titles = lists.iter().flat_map(|list| list.of(lang));
    lists.iter().any(|list| list.has(word)) && !own_titles.any(|own| own == word)
}

/// What a phone adds to a message.
pub fn is_footer(text: &str) -> bool {
    FOOTERS.iter().any(|start| text.starts_with(start))
}

/// Whether `label`, before a colon, is followed by a value that is no answer (`Nom : Alice`).
pub fn is_field(label: &str) -> bool {
    matches!(&words(label)[..], [word] if NAME_TITLES.has(word) || FIELDS.has(word))
}

/// Whether `label`, before a colon, only introduces answers (`Mots en C : chat`).
pub fn introduces(label: &str) -> bool {
    is_preamble(label) || words(label).iter().take(4).any(|word| WORD_TITLES.has(word))
}

/// How much of the player's name `text` is.
#[derive(PartialEq, Eq)]
pub enum Signature {
    None,
    /// The name, or the first name of a full one.
    Name,
    /// The name and more that looks like a family name: `Alice Dupont`.
    Longer,
}

pub fn signature(text: &str, player: &Player) -> Signature {
    let typed = Player::new(text);
    if typed == *player || player.first_name() == typed.key() {
        return Signature::Name;
    }
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
    let is_full_name = typed.first_name() == player.key()
        && text.split(' ').all(is_capitalised)
        && text.contains(char::is_lowercase);
    if is_full_name { Signature::Longer } else { Signature::None }
}
