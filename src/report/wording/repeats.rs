//! Sums up a warning that repeats, so that it does not bury the others.

use std::mem::discriminant;

use foldhash::{HashMap, HashSet};

use crate::problem::{MOST_ALIKE, SeatingDoubt, Warning};
use crate::text::Messages;

/// The warnings of one kind.
#[derive(Default)]
struct Kind<'a> {
    shown: usize,
    last_line: usize,
    others: Vec<&'a Warning>,
}

impl Messages {
    /// Each warning with its text, once. Of a kind that has too many, the last one shown also sums up
    /// the rest.
    pub(in crate::report) fn summed_up<'a>(&self, warnings: &'a [Warning]) -> Vec<(&'a Warning, String)> {
        let (mut lines, mut seen) = (Vec::new(), HashSet::default());
        let mut kinds: HashMap<_, Kind> = HashMap::default();
        for warning in warnings {
            let text = self.warning(warning);
            if !seen.insert(text.clone()) {
                continue;
            }
            let doubt = if let Warning::Seating(doubt) = warning { Some(discriminant(doubt)) } else { None };
            let kind = kinds.entry((discriminant(warning), doubt)).or_default();
            if kind.shown < MOST_ALIKE {
                (kind.shown, kind.last_line) = (kind.shown + 1, lines.len());
                lines.push((warning, text));
            } else {
                kind.others.push(warning);
            }
        }
        for Kind { last_line, others, .. } in kinds.into_values().filter(|kind| !kind.others.is_empty()) {
            let subjects = self.list(others.iter().filter_map(|warning| self.subject(warning)));
            lines[last_line].1 += &format!("\n{}", self.likewise(others.len(), &subjects));
        }
        lines
    }

    pub(super) fn likewise(&self, count: usize, subjects: &str) -> String {
        if subjects.is_empty() {
            say!(self, "More of the same kind: {count}.", "Autres cas du même genre : {count}.")
        } else {
            say!(
                self,
                "More of the same kind: {count} ({subjects}).",
                "Autres cas du même genre : {count} ({subjects})."
            )
        }
    }

    /// The file, the round or the people that a warning is about.
    fn subject(&self, warning: &Warning) -> Option<String> {
        Some(match warning {
            Warning::NotASheet { path, .. }
            | Warning::NotARound { folder: path }
            | Warning::Unread { path, .. }
            | Warning::Grid { path, .. }
            | Warning::SplitOnSpaces { path, .. }
            | Warning::RunOn { path, .. }
            | Warning::LikelyCopy { copy: path, .. }
            | Warning::Seating(
                SeatingDoubt::OtherLetter { odd: (path, _), .. }
                | SeatingDoubt::OtherPoints { odd: (path, _), .. },
            ) => self.path(path),
            Warning::InferredLetter { location, .. }
            | Warning::DetectedLanguage { location: Some(location), .. }
            | Warning::OtherLanguage { location: Some(location), .. }
            | Warning::GoneWord { location, .. }
            | Warning::Overreach { location, .. } => self.location(location),
            Warning::MissingSheet { player, .. }
            | Warning::NewName { player, .. }
            | Warning::Doubtful { player, .. } => player.clone(),
            Warning::Dropped { dropped, .. } => dropped.player.clone(),
            Warning::NearNames { first, second } => format!("{first} / {second}"),
            _ => return None,
        })
    }
}
