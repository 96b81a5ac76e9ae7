//! Finds the files that are not read, and deserve a warning.

use std::fs::DirEntry;
use std::path::PathBuf;

use super::{heat_file, round_file, settings_file};
use crate::problem::{Binary, Unread, Warning};
use crate::sheet::heading::ROUND;
use crate::sheet::{self, unread};

fn is_broken_link(entry: &DirEntry) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_symlink()) && !entry.path().exists()
}

/// Whether `entry` is what opens as `proper`: where the system ignores case, `Round.toml` is.
fn is_read_as(entry: &DirEntry, name: &str, proper: &str) -> bool {
    let is_same = || {
        let own = entry.path();
        let proper = own.with_file_name(proper);
        // Comparing opens both, which for a pipe may never end.
        own.is_file() && proper.is_file() && same_file::is_same_file(own, proper).unwrap_or(false)
    };
    name == proper || (name.eq_ignore_ascii_case(proper) && is_same())
}

/// In a round's folder, every file that its name keeps from being read, but for litter.
pub fn in_round(entry: &DirEntry, name: &str) -> Option<Unread> {
    if is_read_as(entry, name, round_file::NAME) {
        return is_broken_link(entry).then_some(Unread::BrokenLink);
    }
    unread::by_name(name).filter(|&why| why != Unread::Litter)
}

/// A game's folder may hold anything, so there only what is named like settings or like a round.
pub fn in_game(entry: &DirEntry, name: &str) -> Option<Unread> {
    if is_read_as(entry, name, settings_file::NAME) || is_read_as(entry, name, heat_file::NAME) {
        return is_broken_link(entry).then_some(Unread::BrokenLink);
    }
    let lower = name.trim_start_matches('.').to_lowercase();
    let is_like_round =
        ROUND.iter().any(|word| lower.starts_with(word)) && name.contains(|c: char| c.is_ascii_digit());
    let is_unpacked =
        || entry.path().with_file_name(name.trim_end_matches(".gz")).with_extension("").exists();
    // `kaleidos.tmol`, but neither the program nor a saved report.
    let has_odd_extension =
        !sheet::is_named_text(name) && sheet::named_binary(name).is_none() && !lower.ends_with(".json");
    match unread::by_name(name) {
        _ if is_like_round && !name.starts_with('.') && entry.path().is_dir() => Some(Unread::NotARound),
        Some(Unread::Litter | Unread::Hidden) => None,
        Some(why) => (why == Unread::Settings || is_like_round || lower.contains(".toml")).then_some(why),
        None if lower.starts_with("kaleidos.") && has_odd_extension => Some(Unread::Settings),
        None if !is_like_round => None,
        None if is_broken_link(entry) => Some(Unread::BrokenLink),
        None => (sheet::named_binary(name) == Some(Binary::Archive) && !is_unpacked())
            .then_some(Unread::Binary(Binary::Archive)),
    }
}

/// In the order of their paths, whatever order the system listed them in.
pub fn warnings(mut unread: Vec<(PathBuf, Unread)>) -> impl Iterator<Item = Warning> {
    unread.sort_by(|a, b| a.0.cmp(&b.0));
    unread.into_iter().map(|(path, why)| Warning::Unread { path, why })
}
