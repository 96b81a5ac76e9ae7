//! A numbered list that is typed a line at a time, and corrected by number.

use anyhow::Result;

use crate::cli::terminal::{Ask, Focus, Terminal};
use crate::report::screen::Screen;
use crate::report::{Hotkey, numbered};

/// A longer list goes into columns.
const ROWS: usize = 12;

pub enum Edit {
    Changed,
    /// An empty line was typed.
    Ended,
    Escaped,
    /// The other key was pressed.
    Other,
}

#[derive(Clone)]
enum Typed {
    Line(String),
    Escape,
    Other,
}

/// Takes one line. `end` is what an empty one is said to do, and `other` is a further key to offer.
pub fn edit(
    terminal: &mut Terminal,
    mut screen: Screen,
    lines: &mut Vec<String>,
    end: Hotkey,
    other: Option<Hotkey>,
) -> Result<Edit> {
    screen.body = numbered(lines, ROWS);
    loop {
        let line = match read(terminal, &screen, lines.len(), "", end, other)? {
            Typed::Line(line) => line,
            Typed::Escape => return Ok(Edit::Escaped),
            Typed::Other => return Ok(Edit::Other),
        };
        let at = match line.trim_end_matches('.').parse::<usize>() {
            _ if line.is_empty() => return Ok(Edit::Ended),
            Ok(number) if (1..=lines.len()).contains(&number) => number - 1,
            _ => {
                lines.push(line);
                return Ok(Edit::Changed);
            }
        };
        match read(terminal, &screen, at, &lines[at], Hotkey::CONFIRM, None)? {
            Typed::Line(line) if line.is_empty() => {
                lines.remove(at);
                return Ok(Edit::Changed);
            }
            Typed::Line(line) => {
                lines[at] = line;
                return Ok(Edit::Changed);
            }
            Typed::Escape | Typed::Other => {}
        }
    }
}

fn read(
    terminal: &mut Terminal,
    screen: &Screen,
    at: usize,
    text: &str,
    enter: Hotkey,
    other: Option<Hotkey>,
) -> Result<Typed> {
    let mut ask = Ask::new(screen.clone());
    ask.line(format!("{:>3}. ", at + 1), Typed::Line);
    ask.mention(enter);
    if let Some(other) = other {
        ask.offer(other, Typed::Other);
    }
    ask.offer(Hotkey::BACK, Typed::Escape);
    let mut focus = Focus::on_line(text);
    focus.page = usize::MAX;
    terminal.ask(&ask, &mut focus)
}
