//! The checklist that a vote opens on: one key takes every line as it is ticked.

use anyhow::Result;

use super::intent::Flow;
use super::leader::Leader;
use crate::cli::terminal::{Ask, Focus, MenuLine, Terminal};
use crate::evening::{Action, Scene, Step, VoteAction};
use crate::report::screen::Screen;
use crate::report::view::CheckLine;
use crate::report::{Hotkey, wording};
use crate::rules::Decision;

#[derive(Clone)]
enum ChecklistInput {
    Flip(Decision),
    Take(Vec<Decision>),
    Undo,
    Quit,
}

/// Goes on until the checklist is taken or left, or has been settled elsewhere.
pub fn check(leader: &mut Leader, step: Step) -> Result<Flow> {
    let mut focus = Focus::default();
    // The first motion of each line that is not ticked as suggested.
    let mut flipped: Vec<Decision> = Vec::new();
    loop {
        leader.look();
        let view = leader.view();
        let lines = match &view.scene {
            Scene::Voting(vote) if view.step == step && !vote.checklist.is_empty() => &vote.checklist,
            _ => return Ok(Flow::GoOn),
        };
        let mut ask = ask(&leader.terminal, step, lines, &flipped, &focus);
        if view.allows(&Action::Vote(VoteAction::Undo)) {
            ask.offer(Hotkey::UNDO, ChecklistInput::Undo);
        }
        ask.offer(Hotkey::QUIT, ChecklistInput::Quit);
        if focus.item.is_none() {
            ask.screen.notice.clone_from(&leader.notice);
        }
        match leader.terminal.poll(&ask, &mut focus)? {
            Some(ChecklistInput::Flip(motion)) if flipped.contains(&motion) => {
                flipped.retain(|other| *other != motion)
            }
            Some(ChecklistInput::Flip(motion)) => flipped.push(motion),
            Some(ChecklistInput::Take(decisions)) => {
                leader.act(step, Action::Vote(VoteAction::Check(decisions)));
                return Ok(Flow::GoOn);
            }
            Some(ChecklistInput::Undo) => {
                leader.act(step, Action::Vote(VoteAction::Undo));
                return Ok(Flow::GoOn);
            }
            Some(ChecklistInput::Quit) => return Ok(Flow::Quit),
            None => {}
        }
    }
}

fn ask(
    terminal: &Terminal,
    step: Step,
    lines: &[CheckLine],
    flipped: &[Decision],
    focus: &Focus,
) -> Ask<ChecklistInput> {
    let messages = &terminal.messages;
    let is_ticked = |line: &CheckLine| line.suggestion() != flipped.contains(&line.questions[0].motion);
    let in_focus = &lines[focus.item.unwrap_or(0).min(lines.len() - 1)];
    let mut ask = Ask::new(Screen {
        help: wording::check_help(messages, in_focus, is_ticked(in_focus)),
        ..Screen::titled(text!(terminal.messages, "vote-checklist-title", round = step.round))
    });
    for line in lines {
        let tick = if is_ticked(line) { "[x]" } else { "[ ]" };
        ask.row(MenuLine::plain(format!("{tick} {}", wording::check_line(messages, line))));
    }
    let decisions = lines.iter().flat_map(|line| line.decisions(is_ticked(line))).collect();
    ask.offer(Hotkey::TAKE_ALL, ChecklistInput::Take(decisions));
    ask.offer(Hotkey::TICK, ChecklistInput::Flip(in_focus.questions[0].motion.clone()));
    ask.mention(Hotkey::MOVE);
    ask.offer(Hotkey::ASK_EACH, ChecklistInput::Take(Vec::new()));
    ask
}
