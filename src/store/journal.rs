//! Changes files at several tables of a tournament: at all of them or at none, even if we are killed.
//!
//! Each table first gets a hidden note of its own edits. The notes count for nothing while a mark lies in a
//! folder above them all, so taking that away commits the change. Whoever next locks a table follows its note.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::batch::{Batch, Edit};
use super::disk::write;
use super::{GameFolder, Lock, Root};
use crate::problem::{Problem, Problems, Result};

const NOTE: &str = ".kaleidos-change";
const MARK: &str = ".kaleidos-change-uncommitted";

/// Its paths are from the table's folder.
#[derive(Serialize, Deserialize)]
struct Note {
    mark: PathBuf,
    edits: Vec<Edit>,
}

/// Commits a batch whose files all lie in `tables`, which lie below `folder`. Every table below it must
/// have been recovered since `folder` was locked, so that no older note waits on the mark.
pub fn commit<'a>(
    batch: Batch,
    folder: &Path,
    tables: impl IntoIterator<Item = &'a GameFolder>,
) -> Result<(), Problem> {
    let mut by_table: BTreeMap<_, _> = tables.into_iter().map(|table| (table.path(), Vec::new())).collect();
    for edit in batch.edits() {
        for table in edit.path().ancestors() {
            by_table.entry(table).and_modify(|edits| edits.push(edit.moved(|path| within(table, path))));
        }
    }
    let mut notes = Vec::new();
    for (table, edits) in by_table.into_iter().filter(|(_, edits)| !edits.is_empty()) {
        let up: PathBuf = within(folder, table).iter().map(|_| "..").collect();
        let path = table.join(NOTE);
        let text = serde_json::to_string(&Note { mark: up.join(MARK), edits })
            .map_err(|error| Problem::writing(&path)(error.into()))?;
        notes.push((path, text));
    }
    if notes.is_empty() { Ok(()) } else { batch.commit_noted(&notes, Some(&folder.join(MARK))) }
}

fn within(folder: &Path, path: &Path) -> PathBuf {
    path.strip_prefix(folder).unwrap_or(path).to_owned()
}

pub fn is_unfinished(table: &GameFolder) -> bool {
    table.root().resolve(&table.path().join(NOTE)).exists()
}

/// Finishes the table's part of a change that was cut short, if there is one.
pub fn finish(_: &Lock, table: &GameFolder) -> Result<()> {
    let root = table.root();
    let path = table.path().join(NOTE);
    let Some(bytes) = root.read_whole(&path)? else { return Ok(()) };
    let followed = match serde_json::from_slice::<Note>(&bytes) {
        Ok(note) if root.resolve(&table.path().join(&note.mark)).exists() => Ok(()),
        Ok(note) => Batch::of(root, |batch| note.edits.iter().try_for_each(|edit| redo(batch, table, edit))),
        Err(_) => Err(Problems(Vec::new())),
    };
    if let Err(Problems(problems)) = followed {
        return Err(Problems(
            [Problem::UnfinishedChange { note: path }].into_iter().chain(problems).collect(),
        ));
    }
    Ok(write::remove(root, &path)?)
}

/// Adds an edit to `batch`, unless it is made already. A file that somebody has changed since is left alone.
fn redo(batch: &mut Batch, table: &GameFolder, edit: &Edit) -> Result<()> {
    let root = table.root();
    let is_there = |path: &Path| root.resolve(path).symlink_metadata().is_ok();
    match edit.moved(|path| table.path().join(path)) {
        Edit::Replace { path, old, new } => {
            check_inside(root, table, &path)?;
            let now = root.read_whole(&path)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
            match new {
                _ if now == new => {}
                _ if now != old => return Err(Problem::ChangedMeanwhile { path }.into()),
                Some(text) => batch.write(&path, &text)?,
                None => batch.remove(&path)?,
            }
        }
        Edit::Move { from, to } => {
            check_inside(root, table, &from).and(check_inside(root, table, &to))?;
            if is_there(&from) && !is_there(&to) {
                batch.rename(&from, &to);
            }
        }
    }
    Ok(())
}

/// A tournament's folder may come from anybody, and its notes with it.
fn check_inside(root: &Root, table: &GameFolder, path: &Path) -> Result<()> {
    let real = |path: &Path| root.resolve(path).canonicalize().map_err(Problem::reading(path));
    let place = real(if root.resolve(path).exists() { path } else { write::folder_of(path) })?;
    if place.starts_with(real(table.path())?) { Ok(()) } else { Err(Problems(Vec::new())) }
}
