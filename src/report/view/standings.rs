//! A game so far.

use crate::problem::RoundLocation;
use crate::rules::{Game, Honour, Pending, honours};
use crate::sheet::printable;

pub struct StandingsView<'a> {
    /// The numbers of the rounds that count.
    pub rounds: Vec<u32>,
    /// How many rounds make the game.
    pub planned: u32,
    /// The last round is played, and no sheet is awaited.
    pub is_over: bool,
    /// By rank, then by name.
    pub players: Vec<StandingLine<'a>>,
    pub teams: Vec<StandingLine<'a>>,
    /// The teams are ranked by their means.
    pub is_by_mean: bool,
    game: &'a Game,
}

/// A player or a team.
pub struct StandingLine<'a> {
    pub rank: usize,
    pub name: &'a str,
    /// For each round; none where no sheet was handed in.
    pub points: Vec<Option<u64>>,
    pub total: u64,
    /// A team's total over its members. For a player, the total.
    pub mean: f64,
    /// After each round, what ranks it: its total or, for teams that are ranked so, its mean.
    pub progress: Vec<f64>,
    /// A player's team.
    pub team: Option<TeamTotal<'a>>,
    /// A team's players.
    pub members: &'a [String],
}

#[derive(Clone, Copy)]
pub struct TeamTotal<'a> {
    pub name: &'a str,
    pub total: u64,
    pub mean: f64,
}

pub struct OpenRound<'a> {
    pub location: &'a RoundLocation,
    pub questions: usize,
}

impl<'a> StandingsView<'a> {
    pub fn new(game: &'a Game) -> Self {
        let players = game.standings.iter().map(|standing| StandingLine {
            rank: standing.rank,
            name: standing.player.name(),
            points: standing.rounds.iter().map(|result| result.sheet.map(|_| result.score.points)).collect(),
            total: standing.total,
            mean: standing.total as f64,
            progress: standing.rounds.iter().map(|result| result.total as f64).collect(),
            team: game.team_of(standing).map(|team| TeamTotal {
                name: &team.name,
                total: team.total,
                mean: team.mean,
            }),
            members: &[],
        });
        let teams = game.teams.iter().map(|team| StandingLine {
            rank: team.rank,
            name: &team.name,
            points: team.rounds.iter().map(|result| Some(result.points)).collect(),
            total: team.total,
            mean: team.mean,
            progress: team
                .rounds
                .iter()
                .map(|result| if game.is_by_mean() { result.mean } else { result.total as f64 })
                .collect(),
            team: None,
            members: &team.members,
        });
        Self {
            rounds: game.rounds.iter().map(|round| round.board.location.number).collect(),
            planned: game.settings.rounds,
            is_over: game.is_over() && !game.awaits_a_sheet(),
            players: players.collect(),
            teams: teams.collect(),
            is_by_mean: game.is_by_mean(),
            game,
        }
    }

    pub fn is_provisional(&self) -> bool {
        self.game.is_provisional()
    }

    /// The game's folder, without the path to it.
    pub fn name(&self) -> Option<String> {
        self.game.folder.file_name().map(|name| printable(&name.to_string_lossy()))
    }

    /// The players whose sheet a round is still waiting for.
    pub fn awaited(&self) -> Vec<&'a str> {
        let awaited = self.game.standings.iter().filter(|standing| standing.lacks_a_sheet());
        awaited.map(|standing| standing.player.name()).collect()
    }

    pub fn honours(&self) -> Vec<Honour<'a>> {
        honours(self.game)
    }

    pub fn pending(&self) -> &'a [Pending] {
        &self.game.pending
    }

    /// The rounds whose questions keep the totals provisional.
    pub fn open_rounds(&self) -> impl Iterator<Item = OpenRound<'a>> + use<'a> {
        let open = self.game.rounds.iter().filter(|round| !round.questions().is_empty());
        open.map(|round| OpenRound { location: &round.board.location, questions: round.questions().len() })
    }

    /// Who comes first: teams if there are any, else players.
    pub fn leaders(&self) -> Vec<&StandingLine<'a>> {
        let lines = if self.teams.is_empty() { &self.players } else { &self.teams };
        lines.iter().filter(|line| line.rank == 1).collect()
    }
}
