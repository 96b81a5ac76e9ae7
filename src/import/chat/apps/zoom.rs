//! Zoom's saved chats, and its panel when copied.
//!
//! ```text
//! 20:01:02 From Alice to Everyone:             saved; older ones go on along the line
//!     chat, chien
//! From Alice to Everyone 08:01 PM              the panel; newer ones have no `From`
//! ```

use super::roles::without_role;
use crate::import::chat::layout::{Head, Layout, Proof};
use crate::import::chat::line::{Line, labelled};
use crate::import::stamp;
use crate::words::Keywords;

pub static LAYOUT: Layout = Layout {
    head,
    notices: Keywords::named("zoom-notices"),
    asides: Keywords::named("zoom-asides"),
    labels: Keywords::none(),
    sift: |_, _| {},
};

static FROM: Keywords = Keywords::named("zoom-from");
static TO: Keywords = Keywords::named("zoom-to");
/// How the words after `to` end when they are no mere name, in small letters.
static AUDIENCES: Keywords = Keywords::named("zoom-audiences");
static GLUED_FROM: Keywords = Keywords::named("zoom-glued-from");
static GLUED_AUDIENCES: Keywords = Keywords::named("zoom-glued-audiences");

/// The sender in `From Alice to Bruno`, or in `Alice to Everyone`.
fn sender(title: &str) -> Option<&str> {
    let after_from = FROM.iter().find_map(|from| title.strip_prefix(from));
    let (name, audience) = TO.iter().find_map(|to| after_from.unwrap_or(title).rsplit_once(to))?;
    let is_audience = AUDIENCES.iter().any(|end| audience.to_lowercase().ends_with(end));
    (after_from.is_some() || is_audience).then_some(name)
}

fn saved(text: &str) -> Option<(&str, &str)> {
    let (_, spoken) = stamp::leading(text).or_else(|| stamp::bracketed(text))?;
    let (title, rest) = labelled(spoken).filter(|(title, _)| !title.starts_with('-'))?;
    // The oldest files name no audience. Their space before the colon tells them from a Mr De Villiers.
    let oldest = || FROM.iter().find_map(|from| title.strip_prefix(from)).filter(|_| spoken.contains(" :"));
    Some((sender(title).or_else(oldest)?, rest))
}

fn head<'a>(lines: &'a [Line]) -> Option<Head<'a>> {
    let text = &lines.first()?.text;
    if let Some((name, rest)) = saved(text) {
        return Some(Head { rest, ..Head::named(without_role(name), Proof::Export)? });
    }
    let in_panel = stamp::before_trailing(text).and_then(|title| sender(title.trim_end_matches([':', ' '])));
    let unstamped = || labelled(text).and_then(|(title, rest)| Some((sender(title)?, rest)));
    let (name, rest) =
        in_panel.filter(|name| !name.contains(':')).map(|name| (name, "")).or_else(unstamped)?;
    Some(Head { rest, ..Head::named(without_role(name), Proof::Window)? })
}

/// An older panel runs a header on from the message above it. This parts them.
pub fn unglued(line: &str) -> [&str; 2] {
    let is_glued = |&at: &usize| {
        line[..at].ends_with(char::is_alphanumeric)
            && GLUED_AUDIENCES.iter().any(|audience| line[at..].contains(audience))
    };
    let start = GLUED_FROM.iter().find_map(|from| line.rfind(from).filter(is_glued));
    start.map_or([line, ""], |at| line.split_at(at).into())
}
