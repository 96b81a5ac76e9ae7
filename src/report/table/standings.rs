//! A game so far: a column a round, the totals, and who leads or has won.

use std::ops::{Range, RangeInclusive};

use unicode_width::UnicodeWidthStr;

use super::{NAME_WIDTH, Page};
use crate::report::WIDTH;
use crate::report::layout::{self, Column, GAP, bar};
use crate::report::view::{StandingLine, StandingsView};

/// How wide the longest bar may be.
const BARS: RangeInclusive<usize> = 8..=24;

fn cell(points: Option<u64>) -> String {
    points.map_or_else(|| "–".to_owned(), |points| points.to_string())
}

impl Page<'_> {
    pub fn standings(&self, view: &StandingsView) -> String {
        let title = self.title(&self.voice.standings_title(view), view.is_provisional());
        format!(
            "{title}{}\n{}{}",
            self.rankings(view),
            self.verdict(view),
            self.open_rounds(view.open_rounds())
        )
    }

    /// The same for a screen, where what matters most must be on the first page.
    pub fn standings_leaders_first(&self, view: &StandingsView) -> String {
        let title = self.title(&self.voice.standings_title(view), view.is_provisional());
        format!(
            "{title}{}{}\n{}",
            self.verdict(view),
            self.open_rounds(view.open_rounds()),
            self.rankings(view)
        )
    }

    fn verdict(&self, view: &StandingsView) -> String {
        self.styling.good(layout::wrap(&self.voice.leaders(view), WIDTH).trim()) + "\n"
    }

    fn rankings(&self, view: &StandingsView) -> String {
        let voice = self.voice;
        let mut text = self.ranking(&view.rounds, self.player_column(), &view.players);
        if !view.teams.is_empty() {
            text += "\n";
            text += &self.ranking(&view.rounds, self.team_column(), &view.teams);
            let mut sentences = Vec::new();
            for StandingLine { name, members, .. } in &view.teams {
                let members = members.join(", ");
                sentences.push(say!(voice, "{name}: {members}.", "{name} : {members}."));
            }
            text += &self.paragraph(&sentences.join(" "));
        }
        text
    }

    /// One table, or several if the rounds do not fit side by side. The last has the totals.
    fn ranking(&self, rounds: &[u32], names: (String, Column), lines: &[StandingLine]) -> String {
        let titles: Vec<_> = rounds.iter().map(|number| say!(self.voice, "R{number}", "M{number}")).collect();
        let mut widths: Vec<_> = titles.iter().map(|title| title.len() + GAP).collect();
        let mut name_width = names.0.width();
        for line in lines {
            name_width = name_width.max(line.name.width()).min(NAME_WIDTH);
            for (width, &points) in widths.iter_mut().zip(&line.points) {
                *width = (*width).max(cell(points).width() + GAP);
            }
        }
        let best = lines.first().map_or(0, |line| line.total);
        let total_width = best.to_string().len().max(self.total_column().0.len());
        let room = WIDTH - (self.rank_column().0.len() + GAP + name_width + GAP + total_width);
        let kept_for_bars = if self.styling.is_terminal { BARS.start() + GAP } else { 0 };

        let mut tables = Vec::new();
        for part in side_by_side(&widths, room - kept_for_bars) {
            let has_total = part.end == rounds.len();
            let has_bars = has_total && self.styling.is_terminal && best > 0;
            let used: usize = widths[part.clone()].iter().sum();
            let bar_width = room.saturating_sub(used + GAP).min(*BARS.end());

            let mut columns = vec![self.rank_column(), names.clone()];
            columns.extend(titles[part.clone()].iter().map(|title| (title.clone(), Column::Number)));
            if has_total {
                columns.push(self.total_column());
            }
            if has_bars {
                columns.push((String::new(), Column::Text(bar_width)));
            }
            let rows = lines.iter().map(|line| {
                let mut row = vec![line.rank.to_string(), line.name.to_owned()];
                row.extend(line.points[part.clone()].iter().copied().map(cell));
                if has_total {
                    row.push(line.total.to_string());
                }
                if has_bars {
                    row.push(bar(line.total as f64 / best as f64, bar_width));
                }
                row
            });
            tables.push(layout::table(self.styling, &columns, rows));
        }
        tables.join("\n")
    }
}

/// Cuts columns of these widths into runs that each fit in `room`.
fn side_by_side(widths: &[usize], room: usize) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in 0..widths.len() {
        match runs.last_mut() {
            Some(run) if widths[run.start..=at].iter().sum::<usize>() <= room => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}
