//! Games on phones.

mod flow;
mod joining;
mod late;
mod lists;

mod motions;
mod options;
mod paper;
mod random;
mod seating;
mod undo;
mod voting;

use std::fs;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{game_in, totals, write_in};
use crate::evening::*;
use crate::picture::Spot;
use crate::store;

const ROUND: &str = "round1/round.toml";
/// With this deck and seed, the letters are C, then P.
const SETTINGS: &str = "lang = 'fr'\nrounds = 2\nseed = 2\nwithout = 'ABDEFGHIJKLMNOQRSTUVWXYZ'\n";

struct Party {
    folder: TempDir,
    evening: Evening,
    now: Instant,
    revision: u64,
}

impl Party {
    /// These players in the lobby, with these further settings.
    fn new(names: &[&str], settings: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let now = Instant::now();
        fs::write(folder.path().join("kaleidos.toml"), format!("{SETTINGS}{settings}")).unwrap();
        let evening =
            Evening::on_phones(game_in(&folder), Lang::French, None, Record::default(), now).unwrap();
        store::hosting::claim(&game_in(&folder)).unwrap();
        let mut party = Self { folder, evening, now, revision: 0 };
        for name in names {
            party.join(name).unwrap();
        }
        party
    }

    fn writing(names: &[&str]) -> Self {
        let mut party = Self::new(names, "");
        party.start();
        party
    }

    /// The vote on lists given as `Ana: coq|cube; Ben: coq`.
    fn voting(lists: &str) -> Self {
        let lists: Vec<_> = lists.split("; ").map(|list| list.split_once(": ").unwrap()).collect();
        let mut party = Self::writing(&lists.iter().map(|(name, _)| *name).collect::<Vec<_>>());
        for (name, words) in lists {
            party.save(name, words).unwrap();
        }
        party.ring();
        party
    }

    fn start(&mut self) {
        self.next();
        self.wait(3);
        assert_eq!(self.evening.phase(), Phase::Writing);
    }

    fn ring(&mut self) {
        self.next();
        self.wait(2);
        assert_eq!(self.evening.phase(), Phase::Voting);
    }

    fn join(&mut self, name: &str) -> Result<SeatId, String> {
        self.evening.join(name, None, self.now).map_err(|problems| problems.to_string())
    }

    fn id(&self, name: &str) -> SeatId {
        self.evening.find(&Player::new(name)).unwrap()
    }

    fn seat(&self, name: &str) -> &Seat {
        self.evening.seat(self.id(name)).unwrap()
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.evening.tick(self.now, self.now);
    }

    /// What a server does after a kill, so many seconds later.
    fn restart(&mut self, seconds: u64) {
        self.reopen_folder(seconds);
        self.evening.tick(self.now, self.now);
    }

    fn reopen_folder(&mut self, seconds: u64) {
        let kept = serde_json::to_string(self.evening.record(self.now)).unwrap();
        let record = serde_json::from_str::<Record>(&kept).unwrap().after(Duration::from_secs(seconds));
        self.now += Duration::from_secs(seconds);
        self.evening =
            Evening::on_phones(game_in(&self.folder), Lang::French, None, record, self.now).unwrap();
    }

    fn saving(&self, name: &str, revision: u64, words: &str) -> Saving {
        let words = words.split('|').map(str::to_owned).collect();
        Saving {
            seat: self.id(name),
            round: self.evening.round(),
            step: None,
            revision,
            words,
            draft: String::new(),
            came_at: self.now,
        }
    }

    fn save(&mut self, name: &str, words: &str) -> Result<(), String> {
        self.revision += 1;
        self.evening.hear(self.id(name), self.now);
        let saving = self.saving(name, self.revision, words);
        self.evening
            .save(vec![saving], self.now, |_| Ok(()))
            .remove(0)
            .map_err(|problems| problems.to_string())
    }

    /// The host has no name.
    fn attempt(&mut self, name: &str, action: &str, mut details: Value) -> Result<(), String> {
        let actor = if name.is_empty() { Actor::Host } else { Actor::Seat(self.id(name)) };
        if let Actor::Seat(id) = actor {
            self.evening.hear(id, self.now);
        }
        details["action"] = action.into();
        let result =
            self.evening.act(actor, self.evening.step(), serde_json::from_value(details).unwrap(), self.now);
        self.evening.tick(self.now, self.now);
        result.map(drop).map_err(|problems| problems.to_string())
    }

    #[track_caller]
    fn act(&mut self, name: &str, action: &str, details: Value) {
        self.attempt(name, action, details).unwrap();
    }

    #[track_caller]
    fn next(&mut self) {
        self.act("", "next", json!({}));
    }

    #[track_caller]
    fn ready(&mut self, names: &[&str]) {
        for name in names {
            self.act(name, "ready", json!({}));
        }
    }

    /// The id of the last motion that names a word.
    #[track_caller]
    fn question(&self, word: &str) -> String {
        let names_it = |motion: &&Motion| motion.entries.iter().any(|entry| entry.text == word);
        self.evening.motions().iter().rfind(names_it).expect(word).id.clone()
    }

    #[track_caller]
    fn vote(&mut self, name: &str, word: &str, yes: bool) {
        self.act(name, "vote", json!({ "question": self.question(word), "yes": yes }));
    }

    #[track_caller]
    fn settle(&mut self, word: &str, yes: bool) {
        self.act("", "settle", json!({ "question": self.question(word), "yes": yes }));
    }

    #[track_caller]
    fn challenge(&mut self, name: &str, word: &str) {
        self.act(name, "challenge", json!({ "word": word }));
    }

    /// The ballots for yes and for no on the last motion that names a word.
    #[track_caller]
    fn tally(&self, word: &str) -> (u32, u32) {
        let tally = self.evening.tallies(self.now).remove(self.question(word).as_str()).unwrap_or_default();
        (tally.pro, tally.against)
    }

    /// Plays the next round to its results.
    fn play(&mut self, lists: &[(&str, &str)]) {
        self.start();
        for (name, words) in lists {
            self.save(name, words).unwrap();
        }
        self.ring();
        self.next();
    }

    #[track_caller]
    fn totals(&self) -> String {
        totals(&self.evening)
    }

    fn write(&mut self, path: &str, text: &str) {
        write_in(&self.folder, path, text);
        self.evening.look(self.now);
    }

    fn read(&self, path: &str) -> Option<String> {
        fs::read_to_string(self.folder.path().join(path)).ok()
    }

    #[track_caller]
    fn holds(&self, path: &str, part: &str) {
        let text = self.read(path).expect(path);
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T, String>, cause: &str) {
    let refusal = result.unwrap_err();
    assert!(refusal.contains(cause), "{refusal}");
}
