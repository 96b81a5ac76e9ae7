//! Between two rounds: the standings, the next letter, and the way back to an earlier round.

use std::time::Instant;

use anyhow::Result;

use super::intent::Intent;
use super::leader::Leader;
use crate::cli::terminal::{Ask, Key, MenuLine, PATIENCE};
use crate::evening::{Action, Next};
use crate::report::document::Document;
use crate::report::screen::Screen;
use crate::report::view::StandingsView;
use crate::report::{Hotkey, glass};
use crate::rules::PictureSource;
use crate::words::Letter;

pub fn round_screen(leader: &Leader) -> Screen {
    let terminal = &leader.terminal;
    let evening = &leader.evening;
    let round = evening.round_to_play();
    let of = evening.settings().rounds.max(round);
    Screen::titled(match evening.letter().filter(|_| !evening.phase().is_between_rounds()) {
        Some(letter) => text!(terminal.messages, "play-round-with-letter", round, of, letter),
        None => text!(terminal.messages, "play-round", round, of),
    })
}

pub fn ask(leader: &Leader) -> Ask<Intent> {
    let terminal = &leader.terminal;
    let evening = &leader.evening;
    let next = evening.next();
    let can_revisit = !evening.done_rounds().is_empty();
    let mut screen = match (evening.standings(), evening.standings_faults()) {
        (Some(game), _) => {
            let document =
                Document::standings(&terminal.messages, None, &StandingsView::new(game)).leaders_first();
            Screen::of_page(&document.terminal(terminal.styling()))
        }
        (None, []) => round_screen(leader),
        (None, problems) => Screen {
            body: terminal.errors(problems),
            ..Screen::titled(text!(terminal.messages, "play-trouble-title"))
        },
    };
    screen.help = match next {
        Next::Draw(_) if evening.settings().pictures != PictureSource::Box => {
            text!(terminal.messages, "play-picture-opens")
        }
        Next::Draw(_) if !can_revisit => text!(terminal.messages, "play-first-picture"),
        Next::Draw(number) => text!(terminal.messages, "play-next-picture", number),
        Next::Resume(number) => text!(terminal.messages, "play-round-is-open", number),
        Next::Over => String::new(),
    };
    screen.is_read_through = true;
    let mut ask = Ask::new(screen);
    match next {
        Next::Draw(_) => {
            ask.offer_action(leader, Hotkey::DRAW_AND_TURN, Action::CountIn);
            ask.offer_action(leader, Hotkey::DRAW, Action::Draw);
            ask.offer(Hotkey::CARD, Intent::Card(Action::DrawCard));
        }
        Next::Resume(_) => ask.offer_action(leader, Hotkey::GO_ON, Action::Resume),
        Next::Over => ask.offer(Hotkey::FINISH, Intent::Quit),
    }
    ask.offer(Hotkey::PLAYERS, Intent::Players);
    if can_revisit {
        ask.offer(Hotkey::REVISIT, Intent::PickRound);
    }
    ask
}

/// A letter that is drawn but not yet played.
pub fn drawn(leader: &Leader) -> Ask<Intent> {
    let letter = leader.evening.letter().map(|letter| letter.to_string()).unwrap_or_default();
    let mut ask = Ask::new(Screen {
        body: glass::banner(&letter, leader.terminal.size().width),
        ..round_screen(leader)
    });
    ask.offer_action(leader, Hotkey::TURN_GLASS, Action::TurnGlass);
    ask.offer_action(leader, Hotkey::SKIP_GLASS, Action::Gather);
    ask.offer_action(leader, Hotkey::REDRAW, Action::Redraw);
    ask.offer(Hotkey::PLAYERS, Intent::Players);
    ask.offer_action(leader, Hotkey::LEAVE, Action::Leave);
    ask
}

/// Any letter may be the answer, so here no key has another meaning.
pub fn take_card(leader: &mut Leader, step: u64, action: fn(Letter) -> Action) -> Result<()> {
    let terminal = &leader.terminal;
    let screen = Screen {
        body: text!(terminal.messages, "play-which-card"),
        keys: vec![Hotkey::BACK],
        ..round_screen(leader)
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

pub fn pick_round(leader: &mut Leader, step: u64) -> Result<()> {
    let done = leader.evening.done_rounds();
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
