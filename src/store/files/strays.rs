//! Finds the files that look meant for us, and are not read.

use std::fs::DirEntry;
use std::path::PathBuf;

use super::{round_file, settings_file};
use crate::problem::{Unread, Warning};
use crate::sheet;
use crate::words::Keywords;

/// Other names that one might give a game's settings.
static SETTINGS_STEMS: Keywords = Keywords::named("settings-files");
const ARCHIVES: [&str; 5] = [".zip", ".7z", ".rar", ".tar", ".tar.gz"];

pub fn is_broken_link(entry: &DirEntry) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_symlink()) && !entry.path().exists()
}

/// Whether `entry` is what opens as `proper`: where the system ignores case, `Round.toml` is.
fn is_read_as(entry: &DirEntry, name: &str, proper: &str) -> bool {
    let is_same = || {
        let (own, proper) = (entry.path(), entry.path().with_file_name(proper));
        // Comparing opens both, which for a pipe may never end.
        own.is_file() && proper.is_file() && same_file::is_same_file(own, proper).unwrap_or(false)
    };
    name == proper || (name.eq_ignore_ascii_case(proper) && is_same())
}

/// Why a file that is no sheet, in a round's folder, deserves a warning.
pub fn in_round(entry: &DirEntry, name: &str) -> Option<Unread> {
    if is_read_as(entry, name, round_file::NAME) {
        is_broken_link(entry).then_some(Unread::BrokenLink)
    } else {
        sheet::unread(name)
    }
}

/// The same in a game's folder, for what was meant as its settings. Other programs' files may lie there too.
pub fn as_settings(entry: &DirEntry, name: &str) -> Option<Unread> {
    if is_read_as(entry, name, settings_file::NAME) {
        return is_broken_link(entry).then_some(Unread::BrokenLink);
    }
    let lower = name.trim_start_matches('.').to_lowercase();
    let (stem, extension) = lower.split_once('.')?;
    match sheet::unread(name) {
        Some(why @ (Unread::Settings | Unread::Placeholder))
            if lower.contains(".toml") && is_our_stem(stem) =>
        {
            Some(why)
        }

        // `kaleidos.tml`, `kaleidos.yaml`.
        _ => (stem == "kaleidos"
            && extension.len() <= 4
            && strsim::osa_distance(extension, "toml") <= 2
            && extension != "html")
            .then_some(Unread::Settings),
    }
}

/// Whether a name, up to its first dot, is near that of our settings.
pub fn is_our_stem(stem: &str) -> bool {
    stem.contains("kaleidos")
        || stem.starts_with("round")
        || SETTINGS_STEMS.has(stem)
        || strsim::osa_distance(stem, "kaleidos") <= 2
}

/// The name of the folder that an archive would unpack to.
pub fn unpacked(name: &str) -> Option<&str> {
    ARCHIVES.iter().find_map(|extension| name.strip_suffix(extension))
}

/// In the order of their paths, whatever order the system listed them in.
pub fn warnings(mut unread: Vec<(PathBuf, Unread)>) -> impl Iterator<Item = Warning> {
    unread.sort_by(|a, b| a.0.cmp(&b.0));
    unread.into_iter().map(|(path, why)| Warning::Unread { path, why })
}
