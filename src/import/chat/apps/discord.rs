//! A channel copied from Discord's window. A header may be cut into lines at its dash.
//!
//! ```text
//! Alice [CLUB],  — Today at 8:01 PM
//! chat, chien
//! @Alice                               what the next message answers
//! chat, chien
//! Bruno — 20:02
//! cube
//! ```

use crate::import::chat::layout::{Head, Layout, Message, Proof, Sender};
use crate::import::chat::line::Line;
use crate::import::chat::quotes;
use crate::import::chat::said::Said;
use crate::import::stamp::{self, Stamp};
use crate::words::Keywords;

pub static LAYOUT: Layout = Layout {
    head,
    notices: Keywords::named("discord-notices"),
    asides: Keywords::named("discord-asides"),
    labels: Keywords::named("discord-labels"),
    sift,
};

const ROBOTS: [&str; 2] = ["BOT", "APP"];
static ROLE_ICONS: Keywords = Keywords::named("discord-role-icons");
const LONGEST_TAG: usize = 4;
/// Between a name and its dash.
const MOST_BADGES: usize = 2;

/// Whether `text` starts with a server's tag: `[CLUB],`.
fn is_tag(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(8 * LONGEST_TAG)];
    let inside = start.strip_prefix('[').and_then(|start| start.split_once("],"));
    inside.is_some_and(|(tag, _)| (1..=LONGEST_TAG).contains(&tag.chars().count()))
}

fn is_badge(text: &str) -> bool {
    text == "OP"
        || ROBOTS.contains(&text)
        || is_tag(text)
        || ROLE_ICONS.iter().any(|icon| text.starts_with(icon))
}

/// `Alice pinned a message.` stands where a name would.
fn is_event(text: &str) -> bool {
    let last_word = text.rsplit(' ').next().unwrap_or(text);
    text.matches(' ').count() >= 2 && (text.ends_with('!') || (text.ends_with('.') && last_word.len() > 3))
}

fn sender(title: &str) -> Option<Head<'_>> {
    let badges = title.match_indices('[').map(|(at, _)| at).filter(|&at| is_tag(&title[at..]));
    let end = badges.chain(ROLE_ICONS.iter().filter_map(|icon| title.find(icon))).min();
    let name = title[..end.unwrap_or(title.len())].trim_end_matches([',', ' ']);
    // A tag may also close the name, with no comma after it.
    let is_last_tag = |&(name, tag): &(&str, &str)| {
        !name.is_empty() && tag.ends_with(']') && tag.chars().count() <= LONGEST_TAG + 1
    };
    let name = name.rsplit_once(" [").filter(is_last_tag).map_or(name, |(name, _)| name);
    let is_robot = ROBOTS
        .iter()
        .any(|badge| name.strip_suffix(badge).is_some_and(|name| name.contains(char::is_lowercase)));
    if is_robot || is_event(name) {
        Some(Head::new(Sender::Nobody, Proof::Window))
    } else {
        Head::named(name, Proof::Window)
    }
}

fn on_one_line(text: &str) -> Option<Head<'_>> {
    let (title, stamp) = text.rsplit_once(" — ").or_else(|| text.rsplit_once(" · "))?;
    Stamp::parse(stamp).and(sender(title)).filter(|_| stamp::bracketed(title).is_none())
}

/// How many lines a dash and its stamp take, if `lines` start with them.
fn dash_and_stamp(lines: &[Line]) -> Option<usize> {
    match lines.first()?.text.strip_prefix('—')? {
        "" => Stamp::parse(&lines.get(1)?.text).map(|_| 2),
        stamp => Stamp::parse(stamp).map(|_| 1),
    }
}

fn on_several_lines<'a>(lines: &'a [Line]) -> Option<Head<'a>> {
    let (title, after) = lines.split_first()?;
    let badges = after.iter().take(MOST_BADGES).take_while(|line| is_badge(&line.text)).count();
    // A tag may also stand bare, below a blank line. Then it may be a short name, below an answer.
    let is_bare_tag = |line: &&Line| {
        line.number > title.number + 1
            && line.text.len() <= LONGEST_TAG
            && !line.text.contains(char::is_lowercase)
            && line.text.starts_with(char::is_uppercase)
    };
    if let Some(length) =
        after.first().filter(|_| badges == 0).filter(is_bare_tag).and_then(|_| dash_and_stamp(&after[1..]))
        && !title.text.contains(',')
    {
        return Some(Head { lines: 2 + length, proof: Proof::Weak, ..sender(&title.text)? });
    }
    let length = dash_and_stamp(&after[badges..])?;
    let is_robot = after[..badges].iter().any(|badge| ROBOTS.contains(&badge.text.as_str()));
    let head = if is_robot { Head::new(Sender::Nobody, Proof::Window) } else { sender(&title.text)? };
    Some(Head { lines: 1 + badges + length, ..head })
}

/// A name, and below it what they did: ` started a call. — 20:01`.
fn event<'a>(lines: &'a [Line]) -> Option<Head<'a>> {
    let below = &lines.get(1).filter(|line| line.raw.starts_with(' '))?.text;
    let (news, length) = match below.rsplit_once(" — ") {
        Some((news, stamp)) => (news, Stamp::parse(stamp).map(|_| 2)?),
        None => (below.as_str(), 2 + dash_and_stamp(&lines[2..])?),
    };
    let is_theirs = news.starts_with(char::is_lowercase) && is_event(news);
    is_theirs.then(|| Head { lines: length, ..Head::new(Sender::Nobody, Proof::Window) })
}

fn head<'a>(lines: &'a [Line]) -> Option<Head<'a>> {
    on_one_line(&lines.first()?.text).or_else(|| on_several_lines(lines)).or_else(|| event(lines))
}

fn sift(message: &mut Message, said: &Said) {
    for line in message.lines.iter_mut().filter(|line| is_tag(&line.text)) {
        line.is_dropped = true;
    }
    quotes::drop_under_names(message, said);
    // An answer to a message from before the paste quotes words that `said` lacks.
    let sender = message.sender;
    let mut kept: Vec<_> = message.lines.iter_mut().filter(|line| !line.is_dropped).collect();
    if let [_, .., name, quoted] = &mut kept[..]
        && name
            .text
            .strip_prefix('@')
            .is_some_and(|name| !name.contains(',') && Some(name) != sender && !said.has_spoken(name))
    {
        name.is_dropped = true;
        quoted.is_dropped = true;
    }
}
