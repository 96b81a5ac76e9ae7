//! Who plays, in which team, and which rounds they miss.

use super::Page;
use crate::report::WIDTH;
use crate::report::layout::{self, Column};
use crate::rules::roster::Roster;
use crate::text::Describe;

impl Page<'_> {
    pub fn players(&self, roster: &Roster) -> String {
        let (messages, settings) = (self.messages, &roster.settings);
        let has_teams = !settings.teams.is_empty();
        let mut columns = vec![self.names(text!(self.messages, "column-player"))];
        if has_teams {
            columns.push(self.names(text!(self.messages, "column-team")));
        }
        columns.push((text!(messages, "column-away"), Column::Text(WIDTH / 2)));
        let rows = roster.players.iter().map(|player| {
            let mut row = vec![player.name().to_owned()];
            if has_teams {
                row.push(settings.team_of(player).map_or("–", |team| &team.name).to_owned());
            }
            let away = settings.away_in(player).filter(|rounds| !rounds.is_empty());
            row.push(away.map_or_else(|| "–".to_owned(), |rounds| rounds.describe(messages)));
            row
        });
        layout::table(self.styling, &columns, rows)
    }
}
