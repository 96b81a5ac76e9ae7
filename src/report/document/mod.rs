//! Results for people: in a terminal, or as pages to show, print and hand back.
//!
//! A view becomes a [`Document`], which holds only plain text. `terminal`, `html` and `markdown` write one
//! out, and are the only places that lay it out or escape it.

mod chart;
mod html;
mod markdown;
mod picture;
mod questions;
mod score;
mod seating;
mod small;
mod standings;
mod table;
mod terminal;
mod tournament;
mod words;

pub use html::{POLICY, in_ascii};
use table::Table;

use super::wording::RoundArguments;
use crate::rules::Status;
use crate::text::Messages;
use crate::words::Letter;

/// A longer ranking takes the page's whole width, in tables of about so many rows,
/// which a projector shows whole.
const SHORT: usize = 12;

/// Where a document will be read, which decides how much it says.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Page,
    /// Briefer, to be read out. With arguments it prints the commands that go on from there, which a
    /// dialogue needs not.
    Terminal(Option<&'a RoundArguments>),
}

pub struct Document<'a> {
    messages: &'a Messages,
    form: Form<'a>,
    /// In a terminal, a title or a section's heading may be empty.
    title: String,
    /// The folder of the game or the tournament, which a page names.
    name: Option<String>,
    blocks: Vec<Block>,
}

enum Block {
    Winner(String),
    /// Why the result may still change.
    Notice(String),
    Sections(Layout, Vec<Section>),
    /// A picture, and a blank sheet under each name, which may be empty. Only HTML can show it.
    ToPrint {
        svg: String,
        heading: String,
        names: Vec<String>,
    },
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
    /// In smaller print, close under what it is about.
    Note(String),
    Table(Table),
    /// A table of few columns, which a page cuts into several that stand side by side if it is long.
    Ranking(Table),
    Lists(Vec<List>),
    Questions(Vec<Question>),
    Facts(Vec<Fact>),
    Chart(chart::Chart),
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

struct Question {
    asked: String,
    why: String,
}

/// Such as "Best round", "Alice (round 4)" and "10 points".
struct Fact {
    label: String,
    value: String,
    detail: String,
}

impl Form<'_> {
    pub fn is_page(self) -> bool {
        matches!(self, Self::Page)
    }
}

impl<'a> Document<'a> {
    fn new(messages: &'a Messages, form: Form<'a>, title: String, name: Option<String>) -> Self {
        Self { messages, form, title, name, blocks: Vec::new() }
    }

    /// For a terminal, a table with nothing around it.
    fn of_table(messages: &'a Messages, table: Table) -> Self {
        let mut document = Self::new(messages, Form::Terminal(None), String::new(), None);
        document.add_parts(vec![Part::Table(table)]);
        document
    }

    /// A section with nothing in it is left out.
    fn add(&mut self, layout: Layout, sections: impl IntoIterator<Item = Section>) {
        let sections: Vec<_> = sections.into_iter().filter(|section| !section.parts.is_empty()).collect();
        if !sections.is_empty() {
            self.blocks.push(Block::Sections(layout, sections));
        }
    }

    /// Adds a section with no heading.
    fn add_parts(&mut self, parts: Vec<Part>) {
        self.add(Layout::Stacked, [Section::new(String::new(), parts)]);
    }
}

/// `title`, with a mark if the result may still change.
fn marked(messages: &Messages, title: String, is_provisional: bool) -> String {
    if is_provisional { format!("{title} {}", text!(messages, "result-provisional")) } else { title }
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

impl List {
    fn unlabelled(items: Vec<Item>) -> Self {
        Self { label: None, items }
    }
}

impl Item {
    fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }
}
