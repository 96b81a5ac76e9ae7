//! The games that can be taken up again, and how far each has got.

use std::path::PathBuf;

use super::{Facts, Next};
use crate::report::Progress;
use crate::sheet::Player;
use crate::store::{GameFolder, Shelf, hosting};

pub struct Shelved {
    /// The folder of the table's first game.
    pub home: PathBuf,
    /// That of its latest, which is another if it has played again on phones.
    pub folder: PathBuf,
    pub was_hosted: bool,
    pub progress: Progress,
    pub players: Vec<Player>,
}

impl Shelved {
    /// The unfinished games, the last played first. The last that is over is among them, to be seen again or
    /// corrected.
    pub fn all(shelf: &Shelf) -> impl Iterator<Item = Self> {
        let mut has_one_over = false;
        let games = shelf.games().into_iter().filter_map(|home| Self::of(&home));
        games.filter(move |game| {
            game.progress != Progress::Over || !std::mem::replace(&mut has_one_over, true)
        })
    }

    /// Nothing, if the game has neither a player nor a round.
    fn of(home: &GameFolder) -> Option<Self> {
        let game = home.later_game(hosting::latest_game(home));
        let (mut progress, mut players) = (Progress::Unreadable, Vec::new());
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
