//! Takes an import into a game or, in a heat's folder, into each name's table.

mod checked;
mod note;

use std::path::Path;

pub use checked::{Checked, save};
pub(super) use note::{finish, is_unfinished};

use super::{GameFolder, HandedIn, HeatFolder, Inbox, Lock, Mode, Root, games_at, heats};
use crate::import::{self, Context, Import, Options, Part};
use crate::problem::{MOST_ALIKE, Problem, Problems, Result, SeatingFault};
use crate::rules::commonest;
use crate::sheet::Player;
use crate::tournament::seating::Heat;

/// The rounds that take an import: a game's, or one for each table of a heat.
pub struct Intake {
    heat: Option<Heat>,
    /// Each with the sheets of all its game's rounds.
    inboxes: Vec<(Inbox, Vec<HandedIn>)>,
}

/// A file to import, and what the user says of it.
pub struct Source<'a> {
    pub path: &'a Path,
    pub bytes: &'a [u8],
    pub options: Options,
    /// Names that are vouched for.
    pub players: Vec<Player>,
}

/// Finishes whatever was cut short in the games that an import in `root` may write to, and says whether that
/// was an import.
pub fn recover(root: &Root) -> Result<bool> {
    let games = games_at(root)?;
    let was_cut_short = games.iter().any(note::is_half_made);
    games.iter().try_for_each(super::recover).map(|()| was_cut_short)
}

/// The locks of those games.
pub fn lock(root: &Root) -> Result<Vec<Lock>> {
    match HeatFolder::at_root(root)? {
        Some(heat) => heat.lock(),
        None => Ok(vec![super::lock(&GameFolder::at_root(root))?]),
    }
}

impl Intake {
    /// Round `number` of each game, or else its last used one.
    pub fn open(root: &Root, number: Option<u32>) -> Result<Self> {
        let open = |game: &GameFolder| Ok((Inbox::open(game, number)?, game.handed_in()?));
        let Some(folder) = HeatFolder::at_root(root)? else {
            return Ok(Self { heat: None, inboxes: vec![open(&GameFolder::at_root(root))?] });
        };
        let heat = heats::as_heat(root, folder.path()).map_or(1, |heat| heat.number);
        Ok(Self {
            heat: Some(heats::read_heat(root, heat, folder.path(), &folder.tables)?),
            inboxes: folder.games().map(open).collect::<Result<_>>()?,
        })
    }

    pub fn is_heat(&self) -> bool {
        self.heat.is_some()
    }

    fn round_at(&self, table: usize) -> u32 {
        self.inboxes[table].0.location.number
    }

    /// Which of the inboxes is that of `part`'s player.
    fn table_of(&self, part: &Part) -> Result<usize, SeatingFault> {
        let Some(heat) = &self.heat else { return Ok(0) };
        heat.table_of(&Player::new(&part.name), |table| self.round_at(table))
    }

    /// Splits the file as one of the round that its players are at. Tables may play at their own pace.
    pub fn split(&self, source: &Source) -> Result<(Import, Context), Problem> {
        let furthest = (0..self.inboxes.len()).map(|table| self.round_at(table)).max().unwrap_or(1);
        let (import, context) = self.split_for(furthest, source)?;
        let tables = import.sheets.iter().filter_map(|part| self.table_of(part).ok());
        match tables.map(|table| self.round_at(table)).max() {
            Some(round) if round != furthest => self.split_for(round, source),
            _ => Ok((import, context)),
        }
    }

    fn split_for(&self, round: u32, source: &Source) -> Result<(Import, Context), Problem> {
        let there =
            || self.inboxes.iter().map(|(inbox, _)| inbox).filter(|inbox| inbox.location.number == round);
        let letter = commonest(there().filter_map(|inbox| inbox.letter));
        let lang = commonest(there().filter_map(|inbox| inbox.settings.lang));
        let known = self.inboxes.iter().flat_map(|(inbox, seen)| inbox.known(seen));
        let mut context = Context::new(round, letter, lang, known.chain(source.players.clone()).collect());
        let import =
            import::split(&source.path.to_string_lossy(), source.bytes, &source.options, &mut context)
                .map_err(|fault| Problem::Import { path: source.path.to_owned(), fault })?;
        Ok((import, context))
    }

    /// One for each game that gets a sheet.
    pub fn check(&self, file: &Path, parts: &[Part], mode: Mode) -> Result<Vec<Checked<'_>>> {
        let mut shares = vec![Vec::new(); self.inboxes.len()];
        let mut problems = Vec::new();
        for part in parts {
            match self.table_of(part) {
                Ok(table) => shares[table].push(part),
                Err(fault) => problems.push(fault.into()),
            }
            // Each hint costs a look at every player, and so many wrong names mean a wrong file.
            if problems.len() == MOST_ALIKE {
                return Err(Problems(problems));
            }
        }
        let shares: Vec<_> = self.inboxes.iter().zip(shares).filter(|(_, parts)| !parts.is_empty()).collect();
        let rounds: Vec<_> = shares
            .iter()
            .map(|((inbox, _), _)| (inbox.game.path().to_owned(), inbox.location.number))
            .collect();
        if let Some(other) = rounds.iter().find(|(_, round)| *round != rounds[0].1) {
            problems.push(SeatingFault::UnevenRounds { tables: [rounds[0].clone(), other.clone()] }.into());
            return Err(Problems(problems));
        }
        let mut all = Vec::new();
        for ((inbox, seen), parts) in shares {
            match checked::check(inbox, file, &parts, mode, seen) {
                Ok(checked) => all.push(checked),
                Err(Problems(more)) => problems.extend(more),
            }
        }
        Problems::check(problems).map(|()| all)
    }
}
