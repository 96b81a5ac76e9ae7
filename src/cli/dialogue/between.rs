//! Between two rounds: the standings, the next letter, and the way back to an earlier round.

use std::time::Instant;

use anyhow::Result;

use super::lead::{Intent, Leader};
use crate::cli::terminal::{Ask, Key, PATIENCE, Terminal};
use crate::evening::{Action, Next, Scene, Step, View};
use crate::problem::Problem;
use crate::report::screen::Screen;
use crate::report::view::StandingsView;
use crate::report::{Hotkey, Item, Prompt, glass};
use crate::words::Letter;

pub fn round_screen(terminal: &Terminal, view: &View) -> Screen {
    let Step { round, letter, .. } = view.step;
    terminal.titled(&Prompt::RoundTitle { number: round, of: view.roster.settings.rounds, letter })
}

pub fn ask(
    terminal: &Terminal,
    view: &View,
    standings: &Result<Option<StandingsView>, &[Problem]>,
    can_revisit: bool,
    next: Next,
) -> Ask<Intent> {
    let mut screen = match standings {
        Ok(Some(standings)) => Screen::of_page(&terminal.page().standings_leaders_first(standings)),
        Ok(None) => round_screen(terminal, view),
        Err(problems) => Screen { body: terminal.errors(problems), ..terminal.titled(&Prompt::TroubleTitle) },
    };
    let help = match next {
        Next::Draw(_) if !can_revisit => Some(Prompt::NewPicture),
        Next::Draw(number) => Some(Prompt::NextRound { number }),
        Next::Resume(number) => Some(Prompt::RoundIsOpen { number }),
        Next::Over => None,
    };
    screen.help = help.map(|help| terminal.messages.prompt(&help)).unwrap_or_default();

    screen.is_read_through = true;
    let mut ask = Ask::new(screen);
    match next {
        Next::Draw(_) => {
            ask.offer_action(view, Hotkey::DrawAndTurn, Action::DrawAndTurn);
            ask.offer_action(view, Hotkey::Draw, Action::Draw);
            ask.offer(Hotkey::Card, Intent::Card(Action::DrawCard));
        }
        Next::Resume(_) => ask.offer_action(view, Hotkey::GoOn, Action::Resume),
        Next::Over => ask.offer(Hotkey::Finish, Intent::Quit),
    }
    ask.offer(Hotkey::Players, Intent::Players);
    if can_revisit {
        ask.offer(Hotkey::Revisit, Intent::PickRound);
    }
    ask
}

/// A letter that is drawn but not yet played.
pub fn drawn(terminal: &Terminal, view: &View) -> Ask<Intent> {
    let letter = view.step.letter.map(|letter| letter.to_string()).unwrap_or_default();
    let mut ask = Ask::new(Screen {
        body: glass::banner(&letter, terminal.size().width),
        ..round_screen(terminal, view)
    });
    ask.offer_action(view, Hotkey::TurnGlass, Action::TurnGlass);
    ask.offer_action(view, Hotkey::SkipGlass, Action::Gather);
    ask.offer_action(view, Hotkey::Redraw, Action::Redraw);
    ask.offer(Hotkey::Players, Intent::Players);
    ask.offer_action(view, Hotkey::Leave, Action::Leave);
    ask
}

impl Leader<'_> {
    /// Any letter may be the answer, so here no key has another meaning.
    pub(super) fn take_card(&mut self, step: Step, action: fn(Letter) -> Action) -> Result<()> {
        let terminal = &self.terminal;
        let screen = Screen {
            body: terminal.messages.prompt(&Prompt::WhichCard),
            keys: vec![Hotkey::Back],
            ..round_screen(terminal, &self.view())
        };
        loop {
            let terminal = &mut self.terminal;
            terminal.show(screen.frame(&terminal.messages, terminal.styling(), terminal.size(), 0))?;
            match terminal.key_before(Instant::now() + PATIENCE)? {
                Some(Key::Escape) => return Ok(()),
                Some(Key::Char(c)) if let Some(letter) = Letter::parse(&c.to_string()) => {
                    self.act(step, action(letter));
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    pub(super) fn pick_round(&mut self, step: Step) -> Result<()> {
        let Scene::Between { done, .. } = self.view().scene else { return Ok(()) };
        let item = |&(number, letter)| (self.terminal.messages.item(&Item::Round { number, letter }), number);
        let items = done.iter().rev().map(item).collect();
        if let Some(round) = self.terminal.pick(self.terminal.titled(&Prompt::WhichRound), items)? {
            self.act(step, Action::Revisit(round));
        }
        Ok(())
    }
}
