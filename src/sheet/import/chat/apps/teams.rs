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

use super::without_role;
use crate::sheet::import::chat::layout::{Head, Layout, Line, Message, Proof};
use crate::sheet::import::chat::quotes::{self, Said};
use crate::sheet::import::stamp::{self, Stamp};
use crate::sheet::phrase::Phrase;

pub static LAYOUT: Layout = Layout {
    head,
    notices: &[
        "has context menu",
        "* menu contextuel",
        "* added * to the chat*",
        "* a ajouté * à la conversation*",
        "* left the chat",
        "* a quitté la conversation",
        "*meeting started*",
        "*meeting ended*",
        "*réunion démarrée*",
        "*réunion terminée*",
        "* was invited to the meeting",
        "* a été invité* à la réunion",
        "recording has *",
        "l'enregistrement a *",
        "this message has been deleted*",
        "message list",
        "liste des messages",
        "type a message",
        "taper un message",
        "begin reference*",
        "begin quote*",
        "end quote*",
        "end reference*",
        "début de la référence*",
        "début de la citation*",
        "fin de la citation*",
    ],
    asides: &[],
    labels: &[
        "Edited",
        "Modifié",
        "image",
        "Image",
        "Unread",
        "Last read",
        "Non lu",
        "Translate",
        "Traduire",
    ],
    sift,
};

const BY: [&str; 2] = [" by ", " par "];
const QUOTING: [&str; 4] =
    ["begin reference*", "begin quote*", "début de la référence*", "début de la citation*"];
const REACTIONS: [&str; 13] = [
    "like",
    "liked",
    "heart",
    "laugh",
    "surprised",
    "sad",
    "angry",
    "j'aime",
    "cœur",
    "rire",
    "surpris",
    "triste",
    "colère",
];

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
        [count, "liked"]
        | [count, "réaction" | "réactions", ..]
        | [count, _, .., "reaction" | "reactions"] => is_count(count),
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
