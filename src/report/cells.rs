//! The rows that a table and a page both show, as text.

use super::view::{PlayerLine, RoundView, TeamLine, TournamentLine};
use super::wording::Heading;
use crate::rules::RankBy;
use crate::text::Messages;

const MOST_SPELLINGS: usize = 30;
/// It stands where a player has no sheet, or no game.
const BLANK: &str = "–";

pub fn number(number: Option<impl ToString>) -> String {
    number.map_or_else(|| BLANK.to_owned(), |number| number.to_string())
}

pub const COUNTS: [Heading; 3] = [Heading::Unique, Heading::Shared, Heading::Void];

/// Under [`COUNTS`].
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
        .map(|heat| number(heat.map(|measures| messages.figure(measures.figure(key), key))))
        .collect()
}
