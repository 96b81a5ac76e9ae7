use std::path::PathBuf;

use anyhow::Result;

use crate::cli::output::{Format, Output, Printout, Strict};
use crate::cli::{Console, Exit};
use crate::report::document::Document;
use crate::report::table::RoundArguments;
use crate::report::view::TournamentView;
use crate::report::{csv, json};
use crate::rules::RankBy;
use crate::store;
use crate::store::Root;

/// Rank players over several games
///
/// Raw points do not compare between tables, since more opponents leave fewer unique words. So each
/// game also gives a player a place (the opponents beaten and half of those tied, over all
/// opponents) and a share (their total over the table's mean). Each is summed over the games, and
/// the other two break a tie.
///
/// Games that have not begun are left out, and each heat gets a column. Nothing is written.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos tournament cup
  kaleidos tournament cup --format html > cup.html
  kaleidos tournament table1 table2 --rank-by share --excel > ranking.csv
  kaleidos tournament cup --detail --strict")]
pub struct Tournament {
    /// The games' folders, or folders that have games below them
    #[arg(value_name = "DIR", required = true, value_hint = clap::ValueHint::DirPath)]
    games: Vec<PathBuf>,
    /// What ranks the players first
    #[arg(long, value_enum, value_name = "KEY", default_value = "place")]
    rank_by: Key,
    /// Show what each game gave each player
    #[arg(long)]
    detail: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    strict: Strict,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Key {
    Place,
    Share,
    Points,
}

impl Tournament {
    pub fn run(self, root: &Root, console: &Console) -> Result<Exit> {
        let rank_by = match self.rank_by {
            Key::Place => RankBy::Place,
            Key::Share => RankBy::Share,
            Key::Points => RankBy::Points,
        };
        self.output.print("tournament", console, |format| {
            let tournament = store::load_tournament(root, &self.games, rank_by)?;
            let view = if self.detail {
                TournamentView::detail(&tournament)
            } else {
                TournamentView::ranking(&tournament)
            };
            let bytes = match format {
                Format::Table => console.page(&RoundArguments::default()).tournament(&view).into(),
                Format::Csv(dialect) => csv::tournament(&view, dialect),
                Format::Json => json::tournament(&view),
                Format::Document(markup) => markup.write(&Document::tournament(&console.messages, &view)),
            };
            Ok(Printout {
                bytes,
                exit: self.strict.exit(tournament.is_complete()),
                warnings: tournament.warnings,
            })
        })
    }
}
