use anyhow::Result;

use crate::cli::Console;
use crate::cli::values::round_number;
use crate::problem::Problem;
use crate::report::wording;
use crate::store::{self, Closed, GameFolder, HeatFolder, Root};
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
        match HeatFolder::at_root(root)? {
            Some(heat) => self.in_heat(&heat, console),
            None => self.in_game(&GameFolder::at_root(root), console),
        }
    }

    fn in_game(self, game: &GameFolder, console: &Console) -> Result<()> {
        let lock = store::lock(game)?;
        let location = match self.round {
            Some(number) => game.existing_round(number)?,
            None => game.last_used()?.ok_or(Problem::NothingToClose)?.input.location,
        };
        if self.reopen {
            store::reopen(&lock, game, &location)?;
            tell_reopened(location.number, console);
        } else {
            tell_closed(
                location.number,
                store::close(&lock, game, &location, &mut Vocabulary::default())?,
                console,
            );
        }
        Ok(())
    }

    fn in_heat(self, heat: &HeatFolder, console: &Console) -> Result<()> {
        let locks = heat.lock()?;
        let number = heat.round_to_close(self.round)?;
        if self.reopen {
            heat.reopen(&locks, number)?;
            tell_reopened(number, console);
        } else {
            tell_closed(number, heat.close(&locks, number, &mut Vocabulary::default())?, console);
        }
        Ok(())
    }
}

fn tell_reopened(number: u32, console: &Console) {
    console.tell(&text!(console.messages, "done-reopened", number));
}

fn tell_closed(number: u32, closed: Closed, console: &Console) {
    console.warn(&closed.warnings);
    console.tell(&wording::closed(&console.messages, number, &closed.absent));
}
