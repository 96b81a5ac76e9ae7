//! A tournament's ranking, or what each game gave each player.

use std::collections::BTreeSet;

use super::RoundView;
use crate::problem::Warning;
use crate::rules::Game;
use crate::tournament::{Measures, RankBy, Tournament};

pub struct TournamentView<'a> {
    pub games: usize,
    pub rank_by: RankBy,
    /// A line is one player in one game, rather than one player over all their games.
    pub is_detailed: bool,
    pub lines: Vec<TournamentLine<'a>>,
    /// In the ranking, the numbers of the heats that have begun.
    pub heats: Vec<u32>,
    /// No question is open, nothing is missing, and the tables played alike.
    pub is_complete: bool,
    /// The games in which a question is open.
    pub open_games: Vec<String>,
    pub warnings: &'a [Warning],
    /// Each round with the name of its game, if the tournament has kept their words.
    pub rounds: Vec<(String, RoundView<'a>)>,
}

pub struct TournamentLine<'a> {
    /// In the detail, the game that the line is of.
    pub game: Option<String>,
    /// In the ranking, how many games the line adds up.
    pub games: Option<usize>,
    pub rank: usize,
    pub player: &'a str,
    pub measures: Measures,
    /// For each of the view's heats, what it gave the player, if they played in it.
    pub heats: Vec<Option<Measures>>,
    pub is_provisional: bool,
}

impl<'a> TournamentView<'a> {
    pub fn ranking(tournament: &'a Tournament) -> Self {
        let heats = tournament.tables.iter().filter_map(|game| Some(game.heat.as_ref()?.number));
        let heats = Vec::from_iter(heats.collect::<BTreeSet<_>>());
        let lines = tournament.standings.iter().map(|entrant| TournamentLine {
            game: None,
            games: Some(entrant.games),
            rank: entrant.rank,
            player: entrant.player.name(),
            measures: entrant.measures,
            heats: heats.iter().map(|heat| entrant.heats.get(heat).copied()).collect(),
            is_provisional: entrant.is_provisional,
        });
        let view = Self::of(tournament, false, lines.collect());
        Self { heats, ..view }
    }

    pub fn detail(tournament: &'a Tournament) -> Self {
        let mut lines = Vec::new();
        for game in &tournament.tables {
            for (rank, player, measures) in &game.results {
                lines.push(TournamentLine {
                    game: Some(game.name()),
                    games: None,
                    rank: *rank,
                    player: player.name(),
                    measures: *measures,
                    heats: Vec::new(),
                    is_provisional: game.is_provisional,
                });
            }
        }
        Self::of(tournament, true, lines)
    }

    fn of(tournament: &'a Tournament, is_detailed: bool, lines: Vec<TournamentLine<'a>>) -> Self {
        let rounds = tournament.tables.iter().flat_map(|table| {
            let rounds =
                |game: &'a Game| (0..game.rounds.len()).map(|at| (table.name(), RoundView::new(game, at)));
            table.scored.iter().flat_map(rounds)
        });
        let open_games = tournament.tables.iter().filter(|game| game.is_provisional);
        Self {
            games: tournament.tables.len(),
            rank_by: tournament.rank_by,
            is_detailed,
            lines,
            heats: Vec::new(),
            is_complete: tournament.is_complete(),
            open_games: open_games.map(|game| game.name()).collect(),
            warnings: &tournament.warnings,
            rounds: rounds.collect(),
        }
    }

    pub fn is_provisional(&self) -> bool {
        !self.open_games.is_empty()
    }
}
