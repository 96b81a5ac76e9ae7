//! Results as JSON, never translated. Fields may be added, but none is ever renamed or removed.

use serde::{Serialize, Serializer};

use super::{Comparison, Voice, doubt_code, status_code, validity_code, verdict_codes};
use crate::problem::Warning;
use crate::rules::{self, Game, Measures, Subject, Tournament};

const VERSION: u32 = 1;

/// A list that is written as it is made, so that a crowd's words are never held twice.
struct Each<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
struct Report<'a, R> {
    version: u32,
    provisional: bool,
    rounds: R,
    standings: Vec<Standing<'a>>,
    teams: Vec<Team<'a>>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Round<P, Q> {
    round: u32,
    letter: char,
    lang: &'static str,
    players: P,
    questions: Q,
}

#[derive(Serialize)]
struct Player<'a> {
    player: &'a str,
    points: u64,
    unique: u64,
    shared: u64,
    void: u64,
    words: Vec<Word<'a>>,
}

#[derive(Serialize)]
struct Word<'a> {
    text: &'a str,
    line: u32,
    status: &'static str,
    points: u64,
    shared_with: Vec<&'a str>,
    shared_count: usize,
    known: bool,
}

#[derive(Serialize)]
struct Question<'a> {
    kind: &'static str,
    words: Vec<&'a str>,
    players: Vec<&'a str>,
    player_count: usize,
    reason: &'static str,
    suggestion: bool,
    stake: u64,
}

#[derive(Serialize)]
struct Standing<'a> {
    rank: usize,
    player: &'a str,
    team: Option<&'a str>,
    total: u64,
}

#[derive(Serialize)]
struct Team<'a> {
    rank: usize,
    team: &'a str,
    total: u64,
}

fn render(report: &impl Serialize) -> Vec<u8> {
    // Only a map with keys that are no strings could fail, and there is none.
    let mut bytes = serde_json::to_vec(report).unwrap_or_default();
    bytes.push(b'\n');
    bytes
}

fn warnings(warnings: &[Warning]) -> Vec<String> {
    warnings
        .iter()
        .filter(|warning| !warning.is_note())
        .map(|warning| Voice::default().warning(warning))
        .collect()
}

fn player<'a>(game: &'a Game, round: usize, standing: &'a rules::Standing) -> Player<'a> {
    let rules::Score { unique, shared, void, points } = standing.scores[round];
    let words = game.sheet(round, standing).map(|word| Word {
        text: &word.entry.text,
        line: word.entry.line,
        status: status_code(word.status),
        points: word.points,
        shared_with: word.shared_with().collect(),
        shared_count: word.shared_count(),
        known: word.known,
    });
    Player { player: standing.player.name(), points, unique, shared, void, words: words.collect() }
}

fn question<'a>(round: &'a rules::Round, question: &rules::Question) -> Question<'a> {
    let (kind, reason) = match question.subject {
        Subject::Same { doubt, .. } => ("same", doubt_code(doubt)),
        Subject::Valid { reason, .. } => ("valid", validity_code(reason)),
    };
    let words = question.slots().iter().map(|&slot| &*round.board.slots[slot].entry.text).collect();
    let &rules::Question { player_count, suggestion, stake, .. } = question;
    Question { kind, words, players: round.concerned(question), player_count, reason, suggestion, stake }
}

/// What `score` and `standings` both print.
pub fn game(game: &Game, asked: &[usize]) -> Vec<u8> {
    let round = |&at: &usize| {
        let round = &game.rounds[at];
        Round {
            round: round.board.location.number,
            letter: round.board.letter.as_char(),
            lang: round.board.lang.code(),
            players: Each(move || {
                game.by_round(at).into_iter().map(move |standing| player(game, at, standing))
            }),
            questions: Each(move || round.questions.iter().map(move |open| question(round, open))),
        }
    };
    let standings = game.standings.iter().map(|standing| Standing {
        rank: standing.rank,
        player: standing.player.name(),
        team: game.team_of(standing).map(|team| team.name.as_str()),
        total: standing.total,
    });
    render(&Report {
        version: VERSION,
        provisional: game.is_provisional(),
        rounds: Each(|| asked.iter().map(round)),
        standings: standings.collect(),
        teams: game
            .teams
            .iter()
            .map(|team| Team { rank: team.rank, team: &team.name, total: team.total })
            .collect(),
        warnings: warnings(&game.warnings),
    })
}

/// A row of the ranking, or of the detail.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    rank: usize,
    player: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<usize>,
    place: f64,
    share: f64,
    points: u64,
    provisional: bool,
}

pub fn tournament(tournament: &Tournament, has_detail: bool) -> Vec<u8> {
    #[derive(Serialize)]
    struct Report<'a> {
        version: u32,
        provisional: bool,
        standings: Vec<Row<'a>>,
        warnings: Vec<String>,
    }
    let row = |rank, player, Measures { place, share, points }, provisional| Row {
        game: None,
        rank,
        player,
        games: None,
        place,
        share,
        points,
        provisional,
    };
    let standings = if has_detail {
        let results = tournament
            .tables
            .iter()
            .flat_map(|table| table.results.iter().map(move |result| (table, result)));
        results
            .map(|(table, (rank, player, measures))| Row {
                game: Some(table.name()),
                ..row(*rank, player.name(), *measures, table.is_provisional)
            })
            .collect()
    } else {
        let entrants = tournament.standings.iter();
        entrants
            .map(|entrant| Row {
                games: Some(entrant.games),
                ..row(entrant.rank, entrant.player.name(), entrant.measures, entrant.is_provisional)
            })
            .collect()
    };
    render(&Report {
        version: VERSION,
        provisional: tournament.is_provisional(),
        standings,
        warnings: warnings(&tournament.warnings),
    })
}

pub fn comparisons(comparisons: &[Comparison]) -> Vec<u8> {
    #[derive(Serialize)]
    struct Pair<'a> {
        a: &'a str,
        b: &'a str,
        verdict: &'static str,
        reason: &'static str,
    }
    #[derive(Serialize)]
    struct Report<'a> {
        version: u32,
        pairs: Vec<Pair<'a>>,
    }
    let pairs = comparisons.iter().map(|Comparison { a, b, verdict }| {
        let (verdict, reason) = verdict_codes(*verdict);
        Pair { a, b, verdict, reason }
    });
    render(&Report { version: VERSION, pairs: pairs.collect() })
}
