//! A game so far: a column a round, the totals, and who leads or has won.

use unicode_width::UnicodeWidthStr;

use super::{NAME_WIDTH, Page};
use crate::report::WIDTH;
use crate::report::layout::{self, Column, GAP, bar};
use crate::report::voice::Noun;
use crate::rules::Game;

const BARS: std::ops::RangeInclusive<usize> = 8..=24;

/// A player's or a team's line.
struct Line<'a> {
    rank: usize,
    name: &'a str,
    /// For each round; none where no sheet was handed in.
    points: Vec<Option<u64>>,
    total: u64,
}

impl Page<'_> {
    pub fn standings(&self, game: &Game) -> String {
        let voice = self.voice;
        let players = game.standings.iter().map(|standing| {
            let points = standing
                .scores
                .iter()
                .zip(&standing.seats)
                .map(|(score, seat)| seat.map(|_| score.points))
                .collect();
            Line { rank: standing.rank, name: standing.player.name(), points, total: standing.total }
        });
        let teams = game.teams.iter().map(|team| Line {
            rank: team.rank,
            name: &team.name,
            points: team.points.iter().copied().map(Some).collect(),
            total: team.total,
        });
        let (players, teams): (Vec<_>, Vec<_>) = (players.collect(), teams.collect());

        let (last, of) =
            (game.rounds.last().map_or(0, |round| round.board.location.number), game.settings.rounds);
        let title = if game.is_over() {
            say!(voice, "Final standings", "Classement final")
        } else {
            say!(voice, "Standings after round {last} of {of}", "Classement après la manche {last} sur {of}")
        };
        let mut text =
            self.title(&title, game.is_provisional()) + &self.lines(game, self.player_column(), &players);
        if !teams.is_empty() {
            text += &format!("\n{}", self.lines(game, self.team_column(), &teams));
            let members = game.teams.iter().map(|team| (&team.name, team.members.join(", ")));
            text += &self.paragraph(
                &members
                    .map(|(team, members)| say!(voice, "{team}: {members}.", "{team} : {members}."))
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
        let verdict = self.paragraph(&self.leaders(
            game,
            if teams.is_empty() { &players } else { &teams },
            !teams.is_empty(),
        ));
        text += &format!("\n{}\n", self.styling.good(verdict.trim()));
        text + &self.open_rounds(game.rounds.iter())
    }

    /// One table, or several if the rounds do not fit side by side. The last has the totals.
    fn lines(&self, game: &Game, names: (String, Column), lines: &[Line]) -> String {
        let shown = |points: Option<u64>| points.map_or_else(|| "–".to_owned(), |points| points.to_string());
        let titles: Vec<_> = game
            .rounds
            .iter()
            .map(|round| round.board.location.number)
            .map(|number| say!(self.voice, "R{number}", "M{number}"))
            .collect();
        let round_width = |at: usize| {
            lines.iter().map(|line| shown(line.points[at]).width()).fold(titles[at].len(), usize::max) + GAP
        };
        let best = lines.first().map_or(0, |line| line.total);
        let name_width =
            lines.iter().map(|line| line.name.width()).fold(names.0.width(), usize::max).min(NAME_WIDTH);
        let fixed = self.rank_column().0.len()
            + name_width
            + best.to_string().len().max(self.total_column().0.len())
            + 2 * GAP;
        let room = WIDTH - fixed - if self.styling.is_terminal { BARS.start() + GAP } else { 0 };

        let (mut tables, mut start) = (Vec::new(), 0);
        while start < titles.len() {
            let (mut end, mut used) = (start + 1, round_width(start));
            while end < titles.len() && used + round_width(end) <= room {
                (end, used) = (end + 1, used + round_width(end));
            }
            let (has_total, has_bars) =
                (end == titles.len(), end == titles.len() && self.styling.is_terminal && best > 0);
            let bar_width = WIDTH.saturating_sub(fixed + used + GAP).min(*BARS.end());
            let mut columns = vec![self.rank_column(), names.clone()];
            columns.extend(titles[start..end].iter().map(|title| (title.clone(), Column::Number)));
            columns.extend(
                has_total
                    .then(|| self.total_column())
                    .into_iter()
                    .chain(has_bars.then(|| (String::new(), Column::Text(bar_width)))),
            );
            let rows = lines.iter().map(|line| {
                let mut row = vec![line.rank.to_string(), line.name.to_owned()];
                row.extend(line.points[start..end].iter().copied().map(shown));
                row.extend(
                    has_total
                        .then(|| line.total.to_string())
                        .into_iter()
                        .chain(has_bars.then(|| bar(line.total as f64 / best as f64, bar_width))),
                );
                row
            });
            tables.push(layout::table(self.styling, &columns, rows));
            start = end;
        }
        tables.join("\n")
    }

    fn leaders(&self, game: &Game, lines: &[Line], are_teams: bool) -> String {
        let voice = self.voice;
        let first: Vec<_> = lines.iter().filter(|line| line.rank == 1).collect();
        let (names, points) = (
            voice.list(first.iter().map(|line| line.name)),
            voice.count(first.first().map_or(0, |line| line.total), Noun::Point),
        );
        let names = match (are_teams, first.len()) {
            (false, _) => names,
            (true, 1) => say!(voice, "Team {names}", "L’équipe {names}"),
            (true, _) => say!(voice, "Teams {names}", "Les équipes {names}"),
        };
        match (game.is_over() && !game.is_provisional(), first.len()) {
            (true, 1) => say!(voice, "{names} wins with {points}!", "{names} gagne avec {points} !"),
            (true, _) => say!(
                voice,
                "{names} are joint winners with {points}!",
                "{names} gagnent ex æquo avec {points} !"
            ),
            (false, 1) if game.is_over() => say!(
                voice,
                "{names} is the provisional winner with {points}.",
                "{names} gagne provisoirement avec {points}."
            ),
            (false, _) if game.is_over() => say!(
                voice,
                "{names} are provisional joint winners with {points}.",
                "{names} sont provisoirement vainqueurs ex æquo avec {points}."
            ),
            (false, 1) => say!(voice, "{names} leads with {points}.", "{names} mène avec {points}."),
            (false, _) => {
                say!(voice, "{names} share the lead with {points}.", "{names} mènent ex æquo avec {points}.")
            }
        }
    }
}
