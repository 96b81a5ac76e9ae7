//! Knows our own reports, messages and settings when they are saved beside the sheets.
//!
//! `tests/cli/strays.rs` saves what each command prints, in both languages, and checks that it is known here.

use super::phrase::Phrase;
use super::{Content, lines, printable};

/// How far down a report's first table may stand, below its warnings.
const SEARCHED: usize = 60;
const RULE: &str = "────────────";
const CSV_HEADERS: [&[&str]; 5] = [
    &["round", "letter", "player"],
    &["rank", "player", "team"],
    &["rank", "player", "games"],
    &["game", "player", "rank"],
    &["a", "b", "verdict"],
];
/// These have no more columns.
const SHORT_CSV_HEADERS: [[&str; 3]; 2] = [["heat", "table", "player"], ["heat", "round", "letter"]];
/// It stands near the top of each of our HTML pages.
const GENERATOR: &str = "<meta name=\"generator\" content=\"kaleidos\">";
/// One of these starts the last line of each of our Markdown pages.
const FOOTERS: [&str; 2] = ["Made with kaleidos, ", "Réalisé avec kaleidos, "];
/// Each of our tables has one of these columns, and another of [`OTHER_COLUMNS`].
const MAIN_COLUMNS: [&str; 5] = ["Player", "Joueur", "Verdict", "Heat", "Ronde"];
const OTHER_COLUMNS: [&str; 11] = [
    "Table", "Letters", "Lettres", "Points", "Total", "Rank", "Rang", "Away", "Absences", "Reason", "Raison",
];
const PREVIEWS: [&str; 2] = ["Preview of round ", "Aperçu de la manche "];
const LABELS: [&str; 6] = ["warning: ", "note: ", "error: ", "attention : ", "note : ", "erreur : "];
/// Every message of ours that gives no command to paste has one of these lines.
const SENTENCES: [&str; 33] = [
    "warning: * * * *",
    "attention: * * * * *",
    "error: * * *",
    "erreur: * * *",
    "note: *: *",
    "note: the words are *",
    "note: les mots semblent *",
    "*.toml*",
    "recorded: *",
    "noté: *",
    "dropped: *",
    "annulé: *",
    "nothing to record",
    "rien à noter",
    "*nothing was written*",
    "*rien n'a été écrit*",
    "round * is closed*",
    "la manche * est close*",
    "round * is open",
    "la manche * est ouverte",
    "* from round * on*",
    "* à partir de la manche *",
    "* is now called *",
    "* s'appelle maintenant *",
    "* is in *team*",
    "* est dans *équipe*",
    "time is up*",
    "le temps est écoulé*",
    "nobody meets twice",
    "personne ne rencontre deux fois *",
    "* of players * meet*",
    "*pair* of players meet*",
    "*paire* de joueurs *se rencontre*",
];
/// One of these is in each line of ours that has no figure: a title, or a verdict in CSV.
const BARE_SIGNS: [&str; 6] = ["standings", "classement", "verdict", "same", "different", "ask"];
const KEYS: [&str; 16] = [
    "confirmed",
    "tables",
    "letters",
    "team_score",
    "table_size",
    "format",
    "letter",
    "lettre",
    "picture",
    "closed",
    "lang",
    "rounds",
    "seconds",
    "without",
    "seed",
    "players",
];

pub fn recognise(text: &str) -> Option<Content<'static>> {
    let mut filled = lines(text).filter(|line| !line.trim().is_empty());
    if is_html_page(text.as_bytes()) {
        Some(Content::Report)
    } else if has_report(text) || FOOTERS.iter().chain([&GENERATOR]).any(|sign| text.contains(sign)) {
        let ends = [filled.next(), filled.last()];
        Some(if ends.into_iter().flatten().any(is_foreign) {
            Content::ReportAndMore
        } else {
            Content::Report
        })
    } else if is_messages(filled.clone()) {
        Some(Content::Report)
    } else {
        let mut settings = filled.filter(|line| !line.starts_with('#'));
        let opens_as_settings = settings.next().is_some_and(is_setting);
        (opens_as_settings && settings.all(|line| line.contains(['=', '[', ']', '"'])))
            .then_some(Content::Settings)
    }
}

pub fn is_html_page(bytes: &[u8]) -> bool {
    const HEAD: usize = 200;
    let head = &bytes[..bytes.len().min(HEAD)];
    bytes.starts_with(b"<") && head.windows(GENERATOR.len()).any(|part| part == GENERATOR.as_bytes())
}

/// Whether `text` holds one of our reports, in any format or language.
fn has_report(text: &str) -> bool {
    let mut before = "";
    lines(text).take(SEARCHED).any(|line| {
        let above = std::mem::replace(&mut before, line);
        line.len() >= 12
            && ((line.contains(RULE) && is_table_header(above))
                || PREVIEWS.iter().any(|title| line.starts_with(title))
                || line.starts_with("{\"version\":")
                || (above == "{" && line.trim_start().starts_with("\"version\":"))
                || (line.starts_with(['r', 'g', 'a', 'h', '"', '\u{FEFF}']) && is_csv_header(line)))
    })
}

fn is_table_header(line: &str) -> bool {
    let line = printable(line);
    let has = |columns: &[&str]| line.split("  ").any(|title| columns.contains(&title.trim()));
    has(&MAIN_COLUMNS) && has(&OTHER_COLUMNS)
}

fn is_csv_header(line: &str) -> bool {
    let cells = line.split(|c: char| !c.is_ascii_alphabetic()).filter(|cell| !cell.is_empty());
    let starts_with = |header: &&[&str]| cells.clone().take(3).eq(header.iter().copied());
    (CSV_HEADERS.iter().any(starts_with) && cells.clone().count() > 3)
        || SHORT_CSV_HEADERS.into_iter().any(|header| cells.clone().eq(header))
}

/// Whether a line at either end of a report looks like answers. Ours have a figure, a column or a
/// sentence's end.
fn is_foreign(line: &str) -> bool {
    let line = printable(line);
    let is_ours = line.contains(|c: char| c.is_ascii_digit() || "{}".contains(c))
        || line.contains("  ")
        || line.starts_with("# ")
        || line.ends_with(['.', '!'])
        || LABELS.iter().any(|label| line.starts_with(label))
        || line.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| BARE_SIGNS.contains(&word));
    !is_ours && !is_csv_header(&line)
}

/// Whether every line is a whole sentence of ours, or a command to paste. One answer among them
/// makes the file a sheet.
fn is_messages<'a>(mut filled: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_command = |line: &str| {
        let program = line.strip_prefix("    ").and_then(|command| command.split_once(' '));
        program.is_some_and(|(path, _)| path.rsplit(['/', '\\']).next() == Some("kaleidos"))
    };
    let is_sentence = |line: &str| line.ends_with(['.', ':', '?', '!']) && line.matches(' ').count() >= 2;
    // `draw` prints its letter alone, and `timer` the time that is left.
    let is_figure = |line: &str| line.len() == 1 || line.split(':').all(|part| part.parse::<u32>().is_ok());
    filled.clone().all(|line| is_command(line) || is_sentence(line) || is_figure(line))
        && filled.any(|line| is_command(line) || Phrase::of(line).is_any(&SENTENCES))
}

fn is_setting(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, value)| {
        let value = value.trim_start();
        KEYS.contains(&key.trim())
            && (value.starts_with(|c: char| c.is_ascii_digit() || "\"'[".contains(c))
                || ["true", "false"].contains(&value.trim_end()))
    })
}
