use anyhow::Result;

use crate::cli::Console;
use crate::cli::dialogue::hourglass::Hourglass;
use crate::cli::flags::Deck;
use crate::cli::terminal::Terminal;
use crate::cli::values::{letter, round_number, text};
use crate::report::{WIDTH, glass};
use crate::rules::draw::DrawRequest;
use crate::store::{self, GameFolder, Root};
use crate::words::Letter;

/// Draw a fresh letter, and open the next round's folder
///
/// The letters of earlier rounds are left out. In a pipe, it prints the bare letter.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos draw --timer
  kaleidos draw --without KWXYZ --seed 42
  kaleidos draw --letter C --picture 4
  kaleidos draw --again --round 1 --letter B")]
pub struct Draw {
    #[command(flatten)]
    deck: Deck,
    /// Record a card from the real box instead of drawing one
    #[arg(long, value_parser = letter)]
    letter: Option<Letter>,
    /// With --letter, stand by it even if most entries start with another
    #[arg(long, requires = "letter")]
    confirm: bool,
    /// Record which picture is used
    #[arg(long, value_parser = text)]
    picture: Option<String>,
    /// Replace the last used round's letter; once that is played, this needs --letter
    #[arg(long)]
    again: bool,
    /// With --again, the round whose letter to replace
    #[arg(long, value_name = "N", requires = "again", value_parser = round_number)]
    round: Option<u32>,
    /// Write nothing
    #[arg(long)]
    dry_run: bool,
    /// Count in, then show the letter and start the hourglass together
    #[arg(long)]
    timer: bool,
}

impl Draw {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let Self { deck: Deck { without, seed }, letter, confirm, picture, again, round, dry_run, timer } =
            self;
        let game = GameFolder::at_root(root);
        let request = DrawRequest { without, seed, letter, confirm, picture, again, round };
        let drawn = if dry_run {
            store::plan_draw(&game, &request)?
        } else {
            store::record_draw(&store::lock(&game)?, &game, &request)?
        };
        let (messages, letter) = (&console.messages, drawn.letter);
        let hourglass = Hourglass { letter: Some(letter), seconds: drawn.settings.seconds, flips: 1 };
        match timer.then(|| Terminal::for_show(console)).flatten() {
            Some(mut terminal) => hourglass.count_in_and_show(&mut terminal)?,
            None if timer => {
                Hourglass::count_in_plainly(console);
                console.print(format!("{letter}\n"))?;
                hourglass.run_plainly(console, |line| {
                    console.tell(line.trim_end());
                    Ok(())
                })?;
            }
            None if console.out_styling.is_terminal => {
                console.print(format!("\n{}\n", glass::banner(&letter.to_string(), WIDTH)))?
            }
            None => console.print(format!("{letter}\n"))?,
        }
        console.tell(&messages.drawn(&drawn.target.location, letter, drawn.target.letter, dry_run));
        console.warn(&drawn.warnings);
        if !dry_run {
            console.tell(&if drawn.target.is_played {
                messages.next_score(&drawn.target.location)
            } else {
                messages.after_drawing(&drawn.target.location, timer)
            });
        }
        Ok(())
    }
}
