//! A game up to some round: who plays, each round's points, the totals and the teams.

use std::path::PathBuf;

use foldhash::{HashMap, HashSet};

use super::rank::ranked;
use super::{Board, PlayerId, Round, RoundInput, Score, Scored, Settings};
use crate::problem::{Problems, Result, Warning};
use crate::sheet::{Player, near_names};
use crate::words::Vocabulary;

pub struct Game {
    pub folder: PathBuf,
    pub settings: Settings,
    /// The played rounds, in order.
    pub rounds: Vec<Round>,
    /// By rank, then by name.
    pub standings: Vec<Standing>,
    pub teams: Vec<TeamStanding>,
    pub warnings: Vec<Warning>,
}

pub struct Standing {
    pub rank: usize,
    pub player: Player,
    /// The place in [`Game::teams`].
    pub team: Option<usize>,
    /// For each round, who the player is in it, if they handed in a sheet.
    pub seats: Vec<Option<PlayerId>>,
    pub scores: Vec<Score>,
    pub total: u64,
}

pub struct TeamStanding {
    pub rank: usize,
    pub name: String,
    pub members: Vec<String>,
    /// For each round.
    pub points: Vec<u64>,
    pub total: u64,
}

impl Standing {
    /// The total after the round at this place in [`Game::rounds`].
    pub fn total_after(&self, round: usize) -> u64 {
        self.scores[..=round].iter().map(|score| score.points).sum()
    }
}

impl Game {
    /// Scores the played rounds of `inputs`, which are in order.
    pub fn new(
        folder: PathBuf,
        settings: Settings,
        inputs: Vec<RoundInput>,
        vocabulary: &mut Vocabulary,
    ) -> Result<Self> {
        let mut players: HashSet<_> = settings.named_players().cloned().collect();
        let (mut rounds, mut warnings, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        for mut input in inputs.into_iter().filter(RoundInput::is_played) {
            for draft in &mut input.drafts {
                // A name is shown as the settings spell it, else as first seen.
                match players.get(&draft.player) {
                    Some(known) if known.name() != draft.player.name() => draft.player = known.clone(),
                    Some(_) => {}
                    None if settings.players.is_empty() => drop(players.insert(draft.player.clone())),
                    None => problems.push(settings.stranger(&draft.player, draft.path.clone())),
                }
            }
            match Board::new(input, settings.lang, vocabulary, &mut warnings) {
                Ok((board, rulings)) => rounds.push(Round::new(board, rulings, settings.points, vocabulary)),
                Err(more) => problems.extend(more.0),
            }
        }
        Problems::check(problems)?;
        warnings.extend(rounds.iter().flat_map(Round::warnings));
        let mut players: Vec<_> = players.into_iter().collect();
        players.sort_unstable();
        for copy in &players {
            let original = copy.unnumbered().and_then(|original| players.binary_search(&original).ok());
            warnings.extend(original.map(|at| Warning::NearNames {
                first: players[at].name().to_owned(),
                second: copy.name().to_owned(),
            }));
        }
        let mut game = Self {
            folder,
            standings: standings(players, &rounds),
            teams: Vec::new(),
            settings,
            rounds,
            warnings,
        };
        game.add_teams();
        game.warn_of_missing_sheets();
        Ok(game)
    }

    /// Whether a question is open in one of the rounds up to the one at this place.
    pub fn is_provisional_after(&self, round: usize) -> bool {
        self.rounds.iter().take(round + 1).any(|round| !round.questions.is_empty())
    }

    pub fn is_provisional(&self) -> bool {
        self.is_provisional_after(self.rounds.len())
    }

    /// Whether no question is open and no sheet is missing.
    pub fn is_complete(&self) -> bool {
        !self.is_provisional() && self.standings.iter().all(|standing| !standing.seats.contains(&None))
    }

    pub fn is_over(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.board.location.number >= self.settings.rounds)
    }

    pub fn team_of(&self, standing: &Standing) -> Option<&TeamStanding> {
        standing.team.map(|team| &self.teams[team])
    }

    /// A player's entries in the round at this place: none if they handed in no sheet.
    pub fn sheet(&self, round: usize, standing: &Standing) -> impl Iterator<Item = Scored<'_>> + Clone {
        standing.seats[round].into_iter().flat_map(move |seat| self.rounds[round].sheet(seat))
    }

    /// The players by their points in the round at this place, then by name.
    pub fn by_round(&self, round: usize) -> Vec<&Standing> {
        let mut standings: Vec<_> = self.standings.iter().collect();
        standings.sort_by(|a, b| {
            b.scores[round].points.cmp(&a.scores[round].points).then_with(|| a.player.cmp(&b.player))
        });
        standings
    }

    fn add_teams(&mut self) {
        let mut teams: Vec<_> = self.settings.teams.iter().collect();
        teams.sort_by_cached_key(|team| Player::new(&team.name));
        let places: HashMap<_, _> =
            self.standings.iter().enumerate().map(|(at, standing)| (&standing.player, at)).collect();
        let members: Vec<Vec<_>> = teams
            .iter()
            .map(|team| team.members.iter().filter_map(|member| places.get(member).copied()).collect())
            .collect();
        let totals: Vec<u64> =
            members.iter().map(|members| members.iter().map(|&at| self.standings[at].total).sum()).collect();
        for (rank, team) in ranked(teams.len(), |team| totals[team]) {
            members[team].iter().for_each(|&at| self.standings[at].team = Some(self.teams.len()));
            let standings = || members[team].iter().map(|&at| &self.standings[at]);
            let points = (0..self.rounds.len())
                .map(|round| standings().map(|standing| standing.scores[round].points).sum())
                .collect();
            let members = standings().map(|standing| standing.player.name().to_owned()).collect();
            self.teams.push(TeamStanding {
                rank,
                name: teams[team].name.clone(),
                members,
                points,
                total: totals[team],
            });
        }
        self.warnings.extend(self.settings.unequal_teams());
    }

    fn warn_of_missing_sheets(&mut self) {
        if self.standings.iter().all(|standing| !standing.seats.contains(&None)) {
            return;
        }
        // A near name is the same person only if the two never hand in a sheet together.
        let mut near = HashMap::default();
        for (a, b) in near_names(&self.standings.iter().map(|standing| &standing.player).collect::<Vec<_>>())
        {
            let seats = || self.standings[a].seats.iter().zip(&self.standings[b].seats);
            if !seats().any(|(a, b)| a.is_some() && b.is_some()) {
                near.extend([(a, b), (b, a)]);
            }
        }
        for (at, standing) in
            self.standings.iter().enumerate().filter(|(_, standing)| standing.seats.contains(&None))
        {
            let missed = self.rounds.iter().zip(&standing.seats).filter(|(_, seat)| seat.is_none());
            self.warnings.push(Warning::MissingSheet {
                game: self.folder.clone(),
                player: standing.player.name().to_owned(),
                rounds: missed.map(|(round, _)| round.board.location.number).collect(),
                near: near.get(&at).map(|&other| self.standings[other].player.name().to_owned()),
            });
        }
    }
}

fn standings(players: Vec<Player>, rounds: &[Round]) -> Vec<Standing> {
    let standing = |player: Player| {
        let seats: Vec<_> = rounds.iter().map(|round| round.board.player(&player)).collect();
        let scores: Vec<_> = rounds
            .iter()
            .zip(&seats)
            .map(|(round, seat)| seat.map(|seat| round.score(seat)).unwrap_or_default())
            .collect();
        Standing {
            rank: 0,
            player,
            team: None,
            seats,
            total: scores.iter().map(|score| score.points).sum(),
            scores,
        }
    };
    let mut standings: Vec<_> = players.into_iter().map(standing).collect();
    for (rank, at) in ranked(standings.len(), |at| standings[at].total) {
        standings[at].rank = rank;
    }
    standings.sort_by_key(|standing| standing.rank);
    standings
}
