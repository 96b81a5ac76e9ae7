//! Sheets that the host types in or corrects, and those who play on paper alongside the phones.

use foldhash::HashSet;

use super::{Evening, Phase, Seat, Way};
use crate::problem::{HostFault, Problem, Result, Warning};
use crate::sheet::{self, Player};
use crate::store::{self, Inbox, Lock, Mode};

impl Evening {
    /// The text of a player's sheet, if it can be read. Two sheets give one text.
    pub fn sheet_text(&self, round: u32, player: &Player) -> Option<String> {
        Inbox::open(&self.folder, Some(round)).ok()?.text_of(player).ok()?
    }

    /// [`Self::sheet_text`] for a screen in full view, which is shown no sheet that is still being written.
    pub fn open_sheet(&self, round: u32, player: &Player) -> Result<Option<String>> {
        if self.is_open(round) { Ok(self.sheet_text(round, player)) } else { Err(Problem::Stale.into()) }
    }

    /// Nothing is added to or replaced that is not as it was seen `before`.
    pub(super) fn hand_in(
        &self,
        lock: &Lock,
        round: u32,
        player: &Player,
        text: &str,
        mode: Mode,
        before: Option<String>,
    ) -> Result<Vec<Warning>> {
        if mode != Mode::Refuse && self.sheet_text(round, player) != before {
            return Err(Problem::Stale.into());
        }
        self.save_sheet(lock, round, player, text, mode)
    }

    pub(super) fn check_sheet(&mut self, round: u32, player: &Player, text: &str) -> Result<()> {
        let lang = self.settings().lang;
        let checked = sheet::check(text, player, lang, &mut self.vocabulary);
        let inbox = Inbox::open(&self.folder, Some(round))?;
        checked.map_err(|fault| inbox.fault_in(player, fault))?;
        Ok(())
    }

    pub(super) fn save_sheet(
        &self,
        lock: &Lock,
        round: u32,
        player: &Player,
        text: &str,
        mode: Mode,
    ) -> Result<Vec<Warning>> {
        Ok(Inbox::open(&self.folder, Some(round))?.save_typed(lock, player, text, mode)?.1)
    }

    /// Words that come after their round was closed bring its vote back, since they may be challenged.
    pub(super) fn take_paper(&mut self, lock: &Lock, round: u32, name: &str, text: &str) -> Result<()> {
        let named = self.as_known(Player::named(name)?);
        let seated = self.find(&named).map(|id| self.record.seats[&id].player.clone());
        let player = seated.clone().unwrap_or(named);
        let has_words = !text.trim().is_empty();
        if has_words {
            // Words that are refused must not leave their player in the game.
            self.check_sheet(round, &player, text)?;
        }
        self.change_roster(lock, &self.enrolment(&player))?;
        if has_words {
            self.warnings.extend(self.save_sheet(lock, round, &player, text, Mode::Add)?);
        }
        if seated.is_none() {
            self.add_seat(Seat::new(player, Way::Paper));
        }
        if has_words && self.facts.is_done(round) { self.reopen(lock, round) } else { Ok(()) }
    }

    pub(super) fn correct(
        &mut self,
        lock: &Lock,
        round: u32,
        name: &str,
        text: &str,
        before: Option<String>,
    ) -> Result<()> {
        let player = self.known(name)?;
        if self.sheet_text(round, &player) != before {
            return Err(HostFault::SheetChanged { player: player.to_string() }.into());
        }
        self.warnings.extend(self.save_sheet(lock, round, &player, text, Mode::Replace)?);
        self.reopen_if_asked(lock, round)
    }

    /// Brings back the vote on a round that is done, if a change to its sheets has opened a question.
    pub(super) fn reopen_if_asked(&mut self, lock: &Lock, round: u32) -> Result<()> {
        if !self.facts.is_done(round) {
            return Ok(());
        }
        let (selection, overrides) = self.selection(round)?;
        // A round that cannot be scored shows in the standings.
        let loaded = store::load_round(&selection, &overrides, &mut self.vocabulary);
        if loaded.is_ok_and(|loaded| loaded.round.has_questions()) {
            self.reopen(lock, round)
        } else {
            Ok(())
        }
    }

    /// Whoever hands in a sheet with no seat plays on paper, and is awaited until they miss a round.
    pub(super) fn follow_paper(&mut self) {
        if matches!(self.record.phase, Phase::Writing | Phase::Voting) && !self.is_in_earlier_round() {
            let seated: HashSet<_> = self.seats().map(|(_, seat)| &seat.player).collect();
            let players =
                self.players.iter().filter(|player| self.has_sheet(player) && !seated.contains(player));
            for player in players.filter_map(|player| Player::checked(player.name())).collect::<Vec<_>>() {
                self.add_seat(Seat::new(player, Way::Paper));
            }
        }
    }

    pub(super) fn forget_absent_paper(&mut self) {
        if !self.is_in_earlier_round() {
            self.record
                .seats
                .retain(|_, seat| seat.way != Way::Paper || self.with_sheet.contains(&seat.player));
        }
    }

    /// Who played a round that the table has gone back to says nothing of who is there now.
    pub(super) fn is_in_earlier_round(&self) -> bool {
        self.open_rounds().any(|round| round > self.record.round)
    }
}
