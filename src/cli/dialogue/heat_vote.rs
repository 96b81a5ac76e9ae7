//! Puts the questions of all a heat's tables to the organiser.

use anyhow::Result;
use foldhash::HashSet;

use super::checklist::lines_screen;
use crate::cli::terminal::{Ask, Focus, Terminal};
use crate::evening::{HeatAction, HeatAsked, HeatEvent, HeatVote};
use crate::report::screen::Screen;
use crate::report::view::CheckLine;
use crate::report::{Hotkey, wording};
use crate::rules::Phrases;
use crate::text::Messages;

#[derive(Clone)]
enum Choice {
    Act(HeatAction),
    /// The line of the checklist whose question has this id.
    Flip(String),
    Quit,
}

/// Goes on until the organiser quits. Each event is added to `events` as it comes, so none is lost to Ctrl-C.
pub fn hold(mut terminal: Terminal, vote: &mut HeatVote, events: &mut Vec<HeatEvent>) -> Result<()> {
    let mut focus = Focus::default();
    let mut flipped = HashSet::default();
    let mut notice = String::new();
    loop {
        let ask = ask(&terminal, vote, &flipped, &focus, &notice);
        match terminal.poll(&ask, &mut focus)? {
            None => {}
            Some(Choice::Quit) => return Ok(()),
            Some(Choice::Flip(id)) if flipped.contains(&id) => drop(flipped.remove(&id)),
            Some(Choice::Flip(id)) => drop(flipped.insert(id)),
            Some(Choice::Act(action)) => {
                focus = Focus::default();
                notice = match vote.act(action) {
                    Ok(more) => {
                        let told = more.first().map(|event| told(&terminal.messages, event));
                        events.extend(more);
                        told.unwrap_or_default()
                    }
                    Err(problems) => terminal.errors(&problems.0),
                };
            }
        }
    }
}

pub fn told(messages: &Messages, event: &HeatEvent) -> String {
    match event {
        HeatEvent::Ruled(changes) => wording::ruled_in_heat(messages, changes),
        HeatEvent::ChosePhrases(rule) => wording::phrases_recorded_in_heat(messages, *rule),
    }
}

fn ask(
    terminal: &Terminal,
    vote: &HeatVote,
    flipped: &HashSet<String>,
    focus: &Focus,
    notice: &str,
) -> Ask<Choice> {
    let messages = &terminal.messages;
    let round = vote.round.number;
    let mut ask = match vote.asked() {
        Some(HeatAsked::Phrases(pairs)) => {
            let mut ask = Ask::new(Screen {
                body: wording::phrases_question(messages, &pairs, terminal.styling()),
                ..Screen::titled(text!(messages, "heat-phrases-title", round))
            });
            let rules = [
                (Hotkey::YES, Some(Phrases::Head)),
                (Hotkey::NO, Some(Phrases::Own)),
                (Hotkey::ASK_EACH, None),
            ];
            for (hotkey, rule) in rules {
                ask.offer(hotkey, Choice::Act(HeatAction::ChoosePhrases(rule)));
            }
            ask
        }
        Some(HeatAsked::Checklist(lines)) => checklist(messages, round, lines, flipped, focus),
        Some(HeatAsked::Question { question, tables, number, of }) => {
            let mut ask = Ask::new(Screen {
                body: wording::question(messages, &question, terminal.styling()),
                help: wording::at_tables(messages, &tables),
                ..Screen::titled(text!(messages, "vote-question-title", round, number, of))
            });
            for (hotkey, yes) in [(Hotkey::YES, Some(true)), (Hotkey::NO, Some(false)), (Hotkey::SKIP, None)]
            {
                ask.offer(hotkey, Choice::Act(HeatAction::Answer(question.id.clone(), yes)));
            }
            ask
        }
        None => {
            let mut ask = Ask::new(Screen::titled(text!(messages, "heat-all-asked", round)));
            ask.offer(Hotkey::FINISH, Choice::Quit);
            ask
        }
    };
    if vote.can_undo() {
        ask.offer(Hotkey::UNDO, Choice::Act(HeatAction::Undo));
    }
    ask.offer(Hotkey::QUIT, Choice::Quit);
    notice.clone_into(&mut ask.screen.notice);
    ask
}

fn checklist(
    messages: &Messages,
    round: u32,
    lines: Vec<CheckLine>,
    flipped: &HashSet<String>,
    focus: &Focus,
) -> Ask<Choice> {
    let id = |line: &CheckLine| line.questions[0].id.clone();
    let ticks: Vec<_> =
        lines.iter().map(|line| (id(line), line.suggestion() != flipped.contains(&id(line)))).collect();
    let lines: Vec<_> = lines.into_iter().zip(ticks.iter().map(|&(_, is_ticked)| is_ticked)).collect();
    let (mut ask, (in_focus, _)) = lines_screen(messages, round, &lines, focus);
    ask.offer(Hotkey::TAKE_ALL, Choice::Act(HeatAction::Check(ticks)));
    ask.offer(Hotkey::TICK, Choice::Flip(id(in_focus)));
    ask.mention(Hotkey::MOVE);
    ask.offer(Hotkey::ASK_EACH, Choice::Act(HeatAction::Check(Vec::new())));
    ask
}
