//! The checklist that a vote opens on: one key takes every line as it is ticked.

use anyhow::Result;

use super::lead::{Flow, Leader};
use crate::cli::terminal::{Ask, Focus, Terminal};
use crate::evening::{Action, Scene, Step, VoteAction};
use crate::report::screen::Screen;
use crate::report::view::CheckLine;
use crate::report::{Hotkey, Item, Prompt};
use crate::rules::Decision;

#[derive(Clone)]
enum Choice {
    Flip(Decision),
    Take(Vec<Decision>),
    Undo,
    Quit,
}

impl Leader<'_> {
    /// Goes on until the checklist is taken or left, or has been settled elsewhere.
    pub(super) fn check(&mut self, step: Step) -> Result<Flow> {
        let mut focus = Focus::default();
        // The first motion of each line that is not ticked as suggested.
        let mut flipped: Vec<Decision> = Vec::new();
        loop {
            self.look();
            let view = self.view();
            let lines = match &view.scene {
                Scene::Voting(vote) if view.step == step && !vote.checklist.is_empty() => &vote.checklist,
                _ => return Ok(Flow::GoOn),
            };
            let mut ask = ask(&self.terminal, step, lines, &flipped, &focus);
            if view.allows(&Action::Vote(VoteAction::Undo)) {
                ask.offer(Hotkey::Undo, Choice::Undo);
            }
            ask.offer(Hotkey::Quit, Choice::Quit);
            if focus.item.is_none() {
                ask.screen.notice.clone_from(&self.notice);
            }
            match self.terminal.poll(&ask, &mut focus)? {
                Some(Choice::Flip(motion)) if flipped.contains(&motion) => {
                    flipped.retain(|other| *other != motion)
                }
                Some(Choice::Flip(motion)) => flipped.push(motion),
                Some(Choice::Take(decisions)) => {
                    self.act(step, Action::Vote(VoteAction::Check(decisions)));
                    return Ok(Flow::GoOn);
                }
                Some(Choice::Undo) => {
                    self.act(step, Action::Vote(VoteAction::Undo));
                    return Ok(Flow::GoOn);
                }
                Some(Choice::Quit) => return Ok(Flow::Quit),
                None => {}
            }
        }
    }
}

fn ask(
    terminal: &Terminal,
    step: Step,
    lines: &[CheckLine],
    flipped: &[Decision],
    focus: &Focus,
) -> Ask<Choice> {
    let messages = &terminal.messages;
    let is_ticked = |line: &CheckLine| line.suggestion() != flipped.contains(&line.questions[0].motion);
    let in_focus = &lines[focus.item.unwrap_or(0).min(lines.len() - 1)];
    let mut ask = Ask::new(Screen {
        help: messages.check_help(in_focus, is_ticked(in_focus)),
        ..terminal.titled(&Prompt::ChecklistTitle { round: step.round })
    });
    for line in lines {
        ask.row(messages.item(&Item::Check { line, is_ticked: is_ticked(line) }));
    }
    let decisions = lines.iter().flat_map(|line| line.decisions(is_ticked(line))).collect();
    ask.offer(Hotkey::TakeAll, Choice::Take(decisions));
    ask.offer(Hotkey::Tick, Choice::Flip(in_focus.questions[0].motion.clone()));
    ask.mention(Hotkey::Move);
    ask.offer(Hotkey::AskEach, Choice::Take(Vec::new()));
    ask
}
