//! Reads one line of text, with the usual editing keys.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use crossterm::event::KeyCode;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Key, Terminal};
use crate::report::{Prompt, clipped};
use crate::sheet::printable;

impl Terminal<'_> {
    /// The line typed after `label`, starting from `text`. Escape gives `text` back unchanged.
    pub fn read_line(&self, label: &str, text: &str) -> Result<String> {
        let mut chars: Vec<char> = text.chars().collect();
        let mut at = chars.len();
        loop {
            self.draw_line(label, &chars, at)?;
            match self.key()? {
                Key::Enter => break,
                Key::Escape => {
                    chars = text.chars().collect();
                    self.draw_line(label, &chars, chars.len())?;
                    break;
                }
                Key::Char(c) => {
                    chars.insert(at, c);
                    at += 1;
                }
                Key::Erase => (chars, at) = (Vec::new(), 0),
                Key::Edit(KeyCode::Backspace) if at > 0 => {
                    at -= 1;
                    chars.remove(at);
                }
                Key::Edit(KeyCode::Delete) if at < chars.len() => drop(chars.remove(at)),
                Key::Edit(KeyCode::Left) => at = at.saturating_sub(1),
                Key::Edit(KeyCode::Right) => at = chars.len().min(at + 1),
                Key::Edit(KeyCode::Home) => at = 0,
                Key::Edit(KeyCode::End) => at = chars.len(),
                Key::Edit(_) => {}
            }
        }
        self.print("\n")?;
        Ok(printable(String::from_iter(chars).trim()))
    }

    /// Asks until it gets a number in `range`, or an empty line.
    pub fn read_number(&self, label: &str, range: RangeInclusive<usize>) -> Result<Option<usize>> {
        loop {
            let line = self.read_line(label, "")?;
            let number = line.parse().ok().filter(|number| range.contains(number));
            if number.is_some() || line.is_empty() {
                return Ok(number);
            }
            self.prompt(&Prompt::NumberWanted { least: *range.start(), most: *range.end() })?;
        }
    }

    /// A line too long for the window slides, to keep the cursor in view.
    fn draw_line(&self, label: &str, chars: &[char], at: usize) -> Result<()> {
        let room = self.size().width.saturating_sub(label.width() + 1).max(1);
        let (mut start, mut before) = (at, 0);
        while let Some(wider) = start
            .checked_sub(1)
            .map(|last| before + chars[last].width().unwrap_or(0))
            .filter(|&wider| wider <= room)
        {
            (start, before) = (start - 1, wider);
        }
        let shown = String::from_iter(chars[start..].iter().take(4 * room));
        self.write(|out| {
            write!(out, "\r{label}{}", clipped(&shown, room))?;
            queue!(out, Clear(ClearType::UntilNewLine), cursor::MoveToColumn((label.width() + before) as u16))
        })
    }

    /// Takes back the line that was just read.
    pub fn erase_line(&self) -> Result<()> {
        self.write(|out| queue!(out, cursor::MoveUp(1), Clear(ClearType::CurrentLine)))
    }
}
