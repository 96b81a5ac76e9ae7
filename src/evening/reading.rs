//! Writes words that are read aloud onto ordinary sheets, and takes them off again.

use super::{Evening, Event, Outcome};
use crate::problem::{Problem, Result, Warning};
use crate::rules::aloud::{Hearing, Lists};
use crate::rules::amend::Request;
use crate::sheet::{self, Player};
use crate::store::{Handing, Inbox, Lock, Mode, Ruled};
use crate::words::Vocabulary;

/// The words that can be taken back, the latest last.
#[derive(Default)]
pub struct Credits {
    words: Vec<Credited>,
    count: u64,
}

struct Credited {
    number: u64,
    text: String,
    sheets: Vec<SheetChange>,
}

/// A sheet's text before a word was added, if it existed, and after.
struct SheetChange {
    player: Player,
    before: Option<String>,
    after: Option<String>,
}

impl Evening {
    /// The sheets of the round that the table is in, for reading aloud.
    pub fn lists(&mut self) -> Option<Lists> {
        Some(Lists::new(&self.facts.round(self.record.round)?.input, self.lang, &mut self.vocabulary))
    }

    /// The number of the word that can be taken back.
    pub fn last_credit(&self) -> Option<u64> {
        self.credits.words.last().map(|word| word.number)
    }

    pub(super) fn credit(&mut self, lock: &Lock, text: &str, players: &[Player]) -> Result<Outcome> {
        let hearing = self.lists().ok_or(Problem::Stale)?.hear(text, players)?;
        let warnings =
            self.credits.credit(lock, &Inbox::open(&self.folder, Some(self.record.round))?, &hearing)?;
        Ok(Outcome { event: Some(Event::Credited(hearing)), warnings })
    }

    pub(super) fn take_back(&mut self, lock: &Lock) -> Result<Outcome> {
        let inbox = Inbox::open(&self.folder, Some(self.record.round))?;
        Ok(Event::TakenBack(self.credits.take_back(lock, &inbox)?).into())
    }

    /// Records what the table told apart as it read aloud. That comes before the vote, so going back leaves it.
    pub(super) fn take_heard(&mut self, lock: &Lock) -> Result<Outcome> {
        let heard = self.credits.heard();
        if heard.is_empty() {
            return Ok(Outcome::default());
        }
        match self.rule(lock, Request::Heard(heard)) {
            Ok(Ruled { change, .. }) if !change.amendment.added.is_empty() => Ok(Event::Ruled(change).into()),
            Err(problems) if matches!(problems.0[..], [Problem::Write { .. }]) => Err(problems),
            // The vote says why a round cannot be scored.
            _ => Ok(Outcome::default()),
        }
    }
}

impl Credits {
    /// Each word that was read out, with each player whom it was credited to.
    fn heard(&self) -> Vec<(Player, String)> {
        let credits = self.words.iter().flat_map(|word| word.sheets.iter().map(move |sheet| (word, sheet)));
        credits.map(|(word, sheet)| (sheet.player.clone(), word.text.clone())).collect()
    }

    fn credit(&mut self, lock: &Lock, inbox: &Inbox, hearing: &Hearing) -> Result<Vec<Warning>> {
        let mut sheets = Vec::new();
        let mut lines = Vec::new();
        let mut vocabulary = Vocabulary::default();
        for player in hearing.writers() {
            let before = inbox.text_of(player)?;
            let mode = if self.has_written(player, before.as_deref()) { Mode::Extend } else { Mode::Add };
            let line = sheet::kept_whole(&hearing.text, player, inbox.settings.lang, &mut vocabulary);
            lines.push((player.name(), line, mode));
            sheets.push(SheetChange { player: player.clone(), before, after: None });
        }
        let handings: Vec<_> =
            lines.iter().map(|(name, text, mode)| Handing { name, text, mode: *mode }).collect();
        if handings.is_empty() {
            return Ok(Vec::new());
        }
        let (_, warnings) = inbox.save(lock, &handings, |player, fault| inbox.fault_in(player, fault))?;
        for sheet in &mut sheets {
            sheet.after = inbox.text_of(&sheet.player)?;
        }
        self.count += 1;
        self.words.push(Credited { number: self.count, text: hearing.text.clone(), sheets });
        Ok(warnings)
    }

    /// Gives the word that was taken back. A sheet that has been changed since is left alone, and
    /// nothing before that change can be taken back any more.
    fn take_back(&mut self, lock: &Lock, inbox: &Inbox) -> Result<String> {
        let last = self.words.last().ok_or(Problem::Stale)?;
        let mut texts = Vec::new();
        for sheet in &last.sheets {
            if inbox.text_of(&sheet.player)? != sheet.after {
                self.words.clear();
                return Err(Problem::Stale.into());
            }
            texts.push((sheet.player.clone(), sheet.before.clone()));
        }
        inbox.put_back(lock, &texts)?;
        let text = last.text.clone();
        self.words.pop();
        Ok(text)
    }

    /// Whether a player's sheet is empty, or as the last word that was read left it.
    fn has_written(&self, player: &Player, text: Option<&str>) -> bool {
        let last = self.words.iter().flat_map(|word| &word.sheets).rfind(|sheet| sheet.player == *player);
        text == Some("") || last.is_some_and(|sheet| sheet.after.as_deref() == text)
    }
}
