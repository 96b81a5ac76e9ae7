use std::path::PathBuf;

use anyhow::Result;

use crate::cli::values::round_number;
use crate::cli::{Console, input};
use crate::problem::{ImportFault, Problem};
use crate::report::Preview;
use crate::sheet::import::{self, Context, Options, Part};
use crate::sheet::{Draft, Player, printable};
use crate::store::{self, GameFolder, Inbox, Mode, Root};
use crate::words::{Lang, Vocabulary};

/// Split a spreadsheet, a form's export or pasted chat into sheets
///
/// It reads CSV, .xlsx and .ods, with a column a player under a header of names, or with a row a
/// player as a form exports it. It also reads chat from WhatsApp, Telegram, Discord, Zoom, Teams and
/// Meet, and lines such as "[20:01] Alice: chat, chien". It writes all the sheets or none.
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
        let game = GameFolder::at_root(root);
        // A paste may take a while, and must neither hold the lock nor be made in vain.
        Inbox::open(&game, self.round)?;
        let bytes = input::read(root, &self.file)?;
        let was_cut_short = store::import::is_unfinished(&game);
        store::settle(&game)?;
        let lock = (!self.dry_run).then(|| store::lock(&game)).transpose()?;
        if was_cut_short {
            console.tell(&console.voice.import_finished());
        }
        let inbox = Inbox::open(&game, self.round)?;

        let seen = game.handed_in()?;
        let mut players = inbox.known(&seen);
        players.extend(self.players.iter().map(|name| Player::new(name)));
        let mut context = Context::new(inbox.location.number, inbox.letter, inbox.settings.lang, players);
        let import = import::split(&self.file.to_string_lossy(), &bytes, &self.options(), &mut context)
            .map_err(|fault| self.blame(fault))?;
        if self.dry_run {
            console.print(console.voice.preview(context.round, &self.preview(&import.sheets, &context)?))?;
        }

        let mode = if self.force { Mode::Replace } else { Mode::Refuse };
        let checked = store::import::check(&inbox, &self.file, &import.sheets, mode, &seen)?;
        let warnings = [checked.warnings.clone(), import.warnings(&self.file)].concat();
        let Some(lock) = lock else {
            console.warn(&warnings);
            console.tell(&console.voice.previewed(&inbox.location, import.sheets.len()));
            return Ok(());
        };
        checked.save(&lock)?;
        let sheets: Vec<_> = checked.sheets().map(|sheet| (sheet.player.name(), sheet.entries)).collect();
        let replaced = checked.sheets().map(|sheet| sheet.backups.len()).sum();
        console.tell(&console.voice.imported(&inbox.location, &sheets, replaced));
        if let Some(teams) = checked.new_teams() {
            console.tell(&console.voice.teams_formed(teams));
        }
        console.warn(&warnings);
        console.tell(&console.voice.next_score(&inbox.location));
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
