//! The rows that a table and a page both show, as text.

use super::view::{PlayerLine, RoundView, TeamLine, TournamentLine, TournamentView};
use crate::rules::{RankBy, Scored};
use crate::text::Messages;

const MOST_SPELLINGS: usize = 30;
/// It stands where a player has no sheet, or no game.
const BLANK: &str = "–";

pub fn number(number: Option<impl ToString>) -> String {
    number.map_or_else(|| BLANK.to_owned(), |number| number.to_string())
}

pub fn count_titles(messages: &Messages) -> [String; 3] {
    [text!(messages, "column-unique"), text!(messages, "column-shared"), text!(messages, "column-void")]
}

/// Under [`count_titles`].
pub fn counts(line: &PlayerLine) -> [String; 3] {
    [line.score.unique, line.score.shared, line.score.void]
        .map(|count| number(line.has_sheet().then_some(count)))
}

/// The points, the total, and the mean where that ranks the teams.
pub fn team_points(messages: &Messages, line: &TeamLine) -> Vec<String> {
    let mut row = vec![line.points.to_string(), line.total.to_string()];
    row.extend(line.mean.map(|mean| messages.mean(mean)));
    row
}

/// Each as `chat = chats`.
pub fn merges(round: &RoundView) -> Vec<String> {
    let merges = round.merges().into_iter();
    merges
        .map(|forms| {
            forms.iter().take(MOST_SPELLINGS).map(|entry| entry.word()).collect::<Vec<_>>().join(" = ")
        })
        .collect()
}

/// With a star while one of the player's games has an open question.
pub fn entrant(line: &TournamentLine) -> String {
    if line.is_provisional { format!("{} *", line.player) } else { line.player.to_owned() }
}

/// For each heat, the figure that ranks the players.
pub fn heats(messages: &Messages, line: &TournamentLine, key: RankBy) -> Vec<String> {
    line.heats
        .iter()
        .map(|heat| number(heat.map(|measures| figure(messages, measures.figure(key), key))))
        .collect()
}

/// A player's place, share or points.
pub fn figure(messages: &Messages, figure: f64, key: RankBy) -> String {
    messages.decimal(figure, if key == RankBy::Points { 0 } else { 3 })
}

pub fn figure_title(messages: &Messages, key: RankBy) -> String {
    match key {
        RankBy::Place => text!(messages, "column-place"),
        RankBy::Share => text!(messages, "column-share"),
        RankBy::Points => text!(messages, "column-points"),
    }
}

pub fn round_title(messages: &Messages, round: &RoundView) -> String {
    text!(messages, "score-title", number = round.location.number, letter = round.letter)
}

/// The word that an entry may be a slip for.
pub fn spelling(messages: &Messages, word: Scored) -> Option<String> {
    Some(text!(messages, "fate-perhaps", meant = messages.quoted(word.meant()?)))
}

pub fn tournament_title(messages: &Messages, view: &TournamentView) -> String {
    let key = figure_title(messages, view.rank_by).to_lowercase();
    text!(messages, "tournament-title", games = view.games, key)
}

/// A line for each column that needs one.
pub fn tournament_legend(messages: &Messages, view: &TournamentView) -> Vec<String> {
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
