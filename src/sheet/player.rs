//! A player's name: one player whatever the case, accents, extension or copy mark.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use super::{copy, printable, unread};
use crate::problem::Problem;

const EXTENSIONS: [&str; 12] =
    ["txt", "text", "md", "markdown", "rtf", "docx", "doc", "odt", "csv", "tsv", "xlsx", "ods"];
pub const LONGEST_NAME: usize = 60;

/// Players are equal, and sort, by their key.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Player {
    name: String,
    key: String,
}

impl Player {
    pub fn new(name: &str) -> Self {
        let name = printable(name).trim().to_owned();
        let mut key = String::with_capacity(name.len());
        for c in name.nfkd().filter(|&c| !is_optional_mark(c)).flat_map(char::to_lowercase) {
            match c {
                'œ' => key.push_str("oe"),
                'æ' => key.push_str("ae"),
                '’' => key.push('\''),
                ' ' | '-' | '_' if key.ends_with(' ') => {}
                ' ' | '-' | '_' if !key.is_empty() => key.push(' '),
                _ => key.push(c),
            }
        }
        Self { name, key }
    }

    /// The player whose sheet is called `file_name`.
    pub fn of_file(file_name: &str) -> Self {
        // Any one extension goes. Further in, a dot may be the name's own (`j.dupont.txt`).
        let is_extension = |text: &str| {
            (2..=8).contains(&text.len())
                && text.starts_with(char::is_alphabetic)
                && text.chars().all(|c| c.is_ascii_alphanumeric())
        };
        let mut name = file_name
            .rsplit_once('.')
            .filter(|(stem, end)| !stem.is_empty() && is_extension(end))
            .map_or(file_name, |(stem, _)| stem);
        while let Some(shorter) = without_mark(name).map(str::trim).filter(|shorter| !shorter.is_empty()) {
            name = shorter;
        }
        Self::new(name)
    }

    /// A player whose sheet can be written, on any system, and then be read back as theirs.
    pub fn checked(name: &str) -> Option<Self> {
        let player = Self::new(name);
        let device = player.key.split('.').next().unwrap_or_default().trim_end();
        let is_device = matches!(device, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
            || (device.len() == 4
                && (device.starts_with("com") || device.starts_with("lpt"))
                && device.ends_with(|c: char| c.is_ascii_digit()));
        let is_fit = !name.contains(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c))
            && (1..=LONGEST_NAME).contains(&player.name.chars().count())
            && !is_device
            && unread::by_name(&player.file_name()).is_none()
            && Self::of_file(&player.file_name()) == player;
        is_fit.then_some(player)
    }

    /// The player from [`Self::checked`], or the reason why there is none.
    pub fn named(name: &str) -> Result<Self, Problem> {
        Self::checked(name).ok_or_else(|| Problem::BadName { name: name.trim().to_owned() })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// The player of whose sheet this one's may be a numbered copy: `Zoé` for `Zoé 2`.
    pub fn unnumbered(&self) -> Option<Self> {
        self.key
            .rsplit_once(' ')
            .filter(|(_, number)| number.bytes().all(|byte| byte.is_ascii_digit()))
            .map(|(name, _)| Self::new(name))
    }

    pub fn first_name(&self) -> &str {
        self.key.split(' ').next().unwrap_or_default()
    }

    pub fn file_name(&self) -> String {
        format!("{}.txt", self.name)
    }
}

/// An accent, or a vowel point of Hebrew or Arabic. The marks of other scripts are never left out, and
/// tell names apart: `राम` and `रोम`.
fn is_optional_mark(c: char) -> bool {
    matches!(canonical_combining_class(c), 10..=35 | 200..)
}

/// `name` less one extension, or one mark of a copy.
fn without_mark(name: &str) -> Option<&str> {
    match name.rsplit_once('.') {
        Some((stem, extension)) if EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) => {
            Some(stem)
        }
        _ => copy::without_mark(name),
    }
}

impl TryFrom<String> for Player {
    type Error = Problem;

    fn try_from(name: String) -> Result<Self, Problem> {
        Self::named(&name)
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.name
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Player {}

impl Hash for Player {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl PartialOrd for Player {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Player {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}
