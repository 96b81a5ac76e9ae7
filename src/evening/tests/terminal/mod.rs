//! Games at one keyboard.

mod reading;
mod rounds;
mod voting;

use std::fs;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{game_in, totals, write_in};
use crate::evening::*;
use crate::rules::amend::Request;
use crate::rules::draw::DrawRequest;
use crate::rules::{Decision, Ruling};
use crate::sheet::Player;
use crate::store::{self, Mode};
use crate::words::Letter;

struct Table {
    folder: TempDir,
    evening: Evening,
    now: Instant,
}

fn hand_in(player: &str, text: &str) -> Action {
    Action::HandIn {
        player: Player::new(player),
        text: text.replace('|', "\n"),
        mode: Mode::Refuse,
        before: None,
    }
}

fn counts(word: &str) -> Decision {
    Decision::Word { word: word.to_owned(), counts: true, player: None, uses: None }
}

impl Table {
    /// Ana, Ben and Cyd, with these further settings.
    fn new(settings: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(
            folder.path().join("kaleidos.toml"),
            format!("players = ['Ana', 'Ben', 'Cyd']\n{settings}"),
        )
        .unwrap();
        let now = Instant::now();
        Self { evening: Evening::at_table(game_in(&folder), Lang::French, now).unwrap(), folder, now }
    }

    /// A table from [`Self::new`], gathering the sheets of a first round with the letter C.
    fn gathering(settings: &str) -> Self {
        let mut table = Self::new(settings);
        table.start('C', &[]);
        table
    }

    /// Opens the next round, and hands in the sheets of Ana, Ben and Cyd as far as they are given.
    fn start(&mut self, letter: char, sheets: &[&str]) {
        self.act(Action::DrawCard(Letter::of(letter).unwrap()));
        self.act(Action::Gather);
        for (player, text) in ["Ana", "Ben", "Cyd"].iter().zip(sheets) {
            self.act(hand_in(player, text));
        }
    }

    fn play(&mut self, letter: char, sheets: &[&str]) {
        self.start(letter, sheets);
        self.act(Action::Score);
        self.act(Action::Close);
    }

    fn restart(&mut self) {
        self.evening = Evening::at_table(game_in(&self.folder), Lang::French, self.now).unwrap();
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.evening.tick(self.now, self.now);
    }

    fn allows(&self, action: &Action) -> bool {
        self.evening.allows(action, self.now)
    }

    fn step(&self) -> u64 {
        self.evening.step()
    }

    /// The round in hand or to come.
    fn at(&self) -> (u32, Phase) {
        (self.evening.round_to_play(), self.evening.phase())
    }

    fn attempt(&mut self, step: u64, action: Action) -> Result<Outcome> {
        self.evening.act(Actor::Host, step, action, self.now)
    }

    #[track_caller]
    fn act(&mut self, action: Action) -> Outcome {
        self.attempt(self.step(), action).unwrap()
    }

    #[track_caller]
    fn refusal(&mut self, step: u64, action: Action) -> String {
        self.attempt(step, action).err().expect("it was not refused").to_string()
    }

    fn write(&mut self, path: &str, text: &str) {
        write_in(&self.folder, path, text);
        self.evening.look(self.now);
    }

    fn read(&self, path: &str) -> Option<String> {
        fs::read_to_string(self.folder.path().join(path)).ok()
    }

    /// What `kaleidos draw` does. The evening is not told.
    fn draw_elsewhere(&self, request: DrawRequest) {
        let game = game_in(&self.folder);
        store::record_draw(&store::lock(&game).unwrap(), &game, &request).unwrap();
    }

    /// What `kaleidos vote` does with a ruling. The evening is not told.
    fn rule_elsewhere(&self, decision: Decision) {
        let game = game_in(&self.folder);
        let selection = Selection::last_played(game.clone());
        let request = Request::Add(Ruling::voted(decision, None));
        store::rule(
            &store::lock(&game).unwrap(),
            &selection,
            &Overrides::default(),
            request,
            &mut Vocabulary::default(),
        )
        .unwrap();
    }

    fn awaited(&self) -> Vec<&str> {
        let awaited = self.evening.sheets().iter().filter(|line| matches!(line.sheet, Sheet::Awaited));
        awaited.map(|line| line.player.name()).collect()
    }

    #[track_caller]
    fn totals(&self) -> String {
        totals(&self.evening)
    }
}
