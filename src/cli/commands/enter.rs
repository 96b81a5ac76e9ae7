use std::path::Path;

use anyhow::Result;

use crate::cli::dialogue::typing;
use crate::cli::terminal::Terminal;
use crate::cli::values::round_number;
use crate::cli::{Console, input};
use crate::problem::Problem;
use crate::sheet;
use crate::store::{self, GameFolder, Inbox, Mode, Root};

/// Type in a player's sheet, at a prompt or from standard input
///
/// At a prompt, it takes one word a line, offers to correct them, and then clears the screen for
/// the next player. A sheet that is changed is first copied to a hidden .bak file beside it.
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
        let (saved, warnings) = match Terminal::for_dialogue(console) {
            Some(mut terminal) => typing::take_sheet(&mut terminal, &inbox, &player, mode, Vec::new())?,
            None => {
                let path = Path::new("-");
                let blame = |fault| Problem::Sheet { path: path.to_owned(), fault };
                let bytes = input::read(root, path)?;
                inbox.save(
                    &store::lock(&game)?,
                    &[(player.name(), &sheet::text_of("", &bytes).map_err(blame)?)],
                    mode,
                    |_, fault| blame(fault),
                )?
            }
        };
        for sheet in saved {
            console.tell(&console.voice.saved(
                sheet.player.name(),
                &sheet.path,
                sheet.entries,
                &sheet.backups,
            ));
        }
        console.warn(&warnings);
        console.tell(&console.voice.next_score(&inbox.location));
        Ok(())
    }
}
