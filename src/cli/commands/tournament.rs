use std::path::PathBuf;

use anyhow::Result;

use crate::cli::output::{Format, Output, Printout, Strict};
use crate::cli::{Console, Exit};
use crate::report::document::Document;
use crate::report::view::TournamentView;
use crate::report::{csv, json};
use crate::store;
use crate::store::Root;
use crate::tournament::RankBy;

#[derive(clap::Args)]
pub struct Tournament {
    #[arg(value_name = "DIR", required = true, value_hint = clap::ValueHint::DirPath)]
    games: Vec<PathBuf>,
    #[arg(long, value_enum, value_name = "KEY", default_value = "place")]
    rank_by: Key,
    #[arg(long)]
    detail: bool,
    #[arg(long, conflicts_with = "detail")]
    words: bool,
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
            let tournament = store::load_tournament(root, &self.games, rank_by, self.words)?;
            let view = if self.detail {
                TournamentView::detail(&tournament)
            } else {
                TournamentView::ranking(&tournament)
            };
            let bytes = match format {
                Format::Csv(dialect) if self.words => csv::tournament_words(&view, dialect),
                Format::Csv(dialect) => csv::tournament(&view, dialect),
                Format::Json => json::tournament(&view),
                Format::Document(writer) if self.words => {
                    writer.write(&Document::tournament_words(&console.messages, writer.form(None), &view))
                }
                Format::Document(writer) => {
                    writer.write(&Document::tournament(&console.messages, writer.form(None), &view))
                }
            };
            Ok(Printout {
                bytes,
                exit: self.strict.exit(tournament.is_complete()),
                warnings: tournament.warnings,
            })
        })
    }
}
