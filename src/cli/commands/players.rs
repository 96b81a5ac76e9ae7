use anyhow::Result;

use crate::cli::Console;
use crate::cli::values::text;
use crate::report::table::RoundArguments;
use crate::rules::roster::{RosterChange, RosterRequest};
use crate::store::{self, GameFolder, Root};

/// List the players, or add, rest, bring back or rename one
///
/// Nobody is awaited or warned about in a round that they were not there for, and their past points
/// stay. A change holds from the round in hand if it still can, or else from the next. A sheet
/// always counts, even from someone who is away.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos players
  kaleidos players --add Tonton --team Rouges
  kaleidos players --away Mamie
  kaleidos players --back Mamie
  kaleidos players --rename Alcie Alice")]
pub struct Players {
    /// A player who joins the game; may be repeated
    #[arg(long, value_name = "NAME")]
    add: Vec<String>,
    /// With --add, their team; it is made if need be
    #[arg(long, value_name = "TEAM", requires = "add", value_parser = text)]
    team: Option<String>,
    /// A player who stops, for a while or for good; may be repeated
    #[arg(long, value_name = "NAME")]
    away: Vec<String>,
    /// A player who plays again; may be repeated
    #[arg(long, value_name = "NAME")]
    back: Vec<String>,
    /// Change a name on its sheets, rulings and team, everywhere or nowhere
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], action = clap::ArgAction::Set)]
    rename: Vec<String>,
}

impl Players {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let game = GameFolder::at_root(root);
        let requests = self.requests();
        if requests.is_empty() {
            store::recover(&game)?;
            let roster = game.roster()?;
            if roster.players.is_empty() {
                console.tell(&console.messages.no_players());
                return Ok(());
            }
            return console.print(console.page(&RoundArguments::default()).players(&roster));
        }
        let (roster, changes) = store::change_roster(&store::lock(&game)?, &game, &requests)?;
        for change in &changes {
            console.tell(&console.messages.roster_change(change));
        }
        if changes.iter().any(|change| matches!(change, RosterChange::InTeam { .. })) {
            console.warn(roster.settings.unequal_teams().as_slice());
        }
        Ok(())
    }

    /// The rename comes first, so the other flags take the new name.
    fn requests(self) -> Vec<RosterRequest> {
        let mut requests = Vec::new();
        if let Ok([old, new]) = <[String; 2]>::try_from(self.rename) {
            requests.push(RosterRequest::Rename { old, new });
        }
        requests
            .extend(self.add.into_iter().map(|name| RosterRequest::Add { name, team: self.team.clone() }));
        requests.extend(self.away.into_iter().map(|name| RosterRequest::Away { name }));
        requests.extend(self.back.into_iter().map(|name| RosterRequest::Back { name }));
        requests
    }
}
