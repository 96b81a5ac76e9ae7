//! Rounds: their points and words for the whole table, or a slip for each player.

use std::collections::BTreeMap;

use super::table::{Column, TableOf, or_dash};
use super::{Block, Document, Form, Layout, Part, SHORT, Section, marked, picture, questions, words};
use crate::report::WIDTH;
use crate::report::view::{OpenRound, PlayerLine, RoundView, ScoreView};
use crate::sheet::Player;
use crate::text::Messages;
use crate::threads;

/// From so many players, the questions are worked out while the words are listed.
const CROWD: usize = 30;

impl<'a> Document<'a> {
    /// With `every_word`, a page has a slip for each player, and a terminal one table of them all.
    pub fn score(messages: &'a Messages, form: Form<'a>, view: &ScoreView, every_word: bool) -> Self {
        if !form.is_page() {
            return Self::score_in_brief(messages, form, view, every_word);
        }
        let title = match &view.rounds[..] {
            [round] => round_title(messages, round),
            rounds => {
                let numbers: Vec<_> = rounds.iter().map(|round| round.location.number).collect();
                text!(messages, "score-rounds-title", numbers = messages.numbers(&numbers))
            }
        };
        let mut page = Self::new(messages, form, title, view.standings.name());
        page.qualify(&view.standings);
        if every_word {
            page.add(
                Layout::Slips,
                slips(messages, view.rounds.iter().map(|round| (marked_title(messages, round), round))),
            );
            return page;
        }
        for round in &view.rounds {
            // A lone round is named by the page's title.
            let heading = if view.rounds.len() > 1 {
                round_title(messages, round)
            } else {
                text!(messages, "column-points")
            };
            let points =
                Section { heading, letter: Some(round.letter), parts: points(messages, form, round, true) };
            let mut words =
                Section::new(text!(messages, "score-words"), words::by_fate(messages, form, round));
            words.parts.extend(picture::finds(messages, round));
            page.add(Layout::beside_ranking_of(round.players.len()), [points, words]);
            page.add(Layout::Stacked, [questions::in_full(messages, round)]);
        }
        page
    }

    fn score_in_brief(messages: &'a Messages, form: Form<'a>, view: &ScoreView, every_word: bool) -> Self {
        let mut document = Self::new(messages, form, String::new(), None);
        for round in &view.rounds {
            let words = || {
                if every_word {
                    words::one_by_one(messages, round)
                } else {
                    words::by_fate(messages, form, round)
                }
            };
            let (words, questions) = threads::both(round.players.len() > CROWD, words, || {
                questions::in_brief(messages, form, round, every_word)
            });
            let parts = points(messages, form, round, true).into_iter().chain(words);
            let parts = parts.chain(picture::finds(messages, round)).chain(questions);
            document.add(Layout::Stacked, [Section::new(marked_title(messages, round), parts.collect())]);
        }
        // The earliest open round is enough to say why the totals are provisional, and `standings` names them all.
        let is_shown = |open: &OpenRound| view.rounds.iter().any(|round| round.location == open.location);
        let open = view.standings.open_rounds().filter(|open| !is_shown(open)).take(1);
        document.blocks.extend(document.notices(&view.standings, open).into_iter().map(Block::Notice));
        document
    }

    /// One round with no running totals, as it is voted on in a dialogue.
    pub fn round_alone(messages: &'a Messages, round: &RoundView) -> Self {
        let form = Form::Terminal(None);
        let mut document = Self::new(messages, form, marked_title(messages, round), None);
        document.add_parts(points(messages, form, round, false));
        document.add_parts(words::by_fate(messages, form, round));
        document.add_parts(picture::finds(messages, round));
        document
    }

    /// The words that the table may challenge or rescue in a dialogue.
    pub fn notable_words(messages: &'a Messages, round: &RoundView) -> Self {
        let mut document = Self::new(messages, Form::Terminal(None), String::new(), None);
        document.add_parts(words::by_fate(messages, document.form, round));
        document
    }
}

pub fn round_title(messages: &Messages, round: &RoundView) -> String {
    text!(messages, "score-title", number = round.location.number, letter = round.letter)
}

pub fn marked_title(messages: &Messages, round: &RoundView) -> String {
    marked(messages, round_title(messages, round), round.is_provisional)
}

/// A page leads with the teams. A terminal leads with the players, by whose table a saved report is known.
fn points(messages: &Messages, form: Form, round: &RoundView, has_totals: bool) -> Vec<Part> {
    let mut parts = vec![players(messages, form, round, has_totals)];
    if !round.teams.is_empty() {
        parts.insert(usize::from(!form.is_page()), teams(messages, form, round, has_totals));
    }
    parts
}

fn players(messages: &Messages, form: Form, round: &RoundView, has_totals: bool) -> Part {
    let mut table = TableOf::new(&round.players);
    table.column(text!(messages, "column-player"), Column::Name, |line| line.name);
    table.column(text!(messages, "column-points"), Column::Total, |line| line.score.points);
    if has_totals {
        table.column(text!(messages, "column-total"), Column::Number, |line| line.total);
    }
    // A class's page has no room for the counts.
    if form.is_page() && round.players.len() > SHORT {
        return Part::Ranking(table.finish());
    }
    let count = |line: &PlayerLine, count| or_dash(line.has_sheet().then_some(count));
    table.column(text!(messages, "column-unique"), Column::Detail, |line| count(line, line.score.unique));
    table.column(text!(messages, "column-shared"), Column::Detail, |line| count(line, line.score.shared));
    table.column(text!(messages, "column-void"), Column::Detail, |line| count(line, line.score.void));
    Part::Table(table.finish())
}

fn teams(messages: &Messages, form: Form, round: &RoundView, has_totals: bool) -> Part {
    let mut table = TableOf::new(&round.teams);
    table.column(text!(messages, "column-team"), Column::Name, |team| team.name);
    if form.is_page() {
        table.notes(|team| Some(team.members.join(", ")));
    } else {
        table.column(text!(messages, "column-members"), Column::Text(WIDTH / 2), |team| {
            team.members.join(", ")
        });
    }
    table.column(text!(messages, "column-points"), Column::Total, |team| team.points);
    if has_totals {
        table.column(text!(messages, "column-total"), Column::Number, |team| team.total);
    }
    if has_totals && round.teams.iter().any(|team| team.mean.is_some()) {
        table.column(text!(messages, "column-mean"), Column::Number, |team| {
            or_dash(team.mean.map(|mean| messages.mean(mean)))
        });
    }
    Part::Table(table.finish())
}

/// By name, so that the order in which they are handed back tells nothing. A slip is read apart from the
/// page, so each round comes with a title that says all about it.
pub fn slips<'a>(
    messages: &Messages,
    rounds: impl Iterator<Item = (String, &'a RoundView<'a>)>,
) -> impl Iterator<Item = Section> {
    let mut slips: BTreeMap<Player, Vec<Part>> = BTreeMap::new();
    for (title, round) in rounds {
        for line in &round.players {
            slips.entry(Player::new(line.name)).or_default().extend([
                Part::Heading(title.clone()),
                words::of_player(messages, round, line),
                Part::Text(text!(messages, "score-slip-sum", points = line.score.points, total = line.total)),
            ]);
        }
    }
    slips.into_iter().map(|(player, parts)| Section::new(player.to_string(), parts))
}
