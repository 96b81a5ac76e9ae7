//! Puts a round's motions to the table one at a time, and shows the corrected round.

use anyhow::Result;

use super::intent::Intent;
use super::leader::Leader;
use crate::cli::terminal::{Ask, Focus, MenuLine};
use crate::evening::{Action, Asked};
use crate::report::document::Document;
use crate::report::screen::Screen;
use crate::report::view::RoundView;
use crate::report::{Hotkey, wording};
use crate::rules::{Decision, Game, rescue};
use crate::text::Describe;
use crate::words::Letter;

pub fn ask(leader: &Leader) -> Ask<Intent> {
    let Some(game) = leader.evening.voted_game() else { return unscorable(leader) };
    let asked = leader.evening.asked();
    let Some((asked, (id, _))) = asked.as_ref().and_then(|asked| Some((asked, asked.motion()?))) else {
        return corrected_round(leader, game);
    };
    let question = || id.to_owned();
    let mut ask = Ask::new(asked_screen(leader, asked));
    ask.offer_action(leader, Hotkey::YES, Action::Settle { question: question(), yes: true });
    ask.offer_action(leader, Hotkey::NO, Action::Settle { question: question(), yes: false });
    if matches!(asked, Asked::Phrases { .. }) {
        ask.offer_action(leader, Hotkey::ASK_EACH, Action::Skip { question: question() });
    } else {
        ask.offer(Hotkey::TALLY, Intent::Tally);
        ask.offer_action(leader, Hotkey::SKIP, Action::Skip { question: question() });
    }
    if matches!(asked, Asked::Raised(_)) {
        ask.offer_action(leader, Hotkey::CANCEL, Action::Withdraw { question: question() });
    }
    ask.offer_action(leader, Hotkey::UNDO, Action::Undo);
    ask
}

fn asked_screen(leader: &Leader, asked: &Asked) -> Screen {
    let messages = &leader.terminal.messages;
    let styling = leader.terminal.styling();
    let round = leader.evening.round();
    match *asked {
        Asked::Question { ref question, number, of } => Screen {
            body: wording::question(messages, question, styling),
            ..Screen::titled(text!(messages, "vote-question-title", round, number, of))
        },
        Asked::Phrases { ref pairs, .. } => Screen {
            body: wording::phrases_question(messages, pairs, styling),
            ..Screen::titled(text!(messages, "phrases-title", round))
        },
        Asked::Raised(motion) => Screen {
            body: styling.strong(&wording::motion(messages, &motion.decision)),
            help: wording::pictured(messages, motion.pictured()).unwrap_or_default(),
            ..Screen::titled(if motion.decision.compares() {
                text!(messages, "vote-join-title", round)
            } else {
                text!(messages, "vote-challenge-title", round)
            })
        },
        Asked::Checklist(_) => Screen::default(),
    }
}

fn corrected_round(leader: &Leader, game: &Game) -> Ask<Intent> {
    let terminal = &leader.terminal;
    let round = &game.rounds[0];
    let document = Document::round_alone(&terminal.messages, &RoundView::new(game, 0));
    let mut ask =
        Ask::new(Screen { is_read_through: true, ..Screen::of_page(&document.terminal(terminal.styling())) });
    if leader.allows(&Action::Close) {
        ask.offer_action(leader, Hotkey::STANDINGS, Action::Close);
    } else if leader.allows(&Action::Gather) {
        ask.offer_action(leader, Hotkey::ASK_AGAIN, Action::AskAgain);
    } else {
        ask.offer(Hotkey::FINISH, Intent::Quit);
    }
    ask.offer(Hotkey::CHALLENGE, Intent::Challenge);
    ask.offer(Hotkey::JOIN, Intent::JoinOrPart);
    if !rescue::all(round).is_empty() {
        ask.offer(Hotkey::RESCUE, Intent::Rescue);
    }
    if !round.rulings.is_empty() {
        ask.offer(Hotkey::RULINGS, Intent::DropRuling);
    }
    ask.offer_action(leader, Hotkey::UNDO, Action::Undo);
    ask.offer_action(leader, Hotkey::SHEETS, Action::Gather);
    if leader.allows(&Action::Leave) {
        ask.accept(Hotkey::LEAVE, Intent::Act(Action::Leave));
    }
    ask
}

/// Finds a way on when a round cannot be scored.
fn unscorable(leader: &Leader) -> Ask<Intent> {
    let terminal = &leader.terminal;
    let mut ask = Ask::new(Screen {
        body: terminal.errors(leader.evening.vote_faults()),
        ..Screen::titled(text!(terminal.messages, "play-trouble-title"))
    });
    let letters: Vec<_> =
        Letter::all().filter(|&letter| leader.allows(&Action::SettleLetter(letter))).collect();
    match (leader.evening.letter(), &letters[..]) {
        (_, []) => ask.screen.help = text!(terminal.messages, "play-mend-and-wait"),
        (Some(recorded), &[first, second]) => {
            let seen = if first == recorded { second } else { first };
            ask.screen.help = text!(terminal.messages, "vote-was-it-letter", seen);
            ask.offer_action(leader, Hotkey::YES, Action::SettleLetter(seen));
            ask.offer_action(leader, Hotkey::NO, Action::SettleLetter(recorded));
        }
        _ => ask.offer(Hotkey::CARD, Intent::Card(Action::SettleLetter)),
    }
    ask.offer_action(leader, Hotkey::BACK_TO_SHEETS, Action::Gather);
    ask.offer_action(leader, Hotkey::LEAVE, Action::Leave);
    ask
}

#[derive(Clone)]
enum Counting {
    Hands(String),
    OneByOne,
    Back,
}

pub fn tally(leader: &mut Leader, step: u64) -> Result<()> {
    let Some(asked) = leader.evening.asked() else { return Ok(()) };
    let Some((id, motion)) = asked.motion() else { return Ok(()) };
    let question = id.to_owned();
    let voters = leader.evening.voters().len();
    let messages = &leader.terminal.messages;
    let help = match motion.earning() {
        Decision::Pair { .. } => text!(messages, "vote-hands-on-pair", voters),
        Decision::Several { .. } => text!(messages, "vote-hands-on-several", voters),
        Decision::Word { .. } => text!(messages, "vote-hands-on-word", voters),
    };
    let mut ask = Ask::new(Screen { help, ..asked_screen(leader, &asked) });
    ask.line("> ".to_owned(), Counting::Hands);
    ask.mention(Hotkey::CONFIRM);
    ask.offer(Hotkey::ONE_BY_ONE, Counting::OneByOne);
    ask.offer(Hotkey::BACK, Counting::Back);
    loop {
        match leader.terminal.ask(&ask, &mut Focus::default())? {
            Counting::Hands(line) if line.is_empty() => return Ok(()),
            Counting::Hands(line) => match line.parse() {
                Ok(hands) if hands <= voters => {
                    leader.act(step, Action::ShowHands { question, hands });
                    return Ok(());
                }
                _ => {
                    ask.screen.echo =
                        text!(leader.terminal.messages, "play-number-wanted", least = 0_u32, most = voters)
                }
            },
            Counting::OneByOne => return call_the_roll(leader, step, &question),
            Counting::Back => return Ok(()),
        }
    }
}

/// Takes a ballot from each voter, until the motion is settled or the table leaves off.
fn call_the_roll(leader: &mut Leader, step: u64, id: &str) -> Result<()> {
    let mut focus = Focus::default();
    loop {
        let evening = &leader.evening;
        let Some(motion) = evening.motions().iter().find(|motion| motion.id == id) else { return Ok(()) };
        let messages = &leader.terminal.messages;
        let mut ask = Ask::new(Screen {
            title: leader.terminal.styling().strong(&wording::motion(messages, &motion.decision)),
            ..Screen::default()
        });
        let voters = evening.voters();
        let ballots: Vec<_> = voters.iter().map(|voter| evening.ballots(Some(voter)).get(id)).collect();
        for (voter, yes) in voters.iter().zip(&ballots) {
            let ballot = yes.map_or_else(|| "…".to_owned(), |&yes| messages.yes_or_no(yes));
            ask.row(MenuLine::new(voter.to_string(), ballot));
        }
        ask.first_item = ballots.iter().position(Option::is_none).unwrap_or(0);
        let Some(voter) = voters.get(focus.item.unwrap_or(ask.first_item)) else { return Ok(()) };
        ask.screen.help = text!(messages, "vote-roll-call", voter);
        for (hotkey, yes) in [(Hotkey::YES, true), (Hotkey::NO, false)] {
            ask.offer(hotkey, Some(Action::Cast { question: id.to_owned(), voter: voter.clone(), yes }));
        }
        if ballots.iter().any(Option::is_some) {
            ask.offer(Hotkey::COUNT_NOW, Some(Action::CountBallots { question: id.to_owned() }));
        }
        ask.mention(Hotkey::MOVE);
        ask.offer(Hotkey::BACK, None);
        let Some(choice) = leader.terminal.poll(&ask, &mut focus)? else { continue };
        let Some(action) = choice else { return Ok(()) };
        focus.item = None;
        if let Err(problems) = leader.attempt(step, action) {
            leader.notice = leader.terminal.errors(&problems.0);
            return Ok(());
        }
    }
}

pub fn drop_ruling(leader: &mut Leader, step: u64) -> Result<()> {
    let messages = &leader.terminal.messages;
    let rulings = leader.evening.voted_round().into_iter().flat_map(|round| round.rulings.iter().rev());
    let items = rulings.map(|ruling| (MenuLine::plain(ruling.describe(messages)), ruling.clone())).collect();
    if let Some(ruling) = leader.terminal.pick(Screen::titled(text!(messages, "vote-which-ruling")), items)? {
        leader.act(step, Action::Drop(ruling));
    }
    Ok(())
}
