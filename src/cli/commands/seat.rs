use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ArgGroup, ValueHint};

use crate::cli::flags::SetUp;
use crate::cli::output::{Format, Output, Printout};
use crate::cli::values::number;
use crate::cli::{Console, Exit, input};
use crate::problem::{Problem, Problems, Warning};
use crate::report::document::Document;
use crate::report::view::SeatingView;
use crate::report::{csv, json, wording};
use crate::rules::Settings;
use crate::sheet::{self, Player};
use crate::store::seating::{Texts, TournamentFolder};
use crate::store::{self, Root};
use crate::text::Describe;
use crate::tournament::RankBy;
use crate::tournament::seating::{self, Changes, MOST_HEATS, Plan, TABLE_SIZES, Terms};

#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("names").args(["players", "players_file"]).requires("table_size")),
    group(ArgGroup::new("making").args(["players", "players_file", "next"])),
    group(
        ArgGroup::new("terms")
            .args(["table_size", "points", "teams", "lang", "rounds", "seconds", "phrases", "pictures", "without", "seed"])
            .multiple(true)
            .requires("making")
    )
)]
pub struct Seat {
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    tournament: PathBuf,
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    players: Vec<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    players_file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number::<usize>(TABLE_SIZES))]
    table_size: Option<usize>,
    #[arg(long, value_name = "N", value_parser = number::<usize>(1..=MOST_HEATS as u64))]
    #[arg(requires = "names", conflicts_with = "next")]
    heats: Option<usize>,
    #[arg(long)]
    next: bool,
    #[arg(long, value_enum, value_name = "ORDER", requires = "next", conflicts_with = "names")]
    by: Option<Order>,
    #[arg(long, value_name = "NAME", requires = "next", conflicts_with = "names")]
    add: Vec<String>,
    #[arg(long, value_name = "NAME", requires = "next", conflicts_with = "names")]
    drop: Vec<String>,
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
            heat: &|heat| wording::heat_file(messages, heat),
            table: &|settings| wording::settings_file(messages, settings),
        };
        let mut summary = String::new();
        let exit = self.output.print("seat", console, |format| {
            let Seated { plan, first_new, warnings } = match self.table_size {
                _ if self.next => self.add_heat(&folder, &texts, console)?,
                Some(table_size) => self.begin(&folder, table_size, &texts, console)?,
                None => Seated { plan: folder.plan()?, first_new: None, warnings: Vec::new() },
            };
            let view = SeatingView::new(folder.path, &plan, first_new.unwrap_or(0), &warnings);
            if let Some(first) = first_new {
                summary =
                    wording::seated(messages, &view, folder.path, &folder.heat(plan.heats[first].number));
            } else if !self.letters {
                summary = view.repeats.describe(messages);
            }
            let bytes = self.render(&view, format, console);
            Ok(Printout { bytes, warnings, exit: Exit::Done })
        })?;
        console.tell(&summary);
        Ok(exit)
    }

    fn begin(
        &self,
        folder: &TournamentFolder,
        table_size: usize,
        texts: &Texts,
        console: &Console,
    ) -> Result<Seated, Problems> {
        let mut settings = self.set_up.apply(Settings::default(), folder.root, console)?;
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

    fn add_heat(
        &self,
        folder: &TournamentFolder,
        texts: &Texts,
        console: &Console,
    ) -> Result<Seated, Problems> {
        let changes = Changes {
            added: self.add.iter().map(|name| Player::named(name)).collect::<Result<_, _>>()?,
            dropped: self.drop.iter().map(|name| Player::new(name)).collect(),
        };
        let lock = folder.lock()?;
        let mut plan = folder.plan()?;
        let last = plan.terms_after(&changes)?;
        let terms = Terms {
            settings: self.set_up.apply(last.settings, folder.root, console)?,
            table_size: self.table_size.unwrap_or(last.table_size),
        };
        let ranking = match self.by {
            Some(Order::Rank) => {
                Some(store::load_tournament(folder.root, &[folder.path.to_owned()], RankBy::Place, false)?)
            }
            Some(Order::Repeats) | None => None,
        };
        let first = plan.heats.len();
        let warnings = plan.extend(terms, 1, ranking.as_ref(), store::chance())?;
        folder.add(&lock, &plan.heats[first..], texts)?;
        Ok(Seated { plan, first_new: Some(first), warnings })
    }

    fn render(&self, view: &SeatingView, format: Format, console: &Console) -> Vec<u8> {
        let messages = &console.messages;
        match (format, self.letters) {
            (Format::Csv(dialect), false) => csv::seats(view, dialect),
            (Format::Csv(dialect), true) => csv::letters(view, dialect),
            (Format::Json, false) => json::seats(view),
            (Format::Json, true) => json::letters(view),
            (Format::Document(writer), false) => {
                writer.write(&Document::seats(messages, writer.form(None), view))
            }
            (Format::Document(writer), true) => {
                writer.write(&Document::letters(messages, writer.form(None), view))
            }
        }
    }
}

fn enrol_from(root: &Root, path: &Path, settings: &mut Settings) -> Result<(), Problems> {
    let names = sheet::names(&path.to_string_lossy(), &input::read(root, path)?)
        .map_err(|fault| Problem::Sheet { path: path.to_owned(), fault })?;
    seating::enrol(settings, path, names)
}
