//! Google Meet's panel and saved chat. Other windows, Teams' among them, may give the same bare headers.
//!
//! ```text
//! Alice                        the panel, where the time may also follow the name on its line
//! 20:01
//! chat, chien
//!
//! 00:00:20.906,00:00:23.906    the `.sbv` file of a recording
//! Bruno: cube
//! ```

use super::roles::without_role;
use super::teams;
use crate::import::chat::layout::{Head, Layout, Proof};
use crate::import::chat::line::{Line, labelled};
use crate::import::stamp::{self, Stamp};
use crate::words::Keywords;

pub static LAYOUT: Layout = Layout {
    head,
    notices: Keywords::named("meet-notices"),
    asides: Keywords::none(),
    labels: Keywords::named("meet-labels"),
    sift: teams::sift,
};

fn head<'a>(lines: &'a [Line]) -> Option<Head<'a>> {
    let first = &lines.first()?.text;
    let second = lines.get(1).map_or("", |line| &line.text);
    if first.split_once(',').is_some_and(|(start, end)| Stamp::is_timed(start) && Stamp::is_timed(end)) {
        let (name, rest) = labelled(second)?;
        return Some(Head { lines: 2, rest, ..Head::named(name, Proof::Export)? });
    }
    let (name, lines) = match stamp::before_trailing(first) {
        Some(name) => (name, 1),
        None if Stamp::is_timed(second) && Stamp::parse(first).is_none() => (first.as_str(), 2),
        None => return None,
    };
    Some(Head { lines, ..Head::named(without_role(name), Proof::Weak).filter(|_| !name.contains(':'))? })
}
