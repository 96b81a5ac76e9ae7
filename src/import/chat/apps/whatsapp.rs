//! WhatsApp's exports, and messages copied from it.
//!
//! ```text
//! 25/12/2026 20:01 - Alice: chat, chien        Android
//! [25/12/2026 20:01:07] Alice: chat, chien     iOS and the web
//! ```

use crate::import::chat::layout::{Head, Layout, Message, Proof, Sender};
use crate::import::chat::line::{Line, labelled};
use crate::import::chat::said::Said;
use crate::import::stamp::{self, Stamp};
use crate::sheet::phrase::Phrase;
use crate::words::Keywords;

/// iOS puts this invisible mark before whatever it writes itself, under any name.
const APP_MARK: char = '\u{200E}';

pub static LAYOUT: Layout = Layout {
    head,
    notices: Keywords::named("whatsapp-notices"),
    asides: Keywords::named("whatsapp-asides"),
    labels: Keywords::named("whatsapp-labels"),
    sift,
};

/// Android's own lines have no sender, but may have a colon: `Alice changed the subject to "Jeu : C"`.
static CHANGES: Keywords = Keywords::named("whatsapp-changes");

fn head<'a>(lines: &'a [Line]) -> Option<Head<'a>> {
    let line = lines.first()?;
    let is_dated = |(stamp, _): &(&str, &str)| Stamp::parse(stamp).is_some_and(|stamp| stamp.has_date());
    // The raw text still has its marks.
    let text_after = |end_of_stamp, name: &str| {
        let colons = name.matches(':').count() + 1;
        line.raw.split_once(end_of_stamp)?.1.splitn(colons + 1, ':').nth(colons)
    };
    if let Some((_, spoken)) = stamp::bracketed(&line.text).filter(is_dated) {
        let (name, rest) = labelled(spoken)?;
        return Some(Head {
            rest: text_after("]", name).unwrap_or(rest),
            ..Head::named(name, Proof::Export)?
        });
    }
    let (_, after) = stamp::leading(&line.text).filter(is_dated)?;
    let spoken = after.trim_start().strip_prefix(['-', '–'])?.trim_start();
    match labelled(spoken).filter(|(name, _)| !Phrase::of(name).is_any(&CHANGES)) {
        Some((name, rest)) => {
            Some(Head { rest: text_after(" - ", name).unwrap_or(rest), ..Head::named(name, Proof::Export)? })
        }
        None => Some(Head { rest: spoken, ..Head::new(Sender::Nobody, Proof::Export) }),
    }
}

/// A picture's caption comes before the mark, and is the sender's.
fn sift(message: &mut Message, _: &Said) {
    for line in &mut message.lines {
        let Some((own, apps)) = line.raw.split_once(APP_MARK) else { continue };
        let own = Line::new(line.number, own);
        let apps = Line::new(line.number, apps);
        if own.text.is_empty() || own.text.ends_with('•') {
            line.is_dropped = true;
        } else if Phrase::of(&apps.text).is_any(&LAYOUT.notices) {
            *line = own;
        }
    }
}
