//! Finds the game and its round folders.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::root::Root;
use super::files::sheets::{self, Findings, HandedIn};
use super::files::{round_file, settings_file, strays};
use crate::problem::{Problem, Result, RoundLocation, Warning};
use crate::rules::roster::Roster;
use crate::rules::{RoundInput, Settings};
use crate::sheet::heading::ROUND;

/// With a number, the name of a game that was played again.
pub(super) const LATER_GAME: &str = "game";

#[derive(Clone, Debug)]
pub struct GameFolder {
    root: Root,
    path: PathBuf,
}

/// The number in `round3`, `Round 03` or `manche-3`.
fn number_in(name: &str) -> Option<u32> {
    ROUND.iter().find_map(|word| number_after(word, name))
}

/// The number in a name that is `word` and a number.
pub(super) fn number_after(word: &str, name: &str) -> Option<u32> {
    let (_, rest) =
        name.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word))?;
    let digits = rest.strip_prefix([' ', '-', '_']).unwrap_or(rest);
    digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The round that `folder` is, if it is one.
pub fn as_round(root: &Root, folder: &Path) -> Option<RoundLocation> {
    let (number, game) = match folder.file_name() {
        Some(name) => (number_in(name.to_str()?)?, folder.parent()?.to_owned()),
        None => (number_in(root.identity(folder).file_name()?.to_str()?)?, folder.join("..")),
    };
    Some(RoundLocation { number, folder: folder.to_owned(), game: Some(game) })
}

impl GameFolder {
    /// The game in `folder`, or in its parent when `folder` is a round.
    pub fn at(root: &Root, folder: &Path) -> Self {
        let path = as_round(root, folder).and_then(|round| round.game).unwrap_or_else(|| folder.to_owned());
        Self { root: root.clone(), path }
    }

    /// The game that `root` is, or is a round of.
    pub fn at_root(root: &Root) -> Self {
        Self::at(root, Path::new(""))
    }

    /// A game that was played after this one, at the same table. The first is this one itself.
    pub fn later_game(&self, number: u32) -> Self {
        let path =
            if number > 1 { self.path.join(format!("{LATER_GAME}{number}")) } else { self.path.clone() };
        Self { root: self.root.clone(), path }
    }

    pub(super) fn root(&self) -> &Root {
        &self.root
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn settings(&self) -> Result<Settings> {
        settings_file::read(&self.root, &self.path)
    }

    pub fn has_settings(&self) -> bool {
        self.root.resolve(&self.path.join(settings_file::NAME)).symlink_metadata().is_ok()
    }

    /// The round folders, in numeric order.
    pub fn rounds(&self) -> Result<Vec<RoundLocation>, Problem> {
        self.survey().map(|(rounds, _)| rounds)
    }

    /// Warnings on what was surely meant as a round (`round2b`) or as the settings, and is not read.
    pub fn strays(&self) -> Result<Vec<Warning>, Problem> {
        self.survey().map(|(_, warnings)| warnings)
    }

    /// The rounds and the strays, from one look at the folder.
    pub(super) fn survey(&self) -> Result<(Vec<RoundLocation>, Vec<Warning>), Problem> {
        let mut rounds = Vec::new();
        let mut unread = Vec::new();
        for entry in fs::read_dir(self.root.resolve(&self.path)).map_err(Problem::reading(&self.path))? {
            let entry = entry.map_err(Problem::reading(&self.path))?;
            let is_folder = || {
                entry
                    .file_type()
                    .is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()))
            };
            if let Some(number) = entry.file_name().to_str().and_then(number_in).filter(|_| is_folder()) {
                rounds.push(RoundLocation {
                    number,
                    folder: self.path.join(entry.file_name()),
                    game: Some(self.path.clone()),
                });
            } else if let Some(why) = strays::in_game(&entry, &entry.file_name().to_string_lossy()) {
                unread.push((self.path.join(entry.file_name()), why));
            }
        }
        rounds.sort_by(|a, b| a.number.cmp(&b.number).then_with(|| a.folder.cmp(&b.folder)));
        match rounds.windows(2).find(|pair| pair[0].number == pair[1].number) {
            Some(twins) => {
                Err(Problem::TwinRounds { first: twins[0].folder.clone(), second: twins[1].folder.clone() })
            }
            None => Ok((rounds, strays::warnings(unread).collect())),
        }
    }

    /// Round `number`: its folder if there is one, else where it would be made.
    pub fn round(&self, number: u32) -> Result<RoundLocation, Problem> {
        let new = || RoundLocation {
            number,
            folder: self.path.join(format!("round{number}")),
            game: Some(self.path.clone()),
        };
        Ok(self.rounds()?.into_iter().find(|round| round.number == number).unwrap_or_else(new))
    }

    /// Round `number`, which must have a folder.
    pub fn existing_round(&self, number: u32) -> Result<RoundLocation, Problem> {
        let rounds = self.rounds()?;
        match rounds.iter().find(|round| round.number == number) {
            Some(round) => Ok(round.clone()),
            None => Err(Problem::NoSuchRound {
                number,
                rounds: rounds.into_iter().map(|round| round.folder).collect(),
            }),
        }
    }

    /// The rounds that are played or have a letter, last first. A bad sheet stops nothing here.
    pub fn used_rounds(&self) -> Result<impl Iterator<Item = Result<StoredRound>>> {
        let rounds = self.rounds()?.into_iter().rev().map(|round| StoredRound::read(&self.root, round));
        Ok(rounds.filter(|round| {
            round.as_ref().map_or(true, |round| round.is_played || round.input.record.letter.is_some())
        }))
    }

    pub fn last_used(&self) -> Result<Option<StoredRound>> {
        self.used_rounds()?.next().transpose()
    }

    /// Everyone who has a sheet in one of the rounds, as first seen.
    pub fn handed_in(&self) -> Result<Vec<HandedIn>> {
        let mut seen = foldhash::HashSet::default();
        let mut all = Vec::new();
        for round in self.rounds()? {
            for sheet in sheets::handed_in(&self.root, &round.folder)? {
                if seen.insert(sheet.player.clone()) {
                    all.push(sheet);
                }
            }
        }
        Ok(all)
    }

    pub fn roster(&self) -> Result<Roster> {
        let settings = self.settings()?;
        let seen = if settings.players.is_empty() { self.handed_in()? } else { Vec::new() };
        Ok(Roster::new(settings, seen.into_iter().map(|sheet| sheet.player).collect()))
    }

    /// The error for a command that finds nothing to work on, with what is there.
    pub(super) fn nothing_to_score(&self) -> Problem {
        let rounds = self.rounds().unwrap_or_default().into_iter().map(|round| round.folder).collect();
        let loose = sheets::handed_in(&self.root, &self.path)
            .unwrap_or_default()
            .into_iter()
            .filter(|sheet| sheet.entries.is_ok())
            .map(|sheet| sheet.path)
            .collect();
        Problem::NothingToScore { folder: self.path.clone(), rounds, loose, passed_over: Vec::new() }
    }
}

/// A round as `draw`, `enter` and `play` need to know it.
pub struct StoredRound {
    pub input: RoundInput,
    /// The round is closed, or has a word, or a sheet that cannot be read and may have one.
    pub is_played: bool,
}

impl StoredRound {
    pub(super) fn read(root: &Root, location: RoundLocation) -> Result<Self> {
        let mut findings = Findings::default();
        let drafts = sheets::read_folder(root, &location.folder, &mut findings);
        let record = round_file::read(root, &location.folder)?;
        let input = RoundInput::new(location, record, drafts);
        Ok(Self { is_played: input.is_played() || !findings.problems.is_empty(), input })
    }
}

#[cfg(test)]
mod tests {
    use super::number_in;

    #[test]
    fn a_round_folder_is_a_word_and_a_number() {
        for name in ["round3", "Round 03", "manche-3", "MANCHE_3"] {
            assert_eq!(number_in(name), Some(3), "{name}");
        }
        for name in ["round", "round+3", "round  3", "round3b", "rounds3", "mancheé", "round99999999999"] {
            assert_eq!(number_in(name), None, "{name}");
        }
    }
}
