//! The files that keep a round provisional, since they may hold answers that were not counted as they should be.

use std::path::{Path, PathBuf};

use super::RoundInput;
use crate::problem::{Unread, Warning};
use crate::sheet::Player;

/// Why a round's points may still change, beside its questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pending {
    pub round: u32,
    /// Photos, tables and likely copies. They stop mattering once the round is closed.
    pub files: Vec<PathBuf>,
    /// Only some of the round's sheets were named.
    pub is_subset: bool,
}

impl Pending {
    /// Nothing, unless one of the round's own `warnings` puts its points in doubt.
    pub fn of<'a>(input: &RoundInput, warnings: impl Iterator<Item = &'a Warning>) -> Option<Self> {
        let mut pending = Self { round: input.location.number, files: Vec::new(), is_subset: false };
        let is_open = !input.record.is_closed && !input.must_count;
        for warning in warnings {
            match (warning, unread_file(warning)) {
                (Warning::Forgotten { .. }, _) => pending.is_subset = true,
                (Warning::LikelyCopy { copy, .. }, _) if is_open => pending.files.push(copy.clone()),
                (_, Some(path)) if is_open && !is_typed_in(path, input) => {
                    pending.files.push(path.to_owned())
                }
                _ => {}
            }
        }
        (pending.is_subset || !pending.files.is_empty()).then_some(pending)
    }
}

/// The file that `warning` is about, if it may be somebody's list.
fn unread_file(warning: &Warning) -> Option<&Path> {
    match warning {
        Warning::Unread {
            why: Unread::Settings | Unread::BrokenLink | Unread::Litter | Unread::Report,
            ..
        } => None,
        Warning::Unread { path, .. } => Some(path),
        _ => None,
    }
}

/// Whether the round has a sheet of the same name as the file at `path`.
pub fn is_typed_in(path: &Path, input: &RoundInput) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let player = Player::of_file(name.trim_start_matches('.'));
    input.drafts.iter().any(|draft| draft.player == player)
}
