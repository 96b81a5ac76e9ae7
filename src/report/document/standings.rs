//! A game's page: the winner, the rankings, the race round by round, the honours and the words.

use super::chart::{Chart, Curve};
use super::{Block, Column, Document, Layout, Part, Row, Section, Table};
use crate::report::cells;
use crate::report::view::{ScoreView, StandingLine, StandingsView};
use crate::report::wording::Heading;
use crate::text::Messages;

/// The players, or the teams.
struct Side<'a> {
    lines: &'a [StandingLine<'a>],
    are_teams: bool,
    is_by_mean: bool,
}

impl<'a> Document<'a> {
    /// `view` has all the game's rounds.
    pub fn standings(messages: &'a Messages, view: &ScoreView) -> Self {
        let standings = &view.standings;
        let mut page = Self::new(messages, messages.standings_title(standings), standings.name());
        page.blocks.push(Block::Winner(messages.leaders(standings)));
        page.qualify(standings);
        let sides = [
            Side { lines: &standings.teams, are_teams: true, is_by_mean: standings.is_by_mean },
            Side { lines: &standings.players, are_teams: false, is_by_mean: false },
        ];
        let sides = || sides.iter().filter(|side| !side.lines.is_empty());
        let sections: Vec<_> = sides()
            .map(|side| page.ranking(side))
            .chain(sides().map(|side| page.race(standings, side)))
            .collect();
        page.add(Layout::beside_ranking_of(standings.players.len()), sections);
        let honours: Vec<_> = standings.honours().iter().map(|honour| messages.honour(honour)).collect();
        if !honours.is_empty() {
            page.add(
                Layout::Stacked,
                [Section::new(say!(messages, "Honours", "Palmarès"), vec![Part::Facts(honours)])],
            );
        }
        let points = sides().flat_map(|side| page.by_round(standings, side)).collect();
        page.add(
            Layout::Stacked,
            [Section::new(say!(messages, "Points in each round", "Les points de chaque manche"), points)],
        );
        for round in &view.rounds {
            let words = Section {
                heading: messages.round_title(round),
                letter: Some(round.letter),
                parts: page.words(round),
            };
            page.add(Layout::Stacked, [words]);
        }
        page
    }

    fn name_column(&self, side: &Side) -> (String, Column) {
        self.column(if side.are_teams { Heading::Team } else { Heading::Player }, Column::Name)
    }

    /// What ranks a player or a team.
    fn figure(&self, side: &Side, line: &StandingLine) -> String {
        if side.is_by_mean { self.messages.mean(line.mean) } else { line.total.to_string() }
    }

    fn ranking(&self, side: &Side) -> Section {
        let messages = self.messages;
        let columns = vec![
            self.column(Heading::Rank, Column::Rank),
            self.name_column(side),
            self.column(if side.is_by_mean { Heading::Mean } else { Heading::Total }, Column::Total),
        ];
        let last = |line: &StandingLine| line.progress.last().copied().unwrap_or(0.0);
        let best = side.lines.iter().map(last).fold(f64::MIN_POSITIVE, f64::max);
        let row = |line: &StandingLine| Row {
            cells: vec![line.rank.to_string(), line.name.to_owned(), self.figure(side, line)],
            note: side.are_teams.then(|| line.members.join(", ")),
            bar: Some(last(line) / best),
        };
        let heading = if side.are_teams {
            say!(messages, "Teams", "Équipes")
        } else {
            messages.heading(Heading::Players)
        };
        Section::new(
            heading,
            vec![Part::Ranking(Table { columns, rows: side.lines.iter().map(row).collect() })],
        )
    }

    fn race(&self, standings: &StandingsView, side: &Side) -> Section {
        let messages = self.messages;
        let heading = match (side.are_teams, side.is_by_mean) {
            (false, _) => say!(messages, "Totals round by round", "Les totaux, manche après manche"),
            (true, false) => say!(messages, "Teams round by round", "Les équipes, manche après manche"),
            (true, true) => say!(messages, "Means round by round", "Les moyennes, manche après manche"),
        };
        let curve = |line: &StandingLine| Curve {
            rank: line.rank,
            name: line.name.to_owned(),
            values: line.progress.clone(),
            last: self.figure(side, line),
        };
        let chart = Chart {
            title: heading.clone(),
            steps: standings.rounds.iter().map(|&number| messages.heading(Heading::Round(number))).collect(),
            curves: side.lines.iter().map(curve).collect(),
            legend: say!(
                messages,
                "One by one. The band goes from the lowest to the highest.",
                "Chacun sa courbe. La bande va du score le plus bas au plus haut."
            ),
        };
        Section::new(heading, vec![Part::Chart(chart)])
    }

    fn by_round(&self, standings: &StandingsView, side: &Side) -> Vec<Part> {
        let mut columns = vec![self.name_column(side), self.column(Heading::Total, Column::Total)];
        columns.extend(
            standings.rounds.iter().map(|&number| self.column(Heading::Round(number), Column::Number)),
        );
        let row = |line: &StandingLine| {
            let points = line.points.iter().copied().map(cells::number);
            [line.name.to_owned(), line.total.to_string()].into_iter().chain(points).collect()
        };
        Table::new(columns, side.lines.iter().map(row)).in_parts(2)
    }
}
