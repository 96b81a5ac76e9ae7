//! The one source of chance that no seed fixes.

use std::hash::{BuildHasher, RandomState};

/// A number that nobody can foresee.
pub fn chance() -> u64 {
    // The standard library keys each `RandomState` from the system's randomness.
    RandomState::new().hash_one(())
}
