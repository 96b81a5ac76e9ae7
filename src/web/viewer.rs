//! Who is looking at a page.

use crate::evening::room::GuestId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The big screen, with the host's controls.
    Screen,
    Seat(GuestId),
    /// A television, or a phone that has yet to join.
    Watcher,
}

impl Viewer {
    pub fn guest(self) -> Option<GuestId> {
        if let Self::Seat(guest) = self { Some(guest) } else { None }
    }
}
