//! What a tournament keeps of each game.

use std::path::PathBuf;

use super::Measures;
use super::measures::Field;
use crate::problem::{Problem, Warning};
use crate::rules::game::Standing;
use crate::rules::{Game, Points};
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
    pub(super) is_complete: bool,
    pub(super) is_over: bool,
    /// For each played round, its number and its letter.
    pub(super) letters: Vec<(u32, Letter)>,
    /// Those that its settings fix.
    pub(super) fixed_letters: Vec<Letter>,
    pub(super) points: Points,
    pub(super) warnings: Vec<Warning>,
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

    pub fn new(game: Game, heat: Option<HeatLocation>) -> Result<Self, Problem> {
        if game.standings.len() < 2 {
            return Err(Problem::LonePlayer { game: game.folder });
        }
        let field = Field::of(&game);
        let numbers = || game.rounds.iter().map(|round| round.board.location.number);
        // Whoever is known to have been elsewhere has not played this game and lost it.
        let takes_part = |standing: &&Standing| {
            standing.has_played() || !numbers().all(|number| game.settings.is_away(&standing.player, number))
        };
        let result = |standing: &Standing| (standing.rank, standing.player.clone(), field.measures(standing));
        Ok(Self {
            heat,
            results: game.standings.iter().filter(takes_part).map(result).collect(),
            is_provisional: game.is_provisional(),
            is_complete: game.is_complete(),
            is_over: game.is_over(),
            letters: numbers().zip(game.rounds.iter().map(|round| round.board.letter)).collect(),
            points: game.settings.points,
            fixed_letters: game.settings.letters,
            folder: game.folder,
            warnings: game.warnings,
        })
    }

    pub(super) fn seated_heat(&self) -> Option<&HeatLocation> {
        self.heat.as_ref().filter(|heat| heat.is_seated)
    }
}
