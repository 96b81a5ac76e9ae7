//! A terminal taken over for keys and whole screens, and always given back as it was.

mod ask;
mod key;
mod keyboard;
mod line;
mod restore;

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::Result;
pub use ask::{Ask, Focus, MenuLine, PATIENCE};
use crossterm::event::{self, Event};
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};
pub use key::Key;
use keyboard::Keyboard;
pub use line::Line;

use super::console::{Console, is_dumb};
use crate::problem::{Problem, Warning, carried_as_errors};
use crate::report::glass::Size;
use crate::report::screen::Frame;
use crate::report::{Styling, WIDTH, wording, wrap};
use crate::text::{Medium, Messages};

/// Ctrl-C, which is only a key while the terminal is ours.
#[derive(Debug)]
pub struct Interrupted;

carried_as_errors!(Interrupted);

/// The terminal draws on standard error, since none of what it shows is a result.
pub struct Terminal<'a> {
    console: &'a Console,
    /// The console's, with keys for remedies.
    pub messages: Messages,
    /// The whole screen as last shown, and the window's width and height then.
    shown: Option<(Frame, usize, usize)>,
    keyboard: RefCell<Keyboard>,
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
        (console.err_styling.is_terminal && restore::take_over().is_ok()).then(|| Self {
            console,
            messages: Messages { medium: Medium::Keys, ..console.messages.clone() },
            shown: None,
            keyboard: RefCell::default(),
        })
    }

    pub fn styling(&self) -> Styling {
        self.console.err_styling
    }

    pub fn errors(&self, problems: &[Problem]) -> String {
        wording::errors(&self.messages, problems, self.styling())
    }

    pub fn warnings(&self, warnings: &[Warning]) -> String {
        wording::warnings(&self.messages, warnings, self.styling())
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

    pub fn ring(&self) -> Result<()> {
        self.print("\x07")
    }

    /// Shows a whole screen apart from what scrolls, so that nobody can scroll back to a rival's words.
    /// An unchanged one is not drawn again.
    pub fn show(&mut self, frame: Frame) -> Result<()> {
        let size = self.size();
        let shown = (frame, size.width, size.height);
        if self.shown.is_none() {
            restore::enter_screen()?;
        }
        if self.shown.as_ref() == Some(&shown) {
            return Ok(());
        }
        let frame = &shown.0;
        self.write(|out| {
            queue!(out, BeginSynchronizedUpdate, cursor::Hide)?;
            for (row, line) in (0..).zip(&frame.lines) {
                queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
                out.write_all(line.as_bytes())?;
            }
            if frame.lines.len() < size.height {
                queue!(out, cursor::MoveTo(0, frame.lines.len() as u16), Clear(ClearType::FromCursorDown))?;
            }
            if let Some((column, row)) = frame.cursor {
                queue!(out, cursor::MoveTo(column as u16, row as u16), cursor::Show)?;
            }
            queue!(out, EndSynchronizedUpdate)
        })?;
        self.shown = Some(shown);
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
            if let Event::Key(event) = event::read()?
                && let Some(key) = self.keyboard.borrow_mut().key(event)?
            {
                return Ok(Some(key));
            }
        }
        Ok(None)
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
