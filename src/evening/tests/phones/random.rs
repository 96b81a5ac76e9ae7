//! Random actions of several actors, with restarts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::rules::Decision;
use crate::store::{Overrides, Selection};
use crate::words::Vocabulary;

const NAMES: [&str; 3] = ["Ana", "Ben", "Cyd"];
/// Forms, slips, homonyms, phrases and wrong letters, for the rounds of C and of P.
const WORDS: [&str; 18] = [
    "cousin",
    "cousins",
    "cousine",
    "citrouille",
    "citrouile",
    "côte",
    "côté",
    "carte",
    "carte (à jouer)",
    "carte (du monde)",
    "chaise",
    "chaise en bois",
    "siel",
    "ciel",
    "poison",
    "poisson",
    "plume",
    "plume (écrire)",
];
/// Those that stand twice are the likelier.
const ACTIONS: &str = "challenge challenge same same different different rescue vote vote vote settle settle \
    settle annul annul withdraw ready not-ready next next reopen paper correct rename remove host-decides";

#[derive(Clone, Debug)]
struct Move {
    /// The host has no name.
    name: &'static str,
    action: &'static str,
    words: [&'static str; 2],
    player: &'static str,
    /// Which of the open motions, the rulings or the choices is meant.
    which: Index,
    yes: bool,
    seconds: u64,
    restarts: bool,
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let one = (
        select(&["", "", "Ana", "Ben", "Cyd"][..]),
        select(ACTIONS.split_whitespace().collect::<Vec<_>>()),
        [select(&WORDS[..]), select(&WORDS[..])],
        select(&["Ana", "Ben", "Cyd", "Mamie", "Mami"][..]),
        any::<(Index, bool)>(),
        select(&[0, 0, 0, 3, 25][..]),
        prop::bool::weighted(0.1),
    );
    let one = one.prop_map(|(name, action, words, player, (which, yes), seconds, restarts)| Move {
        name,
        action,
        words,
        player,
        which,
        yes,
        seconds,
        restarts,
    });
    prop::collection::vec(one, 10..50)
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(
            |path| {
                if path.is_dir() { files(&path) } else { [(path.clone(), fs::read(path).unwrap())].into() }
            },
        )
        .collect()
}

impl Party {
    /// All that a restart would find.
    fn kept(&mut self) -> (BTreeMap<PathBuf, Vec<u8>>, String) {
        (files(self.folder.path()), serde_json::to_string(self.evening.record(self.now)).unwrap())
    }

    fn ruling_ids(&self) -> Vec<String> {
        let rulings = self.evening.voted_round().into_iter().flat_map(|round| &round.rulings);
        let phrases = self.evening.chosen_phrases().map(|_| Evening::PHRASES_RULING.to_owned());
        rulings.map(|ruling| ruling.decision.id()).chain(phrases).collect()
    }

    /// The points, and each open motion with its ballots.
    fn vote_state(&self) -> (String, BTreeMap<String, Vec<Option<bool>>>) {
        let ballots = |id: &String| {
            NAMES.map(|name| self.evening.ballots(Some(&Player::new(name))).get(id).copied()).into()
        };
        let raised = self.evening.motions().iter().map(|motion| {
            (motion.id.clone(), if motion.raised().is_some() { ballots(&motion.id) } else { Vec::new() })
        });
        (self.totals(), raised.collect())
    }

    /// What a page would offer for the move, if it offers anything. That must then succeed.
    fn offered(&self, actor: Actor, step: &Move) -> Option<Decision> {
        let choices = self.evening.choices(actor, step.words[0], None).ok()?;
        let motions = match step.action {
            "challenge" => choices.challenges,
            "same" => choices.joinings,
            "different" => choices.partings,
            _ => Vec::new(),
        };
        (!motions.is_empty()).then(|| step.which.get(&motions).clone())
    }

    fn make(&mut self, step: &Move) {
        let seat = self.evening.find(&Player::new(step.name));
        let actor = seat.map_or(Actor::Host, Actor::Seat);
        if let Some(id) = seat {
            self.evening.hear(id, self.now);
            if self.evening.phase() == Phase::Writing {
                let _ = self.save(step.name, &step.words.join("|"));
            }
        }
        let pick =
            |ids: Vec<String>| if ids.is_empty() { String::new() } else { step.which.get(&ids).clone() };
        let round = 1 + u32::from(step.yes);
        let offered = self.offered(actor, step);
        let words = offered.as_ref().map_or(json!(step.words), |motion| json!(motion.words()));
        let player = match (step.action, &offered) {
            ("challenge" | "same" | "different", offered) => offered.as_ref().and_then(Decision::player),
            _ => Some(step.player).filter(|_| seat.is_none()),
        };
        let action = json!({
            "action": step.action, "word": words[0], "words": words, "player": player, "name": "Mamie", "yes": step.yes,
            "question": pick(self.evening.motions().iter().map(|motion| motion.id.clone()).collect()),
            "ruling": pick(self.ruling_ids()), "round": round, "text": step.words[1],
            "before": self.evening.sheet_text(round, &Player::new(step.player)),
        });
        let Ok(action) = serde_json::from_value::<Action>(action) else { return };

        self.evening.look(self.now);
        let before = self.kept();
        let rulings = self.ruling_ids();
        let vote = (self.evening.phase() == Phase::Voting).then(|| self.vote_state());
        match self.evening.act(actor, self.evening.step(), action.clone(), self.now) {
            Err(problems) => {
                assert!(offered.is_none(), "{action:?} was offered: {problems}");
                assert!(
                    step.action != "next" || vote.is_none() || seat.is_some(),
                    "the vote cannot end: {problems}"
                );
                assert!(self.kept() == before, "{action:?} was refused, and changed something");
            }
            Ok(_) => {
                let Some(vote) = vote else { return };
                let ruling = self.ruling_ids().into_iter().find(|id| !rulings.contains(id));
                let mut raised = self.evening.motions().iter().filter(|motion| motion.raised().is_some());
                let raised = raised.find(|motion| !vote.1.contains_key(&motion.id));
                let undo = match (step.action, ruling, raised) {
                    ("settle", Some(_), _) if step.yes && self.evening.allows(&Action::Undo, self.now) => {
                        Action::Undo
                    }
                    ("settle", Some(ruling), _) => Action::Annul { ruling },
                    ("challenge" | "same" | "different" | "rescue", _, Some(motion)) => {
                        Action::Withdraw { question: motion.id.clone() }
                    }
                    _ => return,
                };
                if step.restarts {
                    self.reopen_folder(0);
                }
                self.evening.act(Actor::Host, self.evening.step(), undo, self.now).unwrap();
                assert_eq!(self.vote_state(), vote, "after {action:?} and its undo");
                self.evening.act(actor, self.evening.step(), action, self.now).unwrap();
            }
        }
    }

    /// Each viewer is sent these totals. Only the round that is being written is kept from them.
    fn check_totals(&self) {
        assert!(self.evening.problems().is_empty(), "{:?}", self.evening.problems());
        let Some(shown) = self.evening.standings() else { return };
        let game = game_in(&self.folder);
        let selection = match self.evening.phase() {
            Phase::Countdown | Phase::Writing => Selection::round(game.clone(), game.round(1).unwrap()),
            _ => Selection::last_played(game),
        };
        let Ok(loaded) = store::load_game(&selection, &Overrides::default(), &mut Vocabulary::default())
        else {
            return assert!(shown.standings.iter().all(|line| line.total == 0));
        };
        let totals = |game: &Game| -> Vec<_> {
            game.standings
                .iter()
                .filter(|line| line.total > 0)
                .map(|line| (line.player.clone(), line.total))
                .collect()
        };
        assert_eq!(totals(shown), totals(&loaded.game));
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn an_undo_and_a_refusal_change_nothing_and_all_see_the_standings(
        sheets in [(); 3].map(|()| prop::collection::vec(select(&WORDS[..14]), 2..7)),
        moves in moves(),
    ) {
        let lists: Vec<_> = NAMES.iter().zip(sheets).map(|(name, words)| format!("{name}: {}", words.join("|"))).collect();
        let mut party = Party::voting(&lists.join("; "));
        for step in &moves {
            party.make(step);
            party.wait(step.seconds);
            if step.restarts {
                party.restart(1);
            }
            party.check_totals();
        }
    }
}
