//! Results as JSON, never translated. Fields may be added, but none is ever renamed or removed.

use serde::{Serialize, Serializer};

use super::view::{
    Grounds, PictureView, PlayerLine, QuestionView, RoundView, ScoreView, SeatingView, StandingLine,
    StandingsView, TournamentView,
};
use super::{Comparison, doubt_code, status_code, validity_code, verdict_codes};
use crate::problem::Warning;
use crate::report::wording;
use crate::rules::Score;
use crate::text::Messages;
use crate::tournament::{Measures, six_decimals};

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
struct Round<'a, P, Q> {
    round: u32,
    letter: char,
    lang: &'static str,
    players: P,
    questions: Q,
    #[serde(flatten)]
    finds: Option<Finds<'a>>,
}

#[derive(Serialize)]
struct Finds<'a> {
    found: usize,
    missed: Vec<&'a str>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    meant: Option<&'a str>,
}

#[derive(Serialize)]
struct Question<'a> {
    id: String,
    kind: &'static str,
    words: Vec<&'a str>,
    /// Padding is asked of more entries than the two that a ruling takes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    more_words: Vec<&'a str>,
    players: Vec<&'a str>,
    player_count: usize,
    reason: &'static str,
    suggestion: bool,
    stake: u64,
}

#[derive(Serialize)]
pub struct Standing<'a> {
    rank: usize,
    player: &'a str,
    team: Option<&'a str>,
    total: u64,
}

#[derive(Serialize)]
pub struct Team<'a> {
    rank: usize,
    team: &'a str,
    total: u64,
    mean: f64,
}

fn render(report: &impl Serialize) -> Vec<u8> {
    // Only a map with keys that are no strings could fail, and there is none.
    let mut bytes = serde_json::to_vec(report).unwrap_or_default();
    bytes.push(b'\n');
    bytes
}

fn warnings(warnings: &[Warning]) -> Vec<String> {
    let lines = wording::summed_up(&Messages::default(), warnings).into_iter();
    lines.filter(|(warning, _)| !warning.is_note()).map(|(_, text)| text).collect()
}

fn player<'a>(line: &PlayerLine<'a>) -> Player<'a> {
    let Score { unique, shared, void, points } = line.score;
    let words = line.words().map(|word| Word {
        text: &word.entry.text,
        line: word.entry.line,
        status: status_code(word.status),
        points: word.points,
        shared_with: word.shared_with().collect(),
        shared_count: word.shared_count(),
        known: word.known,
        meant: word.meant(),
    });
    Player { player: line.name, points, unique, shared, void, words: words.collect() }
}

fn question(view: QuestionView) -> Question {
    let (kind, reason) = match view.grounds {
        Grounds::Same(doubt) => ("same", doubt_code(doubt)),
        Grounds::Valid(reason) => ("valid", validity_code(reason)),
    };
    let mut texts = view.entries.iter().map(|entry| entry.text);
    Question {
        id: view.id,
        kind,
        words: texts.by_ref().take(2).collect(),
        more_words: texts.collect(),
        players: view.players.first,
        player_count: view.players.count,
        reason,
        suggestion: view.suggestion,
        stake: view.stake,
    }
}

pub fn standings<'a>(view: &StandingsView<'a>) -> Vec<Standing<'a>> {
    let standing = |line: &StandingLine<'a>| Standing {
        rank: line.rank,
        player: line.name,
        team: line.team.map(|team| team.name),
        total: line.total,
    };
    view.players.iter().map(standing).collect()
}

pub fn teams<'a>(view: &StandingsView<'a>) -> Vec<Team<'a>> {
    let team = |line: &StandingLine<'a>| Team {
        rank: line.rank,
        team: line.name,
        total: line.total,
        mean: six_decimals(line.mean),
    };
    view.teams.iter().map(team).collect()
}

/// What `score` and `standings` both print.
pub fn game(view: &ScoreView) -> Vec<u8> {
    let rounds = view.rounds.iter().map(|round| Round {
        round: round.location.number,
        letter: round.letter.as_char(),
        lang: round.lang.code(),
        players: Each(|| round.players.iter().map(player)),
        questions: Each(|| round.questions().map(question)),
        finds: round.finds().map(|finds| Finds { found: finds.found, missed: finds.names().collect() }),
    });
    render(&Report {
        version: VERSION,
        provisional: view.standings.is_provisional(),
        rounds: rounds.collect::<Vec<_>>(),
        standings: standings(&view.standings),
        teams: teams(&view.standings),
        warnings: warnings(view.warnings),
    })
}

/// A row of the ranking, or of the detail.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'a str>,
    rank: usize,
    player: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<usize>,
    place: f64,
    share: f64,
    points: u64,
    provisional: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    heats: Vec<Heat>,
}

/// What one heat gave one player.
#[derive(Serialize)]
struct Heat {
    heat: u32,
    place: f64,
    share: f64,
    points: u64,
}

/// One word of a tournament, with the columns of the CSV.
#[derive(Serialize)]
struct WordRow<'a> {
    game: &'a str,
    round: u32,
    letter: char,
    player: &'a str,
    word: &'a str,
    status: &'static str,
    points: u64,
    shared_with: Vec<&'a str>,
}

fn word_rows<'a>((game, round): &'a (String, RoundView)) -> impl Iterator<Item = WordRow<'a>> {
    round.players.iter().flat_map(move |player| {
        player.words().map(move |word| WordRow {
            game,
            round: round.location.number,
            letter: round.letter.as_char(),
            player: player.name,
            word: &word.entry.text,
            status: status_code(word.status),
            points: word.points,
            shared_with: word.shared_with().collect(),
        })
    })
}

pub fn tournament(view: &TournamentView) -> Vec<u8> {
    #[derive(Serialize)]
    struct Report<'a, W> {
        version: u32,
        provisional: bool,
        standings: Vec<Row<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        words: Option<W>,
        warnings: Vec<String>,
    }
    let heat = |(&heat, measures): (&u32, &Option<Measures>)| {
        measures.map(|Measures { place, share, points }| Heat { heat, place, share, points })
    };
    let rows = view.lines.iter().map(|line| Row {
        game: line.game.as_deref(),
        rank: line.rank,
        player: line.player,
        games: line.games,
        place: line.measures.place,
        share: line.measures.share,
        points: line.measures.points,
        provisional: line.is_provisional,
        heats: view.heats.iter().zip(&line.heats).filter_map(heat).collect(),
    });
    render(&Report {
        version: VERSION,
        provisional: view.is_provisional(),
        standings: rows.collect(),
        words: (!view.rounds.is_empty()).then_some(Each(|| view.rounds.iter().flat_map(word_rows))),
        warnings: warnings(view.warnings),
    })
}

pub fn seats(view: &SeatingView) -> Vec<u8> {
    #[derive(Serialize)]
    struct Seat<'a> {
        heat: u32,
        table: u32,
        player: &'a str,
    }
    #[derive(Serialize)]
    struct Report<'a> {
        version: u32,
        seats: Vec<Seat<'a>>,
        repeats: usize,
        warnings: Vec<String>,
    }
    let seats = view.seats().into_iter().map(|(heat, table, player)| Seat { heat, table, player });
    render(&Report {
        version: VERSION,
        seats: seats.collect(),
        repeats: view.repeats.meetings,
        warnings: warnings(view.warnings),
    })
}

pub fn letters(view: &SeatingView) -> Vec<u8> {
    #[derive(Serialize)]
    struct Card {
        heat: u32,
        round: u32,
        letter: char,
    }
    #[derive(Serialize)]
    struct Report {
        version: u32,
        letters: Vec<Card>,
    }
    let cards = view.letters().into_iter().map(|(heat, round, letter)| Card {
        heat,
        round,
        letter: letter.as_char(),
    });
    render(&Report { version: VERSION, letters: cards.collect() })
}

pub fn things(view: &PictureView) -> Vec<u8> {
    #[derive(Serialize)]
    struct Thing<'a> {
        name: &'a str,
        x: f64,
        y: f64,
    }
    #[derive(Serialize)]
    struct Report<'a> {
        version: u32,
        things: Vec<Thing<'a>>,
    }
    let things = view.things.iter().map(|line| {
        let [x, y] = line.spot.parts();
        Thing { name: line.name, x, y }
    });
    render(&Report { version: VERSION, things: things.collect() })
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
