//! The hidden copies of a sheet that has been changed. The latest is `.alice.txt.bak`, and the earlier
//! ones are numbered from the oldest: `.alice.txt.1.bak`. None is ever replaced.

use std::path::{Path, PathBuf};

use super::sheets::file_name;
use crate::problem::Problem;
use crate::store::disk::root::Root;
use crate::store::disk::write::{self, Staged};

pub fn latest(sheet: &Path) -> PathBuf {
    sheet.with_file_name(format!(".{}.bak", file_name(sheet)))
}

/// Whether the sheet is there, and nothing would be lost with it.
pub fn is_kept(root: &Root, sheet: &Path) -> bool {
    root.read(sheet)
        .is_ok_and(|now| now.is_empty() || root.read(&latest(sheet)).is_ok_and(|kept| kept == now))
}

/// Keeps a copy of a sheet that is about to change.
pub fn keep(root: &Root, sheet: &Path) -> Result<(), Problem> {
    let is_there = |path: &Path| root.resolve(path).symlink_metadata().is_ok();
    let latest = latest(sheet);
    if is_there(&latest) && is_kept(root, sheet) {
        return Ok(());
    }
    let mut numbered = (1_u64..).map(|number| latest.with_extension(format!("{number}.bak")));
    if is_there(&latest)
        && let Some(free) = numbered.find(|path| !is_there(path))
    {
        write::rename(&root.resolve(&latest), &root.resolve(&free)).map_err(Problem::writing(&latest))?;
    }
    Staged::new(root, &latest, &root.read_whole(sheet)?.unwrap_or_default())?.commit()
}
