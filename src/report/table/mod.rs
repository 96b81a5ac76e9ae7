//! Results as tables for people, in 80 columns, made to be read out.

mod compare;
mod players;
mod questions;
mod score;
mod standings;
mod tournament;

use std::path::PathBuf;

use super::layout::{self, Column};
use super::{Styling, Voice, WIDTH};
use crate::rules::{Points, Team};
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
    pub voice: &'a Voice,
    pub styling: Styling,
    /// None in `play`, which holds the vote itself and so prints no commands.
    pub round_arguments: Option<&'a RoundArguments>,
}

impl Page<'_> {
    fn title(&self, text: &str, is_provisional: bool) -> String {
        let mark = if is_provisional {
            self.styling.doubtful(&say!(self.voice, " (provisional)", " (provisoire)"))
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

    fn player_column(&self) -> (String, Column) {
        (say!(self.voice, "Player", "Joueur"), NAME)
    }

    fn team_column(&self) -> (String, Column) {
        (say!(self.voice, "Team", "Équipe"), NAME)
    }

    fn rank_column(&self) -> (String, Column) {
        (say!(self.voice, "Rank", "Rang"), Column::Number)
    }

    fn points_column(&self) -> (String, Column) {
        (say!(self.voice, "Points", "Points"), Column::Number)
    }

    fn total_column(&self) -> (String, Column) {
        (say!(self.voice, "Total", "Total"), Column::Number)
    }
}
