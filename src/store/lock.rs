//! Takes a game's lock, and with it a game in which no change is half made.

use super::{GameFolder, Lock, heats, import, journal, rename};
use crate::problem::Result;

/// Waits until nobody else is changing the game.
pub fn lock(game: &GameFolder) -> Result<Lock> {
    heats::check_is_game(game)?;
    let lock = Lock::take(game.root(), game.path())?;
    journal::finish(&lock, game)?;
    rename::finish(&lock, game)?;
    import::finish(&lock, game)?;
    Ok(lock)
}

/// For readers: waits for a change of several files that is under way, or finishes one that was cut short.
/// Whoever holds the lock finds none.
pub fn recover(game: &GameFolder) -> Result<()> {
    heats::check_is_game(game)?;
    if journal::is_unfinished(game) || rename::is_unfinished(game) || import::is_unfinished(game) {
        lock(game)?;
    }
    Ok(())
}
