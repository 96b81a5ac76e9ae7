//! Who has handed in a sheet for a round.

use foldhash::HashMap;

use super::Facts;
use crate::problem::{Problem, Result};
use crate::sheet::Player;
use crate::store::{HandedIn, Inbox};

pub struct PlayerSheet {
    pub player: Player,
    pub sheet: Sheet,
}

pub enum Sheet {
    Awaited,
    /// The player is not there for this round, or it was closed without them.
    Away,
    In {
        entries: usize,
    },
    /// A sheet that cannot be scored as it is.
    Bad(Problem),
}

impl PlayerSheet {
    pub fn has_sheet(&self) -> bool {
        matches!(self.sheet, Sheet::In { .. } | Sheet::Bad(_))
    }

    /// Whether the sheet is that of someone who is not in the game.
    pub fn is_stranger(&self) -> bool {
        matches!(self.sheet, Sheet::Bad(Problem::Stranger { .. }))
    }
}

/// Every player of the game, then anyone else whose sheet is there.
pub fn read(inbox: &Inbox, facts: &Facts) -> Result<Vec<PlayerSheet>> {
    let roster = &facts.roster;
    let round = inbox.location.number;
    let is_closed = facts.round(round).is_some_and(|stored| stored.input.record.is_closed);
    let mut lines = Vec::new();
    for player in &roster.players {
        let is_away = is_closed || roster.settings.is_away(player, round);
        lines.push(PlayerSheet {
            player: player.clone(),
            sheet: if is_away { Sheet::Away } else { Sheet::Awaited },
        });
    }
    let mut paths = HashMap::default();
    for HandedIn { player, path, entries } in inbox.handed_in()? {
        let twin = paths.insert(player.clone(), path.clone());
        let sheet = match (inbox.player(player.name()), twin, entries) {
            (Err(problem @ Problem::Stranger { .. }), ..) | (_, None, Err(problem)) => Sheet::Bad(problem),
            (_, Some(first), _) => {
                Sheet::Bad(Problem::TwinSheets { player: player.to_string(), first, second: path })
            }
            (_, None, Ok(entries)) => Sheet::In { entries },
        };
        match lines.iter_mut().find(|line| line.player == player) {
            Some(line) => line.sheet = sheet,
            None => lines.push(PlayerSheet { player, sheet }),
        }
    }
    Ok(lines)
}
