//! A tournament's ranking, or what each game gave each player.

use super::table::{Column, Table, TableOf, or_dash};
use super::{Block, Document, Form, Layout, Part, Section, marked};
use crate::report::view::{TournamentLine, TournamentView};
use crate::text::Messages;
use crate::tournament::{Measures, RankBy};

const GAME_WIDTH: usize = 24;

impl<'a> Document<'a> {
    pub fn tournament(messages: &'a Messages, form: Form<'a>, view: &TournamentView) -> Self {
        let key = figure_title(messages, view.rank_by);
        let key = if messages.locale.lang().capitalises_nouns() { key } else { key.to_lowercase() };
        let title = text!(messages, "tournament-title", games = view.games, key);
        let mut document = Self::new(messages, form, marked(messages, title, view.is_provisional()), None);
        let open_games =
            view.is_provisional().then(|| text!(messages, "tournament-open-games", games = view.open_games));
        let legend = legend(messages, view).into_iter().map(Part::Note);
        if !form.is_page() {
            document.add_parts(
                [Part::Table(figures(messages, form, view, &view.lines))].into_iter().chain(legend).collect(),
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
        let mut parts = Vec::new();
        let mut sections = Vec::new();
        if view.is_detailed {
            let games = view.lines.chunk_by(|a, b| a.game == b.game).map(|lines| {
                Section::new(
                    lines[0].game.clone().unwrap_or_default(),
                    vec![Part::Table(figures(messages, form, view, lines))],
                )
            });
            document.add(Layout::SideBySide, games);
        } else {
            let mut ranking = TableOf::new(&view.lines);
            add_ranks(messages, &mut ranking, &[view.rank_by]);
            ranking.bars(|line| line.measures.figure(view.rank_by));
            sections.push(Section::new(
                text!(messages, "tournament-ranking"),
                vec![Part::Ranking(ranking.finish())],
            ));
            parts.extend(
                figures(messages, form, view, &view.lines).across_pages(2).into_iter().map(Part::Table),
            );
        }
        parts.extend(legend);
        sections.push(Section::new(text!(messages, "tournament-figures"), parts));
        document.add(Layout::Stacked, sections);
        document
    }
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

/// A line for each column that needs one.
fn legend(messages: &Messages, view: &TournamentView) -> Vec<String> {
    let mut lines =
        vec![text!(messages, "tournament-legend-place"), text!(messages, "tournament-legend-share")];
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
