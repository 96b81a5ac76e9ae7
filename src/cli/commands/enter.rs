use std::path::Path;

use anyhow::Result;

use crate::cli::dialogue::typing::{self, Typing};
use crate::cli::terminal::Terminal;
use crate::cli::values::round_number;
use crate::cli::{Console, input};
use crate::problem::{Problem, Warning};
use crate::report::wording;
use crate::sheet::{self, Player};
use crate::store::{self, GameFolder, Handing, Inbox, Mode, Root, Saved};

#[derive(clap::Args)]
pub struct Enter {
    player: String,
    #[arg(long, value_name = "N", value_parser = round_number)]
    round: Option<u32>,
    #[arg(long, conflicts_with = "force")]
    add: bool,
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
            console.tell(&text!(console.messages, "typing-not-saved"));
            return Ok(());
        };
        for sheet in saved {
            console.tell(&wording::saved(
                &console.messages,
                sheet.player.name(),
                &sheet.path,
                sheet.entries,
                &sheet.backups,
            ));
        }
        console.warn(&warnings);
        console.tell(&wording::next_score(&console.messages, &inbox.location));
        Ok(())
    }
}

type Taken = (Vec<Saved>, Vec<Warning>);

fn type_in(terminal: &mut Terminal, inbox: &Inbox, player: &Player, mode: Mode) -> Result<Option<Taken>> {
    let title = typing::title(&terminal.messages, player, inbox.location.number, inbox.letter);
    let mut typing = Typing::new(title, mode, Vec::new());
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
