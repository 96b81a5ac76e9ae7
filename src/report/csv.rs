//! Results as one tidy CSV table, never translated.

use std::fmt::Write;

use super::view::{PictureView, RoundView, ScoreView, SeatingView, StandingsView, TournamentView};
use super::{Comparison, status_code, verdict_codes};
use crate::tournament::{Measures, six_decimals};

const WORD_COLUMNS: [&str; 7] = ["round", "letter", "player", "word", "status", "points", "shared_with"];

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

    fn decimal(&mut self, number: f64) -> &mut Self {
        self.value(
            six_decimals(number).to_string().replace('.', if self.has_decimal_comma { "," } else { "." }),
        )
    }

    fn decimal_or_blank(&mut self, number: Option<f64>) -> &mut Self {
        match number {
            Some(number) => self.decimal(number),
            None => self.value(""),
        }
    }

    fn measures(&mut self, measures: Measures) -> &mut Self {
        self.decimal(measures.place).decimal(measures.share).value(measures.points)
    }

    fn end(&mut self) {
        let _ = self.csv.write_record(None::<&[u8]>);
    }

    fn finish(self) -> Vec<u8> {
        self.csv.into_inner().unwrap_or_default()
    }
}

pub fn score(view: &ScoreView, dialect: Dialect) -> Vec<u8> {
    let mut csv = Writer::new(
        dialect,
        ["round", "letter", "player", "team", "unique", "shared", "void", "points", "total", "provisional"],
    );
    for round in &view.rounds {
        for player in &round.players {
            let score = player.score;
            csv.value(round.location.number).value(round.letter);
            csv.text(player.name).text(player.team.unwrap_or_default());
            csv.value(score.unique).value(score.shared).value(score.void).value(score.points);
            csv.value(player.total).value(round.is_provisional).end();
        }
    }
    csv.finish()
}

pub fn words(view: &ScoreView, dialect: Dialect) -> Vec<u8> {
    let mut csv = Writer::new(dialect, WORD_COLUMNS);
    for round in &view.rounds {
        write_words(&mut csv, None, round);
    }
    csv.finish()
}

pub fn tournament_words(view: &TournamentView, dialect: Dialect) -> Vec<u8> {
    let mut csv = Writer::new(dialect, ["game"].into_iter().chain(WORD_COLUMNS));
    for (game, round) in &view.rounds {
        write_words(&mut csv, Some(game), round);
    }
    csv.finish()
}

fn write_words(csv: &mut Writer, game: Option<&str>, round: &RoundView) {
    for player in &round.players {
        for word in player.words() {
            if let Some(game) = game {
                csv.text(game);
            }
            let shared_with: Vec<_> = word.shared_with().collect();
            csv.value(round.location.number).value(round.letter).text(player.name);
            csv.text(&word.entry.text).value(status_code(word.status)).value(word.points);
            csv.text(&shared_with.join("|")).end();
        }
    }
}

pub fn standings(view: &StandingsView, dialect: Dialect) -> Vec<u8> {
    let mut header = Vec::from(["rank", "player", "team"].map(String::from));
    header.extend(view.rounds.iter().map(|number| format!("round{number}")));
    header.extend(["total", "team_total", "provisional"].map(String::from));
    if view.is_by_mean {
        header.push("team_mean".to_owned());
    }
    let mut csv = Writer::new(dialect, header);
    for player in &view.players {
        csv.value(player.rank).text(player.name).text(player.team.map_or("", |team| team.name));
        for points in &player.points {
            csv.value(points.unwrap_or(0));
        }
        let team_total = player.team.map(|team| team.total.to_string()).unwrap_or_default();
        csv.value(player.total).value(team_total).value(view.is_provisional());
        if view.is_by_mean {
            csv.decimal_or_blank(player.team.map(|team| team.mean));
        }
        csv.end();
    }
    csv.finish()
}

pub fn tournament(view: &TournamentView, dialect: Dialect) -> Vec<u8> {
    let first = if view.is_detailed { ["game", "player", "rank"] } else { ["rank", "player", "games"] };
    let titles = first.into_iter().chain(["place", "share", "points", "provisional"]).map(String::from);
    let mut csv = Writer::new(dialect, titles.chain(view.heats.iter().map(|number| format!("heat{number}"))));
    for line in &view.lines {
        match &line.game {
            Some(game) => csv.text(game).text(line.player).value(line.rank),
            None => csv.value(line.rank).text(line.player).value(line.games.unwrap_or(0)),
        };
        csv.measures(line.measures).value(line.is_provisional);
        for heat in &line.heats {
            csv.decimal_or_blank(heat.map(|measures| measures.figure(view.rank_by)));
        }
        csv.end();
    }
    csv.finish()
}

pub fn seats(view: &SeatingView, dialect: Dialect) -> Vec<u8> {
    let mut csv = Writer::new(dialect, ["heat", "table", "player"]);
    for (heat, table, player) in view.seats() {
        csv.value(heat).value(table).text(player).end();
    }
    csv.finish()
}

pub fn letters(view: &SeatingView, dialect: Dialect) -> Vec<u8> {
    let mut csv = Writer::new(dialect, ["heat", "round", "letter"]);
    for (heat, round, letter) in view.letters() {
        csv.value(heat).value(round).value(letter).end();
    }
    csv.finish()
}

pub fn things(view: &PictureView, dialect: Dialect) -> Vec<u8> {
    let mut csv = Writer::new(dialect, ["round", "name", "x", "y"]);
    for line in &view.things {
        let [x, y] = line.spot.parts();
        csv.value(view.round).text(line.name).decimal(x).decimal(y).end();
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
