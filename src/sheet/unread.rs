//! The names of files that are never sheets, whatever they hold.

use super::phrase::matches;
use crate::problem::Unread;
use crate::words::Keywords;

/// The two files of a round's built-in picture.
pub const PICTURE_IMAGE: &str = "picture.svg";
pub const PICTURE_LIST: &str = "picture.toml";

static NOTICES: Keywords = Keywords::named("notice-files");

/// Patterns in small letters, with `*` for any text. The first that fits a name decides.
const NAMES: [(&[&str], Unread); 8] = [
    // What editors and systems leave behind.
    (
        &[
            "._*",
            ".#*",
            ".~*",
            "~$*",
            "*~",
            "#*#",
            "*.bak",
            "*.swp",
            "*.swo",
            "*.tmp",
            "*.orig",
            "*.save",
            "*.wbk",
            "*.log",
            "*:zone.identifier",
        ],
        Unread::Litter,
    ),
    (
        &["thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "nohup.out", "cargo.toml", "pyproject.toml"],
        Unread::Litter,
    ),
    (&[PICTURE_IMAGE, PICTURE_LIST], Unread::Litter),
    // A file that is still in a cloud, or on its way down.
    (
        &[
            "*.icloud",
            "*.nextcloud",
            "*.owncloud",
            "*.cloud",
            "*.cloudf",
            "*.rsls",
            "*.gdoc",
            "*.gsheet",
            "*.boxnote",
            "*.part",
            "*.partial",
            "*.filepart",
            "*.!sync",
            "*.crdownload",
            "*.download",
        ],
        Unread::Placeholder,
    ),
    (&["*.lnk"], Unread::Shortcut),
    (&["*.toml", "*.toml.*", "*.toml *"], Unread::Settings),
    (&[".*.txt", ".*.docx", ".*.odt", ".*.rtf", ".txt", ".docx", ".odt", ".rtf"], Unread::Hidden),
    (&[".*"], Unread::Litter),
];

/// Why a file of this name is not read as a sheet, if the name alone says so.
pub fn by_name(name: &str) -> Option<Unread> {
    let name = name.to_ascii_lowercase();
    let listed = NAMES.iter().find(|(patterns, _)| patterns.iter().any(|pattern| matches(&name, pattern)));
    let is_notice = || name.split('.').next().is_some_and(|stem| NOTICES.has(stem));
    listed.map(|&(_, why)| why).or_else(|| is_notice().then_some(Unread::Litter))
}
