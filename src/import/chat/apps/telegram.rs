//! Messages copied from Telegram. Those that answer nobody may also look like WhatsApp's.
//!
//! ```text
//! Alice, [25/12/2026 20:01]
//! chat, chien
//! [25/12/2026 20:02] Bruno in reply to Alice:
//! > chat, chien
//! cube
//! ```

use crate::import::chat::layout::{Head, Layout, Message, Proof};
use crate::import::chat::line::{Line, labelled};
use crate::import::chat::said::Said;
use crate::import::stamp;
use crate::sheet::phrase::Phrase;
use crate::words::Keywords;

pub static LAYOUT: Layout = Layout {
    head,
    notices: Keywords::named("telegram-notices"),
    asides: Keywords::named("telegram-asides"),
    labels: Keywords::none(),
    sift,
};

static REPLIES: Keywords = Keywords::named("telegram-replies");
static REPLY_LINES: Keywords = Keywords::named("telegram-reply-lines");

fn head<'a>(lines: &'a [Line]) -> Option<Head<'a>> {
    let text = &lines.first()?.text;
    if let Some((_, spoken)) = stamp::bracketed(text) {
        let (names, rest) = labelled(spoken)?;
        let (name, _) = REPLIES.iter().find_map(|words| names.split_once(words))?;
        return Some(Head { rest, is_reply: true, ..Head::named(name, Proof::Export)? });
    }
    let at = text.rfind(", [")?;
    stamp::bracketed(&text[at + 2..]).filter(|(_, rest)| matches!(*rest, "" | ":"))?;
    Head::named(&text[..at], Proof::Export).filter(|_| labelled(&text[..at]).is_none())
}

fn sift(message: &mut Message, _: &Said) {
    let names_reply = |line: &Line| Phrase::of(&line.text).is_any(&REPLY_LINES);
    message.is_reply |= message.lines.first().is_some_and(names_reply);
}
