//! Scored rounds. Words and questions are made as they are read, so a crowd's are never held twice.

use std::cmp::Reverse;

use super::checklist::by_word;
use super::{CheckLine, QuestionView, StandingsView};
use crate::problem::{RoundLocation, Warning};
use crate::rules::{Finds, Game, PlayerId, Points, Question, Round, Score, Scored};
use crate::sheet::{Entry, Player};
use crate::words::{Lang, Letter};

/// Some rounds of a game, and the totals that they lead to.
pub struct ScoreView<'a> {
    pub rounds: Vec<RoundView<'a>>,
    pub standings: StandingsView<'a>,
    pub warnings: &'a [Warning],
}

pub struct RoundView<'a> {
    pub location: &'a RoundLocation,
    pub letter: Letter,
    pub lang: Lang,
    pub points: Points,
    /// A question is open in this round or an earlier one.
    pub is_provisional: bool,
    /// By their points in this round, then by name.
    pub players: Vec<PlayerLine<'a>>,
    pub teams: Vec<TeamLine<'a>>,
    round: &'a Round,
    /// The one player whose part this is.
    only: Option<&'a Player>,
}

pub struct PlayerLine<'a> {
    pub name: &'a str,
    pub team: Option<&'a str>,
    pub score: Score,
    /// With the earlier rounds.
    pub total: u64,
    round: &'a Round,
    sheet: Option<PlayerId>,
}

pub struct TeamLine<'a> {
    pub name: &'a str,
    pub members: &'a [String],
    pub points: u64,
    /// With the earlier rounds.
    pub total: u64,
    /// `total` over the number of members, where that ranks the teams.
    pub mean: Option<f64>,
}

impl<'a> ScoreView<'a> {
    /// `rounds` are indices into the game's.
    pub fn new(game: &'a Game, rounds: impl IntoIterator<Item = usize>) -> Self {
        Self {
            rounds: rounds.into_iter().map(|at| RoundView::new(game, at)).collect(),
            standings: StandingsView::new(game),
            warnings: &game.warnings,
        }
    }

    pub fn whole(game: &'a Game) -> Self {
        Self::new(game, 0..game.rounds.len())
    }

    /// Leaves one player's part: their lines and their team's, and the questions on their words.
    pub fn narrow_to(&mut self, player: &'a Player) {
        let standings = &mut self.standings;
        standings.players.retain(|line| line.name == player.name());
        let team = standings.players.first().and_then(|line| line.team).map(|team| team.name);
        standings.teams.retain(|line| Some(line.name) == team);
        for round in &mut self.rounds {
            round.players.retain(|line| line.name == player.name());
            round.teams.retain(|line| Some(line.name) == team);
            round.only = Some(player);
        }
    }
}

impl<'a> RoundView<'a> {
    /// `at` is an index into the game's rounds.
    pub fn new(game: &'a Game, at: usize) -> Self {
        let round = &game.rounds[at];
        let mut standings: Vec<_> = game.standings.iter().collect();
        standings.sort_by_key(|&standing| (Reverse(standing.rounds[at].score.points), &standing.player));
        let players = standings.into_iter().map(|standing| PlayerLine {
            name: standing.player.name(),
            team: game.team_of(standing).map(|team| team.name.as_str()),
            score: standing.rounds[at].score,
            total: standing.rounds[at].total,
            round,
            sheet: standing.rounds[at].sheet,
        });
        let teams = game.teams.iter().map(|team| TeamLine {
            name: &team.name,
            members: &team.members,
            points: team.rounds[at].points,
            total: team.rounds[at].total,
            mean: game.is_by_mean().then_some(team.rounds[at].mean),
        });
        Self {
            location: &round.board.location,
            letter: round.board.letter,
            lang: round.board.lang,
            points: round.points,
            is_provisional: game.is_provisional_after(at),
            players: players.collect(),
            teams: teams.collect(),
            round,
            only: None,
        }
    }

    fn open_questions(&self) -> Vec<&'a Question> {
        let round = self.round;
        self.only.map_or_else(|| round.questions().iter().collect(), |only| round.questions_for(only))
    }

    pub fn questions(&self) -> impl ExactSizeIterator<Item = QuestionView<'a>> + use<'a> {
        let round = self.round;
        self.open_questions().into_iter().map(move |question| QuestionView::new(round, question))
    }

    /// The open questions, a line for each word, but for those that a rule on phrases would settle.
    pub fn question_lines(&self) -> impl ExactSizeIterator<Item = CheckLine<'a>> + use<'a> {
        let round = self.round;
        let lines =
            by_word(self.open_questions().into_iter().filter(|question| !round.awaits_rule(question)));
        lines.into_iter().map(move |questions| CheckLine::new(round, &questions))
    }

    /// The first of those, and how many they are.
    pub fn phrases(&self) -> Option<(QuestionView<'a>, usize)> {
        let mut pairs = self.open_questions().into_iter().filter(|question| self.round.awaits_rule(question));
        Some((QuestionView::new(self.round, pairs.next()?), 1 + pairs.count()))
    }

    /// What was found in a built-in picture, by the table or by the one player whose part this is.
    pub fn finds(&self) -> Option<Finds<'a>> {
        match self.only {
            Some(only) => self.round.finds(Some(self.round.board.player(only)?)),
            None => self.round.finds(None),
        }
    }

    /// The words that were counted as one though they are spelt differently: one entry a spelling.
    pub fn merges(&self) -> Vec<Vec<&'a Entry>> {
        self.round.merges(self.only)
    }
}

impl<'a> PlayerLine<'a> {
    pub fn has_sheet(&self) -> bool {
        self.sheet.is_some()
    }

    /// The player's entries, as written.
    pub fn words(&self) -> impl Iterator<Item = Scored<'a>> + use<'a> {
        let round = self.round;
        self.sheet.into_iter().flat_map(move |sheet| round.sheet(sheet))
    }
}
