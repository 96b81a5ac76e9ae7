use std::path::PathBuf;

use anyhow::Result;

use crate::cli::flags::{Language, Scoring, round_arguments};
use crate::cli::output::{Format, Output, Printout, Strict, Writer};
use crate::cli::{Console, Exit};
use crate::report::document::Document;
use crate::report::view::{ScoreView, StandingsView};
use crate::report::{csv, json};
use crate::store::{self, GameFolder, Root, Selection};
use crate::words::Vocabulary;

#[derive(clap::Args)]
pub struct Standings {
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    game: Option<PathBuf>,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    scoring: Scoring,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    strict: Strict,
}

impl Standings {
    pub fn run(self, root: &Root, console: &Console) -> Result<Exit> {
        self.output.print("standings", console, |format| {
            let selection = Selection::last_played(GameFolder::at(root, &self.game.unwrap_or_default()));
            let overrides = self.scoring.with(&self.language);
            let game = store::load_game(&selection, &overrides, &mut Vocabulary::default())?.game;

            let bytes = match format {
                Format::Csv(dialect) => csv::standings(&StandingsView::new(&game), dialect),
                Format::Json => json::game(&ScoreView::whole(&game)),
                Format::Document(Writer::Terminal(styling)) => {
                    let arguments = round_arguments(&overrides);
                    Document::standings(&console.messages, Some(&arguments), &StandingsView::new(&game))
                        .terminal(styling)
                        .into()
                }
                Format::Document(writer) => {
                    writer.write(&Document::game_page(&console.messages, &ScoreView::whole(&game)))
                }
            };
            Ok(Printout { bytes, exit: self.strict.exit(game.is_complete()), warnings: game.warnings })
        })
    }
}
