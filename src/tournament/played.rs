//! What a tournament keeps of each game.

use std::path::PathBuf;

use super::{Measures, measures};
use crate::problem::{Problem, Warning};
use crate::rules::{Game, Points, Round};
use crate::sheet::{Player, printable};
use crate::words::Letter;

/// The heat whose folder a game lies in.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeatLocation {
    pub number: u32,
    /// However the game was named, this is the same for all the heat's tables.
    pub identity: PathBuf,
    /// `seat` made it, so its tables are meant to play alike.
    pub is_seated: bool,
}

pub struct PlayedGame {
    pub folder: PathBuf,
    pub heat: Option<HeatLocation>,
    /// By rank in the game.
    pub results: Vec<(usize, Player, Measures)>,
    pub is_provisional: bool,
    /// The game itself, if its words are wanted. They take most of the memory.
    pub scored: Option<Game>,
    pub(super) is_complete: bool,
    pub(super) is_over: bool,
    /// One for each played round.
    pub(super) letters: Vec<PlayedLetter>,
    pub(super) points: Points,
    pub(super) warnings: Vec<Warning>,
}

#[derive(Clone, Copy)]
pub(super) struct PlayedLetter {
    pub round: u32,
    pub letter: Letter,
    /// The letter is the one that the game's settings fix.
    pub is_fixed: bool,
}

/// A game in which no round is played.
pub struct UnplayedGame {
    pub folder: PathBuf,
    pub heat: Option<HeatLocation>,
    /// On files that may have been meant as its sheets.
    pub warnings: Vec<Warning>,
}

impl PlayedGame {
    /// The folder as typed.
    pub fn name(&self) -> String {
        printable(&self.folder.to_string_lossy())
    }

    pub fn new(mut game: Game, heat: Option<HeatLocation>, keeps_words: bool) -> Result<Self, Problem> {
        if game.standings.len() < 2 {
            return Err(Problem::LonePlayer { game: game.folder });
        }
        let letter = |round: &Round| {
            let letter = round.board.letter;
            let round = round.board.location.number;
            PlayedLetter { round, letter, is_fixed: game.settings.fixed_letter(round) == Some(letter) }
        };
        Ok(Self {
            heat,
            results: measures::results(&game),
            is_provisional: game.is_provisional(),
            is_complete: game.is_complete(),
            is_over: game.is_over(),
            letters: game.rounds.iter().map(letter).collect(),
            points: game.settings.points,
            folder: game.folder.clone(),
            warnings: std::mem::take(&mut game.warnings),
            scored: keeps_words.then_some(game),
        })
    }

    pub(super) fn seated_heat(&self) -> Option<&HeatLocation> {
        self.heat.as_ref().filter(|heat| heat.is_seated)
    }
}
