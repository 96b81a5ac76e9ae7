//! A conversation copied from Microsoft Teams.
//!
//! ```text
//! [20:01] Alice                the classic window
//! chat, chien
//!
//! cube by Bruno                the new one gives a preview, then the name and the time in either order
//! Bruno
//! 20:02
//! cube
//! ```

use super::roles::without_role;
use crate::import::chat::layout::{Head, Layout, Message, Proof};
use crate::import::chat::line::Line;
use crate::import::chat::quotes;
use crate::import::chat::said::Said;
use crate::import::stamp::{self, Stamp};
use crate::sheet::phrase::Phrase;
use crate::words::Keywords;

pub static LAYOUT: Layout = Layout {
    head,
    notices: Keywords::named("teams-notices"),
    asides: Keywords::none(),
    labels: Keywords::named("teams-labels"),
    sift,
};

static BY: Keywords = Keywords::named("teams-by");
static QUOTING: Keywords = Keywords::named("teams-quoting");
static REACTIONS: Keywords = Keywords::named("teams-reactions");
static REACTION_COUNTS: Keywords = Keywords::named("teams-reaction-counts");

/// Whether `text` ends by naming `name`, who may be cut short.
fn is_preview_of(text: &str, name: &str) -> bool {
    let mut authors = BY.iter().filter_map(|by| text.rsplit_once(by));
    authors.any(|(_, author)| match author.strip_suffix("...") {
        Some(start) => name.starts_with(start),
        None => without_role(author) == without_role(name),
    })
}

fn head<'a>(lines: &'a [Line]) -> Option<Head<'a>> {
    if let [preview, second, third, ..] = lines {
        let (name, time) = if Stamp::is_timed(&second.text) { (third, second) } else { (second, third) };
        if Stamp::is_timed(&time.text) && is_preview_of(&preview.text, &name.text) {
            let is_reply = Phrase::of(&preview.text).is_any(&QUOTING);
            return Some(Head {
                lines: 3,
                is_reply,
                ..Head::named(without_role(&name.text), Proof::Window)?
            });
        }
    }
    let (_, name) =
        stamp::bracketed(&lines.first()?.text).filter(|(_, name)| Stamp::parse(name).is_none())?;
    Head::named(without_role(name), Proof::Weak)
}

/// `like 1`, `(2 liked)`, `1 Like reaction.`, `2 réactions Rigole`.
fn is_reaction_count(text: &str) -> bool {
    let text = text.to_lowercase().replace('’', "'");
    let words: Vec<_> = text.split([' ', '(', ')', '.']).filter(|word| !word.is_empty()).collect();
    let is_count = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_pair =
        |pair: &[&str]| matches!(pair, [kind, count] if REACTIONS.contains(kind) && is_count(count));
    match words[..] {
        [count, ref rest @ ..] if Phrase::of(&rest.join(" ")).is_any(&REACTION_COUNTS) => is_count(count),
        _ => !words.is_empty() && words.chunks(2).all(is_pair),
    }
}

pub fn sift(message: &mut Message, said: &Said) {
    let sender = message.sender.unwrap_or_default();
    let mut follows_preview = false;
    for line in &mut message.lines {
        let is_preview = is_preview_of(&line.text, sender);
        line.is_dropped |=
            is_preview || is_reaction_count(&line.text) || (follows_preview && line.text == sender);
        follows_preview = is_preview;
    }
    quotes::drop_under_names(message, said);
}
