//! The evening at one moment, and the actions that are legal in it.

use std::time::Instant;

use super::{Action, Evening, Glass, Next, Phase, Purpose, Seat, Stage, Step, VoteView, is_seated};
use crate::problem::{Problem, Result, RoundLocation, Warning};
use crate::report::view::StandingsView;
use crate::rules::aloud::Lists;
use crate::rules::roster::Roster;
use crate::sheet::Player;
use crate::store::Inbox;
use crate::words::Letter;

pub struct View<'a> {
    pub step: Step,
    pub roster: &'a Roster,
    pub scene: Scene<'a>,
    /// The legal actions that need nothing typed. [`Self::allows`] also knows the others.
    pub actions: Vec<Action>,
    pub warnings: &'a [Warning],
}

pub enum Scene<'a> {
    /// The game's own files cannot be read. It goes on once they are mended.
    Trouble(&'a [Problem]),
    /// Nobody plays yet.
    SetUp {
        has_settings: bool,
    },
    Between {
        standings: Result<Option<StandingsView<'a>>, &'a [Problem]>,
        /// The rounds that the table can go back to.
        done: Vec<(u32, Option<Letter>)>,
        next: Next,
    },
    Drawn,
    Glass(Glass),
    Gathering {
        location: &'a RoundLocation,
        seats: &'a [Seat],
        is_time_up: bool,
    },
    Unscorable(&'a [Problem]),
    Voting(Box<VoteView<'a>>),
}

impl Evening {
    pub fn view(&self, now: Instant) -> View<'_> {
        let scene = self.scene(now);
        let round = self.round().unwrap_or_else(|| match self.facts.next() {
            Next::Resume(round) | Next::Draw(round) => round,
            Next::Over => self.facts.roster.settings.rounds,
        });
        let warnings = match (&scene, &self.stage) {
            (Scene::Voting(vote), _) => vote.warnings,
            (_, Stage::Between { standings: Ok(Some(game)) }) => &game.warnings,
            _ => &[],
        };
        View {
            step: Step { round, phase: scene.phase(), letter: self.facts.letter(round), serial: self.serial },
            roster: &self.facts.roster,
            actions: self.actions(&scene, round, now),
            scene,
            warnings,
        }
    }

    /// The sheets of the round that the table is in, for reading aloud.
    pub fn lists(&mut self) -> Option<Lists> {
        let lang = self.facts.lang(self.usual_lang, &mut self.vocabulary);
        Some(Lists::new(&self.facts.round(self.round()?)?.input, lang, &mut self.vocabulary))
    }

    /// The text of a player's sheet in that round, if it can be read. Two sheets give one text.
    pub fn sheet_text(&self, player: &Player) -> Option<String> {
        Inbox::open(&self.game, self.round()).ok()?.text_of(player).ok()?
    }

    fn scene(&self, now: Instant) -> Scene<'_> {
        match &self.stage {
            // Nothing may hide the glass while people are writing.
            Stage::Writing { glass: Some(glass), .. } if !glass.has_run_out(now) => Scene::Glass(*glass),
            _ if !self.trouble.is_empty() => Scene::Trouble(&self.trouble),
            _ if self.facts.roster.players.is_empty() && self.purpose == Purpose::Table => {
                Scene::SetUp { has_settings: self.facts.has_settings }
            }
            Stage::Between { standings } => Scene::Between {
                standings: match standings {
                    Ok(game) => Ok(game.as_deref().map(StandingsView::new)),
                    Err(problems) => Err(&problems.0),
                },
                done: self
                    .facts
                    .done()
                    .map(|round| (round.input.location.number, round.input.record.letter))
                    .collect(),
                next: self.facts.next(),
            },
            Stage::Drawn { .. } => Scene::Drawn,
            Stage::Writing { round, glass, seats } => match self.facts.round(*round) {
                Some(stored) => {
                    Scene::Gathering { location: &stored.input.location, seats, is_time_up: glass.is_some() }
                }
                None => Scene::Trouble(&self.trouble),
            },
            Stage::Voting(vote) => match vote.view() {
                Ok(view) => Scene::Voting(Box::new(view)),
                Err(problems) => Scene::Unscorable(problems),
            },
        }
    }

    fn actions(&self, scene: &Scene, round: u32, now: Instant) -> Vec<Action> {
        let is_played = self.facts.round(round).is_some_and(|round| round.is_played);
        let mut actions = Vec::new();
        match scene {
            Scene::Trouble(_) | Scene::SetUp { .. } => return actions,
            Scene::Between { done, next, .. } => {
                match next {
                    Next::Draw(_) => actions.extend([Action::DrawAndTurn, Action::Draw]),
                    Next::Resume(_) => actions.push(Action::Resume),
                    Next::Over => {}
                }
                actions.extend(done.iter().map(|&(round, _)| Action::Revisit(round)));
                return actions;
            }
            Scene::Drawn => actions.extend([Action::TurnGlass, Action::Gather, Action::Redraw]),
            Scene::Glass(glass) => {
                if glass.count_in(now).is_none() {
                    actions.push(if glass.is_paused() { Action::Unpause } else { Action::Pause });
                    actions.push(Action::TurnGlass);
                }
                if glass.is_fresh(now) && !is_played {
                    actions.push(Action::Redraw);
                }
                actions.push(Action::Gather);
                return actions;
            }
            Scene::Gathering { .. } => {
                actions.push(Action::Score);
                actions.extend(self.credits.last().map(Action::TakeBack));
                if !is_played {
                    actions.push(Action::BackToLetter);
                }
            }
            Scene::Unscorable(_) | Scene::Voting(_) => actions = self.vote_actions(scene),
        }
        if self.facts.is_done(round) {
            actions.push(Action::Leave);
        }
        actions
    }

    fn vote_actions(&self, scene: &Scene) -> Vec<Action> {
        let mut actions = Vec::new();
        if let (Scene::Voting(view), Stage::Voting(vote)) = (scene, &self.stage) {
            actions.extend(vote.actions(view).into_iter().map(Action::Vote));
        }
        if self.purpose == Purpose::Vote {
            return actions;
        }
        match scene {
            Scene::Voting(view) if view.asked.is_none() && !view.has_open_questions() => {
                actions.push(Action::Close)
            }
            Scene::Unscorable([Problem::StaleLetter { recorded, seen, .. }]) => {
                actions
                    .extend([*seen, *recorded].into_iter().filter_map(Letter::of).map(Action::SettleLetter));
            }
            _ => {}
        }
        actions.push(Action::Gather);
        actions
    }
}

impl View<'_> {
    pub fn allows(&self, action: &Action) -> bool {
        let takes_it = match (&self.scene, action) {
            (Scene::SetUp { .. }, Action::SetUp { .. })
            | (Scene::Between { .. } | Scene::Drawn | Scene::Gathering { .. }, Action::ChangeRoster(_))
            | (Scene::Between { next: Next::Draw(_), .. }, Action::DrawCard(_) | Action::CountIn { .. })
            | (Scene::Glass(_), Action::StartOver) => true,
            (Scene::Drawn | Scene::Gathering { .. }, Action::CountIn { .. }) => self.step.letter.is_some(),
            (Scene::Gathering { seats, .. }, Action::HandIn { player, .. }) => is_seated(seats, player),
            (Scene::Gathering { seats, .. }, Action::Credit { players, .. }) => {
                players.iter().all(|player| is_seated(seats, player))
            }
            (Scene::Unscorable([Problem::UnclearLetter { .. }]), Action::SettleLetter(_)) => {
                self.actions.contains(&Action::Gather)
            }
            (Scene::Voting(vote), Action::Vote(action)) => vote.takes(action),
            _ => false,
        };
        takes_it || self.actions.contains(action)
    }
}

impl Scene<'_> {
    fn phase(&self) -> Phase {
        match self {
            Self::Trouble(_) => Phase::Trouble,
            Self::SetUp { .. } => Phase::SetUp,
            Self::Between { .. } => Phase::Between,
            Self::Drawn => Phase::Drawn,
            Self::Glass(_) => Phase::Glass,
            Self::Gathering { .. } => Phase::Gathering,
            Self::Unscorable(_) | Self::Voting(_) => Phase::Voting,
        }
    }
}
