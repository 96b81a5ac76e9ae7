//! A game up to some round: who plays, each round's points, the totals and the teams.

use std::path::PathBuf;

use foldhash::{HashMap, HashSet};

use super::rank::ranked;
use super::{Board, Pending, PlayerId, Round, RoundInput, Score, Settings, TeamScore, copies, names};
use crate::problem::{Problem, Problems, Result, Warning};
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
    /// In the order of their rounds, which may have no word yet.
    pub pending: Vec<Pending>,
    pub warnings: Vec<Warning>,
}

pub struct Standing {
    pub rank: usize,
    pub player: Player,
    /// Where their team is in [`Game::teams`].
    pub team: Option<usize>,
    /// One for each of [`Game::rounds`].
    pub rounds: Vec<RoundResult>,
    pub total: u64,
}

/// What one round gave one player.
#[derive(Clone, Copy)]
pub struct RoundResult {
    /// Who the player is in that round, if they handed in a sheet.
    pub sheet: Option<PlayerId>,
    /// The player has no sheet, and nothing says that they were absent.
    pub is_missing: bool,
    pub score: Score,
    /// The player's points in this round and those before it.
    pub total: u64,
}

pub struct TeamStanding {
    pub rank: usize,
    pub name: String,
    pub members: Vec<String>,
    /// One for each of [`Game::rounds`].
    pub rounds: Vec<TeamResult>,
    pub total: u64,
    /// The total over the number of members.
    pub mean: f64,
}

/// What one round gave one team.
#[derive(Clone, Copy)]
pub struct TeamResult {
    pub points: u64,
    /// The team's points in this round and those before it.
    pub total: u64,
    /// `total` over the number of members.
    pub mean: f64,
}

impl Standing {
    pub fn lacks_a_sheet(&self) -> bool {
        self.rounds.iter().any(|result| result.is_missing)
    }

    fn has_played_with(&self, other: &Self) -> bool {
        self.rounds.iter().zip(&other.rounds).any(|(own, other)| own.sheet.is_some() && other.sheet.is_some())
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
        let mut rounds = Vec::new();
        let mut warnings = Vec::new();
        let mut problems = Vec::new();
        let mut strangers = Vec::new();
        let mut pending = Vec::new();
        for mut input in inputs {
            // Names that the settings list are meant to differ.
            let copies = if settings.players.is_empty() { copies::likely(&input.drafts) } else { Vec::new() };
            pending.extend(Pending::of(&input, input.left_out.iter().chain(&copies)));
            if !input.is_played() {
                continue;
            }
            warnings.extend(copies);
            for draft in &mut input.drafts {
                // A name is shown as the settings spell it, else as first seen.
                match players.get(&draft.player) {
                    Some(known) if known.name() != draft.player.name() => draft.player = known.clone(),
                    Some(_) => {}
                    None if settings.players.is_empty() => {
                        players.insert(draft.player.clone());
                    }
                    None => strangers.push((draft.path.clone(), draft.player.clone())),
                }
            }
            // A letter that was drawn or given had its warning then.
            let is_inferred = input.letter.or(input.record.letter).is_none();
            match Board::new(input, settings.lang, vocabulary, &mut warnings) {
                Ok((board, rulings)) => {
                    if is_inferred {
                        warnings.extend(settings.off_plan(board.location.number, board.letter));
                    }
                    rounds.push(Round::new(board, rulings, &settings, vocabulary));
                }
                Err(more) => problems.extend(more.0),
            }
        }
        problems.splice(..0, settings.strangers(&folder, strangers));
        Problems::check(problems)?;
        warnings.extend(rounds.iter().flat_map(Round::warnings));
        let mut players: Vec<_> = players.into_iter().collect();
        players.sort_unstable();
        for copy in &players {
            if let Some(original) = copy.unnumbered()
                && let Ok(at) = players.binary_search(&original)
            {
                warnings.push(Warning::NearNames {
                    first: players[at].name().to_owned(),
                    second: copy.name().to_owned(),
                });
            }
        }
        let mut game = Self {
            folder,
            standings: standings(players, &rounds, &settings),
            teams: Vec::new(),
            settings,
            rounds,
            pending,
            warnings,
        };
        game.add_teams();
        game.warn_of_missing_sheets();
        Ok(game)
    }

    /// Whether a question is open, or a file is pending, in one of the rounds up to the one at this index.
    pub fn is_provisional_after(&self, round: usize) -> bool {
        let last = self.rounds.get(round).map_or(u32::MAX, |round| round.board.location.number);
        self.pending.iter().any(|pending| pending.round <= last)
            || self
                .rounds
                .iter()
                .take(round + 1)
                .any(|round| round.board.is_language_unknown || round.has_questions())
    }

    pub fn is_provisional(&self) -> bool {
        self.is_provisional_after(self.rounds.len())
    }

    /// Whether somebody's words may not have been counted yet.
    pub fn awaits_a_sheet(&self) -> bool {
        !self.pending.is_empty() || self.standings.iter().any(Standing::lacks_a_sheet)
    }

    pub fn is_complete(&self) -> bool {
        !self.is_provisional() && !self.awaits_a_sheet()
    }

    pub fn is_over(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.board.location.number >= self.settings.rounds)
    }

    /// The player whom the user calls `name`.
    pub fn find(&self, name: &str) -> Result<&Player, Problem> {
        names::find(self.standings.iter().map(|standing| &standing.player), name)
    }

    /// Whether there are teams, and their means rank them.
    pub fn is_by_mean(&self) -> bool {
        !self.teams.is_empty() && self.settings.team_score == TeamScore::Mean
    }

    /// Whether a player was away for every round, and has no sheet.
    pub fn was_elsewhere(&self, standing: &Standing) -> bool {
        self.rounds.iter().zip(&standing.rounds).all(|(round, result)| {
            result.sheet.is_none() && self.settings.is_away(&standing.player, round.board.location.number)
        })
    }

    pub fn team_of(&self, standing: &Standing) -> Option<&TeamStanding> {
        standing.team.map(|team| &self.teams[team])
    }

    fn add_teams(&mut self) {
        let mut teams: Vec<_> = self.settings.teams.iter().collect();
        teams.sort_by_cached_key(|team| Player::new(&team.name));
        let indices: HashMap<_, _> =
            self.standings.iter().enumerate().map(|(at, standing)| (&standing.player, at)).collect();
        let members: Vec<Vec<usize>> = teams
            .iter()
            .map(|team| team.members.iter().filter_map(|member| indices.get(member).copied()).collect())
            .collect();
        let totals: Vec<u64> =
            members.iter().map(|members| members.iter().map(|&at| self.standings[at].total).sum()).collect();
        let mean = |team: usize, total: u64| total as f64 / members[team].len().max(1) as f64;
        let key = |team: usize| match self.settings.team_score {
            TeamScore::Sum => totals[team],
            // Floats that are not negative sort as their bits do.
            TeamScore::Mean => mean(team, totals[team]).to_bits(),
        };
        for (rank, team) in ranked(teams.len(), key) {
            let mut rounds = vec![TeamResult { points: 0, total: 0, mean: 0.0 }; self.rounds.len()];
            let mut names = Vec::new();
            for &at in &members[team] {
                let member = &mut self.standings[at];
                member.team = Some(self.teams.len());
                names.push(member.player.name().to_owned());
                for (sum, own) in rounds.iter_mut().zip(&member.rounds) {
                    sum.points += own.score.points;
                    sum.total += own.total;
                    sum.mean = mean(team, sum.total);
                }
            }
            let name = teams[team].name.clone();
            let total = totals[team];
            self.teams.push(TeamStanding {
                rank,
                name,
                members: names,
                rounds,
                total,
                mean: mean(team, total),
            });
        }
        self.warnings.extend(self.settings.unequal_teams());
    }

    fn warn_of_missing_sheets(&mut self) {
        if !self.standings.iter().any(Standing::lacks_a_sheet) {
            return;
        }
        let players: Vec<_> = self.standings.iter().map(|standing| &standing.player).collect();
        let mut near = HashMap::default();
        for (a, b) in near_names(&players) {
            // A near name is the same person only if the two never hand in a sheet together.
            if !self.standings[a].has_played_with(&self.standings[b]) {
                near.insert(players[a], players[b]);
                near.insert(players[b], players[a]);
            }
        }
        for standing in self.standings.iter().filter(|standing| standing.lacks_a_sheet()) {
            let missed = self.rounds.iter().zip(&standing.rounds).filter(|(_, result)| result.is_missing);
            self.warnings.push(Warning::MissingSheet {
                game: self.folder.clone(),
                player: standing.player.name().to_owned(),
                rounds: missed.map(|(round, _)| round.board.location.number).collect(),
                near: near.get(&standing.player).map(|other| other.name().to_owned()),
            });
        }
    }
}

/// A player's results, not yet ranked.
fn standing(player: Player, rounds: &[Round], settings: &Settings) -> Standing {
    let mut results = Vec::with_capacity(rounds.len());
    let mut total = 0;
    for round in rounds {
        let sheet = round.board.player(&player);
        let score = sheet.map(|sheet| round.score(sheet)).unwrap_or_default();
        total += score.points;
        let is_missing = sheet.is_none()
            && !round.board.is_closed
            && !settings.is_away(&player, round.board.location.number);
        results.push(RoundResult { sheet, is_missing, score, total });
    }
    Standing { rank: 0, player, team: None, rounds: results, total }
}

fn standings(players: Vec<Player>, rounds: &[Round], settings: &Settings) -> Vec<Standing> {
    let mut standings: Vec<_> =
        players.into_iter().map(|player| standing(player, rounds, settings)).collect();
    for (rank, at) in ranked(standings.len(), |at| standings[at].total) {
        standings[at].rank = rank;
    }
    standings.sort_by_key(|standing| standing.rank);
    standings
}
