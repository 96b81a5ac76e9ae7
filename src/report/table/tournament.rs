//! A tournament's ranking, or what each game gave each player.

use unicode_width::UnicodeWidthStr;

use super::{NAME_WIDTH, Page, side_by_side};
use crate::report::layout::{self, GAP};
use crate::report::view::{TournamentLine, TournamentView};
use crate::report::{WIDTH, cells};
use crate::rules::RankBy;

/// The rank and the player.
const NAMING: usize = 2;

impl Page<'_> {
    pub fn tournament(&self, view: &TournamentView) -> String {
        let messages = self.messages;
        let mut text = self.title(&cells::tournament_title(messages, view), view.is_provisional());
        text += &if view.is_detailed { self.by_game(view) } else { self.by_entrant(view) };
        text += &self.paragraph(&cells::tournament_legend(messages, view).join("\n"));
        if view.is_provisional() {
            text += &self.paragraph(&text!(messages, "tournament-open-games", games = view.open_games));
        }
        text
    }

    fn figures(&self, line: &TournamentLine) -> [String; 3] {
        RankBy::ALL.map(|key| cells::figure(self.messages, line.measures.figure(key), key))
    }

    fn by_game(&self, view: &TournamentView) -> String {
        let mut columns = vec![
            self.texts(text!(self.messages, "column-game"), 24),
            self.names(text!(self.messages, "column-player")),
            self.numbers(text!(self.messages, "column-rank")),
        ];
        columns.extend(RankBy::ALL.map(|key| self.numbers(cells::figure_title(self.messages, key))));
        let row = |line: &TournamentLine| {
            [
                [line.game.clone().unwrap_or_default(), cells::entrant(line), line.rank.to_string()],
                self.figures(line),
            ]
            .concat()
        };
        layout::table(self.styling, &columns, view.lines.iter().map(row))
    }

    /// The heats that do not fit beside the sums get a table of their own, or several.
    fn by_entrant(&self, view: &TournamentView) -> String {
        let mut columns = vec![
            self.numbers(text!(self.messages, "column-rank")),
            self.names(text!(self.messages, "column-player")),
            self.numbers(text!(self.messages, "column-games")),
        ];
        columns.extend(RankBy::ALL.map(|key| self.numbers(cells::figure_title(self.messages, key))));
        columns.extend(
            view.heats.iter().map(|&number| self.numbers(text!(self.messages, "column-in-heat", number))),
        );
        let row = |line: &TournamentLine| {
            let start = [line.rank.to_string(), cells::entrant(line), cells::number(line.games)];
            [&start[..], &self.figures(line), &cells::heats(self.messages, line, view.rank_by)].concat()
        };
        let rows: Vec<_> = view.lines.iter().map(row).collect();
        let width = |at: usize| {
            let widest = rows.iter().map(|row| row[at].width()).fold(columns[at].0.width(), usize::max);
            widest.min(NAME_WIDTH) + GAP
        };
        let widths: Vec<_> = (0..columns.len()).map(width).collect();
        let room = WIDTH + GAP - widths[..NAMING].iter().sum::<usize>();
        let mut tables = Vec::new();
        for part in side_by_side(&widths[NAMING..], room) {
            let part = NAMING + part.start..NAMING + part.end;
            let columns = [&columns[..NAMING], &columns[part.clone()]].concat();
            let rows = rows.iter().map(|row| [&row[..NAMING], &row[part.clone()]].concat());
            tables.push(layout::table(self.styling, &columns, rows));
        }
        tables.join("\n")
    }
}
