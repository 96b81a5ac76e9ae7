//! What the evening's owner is asked to do, each with the way to answer it.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::oneshot;

use crate::evening::{Action, Actor, Saving, SeatId};
use crate::problem::Problems;

/// The outcome of a request. One failure of the disk may be that of many requests.
pub type Answer<T> = Result<T, Arc<Problems>>;

pub enum Order {
    Act(Action),
    PlayAgain,
    NextAddress,
}

pub type Reader<Owner> = Box<dyn FnOnce(&mut Owner, Instant) + Send>;

/// `Owner` is whatever does the job, which a reader is lent.
pub enum Job<Owner> {
    Read {
        seat: Option<SeatId>,
        read: Reader<Owner>,
    },
    Join {
        seated: Option<SeatId>,
        name: String,
        team: Option<String>,
        reply: oneshot::Sender<Answer<Joined>>,
    },
    /// The reply is the list as saved, in JSON.
    Save {
        saving: Saving,
        reply: oneshot::Sender<Answer<Vec<u8>>>,
    },
    Order {
        actor: Actor,
        step: u64,
        order: Order,
        reply: oneshot::Sender<Answer<()>>,
    },
    Stop,
}

pub struct Joined {
    pub seat: SeatId,
    pub player: String,
    /// The new seat's cookie, or none for a phone that had its seat already.
    pub cookie: Option<String>,
}

impl<Owner> Job<Owner> {
    pub fn read<T: Send + 'static>(
        seat: Option<SeatId>,
        reply: oneshot::Sender<T>,
        read: impl FnOnce(&mut Owner, Instant) -> T + Send + 'static,
    ) -> Self {
        Self::Read { seat, read: Box::new(|owner, now| drop(reply.send(read(owner, now)))) }
    }
}
