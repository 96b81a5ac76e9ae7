//! Puts a round's questions to the table, shows the corrected round, and takes challenges.

use std::time::Instant;

use anyhow::Result;

use super::lead::{Intent, Leader};
use crate::cli::terminal::{Ask, Focus, Terminal};
use crate::evening::{Action, Actor, Asked, Rescue, Scene, Step, View, VoteAction, VoteView};
use crate::problem::Problem;
use crate::report::screen::Screen;
use crate::report::{Hotkey, Item, Prompt};
use crate::rules::Phrases;
use crate::words::Letter;

pub fn ask(terminal: &Terminal, view: &View, vote: &VoteView) -> Ask<Intent> {
    if !vote.phrases.is_empty() {
        return house_rule(terminal, view, vote);
    }
    let Some(asked) = &vote.asked else { return corrected_round(terminal, view, vote) };
    let motion = || asked.motion().clone();
    let mut ask = Ask::new(asked_screen(terminal, view.step, asked));
    ask.offer_action(view, Hotkey::Yes, Action::Vote(VoteAction::Answer { motion: motion(), yes: true }));
    ask.offer_action(view, Hotkey::No, Action::Vote(VoteAction::Answer { motion: motion(), yes: false }));
    ask.offer(Hotkey::Tally, Intent::Tally);
    ask.offer_action(view, Hotkey::Skip, Action::Vote(VoteAction::Skip { motion: motion() }));
    ask.offer_action(view, Hotkey::Cancel, Action::Vote(VoteAction::Withdraw));
    ask.offer_action(view, Hotkey::Undo, Action::Vote(VoteAction::Undo));
    ask
}

fn house_rule(terminal: &Terminal, view: &View, vote: &VoteView) -> Ask<Intent> {
    let mut ask = Ask::new(Screen {
        body: terminal.messages.phrases_question(&vote.phrases, terminal.styling()),
        ..terminal.titled(&Prompt::PhrasesTitle { round: view.step.round })
    });
    ask.offer_action(view, Hotkey::Yes, Action::Vote(VoteAction::ChoosePhrases(Some(Phrases::Head))));
    ask.offer_action(view, Hotkey::No, Action::Vote(VoteAction::ChoosePhrases(Some(Phrases::Own))));
    ask.offer_action(view, Hotkey::AskEach, Action::Vote(VoteAction::ChoosePhrases(None)));
    ask.offer_action(view, Hotkey::Undo, Action::Vote(VoteAction::Undo));
    ask
}

fn asked_screen(terminal: &Terminal, Step { round, .. }: Step, asked: &Asked) -> Screen {
    let (messages, styling) = (&terminal.messages, terminal.styling());
    match *asked {
        Asked::Question { ref question, number, of } => Screen {
            body: messages.question(question, styling),
            ..terminal.titled(&Prompt::QuestionTitle { round, number, of })
        },
        Asked::Challenge(motion) => Screen {
            body: messages.asking(motion, styling),
            ..terminal.titled(&Prompt::ChallengeTitle { round })
        },
    }
}

fn corrected_round(terminal: &Terminal, view: &View, vote: &VoteView) -> Ask<Intent> {
    let mut ask = Ask::new(Screen {
        is_read_through: true,
        ..Screen::of_page(&terminal.page().round_alone(&vote.round))
    });
    if view.allows(&Action::Close) {
        ask.offer_action(view, Hotkey::Standings, Action::Close);
    } else if view.allows(&Action::Gather) {
        ask.offer_action(view, Hotkey::AskAgain, Action::Vote(VoteAction::AskAgain));
    } else {
        ask.offer(Hotkey::Finish, Intent::Quit);
    }
    ask.offer(Hotkey::Challenge, Intent::Challenge);
    if !vote.rescues().is_empty() {
        ask.offer(Hotkey::Rescue, Intent::Rescue);
    }
    if view.actions.iter().any(|action| matches!(action, Action::Vote(VoteAction::Annul(_)))) {
        ask.offer(Hotkey::Rulings, Intent::DropRuling);
    }
    ask.offer_action(view, Hotkey::Undo, Action::Vote(VoteAction::Undo));
    ask.offer_action(view, Hotkey::Sheets, Action::Gather);
    if view.allows(&Action::Leave) {
        ask.accept(Hotkey::Leave, Intent::Act(Action::Leave));
    }
    ask
}

/// Finds a way on when a round cannot be scored.
pub fn unscorable(terminal: &Terminal, view: &View, problems: &[Problem]) -> Ask<Intent> {
    let mut ask =
        Ask::new(Screen { body: terminal.errors(problems), ..terminal.titled(&Prompt::TroubleTitle) });
    let letters: Vec<_> =
        Letter::all().filter(|&letter| view.allows(&Action::SettleLetter(letter))).collect();
    match (view.step.letter, &letters[..]) {
        (_, []) => ask.screen.help = terminal.messages.prompt(&Prompt::MendAndWait),
        (Some(recorded), &[first, second]) => {
            let seen = if first == recorded { second } else { first };
            ask.screen.help = terminal.messages.prompt(&Prompt::WasItLetter { seen });
            ask.offer_action(view, Hotkey::Yes, Action::SettleLetter(seen));
            ask.offer_action(view, Hotkey::No, Action::SettleLetter(recorded));
        }
        _ => ask.offer(Hotkey::Card, Intent::Card(Action::SettleLetter)),
    }
    ask.offer_action(view, Hotkey::BackToSheets, Action::Gather);
    ask.offer_action(view, Hotkey::Leave, Action::Leave);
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

impl Leader<'_> {
    pub(super) fn tally(&mut self, step: Step) -> Result<()> {
        let Scene::Voting(vote) = self.view().scene else { return Ok(()) };
        let Some(asked) = &vote.asked else { return Ok(()) };
        let (motion, voters) = (asked.motion().clone(), vote.voters.len());
        let help = self.terminal.messages.prompt(&Prompt::Hands { earning: &motion.earning(), voters });
        let mut ask = Ask::new(Screen { help, ..asked_screen(&self.terminal, step, asked) });
        ask.line("> ".to_owned(), Counting::Hands);
        ask.mention(Hotkey::Confirm);
        ask.offer(Hotkey::OneByOne, Counting::OneByOne);
        ask.offer(Hotkey::Back, Counting::Back);
        loop {
            match self.terminal.ask(&ask, &mut Focus::default())? {
                Counting::Hands(line) if line.is_empty() => return Ok(()),
                Counting::Hands(line) => match line.parse() {
                    Ok(hands) if hands <= voters => {
                        self.act(step, Action::Vote(VoteAction::ShowHands { motion, hands }));
                        return Ok(());
                    }
                    _ => {
                        ask.screen.echo =
                            self.terminal.messages.prompt(&Prompt::NumberWanted { least: 0, most: voters })
                    }
                },
                Counting::OneByOne => return self.call_the_roll(step),
                Counting::Back => return Ok(()),
            }
        }
    }

    /// Takes a ballot from each voter, until the motion is settled or the table leaves off.
    fn call_the_roll(&mut self, step: Step) -> Result<()> {
        let mut focus = Focus::default();
        loop {
            let view = self.view();
            let Scene::Voting(vote) = &view.scene else { return Ok(()) };
            let Some(asked) = vote.asked.as_ref().filter(|_| view.step == step) else {
                return Ok(());
            };
            let (messages, motion) = (&self.terminal.messages, asked.motion());
            let mut ask = Ask::new(Screen {
                title: messages.asking(motion, self.terminal.styling()),
                ..Screen::default()
            });
            for &(voter, yes) in &vote.voters {
                ask.row(messages.item(&Item::Ballot { voter, yes }));
            }
            ask.first_item = vote.voters.iter().position(|(_, ballot)| ballot.is_none()).unwrap_or(0);
            let Some(&(voter, _)) = vote.voters.get(focus.item.unwrap_or(ask.first_item)) else {
                return Ok(());
            };
            ask.screen.help = messages.prompt(&Prompt::RollCall { voter });
            for (hotkey, yes) in [(Hotkey::Yes, true), (Hotkey::No, false)] {
                let ballot = VoteAction::Cast { motion: motion.clone(), voter: voter.clone(), yes };
                ask.offer(hotkey, Roll::Act(Actor::Player(voter.clone()), ballot));
            }
            let count = VoteAction::CountBallots { motion: motion.clone() };
            if view.allows(&Action::Vote(count.clone())) {
                ask.offer(Hotkey::CountNow, Roll::Act(Actor::Host, count));
            }
            ask.mention(Hotkey::Move);
            ask.offer(Hotkey::Back, Roll::Back);
            match self.terminal.poll(&ask, &mut focus)? {
                Some(Roll::Act(actor, action)) => {
                    focus.item = None;
                    if let Err(problems) = self.attempt(&actor, step, Action::Vote(action)) {
                        self.notice = self.terminal.errors(&problems.0);
                        return Ok(());
                    }
                }
                Some(Roll::Back) => return Ok(()),
                None => {}
            }
        }
    }

    pub(super) fn challenge(&mut self, step: Step) -> Result<()> {
        let view = self.evening.view(Instant::now());
        let Scene::Voting(vote) = &view.scene else { return Ok(()) };
        let messages = self.terminal.messages.clone();
        let screen = Screen {
            body: self.terminal.page().notable_words(&vote.round).trim_matches('\n').to_owned(),
            help: messages.prompt(&Prompt::WhichWord),
            ..self.terminal.titled(&Prompt::ChallengeTitle { round: step.round })
        };
        let read =
            |typed: &str| vote.motions(typed).map_err(|fault| messages.problem(&Problem::Ruling(fault)));
        let Some(mut motions) = self.terminal.read(screen, "", read)? else { return Ok(()) };
        let motion = if motions.len() == 1 {
            motions.pop()
        } else {
            let items =
                motions.into_iter().map(|motion| (messages.item(&Item::Owner(&motion)), motion)).collect();
            self.terminal.pick(self.terminal.titled(&Prompt::WhoseWord), items)?
        };
        if let Some(motion) = motion {
            self.act(step, Action::Vote(VoteAction::Challenge(motion)));
        }
        Ok(())
    }

    pub(super) fn rescue(&mut self, step: Step) -> Result<()> {
        let Scene::Voting(vote) = self.view().scene else { return Ok(()) };
        let mut items = Vec::new();
        for Rescue { player, word, motion } in vote.rescues() {
            items.push((
                self.terminal.messages.item(&Item::Void { player, word, letter: vote.round.letter }),
                motion,
            ));
        }
        if let Some(motion) = self.terminal.pick(self.terminal.titled(&Prompt::WhichRescue), items)? {
            self.act(step, Action::Vote(VoteAction::Challenge(motion)));
        }
        Ok(())
    }

    pub(super) fn drop_ruling(&mut self, step: Step) -> Result<()> {
        let mut items = Vec::new();
        for action in self.view().actions.into_iter().rev() {
            if let Action::Vote(VoteAction::Annul(ruling)) = &action {
                items.push((self.terminal.messages.item(&Item::Ruling(ruling)), action));
            }
        }
        if let Some(action) = self.terminal.pick(self.terminal.titled(&Prompt::WhichRuling), items)? {
            self.act(step, action);
        }
        Ok(())
    }
}
