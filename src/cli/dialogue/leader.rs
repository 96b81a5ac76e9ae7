//! What every dialogue of `play` and `vote` works with: the terminal, the evening, and what was last said.

use std::time::Instant;

use anyhow::Result;

use crate::cli::terminal::{Ask, Focus, PATIENCE, Terminal};
use crate::cli::viewer;
use crate::evening::{Action, Actor, Evening, Event};
use crate::problem::{Problems, Warning};
use crate::report::screen::Screen;
use crate::report::{Hotkey, wording};
use crate::text::{Describe, Medium, Messages};

pub struct Leader<'a> {
    pub terminal: Terminal<'a>,
    pub evening: Evening,
    /// Every change made to the rulings, in full, to be printed once the screens are gone.
    pub changes: Vec<String>,
    /// What came of the last action.
    pub(super) notice: String,
    pub(super) way: Way,
    refreshed: Instant,
    shown_warnings: Vec<Warning>,
    new_warnings: Vec<Warning>,
}

/// How the table last handed in, which is offered first the next time.
#[derive(Clone, Copy)]
pub enum Way {
    Unknown,
    Aloud,
    InTurn,
}

impl<'a> Leader<'a> {
    pub fn new(terminal: Terminal<'a>, evening: Evening) -> Self {
        Self {
            terminal,
            evening,
            changes: Vec::new(),
            notice: String::new(),
            way: Way::Unknown,
            refreshed: Instant::now(),
            shown_warnings: Vec::new(),
            new_warnings: Vec::new(),
        }
    }

    /// Reads the folder again, unless that was only just done.
    pub(super) fn look(&mut self) {
        if self.refreshed.elapsed() >= PATIENCE {
            self.evening.look(Instant::now());
            self.refreshed = Instant::now();
        }
        self.evening.tick(Instant::now(), Instant::now());
    }

    pub(super) fn allows(&self, action: &Action) -> bool {
        self.evening.allows(action, Instant::now())
    }

    /// Acts as the host. What comes of it, or why it was refused, becomes the notice.
    pub(super) fn act(&mut self, step: u64, action: Action) {
        if let Err(problems) = self.attempt(step, action) {
            self.notice = self.terminal.errors(&problems.0);
        }
    }

    pub(super) fn attempt(&mut self, step: u64, action: Action) -> Result<(), Problems> {
        let outcome = self.evening.act(Actor::Host, step, action, Instant::now())?;
        self.new_warnings.extend(outcome.warnings);
        let messages = &self.terminal.messages;
        self.notice = match outcome.event {
            Some(Event::RosterChanged(changes)) => {
                changes.iter().map(|change| change.describe(messages)).collect::<Vec<_>>().join(" ")
            }
            Some(Event::Credited(hearing)) => {
                wording::hearing(messages, &hearing, true, self.terminal.styling())
            }
            Some(Event::TakenBack(text)) => {
                text!(messages, "aloud-taken-back", text = messages.quoted(&text))
            }
            Some(Event::Closed { round, absent }) if !absent.is_empty() => {
                wording::closed(messages, round, &absent)
            }
            Some(Event::Ruled(change)) => {
                self.changes.push(wording::ruled(
                    &Messages { medium: Medium::Commands, ..messages.clone() },
                    &change,
                ));
                wording::ruled(messages, &change)
            }
            Some(Event::ChosePhrases(rule)) => {
                self.changes.push(wording::phrases_recorded(messages, rule));
                wording::phrases_recorded(messages, rule)
            }
            Some(Event::Closed { .. }) | None => String::new(),
        };
        Ok(())
    }

    pub(super) fn open_picture(&mut self) {
        if let Some(file) = self.evening.picture_path() {
            self.notice = viewer::open(&self.terminal.messages, &file);
        }
    }

    /// Each warning has a screen to itself once, so that it is neither missed nor repeated.
    pub(super) fn show_new_warnings(&mut self) -> Result<()> {
        if self.evening.running_glass(Instant::now()).is_some() {
            return Ok(());
        }
        let first_new = self.shown_warnings.len();
        let game = self.evening.voted_game().or(self.evening.standings());
        for warning in
            game.into_iter().flat_map(|game| &game.warnings).cloned().chain(self.new_warnings.drain(..))
        {
            if !warning.is_note() && !self.shown_warnings.contains(&warning) {
                self.shown_warnings.push(warning);
            }
        }
        if self.shown_warnings.len() == first_new {
            return Ok(());
        }
        let body = self.terminal.warnings(&self.shown_warnings[first_new..]);
        let mut ask = Ask::new(Screen {
            body,
            is_read_through: true,
            ..Screen::titled(text!(self.terminal.messages, "play-warnings-title"))
        });
        ask.offer(Hotkey::GO_ON, ());
        ask.accept(Hotkey::BACK, ());
        self.terminal.ask(&ask, &mut Focus::default())
    }
}
