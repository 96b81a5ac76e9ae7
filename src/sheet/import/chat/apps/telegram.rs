//! Messages copied from Telegram. Those that answer nobody may also look like WhatsApp's.
//!
//! ```text
//! Alice, [25/12/2026 20:01]
//! chat, chien
//! [25/12/2026 20:02] Bruno in reply to Alice:
//! > chat, chien
//! cube
//! ```

use crate::sheet::import::chat::layout::{Head, Layout, Line, Message, Proof, labelled};
use crate::sheet::import::chat::quotes::Said;
use crate::sheet::import::stamp;
use crate::sheet::phrase::Phrase;

pub static LAYOUT: Layout = Layout {
    head,
    notices: &[
        "[in reply to *]",
        "[en réponse à *]",
        "[--- *]",
        "[photo]",
        "[ *photo* ]",
        "[ *video* ]",
        "[ *vidéo* ]",
        "[ album ]",
        "[ gif ]",
        "[ *sticker ]",
        "[ *autocollant ]",
        "[ file* ]",
        "[ fichier* ]",
        "[ audio* ]",
        "[ voice message* ]",
        "[ message vocal* ]",
    ],
    asides: &[
        "[forwarded from *]",
        "forwarded from *",
        "[transféré de*]",
        "transféré de *",
        "[ poll*",
        "[ sondage*",
        "[ location ]",
        "[ position ]",
        "[ contact ]",
    ],
    labels: &[],
    sift,
};

const REPLIES: [&str; 2] = [" in reply to ", " en réponse à "];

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
    let names_reply = |line: &Line| Phrase::of(&line.text).is_any(&["[in reply to *]", "[en réponse à *]"]);
    message.is_reply |= message.lines.first().is_some_and(names_reply);
}
