//! Splits one spreadsheet, form export or pasted chat into a text for each player.

mod by_columns;
mod by_rows;
mod chat;
mod columns;
mod context;
mod repeats;
mod rounds;
mod stamp;
mod table;

use std::path::Path;

pub use context::Context;
use foldhash::HashSet;

use crate::problem::{Binary, Dropped, ImportFault, SheetFault, Warning};
use crate::sheet::kind::is_delimited;
use crate::sheet::{Body, body, delimited};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A column a player, under a header of names.
    Columns,
    /// A row a player, as a form exports it.
    Rows,
    Chat,
}

/// Which of a player's several rows or columns count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Last,
    All,
}

/// A column is given by its title, or its number from 1.
#[derive(Debug, Default)]
pub struct Options {
    pub shape: Option<Shape>,
    pub keep: Option<Keep>,
    pub name_column: Option<String>,
    pub words_columns: Vec<String>,
    pub team_column: Option<String>,
    /// Whoever a chat calls "You".
    pub me: Option<String>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub sheets: Vec<Part>,
    /// Titles, columns and lines that went into no sheet.
    skipped: Vec<String>,
    /// Each player with a text that went into their sheet, though it may not be their answer.
    doubtful: Vec<(String, String)>,
    /// Entries that were split on spaces.
    split: Vec<String>,
    dropped: Vec<Dropped>,
    /// How many rows are of another round.
    other_rounds: usize,
    other_tabs: Vec<String>,
    /// The name of the tab that was read, if it is that of another round.
    odd_tab: Option<String>,
}

/// One player's share of the file.
#[derive(Debug, PartialEq, Eq)]
pub struct Part {
    /// As the file has it, so perhaps no fit name for a sheet.
    pub name: String,
    pub text: String,
    pub team: Option<String>,
}

impl Options {
    fn columns(&self) -> impl Iterator<Item = &String> {
        self.name_column.iter().chain(&self.words_columns).chain(&self.team_column)
    }

    /// The shape that is given, or that naming a column implies.
    fn table_shape(&self) -> Option<Shape> {
        self.shape.or(self.columns().next().map(|_| Shape::Rows))
    }
}

pub fn split(
    name: &str,
    bytes: &[u8],
    options: &Options,
    context: &mut Context,
) -> Result<Import, ImportFault> {
    let import = match (body(name, bytes).map_err(ImportFault::File)?, options.table_shape()) {
        (Body::Tabs(_), Some(Shape::Chat)) => {
            return Err(ImportFault::File(SheetFault::Binary(Binary::Workbook)));
        }
        (Body::Tabs(tabs), _) => table::split_tab(tabs, options, context)?,
        (Body::Text(text), shape) => {
            if shape.map_or_else(|| chat::is_chat(&text, is_delimited(name)), |shape| shape == Shape::Chat) {
                chat::split(&text, options, context)?
            } else {
                table::split(delimited::rows(&text).map_err(ImportFault::File)?, options, context)?
            }
        }
    };
    if import.sheets.is_empty() { Err(ImportFault::Empty) } else { Ok(import) }
}

impl Import {
    /// All that was left out of the file at `path`, or is in doubt.
    pub fn warnings(&self, path: &Path) -> Vec<Warning> {
        let path = || path.to_owned();
        let mut warnings = Vec::new();
        if self.other_rounds > 0 {
            warnings.push(Warning::OtherRounds { path: path(), rows: self.other_rounds });
        }
        if !self.other_tabs.is_empty() {
            warnings.push(Warning::OtherTabs { path: path(), tabs: self.other_tabs.clone() });
        }
        if let Some(tab) = self.odd_tab.clone() {
            warnings.push(Warning::TabOfOtherRound { path: path(), tab });
        }
        if !self.split.is_empty() {
            warnings.push(Warning::SplitOnSpaces { path: path(), entries: self.split.clone() });
        }
        let mut seen = HashSet::default();
        let texts: Vec<_> = self.skipped.iter().filter(|text| seen.insert(*text)).cloned().collect();
        if !texts.is_empty() {
            warnings.push(Warning::Skipped { path: path(), texts });
        }
        warnings.extend(
            self.dropped.iter().map(|dropped| Warning::Dropped { path: path(), dropped: dropped.clone() }),
        );
        for (player, text) in self.doubtful.iter().cloned() {
            warnings.push(Warning::Doubtful { path: path(), player, text });
        }
        warnings
    }
}

/// Feeds any bytes to the reader of each shape, for the fuzzer and the property tests.
#[cfg(any(test, fuzzing))]
pub fn exercise(bytes: &[u8]) {
    for shape in [None, Some(Shape::Columns), Some(Shape::Rows), Some(Shape::Chat)] {
        let options = Options { shape, keep: Some(Keep::Last), ..Options::default() };
        let _ = split("all", bytes, &options, &mut Context::default());
    }
}

#[cfg(test)]
mod tests;
