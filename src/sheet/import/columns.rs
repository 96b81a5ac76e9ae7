//! What a table's column holds, going by its title and its cells.

use super::stamp::Stamp;
use crate::sheet::grid::Row;
use crate::sheet::heading::{NAME_TITLES, WORD_TITLES, words};
use crate::sheet::spaced::leading_words;
use crate::sheet::{MOST_ENTRIES, split};

/// No form has more columns than a sheet has entries.
pub const MOST_FIELDS: usize = MOST_ENTRIES;

const SCORE_TITLES: [&str; 8] = ["score", "scores", "points", "pts", "total", "note", "notes", "grade"];
const REMARK_TITLES: [&str; 10] = [
    "remarque",
    "remarques",
    "commentaire",
    "commentaires",
    "observation",
    "observations",
    "remark",
    "remarks",
    "comments",
    "feedback",
];
/// What whoever keeps the score adds beside the players.
const REFEREE_TITLES: [&str; 10] = [
    "doublon",
    "doublons",
    "duplicates",
    "shared",
    "refuses",
    "rejected",
    "arbitre",
    "referee",
    "valide",
    "valid",
];
const FAVOURITES: [&str; 4] = ["prefere", "preferee", "favourite", "favorite"];
const SUM_TITLES: [&str; 6] = ["total", "totaux", "somme", "sum", "moyenne", "average"];
const TEAM_TITLES: [&str; 2] = ["equipe", "team"];
/// What a form records of the account that answered, which is not what the player is called.
const ACCOUNT_TITLES: [&str; 3] = ["utilisateur", "username", "user"];

pub fn is_titled(cell: &str, titles: &[&str]) -> bool {
    words(cell).iter().any(|word| titles.contains(&word.as_str()))
}

/// `Joueur` and `Who are you?` head a column of players; `Joueur 2` is one of them, and
/// `Name all that you see` heads their words.
pub fn heads_names(cell: &str) -> bool {
    let words = words(cell);
    let asks_for_name = |at: usize| NAME_TITLES.contains(&words[at].as_str()) && (at > 0 || words.len() <= 3);
    let is_one_player = words.last().is_some_and(|last| last.len() == 1 || is_figure(last));
    ((0..words.len()).any(asks_for_name)
        || words.first().is_some_and(|first| first == "qui" || first == "who"))
        && !is_one_player
        && !is_titled(cell, &WORD_TITLES)
        && !is_list(cell)
}

/// Whether a title that [`heads_names`] is that of a team's or an account's name.
pub fn heads_other_names(cell: &str) -> bool {
    is_titled(cell, &TEAM_TITLES) || is_titled(cell, &ACCOUNT_TITLES)
}

/// A score or a remark: `Total points`, `Any comments?`, and a quiz's `Mots [Score]` or `Points - Mots`.
pub fn is_aside(title: &str) -> bool {
    let is_kind = |text: &str| match &words(text)[..] {
        [word] => {
            word == "comment"
                || SCORE_TITLES.contains(&word.as_str())
                || REMARK_TITLES.contains(&word.as_str())
        }
        _ => false,
    };
    let marks = [
        title.rsplit_once('[').map(|(_, end)| end),
        title.split_once(" - ").map(|(start, _)| start),
        Some(title),
    ];
    if marks.into_iter().flatten().any(is_kind) {
        return true;
    }
    let outside = split::without_notes(title);
    let words = words(&outside);
    let opens_with_remark = words.first().is_some_and(|first| REMARK_TITLES.contains(&first.as_str()));
    let is_referees = words.len() <= 2 && (is_titled(&outside, &REFEREE_TITLES) || words == ["en", "commun"]);
    let is_other_question =
        words.ends_with(&["de".into(), "passe".into()]) || is_titled(&outside, &FAVOURITES);
    let is_score = words.len() <= 3 && is_titled(&outside, &SCORE_TITLES);
    opens_with_remark
        || is_referees
        || is_other_question
        || ((is_score || is_titled(&outside, &REMARK_TITLES)) && !is_titled(&outside, &WORD_TITLES))
}

/// `Total`, `Total : 6`, `6 points`, or a figure.
pub fn is_tally(cell: &str) -> bool {
    let is_part = |word: &str| {
        SUM_TITLES.contains(&word)
            || SCORE_TITLES.contains(&word)
            || matches!(word, "mots" | "words")
            || is_figure(word)
    };
    is_figure(cell) || words(cell).iter().all(|word| is_part(word))
}

/// Whether `cell` heads a row of sums.
pub fn heads_sums(cell: &str) -> bool {
    is_titled(cell, &SUM_TITLES) && is_tally(cell)
}

/// A time stamp, a serial number or a score.
pub fn is_figure(cell: &str) -> bool {
    let is_zone = |word: &str| {
        word.len() <= 4 && (word.chars().all(char::is_uppercase) || ["am", "pm", "h"].contains(&word))
    };
    let starts_as_one = cell.starts_with(|c: char| c.is_ascii_digit()) || cell.starts_with("-- /");
    (starts_as_one && cell.split(|c: char| !c.is_alphabetic()).all(is_zone)) || Stamp::parse(cell).is_some()
}

pub fn is_list(cell: &str) -> bool {
    cell.contains([',', ';', '\n']) || !leading_words(cell).is_empty()
}

/// The filled cells of a column.
pub fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> + Clone {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

/// Whether a column has cells, and all of them are `so`.
pub fn holds_only(rows: &[Row], column: usize, so: impl Fn(&str) -> bool) -> bool {
    cells(rows, column).next().is_some() && cells(rows, column).all(so)
}

/// Whether a column holds more than figures and e-mail addresses.
pub fn holds_words(body: &[Row], at: usize) -> bool {
    cells(body, at).any(|cell| {
        !is_figure(cell) && !is_address(cell) && !["anonymous", "anonyme", "Total"].contains(&cell)
    })
}

fn is_address(cell: &str) -> bool {
    cell.contains('@') && !cell.contains([' ', ',', '\n'])
}
