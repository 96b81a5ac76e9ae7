//! Between two rounds: the standings, the next letter, and the way back to an earlier round.

use std::time::Instant;

use anyhow::Result;

use super::intent::Intent;
use super::leader::Leader;
use crate::cli::terminal::{Ask, Key, MenuLine, PATIENCE, Terminal};
use crate::evening::{Action, Next, Scene, Step, View};
use crate::problem::Problem;
use crate::report::document::Document;
use crate::report::screen::Screen;
use crate::report::view::StandingsView;
use crate::report::{Hotkey, glass};
use crate::words::Letter;

pub fn round_screen(terminal: &Terminal, view: &View) -> Screen {
    let Step { round, letter, .. } = view.step;
    let of = view.roster.settings.rounds;
    Screen::titled(match letter {
        Some(letter) => text!(terminal.messages, "play-round-with-letter", round, of, letter),
        None => text!(terminal.messages, "play-round", round, of),
    })
}

pub fn ask(
    terminal: &Terminal,
    view: &View,
    standings: &Result<Option<StandingsView>, &[Problem]>,
    can_revisit: bool,
    next: Next,
) -> Ask<Intent> {
    let mut screen = match standings {
        Ok(Some(standings)) => {
            let document = Document::standings(&terminal.messages, None, standings).leaders_first();
            Screen::of_page(&document.terminal(terminal.styling()))
        }
        Ok(None) => round_screen(terminal, view),
        Err(problems) => Screen {
            body: terminal.errors(problems),
            ..Screen::titled(text!(terminal.messages, "play-trouble-title"))
        },
    };
    screen.help = match next {
        Next::Draw(_) if !can_revisit => text!(terminal.messages, "play-first-picture"),
        Next::Draw(number) => text!(terminal.messages, "play-next-picture", number),
        Next::Resume(number) => text!(terminal.messages, "play-round-is-open", number),
        Next::Over => String::new(),
    };
    screen.is_read_through = true;
    let mut ask = Ask::new(screen);
    match next {
        Next::Draw(_) => {
            ask.offer_action(view, Hotkey::DRAW_AND_TURN, Action::DrawAndTurn);
            ask.offer_action(view, Hotkey::DRAW, Action::Draw);
            ask.offer(Hotkey::CARD, Intent::Card(Action::DrawCard));
        }
        Next::Resume(_) => ask.offer_action(view, Hotkey::GO_ON, Action::Resume),
        Next::Over => ask.offer(Hotkey::FINISH, Intent::Quit),
    }
    ask.offer(Hotkey::PLAYERS, Intent::Players);
    if can_revisit {
        ask.offer(Hotkey::REVISIT, Intent::PickRound);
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
    ask.offer_action(view, Hotkey::TURN_GLASS, Action::TurnGlass);
    ask.offer_action(view, Hotkey::SKIP_GLASS, Action::Gather);
    ask.offer_action(view, Hotkey::REDRAW, Action::Redraw);
    ask.offer(Hotkey::PLAYERS, Intent::Players);
    ask.offer_action(view, Hotkey::LEAVE, Action::Leave);
    ask
}

/// Any letter may be the answer, so here no key has another meaning.
pub fn take_card(leader: &mut Leader, step: Step, action: fn(Letter) -> Action) -> Result<()> {
    let terminal = &leader.terminal;
    let screen = Screen {
        body: text!(terminal.messages, "play-which-card"),
        keys: vec![Hotkey::BACK],
        ..round_screen(terminal, &leader.view())
    };
    loop {
        let terminal = &mut leader.terminal;
        terminal.show(screen.frame(&terminal.messages, terminal.styling(), terminal.size(), 0))?;
        match terminal.key_before(Instant::now() + PATIENCE)? {
            Some(Key::Escape) => return Ok(()),
            Some(Key::Char(c)) if let Some(letter) = Letter::parse(&c.to_string()) => {
                leader.act(step, action(letter));
                return Ok(());
            }
            _ => {}
        }
    }
}

pub fn pick_round(leader: &mut Leader, step: Step) -> Result<()> {
    let Scene::Between { done, .. } = leader.view().scene else { return Ok(()) };
    let messages = &leader.terminal.messages;
    let item = |&(number, letter): &(u32, Option<Letter>)| {
        let letter = letter.map(|letter| text!(messages, "play-item-letter", letter));
        (MenuLine::new(text!(messages, "play-item-round", number), letter.unwrap_or_default()), number)
    };
    let items = done.iter().rev().map(item).collect();
    if let Some(round) =
        leader.terminal.pick(Screen::titled(text!(leader.terminal.messages, "play-which-round")), items)?
    {
        leader.act(step, Action::Revisit(round));
    }
    Ok(())
}
