//! Takes a player's sheet at a prompt. Nothing is written until the whole sheet is.

use anyhow::Result;

use crate::cli::terminal::Terminal;
use crate::problem::{Problem, Warning};
use crate::report::Prompt;
use crate::sheet::Player;
use crate::store::{self, Inbox, Mode, Saved};

/// Starts from `lines`, if there are some to correct. The screen is wiped however this ends.
pub fn take_sheet(
    terminal: &mut Terminal,
    inbox: &Inbox,
    player: &Player,
    mode: Mode,
    lines: Vec<String>,
) -> Result<(Vec<Saved>, Vec<Warning>)> {
    let saved = Typist { terminal, inbox, player, lines }.take(mode);
    terminal.wipe()?;
    if saved.is_err() {
        terminal.prompt(&Prompt::NothingSaved)?;
    }
    saved
}

struct Typist<'a> {
    terminal: &'a Terminal<'a>,
    inbox: &'a Inbox,
    player: &'a Player,
    lines: Vec<String>,
}

fn label(at: usize) -> String {
    format!("{:>3}. ", at + 1)
}

impl Typist<'_> {
    fn take(&mut self, mut mode: Mode) -> Result<(Vec<Saved>, Vec<Warning>)> {
        self.redraw()?;
        if self.lines.is_empty() {
            self.add_lines()?;
        }
        loop {
            self.review()?;
            let text: String = self.lines.iter().flat_map(|line| [line, "\n"]).collect();
            let blame = |player: &Player, fault| Problem::Sheet {
                path: self.inbox.location.folder.join(player.file_name()),
                fault,
            };
            // The words stay on the screen until they are safe.
            match self.inbox.save(
                &store::lock(&self.inbox.game)?,
                &[(self.player.name(), &text)],
                mode,
                blame,
            ) {
                Ok(saved) => return Ok(saved),
                Err(problems)
                    if mode == Mode::Refuse && matches!(problems.0[..], [Problem::SheetExists { .. }]) =>
                {
                    mode = Mode::Add;
                    self.terminal.prompt(&Prompt::AddInstead)?;
                }
                Err(problems) => self.terminal.tell(&self.terminal.console.errors(&problems.0))?,
            }
        }
    }

    fn redraw(&self) -> Result<()> {
        self.terminal.clear()?;
        self.terminal.title(&Prompt::SheetTitle {
            player: self.player.name(),
            location: &self.inbox.location,
            letter: self.inbox.letter,
        })?;
        self.terminal.prompt(&Prompt::SheetHelp)?;
        self.terminal.print(
            &self
                .lines
                .iter()
                .enumerate()
                .map(|(at, line)| label(at) + line + "\n")
                .fold("\n".to_owned(), |all, line| all + &line),
        )
    }

    /// Reads lines up to an empty one.
    fn add_lines(&mut self) -> Result<()> {
        loop {
            match self.terminal.read_line(&label(self.lines.len()), "")? {
                line if line.is_empty() => return self.terminal.erase_line(),
                line => self.lines.push(line),
            }
        }
    }

    /// Takes corrections and further words, until Enter alone.
    fn review(&mut self) -> Result<()> {
        loop {
            self.terminal.print("\n")?;
            self.terminal.prompt(&Prompt::SheetReview { words: self.lines.len() })?;
            let answer = self.terminal.read_line("> ", "")?;
            match answer.trim_end_matches('.').parse::<usize>() {
                _ if answer.is_empty() => return Ok(()),
                Ok(number) if (1..=self.lines.len()).contains(&number) => {
                    self.lines[number - 1] =
                        self.terminal.read_line(&label(number - 1), &self.lines[number - 1])?;
                    self.lines.retain(|line| !line.is_empty());
                }
                Ok(_) => {}
                Err(_) => self.lines.push(answer),
            }
            self.redraw()?;
        }
    }
}
