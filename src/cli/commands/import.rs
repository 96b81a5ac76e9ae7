use std::path::PathBuf;

use anyhow::Result;

use crate::cli::values::round_number;
use crate::cli::{Console, input};
use crate::problem::{ImportFault, Problem, Warning};
use crate::sheet::import::{self, Options};
use crate::store::{self, GameFolder, Handing, Inbox, Mode, Root};

/// Split a spreadsheet, a form's export or pasted chat into sheets
///
/// It reads CSV with a column a player under a header of names; a form's export with a row a
/// player; and chat lines such as "[20:01] Alice: chat, chien". It writes all the sheets or none.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos import answers.csv
  kaleidos import form.csv --round 2 --keep last
  kaleidos import - --shape chat < chat.txt")]
pub struct Import {
    /// The file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// The round [default: the last used one]
    #[arg(long, value_name = "N", value_parser = round_number)]
    round: Option<u32>,
    /// Of several rows or columns for one name, take the last
    #[arg(long, value_name = "WHICH", value_parser = ["last"])]
    keep: Option<String>,
    /// Replace sheets that exist already
    #[arg(long)]
    force: bool,
    /// A column a player, a row a player, or chat lines [default: detected]
    #[arg(long, value_enum)]
    shape: Option<Shape>,
    /// With a row a player, the column of names, by title or number
    #[arg(long, value_name = "COLUMN")]
    name_column: Option<String>,
    /// With a row a player, a column of words, by title or number; may be repeated
    #[arg(long = "words-column", value_name = "COLUMN")]
    words_columns: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shape {
    Columns,
    Rows,
    Chat,
}

impl Import {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let shape = self.shape.map(|shape| match shape {
            Shape::Columns => import::Shape::Columns,
            Shape::Rows => import::Shape::Rows,
            Shape::Chat => import::Shape::Chat,
        });
        let options = Options {
            shape,
            keep_last: self.keep.is_some(),
            name_column: self.name_column,
            words_columns: self.words_columns,
        };
        let game = GameFolder::at_root(root);
        let inbox = Inbox::open(&game, self.round)?;
        let blame = |fault| Problem::Import { path: self.file.clone(), fault };
        let bytes = input::read(root, &self.file)?;
        let import = import::split(&self.file.to_string_lossy(), &bytes, &options, inbox.settings.lang)
            .map_err(blame)?;

        let mode = if self.force { Mode::Replace } else { Mode::Refuse };
        let texts: Vec<_> =
            import.sheets.iter().map(|part| Handing { name: &part.name, text: &part.text, mode }).collect();
        let (saved, mut warnings) = inbox.save(&store::lock(&game)?, &texts, |player, fault| {
            blame(ImportFault::Sheet { player: player.name().to_owned(), fault })
        })?;
        let sheets: Vec<_> = saved.iter().map(|sheet| (sheet.player.name(), sheet.entries)).collect();
        console.tell(&console.voice.imported(
            &inbox.location,
            &sheets,
            saved.iter().map(|sheet| sheet.backups.len()).sum(),
        ));
        if !import.split.is_empty() {
            warnings.push(Warning::SplitOnSpaces { path: self.file.clone(), entries: import.split });
        }
        if !import.skipped.is_empty() {
            warnings.push(Warning::Skipped { path: self.file, texts: import.skipped });
        }
        console.warn(&warnings);
        console.tell(&console.voice.next_score(&inbox.location));
        Ok(())
    }
}
