//! Gathers a document's text as a reader would see it.

use super::Formatting;
use crate::sheet::clean::gap_for;

/// Stands for a picture or a symbol, and parts two words as an emoji does.
const PICTURE: char = '•';

#[derive(Default)]
pub struct Page {
    text: String,
    /// The texts that the open floating boxes have interrupted.
    interrupted: Vec<String>,
    /// What floating boxes hold. It waits for the paragraph's end, since an anchor may stand inside a word.
    floating: String,
}

impl Page {
    pub fn write(&mut self, text: &str, formatting: Formatting) {
        if formatting.hides() {
            return;
        }
        if formatting.strikes() {
            self.text += gap_for(text);
        } else if formatting.is_symbols == Some(true) {
            self.text.extend(text.chars().map(|c| if c.is_whitespace() { c } else { PICTURE }));
        } else {
            self.text += text;
        }
    }

    /// [`Self::write`] for the text of an XML part, where a line end is a space on the page.
    pub fn write_run(&mut self, text: &str, formatting: Formatting) {
        self.write(&text.replace(['\r', '\n'], " "), formatting);
    }

    pub fn picture(&mut self) {
        self.text.push(PICTURE);
    }

    pub fn break_line(&mut self) {
        self.text.push('\n');
    }

    /// Breaks the line, unless it is empty.
    pub fn start_line(&mut self) {
        if !self.is_at_line_start() {
            self.break_line();
        }
    }

    pub fn end_paragraph(&mut self) {
        self.break_line();
        self.place_boxes();
    }

    pub fn open_box(&mut self) {
        self.interrupted.push(std::mem::take(&mut self.text));
    }

    pub fn close_box(&mut self) {
        self.start_line();
        self.floating += &std::mem::replace(&mut self.text, self.interrupted.pop().unwrap_or_default());
        if self.is_at_line_start() {
            self.place_boxes();
        }
    }

    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    fn place_boxes(&mut self) {
        if self.interrupted.is_empty() {
            self.text += &std::mem::take(&mut self.floating);
        }
    }

    pub fn finish(mut self) -> String {
        self.start_line();
        self.text + &self.floating
    }
}
