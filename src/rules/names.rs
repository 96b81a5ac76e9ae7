//! Finds a player by the name that was typed.

use crate::problem::Problem;
use crate::sheet::Player;
use crate::words::nearest;

/// The one of `players` whom the user calls `name`.
pub fn find<'a>(
    players: impl Iterator<Item = &'a Player> + Clone,
    name: &str,
) -> Result<&'a Player, Problem> {
    let typed = Player::new(name);
    players.clone().find(|player| **player == typed).ok_or_else(|| Problem::NotAPlayer {
        name: typed.to_string(),
        nearest: nearest_name(&typed, players),
    })
}

/// The name that may have been meant.
pub fn nearest_name<'a>(typed: &Player, players: impl Iterator<Item = &'a Player>) -> Option<String> {
    nearest(typed.key(), players.map(|player| (player.key(), player))).map(Player::to_string)
}
