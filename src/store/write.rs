//! Writes that are locked, atomic and synced: a kill at any moment leaves the old file or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::folder::openable;
use crate::problem::Problem;

/// Held from the read to the write of a change. The system frees it if we die.
pub struct Lock(#[expect(dead_code, reason = "dropping the file unlocks it")] File);

impl Lock {
    /// Locks the folder itself, which leaves nothing behind. Where the system will not (Windows,
    /// some network drives), a hidden file in it stands in.
    pub fn take(folder: &Path) -> Result<Self, Problem> {
        let lock = |file: File| file.lock().map(|()| Self(file));
        let stand_in =
            || File::options().create(true).append(true).read(true).open(folder.join(".kaleidos.lock"));
        File::open(openable(folder))
            .and_then(lock)
            .or_else(|_| stand_in().and_then(lock))
            .map_err(Problem::writing(folder))
    }
}

/// A file's new content, safely on disk under a hidden name.
pub struct Staged {
    temporary: TempPath,
    path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, content: &[u8]) -> Result<Self, Problem> {
        Self::write(path, content).map_err(Problem::writing(path))
    }

    fn write(path: &Path, content: &[u8]) -> io::Result<Self> {
        // Replacing a link would cut it from the file that it shares.
        let path = if path.is_symlink() { path.canonicalize()? } else { path.to_owned() };
        // `tempfile`'s own files are private to their owner, which a game's are not.
        let mut file = tempfile::Builder::new()
            .prefix(".kaleidos-")
            .make_in(folder_of(&path), |path| File::create_new(path))?;
        if let Ok(old) = path.metadata() {
            if old.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            file.as_file().set_permissions(old.permissions())?;
        }
        file.write_all(content)?;
        file.as_file().sync_all()?;
        Ok(Self { temporary: file.into_temp_path(), path })
    }

    pub fn commit(self) -> Result<(), Problem> {
        self.temporary.persist(&self.path).map_err(|failure| Problem::writing(&self.path)(failure.error))
    }
}

fn folder_of(path: &Path) -> &Path {
    openable(path.parent().unwrap_or(path))
}

/// Makes a folder's new names last. Windows has no such call, and needs none.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(openable(folder)).and_then(|folder| folder.sync_all());
}

pub fn replace(path: &Path, text: impl AsRef<str>) -> Result<(), Problem> {
    Staged::new(path, text.as_ref().as_bytes())?.commit()?;
    sync_folder(folder_of(path));
    Ok(())
}

/// Runs `fill` on a folder that is made if need be, and taken away again if `fill` fails.
pub fn in_folder(folder: &Path, fill: impl FnOnce() -> Result<(), Problem>) -> Result<(), Problem> {
    if folder.is_dir() {
        return fill();
    }
    fs::create_dir(folder).map_err(Problem::writing(folder))?;
    sync_folder(folder_of(folder));
    fill().inspect_err(|_| drop(fs::remove_dir(folder)))
}
