//! Writes that are locked, atomic and synced: a kill at any moment leaves the old file or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;
use tempfile::TempPath;

use super::root::Root;
use crate::problem::Problem;

/// How the names of staged files start.
const STAGED: &str = ".kaleidos-";
const LOCK_STAND_IN: &str = ".kaleidos.lock";

/// Held from the read to the write of a change. The system frees it if we die.
pub struct Lock(#[expect(dead_code, reason = "dropping the file unlocks it")] File);

impl Lock {
    /// Locks the folder itself, which leaves nothing behind. Where the system will not (Windows,
    /// some network drives), a hidden file in it stands in.
    pub fn take(root: &Root, folder: &Path) -> Result<Self, Problem> {
        let real = root.resolve(folder);
        let lock = |file: File| file.lock().map(|()| Self(file));
        let stand_in = |_| {
            let file = lock_file_options().open(real.join(LOCK_STAND_IN))?;
            if_supported(file.lock()).map(|()| Self(file))
        };
        File::open(&real).and_then(lock).or_else(stand_in).map_err(Problem::writing(folder))
    }
}

/// A share or a memory stick may have no locks, no permissions or no full sync, and can still be written.
pub fn if_supported(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // Apple has two numbers for it, of which Rust knows one. A drive may also answer as to an unknown request.
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY | Errno::INVAL) = Errno::from_io_error(error) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}

fn sync(file: &File) -> io::Result<()> {
    if_supported(match file.sync_all() {
        // On Apple's systems that asks for more than the plain call, which a share may still take.
        #[cfg(unix)]
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        outcome => outcome,
    })
}

/// For a file that is there only to be locked.
pub fn lock_file_options() -> fs::OpenOptions {
    let mut options = File::options();
    options.create(true).append(true).read(true);
    #[cfg(windows)]
    {
        // A dot hides nothing there.
        const HIDDEN: u32 = 2;
        std::os::windows::fs::OpenOptionsExt::attributes(&mut options, HIDDEN);
    }
    options
}

/// A file's new content, safely on disk under a hidden name.
pub struct Staged {
    temporary: TempPath,
    /// The file that it is to replace.
    target: PathBuf,
    /// The target, as the user knows it.
    path: PathBuf,
}

impl Staged {
    pub fn new(root: &Root, path: &Path, content: &[u8]) -> Result<Self, Problem> {
        let (temporary, target) =
            write_beside(&root.resolve(path), content).map_err(Problem::writing(path))?;
        Ok(Self { temporary, target, path: path.to_owned() })
    }

    /// [`Self::new`] for secrets: only the file's owner can read it, whatever it replaces.
    pub fn private(root: &Root, path: &Path, content: &[u8]) -> Result<Self, Problem> {
        let target = root.resolve(path).into_owned();
        let folder = root.resolve(folder_of(path));
        let temporary = tempfile::Builder::new().prefix(STAGED).tempfile_in(folder).and_then(|mut file| {
            file.write_all(content)?;
            sync(file.as_file())?;
            Ok(file.into_temp_path())
        });
        Ok(Self { temporary: temporary.map_err(Problem::writing(path))?, target, path: path.to_owned() })
    }

    pub fn commit(self) -> Result<(), Problem> {
        let staged = self.temporary.keep().map_err(|failure| Problem::writing(&self.path)(failure.error))?;
        rename(&staged, &self.target).map_err(|error| {
            let _ = fs::remove_file(&staged);
            Problem::writing(&self.path)(error)
        })
    }
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    patiently(|| fs::remove_file(path))
}

/// Windows may refuse to move, replace or remove what another program has open, be it only to read it or
/// to scan it for viruses. That seldom lasts, so a refusal is tried again for a second.
fn patiently(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const TRIES: u32 = 100;
    const PAUSE: Duration = Duration::from_millis(10);
    let is_busy = |error: &io::Error| {
        cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for _ in 0..TRIES {
        match change() {
            Err(error) if is_busy(&error) => std::thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    change()
}

/// A hidden file that holds `content`, and the file that it is to replace.
fn write_beside(path: &Path, content: &[u8]) -> io::Result<(TempPath, PathBuf)> {
    // Replacing a link would cut it from the file that it shares.
    let target = if path.is_symlink() { path.canonicalize()? } else { path.to_owned() };
    // `tempfile`'s own files are private to their owner, which a game's are not.
    let mut file =
        tempfile::Builder::new().prefix(STAGED).make_in(folder_of(&target), |path| File::create_new(path))?;
    if let Ok(old) = target.metadata() {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        match file.as_file().set_permissions(old.permissions()) {
            // The file is our own, so this is how Linux says that a drive has no permissions.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
            outcome => if_supported(outcome)?,
        }
    }
    file.write_all(content)?;
    sync(file.as_file())?;
    Ok((file.into_temp_path(), target))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Makes a folder's new names last. Windows does not open a folder as a file, and is left to itself.
pub fn sync_folder(root: &Root, folder: &Path) {
    let _ = File::open(root.resolve(folder)).and_then(|folder| sync(&folder));
}

/// Takes away a file, for good.
pub fn remove(root: &Root, path: &Path) -> Result<(), Problem> {
    remove_file(&root.resolve(path)).map_err(Problem::writing(path))?;
    sync_folder(root, folder_of(path));
    Ok(())
}

/// Clears a round's folder of the staged files that a kill left there. Only the holder of the lock
/// stages any.
pub fn sweep(_: &Lock, root: &Root, folder: &Path) {
    for entry in fs::read_dir(root.resolve(folder)).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(STAGED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

pub fn replace(root: &Root, path: &Path, text: &str) -> Result<(), Problem> {
    Staged::new(root, path, text.as_bytes())?.commit()?;
    sync_folder(root, folder_of(path));
    Ok(())
}

/// Runs `fill` on a folder that is made if need be, and taken away again if `fill` fails.
pub fn in_folder<E: From<Problem>>(
    root: &Root,
    folder: &Path,
    fill: impl FnOnce() -> Result<(), E>,
) -> Result<(), E> {
    in_folders(root, &[folder], fill)
}

/// [`in_folder`] for several folders, each of which may be inside one before it.
pub fn in_folders<E: From<Problem>>(
    root: &Root,
    folders: &[&Path],
    fill: impl FnOnce() -> Result<(), E>,
) -> Result<(), E> {
    let mut made = Vec::new();
    let make = || {
        for &folder in folders.iter().filter(|folder| !root.resolve(folder).is_dir()) {
            fs::create_dir(root.resolve(folder)).map_err(Problem::writing(folder))?;
            sync_folder(root, folder_of(folder));
            made.push(folder);
        }
        fill()
    };
    let filled = make();
    if filled.is_err() {
        for folder in made.into_iter().rev() {
            remove_if_empty(root, folder);
        }
    }
    filled
}

/// Says whether it did. A lock's stand-in does not count.
pub fn remove_if_empty(root: &Root, folder: &Path) -> bool {
    let folder = root.resolve(folder);
    let mut entries = fs::read_dir(&folder).into_iter().flatten();
    if entries.all(|entry| entry.is_ok_and(|entry| entry.file_name() == LOCK_STAND_IN)) {
        drop(entries);
        let _ = fs::remove_file(folder.join(LOCK_STAND_IN));
    }
    fs::remove_dir(folder).is_ok()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn what_a_drive_does_not_support_is_no_failure_to_write() {
        let is_fine = |errno: Errno| if_supported(Err(errno.into())).is_ok();
        assert!([Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY].into_iter().all(is_fine));
        assert!(![Errno::IO, Errno::NOSPC, Errno::DQUOT].into_iter().any(is_fine));
        // No pipe can be synced.
        let (_reader, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
    }
}
