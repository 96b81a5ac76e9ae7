//! The loop of `play` and `vote`: read the folder, draw the view, take a key.

use std::time::Instant;

use anyhow::Result;

use super::{between, gathering, hourglass, voting};
use crate::cli::terminal::{Ask, Focus, PATIENCE, Terminal};
use crate::evening::{Action, Actor, Evening, Event, Phase, Scene, Step, View};
use crate::problem::{Problems, Warning};
use crate::report::screen::Screen;
use crate::report::{Hotkey, wording};
use crate::sheet::Player;
use crate::text::{Describe, Medium, Messages};
use crate::words::Letter;

pub struct Leader<'a> {
    pub terminal: Terminal<'a>,
    pub evening: Evening,
    /// Every change made to the rulings, in full, to be printed once the screens are gone.
    pub changes: Vec<String>,
    /// What came of the last action.
    pub(super) notice: String,
    pub(super) way: gathering::Way,
    refreshed: Instant,
    shown_warnings: Vec<Warning>,
    new_warnings: Vec<Warning>,
}

/// What a key asks for: an action, or a dialogue that leads to one.
#[derive(Clone)]
pub(super) enum Intent {
    Act(Action),
    SetUp { has_settings: bool },
    Card(fn(Letter) -> Action),
    Players,
    PickRound,
    ReadAloud,
    TypeSheet(Player),
    CorrectSheet(Player),
    AddStranger(Player),
    Checklist,
    Tally,
    Challenge,
    Rescue,
    DropRuling,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    GoOn,
    Quit,
    /// The table would rather play on phones.
    Host,
}

impl Ask<Intent> {
    /// Offers a key for an action, if the action is legal.
    pub(super) fn offer_action(&mut self, view: &View, hotkey: Hotkey, action: Action) {
        if view.allows(&action) {
            self.offer(hotkey, Intent::Act(action));
        }
    }
}

impl<'a> Leader<'a> {
    pub fn new(terminal: Terminal<'a>, evening: Evening) -> Self {
        Self {
            terminal,
            evening,
            changes: Vec::new(),
            notice: String::new(),
            way: gathering::Way::Unknown,
            refreshed: Instant::now(),
            shown_warnings: Vec::new(),
            new_warnings: Vec::new(),
        }
    }

    /// Goes on until the table quits, and then gives the screen back.
    pub fn lead(&mut self) -> Result<Flow> {
        let led = self.run();
        self.terminal.hide();
        led
    }

    fn run(&mut self) -> Result<Flow> {
        let mut focus = Focus::default();
        let mut last: Option<Step> = None;
        loop {
            self.look();
            self.show_new_warnings()?;
            let now = Instant::now();
            let view = self.evening.view(now);
            let step = view.step;
            if last != Some(step) {
                focus = Focus::default();
            }
            if last.is_some_and(|last| last.phase == Phase::Glass)
                && matches!(view.scene, Scene::Gathering { is_time_up: true, .. })
            {
                self.terminal.ring()?;
                self.terminal.forget_keys()?;
            }
            last = Some(step);

            let intent = match view.scene {
                Scene::SetUp { has_settings } => Some(Intent::SetUp { has_settings }),
                Scene::Voting(ref vote) if !vote.checklist.is_empty() => Some(Intent::Checklist),
                Scene::Glass(glass) => hourglass::poll(&mut self.terminal, &view, glass, &self.notice, now)?,
                _ => {
                    let ask = self.ask(&view);
                    self.terminal.poll(&ask, &mut focus)?
                }
            };
            if let Some(intent) = intent {
                // The checklist comes without a key, so the last one's notice has yet to be seen.
                if !matches!(intent, Intent::Checklist) {
                    self.notice.clear();
                }
                focus = Focus::default();
                let flow = self.follow(step, intent)?;
                if flow != Flow::GoOn {
                    return Ok(flow);
                }
            }
        }
    }

    fn ask(&self, view: &View) -> Ask<Intent> {
        let terminal = &self.terminal;
        let mut ask = match &view.scene {
            Scene::Between { standings, done, next } => {
                between::ask(terminal, view, standings, !done.is_empty(), *next)
            }
            Scene::Drawn => between::drawn(terminal, view),
            Scene::Gathering { location, seats, is_time_up } => {
                gathering::ask(terminal, view, location, seats, *is_time_up, self.way)
            }
            Scene::Voting(vote) => voting::ask(terminal, view, vote),
            Scene::Unscorable(problems) => voting::unscorable(terminal, view, problems),
            Scene::Trouble(problems) => Ask::new(Screen {
                body: terminal.errors(problems),
                help: text!(terminal.messages, "play-mend-and-wait"),
                ..Screen::titled(text!(terminal.messages, "play-trouble-title"))
            }),
            Scene::SetUp { .. } | Scene::Glass(_) => Ask::new(Screen::default()),
        };
        ask.offer(Hotkey::QUIT, Intent::Quit);
        if !self.notice.is_empty() {
            ask.screen.notice.clone_from(&self.notice);
        }
        ask
    }

    fn follow(&mut self, step: Step, intent: Intent) -> Result<Flow> {
        match intent {
            Intent::Act(action) => self.act(step, action),
            Intent::SetUp { has_settings } => return self.set_up(step, has_settings),
            Intent::Card(action) => self.take_card(step, action)?,
            Intent::Players => self.change_players()?,
            Intent::PickRound => self.pick_round(step)?,
            Intent::ReadAloud => self.read_aloud(step.round)?,
            Intent::TypeSheet(player) => self.type_sheet(step, &player)?,
            Intent::CorrectSheet(player) => self.correct_sheet(step, &player)?,
            Intent::AddStranger(player) => self.add_stranger(step, &player)?,
            Intent::Checklist => return self.check(step),
            Intent::Rescue => self.rescue(step)?,
            Intent::Tally => self.tally(step)?,
            Intent::Challenge => self.challenge(step)?,
            Intent::DropRuling => self.drop_ruling(step)?,
            Intent::Quit => return Ok(Flow::Quit),
        }
        Ok(Flow::GoOn)
    }

    /// Reads the folder again, unless that was only just done.
    pub(super) fn look(&mut self) {
        if self.refreshed.elapsed() >= PATIENCE {
            self.evening.refresh();
            self.refreshed = Instant::now();
        }
    }

    pub(super) fn view(&self) -> View<'_> {
        self.evening.view(Instant::now())
    }

    /// Acts as the host. What comes of it, or why it was refused, becomes the notice.
    pub(super) fn act(&mut self, step: Step, action: Action) {
        if let Err(problems) = self.attempt(&Actor::Host, step, action) {
            self.notice = self.terminal.errors(&problems.0);
        }
    }

    pub(super) fn attempt(&mut self, actor: &Actor, step: Step, action: Action) -> Result<(), Problems> {
        let outcome = self.evening.act(actor, step, action, Instant::now())?;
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

    /// Each warning has a screen to itself once, so that it is neither missed nor repeated.
    fn show_new_warnings(&mut self) -> Result<()> {
        let view = self.evening.view(Instant::now());
        if view.step.phase == Phase::Glass {
            return Ok(());
        }
        let first_new = self.shown_warnings.len();
        for warning in view.warnings.iter().cloned().chain(self.new_warnings.drain(..)) {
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
