use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ArgGroup, ValueHint};

use crate::cli::flags::SetUp;
use crate::cli::output::{Format, Output, Printout};
use crate::cli::values::number;
use crate::cli::{Console, Exit, input};
use crate::problem::{Problem, Problems, Warning};
use crate::report::document::Document;
use crate::report::table::RoundArguments;
use crate::report::view::SeatingView;
use crate::report::{csv, json};
use crate::rules::seating::{self, Changes, MOST_HEATS, Plan, TABLE_SIZES, Terms};
use crate::rules::{RankBy, Settings};
use crate::sheet::{self, Player};
use crate::store::seating::{Texts, TournamentFolder};
use crate::store::{self, Root};

/// Seat a tournament's players at tables, heat after heat
///
/// It makes a game for each table, in DIR/heat1/table1 and so on, and prints who sits where. There
/// are as few tables as can be, and their sizes differ by one at the most. Nobody meets twice if it
/// finds a way. Every table of a heat draws the same letters, and no letter comes again while the
/// deck lasts.
///
/// It never overwrites a plan. With DIR alone, it prints the plan that is there.
#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("names").args(["players", "players_file"]).requires("table_size")),
    group(ArgGroup::new("making").args(["players", "players_file", "next"])),
    group(
        ArgGroup::new("terms")
            .args(["table_size", "points", "teams", "lang", "rounds", "seconds", "phrases", "without", "seed"])
            .multiple(true)
            .requires("making")
    ),
    after_help = "\
Examples:
  kaleidos seat cup --players-file names.txt --table-size 4 --heats 3 --rounds 5
  kaleidos seat cup --format html > plan.html
  kaleidos seat cup --letters
  kaleidos seat cup --next --by rank --add Tonton --drop Mamie"
)]
pub struct Seat {
    /// The tournament's folder, which is made if need be
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    tournament: PathBuf,
    /// Who plays
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    players: Vec<String>,
    /// A file with one name a line, or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    players_file: Option<PathBuf>,
    /// The most players at a table
    #[arg(long, value_name = "N", value_parser = number::<usize>(TABLE_SIZES))]
    table_size: Option<usize>,
    /// How many heats to seat [default: 1]
    #[arg(long, value_name = "N", value_parser = number::<usize>(1..=MOST_HEATS as u64))]
    #[arg(requires = "names", conflicts_with = "next")]
    heats: Option<usize>,
    /// Add one heat, with the last one's players and settings unless flags change them
    #[arg(long)]
    next: bool,
    /// With --next: the fewest repeats, or the leaders at table 1 [default: repeats]
    #[arg(long, value_enum, value_name = "ORDER", requires = "next", conflicts_with = "names")]
    by: Option<Order>,
    /// With --next, a player who joins; may be repeated
    #[arg(long, value_name = "NAME", requires = "next", conflicts_with = "names")]
    add: Vec<String>,
    /// With --next, a player who leaves; may be repeated
    #[arg(long, value_name = "NAME", requires = "next", conflicts_with = "names")]
    drop: Vec<String>,
    /// Print each heat's letters instead of the plan
    #[arg(long, conflicts_with_all = ["making", "terms", "heats", "by", "add", "drop"])]
    letters: bool,
    #[command(flatten)]
    set_up: SetUp,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Order {
    Repeats,
    Rank,
}

/// The plan as it now stands.
struct Seated {
    plan: Plan,
    /// The index of the first new heat, if there is one.
    first_new: Option<usize>,
    warnings: Vec<Warning>,
}

impl Seat {
    pub fn run(self, root: &Root, console: &Console) -> Result<Exit> {
        let messages = &console.messages;
        let folder = TournamentFolder { root, path: &self.tournament };
        let texts = Texts {
            heat: &|heat| messages.heat_file(heat),
            table: &|settings| messages.settings_file(settings),
        };
        let mut summary = String::new();
        let exit = self.output.print("seat", console, |format| {
            let Seated { plan, first_new, warnings } = match self.table_size {
                _ if self.next => self.add_heat(&folder, &texts)?,
                Some(table_size) => self.begin(&folder, table_size, &texts)?,
                None => Seated { plan: folder.plan()?, first_new: None, warnings: Vec::new() },
            };
            let view = SeatingView::new(folder.path, &plan, first_new.unwrap_or(0), &warnings);
            if let Some(first) = first_new {
                summary = messages.seated(&view, folder.path, &folder.table(plan.heats[first].number, 1));
            } else if !self.letters {
                summary = messages.repeats(view.repeats);
            }
            let bytes = self.render(&view, format, console);
            Ok(Printout { bytes, warnings, exit: Exit::Done })
        })?;
        console.tell(&summary);
        Ok(exit)
    }

    fn begin(&self, folder: &TournamentFolder, table_size: usize, texts: &Texts) -> Result<Seated, Problems> {
        let mut settings = self.set_up.apply(Settings::default())?;
        for name in &self.players {
            settings.enrol(name)?;
        }
        if let Some(path) = &self.players_file {
            enrol_from(folder.root, path, &mut settings)?;
        }
        let mut plan = Plan::default();
        let warnings =
            plan.extend(Terms { settings, table_size }, self.heats.unwrap_or(1), None, store::chance())?;
        folder.begin(&plan.heats, texts)?;
        Ok(Seated { plan, first_new: Some(0), warnings })
    }

    fn add_heat(&self, folder: &TournamentFolder, texts: &Texts) -> Result<Seated, Problems> {
        let changes = Changes {
            added: self.add.iter().map(|name| Player::named(name)).collect::<Result<_, _>>()?,
            dropped: self.drop.iter().map(|name| Player::new(name)).collect(),
        };
        let lock = folder.lock()?;
        let mut plan = folder.plan()?;
        let last = plan.terms_after(&changes)?;
        let terms = Terms {
            settings: self.set_up.apply(last.settings)?,
            table_size: self.table_size.unwrap_or(last.table_size),
        };
        let ranking = match self.by {
            Some(Order::Rank) => {
                Some(store::load_tournament(folder.root, &[folder.path.to_owned()], RankBy::Place)?)
            }
            Some(Order::Repeats) | None => None,
        };
        let first = plan.heats.len();
        let warnings = plan.extend(terms, 1, ranking.as_ref(), store::chance())?;
        folder.add(&lock, &plan.heats[first..], texts)?;
        Ok(Seated { plan, first_new: Some(first), warnings })
    }

    fn render(&self, view: &SeatingView, format: Format, console: &Console) -> Vec<u8> {
        let (arguments, messages) = (RoundArguments::default(), &console.messages);
        match (format, self.letters) {
            (Format::Table, false) => console.page(&arguments).seats(view).into(),
            (Format::Table, true) => console.page(&arguments).letters(view).into(),
            (Format::Csv(dialect), false) => csv::seats(view, dialect),
            (Format::Csv(dialect), true) => csv::letters(view, dialect),
            (Format::Json, false) => json::seats(view),
            (Format::Json, true) => json::letters(view),
            (Format::Document(markup), false) => markup.write(&Document::seats(messages, view)),
            (Format::Document(markup), true) => markup.write(&Document::letters(messages, view)),
        }
    }
}

fn enrol_from(root: &Root, path: &Path, settings: &mut Settings) -> Result<(), Problems> {
    let names = sheet::names(&path.to_string_lossy(), &input::read(root, path)?)
        .map_err(|fault| Problem::Sheet { path: path.to_owned(), fault })?;
    seating::enrol(settings, path, names)
}
