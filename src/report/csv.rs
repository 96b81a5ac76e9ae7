//! Results as one tidy CSV table, never translated.

use std::fmt::Write;

use super::{Comparison, status_code, verdict_codes};
use crate::rules::{Game, Measures, Standing, Tournament};

#[derive(Clone, Copy)]
pub struct Dialect {
    pub delimiter: u8,
    /// Excel needs a byte order mark to take the file for UTF-8.
    pub has_mark: bool,
}

struct Writer {
    csv: csv::Writer<Vec<u8>>,
    has_decimal_comma: bool,
    cell: String,
}

// Writing to memory cannot fail, and each function below gives every row the header's length.
impl Writer {
    fn new(dialect: Dialect, header: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let start = if dialect.has_mark { "\u{FEFF}" } else { "" };
        let csv =
            csv::WriterBuilder::new().delimiter(dialect.delimiter).from_writer(start.as_bytes().to_vec());
        let mut writer = Self { csv, has_decimal_comma: dialect.delimiter == b';', cell: String::new() };
        for title in header {
            writer.text(title.as_ref());
        }
        writer.end();
        writer
    }

    fn value(&mut self, value: impl std::fmt::Display) -> &mut Self {
        self.cell.clear();
        let _ = write!(self.cell, "{value}");
        let _ = self.csv.write_field(&self.cell);
        self
    }

    /// A spreadsheet would run a cell that starts like a formula.
    fn text(&mut self, text: &str) -> &mut Self {
        let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
        self.value(format_args!("{guard}{text}"))
    }

    fn measures(&mut self, measures: Measures) -> &mut Self {
        for decimal in [measures.place, measures.share] {
            self.value(decimal.to_string().replace('.', if self.has_decimal_comma { "," } else { "." }));
        }
        self.value(measures.points)
    }

    fn seat(&mut self, game: &Game, standing: &Standing) -> &mut Self {
        self.text(standing.player.name()).text(game.team_of(standing).map_or("", |team| &team.name))
    }

    fn end(&mut self) {
        let _ = self.csv.write_record(None::<&[u8]>);
    }

    fn finish(self) -> Vec<u8> {
        self.csv.into_inner().unwrap_or_default()
    }
}

pub fn score(game: &Game, asked: &[usize], dialect: Dialect) -> Vec<u8> {
    let mut csv = Writer::new(
        dialect,
        ["round", "letter", "player", "team", "unique", "shared", "void", "points", "total", "provisional"],
    );
    for &at in asked {
        let (board, is_provisional) = (&game.rounds[at].board, game.is_provisional_after(at));
        for standing in game.by_round(at) {
            let score = standing.scores[at];
            csv.value(board.location.number).value(board.letter).seat(game, standing);
            csv.value(score.unique).value(score.shared).value(score.void).value(score.points);
            csv.value(standing.total_after(at)).value(is_provisional).end();
        }
    }
    csv.finish()
}

pub fn words(game: &Game, asked: &[usize], dialect: Dialect) -> Vec<u8> {
    let mut csv =
        Writer::new(dialect, ["round", "letter", "player", "word", "status", "points", "shared_with"]);
    for &at in asked {
        let board = &game.rounds[at].board;
        for standing in game.by_round(at) {
            for word in game.sheet(at, standing) {
                csv.value(board.location.number)
                    .value(board.letter)
                    .text(standing.player.name())
                    .text(&word.entry.text);
                csv.value(status_code(word.status))
                    .value(word.points)
                    .text(&word.shared_with().collect::<Vec<_>>().join("|"))
                    .end();
            }
        }
    }
    csv.finish()
}

pub fn standings(game: &Game, dialect: Dialect) -> Vec<u8> {
    let rounds = game.rounds.iter().map(|round| format!("round{}", round.board.location.number));
    let header = ["rank", "player", "team"]
        .map(String::from)
        .into_iter()
        .chain(rounds)
        .chain(["total", "team_total", "provisional"].map(String::from));
    let (mut csv, is_provisional) = (Writer::new(dialect, header), game.is_provisional());
    for standing in &game.standings {
        csv.value(standing.rank).seat(game, standing);
        for score in &standing.scores {
            csv.value(score.points);
        }
        let team_total = game.team_of(standing).map(|team| team.total.to_string()).unwrap_or_default();
        csv.value(standing.total).value(team_total).value(is_provisional).end();
    }
    csv.finish()
}

pub fn tournament(tournament: &Tournament, dialect: Dialect) -> Vec<u8> {
    let mut csv =
        Writer::new(dialect, ["rank", "player", "games", "place", "share", "points", "provisional"]);
    for entrant in &tournament.standings {
        csv.value(entrant.rank)
            .text(entrant.player.name())
            .value(entrant.games)
            .measures(entrant.measures)
            .value(entrant.is_provisional)
            .end();
    }
    csv.finish()
}

pub fn detail(tournament: &Tournament, dialect: Dialect) -> Vec<u8> {
    let mut csv = Writer::new(dialect, ["game", "player", "rank", "place", "share", "points", "provisional"]);
    for table in &tournament.tables {
        let name = table.name();
        for (rank, player, measures) in &table.results {
            csv.text(&name)
                .text(player.name())
                .value(rank)
                .measures(*measures)
                .value(table.is_provisional)
                .end();
        }
    }
    csv.finish()
}

pub fn comparisons(comparisons: &[Comparison], dialect: Dialect) -> Vec<u8> {
    let mut csv = Writer::new(dialect, ["a", "b", "verdict", "reason"]);
    for comparison in comparisons {
        let (verdict, reason) = verdict_codes(comparison.verdict);
        csv.text(&comparison.a).text(&comparison.b).value(verdict).value(reason).end();
    }
    csv.finish()
}
