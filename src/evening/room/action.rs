//! What a phone or the host may ask of a room.

use std::time::Instant;

use serde::Deserialize;

use super::{GuestId, Phase, Room, Spot};
use crate::evening::Action;
use crate::problem::{HostFault, Problem, Result};
use crate::rules::{Phrases, Settings, deck};
use crate::store;
use crate::words::{Lang, Letters};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    Host,
    Guest(GuestId),
}

/// The names are those that pages and scripts send.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Request {
    Ready,
    NotReady,
    Vote {
        question: String,
        yes: bool,
    },
    Point {
        question: String,
        x: f32,
        y: f32,
    },

    Challenge {
        word: String,
    },
    /// Asks that an entry without points have some. Only the host names a `player`.
    Rescue {
        word: String,
        player: Option<String>,
    },
    Withdraw {
        question: String,
    },
    /// Only the host names a `player`.
    Team {
        team: String,
        player: Option<String>,
    },

    Next,
    Pause,
    Unpause,
    TurnAgain,
    Redraw,
    Settle {
        question: String,
        yes: bool,
    },
    /// Drops the ruling whose decision has this id.
    Annul {
        ruling: String,
    },
    /// Goes back to the vote on the last round.
    Reopen,
    /// Adds `text` to a player's sheet. With none, it only says that they play on paper.
    Paper {
        round: u32,
        player: String,
        text: String,
    },
    Rename {
        player: String,
        name: String,
    },
    Remove {
        player: String,
    },
    Free {
        player: String,
    },
    Lock {
        yes: bool,
    },
    HostDecides {
        yes: bool,
    },
    Settings {
        rounds: u32,
        seconds: u32,
        without: String,
        /// A rule's code, or nothing for none.
        phrases: String,
    },
    /// Sets the language of the words, by its code.
    Language {
        lang: String,
    },
}

impl Room {
    /// Carries out a request that was made at `step`, if the room is still there.
    pub fn act(&mut self, sender: Sender, step: u64, request: Request, now: Instant) -> Result<()> {
        self.count_step(now);
        if let Sender::Guest(id) = sender {
            self.guest(id).ok_or(HostFault::NoSeat)?;
        }
        if !request.is_open_to(sender) {
            return Err(Problem::NotAllowed.into());
        } else if step != self.record.step {
            return Err(Problem::Stale.into());
        }
        self.is_unkept = true;
        let result = self.carry_out(sender, request, now);
        // Whatever came of it, the folder may have changed. No phone can make us read it all at will.
        if sender == Sender::Host {
            self.look(now);
        }
        result
    }

    fn carry_out(&mut self, sender: Sender, request: Request, now: Instant) -> Result<()> {
        match request {
            Request::Ready => self.set_ready(sender.guest()?, true),
            Request::NotReady => self.set_ready(sender.guest()?, false),
            Request::Vote { question, yes } => self.vote(sender.guest()?, &question, yes),
            Request::Point { question, x, y } => self.point(sender, &question, Spot::new(x, y)),
            Request::Challenge { word } => self.challenge(sender, &word),
            Request::Rescue { word, player } => self.rescue(sender, &word, player.as_deref()),
            Request::Withdraw { question } => self.withdraw(sender, &question),
            Request::Team { team, player } => self.set_team(sender, player.as_deref(), &team),
            Request::Next => self.next(now),
            Request::Pause => self.lead(Action::Pause, now).map(drop),
            Request::Unpause => self.lead(Action::Unpause, now).map(drop),
            Request::TurnAgain => self.turn_again(now),
            Request::Redraw => self.redraw(now),
            Request::Settle { question, yes } => self.settle(&question, yes, now),
            Request::Annul { ruling } => self.annul(&ruling, now),
            Request::Reopen => self.reopen(),
            Request::Paper { round, player, text } => self.take_paper(round, &player, &text, now),
            Request::Rename { player, name } => self.rename(&player, &name),
            Request::Remove { player } => self.remove(&player),
            Request::Free { player } => self.free(&player),
            Request::Settings { rounds, seconds, without, phrases } => {
                self.set_options(rounds, seconds, &without, Phrases::parse(&phrases))
            }
            Request::Language { lang } => self.set_language(&lang),
            Request::Lock { yes } => {
                self.record.is_locked = yes;
                Ok(())
            }
            Request::HostDecides { yes } => {
                self.choose_who_decides(yes);
                Ok(())
            }
        }
    }

    fn set_options(
        &mut self,
        rounds: u32,
        seconds: u32,
        without: &str,
        phrases: Option<Phrases>,
    ) -> Result<()> {
        if !matches!(self.record.phase, Phase::Lobby | Phase::Results | Phase::Over) {
            return Err(Problem::Stale.into());
        }
        let without = Letters::parse(without).ok_or(HostFault::BadSetting)?;
        if !(1..=deck::size(self.lang(), without)).contains(&rounds)
            || !Settings::SECONDS.contains(&seconds.into())
        {
            return Err(HostFault::BadSetting.into());
        }
        let game = &self.evening.game;
        let lock = store::lock(game)?;
        store::set_options(&lock, game, &Settings { rounds, seconds, without, phrases, ..game.settings()? })
    }

    fn set_language(&mut self, code: &str) -> Result<()> {
        if !matches!(self.record.phase, Phase::Lobby | Phase::Results | Phase::Over) {
            return Err(Problem::Stale.into());
        }
        let lang = Lang::parse(code).ok_or(HostFault::BadRequest { detail: format!("lang: {code}") })?;
        let game = &self.evening.game;
        store::set_options(&store::lock(game)?, game, &Settings { lang: Some(lang), ..game.settings()? })
    }
}

impl Sender {
    fn guest(self) -> Result<GuestId> {
        match self {
            Self::Guest(id) => Ok(id),
            Self::Host => Err(HostFault::NoSeat.into()),
        }
    }
}

impl Request {
    fn is_open_to(&self, sender: Sender) -> bool {
        match self {
            Self::Ready
            | Self::NotReady
            | Self::Vote { .. }
            | Self::Point { .. }
            | Self::Challenge { .. }
            | Self::Withdraw { .. }
            | Self::Rescue { player: None, .. }
            | Self::Team { player: None, .. } => true,
            _ => sender == Sender::Host,
        }
    }
}
