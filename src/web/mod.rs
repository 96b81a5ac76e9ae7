//! A game on phones: HTTP, the seats' secrets, and the pages. It holds no rule.
//!
//! ```text
//! connection ──▶ guard ──▶ routes ──jobs──▶ owner ──▶ Evening, and the folder
//!                             ◀──snapshots── audience ◀── state
//! ```
//!
//! One thread serves every connection and never touches the disk. Another, the `EveningOwner`, changes the evening and writes it down.

mod assets;
mod audience;
mod connection;
mod guard;
mod job;
mod memory;
mod network;
mod owner;
mod reply;
mod routes;
mod state;
mod status;
mod viewer;

use std::net::IpAddr;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

pub use assets::REPORT_STYLE;
use guard::Guard;
pub use job::Order;
use job::{Answer, Job};
use memory::Memory;
pub use network::Addresses;
use owner::EveningOwner;
pub use routes::PAGE_ROUTE;
use routes::Site;
pub use status::Status;
use tokio::sync::oneshot;

use crate::evening::{Action, Actor, Evening};
use crate::problem::{HostFault, Result};
use crate::rules::PictureSource;
use crate::store::{Album, GameFolder, hosting, raise_file_limit};
use crate::text::Messages;
use crate::words::Lang;

pub struct Options {
    /// With no port, or 0, the server takes that of the last run if it is free.
    pub port: Option<u16>,
    /// With no address, the server listens on every network.
    pub bind: Option<IpAddr>,
    /// What phones call this computer, in place of its address.
    pub name: Option<String>,
    /// A folder of pictures, for this run alone.
    pub pictures: Option<Album>,
    /// Or where else they are to come from, which the settings then keep.
    pub source: Option<PictureSource>,
    /// The language of the words, in a game that has none yet.
    pub lang: Lang,
    /// For a browser that asks for none of our languages.
    pub messages: Messages,
}

pub struct Server {
    jobs: mpsc::Sender<Job<EveningOwner>>,
    owner: JoinHandle<()>,
}

impl Server {
    /// Once this returns, the addresses answer, and will be the same after a restart.
    pub fn start(home: GameFolder, options: Options) -> Result<Self> {
        let claim = hosting::claim(&home)?;
        let (mut memory, record) = Memory::recall(&home)?;
        let number = hosting::latest_game(&home);
        let game = home.later_game(number);
        let later_claim = (number > 1).then(|| hosting::claim(&game)).transpose()?;
        let mut evening = Evening::on_phones(game, options.lang, options.pictures, record, Instant::now())?;
        if let Some(source) = options.source.filter(|source| *source != evening.picture_source()) {
            evening.act(
                Actor::Host,
                evening.step(),
                Action::Pictures { source: source.text() },
                Instant::now(),
            )?;
        }

        raise_file_limit();
        let listeners = network::listen(options.bind, options.port, memory.port)?;
        memory.port = listeners[0].local_addr().map_err(HostFault::CannotStart)?.port();
        let guard = Guard::new(&memory, options.name.clone());
        let addresses = Addresses::new(options.bind, options.name, &memory);
        let mut owner = EveningOwner::new(
            home,
            (claim, later_claim),
            memory,
            evening,
            addresses,
            options.messages.clone(),
        );
        owner.keep(Instant::now())?;

        let (jobs, queue) = mpsc::channel();
        let site = Site { guard, jobs: jobs.clone(), messages: options.messages };
        connection::serve(listeners, site).map_err(HostFault::CannotStart)?;
        let owner =
            thread::Builder::new().spawn(move || owner.run(&queue)).map_err(HostFault::CannotStart)?;
        Ok(Self { jobs, owner })
    }

    fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job<EveningOwner>) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| HostFault::Stopping)?;
        Ok(answer.blocking_recv().map_err(|_| HostFault::Stopping)?)
    }

    /// What `read` makes of the game as it stands.
    pub fn read<T: Send + 'static>(&self, read: impl FnOnce(Status) -> T + Send + 'static) -> Result<T> {
        self.ask(|reply| Job::read(None, reply, |owner: &mut EveningOwner, now| read(owner.status(now))))
    }

    /// Acts as the host, who saw the game at `step`.
    pub fn order(&self, step: u64, order: Order) -> Answer<()> {
        self.ask(|reply| Job::Order { actor: Actor::Host, step, order, reply })?
    }

    /// Serves until the process is ended.
    pub fn wait(self) {
        self.owner.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }

    /// Lets any write that is under way finish.
    pub fn stop(self) {
        let _ = self.jobs.send(Job::Stop);
        self.wait();
    }
}
