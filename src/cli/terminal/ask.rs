//! A screen that waits for a choice: by a key, from a menu, or typed on a line.
//!
//! The keys that it shows and those that it takes come from one list, so they cannot disagree.

use std::time::{Duration, Instant};

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::{Key, Line, Terminal};
use crate::report::screen::{Input, Screen};
use crate::report::{Hotkey, padded};
use crate::sheet::printable;

/// How long a key is awaited before the screen is made again, for a window or a folder that changed.
pub const PATIENCE: Duration = Duration::from_millis(400);

pub struct Ask<T> {
    pub screen: Screen,
    offers: Vec<(Hotkey, T)>,
    /// Each line of the menu, and what Enter on it chooses.
    items: Vec<(MenuLine, Option<T>)>,
    /// The item that the cursor is on until it is moved.
    pub first_item: usize,
    /// What Enter chooses, given the line that was typed.
    typed: Option<fn(String) -> T>,
}

pub struct MenuLine {
    name: String,
    /// In a second column.
    beside: String,
}

impl MenuLine {
    pub fn new(name: String, beside: String) -> Self {
        Self { name, beside }
    }

    pub fn plain(name: String) -> Self {
        Self::new(name, String::new())
    }
}

/// What outlasts a screen that is made again.
#[derive(Default)]
pub struct Focus {
    pub item: Option<usize>,
    pub line: Line,
    /// From 0. Any later one means the last.
    pub page: usize,
}

impl<T: Clone> Ask<T> {
    pub fn new(screen: Screen) -> Self {
        Self { screen, offers: Vec::new(), items: Vec::new(), first_item: 0, typed: None }
    }

    pub fn offer(&mut self, hotkey: Hotkey, choice: T) {
        self.screen.keys.push(hotkey);
        self.offers.push((hotkey, choice));
    }

    /// [`Self::offer`] for a key that needs no mention.
    pub fn accept(&mut self, hotkey: Hotkey, choice: T) {
        self.offers.push((hotkey, choice));
    }

    /// Shows a key that the menu or the line takes by itself.
    pub fn mention(&mut self, hotkey: Hotkey) {
        self.screen.keys.push(hotkey);
    }

    /// Shows the keys of a menu.
    pub fn mention_menu(&mut self) {
        self.mention(Hotkey::CHOOSE);
        self.mention(Hotkey::MOVE);
    }

    pub fn item(&mut self, line: MenuLine, choice: T) {
        self.items.push((line, Some(choice)));
    }

    /// An item that the cursor can rest on, and that Enter does not choose.
    pub fn row(&mut self, line: MenuLine) {
        self.items.push((line, None));
    }

    pub fn line(&mut self, label: String, choice: fn(String) -> T) {
        self.screen.input = Some(Input { label, ..Input::default() });
        self.typed = Some(choice);
    }

    fn cursor(&self, focus: &Focus) -> usize {
        focus.item.unwrap_or(self.first_item).min(self.items.len().saturating_sub(1))
    }

    /// The screen with its line filled in, and its menu, if it has one, as its body.
    fn filled(&self, focus: &Focus, terminal: &Terminal) -> Screen {
        let mut screen = self.screen.clone();
        if let Some(input) = &mut screen.input {
            input.before = printable(&focus.line.before);
            input.after = printable(&focus.line.after);
        }
        if self.items.is_empty() {
            return screen;
        }

        let cursor = self.cursor(focus);
        screen.focus = Some(cursor);
        screen.body.clear();
        let paired = self.items.iter().filter(|(line, _)| !line.beside.is_empty());
        let width = paired.map(|(line, _)| line.name.width() + 2).max().unwrap_or(0);
        for (at, (MenuLine { name, beside }, _)) in self.items.iter().enumerate() {
            let line = padded(name, width) + beside;
            if at == cursor {
                screen.body += &format!("  > {}\n", terminal.styling().strong(line.trim_end()));
            } else {
                screen.body += &format!("    {}\n", line.trim_end());
            }
        }
        screen
    }
}

impl Terminal<'_> {
    /// Shows the screen and takes one key, if it comes soon. Most keys choose nothing yet.
    pub fn poll<T: Clone>(&mut self, ask: &Ask<T>, focus: &mut Focus) -> Result<Option<T>> {
        let frame = ask.filled(focus, self).frame(&self.messages, self.styling(), self.size(), focus.page);
        let page = frame.page;
        let last_page = frame.pages - 1;
        self.show(frame)?;
        let Some(key) = self.key_before(Instant::now() + PATIENCE)? else { return Ok(None) };
        if key == Key::Enter && ask.screen.is_read_through && page < last_page {
            focus.page = page + 1;
            return Ok(None);
        }
        if let Some(choice) = key.choice(&ask.offers, self.messages.locale) {
            return Ok(Some(choice.clone()));
        }
        let cursor = ask.cursor(focus);
        let items = ask.items.len();
        match (key, ask.typed) {
            (Key::Up, _) if items > 0 => focus.item = Some((cursor + items - 1) % items),
            (Key::Down, _) if items > 0 => focus.item = Some((cursor + 1) % items),
            (Key::Up, _) => focus.page = page.saturating_sub(1),
            (Key::Down, _) | (Key::Char(' '), None) => focus.page = last_page.min(page + 1),
            (Key::Enter, Some(typed)) => return Ok(Some(typed(focus.line.text().trim().to_owned()))),
            (Key::Enter, None) => return Ok(ask.items.get(cursor).and_then(|(_, choice)| choice.clone())),
            (_, Some(_)) => focus.line.edit(key),
            (_, None) => {}
        }
        Ok(None)
    }

    /// Waits for a choice.
    pub fn ask<T: Clone>(&mut self, ask: &Ask<T>, focus: &mut Focus) -> Result<T> {
        loop {
            if let Some(choice) = self.poll(ask, focus)? {
                return Ok(choice);
            }
        }
    }

    /// Waits for one of the items, or for Escape.
    pub fn pick<T: Clone>(&mut self, screen: Screen, items: Vec<(MenuLine, T)>) -> Result<Option<T>> {
        let mut ask = Ask::new(screen);
        for (line, choice) in items {
            ask.item(line, Some(choice));
        }
        ask.mention_menu();
        ask.offer(Hotkey::BACK, None);
        self.ask(&ask, &mut Focus::default())
    }

    pub fn confirm(&mut self, screen: Screen) -> Result<bool> {
        let mut ask = Ask::new(screen);
        ask.offer(Hotkey::YES, true);
        ask.offer(Hotkey::NO, false);
        ask.accept(Hotkey::BACK, false);
        self.ask(&ask, &mut Focus::default())
    }

    /// Waits for a line, which starts as `text`, until `read` takes it or says what is wrong with
    /// it. Escape gives nothing.
    pub fn read<T>(
        &mut self,
        screen: Screen,
        text: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>> {
        let mut ask = Ask::new(screen);
        ask.line("> ".to_owned(), Some);
        ask.mention(Hotkey::CONFIRM);
        ask.offer(Hotkey::BACK, None);
        let mut focus = Focus::on_line(text);
        while let Some(line) = self.ask(&ask, &mut focus)? {
            match read(&line) {
                Ok(value) => return Ok(Some(value)),
                Err(_) if line.is_empty() => break,
                Err(why) => ask.screen.echo = self.styling().alarming(&why),
            }
            focus.line = Line::default();
        }
        Ok(None)
    }
}

impl Focus {
    pub fn on_line(text: &str) -> Self {
        Self { line: Line::of(text), ..Self::default() }
    }
}
