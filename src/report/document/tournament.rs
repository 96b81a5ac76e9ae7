//! A tournament's ranking, what each game gave each player, or every word.

use super::score::{marked_title, slips};
use super::table::{Column, Table, TableOf, or_dash};
use super::{Block, Document, Form, Layout, Part, Section, marked, words};
use crate::report::view::{TournamentLine, TournamentView};
use crate::text::Messages;
use crate::tournament::{Measures, RankBy};

const GAME_WIDTH: usize = 24;

impl<'a> Document<'a> {
    pub fn tournament(messages: &'a Messages, form: Form<'a>, view: &TournamentView) -> Self {
        let mut document = Self::new(messages, form, title(messages, view), None);
        let open_games =
            view.is_provisional().then(|| text!(messages, "tournament-open-games", games = view.open_games));
        let legend = || legend(messages, view).into_iter().map(Part::Note);
        if !form.is_page() {
            document.add_parts(
                [Part::Table(figures(messages, form, view, &view.lines))]
                    .into_iter()
                    .chain(legend())
                    .collect(),
            );
            document.blocks.extend(open_games.map(Block::Notice));
            return document;
        }

        if !view.is_detailed {
            // Nobody is said to have won, since another heat may follow.
            let names: Vec<_> =
                view.lines.iter().filter(|line| line.rank == 1).map(|line| line.player).collect();
            document.blocks.push(Block::Winner(text!(
                messages,
                "tournament-leaders",
                count = names.len(),
                names
            )));
        }
        let incomplete = (!view.is_complete).then(|| text!(messages, "tournament-incomplete"));
        document.blocks.extend(open_games.or(incomplete).map(Block::Notice));
        // What a column means stands above its table, since a long one ends off the screen.
        if view.is_detailed {
            document.add(
                Layout::Stacked,
                [Section::new(text!(messages, "tournament-figures"), legend().collect())],
            );
            let games = view.lines.chunk_by(|a, b| a.game == b.game).map(|lines| {
                Section::new(
                    lines[0].game.clone().unwrap_or_default(),
                    vec![Part::Table(figures(messages, form, view, lines))],
                )
            });
            document.add(Layout::SideBySide, games);
            return document;
        }
        let mut ranking = TableOf::new(&view.lines);
        add_ranks(messages, &mut ranking, &[view.rank_by]);
        ranking.bars(|line| line.measures.figure(view.rank_by));
        let ranking = meaning(messages, view.rank_by)
            .map(Part::Note)
            .into_iter()
            .chain([Part::Ranking(ranking.finish())]);
        let tables = figures(messages, form, view, &view.lines).across_pages(2).into_iter().map(Part::Table);
        let sections = [
            Section::new(text!(messages, "tournament-ranking"), ranking.collect()),
            Section::new(text!(messages, "tournament-figures"), legend().chain(tables).collect()),
        ];
        document.add(Layout::Stacked, sections);
        document
    }

    /// Every word: on a page a slip for each player, and in a terminal a table for each round of each game.
    pub fn tournament_words(messages: &'a Messages, form: Form<'a>, view: &TournamentView) -> Self {
        let title = marked(
            messages,
            text!(messages, "tournament-words-title", games = view.games),
            view.is_provisional(),
        );
        let mut document =
            Self::new(messages, form, if form.is_page() { title } else { String::new() }, None);
        let rounds = view
            .rounds
            .iter()
            .map(|(game, round)| (messages.labelled(game, &marked_title(messages, round)), round));
        if form.is_page() {
            document.add(Layout::Slips, slips(messages, rounds));
        } else {
            document.add(
                Layout::Stacked,
                rounds.map(|(title, round)| Section::new(title, words::one_by_one(messages, round))),
            );
        }
        document
    }
}

fn title(messages: &Messages, view: &TournamentView) -> String {
    let key = figure_title(messages, view.rank_by);
    let key = if messages.locale.lang().capitalises_nouns() { key } else { key.to_lowercase() };
    marked(messages, text!(messages, "tournament-title", games = view.games, key), view.is_provisional())
}

/// A player's place, share or points.
fn figure(messages: &Messages, measures: Measures, key: RankBy) -> String {
    messages.decimal(measures.figure(key), if key == RankBy::Points { 0 } else { 3 })
}

fn figure_title(messages: &Messages, key: RankBy) -> String {
    match key {
        RankBy::Place => text!(messages, "column-place"),
        RankBy::Share => text!(messages, "column-share"),
        RankBy::Points => text!(messages, "column-points"),
    }
}

/// Adds the rank, the name, and these figures, of which the first stands out. A star marks a player with an
/// open question in one of their games.
fn add_ranks(messages: &Messages, table: &mut TableOf<TournamentLine>, keys: &[RankBy]) {
    table.column(text!(messages, "column-rank"), Column::Rank, |line| line.rank);
    table.column(text!(messages, "column-player"), Column::Name, |line| {
        format!("{}{}", line.player, if line.is_provisional { " *" } else { "" })
    });
    for (at, &key) in keys.iter().enumerate() {
        let kind = if at == 0 { Column::Total } else { Column::Number };
        table.column(figure_title(messages, key), kind, |line| figure(messages, line.measures, key));
    }
}

/// The figure that ranks, those that break a tie, and what each heat gave.
fn figures(messages: &Messages, form: Form, view: &TournamentView, lines: &[TournamentLine]) -> Table {
    let mut table = TableOf::new(lines);
    // A page has a section for each game.
    if view.is_detailed && !form.is_page() {
        table.column(text!(messages, "column-game"), Column::Text(GAME_WIDTH), |line| {
            line.game.as_deref().unwrap_or_default()
        });
    }
    let mut keys = RankBy::ALL;
    keys.sort_by_key(|&key| key != view.rank_by);
    add_ranks(messages, &mut table, &keys);
    if !view.is_detailed {
        table.column(text!(messages, "column-games"), Column::Detail, |line| or_dash(line.games));
    }
    for (at, number) in view.heats.iter().enumerate() {
        table.column(text!(messages, "column-in-heat", number), Column::Number, |line| {
            or_dash(line.heats[at].map(|measures| figure(messages, measures, view.rank_by)))
        });
    }
    table.finish()
}

/// Points need no explaining.
fn meaning(messages: &Messages, key: RankBy) -> Option<String> {
    match key {
        RankBy::Place => Some(text!(messages, "tournament-legend-place")),
        RankBy::Share => Some(text!(messages, "tournament-legend-share")),
        RankBy::Points => None,
    }
}

/// A line for each column that needs one.
fn legend(messages: &Messages, view: &TournamentView) -> Vec<String> {
    let mut lines: Vec<_> = RankBy::ALL.into_iter().filter_map(|key| meaning(messages, key)).collect();
    if let Some(&heat) = view.heats.first() {
        let column = text!(messages, "column-in-heat", number = heat);
        lines.push(match view.rank_by {
            RankBy::Place => text!(messages, "tournament-legend-heat-place", column, heat),
            RankBy::Share => text!(messages, "tournament-legend-heat-share", column, heat),
            RankBy::Points => text!(messages, "tournament-legend-heat-points", column, heat),
        });
    }
    lines
}
