use std::path::PathBuf;

use anyhow::Result;

use crate::cli::values::round_number;
use crate::cli::{Console, input};
use crate::import::{self, Context, Options, Part};
use crate::problem::{ImportFault, Problem};
use crate::report::wording::{self, Preview};
use crate::sheet::{Draft, Player, printable};
use crate::store::import::{Checked, Intake, Source};
use crate::store::{self, Mode, Root};
use crate::words::Vocabulary;

#[derive(clap::Args)]
pub struct Import {
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = round_number)]
    round: Option<u32>,
    #[arg(long)]
    dry_run: bool,
    #[arg(long, value_name = "WHICH", value_enum)]
    keep: Option<Keep>,
    #[arg(long)]
    force: bool,
    #[arg(long, value_enum)]
    shape: Option<Shape>,
    #[arg(long, value_name = "COLUMN")]
    name_column: Option<String>,
    #[arg(long = "words-column", value_name = "COLUMN")]
    words_columns: Vec<String>,
    #[arg(long, value_name = "COLUMN")]
    team_column: Option<String>,
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    #[arg(long, value_name = "NAME")]
    me: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Keep {
    Last,
    All,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shape {
    Columns,
    Rows,
    Chat,
}

impl Import {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        // A paste may take a while, and must neither hold a lock nor be made in vain.
        Intake::open(root, self.round)?;
        let bytes = input::read(root, &self.file)?;
        let was_cut_short = store::import::recover(root)?;
        let locks = if self.dry_run { Vec::new() } else { store::import::lock(root)? };
        if was_cut_short {
            console.tell(&text!(console.messages, "import-finished"));
        }

        let intake = Intake::open(root, self.round)?;
        let players = self.players.iter().map(|name| Player::new(name)).collect();
        let source = Source { path: &self.file, bytes: &bytes, options: self.options(), players };
        let (import, context) = intake.split(&source)?;
        if self.dry_run {
            console.print(wording::preview(
                &console.messages,
                context.round,
                &self.preview(&import.sheets, &context)?,
            ))?;
        }
        let mode = if self.force { Mode::Replace } else { Mode::Refuse };
        let all = intake.check(&self.file, &import.sheets, mode)?;
        let warnings =
            all.iter().flat_map(|checked| checked.warnings.clone()).chain(import.warnings(&self.file));
        let warnings: Vec<_> = warnings.collect();
        if self.dry_run {
            console.warn(&warnings);
            for checked in &all {
                let sheets = checked.sheets().count();
                console.tell(&text!(
                    console.messages,
                    "import-previewed",
                    sheets,
                    folder = checked.location().folder
                ));
            }
            return Ok(());
        }

        store::import::save(&locks, &all)?;
        for checked in &all {
            tell_saved(checked, console);
        }
        console.warn(&warnings);
        console.tell(&match &all[..] {
            [checked] if !intake.is_heat() => wording::next_score(&console.messages, checked.location()),
            _ => text!(
                console.messages,
                "next-when-all-in",
                command = console.messages.command("vote") + &console.messages.command("tournament .")
            ),
        });
        Ok(())
    }

    fn options(&self) -> Options {
        Options {
            shape: self.shape.map(|shape| match shape {
                Shape::Columns => import::Shape::Columns,
                Shape::Rows => import::Shape::Rows,
                Shape::Chat => import::Shape::Chat,
            }),
            keep: self.keep.map(|keep| match keep {
                Keep::Last => import::Keep::Last,
                Keep::All => import::Keep::All,
            }),
            name_column: self.name_column.clone(),
            words_columns: self.words_columns.clone(),
            team_column: self.team_column.clone(),
            me: self.me.clone(),
        }
    }

    fn blame(&self, fault: ImportFault) -> Problem {
        Problem::Import { path: self.file.clone(), fault }
    }

    /// Each part's entries, as `score` will read them.
    fn preview(&self, parts: &[Part], context: &Context) -> Result<Vec<Preview>, Problem> {
        let lang = context.lang.unwrap_or_default();
        let mut vocabulary = Vocabulary::default();
        let mut sheets = Vec::new();
        for part in parts {
            let player = printable(&part.name);
            let draft = Draft::parse(&part.text, Player::new(&player), self.file.clone())
                .map_err(|fault| self.blame(ImportFault::Sheet { player: player.clone(), fault }))?;
            let entries = draft.into_entries(context.letter, lang, &mut vocabulary)?;
            let words = entries.into_iter().map(|entry| entry.text.into()).collect();
            sheets.push(Preview { player, team: part.team.clone(), words });
        }
        Ok(sheets)
    }
}

fn tell_saved(checked: &Checked, console: &Console) {
    let sheets: Vec<_> = checked.sheets().map(|sheet| (sheet.player.name(), sheet.entries)).collect();
    let replaced = checked.sheets().map(|sheet| sheet.backups.len()).sum();
    console.tell(&wording::imported(&console.messages, &checked.location().folder, &sheets, replaced));
    if let Some(teams) = checked.new_teams() {
        let teams =
            wording::team_sizes(&console.messages, teams.iter().map(|team| (&team.name, team.members.len())));
        console.tell(&text!(console.messages, "import-teams-formed", teams));
    }
}
