//! Rounds: their points and words for the whole table, or a slip for each player.

use std::collections::BTreeMap;

use super::{Block, Column, Document, Item, Layout, List, Part, Row, SHORT, Section, Table};
use crate::report::view::{PlayerLine, RoundView, ScoreView, StandingsView, TeamLine};
use crate::report::{cells, wording};
use crate::rules::{Scored, Status};
use crate::sheet::Player;
use crate::text::{Describe, Messages};

impl<'a> Document<'a> {
    pub fn score(messages: &'a Messages, view: &ScoreView) -> Self {
        let mut page = Self::of_rounds(messages, view);
        for round in &view.rounds {
            // A lone round is named by the page's title.
            let heading = if view.rounds.len() > 1 {
                cells::round_title(messages, round)
            } else {
                text!(messages, "column-points")
            };
            let points = Section { heading, letter: Some(round.letter), parts: page.points(round) };
            let words = Section::new(text!(messages, "score-words"), page.words(round));
            page.add(Layout::beside_ranking_of(round.players.len()), [points, words]);
            page.add(Layout::Stacked, [page.questions(round)]);
        }
        page
    }

    /// By name, so that the order in which they are handed back tells nothing.
    pub fn slips(messages: &'a Messages, view: &ScoreView) -> Self {
        let mut page = Self::of_rounds(messages, view);
        let mut slips: BTreeMap<Player, Vec<Part>> = BTreeMap::new();
        for round in &view.rounds {
            for line in &round.players {
                slips.entry(Player::new(line.name)).or_default().extend(page.slip(round, line));
            }
        }
        let slips = slips.into_iter().map(|(player, parts)| Section::new(player.to_string(), parts));
        page.add(Layout::Slips, slips);
        page
    }

    fn of_rounds(messages: &'a Messages, view: &ScoreView) -> Self {
        let title = match &view.rounds[..] {
            [round] => cells::round_title(messages, round),
            rounds => {
                let numbers = messages.list(rounds.iter().map(|round| round.location.number.to_string()));
                text!(messages, "score-rounds-title", numbers)
            }
        };
        let mut page = Self::new(messages, title, view.standings.name());
        page.qualify(&view.standings);
        page
    }

    /// Says on the page itself what may still change it, since its readers see no warning.
    pub(super) fn qualify(&mut self, standings: &StandingsView) {
        let messages = self.messages;
        let mut sentences: Vec<_> = standings
            .open_rounds()
            .map(|round| {
                text!(
                    messages,
                    "standings-open-round",
                    number = round.location.number,
                    questions = round.questions
                )
            })
            .chain(standings.pending().iter().map(|pending| pending.describe(messages)))
            .collect();
        if !sentences.is_empty() {
            self.title += &format!(" {}", text!(messages, "result-provisional"));
        }
        let awaited = messages.list(standings.awaited());
        if !awaited.is_empty() {
            sentences.push(text!(messages, "score-sheet-awaited", awaited));
        }
        if !sentences.is_empty() {
            self.blocks.push(Block::Notice(sentences.join(" ")));
        }
    }

    /// The points come before the counts, which a phone may have to scroll to and a class has no room for.
    fn points(&self, round: &RoundView) -> Vec<Part> {
        let columns = |name| {
            vec![
                self.column(name, Column::Name),
                self.column(text!(self.messages, "column-points"), Column::Total),
                self.column(text!(self.messages, "column-total"), Column::Number),
            ]
        };
        let mut parts = Vec::new();
        if let Some(first) = round.teams.first() {
            let mut columns = columns(text!(self.messages, "column-team"));
            columns
                .extend(first.mean.map(|_| self.column(text!(self.messages, "column-mean"), Column::Number)));
            let row = |team: &TeamLine| Row {
                cells: [team.name.to_owned()]
                    .into_iter()
                    .chain(cells::team_points(self.messages, team))
                    .collect(),
                note: Some(team.members.join(", ")),
                bar: None,
            };
            parts.push(Part::Table(Table { columns, rows: round.teams.iter().map(row).collect() }));
        }
        let mut columns = columns(text!(self.messages, "column-player"));
        let sums =
            |line: &PlayerLine| [line.name.to_owned(), line.score.points.to_string(), line.total.to_string()];
        parts.push(if round.players.len() > SHORT {
            Part::Ranking(Table::new(columns, round.players.iter().map(|line| sums(line).into())))
        } else {
            columns
                .extend(cells::count_titles(self.messages).map(|title| self.column(title, Column::Number)));
            Part::Table(Table::new(
                columns,
                round.players.iter().map(|line| [sums(line), cells::counts(line)].concat()),
            ))
        });
        parts
    }

    /// Every word of a round. A shared one comes once, with the number of its writers.
    pub(super) fn words(&self, round: &RoundView) -> Vec<Part> {
        let messages = self.messages;
        let item =
            |word: Scored, note| Item { text: word.entry.text.to_string(), note, status: Some(word.status) };
        let by_player = |describe: &dyn Fn(Scored) -> Option<Item>| {
            let list = |line: &PlayerLine| List {
                label: Some(line.name.to_owned()),
                items: line.words().filter_map(describe).collect(),
            };
            round.players.iter().map(list).collect()
        };
        let unique = by_player(&|word| (word.status == Status::Unique).then(|| item(word, None)));
        let void = by_player(&|word| {
            (!word.status.counts()).then(|| item(word, Some(wording::fate(messages, word, round.letter))))
        });

        let mut shared: Vec<_> = round.players.iter().flat_map(PlayerLine::words).collect();
        shared.retain(|word| word.status == Status::Shared && word.is_first_writer());
        shared.sort_by_key(|word| std::cmp::Reverse(word.shared_count()));
        let shared = shared.into_iter().map(|word| Item {
            text: word.entry.word().to_owned(),
            ..item(word, Some(format!("×{}", word.shared_count() + 1)))
        });
        let unlabelled = |items| vec![List { label: None, items }];
        let points = round.points.shared;

        let mut parts = Vec::new();
        for (heading, mut lists) in [
            (text!(self.messages, "score-unique-words", points = round.points.unique), unique),
            (text!(messages, "score-shared-words", points), unlabelled(shared.collect())),
            (text!(self.messages, "score-no-points"), void),
            (
                text!(self.messages, "score-merges"),
                unlabelled(cells::merges(round).into_iter().map(Item::plain).collect()),
            ),
        ] {
            lists.retain(|list| !list.items.is_empty());
            if !lists.is_empty() {
                parts.extend([Part::Heading(heading), Part::Lists(lists)]);
            }
        }
        parts
    }

    fn questions(&self, round: &RoundView) -> Section {
        let messages = self.messages;
        let questions = round.questions().map(|question| {
            let (asked, why) =
                (wording::motion(messages, &question.motion), question.grounds.describe(messages));
            let players = messages.list_of(&question.players.first, question.players.count);
            let stake = text!(messages, "score-stake", points = question.stake, players);
            Part::Text(format!("{asked} {why} {stake}"))
        });
        Section::new(text!(self.messages, "score-questions"), questions.collect())
    }

    /// One player's round. It is read apart from the page, so it says itself if it is provisional.
    fn slip(&self, round: &RoundView, line: &PlayerLine) -> [Part; 3] {
        let messages = self.messages;
        let title = cells::round_title(messages, round)
            + &if round.is_provisional {
                format!(" {}", text!(messages, "result-provisional"))
            } else {
                String::new()
            };
        let row = |word: Scored| {
            let unknown = || (!word.known).then(|| text!(messages, "score-unknown-word"));
            Row {
                cells: vec![
                    word.entry.text.to_string(),
                    word.points.to_string(),
                    wording::short_fate(messages, word, round.letter),
                ],
                note: cells::spelling(messages, word).or_else(unknown),
                bar: None,
            }
        };
        let columns = [
            (text!(self.messages, "column-word"), Column::Name),
            (text!(self.messages, "column-points"), Column::Total),
            (text!(self.messages, "column-why"), Column::Text),
        ];
        let columns = columns.map(|(title, kind)| self.column(title, kind)).into();
        let table = Table { columns, rows: line.words().map(row).collect() };
        let words = match (line.has_sheet(), table.rows.is_empty()) {
            (false, _) => Part::Note(text!(messages, "score-no-sheet")),
            (true, true) => Part::Note(text!(messages, "score-empty-sheet")),
            (true, false) => Part::Table(table),
        };
        let (points, total) = (line.score.points, line.total);
        let sum = text!(messages, "score-slip-sum", points, total);
        [Part::Heading(title), words, Part::Text(sum)]
    }
}
