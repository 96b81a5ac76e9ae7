//! The game at one moment, from which each view of it is made.

use std::time::Instant;

use super::network::Addresses;
use crate::evening::Evening;
use crate::problem::Problem;

#[derive(Clone, Copy)]
pub struct Status<'a> {
    pub evening: &'a Evening,
    pub addresses: &'a Addresses,
    pub problems: &'a [Problem],
    pub now: Instant,
}

pub fn remaining_ms(evening: &Evening, now: Instant) -> Option<u64> {
    evening.remaining(now).map(|left| left.as_millis() as u64)
}
