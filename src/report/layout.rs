//! Lays text out in 80 columns: tables, wrapped lines, colour.

use anstyle::{AnsiColor, Style};
use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, ContentLineStyle, LineStyle, Table, TableStyle,
    Width,
};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::sheet::printable;

pub const WIDTH: usize = 80;
/// Between two columns.
pub const GAP: usize = 2;

/// What a stream of output is shown on, and so whether it gets colours and bars.
#[derive(Clone, Copy, Default)]
pub struct Styling {
    pub is_terminal: bool,
    pub has_colour: bool,
}

impl Styling {
    fn paint(self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    pub fn strong(self, text: &str) -> String {
        self.paint(Style::new().bold(), text)
    }

    pub fn good(self, text: &str) -> String {
        self.paint(AnsiColor::Green.on_default().bold(), text)
    }

    pub fn doubtful(self, text: &str) -> String {
        self.paint(AnsiColor::Yellow.on_default().bold(), text)
    }

    pub fn alarming(self, text: &str) -> String {
        self.paint(AnsiColor::Red.on_default().bold(), text)
    }
}

#[derive(Clone, Copy)]
pub enum Column {
    /// Wrapped at this width.
    Text(usize),
    Number,
}

/// A header over a rule, then the rows. `sheet` knows a saved report by its first table.
pub fn table(
    styling: Styling,
    columns: &[(String, Column)],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    const STYLE: TableStyle = TableStyle::new()
        .header_lines(ContentLineStyle::none().junction(' '))
        .header_separator(LineStyle::none().fill('─').junction('─'))
        .content_lines(ContentLineStyle::none().junction(' '));
    let mut table = Table::new();
    table.load_style(STYLE).set_header(columns.iter().map(|(title, _)| title)).add_rows(rows);
    table.set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH as u16);
    for (at, (column, (_, kind))) in table.column_iter_mut().zip(columns).enumerate() {
        let padding = u16::from(at > 0);
        column.set_padding((padding, 0));
        match *kind {
            Column::Text(most) => {
                column.set_constraint(ColumnConstraint::UpperBoundary(Width::Fixed(most as u16 + padding)));
            }
            Column::Number => {
                column.set_constraint(ColumnConstraint::ContentWidth).set_cell_alignment(CellAlignment::Right)
            }
        }
    }
    let mut text = String::new();
    for (at, line) in table.lines().enumerate() {
        text += &if at == 0 { styling.strong(line.trim_end()) } else { line.trim_end().to_owned() };
        text.push('\n');
    }
    text
}

/// `text` after `lead`, in lines of `width` columns that are indented as far as `lead` goes.
pub fn hang(lead: &str, text: &str, width: usize) -> String {
    let indent = lead.width();
    let (mut out, mut column) = (lead.to_owned(), indent);
    let new_line = |out: &mut String| {
        out.push('\n');
        out.extend(std::iter::repeat_n(' ', indent));
        indent
    };
    for word in unbreakable(text) {
        let length = printable(&word).width();
        if column > indent && column + 1 + length > width {
            column = new_line(&mut out);
        } else if column > indent {
            out.push(' ');
            column += 1;
        }
        // Only a word longer than a line is cut, and so never a colour code.
        if column + length <= width || word.contains('\x1B') {
            out += &word;
            column += length;
            continue;
        }
        for c in word.chars() {
            if column > indent && column + c.width().unwrap_or(0) > width {
                column = new_line(&mut out);
            }
            out.push(c);
            column += c.width().unwrap_or(0);
        }
    }
    out + "\n"
}

/// The words of `text`, with French punctuation and the mark of an unknown word kept beside theirs.
fn unbreakable(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match words.last_mut().filter(|last| {
            last.ends_with('«') || word.starts_with(['»', ':', ';', '?', '!', '·']) || word.starts_with("(?)")
        }) {
            Some(last) => *last += &format!(" {word}"),
            None => words.push(word.to_owned()),
        }
    }
    words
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
