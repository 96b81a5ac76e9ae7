//! The games that can be taken up again, and how far each has got.

use std::path::PathBuf;

use super::{Facts, Next};
use crate::sheet::Player;
use crate::store::{GameFolder, Shelf, hosting};

/// How far a game has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    At { round: u32, of: u32 },
    Over,
    Unreadable,
}

pub struct Shelved {
    /// The folder of the table's first game.
    pub home: PathBuf,
    /// The folder of the table's latest game, which is another if it has played again on phones.
    pub folder: PathBuf,
    pub was_hosted: bool,
    pub progress: Progress,
    pub players: Vec<Player>,
}

impl Shelved {
    /// Up to `most` unfinished games, the last played first. The last that is over is among them, to be seen
    /// again or corrected.
    pub fn latest(shelf: &Shelf, most: usize) -> Vec<Self> {
        let is_over = |game: &Self| game.progress == Progress::Over;
        let mut games = Vec::new();
        for game in shelf.games().iter().filter_map(Self::of) {
            if !is_over(&game) || !games.iter().any(is_over) {
                games.push(game);
            }
            if games.len() == most {
                break;
            }
        }
        games
    }

    /// Nothing, if the game has neither a player nor a round.
    fn of(home: &GameFolder) -> Option<Self> {
        let game = home.later_game(hosting::latest_game(home));
        let mut progress = Progress::Unreadable;
        let mut players = Vec::new();
        if let Ok(facts) = Facts::read(&game) {
            progress = match facts.next() {
                Next::Over => Progress::Over,
                Next::Draw(1) if facts.roster.players.is_empty() => return None,
                Next::Draw(round) | Next::Resume(round) => {
                    Progress::At { round, of: facts.roster.settings.rounds.max(round) }
                }
            };
            players = facts.roster.players;
        }
        let was_hosted = hosting::has_been_hosted(home);
        Some(Self {
            home: home.path().to_owned(),
            folder: game.path().to_owned(),
            was_hosted,
            progress,
            players,
        })
    }
}
