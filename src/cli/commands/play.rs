use anyhow::Result;

use crate::cli::Console;
use crate::cli::dialogue::evening::Evening;
use crate::cli::terminal::Terminal;
use crate::problem::Problem;
use crate::report::Prompt;
use crate::store::{GameFolder, Root};

/// Lead a whole game on a terminal
///
/// It asks who plays, then for each round draws a letter, runs the hourglass, gathers the sheets,
/// scores them, holds the vote and shows the standings. All is kept in the game's folder, so after
/// Ctrl-C it goes on from where it stopped.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos play
  kaleidos -C soiree play")]
pub struct Play;

impl Play {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let terminal = Terminal::for_dialogue(console).ok_or(Problem::PlayNeedsTerminal)?;
        let game = GameFolder::at_root(root);
        let is_over = Evening { terminal, game: game.clone() }.lead();
        if !matches!(is_over, Ok(true))
            && (game.has_settings() || game.rounds().is_ok_and(|rounds| !rounds.is_empty()))
        {
            console.tell(&format!("\n{}", console.voice.prompt(&Prompt::Resume)));
        }
        is_over.map(drop)
    }
}
