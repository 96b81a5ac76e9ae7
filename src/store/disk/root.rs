//! The folder that paths start from.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::problem::Problem;
use crate::sheet::MOST_DOCUMENT;

/// Paths stay as the user gave them, to be shown as such, and the root itself is the empty path.
/// Paths are joined to the root only to be handed to the system.
#[derive(Clone, Debug)]
pub struct Root(PathBuf);

impl Root {
    pub fn new(folder: &Path) -> Result<Self, Problem> {
        let root = Self(folder.to_owned());
        match root.resolve(Path::new("")).metadata() {
            Ok(data) if data.is_dir() => Ok(root),
            Ok(_) => Err(Problem::reading(folder)(io::ErrorKind::NotADirectory.into())),
            Err(error) => Err(Problem::reading(folder)(error)),
        }
    }

    /// `path` as the system wants it named.
    pub fn resolve<'a>(&self, path: &'a Path) -> Cow<'a, Path> {
        let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
        if self.0.as_os_str().is_empty() { path.into() } else { self.0.join(path).into() }
    }

    /// What two ways to name one folder have in common.
    pub fn identity(&self, path: &Path) -> PathBuf {
        self.resolve(path).canonicalize().unwrap_or_else(|_| path.to_owned())
    }

    /// The bytes of a file, as far as [`read_document`] goes.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        open(&self.resolve(path)).and_then(read_document).map_err(Problem::reading(path))
    }

    /// All the bytes of a file, or nothing if it is not there.
    pub fn read_whole(&self, path: &Path) -> Result<Option<Vec<u8>>, Problem> {
        let mut bytes = Vec::new();
        match open(&self.resolve(path)).and_then(|mut file| file.read_to_end(&mut bytes)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(|_| Some(bytes)).map_err(Problem::reading(path)),
        }
    }
}

/// Opens a file that lies in a game. A named pipe is refused, since opening it may never end.
fn open(path: &Path) -> io::Result<File> {
    let kind = path.metadata()?.file_type();
    if kind.is_file() || kind.is_dir() { File::open(path) } else { Err(io::ErrorKind::NotSeekable.into()) }
}

/// Of more than a document may hold, only one byte more is read.
pub fn read_document(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_DOCUMENT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
