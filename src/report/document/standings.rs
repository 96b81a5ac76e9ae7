//! A game so far: who leads, and each round's points. A page adds the race, the honours and the words.

use super::chart::{Chart, Curve};
use super::score::round_title;
use super::table::{Column, TableOf, or_dash};
use super::{Block, Document, Fact, Form, Layout, Part, Section, marked, picture, words};
use crate::report::view::{OpenRound, ScoreView, StandingLine, StandingsView};
use crate::report::wording::{self, RoundArguments};
use crate::rules::Honour;
use crate::text::{Describe, Messages};

/// The players, or the teams.
struct Side<'a> {
    messages: &'a Messages,
    standings: &'a StandingsView<'a>,
    lines: &'a [StandingLine<'a>],
    are_teams: bool,
}

impl<'a> Document<'a> {
    /// `view` has all the game's rounds.
    pub fn game_page(messages: &'a Messages, view: &ScoreView) -> Self {
        let standings = &view.standings;
        let mut page =
            Self::new(messages, Form::Page, wording::standings_title(messages, standings), standings.name());
        page.blocks.push(Block::Winner(wording::leaders(messages, standings)));
        page.qualify(standings);
        let sides: Vec<_> =
            Side::both(messages, standings).rev().filter(|side| !side.lines.is_empty()).collect();
        let sections = sides.iter().map(Side::ranking).chain(sides.iter().map(Side::race));
        page.add(Layout::beside_ranking_of(standings.players.len()), sections);
        let honours: Vec<_> = standings.honours().iter().map(|honour| fact(messages, honour)).collect();
        if !honours.is_empty() {
            page.add(
                Layout::Stacked,
                [Section::new(text!(messages, "standings-honours"), vec![Part::Facts(honours)])],
            );
        }
        let points = sides.iter().flat_map(|side| side.by_round(Form::Page)).collect();
        page.add(Layout::Stacked, [Section::new(text!(messages, "standings-by-round"), points)]);
        for round in &view.rounds {
            let mut parts = words::by_fate(messages, Form::Page, round);
            parts.extend(picture::finds(messages, round));
            page.add(
                Layout::Stacked,
                [Section { heading: round_title(messages, round), letter: Some(round.letter), parts }],
            );
        }
        page
    }

    /// For a terminal: the tables, then who leads.
    pub fn standings(
        messages: &'a Messages,
        arguments: Option<&'a RoundArguments>,
        view: &StandingsView,
    ) -> Self {
        let form = Form::Terminal(arguments);
        let title = marked(messages, wording::standings_title(messages, view), view.is_provisional());
        let mut document = Self::new(messages, form, title, None);
        let mut parts: Vec<_> = Side::both(messages, view).flat_map(|side| side.by_round(form)).collect();
        if !view.teams.is_empty() {
            let teams =
                view.teams.iter().map(|team| messages.labelled(team.name, &team.members.join(", ")) + ".");
            parts.push(Part::Text(teams.collect::<Vec<_>>().join(" ")));
        }
        document.add_parts(parts);
        document.blocks.push(Block::Winner(wording::leaders(messages, view)));
        document.blocks.extend(document.notices(view, view.open_rounds()).into_iter().map(Block::Notice));
        document
    }

    /// For a screen, where what matters most must be on the first page.
    pub fn leaders_first(mut self) -> Self {
        self.blocks.sort_by_key(|block| matches!(block, Block::Sections(..)));
        self
    }

    /// Says which of the `open` rounds, and which files, keep the totals provisional.
    pub(super) fn notices<'b>(
        &self,
        view: &StandingsView,
        open: impl Iterator<Item = OpenRound<'b>>,
    ) -> Vec<String> {
        let mut notices = Vec::new();
        for OpenRound { location, questions } in open {
            let mut notice =
                text!(self.messages, "standings-open-round", number = location.number, questions);
            if let Form::Terminal(Some(given)) = self.form {
                // A letter or paths were given for another round.
                let arguments = RoundArguments { paths: Vec::new(), letter: None, ..given.clone() };
                notice += &wording::vote_command(self.messages, location, &arguments);
            }
            notices.push(notice);
        }
        notices.extend(view.pending().iter().map(|pending| pending.describe(self.messages)));
        notices
    }

    /// Says on the page itself what may still change it, since its readers see no warning.
    pub(super) fn qualify(&mut self, view: &StandingsView) {
        let mut sentences = self.notices(view, view.open_rounds());
        self.title = marked(self.messages, std::mem::take(&mut self.title), !sentences.is_empty());
        let awaited = view.awaited();
        if !awaited.is_empty() {
            sentences.push(text!(self.messages, "score-sheet-awaited", awaited));
        }
        if !sentences.is_empty() {
            self.blocks.push(Block::Notice(sentences.join(" ")));
        }
    }
}

impl<'a> Side<'a> {
    /// The players, then the teams if there are any.
    fn both(messages: &'a Messages, standings: &'a StandingsView) -> impl DoubleEndedIterator<Item = Self> {
        let side = |lines, are_teams| Self { messages, standings, lines, are_teams };
        [side(&standings.players, false), side(&standings.teams, true)]
            .into_iter()
            .filter(|side| !side.are_teams || !side.lines.is_empty())
    }

    fn is_by_mean(&self) -> bool {
        self.are_teams && self.standings.is_by_mean
    }

    fn name_title(&self) -> String {
        if self.are_teams {
            text!(self.messages, "column-team")
        } else {
            text!(self.messages, "column-player")
        }
    }

    /// What ranks a player or a team.
    fn figure(&self, line: &StandingLine) -> f64 {
        if self.is_by_mean() { line.mean } else { line.total as f64 }
    }

    fn shown_figure(&self, line: &StandingLine) -> String {
        if self.is_by_mean() { self.messages.mean(line.mean) } else { line.total.to_string() }
    }

    fn ranking(&self) -> Section {
        let messages = self.messages;
        let figure =
            if self.is_by_mean() { text!(messages, "column-mean") } else { text!(messages, "column-total") };
        let table = TableOf::new(self.lines)
            .column(text!(messages, "column-rank"), Column::Rank, |line| line.rank)
            .column(self.name_title(), Column::Name, |line| line.name)
            .column(figure, Column::Total, |line| self.shown_figure(line))
            .notes(|line| self.are_teams.then(|| line.members.join(", ")))
            .bars(|line| self.figure(line))
            .finish();
        let heading = if self.are_teams {
            text!(messages, "standings-teams-heading")
        } else {
            text!(messages, "column-players")
        };
        Section::new(heading, vec![Part::Ranking(table)])
    }

    fn race(&self) -> Section {
        let messages = self.messages;
        let heading = match (self.are_teams, self.is_by_mean()) {
            (false, _) => text!(messages, "standings-chart-of-totals"),
            (true, false) => text!(messages, "standings-chart-of-teams"),
            (true, true) => text!(messages, "standings-chart-of-means"),
        };
        let curve = |line: &StandingLine| Curve {
            rank: line.rank,
            name: line.name.to_owned(),
            values: line.progress.clone(),
            last: self.shown_figure(line),
        };
        let chart = Chart {
            title: heading.clone(),
            steps: self
                .standings
                .rounds
                .iter()
                .map(|number| text!(messages, "column-in-round", number))
                .collect(),
            curves: self.lines.iter().map(curve).collect(),
            legend: text!(messages, "standings-chart-legend"),
        };
        Section::new(heading, vec![Part::Chart(chart)])
    }

    /// A column a round. A terminal has no other ranking, so there it also has the ranks, the means and the bars.
    fn by_round(&self, form: Form) -> Vec<Part> {
        let messages = self.messages;
        let mut table = TableOf::new(self.lines);
        if !form.is_page() {
            table
                .column(text!(messages, "column-rank"), Column::Rank, |line| line.rank)
                .bars(|line| self.figure(line));
        }
        table.column(self.name_title(), Column::Name, |line| line.name);
        table.column(text!(messages, "column-total"), Column::Total, |line| line.total);
        for (at, number) in self.standings.rounds.iter().enumerate() {
            table.column(text!(messages, "column-in-round", number), Column::Detail, |line| {
                or_dash(line.points[at])
            });
        }
        if form.is_page() {
            return table.finish().across_pages(2).into_iter().map(Part::Table).collect();
        }
        if self.is_by_mean() {
            table.column(text!(messages, "column-mean"), Column::Total, |line| self.shown_figure(line));
        }
        vec![Part::Table(table.finish())]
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
