//! Knows our own reports and settings when they are saved beside the sheets.
//!
//! A report has an exact signature, and whatever has none is a sheet. `tests/cli/strays.rs` saves each
//! report, in every language, and checks that it is known here.

use toml_edit::DocumentMut;

use super::{Content, lines, printable};
use crate::words::Keywords;

/// A star stands for the columns that depend on the game.
const CSV_HEADERS: [&str; 10] = [
    "round,letter,player,team,unique,shared,void,points,total,provisional",
    "round,letter,player,word,status,points,shared_with",
    "game,round,letter,player,word,status,points,shared_with",
    "rank,player,team,*",
    "rank,player,games,place,share,points,provisional,*",
    "game,player,rank,place,share,points,provisional,*",
    "heat,table,player",
    "heat,round,letter",
    "round,name,x,y",
    "a,b,verdict,reason",
];
const RULE: &str = "────────────";
/// Each of our tables has one of these columns, and another of [`OTHER_COLUMNS`].
static MAIN_COLUMNS: Keywords = Keywords::named("report-columns");
static OTHER_COLUMNS: Keywords = Keywords::named("other-report-columns");
/// The tag that stands near the top of each of our HTML pages.
const GENERATOR: &str = "<meta name=\"generator\" content=\"kaleidos\">";
/// The last line of each of our Markdown pages.
static FOOTERS: Keywords = Keywords::named("report-footers");
/// The top keys of our TOML files.
const KEYS: &str = "away closed confirmed format lang letter letters phrases picture picture_seed pictures players \
                    points rounds ruling seconds seed table_size tables team_score teams things without";

/// What `text` is, unless it is a sheet.
pub fn recognise(text: &str) -> Option<Content<'static>> {
    let has_rule = text.contains(RULE);
    let has_generator = text.contains(GENERATOR);
    let mut before = ["", ""];
    for (at, line) in lines(text).enumerate() {
        let [earlier, above] = before;
        before = [above, line];
        let opens_the_file = if is_csv_header(line) || line.starts_with("{\"version\":") {
            at == 0
        } else if above == "{" && line.trim_start().starts_with("\"version\":") {
            at == 1
        } else if has_rule && line.contains(RULE) && is_table_header(above) {
            // A table may have a title, and then a blank line.
            at == 1 || (at == 3 && earlier.is_empty())
        } else if has_generator && line.contains(GENERATOR) {
            is_html_page(text.as_bytes())
        } else if FOOTERS.has(line) {
            text.starts_with("# ") && text.trim_end().ends_with(line)
        } else {
            continue;
        };
        return Some(if opens_the_file { Content::Report } else { Content::ReportAndMore });
    }
    is_settings(text).then_some(Content::Settings)
}

pub fn is_html_page(bytes: &[u8]) -> bool {
    const HEAD: usize = 200;
    let head = &bytes[..bytes.len().min(HEAD)];
    bytes.starts_with(b"<") && head.windows(GENERATOR.len()).any(|part| part == GENERATOR.as_bytes())
}

fn is_table_header(line: &str) -> bool {
    let line = printable(line);
    let has = |columns: &[&str]| line.split("  ").any(|title| columns.contains(&title.trim()));
    has(&MAIN_COLUMNS) && has(&OTHER_COLUMNS)
}

/// With any delimiter, and with the quotes that a spreadsheet may add.
fn is_csv_header(line: &str) -> bool {
    let is_title = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let titles = line.split(move |c| !is_title(c)).filter(|title| !title.is_empty());
    // Most lines are a word or two, and have none of the titles of which each header has one.
    line.len() >= "round,name,x,y".len()
        && ["round", "player", "verdict"].iter().any(|title| line.contains(title))
        && titles.clone().nth(2).is_some()
        && CSV_HEADERS.iter().any(|header| match header.strip_suffix(",*") {
            Some(start) => start.split(',').eq(titles.clone().take(start.split(',').count())),
            None => header.split(',').eq(titles.clone()),
        })
}

fn is_settings(text: &str) -> bool {
    text.contains('=')
        && text.parse::<DocumentMut>().is_ok_and(|toml| KEYS.split(' ').any(|key| toml.contains_key(key)))
}
