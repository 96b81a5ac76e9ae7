//! Reads the files of a round, and sorts sheets from all the rest.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use same_file::Handle;

use super::strays;
use crate::problem::{Problem, Result, SheetFault, Unread, Warning};
use crate::sheet::{self, Content, Draft, MOST_ENTRIES_A_ROUND, MOST_SHEETS_A_ROUND, MOST_TEXT, Player};
use crate::store::disk::root::Root;
use crate::threads;

/// What reading turned up beside sheets. Problems are gathered, so that one run names them all.
#[derive(Default)]
pub struct Findings {
    pub problems: Vec<Problem>,
    pub warnings: Vec<Warning>,
}

pub struct Source {
    pub path: PathBuf,
    /// Given on the command line, so that it is an error for it to be no sheet.
    pub is_named: bool,
}

/// A sheet that is in a folder, good or bad.
pub struct HandedIn {
    pub player: Player,
    pub path: PathBuf,
    pub entries: Result<usize, Problem>,
}

/// An old archive may unpack to names in the encoding of the system that made it.
pub fn file_name(path: &Path) -> Cow<'_, str> {
    let name = path.file_name().unwrap_or_default();
    sheet::decode(name.as_encoded_bytes()).unwrap_or_else(|| name.to_string_lossy())
}

pub fn is_plain(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
}

/// The files in `folder` that may be sheets, by name. A folder that is not there has none.
pub fn list(root: &Root, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    list_and_warn(root, folder, &mut Vec::new())
}

/// [`list`], with a warning for each other file that was meant to be read.
fn list_and_warn(root: &Root, folder: &Path, warnings: &mut Vec<Warning>) -> Result<Vec<PathBuf>, Problem> {
    let entries = match fs::read_dir(root.resolve(folder)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(Problem::reading(folder))?,
    };
    let mut names = Vec::new();
    let mut unread = Vec::new();
    for entry in entries {
        let entry = entry.map_err(Problem::reading(folder))?;
        let name = entry.file_name();
        let kind = entry.file_type().map_err(Problem::reading(folder))?;
        // A broken link is kept, to be reported. A pipe is not: reading it would never end.
        let is_file = kind.is_file()
            || (kind.is_symlink() && entry.path().metadata().map_or(true, |target| target.is_file()));
        let text = name.to_string_lossy();
        // On a Mac, some documents are folders.
        let is_document = || sheet::named_binary(&text).is_some() && entry.path().is_dir();
        if sheet::unread::by_name(&text).is_none() && (is_file || is_document()) {
            names.push(name);
        } else if let Some(why) = strays::in_round(&entry, &text) {
            unread.push((folder.join(&name), why));
        }
    }
    warnings.extend(strays::warnings(unread));
    names.sort_unstable();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// Reads a sheet into `bytes`, or just enough of it to see that it is too large.
fn read_bytes(path: &Path, bytes: &mut Vec<u8>) -> io::Result<()> {
    bytes.clear();
    bytes.reserve(4096);
    let mut file = match File::open(path) {
        Err(_) if path.is_dir() => return Ok(()),
        file => file?,
    };
    match file.by_ref().take(MOST_TEXT as u64 + 1).read_to_end(bytes) {
        Err(error) if error.kind() == io::ErrorKind::IsADirectory => return Ok(()),
        read => read?,
    };
    if bytes.len() > MOST_TEXT {
        file.take((sheet::size_limit(bytes) + 1 - bytes.len()) as u64).read_to_end(bytes)?;
    }
    Ok(())
}

/// The text of a sheet in any format.
pub fn read_text(root: &Root, path: &Path) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    read_bytes(&root.resolve(path), &mut bytes).map_err(Problem::reading(path))?;
    match sheet::open(&file_name(path), &bytes) {
        Ok(Content::Text(text)) => Ok(text.into_owned()),
        Ok(_) => Err(Problem::SheetExists { path: path.to_owned(), can_add: false }),
        Err(fault) => Err(Problem::Sheet { path: path.to_owned(), fault }),
    }
}

/// In `kaleidos score > round1/scores.txt`, the shell makes an empty file before we start.
fn is_our_output(path: &Path) -> bool {
    Handle::from_path(path).is_ok_and(|file| {
        [Handle::stdout(), Handle::stderr()].into_iter().flatten().any(|output| output == file)
    })
}

/// Reads one file, which is a sheet unless `warnings` says why not, or it is a report of ours.
pub fn read(
    root: &Root,
    source: &Source,
    bytes: &mut Vec<u8>,
    warnings: &mut Vec<Warning>,
) -> Result<Option<Draft>, Problem> {
    let path = || source.path.clone();
    let bad = |fault| Problem::Sheet { path: path(), fault };
    let unread = |why| Warning::Unread { path: path(), why };
    let real = root.resolve(&source.path);
    read_bytes(&real, bytes).map_err(Problem::reading(&source.path))?;
    let name = file_name(&source.path);
    let content = match sheet::open(&name, bytes).map_err(bad)? {
        Content::Text(text) if text.is_empty() && is_our_output(&real) => return Ok(None),
        Content::Binary(_) if bytes.is_empty() && is_our_output(&real) => return Ok(None),
        content => content,
    };
    match content {
        Content::Text(text) => {
            return Draft::parse(&text, Player::of_file(&name), path()).map(Some).map_err(bad);
        }
        Content::Report if source.is_named => warnings.push(unread(Unread::Report)),
        Content::Report => {}
        Content::ReportAndMore => warnings.push(unread(Unread::ReportAndMore)),
        Content::Settings => warnings.push(unread(Unread::Settings)),
        Content::Grid => warnings.push(unread(Unread::Grid { round: None })),
        Content::Binary(kind) if source.is_named => return Err(bad(SheetFault::Binary(kind))),
        Content::Binary(kind) => warnings.push(unread(Unread::Binary(kind))),
    }
    Ok(None)
}

/// Reads the sheets of the round in `folder`, and gives up as soon as they pass its limits.
pub fn read_all(root: &Root, sources: &[Source], folder: &Path, findings: &mut Findings) -> Vec<Draft> {
    let sheets = AtomicUsize::new(0);
    let entries = AtomicUsize::new(0);
    let check = || check_size(folder, sheets.load(Ordering::Relaxed), entries.load(Ordering::Relaxed));
    let results = threads::map(sources, 100, |source, bytes| {
        let mut warnings = Vec::new();
        let draft = if check().is_ok() { read(root, source, bytes, &mut warnings) } else { Ok(None) };
        if let Ok(Some(draft)) = &draft {
            sheets.fetch_add(1, Ordering::Relaxed);
            entries.fetch_add(draft.answers().len(), Ordering::Relaxed);
        }
        (draft, warnings)
    });
    let mut drafts = Vec::with_capacity(sources.len());
    for (draft, warnings) in results {
        findings.warnings.extend(warnings);
        match draft {
            Ok(Some(draft)) => drafts.push(draft),
            Ok(None) => {}
            Err(problem) => findings.problems.push(problem),
        }
    }
    if let Err(problem) = check() {
        findings.problems.push(problem);
        drafts.clear();
    }
    drafts
}

pub fn check_size(folder: &Path, sheets: usize, entries: usize) -> Result<(), Problem> {
    if sheets > MOST_SHEETS_A_ROUND {
        Err(Problem::TooManySheets { folder: folder.to_owned(), limit: MOST_SHEETS_A_ROUND })
    } else if entries > MOST_ENTRIES_A_ROUND {
        Err(Problem::TooManyEntries { folder: folder.to_owned(), limit: MOST_ENTRIES_A_ROUND })
    } else {
        Ok(())
    }
}

/// The files that lie in `folder`.
pub fn lying(root: &Root, folder: &Path, findings: &mut Findings) -> Vec<Source> {
    match list_and_warn(root, folder, &mut findings.warnings) {
        Ok(paths) => paths.into_iter().map(|path| Source { path, is_named: false }).collect(),
        Err(problem) => {
            findings.problems.push(problem);
            Vec::new()
        }
    }
}

pub fn read_folder(root: &Root, folder: &Path, findings: &mut Findings) -> Vec<Draft> {
    read_all(root, &lying(root, folder, findings), folder, findings)
}

/// Who has a sheet in `folder`, and what each holds.
pub fn handed_in(root: &Root, folder: &Path) -> Result<Vec<HandedIn>, Problem> {
    let mut bytes = Vec::new();
    let mut sheets = Vec::new();
    for path in list(root, folder)? {
        let source = Source { path, is_named: false };
        let entries = match read(root, &source, &mut bytes, &mut Vec::new()) {
            Ok(Some(draft)) => Ok(draft.sample().count()),
            Ok(None) => continue,
            Err(problem) => Err(problem),
        };
        sheets.push(HandedIn {
            player: Player::of_file(&file_name(&source.path)),
            path: source.path,
            entries,
        });
    }
    Ok(sheets)
}
