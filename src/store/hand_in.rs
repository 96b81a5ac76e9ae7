//! Saves sheets into a round, all of them or none, and never over one without leave.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::disk::batch::Batch;
use super::disk::root::Root;
use super::disk::write;
use super::files::sheets::{self, HandedIn, file_name, is_plain};
use super::files::{backups, round_file};
use super::{GameFolder, Lock, heats, hosting};
use crate::problem::{Problem, Problems, Result, RoundLocation, SheetFault, Warning};
use crate::rules::Settings;
use crate::sheet::{self, Player, near_names};
use crate::words::{Letter, Vocabulary};

/// What to do when a player has a sheet already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Refuse,
    Add,
    /// Add to a plain sheet that has one entry a line. It needs no splitting and no backup.
    Extend,
    Replace,
}

/// A round that takes sheets.
pub struct Inbox {
    pub game: GameFolder,
    pub settings: Settings,
    pub location: RoundLocation,
    pub letter: Option<Letter>,
    /// The players whom the settings name, as they spell them.
    named: HashSet<Player>,
}

/// A text to be saved as a player's sheet.
pub struct Handing<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub mode: Mode,
}

pub struct Saved {
    pub player: Player,
    pub path: PathBuf,
    pub entries: usize,
    /// Hidden copies of the sheets that this one replaces.
    pub backups: Vec<PathBuf>,
}

/// A sheet that is checked and ready to write.
pub(super) struct NewSheet {
    pub saved: Saved,
    pub text: String,
    /// Entries that were split on spaces to make room for more.
    split: Vec<String>,
    /// The sheets that it replaces.
    pub old: Vec<PathBuf>,
}

impl Inbox {
    /// Round `number`, or else the last used one, or else the first. Once the table has gone on to another
    /// game, the number is needed.
    pub fn open(game: &GameFolder, number: Option<u32>) -> Result<Self> {
        heats::check_is_game(game)?;
        let number = match number {
            Some(number) => number,
            None if let later @ 2.. = hosting::latest_game(game) => {
                return Err(Problem::LaterGame { folder: game.later_game(later).path().to_owned() }.into());
            }
            None => game.last_used()?.map_or(1, |round| round.input.location.number),
        };
        let location = game.round(number)?;
        let settings = game.settings()?;
        let named = settings.named_players().cloned().collect();
        Ok(Self {
            game: game.clone(),
            settings,
            named,
            letter: round_file::read(game.root(), &location.folder)?.letter,
            location,
        })
    }

    /// This round, with the settings as they are now.
    pub fn reopened(&self) -> Result<Self> {
        Self::open(&self.game, Some(self.location.number))
    }

    pub fn handed_in(&self) -> Result<Vec<HandedIn>, Problem> {
        sheets::handed_in(self.game.root(), &self.location.folder)
    }

    /// The text of a sheet in any format.
    pub fn read_text(&self, path: &Path) -> Result<String, Problem> {
        sheets::read_text(self.game.root(), path)
    }

    /// The player called `name`, as the settings spell it.
    pub fn player(&self, name: &str) -> Result<Player, Problem> {
        let player = Player::named(name)?;
        self.admitted(&player)
            .ok_or_else(|| self.settings.stranger(self.game.path(), &player, self.path_of(&player)))
    }

    /// Nothing, if the settings list other players only.
    fn admitted(&self, player: &Player) -> Option<Player> {
        match self.named.get(player) {
            Some(named) => Player::checked(named.name()).or_else(|| Some(player.clone())),
            None => self.settings.players.is_empty().then(|| player.clone()),
        }
    }

    fn path_of(&self, player: &Player) -> PathBuf {
        self.location.folder.join(player.file_name())
    }

    /// Each player's sheets, readable or not. A saved report called `alice.txt` is among them too,
    /// since it is in the way.
    fn files(&self, handed_in: &[HandedIn]) -> Result<HashMap<Player, Vec<PathBuf>>, Problem> {
        let sheets: HashSet<_> = handed_in.iter().map(|sheet| &sheet.path).collect();
        let mut files: HashMap<_, Vec<_>> = HashMap::default();
        for path in sheets::list(self.game.root(), &self.location.folder)?
            .into_iter()
            .filter(|path| sheets.contains(path) || is_plain(path))
        {
            files.entry(Player::of_file(&file_name(&path))).or_default().push(path);
        }
        Ok(files)
    }

    pub fn sheet_of(&self, player: &Player) -> Result<Option<PathBuf>, Problem> {
        Ok(self.files(&self.handed_in()?)?.remove(player).and_then(|paths| paths.into_iter().next()))
    }

    /// The text of a player's sheet, if they have one that holds text. Two sheets give one text.
    pub fn text_of(&self, player: &Player) -> Result<Option<String>, Problem> {
        let paths = self.files(&self.handed_in()?)?.remove(player).unwrap_or_default();
        let mut texts = Vec::new();
        for path in &paths {
            match self.read_text(path) {
                Ok(text) => texts.push(text),
                // The file may only be open in another program, and must not be taken for no sheet.
                Err(problem @ Problem::Read { .. }) => return Err(problem),
                Err(_) => {}
            }
        }
        Ok((!texts.is_empty()).then(|| texts.join(&format!("\n{}\n", sheet::NEW_PART))))
    }

    /// Gives players' sheets the texts that they had, and takes away those that they had not.
    pub fn put_back(&self, _: &Lock, texts: &[(Player, Option<String>)]) -> Result<(), Problem> {
        let mut batch = Batch::new(self.game.root());
        for (player, text) in texts {
            match (self.sheet_of(player)?, text) {
                (Some(path), Some(text)) => batch.write(&path, text)?,
                (Some(path), None) => batch.remove(&path)?,
                (None, _) => {}
            }
        }
        batch.commit()
    }

    /// Saves one sheet that was typed in.
    pub fn save_typed(
        &self,
        lock: &Lock,
        player: &Player,
        text: &str,
        mode: Mode,
    ) -> Result<(Vec<Saved>, Vec<Warning>)> {
        self.save(lock, &[Handing { name: player.name(), text, mode }], |player, fault| {
            self.fault_in(player, fault)
        })
    }

    /// The error for a text that is no good as a player's sheet.
    pub fn fault_in(&self, player: &Player, fault: SheetFault) -> Problem {
        Problem::Sheet { path: self.path_of(player), fault }
    }

    /// `blame` says where a bad text came from.
    pub fn save(
        &self,
        _: &Lock,
        texts: &[Handing],
        blame: impl Fn(&Player, SheetFault) -> Problem,
    ) -> Result<(Vec<Saved>, Vec<Warning>)> {
        let (plans, warnings) = self.check(texts, &self.game.handed_in()?, blame)?;
        let root = self.game.root();
        write::in_folder(root, &self.location.folder, || {
            let mut batch = Batch::new(root);
            stage(&mut batch, root, &plans)?;
            batch.commit()
        })?;
        Ok((plans.into_iter().map(|plan| plan.saved).collect(), warnings))
    }

    /// Everyone whom the game knows, given the sheets `seen` in all its rounds.
    pub fn known(&self, seen: &[HandedIn]) -> HashSet<Player> {
        self.named.iter().chain(seen.iter().map(|sheet| &sheet.player)).cloned().collect()
    }

    /// All that [`Self::save`] does before it writes.
    pub(super) fn check(
        &self,
        texts: &[Handing],
        seen: &[HandedIn],
        blame: impl Fn(&Player, SheetFault) -> Problem,
    ) -> Result<(Vec<NewSheet>, Vec<Warning>)> {
        let handed_in = self.handed_in()?;
        let mut files = self.files(&handed_in)?;
        let mut vocabulary = Vocabulary::default();
        sheets::check_size(&self.location.folder, texts.len(), 0)?;
        let mut plans = Vec::new();
        let mut problems = Vec::new();
        let mut strangers = Vec::new();
        let mut existing = Vec::new();
        for &Handing { name, text, mode } in texts {
            let plan = Player::named(name).and_then(|typed| {
                let Some(player) = self.admitted(&typed) else {
                    strangers.push((self.path_of(&typed), typed));
                    return Ok(None);
                };
                let old = files.remove(&player).unwrap_or_default();
                let mut plan = self.plan(player, text, old, mode, &mut vocabulary)?;
                let entries =
                    sheet::check(&plan.text, &plan.saved.player, self.settings.lang, &mut vocabulary);
                plan.saved.entries = entries.map_err(|fault| blame(&plan.saved.player, fault))?;
                Ok(Some(plan))
            });
            match plan {
                Ok(plan) => plans.extend(plan),
                Err(Problem::SheetExists { path, can_add }) => existing.push((path, can_add)),
                Err(problem) => problems.push(problem),
            }
        }
        problems.extend(self.settings.strangers(self.game.path(), strangers));
        problems.extend(Problem::each_of(existing, |path, can_add| Problem::SheetExists { path, can_add }));
        Problems::check(problems)?;
        let kept: Vec<_> = handed_in.into_iter().filter(|sheet| files.contains_key(&sheet.player)).collect();
        let entries = kept
            .iter()
            .filter_map(|sheet| sheet.entries.as_ref().ok())
            .chain(plans.iter().map(|plan| &plan.saved.entries))
            .sum();
        sheets::check_size(&self.location.folder, kept.len() + plans.len(), entries)?;
        let mut warnings = self.near_names(&plans, &kept, seen);
        for NewSheet { saved, split, .. } in plans.iter().filter(|plan| !plan.split.is_empty()) {
            warnings.push(Warning::SplitOnSpaces { path: saved.path.clone(), entries: split.clone() });
        }
        Ok((plans, warnings))
    }

    /// Checks what a player's sheet would become, given the `old` ones.
    fn plan(
        &self,
        player: Player,
        text: &str,
        old: Vec<PathBuf>,
        mode: Mode,
        vocabulary: &mut Vocabulary,
    ) -> Result<NewSheet, Problem> {
        let path = old.iter().find(|path| is_plain(path)).cloned().unwrap_or_else(|| self.path_of(&player));
        let (text, split) = match (&old[..], mode) {
            ([], _) | (_, Mode::Replace) if text.is_empty() || text.ends_with('\n') => {
                (text.to_owned(), Vec::new())
            }
            ([], _) | (_, Mode::Replace) => (format!("{text}\n"), Vec::new()),
            ([first, ..], Mode::Refuse) => {
                return Err(Problem::SheetExists { path: first.clone(), can_add: false });
            }
            ([first, second, ..], Mode::Add | Mode::Extend) => {
                return Err(Problem::TwinSheets {
                    player: player.name().to_owned(),
                    first: first.clone(),
                    second: second.clone(),
                });
            }
            ([only], Mode::Extend) if is_plain(only) => {
                let saved = Saved { player, path, entries: 0, backups: Vec::new() };
                let text = format!("{}\n{text}\n", self.read_text(only)?.trim_end()).trim_start().to_owned();
                return Ok(NewSheet { saved, text, split: Vec::new(), old: Vec::new() });
            }
            ([only], Mode::Add | Mode::Extend) => {
                let joined =
                    sheet::join([&self.read_text(only)?, text], &player, self.settings.lang, vocabulary);
                (joined.text, joined.split)
            }
        };
        let backups = old.iter().map(|path| backups::latest(path)).collect();
        Ok(NewSheet { saved: Saved { player, path, entries: 0, backups }, text, split, old })
    }

    /// Points out a new name that is a slip away from a player who has no sheet in this round.
    fn near_names(&self, plans: &[NewSheet], kept: &[HandedIn], seen: &[HandedIn]) -> Vec<Warning> {
        let here: HashSet<_> = plans
            .iter()
            .map(|plan| &plan.saved.player)
            .chain(kept.iter().map(|sheet| &sheet.player))
            .collect();
        let known = self.known(seen);
        let mut players: Vec<_> =
            plans.iter().map(|plan| &plan.saved.player).filter(|player| !known.contains(player)).collect();
        let newcomers = players.len();
        players.extend(seen.iter().map(|sheet| &sheet.player).filter(|player| !here.contains(player)));
        let mut pairs = near_names(&players);
        pairs.retain(|&(a, b)| a < newcomers && b >= newcomers);
        pairs.dedup_by_key(|&mut (newcomer, _)| newcomer);
        pairs
            .into_iter()
            .map(|(a, b)| Warning::NewName {
                player: players[a].name().to_owned(),
                near: players[b].name().to_owned(),
            })
            .collect()
    }
}

/// Adds to `batch` the changes that `plans` make.
pub(super) fn stage(batch: &mut Batch, root: &Root, plans: &[NewSheet]) -> Result<(), Problem> {
    for plan in plans {
        batch.write(&plan.saved.path, &plan.text)?;
        for old in plan.old.iter().filter(|old| **old != plan.saved.path) {
            batch.remove(old)?;
        }
    }
    // The backups stay whatever happens next.
    for old in plans.iter().flat_map(|plan| &plan.old) {
        backups::keep(root, old)?;
    }
    Ok(())
}
