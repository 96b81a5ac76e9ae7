//! What the folder says of the game as a whole.

use crate::problem::Result;
use crate::rules::roster::Roster;
use crate::rules::{Game, draw};
use crate::sheet::Draft;
use crate::store::{self, GameFolder, Overrides, Selection, StoredRound};
use crate::words::{Lang, Letter, Vocabulary, better_language};

/// So many of the latest words tell the language.
const WORDS_FOR_LANGUAGE: usize = 200;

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
        store::settle(game)?;
        let roster = game.roster()?;
        let mut rounds = game.used_rounds()?.collect::<Result<Vec<_>>>()?;
        rounds.reverse();
        Ok(Self { roster, has_settings: game.has_settings(), rounds })
    }

    pub fn round(&self, number: u32) -> Option<&StoredRound> {
        self.rounds.iter().find(|round| round.input.location.number == number)
    }

    pub fn letter(&self, round: u32) -> Option<Letter> {
        self.round(round)?.input.record.letter
    }

    /// The rounds up to the last closed one. In a game that was played without closing any, all
    /// before the last played one.
    pub fn done(&self) -> &[StoredRound] {
        let last_closed = self.rounds.iter().rposition(|round| round.input.record.is_closed);
        let last_played = self.rounds.iter().rposition(|round| round.is_played);
        let count = match (last_closed, last_played) {
            (Some(closed), _) => closed + 1,
            (None, Some(played)) => played,
            (None, None) => 0,
        };
        &self.rounds[..count]
    }

    pub fn is_done(&self, number: u32) -> bool {
        self.done().iter().any(|round| round.input.location.number == number)
    }

    pub fn next(&self) -> Next {
        if let Some(round) = self.rounds.get(self.done().len()) {
            return Next::Resume(round.input.location.number);
        }
        let number = draw::number_after(self.rounds.last().map(|round| round.input.location.number));
        if number > self.roster.settings.rounds { Next::Over } else { Next::Draw(number) }
    }

    /// The game through the rounds that are done.
    pub fn standings(&self, game: &GameFolder, vocabulary: &mut Vocabulary) -> Result<Option<Game>> {
        let Some(last) = self.done().iter().rfind(|round| round.is_played) else { return Ok(None) };
        let selection = Selection::round(game.clone(), last.input.location.clone());
        Ok(Some(store::load_game(&selection, &Overrides::default(), vocabulary)?.game))
    }

    /// The language of the settings, or else of the latest words, or else the `usual` one.
    pub fn lang(&self, usual: Lang, vocabulary: &mut Vocabulary) -> Lang {
        let drafts = self.rounds.iter().rev().flat_map(|round| &round.input.drafts);
        let words = drafts.flat_map(Draft::sample).take(WORDS_FOR_LANGUAGE);
        self.roster.settings.lang.or_else(|| better_language(words, usual, vocabulary)).unwrap_or(usual)
    }
}
