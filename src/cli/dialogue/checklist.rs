//! The checklist that a vote opens on: one key takes every line as it is ticked.

use anyhow::Result;

use super::intent::{Flow, Intent};
use super::leader::Leader;
use crate::cli::terminal::{Ask, Focus, MenuLine};
use crate::evening::{Action, Asked, decided_by};
use crate::report::screen::Screen;
use crate::report::view::CheckLine;
use crate::report::{Hotkey, wording};
use crate::text::Messages;

/// Goes on until the checklist is taken or left, or has been settled elsewhere.
pub fn check(leader: &mut Leader, step: u64) -> Result<Flow> {
    let mut focus = Focus::default();
    loop {
        leader.look();
        let mut ask = match leader.evening.asked() {
            Some(Asked::Checklist(lines)) if leader.evening.step() == step => ask(leader, &lines, &focus),
            _ => return Ok(Flow::GoOn),
        };
        if focus.item.is_none() {
            ask.screen.notice.clone_from(&leader.notice);
        }
        match leader.terminal.poll(&ask, &mut focus)? {
            Some(Intent::Act(action)) => leader.act(step, action),
            Some(_) => return Ok(Flow::Quit),
            None => {}
        }
    }
}

/// The ticked lines with no keys yet, and the one that the cursor is on.
pub fn lines_screen<'a, 'b, T: Clone>(
    messages: &Messages,
    round: u32,
    lines: &'a [(CheckLine<'b>, bool)],
    focus: &Focus,
) -> (Ask<T>, &'a (CheckLine<'b>, bool)) {
    let in_focus = &lines[focus.item.unwrap_or(0).min(lines.len() - 1)];
    let mut ask = Ask::new(Screen {
        help: wording::check_help(messages, &in_focus.0, in_focus.1),
        ..Screen::titled(text!(messages, "vote-checklist-title", round))
    });
    for (line, is_ticked) in lines {
        let tick = if *is_ticked { "[x]" } else { "[ ]" };
        ask.row(MenuLine::plain(format!("{tick} {}", wording::check_line(messages, line))));
    }
    (ask, in_focus)
}

fn ask(leader: &Leader, lines: &[(CheckLine, bool)], focus: &Focus) -> Ask<Intent> {
    let (mut ask, (in_focus, is_ticked)) =
        lines_screen(&leader.terminal.messages, leader.evening.round(), lines, focus);
    let decisions = lines.iter().flat_map(|(line, is_ticked)| decided_by(line, *is_ticked)).collect();
    ask.offer(Hotkey::TAKE_ALL, Intent::Act(Action::Check(decisions)));
    let flip = Action::Tick { question: in_focus.questions[0].id.clone(), yes: !is_ticked };
    ask.offer(Hotkey::TICK, Intent::Act(flip));
    ask.mention(Hotkey::MOVE);
    ask.offer(Hotkey::ASK_EACH, Intent::Act(Action::Check(Vec::new())));
    ask.offer_action(leader, Hotkey::UNDO, Action::Undo);
    ask.offer(Hotkey::QUIT, Intent::Quit);
    ask
}
