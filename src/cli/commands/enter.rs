use std::path::Path;

use anyhow::Result;

use crate::cli::dialogue::typing::Typing;
use crate::cli::terminal::Terminal;
use crate::cli::values::round_number;
use crate::cli::{Console, input};
use crate::problem::{Problem, Warning};
use crate::report::Prompt;
use crate::sheet::{self, Player};
use crate::store::{self, GameFolder, Handing, Inbox, Mode, Root, Saved};

/// Type in a player's sheet, at a prompt or from standard input
///
/// At a prompt, it takes one word a line, lets you correct them, and leaves nothing on the screen
/// for the next player. A sheet that is changed is first copied to a hidden .bak file beside it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos enter Alice
  echo \"chat, chien, cheval\" | kaleidos enter Bruno --round 3
  echo clou | kaleidos enter Bruno --add")]
pub struct Enter {
    /// Whose sheet it is
    player: String,
    /// The round [default: the last used one]
    #[arg(long, value_name = "N", value_parser = round_number)]
    round: Option<u32>,
    /// Add to the player's sheet
    #[arg(long, conflicts_with = "force")]
    add: bool,
    /// Replace the player's sheet
    #[arg(long)]
    force: bool,
}

impl Enter {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let game = GameFolder::at_root(root);
        let inbox = Inbox::open(&game, self.round)?;
        let player = inbox.player(&self.player)?;
        let mode = if self.add {
            Mode::Add
        } else if self.force {
            Mode::Replace
        } else {
            Mode::Refuse
        };
        // Nobody should learn this after typing the whole list.
        if let Some(path) = inbox.sheet_of(&player)?.filter(|_| mode == Mode::Refuse) {
            return Err(Problem::SheetExists { path, can_add: true }.into());
        }
        let taken = match Terminal::for_dialogue(console) {
            Some(mut terminal) => type_in(&mut terminal, &inbox, &player, mode)?,
            None => Some(read_in(root, &inbox, &player, mode)?),
        };
        let Some((saved, warnings)) = taken else {
            console.tell(&console.messages.prompt(&Prompt::NothingSaved));
            return Ok(());
        };
        for sheet in saved {
            console.tell(&console.messages.saved(
                sheet.player.name(),
                &sheet.path,
                sheet.entries,
                &sheet.backups,
            ));
        }
        console.warn(&warnings);
        console.tell(&console.messages.next_score(&inbox.location));
        Ok(())
    }
}

type Taken = (Vec<Saved>, Vec<Warning>);

fn type_in(terminal: &mut Terminal, inbox: &Inbox, player: &Player, mode: Mode) -> Result<Option<Taken>> {
    let title = Prompt::SheetTitle { player, number: inbox.location.number, letter: inbox.letter };
    let mut typing = Typing::new(terminal.messages.prompt(&title), mode, Vec::new());
    while let Some((text, mode)) = typing.take(terminal)? {
        let saved = store::lock(&inbox.game)
            .and_then(|lock| inbox.reopened()?.save_typed(&lock, player, &text, mode));
        match saved {
            Ok(taken) => return Ok(Some(taken)),
            Err(problems) => typing.refused(terminal, &problems),
        }
    }
    Ok(None)
}

fn read_in(root: &Root, inbox: &Inbox, player: &Player, mode: Mode) -> Result<Taken> {
    let path = Path::new("-");
    let blame = |fault| Problem::Sheet { path: path.to_owned(), fault };
    let bytes = input::read(root, path)?;
    let text = sheet::text_of("", &bytes).map_err(blame)?;
    let lock = store::lock(&inbox.game)?;
    Ok(inbox
        .reopened()?
        .save(&lock, &[Handing { name: player.name(), text: &text, mode }], |_, fault| blame(fault))?)
}
