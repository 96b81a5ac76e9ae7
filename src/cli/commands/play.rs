use std::time::Instant;

use anyhow::Result;

use super::host::Host;
use crate::cli::Console;
use crate::cli::dialogue::{Flow, Leader};
use crate::cli::terminal::Terminal;
use crate::evening::{Evening, Next, Scene};
use crate::problem::Problem;
use crate::report::Prompt;
use crate::store::{GameFolder, Root};

/// Lead a whole game on a terminal
///
/// It asks who plays, then for each round draws a letter, runs the hourglass, gathers the sheets,
/// holds the vote, closes the round and shows the standings. Lists can be read aloud, typed in turn
/// or dropped in as files. Between rounds, players can join, rest or be renamed, and any round can
/// be gone back to. All is kept in the game's folder, so after Ctrl-C it goes on from where it stopped.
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
        let evening = Evening::open(game, console.messages.locale.lang())?;
        let mut leader = Leader::new(terminal, evening);
        let led = leader.lead();
        let Leader { terminal, evening, .. } = leader;
        if matches!(led, Ok(Flow::Host)) {
            drop(terminal);
            return Host::default().run(root, console);
        }
        match evening.view(Instant::now()).scene {
            Scene::SetUp { .. } => {}
            Scene::Between { standings: Ok(Some(standings)), next: Next::Over, .. } => {
                terminal.print(&terminal.page().standings(&standings))?
            }
            _ => terminal.prompt(&Prompt::Resume)?,
        }
        led.map(drop)
    }
}
