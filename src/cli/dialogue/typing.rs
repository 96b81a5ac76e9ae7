//! Takes a player's sheet at the keyboard. Nothing is written until the whole sheet is.

use anyhow::Result;

use super::list::{self, Edit};
use crate::cli::terminal::Terminal;
use crate::problem::{Problem, Problems};
use crate::report::Hotkey;
use crate::report::screen::Screen;
use crate::sheet::{Draft, Player};
use crate::store::Mode;
use crate::text::Messages;
use crate::words::Letter;

pub struct Typing {
    pub title: String,
    mode: Mode,
    lines: Vec<String>,
    /// The lines as they were before any was typed.
    untouched: Vec<String>,
    echo: String,
    /// The next empty line saves the sheet.
    is_ending: bool,
}

pub fn title(messages: &Messages, player: &Player, round: u32, letter: Option<Letter>) -> String {
    match letter {
        Some(letter) => text!(messages, "typing-title-with-letter", player, round, letter),
        None => text!(messages, "typing-title", player, round),
    }
}

impl Typing {
    /// The typing starts from `lines`, if there are some to correct.
    pub fn new(title: String, mode: Mode, lines: Vec<String>) -> Self {
        Self { title, mode, untouched: lines.clone(), lines, echo: String::new(), is_ending: false }
    }

    /// The sheet's text and how to save it, or nothing if the player leaves instead.
    pub fn take(&mut self, terminal: &mut Terminal) -> Result<Option<(String, Mode)>> {
        let taken = self.read(terminal);
        if taken.is_err() {
            terminal.hide();
            terminal.tell(&text!(terminal.messages, "typing-not-saved"))?;
        }
        taken
    }

    /// Keeps the words for another try, and says why one is needed.
    pub fn refused(&mut self, terminal: &Terminal, problems: &Problems) {
        if self.mode == Mode::Refuse && matches!(problems.0[..], [Problem::SheetExists { .. }]) {
            self.mode = Mode::Add;
            self.echo = text!(terminal.messages, "typing-add-instead");
        } else {
            self.echo = terminal.errors(&problems.0);
        }
    }

    fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line, "\n"]).collect()
    }

    /// A line may hold several words.
    fn count(&self) -> usize {
        let draft = Draft::parse(&self.text(), Player::new(""), Default::default());
        draft.map_or(self.lines.len(), |draft| draft.sample().count())
    }

    fn read(&mut self, terminal: &mut Terminal) -> Result<Option<(String, Mode)>> {
        loop {
            let screen = Screen {
                title: self.title.clone(),
                help: text!(terminal.messages, "typing-help"),
                echo: std::mem::take(&mut self.echo),
                ..Screen::default()
            };
            let end = if self.is_ending { Hotkey::SAVE } else { Hotkey::END_LIST };
            match list::edit(terminal, screen, &mut self.lines, end, None)? {
                Edit::Changed => self.is_ending = false,
                Edit::Ended if self.is_ending => {
                    return Ok(Some((self.text(), self.mode)));
                }
                Edit::Ended => {
                    self.is_ending = true;
                    self.echo = terminal.styling().good(&text!(
                        terminal.messages,
                        "typing-review",
                        words = self.count()
                    ));
                }
                Edit::Escaped | Edit::Other => {
                    if self.lines == self.untouched
                        || terminal.confirm(Screen::titled(text!(terminal.messages, "typing-leave")))?
                    {
                        return Ok(None);
                    }
                }
            }
        }
    }
}
