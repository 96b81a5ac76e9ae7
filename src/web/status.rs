//! The game at one moment, from which each view of it is made.

use std::time::Instant;

use super::network::Addresses;
use crate::evening::room::Room;
use crate::problem::Problem;

#[derive(Clone, Copy)]
pub struct Status<'a> {
    pub room: &'a Room,
    pub addresses: &'a Addresses,
    pub problems: &'a [Problem],
    pub now: Instant,
}

pub fn remaining_ms(room: &Room, now: Instant) -> Option<u64> {
    room.remaining(now).map(|left| left.as_millis() as u64)
}
