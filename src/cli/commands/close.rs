use anyhow::Result;

use crate::cli::Console;
use crate::cli::values::round_number;
use crate::problem::Problem;
use crate::report::wording;
use crate::store::{self, GameFolder, Root};
use crate::words::Vocabulary;

#[derive(clap::Args)]
pub struct Close {
    #[arg(long, value_name = "N", value_parser = round_number)]
    round: Option<u32>,
    #[arg(long)]
    reopen: bool,
}

impl Close {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let game = GameFolder::at_root(root);
        let lock = store::lock(&game)?;
        let location = match self.round {
            Some(number) => game.existing_round(number)?,
            None => game.last_used()?.ok_or(Problem::NothingToClose)?.input.location,
        };
        if self.reopen {
            store::reopen(&lock, &game, &location)?;
            console.tell(&text!(console.messages, "done-reopened", number = location.number));
        } else {
            let closed = store::close(&lock, &game, &location, &mut Vocabulary::default())?;
            console.warn(&closed.warnings);
            console.tell(&wording::closed(&console.messages, location.number, &closed.absent));
        }
        Ok(())
    }
}
