//! Results as tables for people, in 80 columns, made to be read out.

mod compare;
mod players;
mod questions;
mod score;
mod seating;
mod standings;
mod tournament;

use std::ops::Range;

use super::layout::{self, Column};
use super::wording::RoundArguments;
use super::{Styling, WIDTH};
use crate::text::Messages;

/// A longer name is wrapped.
const NAME: Column = Column::Text(NAME_WIDTH);
const NAME_WIDTH: usize = 20;

/// Lays out results for one reader.
pub struct Page<'a> {
    pub messages: &'a Messages,
    pub styling: Styling,
    /// None in `play`, which holds the vote itself and so prints no commands.
    pub round_arguments: Option<&'a RoundArguments>,
}

impl Page<'_> {
    fn title(&self, text: &str, is_provisional: bool) -> String {
        let mark = if is_provisional {
            format!(" {}", self.styling.doubtful(&text!(self.messages, "result-provisional")))
        } else {
            String::new()
        };
        format!("{}{mark}\n\n", self.styling.strong(text))
    }

    fn heading(&self, text: &str) -> String {
        format!("\n{}\n", self.styling.strong(text))
    }

    fn paragraph(&self, text: &str) -> String {
        format!("\n{}", layout::wrap(text, WIDTH))
    }

    fn names(&self, title: String) -> (String, Column) {
        (title, NAME)
    }

    fn texts(&self, title: String, width: usize) -> (String, Column) {
        (title, Column::Text(width))
    }

    fn numbers(&self, title: String) -> (String, Column) {
        (title, Column::Number)
    }
}

/// Cuts columns of these widths into runs that each fit in `room`.
fn side_by_side(widths: &[usize], room: usize) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in 0..widths.len() {
        match runs.last_mut() {
            Some(run) if widths[run.start..=at].iter().sum::<usize>() <= room => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}
