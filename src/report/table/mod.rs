//! Results as tables for people, in 80 columns, made to be read out.

mod compare;
mod players;
mod questions;
mod score;
mod seating;
mod standings;
mod tournament;

use std::ops::Range;
use std::path::PathBuf;

use super::layout::{self, Column};
use super::wording::Heading;
use super::{Styling, WIDTH};
use crate::rules::{Points, Team};
use crate::text::Messages;
use crate::words::{Lang, Letter};

/// A longer name is wrapped.
const NAME: Column = Column::Text(NAME_WIDTH);
const NAME_WIDTH: usize = 20;

/// How to print a command that reaches the same round in the same way.
#[derive(Clone, Default)]
pub struct RoundArguments {
    /// The paths as typed, if the round's folder would mean other sheets.
    pub paths: Vec<PathBuf>,
    pub letter: Option<Letter>,
    pub lang: Option<Lang>,
    pub points: Option<Points>,
    pub teams: Vec<Team>,
}

/// Lays out results for one reader.
pub struct Page<'a> {
    pub messages: &'a Messages,
    pub styling: Styling,
    /// None in `play`, which holds the vote itself and so prints no commands.
    pub round_arguments: Option<&'a RoundArguments>,
}

impl Page<'_> {
    fn title(&self, text: &str, is_provisional: bool) -> String {
        let mark =
            if is_provisional { self.styling.doubtful(&self.messages.provisional()) } else { String::new() };
        format!("{}{mark}\n\n", self.styling.strong(text))
    }

    fn heading(&self, text: &str) -> String {
        format!("\n{}\n", self.styling.strong(text))
    }

    fn paragraph(&self, text: &str) -> String {
        format!("\n{}", layout::wrap(text, WIDTH))
    }

    fn names(&self, heading: Heading) -> (String, Column) {
        (self.messages.heading(heading), NAME)
    }

    fn texts(&self, heading: Heading, width: usize) -> (String, Column) {
        (self.messages.heading(heading), Column::Text(width))
    }

    fn numbers(&self, heading: Heading) -> (String, Column) {
        (self.messages.heading(heading), Column::Number)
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
