//! A game so far.

use crate::problem::RoundLocation;
use crate::rules::Game;

pub struct StandingsView<'a> {
    /// The numbers of the rounds that count.
    pub rounds: Vec<u32>,
    /// How many rounds make the game.
    pub planned: u32,
    pub is_over: bool,
    /// By rank, then by name.
    pub players: Vec<StandingLine<'a>>,
    pub teams: Vec<StandingLine<'a>>,
    game: &'a Game,
}

/// A player or a team.
pub struct StandingLine<'a> {
    pub rank: usize,
    pub name: &'a str,
    /// For each round; none where no sheet was handed in.
    pub points: Vec<Option<u64>>,
    pub total: u64,
    /// A player's team.
    pub team: Option<TeamTotal<'a>>,
    /// A team's players.
    pub members: &'a [String],
}

#[derive(Clone, Copy)]
pub struct TeamTotal<'a> {
    pub name: &'a str,
    pub total: u64,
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
            team: game.team_of(standing).map(|team| TeamTotal { name: &team.name, total: team.total }),
            members: &[],
        });
        let teams = game.teams.iter().map(|team| StandingLine {
            rank: team.rank,
            name: &team.name,
            points: team.rounds.iter().map(|result| Some(result.points)).collect(),
            total: team.total,
            team: None,
            members: &team.members,
        });
        Self {
            rounds: game.rounds.iter().map(|round| round.board.location.number).collect(),
            planned: game.settings.rounds,
            is_over: game.is_over(),
            players: players.collect(),
            teams: teams.collect(),
            game,
        }
    }

    pub fn is_provisional(&self) -> bool {
        self.game.is_provisional()
    }

    /// The rounds that keep the totals provisional.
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
