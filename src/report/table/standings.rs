//! A game so far: a column a round, the totals, and who leads or has won.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::{NAME_WIDTH, Page, side_by_side};
use crate::report::layout::{self, Column, GAP, bar};
use crate::report::view::{StandingLine, StandingsView};
use crate::report::{WIDTH, cells, wording};

/// How wide the longest bar may be.
const BARS: RangeInclusive<usize> = 8..=24;

impl Page<'_> {
    pub fn standings(&self, view: &StandingsView) -> String {
        let title = self.title(&wording::standings_title(self.messages, view), view.is_provisional());
        format!(
            "{title}{}\n{}{}",
            self.rankings(view),
            self.verdict(view),
            self.open_rounds(view.open_rounds()) + &self.pending(view)
        )
    }

    /// The same for a screen, where what matters most must be on the first page.
    pub fn standings_leaders_first(&self, view: &StandingsView) -> String {
        let title = self.title(&wording::standings_title(self.messages, view), view.is_provisional());
        format!(
            "{title}{}{}\n{}",
            self.verdict(view),
            self.open_rounds(view.open_rounds()) + &self.pending(view),
            self.rankings(view)
        )
    }

    fn verdict(&self, view: &StandingsView) -> String {
        self.styling.good(layout::wrap(&wording::leaders(self.messages, view), WIDTH).trim()) + "\n"
    }

    fn rankings(&self, view: &StandingsView) -> String {
        let messages = self.messages;
        let mut text = self.ranking(
            &view.rounds,
            self.names(text!(self.messages, "column-player")),
            &view.players,
            false,
        );
        if !view.teams.is_empty() {
            text += "\n";
            text += &self.ranking(
                &view.rounds,
                self.names(text!(self.messages, "column-team")),
                &view.teams,
                view.is_by_mean,
            );
            let sentences: Vec<_> = view
                .teams
                .iter()
                .map(|team| messages.labelled(team.name, &team.members.join(", ")) + ".")
                .collect();
            text += &self.paragraph(&sentences.join(" "));
        }
        text
    }

    /// One table, or several if the rounds do not fit side by side. The last has the totals.
    fn ranking(
        &self,
        rounds: &[u32],
        names: (String, Column),
        lines: &[StandingLine],
        is_by_mean: bool,
    ) -> String {
        let titles: Vec<_> =
            rounds.iter().map(|&number| text!(self.messages, "column-in-round", number)).collect();
        let mut widths: Vec<_> = titles.iter().map(|title| title.len() + GAP).collect();
        let mut name_width = names.0.width();
        for line in lines {
            name_width = name_width.max(line.name.width()).min(NAME_WIDTH);
            for (width, &points) in widths.iter_mut().zip(&line.points) {
                *width = (*width).max(cells::number(points).width() + GAP);
            }
        }
        let figure = |line: &StandingLine| if is_by_mean { line.mean } else { line.total as f64 };
        let best = lines.first().map_or(0.0, figure);
        let mut totals = vec![self.numbers(text!(self.messages, "column-total"))];
        let most = lines.iter().map(|line| line.total).max().unwrap_or(0);
        let mut total_width = most.to_string().len().max(totals[0].0.len());
        if is_by_mean {
            totals.push(self.numbers(text!(self.messages, "column-mean")));
            total_width += GAP + format!("{best:.2}").len().max(totals[1].0.len());
        }
        let room = WIDTH
            - (self.numbers(text!(self.messages, "column-rank")).0.len()
                + GAP
                + name_width
                + GAP
                + total_width);
        let kept_for_bars = if self.styling.is_terminal { BARS.start() + GAP } else { 0 };

        let mut tables = Vec::new();
        for part in side_by_side(&widths, room - kept_for_bars) {
            let has_total = part.end == rounds.len();
            let has_bars = has_total && self.styling.is_terminal && best > 0.0;
            let used: usize = widths[part.clone()].iter().sum();
            let bar_width = room.saturating_sub(used + GAP).min(*BARS.end());

            let mut columns = vec![self.numbers(text!(self.messages, "column-rank")), names.clone()];
            columns.extend(titles[part.clone()].iter().map(|title| (title.clone(), Column::Number)));
            if has_total {
                columns.extend(totals.clone());
            }
            if has_bars {
                columns.push((String::new(), Column::Text(bar_width)));
            }
            let rows = lines.iter().map(|line| {
                let mut row = vec![line.rank.to_string(), line.name.to_owned()];
                row.extend(line.points[part.clone()].iter().copied().map(cells::number));
                if has_total {
                    row.push(line.total.to_string());
                }
                if has_total && is_by_mean {
                    row.push(self.messages.mean(line.mean));
                }
                if has_bars {
                    row.push(bar(figure(line) / best, bar_width));
                }
                row
            });
            tables.push(layout::table(self.styling, &columns, rows));
        }
        tables.join("\n")
    }
}
