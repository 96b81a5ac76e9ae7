//! A tournament's page: its ranking, or what each game gave each player.

use super::{Block, Column, Document, Layout, Part, Row, Section, Table};
use crate::report::cells;
use crate::report::view::{TournamentLine, TournamentView};
use crate::rules::RankBy;
use crate::text::Messages;

impl<'a> Document<'a> {
    pub fn tournament(messages: &'a Messages, view: &TournamentView) -> Self {
        let mut page = Self::new(messages, cells::tournament_title(messages, view), None);
        if !view.is_detailed {
            page.blocks.push(Block::Winner(page.first_place(view)));
        }
        if view.is_provisional() {
            page.title += &format!(" {}", text!(messages, "result-provisional"));
            page.blocks.push(Block::Notice(text!(
                messages,
                "tournament-open-games",
                games = view.open_games
            )));
        } else if !view.is_complete {
            page.blocks.push(Block::Notice(text!(messages, "tournament-incomplete")));
        }
        let legend = cells::tournament_legend(messages, view).into_iter().map(Part::Note);
        if view.is_detailed {
            page.add(Layout::SideBySide, page.games(view));
            page.add(
                Layout::Stacked,
                [Section::new(text!(messages, "tournament-figures"), legend.collect())],
            );
        } else {
            let figures = page.figures(view).into_iter().chain(legend).collect();
            let figures = Section::new(text!(messages, "tournament-figures"), figures);
            page.add(Layout::Stacked, [page.entrants(view), figures]);
        }
        page
    }

    /// Nobody is said to have won, since another heat may follow.
    fn first_place(&self, view: &TournamentView) -> String {
        let leaders: Vec<_> =
            view.lines.iter().filter(|line| line.rank == 1).map(|line| line.player).collect();
        let names = self.messages.list(&leaders);
        text!(self.messages, "tournament-leaders", count = leaders.len(), names)
    }

    fn measure(&self, line: &TournamentLine, key: RankBy) -> String {
        cells::figure(self.messages, line.measures.figure(key), key)
    }

    /// The rank, the name, and these figures, of which the first stands out.
    fn ranked(&self, lines: &[TournamentLine], keys: &[RankBy]) -> Table {
        let mut columns = vec![
            self.column(text!(self.messages, "column-rank"), Column::Rank),
            self.column(text!(self.messages, "column-player"), Column::Name),
        ];
        for (at, &key) in keys.iter().enumerate() {
            columns.push(self.column(
                cells::figure_title(self.messages, key),
                if at == 0 { Column::Total } else { Column::Number },
            ));
        }
        let row = |line: &TournamentLine| {
            let figures = keys.iter().map(|&key| self.measure(line, key));
            [line.rank.to_string(), cells::entrant(line)].into_iter().chain(figures).collect()
        };
        Table::new(columns, lines.iter().map(row))
    }

    fn entrants(&self, view: &TournamentView) -> Section {
        let figure = |line: &TournamentLine| line.measures.figure(view.rank_by);
        let best = view.lines.iter().map(figure).fold(f64::MIN_POSITIVE, f64::max);
        let mut table = self.ranked(&view.lines, &[view.rank_by]);
        for (Row { bar, .. }, line) in table.rows.iter_mut().zip(&view.lines) {
            *bar = Some(figure(line) / best);
        }
        Section::new(text!(self.messages, "tournament-ranking"), vec![Part::Ranking(table)])
    }

    fn figures(&self, view: &TournamentView) -> Vec<Part> {
        let mut table = self.ranked(&view.lines, &in_turn(view.rank_by));
        table.columns.push(self.column(text!(self.messages, "column-games"), Column::Number));
        table.columns.extend(
            view.heats
                .iter()
                .map(|&number| self.column(text!(self.messages, "column-in-heat", number), Column::Number)),
        );
        for (row, line) in table.rows.iter_mut().zip(&view.lines) {
            row.cells.push(cells::number(line.games));
            row.cells.extend(cells::heats(self.messages, line, view.rank_by));
        }
        table.in_parts(2)
    }

    fn games(&self, view: &TournamentView) -> Vec<Section> {
        let game = |lines: &[TournamentLine]| {
            let table = self.ranked(lines, &in_turn(view.rank_by));
            Section::new(lines[0].game.clone().unwrap_or_default(), vec![Part::Table(table)])
        };
        view.lines.chunk_by(|a, b| a.game == b.game).map(game).collect()
    }
}

/// The figure that ranks first, then those that break a tie.
fn in_turn(first: RankBy) -> [RankBy; 3] {
    let mut keys = RankBy::ALL;
    keys.sort_by_key(|&key| key != first);
    keys
}
