//! Lays text out in 80 columns: wrapped lines, colour.

use anstyle::{Ansi256Color, AnsiColor, Style};
use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const WIDTH: usize = 80;
/// Between two columns.
pub const GAP: usize = 2;
/// Stands for a space at which no line may break. Users' text has only plain spaces.
const GLUE: &str = "\u{A0}";

/// What a stream of output is shown on, and so whether it gets colours and bars.
#[derive(Clone, Copy, Default)]
pub struct Styling {
    pub is_terminal: bool,
    pub has_colour: bool,
}

impl Styling {
    fn paint(self, style: Style, text: &str) -> String {
        if self.has_colour && !text.is_empty() { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    pub fn strong(self, text: &str) -> String {
        self.paint(Style::new().bold(), text)
    }

    pub fn faint(self, text: &str) -> String {
        self.paint(Style::new().dimmed(), text)
    }

    pub fn good(self, text: &str) -> String {
        self.paint(AnsiColor::Green.on_default().bold(), text)
    }

    pub fn doubtful(self, text: &str) -> String {
        self.paint(AnsiColor::Yellow.on_default().bold(), text)
    }

    /// Whatever the terminal's theme makes of its first sixteen colours.
    pub fn black_on_white(self, text: &str) -> String {
        self.paint(Ansi256Color(16).on(Ansi256Color(231)), text)
    }

    pub fn alarming(self, text: &str) -> String {
        self.paint(AnsiColor::Red.on_default().bold(), text)
    }
}

/// `text` after `lead`, in lines of `width` columns that are indented as far as `lead` goes.
pub fn hang(lead: &str, text: &str, width: usize) -> String {
    let indent = " ".repeat(lead.width());
    let options = textwrap::Options::new(width)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_separator(WordSeparator::Custom(unbreakable))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options).replace(GLUE, " ") + "\n"
}

/// [`hang`] for a list, which breaks only between its items unless one is longer than a line.
pub fn hang_list(lead: &str, items: &[String], separator: &str, width: usize) -> String {
    let room = width.saturating_sub(lead.width() + separator.trim_end().width());
    let glued = |item: &String| if item.width() <= room { item.replace(' ', GLUE) } else { item.clone() };
    hang(lead, &items.iter().map(glued).collect::<Vec<_>>().join(separator), width)
}

/// The words of `line`, with French punctuation and the mark of an unknown word kept beside theirs.
fn unbreakable(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    let mut start = 0;
    for (space, _) in line.match_indices(' ') {
        let (before, after) = line.split_at(space + 1);
        let holds = before.ends_with("« ")
            || after.starts_with([' ', '»', ':', ';', '?', '!', '·'])
            || after.starts_with("(?)");
        if !holds {
            words.push(Word::from(&before[start..]));
            start = before.len();
        }
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

/// Wraps each line of a message. An indented line is a command, and stays whole to be pasted.
pub fn wrap(message: &str, width: usize) -> String {
    message
        .lines()
        .map(|line| {
            if line.starts_with("  ") || line.width() <= width {
                format!("{line}\n")
            } else {
                hang("", line, width)
            }
        })
        .collect()
}

/// `text` with spaces after it to fill `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Numbered lines, in as many columns as it takes to keep them within `rows` rows, if they fit.
pub fn numbered(lines: &[String], rows: usize) -> String {
    let cells: Vec<_> = (1..).zip(lines).map(|(number, line)| format!("{number:>3}. {line}")).collect();
    let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0) + GAP;
    let columns = cells.len().div_ceil(rows).min(WIDTH / width).max(1);
    let rows = cells.len().div_ceil(columns);
    let mut text = String::new();
    for row in 0..rows {
        let line: String = cells.iter().skip(row).step_by(rows).map(|cell| padded(cell, width)).collect();
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// The last of `items` that fit in `width` columns.
pub fn latest(items: &[&str], width: usize) -> String {
    let shown = |skipped: usize| {
        let list = items[skipped..].join(", ");
        if skipped == 0 { list } else { format!("… {list}") }
    };
    (items.len().saturating_sub(width)..=items.len())
        .map(shown)
        .find(|text| text.width() <= width)
        .unwrap_or_default()
}

/// A bar of `width` cells at the most, in eighths of a cell.
pub fn bar(part: f64, width: usize) -> String {
    let eighths = (part.clamp(0.0, 1.0) * (8 * width) as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// As much of `text` as fits in `width` columns.
pub fn clipped(text: &str, width: usize) -> &str {
    let mut used = 0;
    let overflows = |c: char| {
        used += c.width().unwrap_or(0);
        used > width
    };
    text.find(overflows).map_or(text, |end| &text[..end])
}

/// `text` within `width` columns, ending in dots if it is cut.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width { text.to_owned() } else { format!("{}…", clipped(text, width - 1)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_breaks_between_its_items() {
        let items = ["chat = chats", "pomme de pin = pommes de pin", "chou = choux"].map(String::from);
        for width in 31..80 {
            let text = hang_list("  ", &items, ", ", width);
            assert!(items.iter().all(|item| text.contains(item)), "{text}");
            assert!(text.lines().all(|line| line.width() <= width), "{text}");
        }
        assert_eq!(hang_list("  ", &items[1..2], ", ", 20), "  pomme de pin =\n  pommes de pin\n");
    }

    #[test]
    fn french_punctuation_stays_with_its_word() {
        assert_eq!(wrap("le mot « chou » compte-t-il ?", 14), "le mot\n« chou »\ncompte-t-il ?\n");
    }
}
