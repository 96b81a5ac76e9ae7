//! Finds the headers with a time that some application's reader knows, once for a whole chat.

use foldhash::{HashMap, HashSet};

use super::apps::{self, plain};
use super::layout::{Head, Layout, Sender};
use super::line::Line;
use crate::import::stamp::Stamp;
use crate::sheet::Player;

/// A chat's lines, and the header with a time that starts at each, if one does.
pub struct Headers<'a> {
    pub lines: &'a [Line<'a>],
    pub stamped: Vec<Option<(Head<'a>, &'static Layout)>>,
}

impl<'a> Headers<'a> {
    pub fn of(lines: &'a [Line]) -> Self {
        let stamped_at =
            |at| apps::ALL.iter().find_map(|&layout| Some(((layout.head)(&lines[at..])?, layout)));
        Self { lines, stamped: (0..lines.len()).map(stamped_at).collect() }
    }

    pub fn opens_stamped(&self) -> bool {
        self.stamped.first().is_some_and(Option::is_some)
    }

    /// Each line with the header that it starts, but for the later lines of a header.
    fn starts(&self) -> impl Iterator<Item = (&'a Line<'a>, Option<Head<'a>>)> {
        let mut at = 0;
        std::iter::from_fn(move || {
            let line = self.lines.get(at)?;
            let head = self.stamped[at].map(|(head, _)| head);
            at += head.map_or(1, |head| head.lines);
            Some((line, head))
        })
    }

    pub fn heads(&self) -> impl Iterator<Item = Head<'a>> {
        self.starts().filter_map(|(_, head)| head)
    }

    /// The lines without their headers.
    pub fn spoken(&self) -> impl Iterator<Item = &'a str> {
        self.starts().map(|(line, head)| {
            head.or_else(|| plain::unstamped(&line.text)).map_or(line.text.as_str(), |head| head.rest)
        })
    }

    /// The names that come with different tags. The readers drop `~`, `(Guest)` and `[CLUB]`, which may be
    /// all that tells two people apart.
    pub fn namesakes(&self) -> Vec<String> {
        let mut tags = HashMap::default();
        let mut told = HashSet::default();
        let mut names = Vec::new();
        for (line, stamped) in self.lines.iter().zip(&self.stamped) {
            let Some((Head { sender: Sender::Named(name), lines: 1, .. }, _)) = *stamped else { continue };
            let Some((before, after)) = line.text.split_once(name) else { continue };
            let inside =
                after.trim_start().strip_prefix(['(', '[']).and_then(|rest| rest.split([')', ']']).next());
            let tag = (before.trim_end().ends_with('~'), inside.filter(|inside| !Stamp::is_timed(inside)));
            if *tags.entry(Player::new(name)).or_insert(tag) != tag && told.insert(Player::new(name)) {
                names.push(name.to_owned());
            }
        }
        names
    }
}
