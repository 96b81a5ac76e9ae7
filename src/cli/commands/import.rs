use std::path::PathBuf;

use anyhow::Result;

use crate::cli::values::round_number;
use crate::cli::{Console, input};
use crate::problem::{ImportFault, Problem};
use crate::report::Preview;
use crate::sheet::import::{self, Context, Options, Part};
use crate::sheet::{Draft, Player, printable};
use crate::store::import::{Checked, Intake, Source};
use crate::store::{self, Mode, Root};
use crate::words::{Lang, Vocabulary};

/// Split a spreadsheet, a form's export or pasted chat into sheets
///
/// It reads CSV, .xlsx and .ods, with a column a player under a header of names, or with a row a
/// player as a form exports it. It also reads chat from WhatsApp, Telegram, Discord, Zoom, Teams and
/// Meet, and lines such as "[20:01] Alice: chat, chien". It writes all the sheets or none.
///
/// In the folder of a heat that seat made, it sends each name's words to its table.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos import answers.xlsx --dry-run
  kaleidos import form.csv --round 2 --keep last
  kaleidos import form.csv --team-column Team
  kaleidos import - --shape chat < chat.txt")]
pub struct Import {
    /// The file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// The round [default: the last used one]
    #[arg(long, value_name = "N", value_parser = round_number)]
    round: Option<u32>,
    /// Print who would get which words, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Of several rows or columns for one name, take the latest, or join them all
    #[arg(long, value_name = "WHICH", value_enum)]
    keep: Option<Keep>,
    /// Replace sheets that exist already, and let --team-column change a player's team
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
    /// With a row a player, the column that names each one's team, by title or number
    #[arg(long, value_name = "COLUMN")]
    team_column: Option<String>,
    /// A name that is a player's, though it looks like a word or has no time stamp; may be repeated
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    /// The player whom a chat calls "You" or "Me"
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
        let games = store::import::games(root)?;
        let was_cut_short = games.iter().any(store::import::is_half_made);
        games.iter().try_for_each(store::recover)?;
        let locked = if self.dry_run { &[] } else { &games[..] };
        let locks = locked.iter().map(store::lock).collect::<Result<Vec<_>, _>>()?;
        if was_cut_short {
            console.tell(&console.messages.import_finished());
        }

        let intake = Intake::open(root, self.round)?;
        let players = self.players.iter().map(|name| Player::new(name)).collect();
        let source = Source { path: &self.file, bytes: &bytes, options: self.options(), players };
        let (import, context) = intake.split(&source)?;
        if self.dry_run {
            console
                .print(console.messages.preview(context.round, &self.preview(&import.sheets, &context)?))?;
        }
        let mode = if self.force { Mode::Replace } else { Mode::Refuse };
        let all = intake.check(&self.file, &import.sheets, mode)?;
        let warnings =
            all.iter().flat_map(|checked| checked.warnings.clone()).chain(import.warnings(&self.file));
        let warnings: Vec<_> = warnings.collect();
        if self.dry_run {
            console.warn(&warnings);
            for checked in &all {
                console.tell(&console.messages.previewed(checked.location(), checked.sheets().count()));
            }
            return Ok(());
        }

        store::import::save(&locks, &all)?;
        for checked in &all {
            tell_saved(checked, console);
        }
        console.warn(&warnings);
        console.tell(&match &all[..] {
            [checked] if !intake.is_heat() => console.messages.next_score(checked.location()),
            _ => console.messages.next_rank(),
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
        let (lang, mut vocabulary) = (context.lang.unwrap_or(Lang::ALL[0]), Vocabulary::default());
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
    console.tell(&console.messages.imported(checked.location(), &sheets, replaced));
    if let Some(teams) = checked.new_teams() {
        console.tell(&console.messages.teams_formed(teams));
    }
}
