//! Finishes an import that was cut short.
//!
//! No system changes several files at once. So all that is to be written is first put in a hidden
//! file, which goes when the last change is made. After a kill, the next command finds it and does the rest.
//!
//! In a heat each table gets such a note, one after the other. They count for nothing while a mark lies
//! in the heat's folder, so taking that away commits the import for all the tables at once.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::problem::{Problem, Problems, Result};
use crate::rules::teams;
use crate::sheet::Player;
use crate::store::disk::batch::Batch;
use crate::store::disk::write;
use crate::store::files::sheets::file_name;
use crate::store::files::{backups, settings_edit};
use crate::store::hand_in::NewSheet;
use crate::store::{GameFolder, Lock};

const UNFINISHED: &str = ".kaleidos-import";
pub(super) const UNCOMMITTED: &str = ".kaleidos-import-uncommitted";

#[derive(Serialize, Deserialize)]
struct Note {
    round: u32,
    sheets: Vec<NotedSheet>,
    teams: Vec<(Player, String)>,
    /// Other tables of the heat have notes of the same import.
    #[serde(default)]
    is_shared: bool,
}

#[derive(Serialize, Deserialize)]
struct NotedSheet {
    file: String,
    text: String,
    /// The files that it replaces, each of which has a backup.
    old: Vec<String>,
}

/// The path and the text of the note for one game.
pub(super) fn of(
    game: &GameFolder,
    round: u32,
    plans: &[NewSheet],
    teams: &[(Player, String)],
    is_shared: bool,
) -> Result<(PathBuf, String), Problem> {
    let sheet = |plan: &NewSheet| NotedSheet {
        file: file_name(&plan.saved.path).into_owned(),
        text: plan.text.clone(),
        old: plan.old.iter().map(|old| file_name(old).into_owned()).collect(),
    };
    let note = Note { round, sheets: plans.iter().map(sheet).collect(), teams: teams.to_vec(), is_shared };
    let path = note_of(game);
    let text = serde_json::to_string(&note).map_err(|error| Problem::writing(&path)(error.into()))?;
    Ok((path, text))
}

fn note_of(game: &GameFolder) -> PathBuf {
    game.path().join(UNFINISHED)
}

pub fn is_unfinished(game: &GameFolder) -> bool {
    game.root().resolve(&note_of(game)).exists()
}

fn is_uncommitted(table: &GameFolder) -> bool {
    table.root().resolve(&table.path().join("..").join(UNCOMMITTED)).exists()
}

/// Whether [`finish`] has sheets to write.
pub fn is_half_made(game: &GameFolder) -> bool {
    is_unfinished(game) && !is_uncommitted(game)
}

/// Finishes an import that was cut short, if there is one.
pub fn finish(lock: &Lock, game: &GameFolder) -> Result<()> {
    if !is_unfinished(game) {
        return Ok(());
    }
    do_the_rest(lock, game).map_err(|Problems(problems)| {
        Problems([Problem::UnfinishedImport { note: note_of(game) }].into_iter().chain(problems).collect())
    })
}

fn do_the_rest(lock: &Lock, game: &GameFolder) -> Result<()> {
    let root = game.root();
    let path = note_of(game);
    let bytes = root.read_whole(&path)?.unwrap_or_default();
    let note =
        serde_json::from_slice(&bytes).ok().filter(Note::stays_in_its_round).ok_or(Problems(Vec::new()))?;
    let folder = game.round(note.round)?.folder;
    write::sweep(lock, root, &folder);
    if note.is_shared && is_uncommitted(game) {
        return Ok(write::remove(root, &path)?);
    }
    // A sheet that was written already, or that somebody has changed since, differs from its backup.
    let is_untouched = |path: &Path| backups::is_kept(root, path);
    write::in_folder(root, &folder, || {
        let mut batch = Batch::new(root);
        for sheet in &note.sheets {
            let path = folder.join(&sheet.file);
            if !root.resolve(&path).exists() || is_untouched(&path) {
                batch.write(&path, &sheet.text)?;
            }
            for old in
                sheet.old.iter().map(|old| folder.join(old)).filter(|old| *old != path && is_untouched(old))
            {
                batch.remove(&old)?;
            }
        }
        let mut settings = game.settings()?;
        teams::form(&mut settings, &note.teams);
        settings_edit::write_roster(&mut batch, root, game.path(), &settings, None)?;
        Ok::<_, Problems>(batch.commit()?)
    })?;
    Ok(write::remove(root, &path)?)
}

impl Note {
    /// A game's folder may come from anybody.
    fn stays_in_its_round(&self) -> bool {
        let mut names = self.sheets.iter().flat_map(|sheet| sheet.old.iter().chain([&sheet.file]));
        names.all(|name| Path::new(name).file_name().is_some_and(|last| last == name.as_str()))
    }
}
