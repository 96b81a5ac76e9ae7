//! A line of text being typed, with the usual editing keys.

use crossterm::event::KeyCode;

use super::Key;
use crate::sheet::printable;

#[derive(Default)]
pub struct Line {
    /// The text on either side of the cursor.
    pub before: String,
    pub after: String,
}

impl Line {
    pub fn of(text: &str) -> Self {
        Self { before: text.to_owned(), after: String::new() }
    }

    pub fn text(&self) -> String {
        printable(&format!("{}{}", self.before, self.after))
    }

    pub fn edit(&mut self, key: Key) {
        match key {
            Key::Char(c) => self.before.push(c),
            Key::Composed(c) => {
                self.before.pop();
                self.before.push(c);
            }
            // A pasted row of a table is a list.
            Key::Tab => self.before.push(','),
            Key::Erase => *self = Self::default(),
            Key::Edit(KeyCode::Backspace) => {
                self.before.pop();
            }
            Key::Edit(KeyCode::Delete) if !self.after.is_empty() => {
                self.after.remove(0);
            }
            Key::Edit(KeyCode::Left) => {
                if let Some(c) = self.before.pop() {
                    self.after.insert(0, c);
                }
            }
            Key::Edit(KeyCode::Right) if !self.after.is_empty() => self.before.push(self.after.remove(0)),
            Key::Edit(KeyCode::Home) => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            Key::Edit(KeyCode::End) => self.before.push_str(&std::mem::take(&mut self.after)),
            _ => {}
        }
    }
}
