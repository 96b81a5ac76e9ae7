//! A game that can be taken up again.

use std::path::PathBuf;

use super::{Facts, Next};
use crate::sheet::Player;
use crate::store::{GameFolder, hosting};

pub struct Unfinished {
    /// The folder of the table's first game.
    pub home: PathBuf,
    /// That of its latest, which is another if it has played again on phones.
    pub folder: PathBuf,
    pub was_hosted: bool,
    /// The round to be played, and how many there are. Nothing, if the folder cannot be read.
    pub round: Option<(u32, u32)>,
    pub players: Vec<Player>,
}

impl Unfinished {
    /// Nothing, if the game is over, or has neither a player nor a round.
    pub fn of(home: &GameFolder) -> Option<Self> {
        let game = home.later_game(hosting::latest_game(home));
        let (mut round, mut players) = (None, Vec::new());
        if let Ok(facts) = Facts::read(&game) {
            let number = match facts.next() {
                Next::Over => return None,
                Next::Draw(1) if facts.roster.players.is_empty() => return None,
                Next::Draw(number) | Next::Resume(number) => number,
            };
            round = Some((number, facts.roster.settings.rounds.max(number)));
            players = facts.roster.players;
        }
        let was_hosted = hosting::has_been_hosted(home);
        Some(Self {
            home: home.path().to_owned(),
            folder: game.path().to_owned(),
            was_hosted,
            round,
            players,
        })
    }
}
