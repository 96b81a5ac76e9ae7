//! WhatsApp's exports, and messages copied from it.
//!
//! ```text
//! 25/12/2026 20:01 - Alice: chat, chien        Android
//! [25/12/2026 20:01:07] Alice: chat, chien     iOS and the web
//! ```

use crate::sheet::import::chat::layout::{Head, Layout, Line, Message, Proof, Sender, labelled};
use crate::sheet::import::chat::quotes::Said;
use crate::sheet::import::stamp::{self, Stamp};
use crate::sheet::phrase::Phrase;

/// iOS puts this invisible mark before whatever it writes itself, under any name.
const APP_MARK: char = '\u{200E}';

pub static LAYOUT: Layout = Layout {
    head,
    notices: &[
        "* (file attached)",
        "* (fichier joint)",
        "image omitted",
        "video omitted",
        "audio omitted",
        "sticker omitted",
        "gif omitted",
        "*document omitted",
        "contact card omitted",
        "image absente",
        "vidéo absente",
        "audio omis",
        "sticker omis",
        "autocollant omis",
        "gif retiré",
        "document manquant",
        "* • *document manquant",
        "fiche contact manquante",
        "this message was deleted*",
        "you deleted this message*",
        "ce message a été supprimé*",
        "vous avez supprimé ce message*",
        "waiting for this message*",
        "en attente de ce message*",
        "messages and calls are *",
        "les messages et les appels sont *",
        "* added you",
        "* vous a ajouté*",
        "* joined using *",
        "* a rejoint ce groupe*",
        "missed call",
        "missed v* call*",
        "missed group *call*",
        "appel manqué",
        "appel v* manqué*",
        "appel de groupe *manqué*",
        "you * a view once *",
        "live location shared",
        "position en direct partagée",
        "location: http*",
        "localisation: http*",
        "position: http*",
    ],
    asides: &["poll:", "sondage:", "event: *", "événement: *"],
    labels: &["null"],
    sift,
};

/// Android's own lines have no sender, but may have a colon: `Alice changed the subject to "Jeu : C"`.
const CHANGES: [&str; 10] = [
    "* changed *",
    "* created *",
    "* added *",
    "* pinned *",
    "* a modifié *",
    "* a changé *",
    "* a remplacé *",
    "* a créé *",
    "* a ajouté *",
    "vous avez *",
];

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
        let (own, apps) = (Line::new(line.number, own), Line::new(line.number, apps));
        if own.text.is_empty() || own.text.ends_with('•') {
            line.is_dropped = true;
        } else if Phrase::of(&apps.text).is_any(LAYOUT.notices) {
            *line = own;
        }
    }
}
