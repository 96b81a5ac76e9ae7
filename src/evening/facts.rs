//! What the folder says of the game as a whole.

use crate::problem::Result;
use crate::rules::roster::Roster;
use crate::rules::{commonest, draw};
use crate::sheet::Draft;
use crate::store::{self, GameFolder, StoredRound};
use crate::words::{Lang, Letter, Vocabulary};

#[derive(Default)]
pub struct Facts {
    pub roster: Roster,
    pub has_settings: bool,
    /// The used rounds, in order.
    rounds: Vec<StoredRound>,
}

/// What follows the rounds that are done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// A round that has a letter or words already.
    Resume(u32),
    Draw(u32),
    Over,
}

impl Facts {
    pub fn read(game: &GameFolder) -> Result<Self> {
        store::recover(game)?;
        let roster = game.roster()?;
        let mut rounds = game.used_rounds()?.collect::<Result<Vec<_>>>()?;
        rounds.reverse();
        Ok(Self { roster, has_settings: game.has_settings(), rounds })
    }

    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &StoredRound> {
        self.rounds.iter()
    }

    pub fn round(&self, number: u32) -> Option<&StoredRound> {
        self.rounds.iter().find(|round| round.input.location.number == number)
    }

    /// The picture of each round that has one.
    pub fn pictures(&self) -> Vec<&str> {
        self.rounds.iter().filter_map(|round| round.input.record.picture.as_deref()).collect()
    }

    pub fn letter(&self, round: u32) -> Option<Letter> {
        self.round(round)?.input.record.letter
    }

    pub fn has_rulings(&self, round: u32) -> bool {
        self.round(round).is_some_and(|round| !round.input.record.rulings.is_empty())
    }

    /// Each round, and whether the table is done with it. One that does not say is done if it comes
    /// before one that does say or, in a game that was played by commands alone, before the last played one.
    fn progress(&self) -> impl DoubleEndedIterator<Item = (&StoredRound, bool)> {
        let first_in_hand = self.rounds.iter().position(|round| round.input.record.is_in_hand);
        let last_closed = self.rounds.iter().rposition(|round| round.input.record.is_closed);
        let last_played = self.rounds.iter().rposition(|round| round.is_played);
        let boundary = last_closed.max(first_in_hand).or(last_played).unwrap_or(0);
        self.rounds.iter().enumerate().map(move |(at, round)| {
            let record = &round.input.record;
            (round, record.is_closed || (at < boundary && !record.is_in_hand))
        })
    }

    pub fn done(&self) -> impl DoubleEndedIterator<Item = &StoredRound> {
        self.progress().filter(|&(_, is_done)| is_done).map(|(round, _)| round)
    }

    pub fn is_done(&self, number: u32) -> bool {
        self.done().any(|round| round.input.location.number == number)
    }

    pub fn next(&self) -> Next {
        if let Some((round, _)) = self.progress().find(|&(_, is_done)| !is_done) {
            return Next::Resume(round.input.location.number);
        }
        let number = draw::number_after(self.rounds.last().map(|round| round.input.location.number));
        if number > self.roster.settings.rounds { Next::Over } else { Next::Draw(number) }
    }

    /// The language of the settings, or else of most played rounds, or else the `usual` one.
    pub fn lang(&self, usual: Lang, vocabulary: &mut Vocabulary) -> Lang {
        let played = self.rounds.iter().filter(|round| !round.input.drafts.iter().all(Draft::is_empty));
        let of_rounds = || commonest(played.map(|round| round.input.known_language(None, vocabulary)));
        self.roster.settings.lang.or_else(of_rounds).unwrap_or(usual)
    }
}
