use anyhow::Result;

use crate::cli::Console;
use crate::cli::dialogue::hourglass::Hourglass;
use crate::cli::terminal::Terminal;
use crate::cli::values::{duration, number};
use crate::store::{self, Root};

#[derive(clap::Args)]
pub struct Timer {
    #[arg(value_name = "TIME", value_parser = duration)]
    seconds: Option<u32>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = number::<u32>(1..=100))]
    flips: u32,
}

impl Timer {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let game = store::game_or_first_table(root)?;
        let seconds = self.seconds.map_or_else(|| game.settings().map(|settings| settings.seconds), Ok)?;
        // The letter is shown if one is waiting to be played; a broken round does not stop the glass.
        let waiting = game.last_used().ok().flatten().filter(|round| !round.is_played);
        let hourglass = Hourglass {
            letter: waiting.and_then(|round| round.input.record.letter),
            seconds,
            flips: self.flips,
        };
        match Terminal::for_show(console) {
            Some(mut terminal) => hourglass.show(&mut terminal),
            None => hourglass.run_plainly(console, |line| console.print(line)),
        }
    }
}
