//! Cuts a chat's lines into messages, at the headers that can be trusted.

use foldhash::HashSet;

use super::apps::{self, plain};
use super::headers::Headers;
use super::layout::{Head, Layout, Message, Proof, Sender};
use super::line::Line;
use super::misread;
use crate::import::Context;
use crate::import::stamp::{self, Stamp};
use crate::problem::ImportFault;
use crate::sheet::Player;

struct Cutter<'a, 'b> {
    context: &'b mut Context,
    /// The names that are surely players: the game's, and the senders so far and to come.
    names: HashSet<Player>,
    is_stamped: bool,
    /// Most headers are beyond doubt, so one that is not may well be something else.
    is_mostly_sure: bool,
    /// Names stand on lines of their own, so a label with words after it may be a kind of thing:
    /// `Animaux : chat`.
    is_in_blocks: bool,
    messages: Vec<Message<'a>>,
}

pub struct Chat<'a> {
    pub messages: Vec<Message<'a>>,
    /// Everyone whom a message may name.
    pub names: HashSet<Player>,
    pub is_stamped: bool,
}

pub fn cut<'a>(headers: &Headers<'a>, context: &mut Context) -> Result<Chat<'a>, ImportFault> {
    let lines = headers.lines;
    let mut names = context.players.clone();
    let mut sure = 0;
    let mut weak = 0;
    for head in headers.heads() {
        match (head.sender, head.proof) {
            (_, Proof::Weak) => weak += 1,
            (Sender::Named(name), _) => {
                sure += 1;
                names.insert(Player::new(name));
            }
            _ => {}
        }
    }
    // One time among hand-typed labels does not make a stamped chat.
    let labels = lines.iter().filter(|line| plain::unstamped(&line.text).is_some()).count();
    let is_stamped = sure > 0 || (weak > 0 && weak >= labels) || headers.opens_stamped();
    let first_label = lines.iter().find_map(|line| plain::unstamped(&line.text));
    let is_in_blocks = first_label.is_some_and(|head| head.rest.is_empty());
    let mut cutter = Cutter {
        context,
        names,
        is_stamped,
        is_in_blocks,
        is_mostly_sure: sure > 0 && sure >= weak,
        messages: Vec::new(),
    };
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        match cutter.head(line, headers.stamped[at])? {
            Some((head, layout)) => {
                cutter.open(head, layout, line.number);
                at += head.lines;
            }
            None => {
                if let Some(above) = cutter.messages.last().filter(|_| is_stamped) {
                    misread::check_label(line, above, cutter.context)?;
                }
                cutter.go_on(line.clone());
                at += 1;
            }
        }
    }
    misread::check_senders(&cutter.messages, cutter.context)?;
    Ok(Chat { messages: cutter.messages, names: cutter.names, is_stamped })
}

impl<'a> Cutter<'a, '_> {
    fn head(
        &mut self,
        line: &'a Line,
        stamped: Option<(Head<'a>, &'static Layout)>,
    ) -> Result<Option<(Head<'a>, &'static Layout)>, ImportFault> {
        if let Some((head, layout)) = stamped
            && (head.proof != Proof::Weak || self.takes_weak(head, line)?)
        {
            return Ok(Some((head, layout)));
        }
        let head = self
            .nameless(line)
            .or_else(|| plain::unstamped(&line.text).filter(|&head| self.takes_label(head)));
        Ok(head.map(|head| (head, self.messages.last().map_or(&plain::LAYOUT, |above| above.layout))))
    }

    fn knows(&self, head: Head) -> bool {
        matches!(head.sender, Sender::Named(name) if self.names.contains(&Player::new(name)))
    }

    /// Whether a name beside a time starts a message. If that cannot be told, nothing is imported.
    fn takes_weak(&mut self, head: Head, line: &Line) -> Result<bool, ImportFault> {
        let (Sender::Named(name), Some(above)) = (head.sender, self.messages.last()) else {
            return Ok(self.is_stamped);
        };
        let is_long = head.lines > 2 && !self.context.has_letter(name);
        if self.knows(head) || is_long || (above.is_reply && above.lines.is_empty()) {
            return Ok(true);
        }
        let is_answer = name.starts_with(char::is_lowercase) && self.context.has_letter(name);
        if !self.is_stamped
            || above.proof == Proof::Export
            || (is_answer && (above.lines.is_empty() || self.is_mostly_sure))
        {
            Ok(false)
        } else if self.is_mostly_sure && above.sender.is_some() {
            Err(ImportFault::UnclearHeader { line: line.number, text: name.to_owned() })
        } else {
            Ok(true)
        }
    }

    /// A time with no name: in a window, more from the same sender, and in an export, the application's news.
    fn nameless(&self, line: &'a Line) -> Option<Head<'a>> {
        let rest = plain::after_stamp(&line.text)?;
        let is_bracketed = stamp::bracketed(&line.text).is_some();
        let is_dated = stamp::leading(&line.text)
            .and_then(|(stamp, _)| Stamp::parse(stamp))
            .is_some_and(|stamp| stamp.has_date());
        let above = self.messages.last().filter(|_| self.is_stamped)?;
        match above.proof {
            Proof::Export if is_bracketed || is_dated || stamp::has_clock(&line.text) && !rest.is_empty() => {
                Some(Head { rest, ..Head::new(Sender::Unknown, Proof::Export) })
            }
            Proof::Export => None,
            proof if rest.is_empty() || Stamp::parse(rest).is_some() => Some(Head::new(Sender::Same, proof)),
            proof => is_bracketed.then_some(Head { rest, ..Head::new(Sender::Same, proof) }),
        }
    }

    /// Where messages are stamped, only a known player's label starts one without a stamp.
    fn takes_label(&mut self, head: Head) -> bool {
        let Sender::Named(label) = head.sender else { return false };
        if self.knows(head) || self.is_stamped {
            return self.knows(head);
        }
        let is_kind = self.is_in_blocks && !head.rest.is_empty() && self.context.is_noun(label);
        !is_kind && !plain::is_heading(label)
    }

    fn open(&mut self, head: Head<'a>, layout: &'static Layout, number: usize) {
        let above = self.messages.last();
        let sender = match head.sender {
            // `Meeting ended: 10m` has the form of a message.
            Sender::Named(name) => Some(name).filter(|name| !apps::is_notice(name)),
            Sender::Same => above.and_then(|above| above.sender),
            Sender::Nobody | Sender::Unknown => None,
        };
        // A bare header in an export does not turn the rest of it into a window.
        let in_export = head.proof == Proof::Weak && above.is_some_and(|above| above.proof == Proof::Export);
        let proof = if in_export { Proof::Export } else { head.proof };
        self.names.extend(sender.map(Player::new));
        let first = Some(Line::new(number + head.lines - 1, head.rest)).filter(|line| !line.text.is_empty());
        self.messages.push(Message {
            sender,
            is_unexplained: head.sender == Sender::Unknown,
            proof,
            is_reply: head.is_reply,
            layout,
            lines: Vec::from_iter(first),
        });
    }

    fn go_on(&mut self, line: Line<'a>) {
        if self.messages.is_empty() {
            self.open(Head::new(Sender::Unknown, Proof::Weak), &plain::LAYOUT, line.number);
        }
        if let Some(message) = self.messages.last_mut() {
            message.lines.push(line);
        }
    }
}
