//! Takes a game's lock.

use super::{GameFolder, Lock};
use crate::problem::Result;

/// Waits until nobody else is changing the game.
pub fn lock(game: &GameFolder) -> Result<Lock> {
    Ok(Lock::take(game.root(), game.path())?)
}
