use anyhow::Result;

use crate::cli::Console;
use crate::cli::values::round_number;
use crate::problem::Problem;
use crate::store::{self, GameFolder, Root};
use crate::words::Vocabulary;

/// Close a round, so that it counts as it is
///
/// A closed round counts even if nobody has a word. Whoever has no sheet in it was absent: they
/// score 0, with no warning, and --strict does not fail. A late sheet or ruling still counts. A
/// round cannot be closed while a question is open in it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos close
  kaleidos close --round 2 --reopen")]
pub struct Close {
    /// The round [default: the last used one]
    #[arg(long, value_name = "N", value_parser = round_number)]
    round: Option<u32>,
    /// Open it again, and wait for its missing sheets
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
            console.tell(&console.messages.reopened(location.number));
        } else {
            let closed = store::close(&lock, &game, &location, &mut Vocabulary::default())?;
            console.warn(&closed.warnings);
            console.tell(&console.messages.closed(location.number, &closed.absent));
        }
        Ok(())
    }
}
