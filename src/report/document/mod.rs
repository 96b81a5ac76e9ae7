//! Results as pages to show, print and hand back.
//!
//! A view becomes a [`Document`], which holds only plain text. `html` and `markdown` write one out, and
//! are the only places that escape it.

mod chart;
mod html;
mod markdown;
mod score;
mod seating;
mod standings;
mod tournament;

pub use html::{POLICY, in_ascii};

use crate::rules::Status;
use crate::text::Messages;
use crate::words::Letter;

/// A table has so many columns of rounds or heats at the most, which A4 has room for.
const MOST_ACROSS: usize = 12;

/// A longer ranking takes the page's whole width, in tables of about so many rows,
/// which a projector shows whole.
const SHORT: usize = 12;

pub struct Document<'a> {
    messages: &'a Messages,
    title: String,
    /// The folder of the game or the tournament.
    name: Option<String>,
    blocks: Vec<Block>,
}

enum Block {
    Winner(String),
    /// Why the result may still change.
    Notice(String),
    Sections(Layout, Vec<Section>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Stacked,
    /// Where the screen is wide enough.
    SideBySide,
    /// To be cut apart.
    Slips,
}

struct Section {
    heading: String,
    letter: Option<Letter>,
    parts: Vec<Part>,
}

enum Part {
    Heading(String),
    Text(String),
    /// In smaller print.
    Note(String),
    Table(Table),
    /// A table of few columns, which is cut into several that stand side by side if it is long.
    Ranking(Table),
    Lists(Vec<List>),
    Facts(Vec<Fact>),
    Chart(chart::Chart),
}

/// Such as "Best round", "Alice (round 4)" and "10 points".
struct Fact {
    label: String,
    value: String,
    detail: String,
}

struct Table {
    columns: Vec<(String, Column)>,
    rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Rank,
    /// What the row is about.
    Name,
    Text,
    Number,
    /// The number that matters most.
    Total,
}

#[derive(Default)]
struct Row {
    cells: Vec<String>,
    /// In smaller print, under its name.
    note: Option<String>,
    /// How long its bar is, from 0 to 1.
    bar: Option<f64>,
}

/// Words or names, perhaps after a label.
struct List {
    label: Option<String>,
    items: Vec<Item>,
}

#[derive(Default)]
struct Item {
    text: String,
    note: Option<String>,
    status: Option<Status>,
}

impl<'a> Document<'a> {
    fn new(messages: &'a Messages, title: String, name: Option<String>) -> Self {
        Self { messages, title, name, blocks: Vec::new() }
    }

    /// A section with nothing in it is left out.
    fn add(&mut self, layout: Layout, sections: impl IntoIterator<Item = Section>) {
        let sections: Vec<_> = sections.into_iter().filter(|section| !section.parts.is_empty()).collect();
        if !sections.is_empty() {
            self.blocks.push(Block::Sections(layout, sections));
        }
    }

    fn column(&self, title: String, kind: Column) -> (String, Column) {
        (title, kind)
    }

    /// `sheet` knows a saved page by this line.
    fn footer(&self) -> String {
        text!(self.messages, "result-footer")
    }
}

impl Layout {
    fn beside_ranking_of(lines: usize) -> Self {
        if lines > SHORT { Self::Stacked } else { Self::SideBySide }
    }
}

impl Section {
    fn new(heading: String, parts: Vec<Part>) -> Self {
        Self { heading, letter: None, parts }
    }
}

impl Table {
    fn new(columns: Vec<(String, Column)>, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self { columns, rows: rows.into_iter().map(|cells| Row { cells, ..Row::default() }).collect() }
    }

    /// As several tables if it is too wide for a page. Each repeats the first `kept` columns.
    fn in_parts(self, kept: usize) -> Vec<Part> {
        let part = |start: usize| {
            let others = start..self.columns.len().min(start + MOST_ACROSS);
            let rows = self.rows.iter().map(|row| [&row.cells[..kept], &row.cells[others.clone()]].concat());
            Part::Table(Self::new([&self.columns[..kept], &self.columns[others.clone()]].concat(), rows))
        };
        (kept..self.columns.len()).step_by(MOST_ACROSS).map(part).collect()
    }
}

impl Item {
    fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }
}
