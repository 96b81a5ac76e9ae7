//! Those who play on paper, alongside the phones.

use std::time::Instant;

use foldhash::HashSet;

use super::{Guest, Phase, Room, Way};
use crate::problem::{Problem, Result};
use crate::sheet::Player;
use crate::store::{self, Inbox, Mode};

impl Room {
    /// A sheet that comes after its round was closed brings the vote back.
    pub(super) fn take_paper(&mut self, round: u32, name: &str, text: &str, now: Instant) -> Result<()> {
        let has_words = !text.trim().is_empty();
        if has_words
            && (round != self.record.round || matches!(self.record.phase, Phase::Lobby | Phase::Countdown))
        {
            return Err(Problem::Stale.into());
        }
        let player = self.as_known(Player::named(name)?);
        self.change_roster(&self.enrolment(&player))?;
        let seated = self.find(&player).map(|id| self.record.guests[&id].player.clone());
        if has_words {
            let lock = store::lock(&self.evening.game)?;
            let inbox = Inbox::open(&self.evening.game, Some(round))?;
            let player = seated.as_ref().unwrap_or(&player);
            self.warnings.extend(inbox.save_typed(&lock, player, text, Mode::Add)?.1);
        }
        if seated.is_none() {
            self.seat(Guest::new(player, Way::Paper));
        }
        if !has_words {
            return Ok(());
        }
        if matches!(self.record.phase, Phase::Results | Phase::Over) {
            self.reopen()?;
        }
        // A round that was played elsewhere may really have the wrong letter.
        if self.guests().all(|(_, guest)| guest.revision.is_none()) {
            return Ok(());
        }
        self.evening.refresh();
        self.stand_by_letter(now)
    }

    /// Whoever hands in a sheet with no seat plays on paper, and is awaited until they miss a round.
    pub(super) fn follow_paper(&mut self) {
        if matches!(self.record.phase, Phase::Writing | Phase::Voting) {
            let seated: HashSet<_> = self.guests().map(|(_, guest)| &guest.player).collect();
            let players =
                self.players.iter().filter(|player| self.sheets.contains(player) && !seated.contains(player));
            for player in players.filter_map(|player| Player::checked(player.name())).collect::<Vec<_>>() {
                self.seat(Guest::new(player, Way::Paper));
            }
        }
    }

    pub(super) fn forget_absent_paper(&mut self) {
        self.record.guests.retain(|_, guest| guest.way != Way::Paper || self.sheets.contains(&guest.player));
    }
}
