//! Reads a list of players from a file.

use super::heading::{NAME_TITLES, words};
use super::{lines, text_of};
use crate::problem::SheetFault;
use crate::words::Keywords;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// What one line holds.
pub enum Listed {
    Name(String),
    /// Two players, or one as `Simon, Marc`: it cannot be told which.
    Unclear(String),
}

/// The names, each with its line's number: one name a line, or all of them on one. A heading, a
/// comment, a bullet and a number are left out.
pub fn names(file_name: &str, bytes: &[u8]) -> Result<Vec<(usize, Listed)>, SheetFault> {
    let text = text_of(file_name, bytes)?;
    let mut filled: Vec<_> = (1..).zip(lines(&text).map(without_marks)).collect();
    filled.retain(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    if filled.first().is_some_and(|(_, line)| is_heading(line)) {
        filled.remove(0);
    }
    let name = |text: &str| Listed::Name(without_marks(text).to_owned());
    if let [(number, line)] = filled[..] {
        let names = line.split(SEPARATORS).filter(|text| !without_marks(text).is_empty());
        return Ok(names.map(|text| (number, name(text))).collect());
    }
    let listed =
        |line: &str| if line.contains(SEPARATORS) { Listed::Unclear(line.to_owned()) } else { name(line) };
    Ok(filled.into_iter().map(|(number, line)| (number, listed(line))).collect())
}

/// A spreadsheet adds quotes and empty cells. A letter is no bullet here, since it may be an initial.
fn without_marks(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c));
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let is_mark = |mark: &str| {
        ["-", "*", "•", "–"].contains(&mark) || mark.strip_suffix(['.', ')']).is_some_and(is_number)
    };
    match line.split_once([' ', '\t']) {
        Some((mark, rest)) if is_mark(mark) => rest.trim_start(),
        _ => line,
    }
}

fn is_heading(line: &str) -> bool {
    static OTHER_TITLES: Keywords = Keywords::named("player-list-titles");
    let words = words(line);
    !words.is_empty() && words.iter().all(|word| NAME_TITLES.has(word) || OTHER_TITLES.has(word))
}
