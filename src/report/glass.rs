//! The hourglass as a picture of any size, and as plain lines.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::layout::{bar, clipped, padded};
use super::{Styling, Voice, font};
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
    /// Rounded up, so that 0:00 means that time is over.
    fn clock(self) -> String {
        let seconds = self.left.as_millis().div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    fn is_ending(self) -> bool {
        self.flip == self.flips && self.left <= WARNING
    }

    fn status(self, voice: &Voice) -> String {
        let Self { flip, flips, .. } = self;
        let parts = [
            self.letter.map(|letter| say!(voice, "Letter {letter}", "Lettre {letter}")),
            Some(self.clock()),
            (flips > 1).then(|| say!(voice, "turn {flip} of {flips}", "tour {flip} sur {flips}")),
            self.is_paused.then(|| say!(voice, "PAUSED", "EN PAUSE")),
            (self.is_ending() && !self.is_paused)
                .then(|| say!(voice, "last seconds!", "dernières secondes !")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" - ")
    }

    /// One line for a pipe.
    pub fn line(self, voice: &Voice) -> String {
        self.status(voice) + "\n"
    }

    /// The lines of a whole screen.
    pub fn screen(self, voice: &Voice, styling: Styling, size: Size) -> Vec<String> {
        let text = self.letter.map(|letter| format!("{letter} ")).unwrap_or_default() + &self.clock();
        let width = size.width.saturating_sub(4).max(1);
        let sand = padded(&bar(self.left.div_duration_f64(self.whole), width), width).replace(' ', "░");
        let keys = say!(
            voice,
            "[Space] pause   [r] turn again   [q] stop",
            "[Espace] pause   [r] retourner   [q] arrêter"
        );
        let mut lines = font::large(&text, width, size.height.saturating_sub(6));
        if size.height >= lines.len() + 6 {
            lines.extend([String::new(), sand, String::new(), self.status(voice), keys]);
        } else {
            lines = vec![self.status(voice), sand, keys];
        }
        let paint = |line: &str| if self.is_ending() { styling.alarming(line) } else { styling.strong(line) };
        centred(lines, size).iter().map(|line| paint(line)).collect()
    }
}

/// A number of the count-in.
pub fn count_in(voice: &Voice, number: u64, size: Size) -> Vec<String> {
    let mut lines = font::large(&number.to_string(), size.width, size.height.saturating_sub(6));
    lines.extend([String::new(), say!(voice, "Get ready…", "Préparez-vous…")]);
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
            let lines = face.screen(&Voice::default(), Styling::default(), Size { width, height });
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
