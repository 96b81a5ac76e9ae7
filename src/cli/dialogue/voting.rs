//! Puts a round's questions to the table, shows the corrected round, and takes challenges.

use std::time::Instant;

use anyhow::Result;

use super::intent::Intent;
use super::leader::Leader;
use crate::cli::terminal::{Ask, Focus, MenuLine, Terminal};
use crate::evening::{Action, Actor, Asked, Rescue, Scene, Step, View, VoteAction, VoteView};
use crate::problem::Problem;
use crate::report::document::Document;
use crate::report::screen::Screen;
use crate::report::{Hotkey, wording};
use crate::rules::{Decision, Phrases};
use crate::text::Describe;
use crate::words::Letter;

pub fn ask(terminal: &Terminal, view: &View, vote: &VoteView) -> Ask<Intent> {
    if !vote.phrases.is_empty() {
        return house_rule(terminal, view, vote);
    }
    let Some(asked) = &vote.asked else { return corrected_round(terminal, view, vote) };
    let motion = || asked.motion().clone();
    let mut ask = Ask::new(asked_screen(terminal, view.step, asked));
    ask.offer_action(view, Hotkey::YES, Action::Vote(VoteAction::Answer { motion: motion(), yes: true }));
    ask.offer_action(view, Hotkey::NO, Action::Vote(VoteAction::Answer { motion: motion(), yes: false }));
    ask.offer(Hotkey::TALLY, Intent::Tally);
    ask.offer_action(view, Hotkey::SKIP, Action::Vote(VoteAction::Skip { motion: motion() }));
    ask.offer_action(view, Hotkey::CANCEL, Action::Vote(VoteAction::Withdraw));
    ask.offer_action(view, Hotkey::UNDO, Action::Vote(VoteAction::Undo));
    ask
}

fn house_rule(terminal: &Terminal, view: &View, vote: &VoteView) -> Ask<Intent> {
    let mut ask = Ask::new(Screen {
        body: wording::phrases_question(&terminal.messages, &vote.phrases, terminal.styling()),
        ..Screen::titled(text!(terminal.messages, "phrases-title", round = view.step.round))
    });
    ask.offer_action(view, Hotkey::YES, Action::Vote(VoteAction::ChoosePhrases(Some(Phrases::Head))));
    ask.offer_action(view, Hotkey::NO, Action::Vote(VoteAction::ChoosePhrases(Some(Phrases::Own))));
    ask.offer_action(view, Hotkey::ASK_EACH, Action::Vote(VoteAction::ChoosePhrases(None)));
    ask.offer_action(view, Hotkey::UNDO, Action::Vote(VoteAction::Undo));
    ask
}

fn asked_screen(terminal: &Terminal, Step { round, .. }: Step, asked: &Asked) -> Screen {
    let messages = &terminal.messages;
    let styling = terminal.styling();
    match *asked {
        Asked::Question { ref question, number, of } => Screen {
            body: wording::question(messages, question, styling),
            ..Screen::titled(text!(terminal.messages, "vote-question-title", round, number, of))
        },
        Asked::Challenge(motion) => Screen {
            body: styling.strong(&wording::motion(messages, motion)),
            ..Screen::titled(text!(terminal.messages, "vote-challenge-title", round))
        },
    }
}

fn corrected_round(terminal: &Terminal, view: &View, vote: &VoteView) -> Ask<Intent> {
    let mut ask = Ask::new(Screen {
        is_read_through: true,
        ..Screen::of_page(
            &Document::round_alone(&terminal.messages, &vote.round).terminal(terminal.styling()),
        )
    });
    if view.allows(&Action::Close) {
        ask.offer_action(view, Hotkey::STANDINGS, Action::Close);
    } else if view.allows(&Action::Gather) {
        ask.offer_action(view, Hotkey::ASK_AGAIN, Action::Vote(VoteAction::AskAgain));
    } else {
        ask.offer(Hotkey::FINISH, Intent::Quit);
    }
    ask.offer(Hotkey::CHALLENGE, Intent::Challenge);
    if !vote.rescues().is_empty() {
        ask.offer(Hotkey::RESCUE, Intent::Rescue);
    }
    if view.actions.iter().any(|action| matches!(action, Action::Vote(VoteAction::Annul(_)))) {
        ask.offer(Hotkey::RULINGS, Intent::DropRuling);
    }
    ask.offer_action(view, Hotkey::UNDO, Action::Vote(VoteAction::Undo));
    ask.offer_action(view, Hotkey::SHEETS, Action::Gather);
    if view.allows(&Action::Leave) {
        ask.accept(Hotkey::LEAVE, Intent::Act(Action::Leave));
    }
    ask
}

/// Finds a way on when a round cannot be scored.
pub fn unscorable(terminal: &Terminal, view: &View, problems: &[Problem]) -> Ask<Intent> {
    let mut ask = Ask::new(Screen {
        body: terminal.errors(problems),
        ..Screen::titled(text!(terminal.messages, "play-trouble-title"))
    });
    let letters: Vec<_> =
        Letter::all().filter(|&letter| view.allows(&Action::SettleLetter(letter))).collect();
    match (view.step.letter, &letters[..]) {
        (_, []) => ask.screen.help = text!(terminal.messages, "play-mend-and-wait"),
        (Some(recorded), &[first, second]) => {
            let seen = if first == recorded { second } else { first };
            ask.screen.help = text!(terminal.messages, "vote-was-it-letter", seen);
            ask.offer_action(view, Hotkey::YES, Action::SettleLetter(seen));
            ask.offer_action(view, Hotkey::NO, Action::SettleLetter(recorded));
        }
        _ => ask.offer(Hotkey::CARD, Intent::Card(Action::SettleLetter)),
    }
    ask.offer_action(view, Hotkey::BACK_TO_SHEETS, Action::Gather);
    ask.offer_action(view, Hotkey::LEAVE, Action::Leave);
    ask
}

#[derive(Clone)]
enum Counting {
    Hands(String),
    OneByOne,
    Back,
}

#[derive(Clone)]
enum Roll {
    Act(Actor, VoteAction),
    Back,
}

pub fn tally(leader: &mut Leader, step: Step) -> Result<()> {
    let Scene::Voting(vote) = leader.view().scene else { return Ok(()) };
    let Some(asked) = &vote.asked else { return Ok(()) };
    let motion = asked.motion().clone();
    let voters = vote.voters.len();
    let messages = &leader.terminal.messages;
    let help = match motion.earning() {
        Decision::Pair { .. } => text!(messages, "vote-hands-on-pair", voters),
        Decision::Several { .. } => text!(messages, "vote-hands-on-several", voters),
        Decision::Word { .. } => text!(messages, "vote-hands-on-word", voters),
    };
    let mut ask = Ask::new(Screen { help, ..asked_screen(&leader.terminal, step, asked) });
    ask.line("> ".to_owned(), Counting::Hands);
    ask.mention(Hotkey::CONFIRM);
    ask.offer(Hotkey::ONE_BY_ONE, Counting::OneByOne);
    ask.offer(Hotkey::BACK, Counting::Back);
    loop {
        match leader.terminal.ask(&ask, &mut Focus::default())? {
            Counting::Hands(line) if line.is_empty() => return Ok(()),
            Counting::Hands(line) => match line.parse() {
                Ok(hands) if hands <= voters => {
                    leader.act(step, Action::Vote(VoteAction::ShowHands { motion, hands }));
                    return Ok(());
                }
                _ => {
                    ask.screen.echo =
                        text!(leader.terminal.messages, "play-number-wanted", least = 0_u32, most = voters)
                }
            },
            Counting::OneByOne => return call_the_roll(leader, step),
            Counting::Back => return Ok(()),
        }
    }
}

/// Takes a ballot from each voter, until the motion is settled or the table leaves off.
fn call_the_roll(leader: &mut Leader, step: Step) -> Result<()> {
    let mut focus = Focus::default();
    loop {
        let view = leader.view();
        let Scene::Voting(vote) = &view.scene else { return Ok(()) };
        let Some(asked) = vote.asked.as_ref().filter(|_| view.step == step) else {
            return Ok(());
        };
        let messages = &leader.terminal.messages;
        let motion = asked.motion();
        let mut ask = Ask::new(Screen {
            title: leader.terminal.styling().strong(&wording::motion(messages, motion)),
            ..Screen::default()
        });
        for &(voter, yes) in &vote.voters {
            let ballot = yes.map_or_else(|| "…".to_owned(), |yes| messages.yes_or_no(yes));
            ask.row(MenuLine::new(voter.to_string(), ballot));
        }
        ask.first_item = vote.voters.iter().position(|(_, ballot)| ballot.is_none()).unwrap_or(0);
        let Some(&(voter, _)) = vote.voters.get(focus.item.unwrap_or(ask.first_item)) else {
            return Ok(());
        };
        ask.screen.help = text!(messages, "vote-roll-call", voter);
        for (hotkey, yes) in [(Hotkey::YES, true), (Hotkey::NO, false)] {
            let ballot = VoteAction::Cast { motion: motion.clone(), voter: voter.clone(), yes };
            ask.offer(hotkey, Roll::Act(Actor::Player(voter.clone()), ballot));
        }
        let count = VoteAction::CountBallots { motion: motion.clone() };
        if view.allows(&Action::Vote(count.clone())) {
            ask.offer(Hotkey::COUNT_NOW, Roll::Act(Actor::Host, count));
        }
        ask.mention(Hotkey::MOVE);
        ask.offer(Hotkey::BACK, Roll::Back);
        match leader.terminal.poll(&ask, &mut focus)? {
            Some(Roll::Act(actor, action)) => {
                focus.item = None;
                if let Err(problems) = leader.attempt(&actor, step, Action::Vote(action)) {
                    leader.notice = leader.terminal.errors(&problems.0);
                    return Ok(());
                }
            }
            Some(Roll::Back) => return Ok(()),
            None => {}
        }
    }
}

pub fn challenge(leader: &mut Leader, step: Step) -> Result<()> {
    let view = leader.evening.view(Instant::now());
    let Scene::Voting(vote) = &view.scene else { return Ok(()) };
    let messages = leader.terminal.messages.clone();
    let screen = Screen {
        body: Document::notable_words(&messages, &vote.round)
            .terminal(leader.terminal.styling())
            .trim_end()
            .to_owned(),
        help: text!(messages, "vote-which-word"),
        ..Screen::titled(text!(leader.terminal.messages, "vote-challenge-title", round = step.round))
    };
    let read = |typed: &str| vote.motions(typed).map_err(|fault| fault.describe(&messages));
    let Some(mut motions) = leader.terminal.read(screen, "", read)? else { return Ok(()) };
    let motion = if motions.len() == 1 {
        motions.pop()
    } else {
        let owner = |motion: &Decision| match motion {
            Decision::Word { player: Some(player), .. } => player.clone(),
            _ => text!(messages, "vote-every-writer"),
        };
        let items = motions.into_iter().map(|motion| (MenuLine::plain(owner(&motion)), motion)).collect();
        leader.terminal.pick(Screen::titled(text!(leader.terminal.messages, "vote-whose-word")), items)?
    };
    if let Some(motion) = motion {
        leader.act(step, Action::Vote(VoteAction::Challenge(motion)));
    }
    Ok(())
}

pub fn rescue(leader: &mut Leader, step: Step) -> Result<()> {
    let Scene::Voting(vote) = leader.view().scene else { return Ok(()) };
    let mut items = Vec::new();
    for Rescue { player, word, motion } in vote.rescues() {
        let fate = wording::fate(&leader.terminal.messages, word, vote.round.letter);
        items.push((MenuLine::new(format!("{} ({player})", word.entry.text), fate), motion));
    }
    if let Some(motion) =
        leader.terminal.pick(Screen::titled(text!(leader.terminal.messages, "vote-which-rescue")), items)?
    {
        leader.act(step, Action::Vote(VoteAction::Challenge(motion)));
    }
    Ok(())
}

pub fn drop_ruling(leader: &mut Leader, step: Step) -> Result<()> {
    let mut items = Vec::new();
    for action in leader.view().actions.into_iter().rev() {
        if let Action::Vote(VoteAction::Annul(ruling)) = &action {
            items.push((MenuLine::plain(ruling.describe(&leader.terminal.messages)), action));
        }
    }
    if let Some(action) =
        leader.terminal.pick(Screen::titled(text!(leader.terminal.messages, "vote-which-ruling")), items)?
    {
        leader.act(step, action);
    }
    Ok(())
}
