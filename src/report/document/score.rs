//! Rounds: their points and words for the whole table, or a slip for each player.

use std::collections::BTreeMap;

use super::{Block, Column, Document, Item, Layout, List, Part, Section, Table};
use crate::report::view::{PlayerLine, RoundView, ScoreView, StandingsView};
use crate::report::voice::Noun;
use crate::report::wording::Heading;
use crate::report::{Voice, cells};
use crate::rules::{Scored, Status};
use crate::sheet::Player;

impl<'a> Document<'a> {
    pub fn score(voice: &'a Voice, view: &ScoreView) -> Self {
        let mut page = Self::of_rounds(voice, view);
        for round in &view.rounds {
            // A lone round is named by the page's title.
            let heading =
                if view.rounds.len() > 1 { voice.round_title(round) } else { voice.heading(Heading::Points) };
            let points = Section { heading, letter: Some(round.letter), parts: page.points(round) };
            let words = Section::new(say!(voice, "Words", "Les mots"), page.words(round));
            page.add(Layout::SideBySide, [points, words]);
            page.add(Layout::Stacked, [page.questions(round)]);
        }
        page
    }

    /// By name, so that the order in which they are handed back tells nothing.
    pub fn slips(voice: &'a Voice, view: &ScoreView) -> Self {
        let mut page = Self::of_rounds(voice, view);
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

    fn of_rounds(voice: &'a Voice, view: &ScoreView) -> Self {
        let title = match &view.rounds[..] {
            [round] => voice.round_title(round),
            rounds => {
                let numbers = voice.list(rounds.iter().map(|round| round.location.number.to_string()));
                say!(voice, "Rounds {numbers}", "Manches {numbers}")
            }
        };
        let mut page = Self::new(voice, title, view.standings.name());
        page.qualify(&view.standings);
        page
    }

    /// Says on the page itself what may still change it, since its readers see no warning.
    pub(super) fn qualify(&mut self, standings: &StandingsView) {
        let voice = self.voice;
        let mut sentences: Vec<_> = standings
            .open_rounds()
            .map(|round| voice.open_round(round.location.number, round.questions))
            .collect();
        if !sentences.is_empty() {
            self.title += &voice.provisional();
        }
        let awaited = voice.list(standings.awaited());
        if !awaited.is_empty() {
            sentences.push(say!(
                voice,
                "A sheet is missing for {awaited}, and counts as 0 for now.",
                "Il manque une feuille pour {awaited} : elle compte pour 0 en attendant."
            ));
        }
        if !sentences.is_empty() {
            self.blocks.push(Block::Notice(sentences.join(" ")));
        }
    }

    fn points(&self, round: &RoundView) -> Vec<Part> {
        let mut parts = Vec::new();
        let sums = [self.column(Heading::Points, Column::Total), self.column(Heading::Total, Column::Number)];
        if let Some(first) = round.teams.first() {
            let mut columns =
                vec![self.column(Heading::Team, Column::Name), self.column(Heading::Members, Column::Text)];
            columns.extend(sums.clone());
            columns.extend(first.mean.map(|_| self.column(Heading::Mean, Column::Number)));
            parts.push(Part::Table(Table::new(
                columns,
                round.teams.iter().map(|team| cells::team(self.voice, team)),
            )));
        }
        let mut columns = vec![self.column(Heading::Player, Column::Name)];
        columns.extend(
            [Heading::Unique, Heading::Shared, Heading::Void].map(|title| self.column(title, Column::Number)),
        );
        columns.extend(sums);
        parts.push(Part::Table(Table::new(columns, round.players.iter().map(cells::player))));
        parts
    }

    /// Every word of a round. A shared one comes once, with the number of its writers.
    pub(super) fn words(&self, round: &RoundView) -> Vec<Part> {
        let voice = self.voice;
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
            (!word.status.counts()).then(|| item(word, Some(voice.fate(word, round.letter))))
        });

        let mut shared: Vec<_> = round.players.iter().flat_map(PlayerLine::words).collect();
        shared.retain(|word| word.status == Status::Shared && word.is_first_writer());
        shared.sort_by_key(|word| std::cmp::Reverse(word.shared_count()));
        let shared = shared.into_iter().map(|word| Item {
            text: word.entry.word().to_owned(),
            ..item(word, Some(format!("×{}", word.shared_count() + 1)))
        });
        let unlabelled = |items| vec![List { label: None, items }];
        let each = voice.count(round.points.shared, Noun::Point);

        let mut parts = Vec::new();
        for (heading, mut lists) in [
            (voice.heading(Heading::UniqueWords { each: round.points.unique }), unique),
            (
                say!(voice, "Shared words, {each} each", "Mots partagés, {each} chacun"),
                unlabelled(shared.collect()),
            ),
            (voice.heading(Heading::NoPoints), void),
            (
                voice.heading(Heading::Merges),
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
        let voice = self.voice;
        let questions = round.questions().map(|question| {
            let (asked, why) = (voice.motion(&question.motion), voice.grounds(question.grounds));
            Part::Text(format!("{asked} {why} {}", voice.stake(&question)))
        });
        Section::new(voice.heading(Heading::OpenQuestions), questions.collect())
    }

    /// One player's round. It is read apart from the page, so it says itself if it is provisional.
    fn slip(&self, round: &RoundView, line: &PlayerLine) -> [Part; 3] {
        let voice = self.voice;
        let title = voice.round_title(round)
            + &if round.is_provisional { voice.provisional() } else { String::new() };
        let row = |word: Scored| {
            let why = if word.known || word.meant().is_some() {
                voice.fate_and_spelling(word, round.letter)
            } else {
                let fate = voice.fate(word, round.letter);
                say!(voice, "{fate}; not in the dictionary", "{fate} ; absent du dictionnaire")
            };
            vec![word.entry.text.to_string(), word.points.to_string(), why]
        };
        let columns =
            [(Heading::Word, Column::Name), (Heading::Points, Column::Total), (Heading::Why, Column::Text)];
        let table =
            Table::new(columns.map(|(title, kind)| self.column(title, kind)).into(), line.words().map(row));
        let words = match (line.has_sheet(), table.rows.is_empty()) {
            (false, _) => {
                Part::Note(say!(voice, "No sheet was handed in.", "Pas de feuille pour cette manche."))
            }
            (true, true) => Part::Note(say!(voice, "No word on the sheet.", "Aucun mot sur la feuille.")),
            (true, false) => Part::Table(table),
        };
        let (points, total) = (voice.count(line.score.points, Noun::Point), line.total);
        let sum = say!(
            voice,
            "{points} in this round, {total} in all.",
            "{points} dans cette manche, {total} en tout."
        );
        [Part::Heading(title), words, Part::Text(sum)]
    }
}
