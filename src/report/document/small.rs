//! Results that are one table, and only for a terminal.

use super::Document;
use super::table::{Column, TableOf, or_dash};
use crate::report::{Comparison, WIDTH};
use crate::rules::roster::Roster;
use crate::text::{Describe, Messages};
use crate::words::Verdict;

impl<'a> Document<'a> {
    /// Verdicts on pairs of words.
    pub fn comparisons(messages: &'a Messages, comparisons: &[Comparison]) -> Self {
        let verdict = |pair: &Comparison| match pair.verdict {
            Verdict::Same(_) => text!(messages, "reason-verdict-same"),
            Verdict::Ask(_) => text!(messages, "reason-verdict-ask"),
            Verdict::Different { .. } => text!(messages, "reason-verdict-different"),
        };
        let table = TableOf::new(comparisons)
            .column("A".to_owned(), Column::Name, |pair| &pair.a)
            .column("B".to_owned(), Column::Name, |pair| &pair.b)
            .column(text!(messages, "column-verdict"), Column::Name, verdict)
            .column(text!(messages, "column-reason"), Column::Text(WIDTH), |pair| {
                pair.verdict.describe(messages)
            })
            .finish();
        Self::of_table(messages, table)
    }

    /// Who plays, in which team, and which rounds they miss.
    pub fn players(messages: &'a Messages, Roster { players, settings, .. }: &Roster) -> Self {
        let mut table = TableOf::new(players);
        table.column(text!(messages, "column-player"), Column::Name, |player| player);
        if !settings.teams.is_empty() {
            table.column(text!(messages, "column-team"), Column::Name, |player| {
                or_dash(settings.team_of(player).map(|team| &team.name))
            });
        }
        table.column(text!(messages, "column-away"), Column::Text(WIDTH / 2), |player| {
            or_dash(
                settings
                    .away_in(player)
                    .filter(|rounds| !rounds.is_empty())
                    .map(|rounds| rounds.describe(messages)),
            )
        });
        Self::of_table(messages, table.finish())
    }
}
