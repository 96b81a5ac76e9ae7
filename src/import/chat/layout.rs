//! What each application's reader gives, and what it is given.

use super::line::Line;
use super::said::Said;
use crate::sheet::LONGEST_NAME;
use crate::words::Keywords;

/// How one application lays a chat out.
///
/// A layout's phrases are as [`crate::sheet::phrase`] has them. They are looked for in every chat, since a
/// paste does not always show where it is from, so no player may be likely to type one.
pub struct Layout {
    /// The header that starts at the first of these lines, if one does.
    pub head: for<'a> fn(&'a [Line]) -> Option<Head<'a>>,
    /// Lines that the application wrote.
    pub notices: Keywords,
    /// First lines of a message that is not its sender's answers: a poll, a forwarded message.
    pub asides: Keywords,
    /// Lone words of the application's, as it spells them. A player may mean one as an answer.
    pub labels: Keywords,
    /// Drops whatever else is not the sender's own words.
    pub sift: fn(&mut Message, &Said),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sender<'a> {
    Named(&'a str),
    /// Whoever sent the message above.
    Same,
    /// The application, or a robot.
    Nobody,
    /// No reader could tell.
    Unknown,
}

/// How far a header can be trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// Every message of such a chat has this same header.
    Export,
    /// The line is a header, but a window's headers take several forms.
    Window,
    /// The line may also be an answer beside a time, or before a colon.
    Weak,
}

#[derive(Clone, Copy)]
pub struct Head<'a> {
    pub sender: Sender<'a>,
    pub proof: Proof,
    /// How many lines it takes.
    pub lines: usize,
    /// The start of the message, if it shares the header's line.
    pub rest: &'a str,
    /// The header says that the message starts with a quotation.
    pub is_reply: bool,
}

pub struct Message<'a> {
    pub sender: Option<&'a str>,
    /// The message has no sender, and is not known to be the application's.
    pub is_unexplained: bool,
    pub proof: Proof,
    pub is_reply: bool,
    pub layout: &'static Layout,
    pub lines: Vec<Line<'a>>,
}

impl<'a> Head<'a> {
    /// A header of one line, with nothing after it.
    pub fn new(sender: Sender<'a>, proof: Proof) -> Self {
        Self { sender, proof, lines: 1, rest: "", is_reply: false }
    }

    /// A header from `name`, if that can be a name. Under a sure header, one that is too long is refused
    /// later, by name.
    pub fn named(name: &'a str, proof: Proof) -> Option<Self> {
        let name = name.trim_start_matches('~').trim();
        let is_cells = name.contains(['\t', ';'])
            || name.match_indices([',', '|']).any(|(at, _)| !name[at + 1..].starts_with(' '));
        let is_sentence = proof == Proof::Weak && name.chars().count() > LONGEST_NAME;
        let is_name = !name.is_empty() && !is_sentence && !is_cells && !name.starts_with('#');
        is_name.then(|| Self::new(Sender::Named(name), proof))
    }
}
