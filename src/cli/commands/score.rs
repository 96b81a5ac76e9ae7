use anyhow::Result;

use crate::cli::flags::{Scoring, Sheets};
use crate::cli::output::{Format, Output, Printout, Strict};
use crate::cli::{Console, Exit};
use crate::problem::Warning;
use crate::report::document::Document;
use crate::report::view::ScoreView;
use crate::report::{csv, json};
use crate::store::{self, Loaded, Root};
use crate::words::Vocabulary;

#[derive(clap::Args)]
pub struct Score {
    #[command(flatten)]
    sheets: Sheets,
    #[command(flatten)]
    scoring: Scoring,
    #[arg(long)]
    words: bool,
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    strict: Strict,
}

impl Score {
    pub fn run(self, root: &Root, console: &Console) -> Result<Exit> {
        self.output.print("score", console, |format| {
            let (selection, overrides) = self.sheets.select(root, self.scoring)?;
            let mut vocabulary = Vocabulary::default();
            let Loaded { mut game, asked } = store::load_game(&selection, &overrides, &mut vocabulary)?;
            let round_arguments = self.sheets.round_arguments(&selection, &overrides, &game.warnings);
            let mut view = ScoreView::new(&game, asked.iter().copied());
            if let Some(name) = &self.player {
                view.narrow_to(game.find(name)?);
            }
            let bytes = match format {
                Format::Csv(dialect) if self.words => csv::words(&view, dialect),
                Format::Csv(dialect) => csv::score(&view, dialect),
                Format::Json => json::game(&view),
                Format::Document(writer) => {
                    let form = writer.form(Some(&round_arguments));
                    // One player's page is their slip.
                    let every_word = self.words || (self.player.is_some() && form.is_page());
                    writer.write(&Document::score(&console.messages, form, &view, every_word))
                }
            };
            // The earlier rounds' letters were announced in their turn.
            let mut warnings = std::mem::take(&mut game.warnings);
            warnings.retain(|warning| match warning {
                Warning::InferredLetter { location, .. } => {
                    asked.iter().any(|&at| game.rounds[at].board.location == *location)
                }
                _ => true,
            });
            let exit = self.strict.exit(game.is_complete());
            // The process is about to end, and freeing a crowd's words one by one takes a while.
            std::mem::forget((game, vocabulary));
            Ok(Printout { bytes, warnings, exit })
        })
    }
}
