use std::path::PathBuf;

use anyhow::Result;

use crate::cli::Console;
use crate::cli::flags::SetUp;
use crate::rules::Settings;
use crate::store::{self, GameFolder, Root};

/// Write a commented kaleidos.toml for a new game
///
/// It never overwrites one, and no other command needs one.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos new soiree --players Alice,Bruno,Chloé --rounds 5 --without KWXYZ
  kaleidos new table1 --seed 42 --team Rouges=Alice,Bruno --team Bleus=Chloé,David")]
pub struct New {
    /// The game's folder, which is made if need be [default: the current one]
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    game: Option<PathBuf>,
    /// Who plays; a sheet from anyone else is then an error
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    players: Vec<String>,
    #[command(flatten)]
    set_up: SetUp,
}

impl New {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let mut settings = self.set_up.apply(Settings::default())?;
        for name in &self.players {
            settings.enrol(name)?;
        }
        let game = GameFolder::at(root, &self.game.unwrap_or_default());
        store::make_folder(&game)?;
        let file =
            store::create_settings(&store::lock(&game)?, &game, &console.messages.settings_file(&settings))?;
        console.warn(settings.unequal_teams().as_slice());
        console.tell(&console.messages.created(&file, game.path()));
        Ok(())
    }
}
