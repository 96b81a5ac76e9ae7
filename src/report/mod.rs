//! One result as a table, CSV, JSON or a page, and the words for problems.
//!
//! Nothing here computes a score, and all of it renders to memory: `cli` does the printing.

pub mod code;
pub mod csv;
pub mod document;
mod font;
pub mod glass;
mod hotkey;
pub mod json;
mod layout;
pub mod screen;
pub mod view;
pub mod wording;

pub use hotkey::{Cap, Hotkey, key_lines};
pub use layout::{Styling, WIDTH, hang_list, latest, numbered, padded, shortened, wrap};

use crate::rules::{Status, Validity};
use crate::words::{Doubt, Likeness, NoThing, Verdict};

/// Two entries and the verdict on them.
pub struct Comparison {
    pub a: String,
    pub b: String,
    pub verdict: Verdict,
}

// The names below are what scripts read: they are never translated, and never change.

pub fn status_code(status: Status) -> &'static str {
    match status {
        Status::Unique => "unique",
        Status::Shared => "shared",
        Status::Repeat => "repeat",
        Status::WrongLetter => "wrong-letter",
        Status::LoneLetter => "lone-letter",
        Status::Rejected => "rejected",
        Status::Pending(_) => "pending",
    }
}

fn doubt_code(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Ambiguous | Doubt::Note => "ambiguous",
        Doubt::Number => "plural-or-word",
        Doubt::Gender => "feminine-or-word",
        Doubt::Variant => "spelling-or-word",
        Doubt::Accents => "accents",
        Doubt::Typo | Doubt::Doubled => "typo",
        Doubt::Sound => "sound",
        Doubt::Links => "linking-words",
        Doubt::Qualifier => "qualifier",
        Doubt::Short | Doubt::Clipped => "short-form",
        Doubt::Numeral => "numeral",
        Doubt::Homophone => "homophone",
        Doubt::Kind | Doubt::Kinds => "kind",
        Doubt::Padding => "padding",
        Doubt::Description => "description",
    }
}

fn validity_code(reason: Validity) -> &'static str {
    match reason {
        Validity::Digit => "digit",
        Validity::Heading => "name",
        Validity::Homonym => "homonym",
        Validity::Letter(_) => "letter",
        Validity::NoThing(NoThing::Stub) => "stub",
        Validity::NoThing(NoThing::Talk) => "talk",
    }
}

/// The verdict and its reason.
fn verdict_codes(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Same(Likeness::Typing) => ("same", "typing"),
        Verdict::Same(Likeness::Accents) => ("same", "accents"),
        Verdict::Same(Likeness::Variant) => ("same", "spelling"),
        Verdict::Same(Likeness::Number) => ("same", "number"),
        Verdict::Same(Likeness::Gender) => ("same", "gender"),
        Verdict::Ask(doubt) => ("ask", doubt_code(doubt)),
        Verdict::Different { both_known: true } => ("different", "two-words"),
        Verdict::Different { both_known: false } => ("different", "not-close"),
    }
}
