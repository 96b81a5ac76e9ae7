//! Splits one spreadsheet, form export or pasted chat into a text for each player.

mod chat;
mod table;

use foldhash::{HashMap, HashMapExt};

use super::{Player, grid, text_of};
use crate::problem::ImportFault;
use crate::words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A column a player, under a header of names.
    Columns,
    /// A row a player, as a form exports it.
    Rows,
    Chat,
}

#[derive(Debug, Default)]
pub struct Options {
    pub shape: Option<Shape>,
    /// Of several rows or columns for one name, take the last.
    pub keep_last: bool,
    /// A header, or a number from 1.
    pub name_column: Option<String>,
    pub words_columns: Vec<String>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub sheets: Vec<Part>,
    /// Titles, columns and lines that went into no sheet.
    pub skipped: Vec<String>,
    /// Entries of chat messages that were split on spaces.
    pub split: Vec<String>,
}

/// One player's share of the file.
#[derive(Debug, PartialEq, Eq)]
pub struct Part {
    /// As the file has it, so perhaps no fit name for a sheet.
    pub name: String,
    pub text: String,
    /// The row's line or the column's number.
    position: usize,
}

pub fn split(name: &str, bytes: &[u8], options: &Options, lang: Option<Lang>) -> Result<Import, ImportFault> {
    let text = text_of(name, bytes).map_err(ImportFault::File)?;
    let names_columns = options.name_column.is_some() || !options.words_columns.is_empty();
    let shape = options.shape.or(names_columns.then_some(Shape::Rows));
    let import = if shape == Some(Shape::Chat) || (shape.is_none() && chat::is_chat(&text)) {
        chat::split(&text, lang)?
    } else {
        let rows = grid::rows(&text).map_err(|line| ImportFault::UnclosedQuote { line })?;
        let (mut import, shape) = table::split(&rows, shape, options, lang.unwrap_or(Lang::ALL[0]))?;
        keep_one_each(&mut import.sheets, shape, options.keep_last)?;
        import
    };
    if import.sheets.is_empty() { Err(ImportFault::Empty) } else { Ok(import) }
}

fn keep_one_each(parts: &mut Vec<Part>, shape: Shape, keep_last: bool) -> Result<(), ImportFault> {
    let mut positions: HashMap<_, Vec<_>> = HashMap::new();
    for part in parts.iter() {
        positions.entry(Player::new(&part.name)).or_default().push(part.position);
    }
    parts.retain(|part| positions[&Player::new(&part.name)].last() == Some(&part.position));
    let mut names: Vec<_> = positions
        .into_iter()
        .filter(|(_, all)| all.len() > 1)
        .map(|(player, all)| (player.name().to_owned(), all))
        .collect();
    names.sort();
    if keep_last || names.is_empty() {
        Ok(())
    } else {
        Err(ImportFault::Repeated { in_rows: shape == Shape::Rows, names })
    }
}

#[cfg(test)]
mod tests;
