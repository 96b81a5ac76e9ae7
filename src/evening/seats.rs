//! Who has handed in a sheet for a round.

use crate::problem::{Problem, Result};
use crate::rules::roster::Roster;
use crate::sheet::Player;
use crate::store::Inbox;

pub struct Seat {
    pub player: Player,
    pub sheet: Sheet,
}

pub enum Sheet {
    Awaited,
    /// The player is not there for this round.
    Away,
    In {
        entries: usize,
    },
    /// It cannot be scored as it is.
    Bad(Problem),
}

impl Seat {
    pub fn has_sheet(&self) -> bool {
        matches!(self.sheet, Sheet::In { .. } | Sheet::Bad(_))
    }

    /// Whether the sheet is that of someone who is not in the game.
    pub fn is_stranger(&self) -> bool {
        matches!(self.sheet, Sheet::Bad(Problem::Stranger { .. }))
    }
}

/// Every player of the game, then anyone else whose sheet is there.
pub fn read(inbox: &Inbox, roster: &Roster) -> Result<Vec<Seat>> {
    let mut seats = Vec::new();
    for player in &roster.players {
        let is_away = roster.settings.is_away(player, inbox.location.number);
        seats
            .push(Seat { player: player.clone(), sheet: if is_away { Sheet::Away } else { Sheet::Awaited } });
    }
    for handed_in in inbox.handed_in()? {
        let sheet = match (inbox.player(handed_in.player.name()), handed_in.entries) {
            (Err(problem @ Problem::Stranger { .. }), _) | (_, Err(problem)) => Sheet::Bad(problem),
            (_, Ok(entries)) => Sheet::In { entries },
        };
        match seats.iter_mut().find(|seat| seat.player == handed_in.player && !seat.has_sheet()) {
            Some(seat) => seat.sheet = sheet,
            None => seats.push(Seat { player: handed_in.player, sheet }),
        }
    }
    Ok(seats)
}
