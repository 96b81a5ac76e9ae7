//! The hourglass as a picture of any size, and as plain lines.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::layout::{bar, clipped, padded};
use super::{Styling, font};
use crate::text::Messages;
use crate::words::Letter;

const WARNING: Duration = Duration::from_secs(10);

/// The glass at one moment.
#[derive(Clone, Copy)]
pub struct Face {
    pub letter: Option<Letter>,
    pub left: Duration,
    pub whole: Duration,
    /// From 1.
    pub flip: u32,
    pub flips: u32,
    pub is_paused: bool,
}

#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Face {
    pub fn new(letter: Option<Letter>, left: Duration, whole: Duration) -> Self {
        Self { letter, left, whole, flip: 1, flips: 1, is_paused: false }
    }

    /// Rounded up, so that 0:00 means that time is over.
    fn clock(self) -> String {
        let seconds = self.left.as_millis().div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    fn is_ending(self) -> bool {
        self.flip == self.flips && self.left <= WARNING
    }

    fn status(self, messages: &Messages) -> String {
        let Self { flip, flips, .. } = self;
        let parts = [
            self.letter.map(|letter| text!(messages, "glass-letter", letter)),
            Some(self.clock()),
            (flips > 1).then(|| text!(messages, "glass-turn", flip, flips)),
            self.is_paused.then(|| text!(messages, "glass-paused")),
            (self.is_ending() && !self.is_paused).then(|| text!(messages, "glass-last-seconds")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" - ")
    }

    /// One line for a pipe.
    pub fn line(self, messages: &Messages) -> String {
        self.status(messages) + "\n"
    }

    /// The lines of a whole screen, which ends with the lines of `keys`.
    pub fn screen(self, messages: &Messages, styling: Styling, size: Size, keys: &[String]) -> Vec<String> {
        let text = self.letter.map(|letter| format!("{letter} ")).unwrap_or_default() + &self.clock();
        let width = size.width.saturating_sub(4).max(1);
        let sand = padded(&bar(self.left.div_duration_f64(self.whole), width), width).replace(' ', "░");
        let around = 5 + keys.len();
        let mut lines = font::large(&text, width, size.height.saturating_sub(around));
        if size.height >= lines.len() + around {
            lines.extend([String::new(), sand, String::new(), self.status(messages)]);
        } else {
            lines = vec![self.status(messages), sand];
        }
        lines.extend_from_slice(keys);
        let paint = |line: &str| if self.is_ending() { styling.alarming(line) } else { styling.strong(line) };
        centred(lines, size).iter().map(|line| paint(line)).collect()
    }
}

/// A number of the count-in.
pub fn count_in(messages: &Messages, left: Duration, size: Size, keys: &[String]) -> Vec<String> {
    let number = left.as_millis().div_ceil(1000);
    let mut lines = font::large(&number.to_string(), size.width, size.height.saturating_sub(5 + keys.len()));
    lines.extend([String::new(), text!(messages, "glass-get-ready")]);
    lines.extend_from_slice(keys);
    centred(lines, size)
}

/// A word in large characters, among other lines of output.
pub fn banner(text: &str, width: usize) -> String {
    font::large(text, width.saturating_sub(4), font::HEIGHT)
        .iter()
        .map(|line| format!("  {}\n", line.trim_end()))
        .collect()
}

fn centred(lines: Vec<String>, size: Size) -> Vec<String> {
    let above = std::iter::repeat_n(String::new(), size.height.saturating_sub(lines.len()) / 2);
    let lines = lines
        .into_iter()
        .map(|line| " ".repeat(size.width.saturating_sub(line.width()) / 2) + clipped(&line, size.width));
    above.chain(lines).take(size.height).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_glass_fits_any_window() {
        let face = Face {
            letter: Letter::of('W'),
            left: Duration::from_secs(754),
            whole: Duration::from_secs(900),
            flip: 1,
            flips: 2,
            is_paused: true,
        };
        for (width, height) in
            (0..130).step_by(3).flat_map(|width| (0..50).map(move |height| (width, height)))
        {
            let lines = face.screen(
                &Messages::default(),
                Styling::default(),
                Size { width, height },
                &["[q] stop".to_owned()],
            );
            assert!(
                lines.len() <= height && lines.iter().all(|line| line.width() <= width),
                "{width} by {height}"
            );
            assert!(
                width < 40 || height == 0 || lines.iter().any(|line| line.contains("12:34")),
                "{width} by {height}"
            );
        }
    }
}
