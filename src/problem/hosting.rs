//! Why a game on phones cannot start, or a request is refused.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use super::{Problem, Problems, Warning};

#[derive(Debug)]
pub enum HostFault {
    AlreadyHosted { folder: PathBuf },
    CannotListen { address: SocketAddr, error: io::Error },
    CannotStart(io::Error),
    BadMemory { path: PathBuf },
    NoPictureFolder { folder: PathBuf },
    NoPictures { folder: PathBuf, skipped: Vec<Warning> },

    BadName { limit: usize },
    Seated { player: String },
    HasSheet { player: String },
    BothSeated { old: String, new: String },
    WouldJoin { player: String },
    SheetChanged { player: String },
    Locked,
    Full { limit: usize },
    NoSeat,
    NobodyThere,
    NotWriting,
    NoSuchQuestion,
    HostDecides,
    NothingToChallenge { word: String },
    Decided { word: String },
    TooManyChallenges { each: usize, in_all: usize },
    BadTeam { limit: usize },
    BadSetting,
    TooFewRounds { begun: u32 },
    // A write failed after an earlier one of the same request had been made.
    DoneInPart(Problems),

    NotFound,
    WrongMethod { allowed: &'static str },
    Foreign,
    BadRequest { detail: String },
    TooLarge { kibibytes: usize },
    TooFast,
    Stalled,
    Stopping,
}

impl From<HostFault> for Problem {
    fn from(fault: HostFault) -> Self {
        Self::Host(fault)
    }
}

impl From<HostFault> for Problems {
    fn from(fault: HostFault) -> Self {
        Problem::Host(fault).into()
    }
}
