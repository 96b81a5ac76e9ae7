//! An evening at which everyone types and votes at once, each on a phone of their own.
//!
//! ```text
//! lobby ──▶ countdown ──▶ writing ──▶ voting ──▶ results, or over
//!               ▲───────────────────────────────────┘
//! ```
//!
//! A [`Room`] leads an [`Evening`] as its host would. It adds who has a seat, who is ready, and ballots
//! on every question at once. A front end calls [`Room::tick`] as time passes and [`Room::look`] when
//! the folder has changed, and keeps [`Room::record`] on disk for a restart.

mod action;
#[path = "../raise.rs"]
mod challenges;
#[path = "../flow.rs"]
mod flow;
#[path = "../seat.rs"]
mod guest;
#[path = "../lists.rs"]
mod lists;
#[path = "../paper.rs"]
mod paper;
#[path = "../settle.rs"]
mod poll;
#[path = "../record.rs"]
mod record;
#[path = "../seating.rs"]
mod seating;
mod view;

use std::time::Instant;

pub use action::{Request, Sender};
pub use challenges::Spot;
use foldhash::HashSet;
pub use guest::{Guest, GuestId, Way};
pub use lists::Saving;
pub use poll::{Motion, Origin};
use record::Activity;
pub use record::{Phase, Record};

use super::{Action, Actor, Evening, Purpose, Stage};
use crate::problem::{Problems, Result, Warning};
use crate::rules::{Game, Settings};
use crate::sheet::Player;
use crate::store::{self, GameFolder, Overrides, Pictures, Selection};
use crate::words::Lang;

#[cfg(test)]
#[path = "../tests/phones/mod.rs"]
mod tests;

pub struct Room {
    evening: Evening,
    pictures: Option<Pictures>,
    record: Record,
    /// The record has changed since it was last kept.
    is_unkept: bool,
    /// Counts the changes to what is the same for everybody.
    edition: u64,
    /// After the bell, lists are taken until then.
    last_call: Option<Instant>,
    /// Why the game could not go on by itself, and when that was tried.
    stuck: Option<(Problems, Instant)>,
    /// What was said when the round was opened.
    warnings: Vec<Warning>,

    // The folder as last read.
    /// Through the round that is being voted on, or else the last that is done.
    game: Result<Option<Game>>,
    lang: Lang,
    players: Vec<Player>,
    /// Those who have a sheet in the round.
    sheets: HashSet<Player>,
    motions: Vec<Motion>,
}

/// The language is settled here and written down, so that no phone's words can change it.
fn open_evening(game: GameFolder, usual_lang: Lang) -> Result<Evening> {
    let mut evening = Evening { purpose: Purpose::Room, ..Evening::open(game, usual_lang)? };
    if evening.facts.roster.settings.lang.is_none() {
        let (lang, game) = (Some(evening.facts.lang(usual_lang, &mut evening.vocabulary)), evening.game);
        store::set_options(&store::lock(&game)?, &game, &Settings { lang, ..game.settings()? })?;
        evening = Evening { purpose: Purpose::Room, ..Evening::open(game, usual_lang)? };
    }
    Ok(evening)
}

impl Room {
    /// Takes a game up where its folder and `record` say that it stopped.
    pub fn open(
        game: GameFolder,
        usual_lang: Lang,
        pictures: Option<Pictures>,
        record: Record,
        now: Instant,
    ) -> Result<Self> {
        let mut room = Self {
            evening: open_evening(game, usual_lang)?,
            pictures,
            record,
            is_unkept: true,
            edition: 0,
            last_call: None,
            stuck: None,
            warnings: Vec::new(),
            game: Ok(None),
            lang: usual_lang,
            players: Vec::new(),
            sheets: HashSet::default(),
            motions: Vec::new(),
        };
        room.restore(now)?;
        Ok(room)
    }

    /// Acts as the evening's host.
    fn lead(&mut self, action: Action, now: Instant) -> Result<Vec<Warning>> {
        let step = self.evening.view(now).step;
        Ok(self.evening.act(&Actor::Host, step, action, now)?.warnings)
    }

    /// Reads the folder again, and takes in what has changed, whoever changed it.
    pub fn look(&mut self, now: Instant) {
        let evening = &mut self.evening;
        evening.vocabulary.trim();
        evening.refresh();
        // `kaleidos close` knows nothing of challenges, so the vote on them goes on.
        let is_voting = self.record.activity == Activity::Voting && !self.record.challenges.is_empty();
        if !is_voting && evening.round().is_some_and(|round| evening.facts.is_done(round)) {
            evening.stage = Stage::Between { standings: Ok(None) };
        }
        self.record.activity = match (&evening.stage, self.record.activity) {
            (Stage::Writing { .. }, Activity::Writing) => Activity::Writing,
            (Stage::Voting(_), _) => Activity::Voting,
            _ => Activity::Waiting,
        };
        self.follow_renames();
        if self.evening.trouble.is_empty() {
            self.follow_roster();
        }
        // A hall's game is large, so the old one goes before the new one is read.
        self.game = Ok(None);
        self.game = self.read_game();
        let evening = &mut self.evening;
        self.lang = evening.facts.lang(evening.usual_lang, &mut evening.vocabulary);
        self.count_step(now);
        let drafts = self.stored().into_iter().flat_map(|round| &round.input.drafts);
        self.sheets = drafts.map(|draft| draft.player.clone()).collect();
        self.follow_paper();
        self.follow_motions();
        self.edition += 1;
        self.is_unkept = true;
    }

    fn read_game(&mut self) -> Result<Option<Game>> {
        let Evening { game, facts, vocabulary, stage, .. } = &mut self.evening;
        match stage {
            Stage::Voting(vote) if vote.game().is_ok() => {
                let selection = Selection::round(game.clone(), game.existing_round(vote.round)?).counted();
                Ok(Some(store::load_game(&selection, &Overrides::default(), vocabulary)?.game))
            }
            _ => facts.standings(game, vocabulary),
        }
    }

    /// A new phase or round is a new step, at which nobody is ready yet.
    fn count_step(&mut self, now: Instant) {
        if (self.find_phase(now), self.find_round()) != (self.record.phase, self.record.round) {
            self.take_step(now);
        }
    }

    fn take_step(&mut self, now: Instant) {
        self.record.phase = self.find_phase(now);
        self.record.round = self.find_round();
        self.record.step += 1;
        self.record.challenges.clear();
        self.record.asked.clear();
        self.record.host_decides = self.is_for_host_to_decide();
        for guest in self.record.guests.values_mut() {
            guest.is_ready = false;
            guest.ballots.clear();
        }
        self.last_call = None;
        self.stuck = None;
        self.edition += 1;
        self.is_unkept = true;
    }
}
