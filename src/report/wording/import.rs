//! What `import` finds wrong or leaves out, and what it would write.

use crate::problem::{Dropped, ImportFault};
use crate::report::{WIDTH, layout};
use crate::sheet::printable;
use crate::text::{Describe, Messages};

/// One sheet that an import would write.
pub struct Preview {
    pub player: String,
    pub team: Option<String>,
    pub words: Vec<String>,
}

/// Who would get which words.
pub fn preview(messages: &Messages, round: u32, sheets: &[Preview]) -> String {
    let mut text = text!(messages, "import-preview", round) + "\n\n";
    for Preview { player, team, words } in sheets {
        text += &match team {
            Some(team) => text!(messages, "import-preview-in-team", player, team, words = words.len()),
            None => text!(messages, "import-preview-player", player, words = words.len()),
        };
        text.push('\n');
        if !words.is_empty() {
            text += &layout::hang_list("  ", words, ", ", WIDTH);
        }
    }
    text
}

/// `Reds (2 players) and Blues (3 players)`.
pub fn team_sizes<'a>(messages: &Messages, sizes: impl Iterator<Item = (&'a String, usize)>) -> String {
    messages
        .list(sizes.map(|(team, players)| format!("{team} ({})", text!(messages, "count-players", players))))
}

impl Describe for Dropped {
    fn describe(&self, messages: &Messages) -> String {
        let player = printable(&self.player);
        let text = messages.quoted(&self.text);
        if self.in_rows {
            text!(messages, "import-dropped-line", line = self.position, player, text)
        } else {
            text!(messages, "import-dropped-column", column = self.position, player, text)
        }
    }
}

impl Describe for ImportFault {
    fn describe(&self, messages: &Messages) -> String {
        let numbered = |headers: &[String]| {
            let each = |(number, header): (usize, &String)| {
                text!(messages, "import-numbered-column", header = messages.quoted(header), number)
            };
            messages.list((1..).zip(headers).map(each))
        };
        match self {
            Self::File(fault) => fault.describe(messages),
            Self::Empty => text!(messages, "import-empty"),
            Self::UnclearShape => text!(messages, "import-unclear-shape"),
            Self::UnclearColumns { headers } => {
                text!(messages, "import-unclear-columns", columns = numbered(headers))
            }
            Self::NoSuchColumn { column, headers } => {
                text!(
                    messages,
                    "import-no-such-column",
                    column = messages.quoted(column),
                    columns = numbered(headers)
                )
            }
            Self::Nameless { line, text } => {
                text!(messages, "import-nameless", text = messages.quoted(text), line)
            }
            Self::Repeated { in_rows, names } => {
                let each = |(name, places): &(String, Vec<usize>)| match messages.numbers(places) {
                    lines if *in_rows => text!(messages, "import-name-in-lines", name, lines),
                    columns => text!(messages, "import-name-in-columns", name, columns),
                };
                text!(messages, "import-repeated", names = messages.list(names.iter().map(each)))
            }
            Self::OtherRounds { wanted, found } => {
                text!(messages, "import-no-such-round", wanted, found = messages.numbers(found))
            }
            Self::NoRound { line } => text!(messages, "import-no-round", line),
            Self::LongLine { line, mebibytes } => text!(messages, "import-long-line", line, mebibytes),
            Self::SecondHeader { line } => text!(messages, "import-second-header", line),
            Self::NamesLikeWords { names } => {
                text!(messages, "import-names-like-words", names = messages.quoted_list(names))
            }
            Self::NamesLikeHeaders { names } => {
                text!(messages, "import-names-like-headers", names = messages.quoted_list(names))
            }
            Self::Namesakes { names } => {
                text!(messages, "import-namesakes", names = messages.quoted_list(names))
            }
            Self::NoSender { line, text } => {
                text!(messages, "import-no-sender", text = messages.quoted(text), line)
            }
            Self::UnclearHeader { line, text } => {
                text!(messages, "import-unclear-header", text = messages.quoted(text), line)
            }
            Self::Oneself { name } => text!(messages, "import-oneself", name = messages.quoted(name)),
            Self::OtherTeam { player, team, new } => text!(messages, "import-other-team", player, team, new),
            Self::Sheet { player, fault } => {
                text!(messages, "import-bad-sheet", player = printable(player), fault)
            }
        }
    }
}
