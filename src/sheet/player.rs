//! A player's name: one player whatever the case, accents, extension or copy mark.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{is_litter, printable};
use crate::problem::Problem;
use crate::words::fold::is_mark;
use crate::words::index::Index;

const EXTENSIONS: [&str; 10] = ["txt", "text", "md", "markdown", "rtf", "docx", "doc", "odt", "csv", "tsv"];
const COPY_MARKS: [&str; 8] =
    [" - copie", " - copy", " copie", " copy", "(copie)", "(copy)", "(autre copie)", "(another copy)"];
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
        for c in name.nfkd().filter(|&c| !is_mark(c)).flat_map(char::to_lowercase) {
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
        let device = player.key.split('.').next().unwrap_or_default();
        let is_device = matches!(device, "con" | "prn" | "aux" | "nul")
            || (device.len() == 4
                && (device.starts_with("com") || device.starts_with("lpt"))
                && device.ends_with(|c: char| c.is_ascii_digit()));
        let is_fit = !name.contains(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c))
            && (1..=LONGEST_NAME).contains(&player.name.chars().count())
            && !is_device
            && !is_litter(&player.file_name())
            && Self::of_file(&player.file_name()) == player;
        is_fit.then_some(player)
    }

    /// The same, or the reason why not.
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

    pub(super) fn first_name(&self) -> &str {
        self.key.split(' ').next().unwrap_or_default()
    }

    pub fn file_name(&self) -> String {
        format!("{}.txt", self.name)
    }
}

/// `name` less one extension, or one of the marks that systems give to a copy.
fn without_mark(name: &str) -> Option<&str> {
    let before = |name: &'_ str, end: &str| {
        let at = name.len().checked_sub(end.len())?;
        name.get(at..)?.eq_ignore_ascii_case(end).then_some(at)
    };
    if let Some((stem, extension)) = name.rsplit_once('.')
        && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    {
        return Some(stem);
    }
    let uncounted = |text: &'_ str| text.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    if let Some(inside) = name.strip_suffix(')')
        && let Some(stem) = inside[..uncounted(inside)].strip_suffix('(')
    {
        return Some(stem);
    }
    // A number alone is no mark: `Joueur 2` is somebody.
    let unnumbered = name[..uncounted(name)].trim_end();
    let marked = COPY_MARKS.iter().find_map(|mark| before(unnumbered, mark)).map(|at| &name[..at]);
    marked.or_else(|| ["Copie de ", "Copy of "].iter().find_map(|start| name.strip_prefix(start)))
}

/// The pairs of `players` that may be one person: a slip apart, or a first name and a full name.
/// Names that differ only in their numbers (`table1`, `table2`) are meant to differ.
pub fn near_names(players: &[&Player]) -> Vec<(usize, usize)> {
    let letters = |at: usize| players[at].key.bytes().filter(|byte| !byte.is_ascii_digit());
    let digits = |at: usize| players[at].key.bytes().filter(u8::is_ascii_digit);
    let is_slip = |a: usize, b: usize| {
        let (first, second) = (players[a].key(), players[b].key());
        let length = letters(a).count().max(letters(b).count());
        length > 2
            && digits(a).eq(digits(b))
            && strsim::osa_distance(first, second) <= if length > 6 { 2 } else { 1 }
    };
    let keys = || players.iter().map(|player| player.key()).zip(0..);
    let mut pairs = Index::of_edits(keys()).pairs(is_slip);
    let by_key = Index::of(keys());
    for (full, player) in players.iter().enumerate() {
        let firsts = by_key
            .get(player.first_name())
            .filter(|&at| at != full && players[at].key == player.first_name());
        pairs.extend(firsts.map(|first| (first.min(full), first.max(full))));
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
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
