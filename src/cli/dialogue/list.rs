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
}

/// Takes one line. `end` is what an empty one is said to do.
pub fn edit(
    terminal: &mut Terminal,
    mut screen: Screen,
    lines: &mut Vec<String>,
    end: Hotkey,
) -> Result<Edit> {
    screen.body = numbered(lines, ROWS);
    loop {
        let Some(line) = read(terminal, &screen, lines.len(), "", end)? else { return Ok(Edit::Escaped) };
        let at = match line.trim_end_matches('.').parse::<usize>() {
            _ if line.is_empty() => return Ok(Edit::Ended),
            Ok(number) if (1..=lines.len()).contains(&number) => number - 1,
            _ => {
                lines.push(line);
                return Ok(Edit::Changed);
            }
        };
        match read(terminal, &screen, at, &lines[at], Hotkey::Confirm)? {
            Some(line) if line.is_empty() => {
                lines.remove(at);
                return Ok(Edit::Changed);
            }
            Some(line) => {
                lines[at] = line;
                return Ok(Edit::Changed);
            }
            None => {}
        }
    }
}

fn read(
    terminal: &mut Terminal,
    screen: &Screen,
    at: usize,
    text: &str,
    enter: Hotkey,
) -> Result<Option<String>> {
    let mut ask = Ask::new(screen.clone());
    ask.line(format!("{:>3}. ", at + 1), Some);
    ask.mention(enter);
    ask.offer(Hotkey::Back, None);
    let mut focus = Focus::on_line(text);
    focus.page = usize::MAX;
    terminal.ask(&ask, &mut focus)
}
