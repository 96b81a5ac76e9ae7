//! What a table's column holds, going by its title and its cells.

use super::stamp::Stamp;
use crate::sheet::grid::Row;
use crate::sheet::heading::{NAME_TITLES, WORD_TITLES, WORDS, words};
use crate::sheet::spaced::leading_words;
use crate::sheet::{MOST_ENTRIES, split};
use crate::words::Keywords;

/// No form has more columns than a sheet has entries.
pub const MOST_FIELDS: usize = MOST_ENTRIES;

static SCORE_TITLES: Keywords = Keywords::named("score-columns");
static REMARK_TITLES: Keywords = Keywords::named("remark-columns");
static LONE_REMARKS: Keywords = Keywords::named("lone-remark-columns");
/// What whoever keeps the score adds beside the players.
static REFEREE_TITLES: Keywords = Keywords::named("referee-columns");
static REFEREE_PHRASES: Keywords = Keywords::named("referee-phrases");
static FAVOURITES: Keywords = Keywords::named("favourite-columns");
static OTHER_QUESTION_ENDS: Keywords = Keywords::named("other-question-ends");
static SUM_TITLES: Keywords = Keywords::named("sum-columns");
static TEAM_TITLES: Keywords = Keywords::named("team-columns");
/// What a form records of the account that answered, which is not what the player is called.
static ACCOUNT_TITLES: Keywords = Keywords::named("account-columns");
static WHO: Keywords = Keywords::named("who");
static NAME_QUESTION_ENDS: Keywords = Keywords::named("name-question-ends");
static NOT_NAMES: Keywords = Keywords::named("not-name-titles");
static FILLERS: Keywords = Keywords::named("filler-cells");

pub fn is_titled(cell: &str, titles: &[&str]) -> bool {
    words(cell).iter().any(|word| titles.contains(&word.as_str()))
}

/// `Joueur` and `Who are you?` head a column of players; `Joueur 2` is one of them, and
/// `Name all that you see` heads their words.
pub fn heads_names(cell: &str) -> bool {
    let words = words(cell);
    let is_pair_in =
        |pair: Option<&[String]>, list: &Keywords| pair.is_some_and(|pair| list.has(&pair.join(" ")));
    let asks_for_name = |at: usize| {
        NAME_TITLES.has(&words[at])
            && (at > 0 || words.len() <= 3)
            && !is_pair_in(words.get(at..at + 2), &NOT_NAMES)
    };
    let is_question = words.first().is_some_and(|first| WHO.has(first))
        || is_pair_in(words.get(words.len().saturating_sub(2)..), &NAME_QUESTION_ENDS);
    let is_one_player = words.last().is_some_and(|last| last.len() == 1 || is_figure(last));
    ((0..words.len()).any(asks_for_name) || is_question)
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
        [word] => LONE_REMARKS.has(word) || SCORE_TITLES.has(word) || REMARK_TITLES.has(word),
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
    let opens_with_remark = words.first().is_some_and(|first| REMARK_TITLES.has(first));
    let is_referees =
        words.len() <= 2 && (is_titled(&outside, &REFEREE_TITLES) || REFEREE_PHRASES.has(&words.join(" ")));
    let is_other_question =
        words.last_chunk::<2>().is_some_and(|end| OTHER_QUESTION_ENDS.has(&end.join(" ")))
            || is_titled(&outside, &FAVOURITES);
    let is_score = words.len() <= 3 && is_titled(&outside, &SCORE_TITLES);
    opens_with_remark
        || is_referees
        || is_other_question
        || ((is_score || is_titled(&outside, &REMARK_TITLES)) && !is_titled(&outside, &WORD_TITLES))
}

/// `Total`, `Total : 6`, `6 points`, or a figure.
pub fn is_tally(cell: &str) -> bool {
    let is_part =
        |word: &str| SUM_TITLES.has(word) || SCORE_TITLES.has(word) || WORDS.has(word) || is_figure(word);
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
    cells(body, at).any(|cell| !is_figure(cell) && !is_address(cell) && !FILLERS.has(cell))
}

fn is_address(cell: &str) -> bool {
    cell.contains('@') && !cell.contains([' ', ',', '\n'])
}
