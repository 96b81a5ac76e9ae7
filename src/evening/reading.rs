//! Writes words that are read aloud onto ordinary sheets, and takes them off again.

use crate::problem::{Problem, Result, Warning};
use crate::rules::aloud::Hearing;
use crate::sheet::Player;
use crate::store::{Handing, Inbox, Lock, Mode};

#[derive(Default)]
pub struct Reading {
    /// What can be taken back, the latest last.
    credited: Vec<Credited>,
    count: u64,
}

struct Credited {
    number: u64,
    text: String,
    /// Each sheet before the word, if it existed, and after.
    before: Vec<(Player, Option<String>)>,
    after: Vec<Option<String>>,
}

impl Reading {
    /// The number of the word that can be taken back.
    pub fn last(&self) -> Option<u64> {
        self.credited.last().map(|credited| credited.number)
    }

    pub fn credit(&mut self, lock: &Lock, inbox: &Inbox, hearing: &Hearing) -> Result<Vec<Warning>> {
        let (mut before, mut handings) = (Vec::new(), Vec::new());
        for player in hearing.writers() {
            let text = inbox.text_of(player)?;
            let mode = if self.has_written(player, text.as_deref()) { Mode::Extend } else { Mode::Add };
            handings.push(Handing { name: player.name(), text: &hearing.text, mode });
            before.push((player.clone(), text));
        }
        if handings.is_empty() {
            return Ok(Vec::new());
        }
        let (_, warnings) = inbox.save(lock, &handings, |player, fault| inbox.fault_in(player, fault))?;
        let after = texts(inbox, &before)?;
        self.count += 1;
        self.credited.push(Credited { number: self.count, text: hearing.text.clone(), before, after });
        Ok(warnings)
    }

    /// Gives the word that was taken back. A sheet that has been changed since is left alone, and
    /// nothing before that change can be taken back any more.
    pub fn take_back(&mut self, lock: &Lock, inbox: &Inbox) -> Result<String> {
        let last = self.credited.last().ok_or(Problem::Stale)?;
        if texts(inbox, &last.before)? != last.after {
            self.credited.clear();
            return Err(Problem::Stale.into());
        }
        inbox.put_back(lock, &last.before)?;
        let text = last.text.clone();
        self.credited.pop();
        Ok(text)
    }

    /// Whether a player's sheet is empty, or as this reading left it.
    fn has_written(&self, player: &Player, text: Option<&str>) -> bool {
        let mut written =
            self.credited.iter().rev().flat_map(|credited| credited.before.iter().zip(&credited.after));
        let last = written.find(|((writer, _), _)| writer == player);
        text == Some("") || last.is_some_and(|(_, after)| after.as_deref() == text)
    }
}

fn texts(inbox: &Inbox, sheets: &[(Player, Option<String>)]) -> Result<Vec<Option<String>>, Problem> {
    sheets.iter().map(|(player, _)| inbox.text_of(player)).collect()
}
