//! Who is looking at a page.

use crate::evening::{Actor, SeatId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The big screen, with the host's controls.
    Screen,
    Seat(SeatId),
    /// A television, or a phone that has yet to join.
    Watcher,
}

impl Viewer {
    pub fn seat(self) -> Option<SeatId> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    pub fn actor(self) -> Option<Actor> {
        if self == Self::Screen { Some(Actor::Host) } else { self.seat().map(Actor::Seat) }
    }
}
