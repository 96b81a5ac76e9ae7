//! A game's page: the winner, the rankings, the race round by round, the honours and the words.

use super::chart::{Chart, Curve};
use super::{Block, Column, Document, Fact, Layout, Part, Row, Section, Table};
use crate::report::view::{ScoreView, StandingLine, StandingsView};
use crate::report::{cells, wording};
use crate::rules::Honour;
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
        let mut page = Self::new(messages, wording::standings_title(messages, standings), standings.name());
        page.blocks.push(Block::Winner(wording::leaders(messages, standings)));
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
        let honours: Vec<_> = standings.honours().iter().map(|honour| fact(messages, honour)).collect();
        if !honours.is_empty() {
            page.add(
                Layout::Stacked,
                [Section::new(text!(messages, "standings-honours"), vec![Part::Facts(honours)])],
            );
        }
        let points = sides().flat_map(|side| page.by_round(standings, side)).collect();
        page.add(Layout::Stacked, [Section::new(text!(messages, "standings-by-round"), points)]);
        for round in &view.rounds {
            let words = Section {
                heading: cells::round_title(messages, round),
                letter: Some(round.letter),
                parts: page.words(round),
            };
            page.add(Layout::Stacked, [words]);
        }
        page
    }

    fn name_column(&self, side: &Side) -> (String, Column) {
        self.column(
            if side.are_teams {
                text!(self.messages, "column-team")
            } else {
                text!(self.messages, "column-player")
            },
            Column::Name,
        )
    }

    /// What ranks a player or a team.
    fn figure(&self, side: &Side, line: &StandingLine) -> String {
        if side.is_by_mean { self.messages.mean(line.mean) } else { line.total.to_string() }
    }

    fn ranking(&self, side: &Side) -> Section {
        let messages = self.messages;
        let columns = vec![
            self.column(text!(self.messages, "column-rank"), Column::Rank),
            self.name_column(side),
            self.column(
                if side.is_by_mean {
                    text!(self.messages, "column-mean")
                } else {
                    text!(self.messages, "column-total")
                },
                Column::Total,
            ),
        ];
        let last = |line: &StandingLine| line.progress.last().copied().unwrap_or(0.0);
        let best = side.lines.iter().map(last).fold(f64::MIN_POSITIVE, f64::max);
        let row = |line: &StandingLine| Row {
            cells: vec![line.rank.to_string(), line.name.to_owned(), self.figure(side, line)],
            note: side.are_teams.then(|| line.members.join(", ")),
            bar: Some(last(line) / best),
        };
        let heading = if side.are_teams {
            text!(messages, "standings-teams-heading")
        } else {
            text!(self.messages, "column-players")
        };
        Section::new(
            heading,
            vec![Part::Ranking(Table { columns, rows: side.lines.iter().map(row).collect() })],
        )
    }

    fn race(&self, standings: &StandingsView, side: &Side) -> Section {
        let messages = self.messages;
        let heading = match (side.are_teams, side.is_by_mean) {
            (false, _) => text!(messages, "standings-chart-of-totals"),
            (true, false) => text!(messages, "standings-chart-of-teams"),
            (true, true) => text!(messages, "standings-chart-of-means"),
        };
        let curve = |line: &StandingLine| Curve {
            rank: line.rank,
            name: line.name.to_owned(),
            values: line.progress.clone(),
            last: self.figure(side, line),
        };
        let chart = Chart {
            title: heading.clone(),
            steps: standings
                .rounds
                .iter()
                .map(|&number| text!(self.messages, "column-in-round", number))
                .collect(),
            curves: side.lines.iter().map(curve).collect(),
            legend: text!(messages, "standings-chart-legend"),
        };
        Section::new(heading, vec![Part::Chart(chart)])
    }

    fn by_round(&self, standings: &StandingsView, side: &Side) -> Vec<Part> {
        let mut columns =
            vec![self.name_column(side), self.column(text!(self.messages, "column-total"), Column::Total)];
        columns.extend(
            standings
                .rounds
                .iter()
                .map(|&number| self.column(text!(self.messages, "column-in-round", number), Column::Number)),
        );
        let row = |line: &StandingLine| {
            let points = line.points.iter().copied().map(cells::number);
            [line.name.to_owned(), line.total.to_string()].into_iter().chain(points).collect()
        };
        Table::new(columns, side.lines.iter().map(row)).in_parts(2)
    }
}

fn fact(messages: &Messages, honour: &Honour) -> Fact {
    let few = |items: Vec<String>| messages.few_of(&items, items.len());
    match honour {
        Honour::MostUnique { players, words } => Fact {
            label: text!(messages, "standings-most-unique"),
            value: messages.few_of(players, players.len()),
            detail: text!(messages, "count-words", words),
        },
        Honour::BestRound { feats, points } => Fact {
            label: text!(messages, "standings-best-round"),
            value: few(feats
                .iter()
                .map(|(name, round)| text!(messages, "standings-name-in-round", name, round))
                .collect()),
            detail: text!(messages, "count-points", points),
        },
        Honour::LongestWord { words, letters } => Fact {
            label: text!(messages, "standings-longest-word"),
            value: few(words.iter().map(|(word, player)| format!("{word} ({player})")).collect()),
            detail: text!(messages, "count-letters", letters),
        },
        Honour::MostShared { words, players } => Fact {
            label: text!(messages, "standings-most-shared"),
            value: messages.few_of(words, words.len()),
            detail: text!(messages, "count-players", players),
        },
    }
}
