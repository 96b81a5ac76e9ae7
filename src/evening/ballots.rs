//! The ballot box: one ballot for each voter and motion, which the voter can change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sheet::Player;

/// One voter's ballots, by a motion's id.
pub type Answers = BTreeMap<String, bool>;

/// A voter is a player, or none for the host.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ballots {
    host: Answers,
    players: BTreeMap<Player, Answers>,
}

impl Ballots {
    pub fn of(&self, voter: Option<&Player>) -> &Answers {
        static NONE: Answers = Answers::new();
        voter.map_or(&self.host, |player| self.players.get(player).unwrap_or(&NONE))
    }

    fn of_mut(&mut self, voter: Option<&Player>) -> &mut Answers {
        match voter {
            Some(player) => self.players.entry(player.clone()).or_default(),
            None => &mut self.host,
        }
    }

    pub fn cast(&mut self, voter: Option<&Player>, id: &str, yes: bool) {
        self.of_mut(voter).insert(id.to_owned(), yes);
    }

    /// Casts a ballot for a voter who has none on the motion.
    pub fn presume(&mut self, voter: Option<&Player>, id: &str, yes: bool) {
        self.of_mut(voter).entry(id.to_owned()).or_insert(yes);
    }

    /// Takes out the ballots on one motion.
    pub fn take(&mut self, id: &str) -> Self {
        let mut taken = Self::default();
        taken.host.extend(self.host.remove_entry(id));
        for (player, answers) in &mut self.players {
            if let Some(yes) = answers.remove(id) {
                taken.cast(Some(player), id, yes);
            }
        }
        taken
    }

    pub fn put_back(&mut self, taken: Self) {
        self.host.extend(taken.host);
        for (player, answers) in taken.players {
            self.of_mut(Some(&player)).extend(answers);
        }
    }

    pub fn forget(&mut self, player: &Player) {
        self.players.remove(player);
    }

    /// Where both names have a ballot, that of `new` stands.
    pub fn rename(&mut self, old: &Player, new: &Player) {
        for (id, yes) in self.players.remove(old).unwrap_or_default() {
            self.presume(Some(new), &id, yes);
        }
    }
}
