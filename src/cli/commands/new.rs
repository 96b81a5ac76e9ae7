use std::path::PathBuf;

use anyhow::Result;

use crate::cli::Console;
use crate::cli::flags::SetUp;
use crate::report::wording;
use crate::rules::Settings;
use crate::store::{self, GameFolder, Root};

#[derive(clap::Args)]
pub struct New {
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    game: Option<PathBuf>,
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    players: Vec<String>,
    #[command(flatten)]
    set_up: SetUp,
}

impl New {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let mut settings = self.set_up.apply(Settings::default(), root, console)?;
        for name in &self.players {
            settings.enrol(name)?;
        }
        let game = GameFolder::at(root, &self.game.unwrap_or_default());
        store::make_folder(&game)?;
        let file = store::create_settings(
            &store::lock(&game)?,
            &game,
            &wording::settings_file(&console.messages, &settings),
        )?;
        console.warn(settings.unequal_teams().as_slice());
        let commands =
            ["play", "draw"].map(|command| console.messages.command_in(game.path(), command)).concat();
        console.tell(&text!(console.messages, "done-new-game", file, commands));
        Ok(())
    }
}
