//! Sums up a warning that repeats, so that it does not bury the others.

use std::mem::discriminant;

use foldhash::{HashMap, HashSet};

use crate::problem::{MOST_ALIKE, SeatingDoubt, Warning};
use crate::text::{Describe, Messages};

/// The warnings of one kind.
#[derive(Default)]
struct Kind<'a> {
    shown: usize,
    last_line: usize,
    others: Vec<&'a Warning>,
}

/// Each warning with its text, once. Of a kind that has too many, the last one shown also sums up
/// the rest.
pub fn summed_up<'a>(messages: &Messages, warnings: &'a [Warning]) -> Vec<(&'a Warning, String)> {
    let mut lines = Vec::new();
    let mut seen = HashSet::default();
    let mut kinds: HashMap<_, Kind> = HashMap::default();
    for warning in warnings {
        let text = warning.describe(messages);
        if !seen.insert(text.clone()) {
            continue;
        }
        let doubt = if let Warning::Seating(doubt) = warning { Some(discriminant(doubt)) } else { None };
        let why = if let Warning::Unread { why, .. } = warning { Some(discriminant(why)) } else { None };
        let kind = kinds.entry((discriminant(warning), doubt, why)).or_default();
        if kind.shown < MOST_ALIKE {
            kind.shown += 1;
            kind.last_line = lines.len();
            lines.push((warning, text));
        } else {
            kind.others.push(warning);
        }
    }
    for Kind { last_line, others, .. } in kinds.into_values().filter(|kind| !kind.others.is_empty()) {
        let subjects = messages.list(others.iter().filter_map(|warning| subject(messages, warning)));
        lines[last_line].1 += &format!("\n{}", likewise(messages, others.len(), &subjects));
    }
    lines
}

pub fn likewise(messages: &Messages, count: usize, subjects: &str) -> String {
    if subjects.is_empty() {
        text!(messages, "warning-more-alike", count)
    } else {
        text!(messages, "warning-more-alike-about", count, subjects)
    }
}

/// The file, the round or the people that a warning is about.
fn subject(messages: &Messages, warning: &Warning) -> Option<String> {
    Some(match warning {
        Warning::Unread { path, .. }
        | Warning::SplitOnSpaces { path, .. }
        | Warning::RunOn { path, .. }
        | Warning::LikelyCopy { copy: path, .. }
        | Warning::Seating(
            SeatingDoubt::OtherLetter { odd: (path, _), .. }
            | SeatingDoubt::OtherPoints { odd: (path, _), .. },
        ) => path.describe(messages),
        Warning::InferredLetter { location, .. }
        | Warning::DetectedLanguage { location: Some(location), .. }
        | Warning::UnknownLanguage { location: Some(location), .. }
        | Warning::OtherLanguage { location: Some(location), .. }
        | Warning::GoneWord { location, .. }
        | Warning::Overreach { location, .. } => location.describe(messages),
        Warning::MissingSheet { player, .. }
        | Warning::NewName { player, .. }
        | Warning::Doubtful { player, .. } => player.clone(),
        Warning::Dropped { dropped, .. } => dropped.player.clone(),
        Warning::NearNames { first, second } => format!("{first} / {second}"),
        _ => return None,
    })
}
