use std::time::Instant;

use anyhow::Result;

use super::host::Host;
use crate::cli::Console;
use crate::cli::dialogue::{Flow, Leader, lead};
use crate::cli::terminal::Terminal;
use crate::evening::{Evening, Phase};
use crate::problem::Problem;
use crate::report::document::Document;
use crate::report::view::StandingsView;
use crate::store::{GameFolder, Root};
use crate::text::Launch;

#[derive(clap::Args)]
pub struct Play;

impl Play {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let terminal = Terminal::for_dialogue(console).ok_or(Problem::PlayNeedsTerminal)?;
        let game = GameFolder::at_root(root);
        let evening = Evening::at_table(game, console.messages.locale.lang(), Instant::now())?;
        let mut leader = Leader::new(terminal, evening);
        let led = lead(&mut leader);
        let Leader { terminal, evening, .. } = leader;
        if matches!(led, Ok(Flow::Host)) {
            drop(terminal);
            return Host::default().run(root, console);
        }
        match evening.standings() {
            _ if evening.needs_players() => {}
            Some(game) if evening.phase() == Phase::Over => terminal.print(
                &Document::standings(&terminal.messages, None, &StandingsView::new(game))
                    .terminal(terminal.styling()),
            )?,
            _ if console.messages.launch == Launch::DoubleClick => {
                terminal.tell(&text!(console.messages, "launcher-click-to-resume"))?
            }
            _ => terminal.tell(&text!(
                console.messages,
                "play-resume",
                command = console.messages.command("play")
            ))?,
        }
        led.map(drop)
    }
}
