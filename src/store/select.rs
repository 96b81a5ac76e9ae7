//! Works out which rounds and sheets the paths on a command line mean.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::disk::root::Root;
use super::files::sheets::{self, Findings, Source, file_name};
use super::files::{picture_file, round_file, settings_file};
use super::folder::{GameFolder, as_round};
use crate::problem::{Problem, Problems, Result, RoundLocation, Unread, Warning};
use crate::rules::{RoundInput, RoundRecord, is_typed_in};
use crate::sheet::unread;

#[derive(Clone)]
pub struct Selection {
    /// Supplies the settings, and the earlier rounds unless the sheets are loose.
    pub game: GameFolder,
    /// In order. If there are none, the last played round is meant.
    pub(super) rounds: Vec<SelectedRound>,
    /// Named files that are not there, to be reported with the other bad files.
    pub(super) missing: Vec<PathBuf>,
    /// Named files whose names are not those of sheets.
    litter: Vec<PathBuf>,
    /// The rounds are scored even if nobody has a word in them.
    pub(super) must_count: bool,
}

#[derive(Clone)]
pub(super) struct SelectedRound {
    pub location: RoundLocation,
    /// Folders of which every sheet is meant.
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
}

impl Selection {
    pub fn last_played(game: GameFolder) -> Self {
        Self { game, rounds: Vec::new(), missing: Vec::new(), litter: Vec::new(), must_count: false }
    }

    pub fn round(game: GameFolder, location: RoundLocation) -> Self {
        Self { rounds: vec![SelectedRound::whole(location)], ..Self::last_played(game) }
    }

    pub fn of(root: &Root, paths: &[PathBuf]) -> Result<Self> {
        let mut rounds: BTreeMap<u32, SelectedRound> = BTreeMap::new();
        let mut loose = Vec::new();
        let mut missing = Vec::new();
        let mut locations = HashMap::default();
        for path in paths {
            let Ok(metadata) = root.resolve(path).metadata() else {
                missing.push(path.clone());
                continue;
            };
            let parent = path.parent().unwrap_or(Path::new(""));
            let folder = if metadata.is_dir() { path } else { parent };
            let is_new = !locations.contains_key(folder);
            match locations.entry(folder).or_insert_with(|| as_round(root, folder)) {
                Some(location) => {
                    if is_new && let Some(other) = rounds.values().next() {
                        check_one_game(root, &other.location, location)?;
                    }
                    let chosen = rounds.entry(location.number).or_insert_with(|| SelectedRound {
                        location: location.clone(),
                        folders: Vec::new(),
                        files: Vec::new(),
                    });
                    if metadata.is_dir() {
                        chosen.folders.push(path.clone());
                    } else {
                        chosen.files.push(path.clone());
                    }
                }
                // `round3/*` also names the folders in round 3, which hold none of its sheets.
                None if metadata.is_dir() && paths.len() > 1 && as_round(root, parent).is_some() => {}
                None if metadata.is_dir()
                    && paths.len() == 1
                    && !GameFolder::at(root, path).rounds()?.is_empty() =>
                {
                    return Ok(Self::last_played(GameFolder::at(root, path)));
                }
                None if metadata.is_file() && is_named_otherwise(path) => {}
                None => loose.push((path, folder)),
            }
        }
        let is_passed_over = |path: &&PathBuf| is_named_otherwise(path) && root.resolve(path).is_file();
        let litter = paths.iter().filter(is_passed_over).cloned().collect();
        Ok(Self {
            litter,
            ..Self::with_loose(root, rounds.into_values().collect(), &loose, missing, paths.is_empty())?
        })
    }

    /// Loose sheets join the one round named with them, or else make a round of their own.
    fn with_loose(
        root: &Root,
        mut rounds: Vec<SelectedRound>,
        loose: &[(&PathBuf, &Path)],
        missing: Vec<PathBuf>,
        is_default: bool,
    ) -> Result<Self> {
        let mut game = rounds
            .first()
            .map_or_else(|| GameFolder::at_root(root), |round| GameFolder::at(root, &round.location.folder));
        if let Some(&(path, folder)) = loose.first() {
            if rounds.len() > 1 {
                return Err(Problem::LooseAmongRounds { path: path.clone() }.into());
            } else if rounds.is_empty() {
                game = Some(GameFolder::at(root, folder)).filter(GameFolder::has_settings).unwrap_or(game);
                rounds.push(SelectedRound {
                    location: RoundLocation { number: 1, folder: folder.to_owned(), game: None },
                    folders: Vec::new(),
                    files: Vec::new(),
                });
            }
            for &(path, folder) in loose {
                if path == folder {
                    rounds[0].folders.push(path.clone());
                } else {
                    rounds[0].files.push(path.clone());
                }
            }
        }
        let selection = Self { rounds, missing, ..Self::last_played(game) };
        if selection.rounds.is_empty() && !is_default {
            Problems::check(selection.unreadable().collect())?;
            return Err(selection.game.nothing_to_score().into());
        }
        Ok(selection)
    }

    /// The same selection, to be scored as it will be once closed: even if nobody has a word, and with
    /// no sheet awaited.
    pub fn counted(self) -> Self {
        Self { must_count: true, ..self }
    }

    /// The same selection, with `location` for "the last played round".
    pub fn pinned_to(self, location: &RoundLocation) -> Self {
        if self.rounds.is_empty() { Self::round(self.game, location.clone()) } else { self }
    }

    /// Whether some of the sheets are outside any round's folder.
    pub fn has_loose_sheets(&self) -> bool {
        let is_loose = |round: &SelectedRound| {
            round
                .folders
                .iter()
                .map(PathBuf::as_path)
                .chain(round.files.iter().filter_map(|file| file.parent()))
                .any(|folder| folder != round.location.folder)
        };
        self.rounds.iter().any(|round| round.location.game.is_none() || is_loose(round))
    }

    pub(super) fn unreadable(&self) -> impl Iterator<Item = Problem> {
        self.missing.iter().filter_map(|path| {
            self.game.root().resolve(path).metadata().map_err(Problem::reading(path)).err()
        })
    }

    /// A warning for each named file that is neither scored nor read as settings.
    pub(super) fn passed_over(&self) -> impl Iterator<Item = Warning> {
        let ours = [round_file::NAME, settings_file::NAME, picture_file::IMAGE, picture_file::LIST];
        self.litter.iter().filter(move |path| !ours.contains(&&*file_name(path))).map(|path| {
            Warning::Unread {
                path: path.clone(),
                why: unread::by_name(&file_name(path)).unwrap_or(Unread::Litter),
            }
        })
    }

    /// The folder whose lock guards the selection's `round.toml`.
    pub fn home(&self) -> GameFolder {
        match self.rounds.first() {
            Some(loose) if loose.location.game.is_none() => {
                GameFolder::at(self.game.root(), &loose.location.folder)
            }
            _ => self.game.clone(),
        }
    }
}

fn check_one_game(root: &Root, first: &RoundLocation, second: &RoundLocation) -> Result<(), Problem> {
    let game_of = |round: &RoundLocation| round.game.as_deref().map(|game| root.identity(game));
    if game_of(first) == game_of(second) {
        return Ok(());
    }
    Err(Problem::SeveralGames { first: first.folder.clone(), second: second.folder.clone() })
}

impl SelectedRound {
    pub fn whole(location: RoundLocation) -> Self {
        Self { folders: vec![location.folder.clone()], files: Vec::new(), location }
    }

    pub fn read(&self, root: &Root, findings: &mut Findings) -> RoundInput {
        let record = match round_file::read(root, &self.location.folder) {
            Ok(record) => record,
            Err(Problems(problems)) => {
                findings.problems.extend(problems);
                RoundRecord::default()
            }
        };
        let first_warning = findings.warnings.len();
        let sources = match (&self.folders[..], &self.files[..]) {
            ([folder], []) if *folder == self.location.folder => sheets::lying(root, folder, findings),
            _ => self.sources(root, findings),
        };
        let drafts = sheets::read_all(root, &sources, &self.location.folder, findings);
        let mut input = RoundInput::new(self.location.clone(), record, drafts);
        if input.record.picture_seed.is_some() {
            match picture_file::read(root, &self.location.folder) {
                Ok(contents) => input.contents = contents,
                Err(problem) => findings.problems.push(problem),
            }
        }
        let own = findings.warnings.split_off(first_warning).into_iter();
        let is_outdated = |warning: &Warning| matches!(warning, Warning::Unread { path, why: Unread::Binary(_) } if is_typed_in(path, &input));
        input.left_out = own.filter(|own| !is_outdated(own)).filter_map(|own| placed(root, own)).collect();
        findings.warnings.extend_from_slice(&input.left_out);
        input
    }

    /// Each file once, however often it was named. `round1/*.txt` means the whole round, so the folder's
    /// other sheets count too, unless one of them has the extension of a named one.
    fn sources(&self, root: &Root, findings: &mut Findings) -> Vec<Source> {
        let named = self.files.iter().filter(|path| !is_named_otherwise(path));
        let mut sources: Vec<_> = named.map(|path| Source { path: path.clone(), is_named: true }).collect();
        for folder in &self.folders {
            sources.extend(sheets::lying(root, folder, findings));
        }
        let mut identities = HashMap::default();
        let mut seen = HashSet::default();
        let mut is_new = |path: &Path| {
            let folder = identities
                .entry(path.parent().map(Path::to_owned))
                .or_insert_with(|| path.parent().map(|folder| root.identity(folder)));
            seen.insert((folder.clone(), path.file_name().map(ToOwned::to_owned)))
        };
        sources.retain(|source| is_new(&source.path));
        if self.location.game.is_none() {
            // Other files beside loose sheets are no concern of ours, but their settings are.
            let mut beside = Findings::default();
            sheets::lying(root, &self.location.folder, &mut beside);
            beside
                .warnings
                .retain(|warning| matches!(warning, Warning::Unread { why: Unread::Settings, .. }));
            findings.warnings.extend(beside.warnings);
            return sources;
        }
        let by_name: HashMap<_, _> =
            sources.iter().map(|source| (file_name(&source.path).to_lowercase(), &source.path)).collect();
        let mut left = sheets::lying(root, &self.location.folder, findings);
        left.retain(|left| is_new(&left.path) && !is_named_in_another_case(root, &left.path, &by_name));
        let is_inside = |path: &&PathBuf| path.parent() == Some(&self.location.folder);
        let kinds: HashSet<_> =
            sources.iter().map(|named| &named.path).filter(is_inside).map(|path| path.extension()).collect();
        let is_sheet = |left: &Source, warnings: &mut Vec<Warning>| {
            !matches!(sheets::read(root, left, &mut Vec::new(), warnings), Ok(None))
        };
        let is_passed_over =
            |left: &Source| kinds.contains(&left.path.extension()) && is_sheet(left, &mut Vec::new());
        if !kinds.is_empty() && !left.iter().any(is_passed_over) {
            sources.append(&mut left);
        }
        left.retain(|left| is_sheet(left, &mut findings.warnings));
        if !left.is_empty() {
            let paths = left.into_iter().map(|left| left.path).collect();
            findings.warnings.push(Warning::Forgotten { paths });
        }
        sources
    }
}

/// Whether the name of the file at `path` is one that no sheet has.
fn is_named_otherwise(path: &Path) -> bool {
    unread::by_name(&file_name(path)).is_some()
}

/// Where the system ignores case, `Ana.txt` may have been named as `ana.txt`.
fn is_named_in_another_case(root: &Root, path: &Path, named: &HashMap<String, &PathBuf>) -> bool {
    let namesake = named.get(&file_name(path).to_lowercase());
    namesake.is_some_and(|named| {
        same_file::is_same_file(root.resolve(named), root.resolve(path)).unwrap_or(false)
    })
}

/// Completes or drops a warning that depends on whether its file lies in a round's folder.
fn placed(root: &Root, warning: Warning) -> Option<Warning> {
    let round = |path: &Path| as_round(root, path.parent()?).map(|location| location.number);
    match warning {
        Warning::Unread { path, why: Unread::Grid { .. } } => {
            Some(Warning::Unread { why: Unread::Grid { round: round(&path) }, path })
        }
        // Beside loose sheets, the settings are read.
        Warning::Unread { path, why: Unread::Settings }
            if round(&path).is_none() && file_name(&path) == settings_file::NAME =>
        {
            None
        }
        other => Some(other),
    }
}
