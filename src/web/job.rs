//! What the keeper is asked to do, each with the way to answer it.

use std::time::Instant;

use tokio::sync::oneshot;

use super::Answer;
use super::keeper::Keeper;
use crate::evening::room::{GuestId, Request, Saving, Sender};

pub enum Order {
    Room(Request),
    PlayAgain,
    NextAddress,
}

pub type Reader = Box<dyn FnOnce(&mut Keeper, Instant) + Send>;

pub enum Job {
    Read {
        guest: Option<GuestId>,
        read: Reader,
    },
    Join {
        seated: Option<GuestId>,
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
        sender: Sender,
        step: u64,
        order: Order,
        reply: oneshot::Sender<Answer<()>>,
    },
    Stop,
}

pub struct Joined {
    pub guest: GuestId,
    pub player: String,
    /// None for a phone that had its seat already.
    pub cookie: Option<String>,
}

impl Job {
    pub fn read<T: Send + 'static>(
        guest: Option<GuestId>,
        reply: oneshot::Sender<T>,
        read: impl FnOnce(&mut Keeper, Instant) -> T + Send + 'static,
    ) -> Self {
        Self::Read { guest, read: Box::new(|keeper, now| drop(reply.send(read(keeper, now)))) }
    }
}
