//! A terminal taken over for keys and whole screens, and always given back as it was.

mod line;
mod restore;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};

use super::console::{Console, is_dumb};
use crate::problem::carried_as_errors;
use crate::report::glass::Size;
use crate::report::table::Page;
use crate::report::{Prompt, WIDTH, wrap};

/// Ctrl-C, which is only a key while the terminal is ours.
#[derive(Debug)]
pub struct Interrupted;

carried_as_errors!(Interrupted);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
    /// Ctrl-U.
    Erase,
    /// One that moves or deletes.
    Edit(KeyCode),
}

/// It draws on standard error, since none of what it shows is a result.
pub struct Terminal<'a> {
    pub console: &'a Console,
    /// The whole screen as last shown, and its width.
    shown: Option<(usize, Vec<String>)>,
}

impl<'a> Terminal<'a> {
    /// For prompts, which need someone at the keys.
    pub fn for_dialogue(console: &'a Console) -> Option<Self> {
        io::stdin().is_terminal().then(|| Self::take(console))?
    }

    /// For the hourglass, which is plain text in a pipe.
    pub fn for_show(console: &'a Console) -> Option<Self> {
        (console.out_styling.is_terminal && !is_dumb()).then(|| Self::take(console))?
    }

    fn take(console: &'a Console) -> Option<Self> {
        (console.err_styling.is_terminal && restore::take_over().is_ok())
            .then(|| Self { console, shown: None })
    }

    /// For results shown in the course of a dialogue, which need no commands beside them.
    pub fn page(&self) -> Page<'a> {
        Page { voice: &self.console.voice, styling: self.console.err_styling, round_arguments: None }
    }

    pub fn size(&self) -> Size {
        let (width, height) = terminal::size()
            .ok()
            .filter(|&(width, height)| width > 0 && height > 0)
            .unwrap_or((WIDTH as u16, 24));
        Size { width: width.into(), height: height.into() }
    }

    fn write(&self, draw: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<()> {
        let mut bytes = Vec::new();
        draw(&mut bytes)?;
        Ok(io::stderr().write_all(&bytes)?)
    }

    /// Prints lines that are laid out already.
    pub fn print(&self, text: &str) -> Result<()> {
        self.write(|out| out.write_all(text.replace('\n', "\r\n").as_bytes()))
    }

    /// Prints a message, wrapped.
    pub fn tell(&self, message: &str) -> Result<()> {
        self.print(&wrap(message, self.size().width.min(WIDTH)))
    }

    pub fn prompt(&self, prompt: &Prompt) -> Result<()> {
        self.tell(&self.console.voice.prompt(prompt))
    }

    pub fn title(&self, prompt: &Prompt) -> Result<()> {
        self.print(&format!("{}\n\n", self.console.err_styling.strong(&self.console.voice.prompt(prompt))))
    }

    pub fn clear(&self) -> Result<()> {
        self.write(|out| queue!(out, Clear(ClearType::All), cursor::MoveTo(0, 0)))
    }

    /// Clears the scroll-back too, so that the next player cannot read the last one's words.
    pub fn wipe(&self) -> Result<()> {
        self.clear()?;
        self.write(|out| queue!(out, Clear(ClearType::Purge)))
    }

    /// Shows a whole screen, apart from what scrolls. An unchanged one is not drawn again.
    pub fn show(&mut self, lines: Vec<String>) -> Result<()> {
        let screen = (self.size().width, lines);
        if self.shown.is_none() {
            restore::enter_screen()?;
        }
        if self.shown.as_ref() != Some(&screen) {
            self.write(|out| {
                for (row, line) in (0..).zip(&screen.1) {
                    queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
                    out.write_all(line.as_bytes())?;
                }
                queue!(out, Clear(ClearType::FromCursorDown))
            })?;
            self.shown = Some(screen);
        }
        Ok(())
    }

    /// Goes back to what scrolls.
    pub fn hide(&mut self) {
        self.shown = None;
        restore::leave_screen();
    }

    /// The next key, if one comes before `deadline`.
    pub fn key_before(&self, deadline: Instant) -> Result<Option<Key>> {
        while event::poll(deadline.saturating_duration_since(Instant::now()))? {
            // Windows also reports a key's release.
            if let Event::Key(event) = event::read()?
                && event.kind != KeyEventKind::Release
                && let Some(key) = key_of(event).inspect_err(|_| drop(self.print("\n")))?
            {
                return Ok(Some(key));
            }
        }
        Ok(None)
    }

    pub fn key(&self) -> Result<Key> {
        loop {
            if let Some(key) = self.key_before(Instant::now() + Duration::from_secs(60))? {
                return Ok(key);
            }
        }
    }

    /// Waits for a key that `choose` knows. Letters come in lower case.
    pub fn choose<T>(&self, choose: impl Fn(Key) -> Option<T>) -> Result<T> {
        loop {
            if let Some(choice) = choose(self.key()?.lowered()) {
                return Ok(choice);
            }
        }
    }

    /// Asks a question of yes or no.
    pub fn confirm(&self, prompt: &Prompt) -> Result<bool> {
        self.prompt(prompt)?;
        self.choose(|key| key.yes_or_no().or((key == Key::Escape).then_some(false)))
    }

    /// Waits for Enter, and says false for a key that quits.
    pub fn go_on(&self, prompt: &Prompt) -> Result<bool> {
        self.prompt(prompt)?;
        self.choose(|key| (key == Key::Enter || key.quits()).then_some(key == Key::Enter))
    }

    /// Drops keys typed ahead, so that they answer no question that nobody has seen.
    pub fn forget_keys(&self) -> Result<()> {
        while self.key_before(Instant::now())?.is_some() {}
        Ok(())
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        restore::give_back();
    }
}

impl Key {
    pub fn lowered(self) -> Self {
        if let Self::Char(c) = self { Self::Char(c.to_ascii_lowercase()) } else { self }
    }

    /// The keys of both languages always work.
    pub fn yes_or_no(self) -> Option<bool> {
        matches!(self, Self::Char('y' | 'o' | 'n')).then_some(self != Self::Char('n'))
    }

    pub fn skips(self) -> bool {
        matches!(self, Self::Char('s' | 'p'))
    }

    pub fn quits(self) -> bool {
        self == Self::Char('q')
    }
}

fn key_of(event: KeyEvent) -> Result<Option<Key>, Interrupted> {
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    let has_control =
        event.modifiers.contains(KeyModifiers::CONTROL) && !event.modifiers.contains(KeyModifiers::ALT);
    Ok(match (event.code, has_control) {
        (KeyCode::Char('c'), true) => return Err(Interrupted),
        (KeyCode::Enter, _) | (KeyCode::Char('j' | 'd'), true) => Some(Key::Enter),
        (KeyCode::Char('u'), true) => Some(Key::Erase),
        (KeyCode::Char('h'), true) => Some(Key::Edit(KeyCode::Backspace)),
        (KeyCode::Char(c), _) => (!has_control && !c.is_control()).then_some(Key::Char(c)),
        (KeyCode::Tab, _) => Some(Key::Char(',')),
        (KeyCode::Esc, _) => Some(Key::Escape),
        (code, _) => Some(Key::Edit(code)),
    })
}
