//! Recognises what players write above or before their answers, in French or English.

use super::{Player, split};
use crate::words::fold::{bare, spell};

pub const NAME_TITLES: [&str; 12] = [
    "nom", "prenom", "noms", "prenoms", "joueur", "joueuse", "joueurs", "pseudo", "name", "names", "player",
    "nickname",
];
pub const WORD_TITLES: [&str; 10] =
    ["mots", "mot", "reponses", "reponse", "liste", "words", "word", "answers", "answer", "list"];
/// Titles whose value is no answer (`Lettre : C`).
const FIELDS: [&str; 8] = ["lettre", "letter", "date", "image", "planche", "picture", "equipe", "team"];
/// What may stand between a round and its number.
const NUMBERING: [&str; 6] = ["n", "no", "numero", "number", "du", "of"];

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
        let is_title = |word: &str| ["manche", "round"].contains(&word) || NUMBERING.contains(&word);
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
    words.iter().enumerate().any(|(at, word)| {
        match word.strip_prefix("manche").or_else(|| word.strip_prefix("round")) {
            Some("") => {
                let mut after = words[at + 1..].iter().skip_while(|word| NUMBERING.contains(&word.as_str()));
                words[..at].last().is_some_and(is_ordinal) || after.next().is_some_and(is_numbered)
            }
            glued => glued.is_some_and(is_number),
        }
    })
}

/// Whether `text` only announces the letter or the day: `C`, `Lettre C`, `Mots en C`, `25/12/2026`.
pub fn is_preamble(text: &str) -> bool {
    let words = words(text);
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [letter] | ["lettre" | "letter", letter] | ["mots" | "words", .., letter]
            if letter.len() == 1 && !is_number(letter) =>
        {
            true
        }
        ["kaleidos"] => true,
        numbers => numbers.len() >= 3 && numbers.iter().all(|word| is_number(word)),
    }
}

/// Whether `text` is what one might call a list of words: `Mes mots`, `Liste d'Alice`, `Planche 4`.
pub fn is_title(text: &str) -> bool {
    match &words(text).iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [title] => WORD_TITLES.contains(title) && title.ends_with('s'),
        ["mes" | "ma" | "tes" | "vos" | "my" | "your", title] => WORD_TITLES.contains(title),
        ["liste" | "mots" | "reponses", "de" | "d" | "trouves", ..] | ["round", "one" | "two" | "three"] => {
            true
        }
        ["partie" | "planche" | "image" | "tour" | "picture" | "game", number] => is_number(number),
        [ordinal, "manche" | "round"] => {
            ordinal.ends_with("ieme")
                || ["premiere", "derniere", "first", "second", "third", "last"].contains(ordinal)
        }
        _ => false,
    }
}

/// What a phone adds to a message.
pub fn is_footer(text: &str) -> bool {
    ["Sent from my ", "Envoyé de mon ", "Envoyé depuis "].iter().any(|start| text.starts_with(start))
}

/// Whether `label`, before a colon, is followed by a value that is no answer (`Nom : Alice`).
pub fn is_field(label: &str) -> bool {
    matches!(&words(label)[..], [word] if NAME_TITLES.contains(&word.as_str()) || FIELDS.contains(&word.as_str()))
}

/// Whether `label`, before a colon, only introduces answers (`Mots en C : chat`).
pub fn introduces(label: &str) -> bool {
    is_preamble(label) || words(label).iter().take(4).any(|word| WORD_TITLES.contains(&word.as_str()))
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
