use anyhow::Result;

use crate::cli::Console;
use crate::cli::values::text;
use crate::report::document::{Document, Form};
use crate::report::view::SeatingView;
use crate::report::wording;
use crate::rules::roster::{RosterChange, RosterRequest};
use crate::store::seating::TournamentFolder;
use crate::store::{self, GameFolder, Root};
use crate::text::Describe;

#[derive(clap::Args)]
pub struct Players {
    #[arg(long, value_name = "NAME")]
    add: Vec<String>,
    #[arg(long, value_name = "TEAM", requires = "add", value_parser = text)]
    team: Option<String>,
    #[arg(long, value_name = "NAME")]
    away: Vec<String>,
    #[arg(long, value_name = "NAME")]
    back: Vec<String>,
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], action = clap::ArgAction::Set)]
    rename: Vec<String>,
}

impl Players {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let requests = self.requests();
        if let Some((tournament, heat)) = TournamentFolder::around(root)? {
            return in_tournament(&tournament, heat, &requests, console);
        }
        let game = GameFolder::at_root(root);
        if requests.is_empty() {
            store::recover(&game)?;
            let roster = game.roster()?;
            if roster.players.is_empty() {
                let messages = &console.messages;
                let command =
                    messages.command(&format!("players --add {}", text!(messages, "help-value-name")));
                console.tell(&text!(messages, "players-none", command));
                return Ok(());
            }
            return console
                .print(Document::players(&console.messages, &roster).terminal(console.out_styling));
        }
        let _heat = store::lock_heat_of(&game)?;
        let (roster, changes) = store::change_roster(&store::lock(&game)?, &game, &requests)?;
        for change in &changes {
            console.tell(&change.describe(&console.messages));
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

/// `heat` is the number of the heat in whose folder the command was given.
fn in_tournament(
    tournament: &TournamentFolder,
    heat: Option<u32>,
    requests: &[RosterRequest],
    console: &Console,
) -> Result<()> {
    let messages = &console.messages;
    if requests.is_empty() {
        let mut plan = tournament.plan()?;
        plan.heats.retain(|other| heat.is_none_or(|number| other.number == number));
        let view = SeatingView::new(tournament.path, &plan, 0, &[]);
        return console
            .print(Document::seats(messages, Form::Terminal(None), &view).terminal(console.out_styling));
    }
    let done = store::change_seated(tournament, heat, requests)?;
    for (numbers, change) in &done.changes {
        console.tell(&wording::changed_at_table(messages, *numbers, change));
    }
    console.warn(&done.warnings);
    Ok(())
}
