//! The thread that owns the room. It does what has been asked, puts it on disk, and only then answers.
//! The thread first writes the room's record as it is, so that a disk that takes nothing refuses a request
//! whole. Requests that come together share one wait for the disk.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use hyper::body::Bytes;
use serde_json::Value;
use tokio::sync::{oneshot, watch};

use super::audience::Audience;
use super::job::{Answer, Job, Joined, Order, Reader};
use super::memory::Memory;
use super::network::Addresses;
use super::state::{self, ShownPicture, Snapshot};
use super::status::Status;
use super::viewer::Viewer;
use crate::evening::room::{GuestId, Room, Sender};
use crate::problem::{HostFault, Problem, Problems, Result};
use crate::store::GameFolder;
use crate::store::hosting::{self, Claim};
use crate::text::{Locale, Messages};

/// The clock is read at least so often.
const TICK: Duration = Duration::from_millis(50);
/// The folder is checked so often, unless that would take over a twentieth of the time.
const WATCH: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(1);

/// A job that is done, but not yet on disk.
enum Done {
    Read(Reader<RoomOwner>),
    Joined(Answer<Joined>, oneshot::Sender<Answer<Joined>>),
    Saved(Answer<GuestId>, oneshot::Sender<Answer<Vec<u8>>>),
    Ordered(Answer<()>, oneshot::Sender<Answer<()>>),
}

pub struct RoomOwner {
    home: GameFolder,
    /// On the folder that the host started in, and on that of a later game.
    claims: (Claim, Option<Claim>),
    memory: Memory,
    room: Room,
    addresses: Addresses,
    audience: Audience,
    /// Why the memory is not on disk, and when that was last tried.
    unkept: Option<(Arc<Problems>, Instant)>,
    fingerprint: u64,
    next_look: Instant,
}

impl RoomOwner {
    pub fn new(
        home: GameFolder,
        claims: (Claim, Option<Claim>),
        memory: Memory,
        room: Room,
        addresses: Addresses,
        messages: Messages,
    ) -> Self {
        let audience = Audience::new(messages);
        let next_look = Instant::now();
        Self { home, claims, memory, room, addresses, audience, unkept: None, fingerprint: 0, next_look }
    }

    pub fn run(mut self, queue: &Receiver<Job<RoomOwner>>) {
        loop {
            let first = match queue.recv_timeout(TICK) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let heard_until = Instant::now();
            // A connection asks for one thing at a time, which bounds the batch.
            let jobs: Vec<_> = first.into_iter().chain(queue.try_iter()).collect();
            let is_last = jobs.iter().any(|job| matches!(job, Job::Stop));
            self.watch_folder();
            let done = self.work(jobs);
            self.room.tick(Instant::now(), heard_until);
            self.answer(done);
            let status = status(&self.room, &self.addresses, &self.unkept, Instant::now());
            self.audience.publish(status);
            if is_last {
                return;
            }
        }
    }

    fn watch_folder(&mut self) {
        let start = Instant::now();
        if start >= self.next_look {
            let fingerprint = hosting::fingerprint(self.room.folder());
            if std::mem::replace(&mut self.fingerprint, fingerprint) != fingerprint {
                self.room.look(start);
            }
            self.next_look = start + WATCH.max(20 * start.elapsed());
        }
    }

    /// Lists come first, so that none is late for having waited its turn.
    fn work(&mut self, jobs: Vec<Job<RoomOwner>>) -> Vec<Done> {
        let mut savings = Vec::new();
        let mut replies = Vec::new();
        let mut others = Vec::new();
        for job in jobs {
            match job {
                Job::Save { saving, reply } => {
                    self.room.hear(saving.guest, Instant::now());
                    replies.push((saving.guest, reply));
                    savings.push(saving);
                }
                other => others.push(other),
            }
        }
        let has_changes = !savings.is_empty()
            || others.iter().any(|job| matches!(job, Job::Join { .. } | Job::Order { .. }));
        let mut writable = Ok(());
        let saved = self.room.save(savings, Instant::now(), |room| {
            if has_changes {
                let bytes = self.memory.to_bytes(room.record(Instant::now()));
                writable = hosting::remember(&self.claims.0, &self.home, &bytes)
                    .map_err(|problem| Arc::new(problem.into()));
            }
            writable.clone()
        });
        if writable.is_err() {
            self.room.mark_changed();
        }
        let saved = saved.into_iter().zip(replies);
        let mut done: Vec<_> =
            saved.map(|(saved, (guest, reply))| Done::Saved(saved.map(|()| guest), reply)).collect();
        for job in others {
            let now = Instant::now();
            match job {
                Job::Read { guest, read } => {
                    if let Some(guest) = guest {
                        self.room.hear(guest, now);
                    }
                    done.push(Done::Read(read));
                }
                Job::Join { seated, name, team, reply } => {
                    let join = |()| self.join(seated, &name, team.as_deref(), now).map_err(Arc::new);
                    done.push(Done::Joined(writable.clone().and_then(join), reply));
                }
                Job::Order { sender, step, order, reply } => {
                    let order = |()| self.order(sender, step, order, now).map_err(Arc::new);
                    done.push(Done::Ordered(writable.clone().and_then(order), reply));
                }
                Job::Save { .. } | Job::Stop => {}
            }
        }
        done
    }

    fn join(
        &mut self,
        seated: Option<GuestId>,
        name: &str,
        team: Option<&str>,
        now: Instant,
    ) -> Result<Joined> {
        let (guest, cookie) = match seated.filter(|&guest| self.room.guest(guest).is_some()) {
            Some(guest) => (guest, None),
            None => {
                let guest = self.room.join(name, team, now)?;
                (guest, Some(self.memory.seats.add(guest)?))
            }
        };
        let player = self.room.guest(guest).ok_or(HostFault::NoSeat)?.player.to_string();
        Ok(Joined { guest, player, cookie })
    }

    /// Some of the host's orders write several files, and must not seem to have done nothing if one fails.
    fn order(&mut self, sender: Sender, step: u64, order: Order, now: Instant) -> Result<()> {
        let before = (sender == Sender::Host).then(|| hosting::fingerprint(self.room.folder()));
        self.carry_out(sender, step, order, now).map_err(|problems| match problems.0[..] {
            [Problem::Write { .. }, ..]
                if before.is_some_and(|old| old != hosting::fingerprint(self.room.folder())) =>
            {
                HostFault::DoneInPart(problems).into()
            }
            _ => problems,
        })
    }

    fn carry_out(&mut self, sender: Sender, step: u64, order: Order, now: Instant) -> Result<()> {
        if let Sender::Guest(guest) = sender {
            self.room.hear(guest, now);
            self.audience.hurry(Viewer::Seat(guest));
        }
        match order {
            Order::Room(request) => self.room.act(sender, step, request, now)?,
            _ if sender != Sender::Host => return Err(Problem::NotAllowed.into()),
            Order::NextAddress => {
                self.addresses.step();
                self.room.mark_changed();
            }
            Order::PlayAgain => {
                let number = self.room.make_next_game(step, &self.home)?;
                let game = self.home.later_game(number);
                let claim = hosting::claim(&game)?;
                self.room.move_to(game, now)?;
                self.claims.1 = Some(claim);
            }
        }
        Ok(())
    }

    /// Puts the memory on disk, if it has changed.
    pub fn keep(&mut self, now: Instant) -> Result<()> {
        if !self.room.is_kept() {
            self.memory.seats.retain(|guest| self.room.guest(guest).is_some());
            self.addresses.host().clone_into(&mut self.memory.host);
            hosting::remember(&self.claims.0, &self.home, &self.memory.to_bytes(self.room.record(now)))?;
            self.room.mark_kept();
        }
        Ok(())
    }

    fn answer(&mut self, done: Vec<Done>) {
        let now = Instant::now();
        let has_changes = done.iter().any(|done| !matches!(done, Done::Read(_)));
        if has_changes || self.unkept.as_ref().is_none_or(|&(_, tried)| now >= tried + RETRY) {
            self.unkept = self.keep(now).err().map(|problems| (Arc::new(problems), now));
        }
        if has_changes {
            self.audience.note_change();
        }
        // What is done stays done even if the record could not follow, and that is tried again. Whoever
        // has hung up needs no answer.
        for done in done {
            match done {
                Done::Read(read) => read(self, Instant::now()),
                Done::Ordered(answer, reply) => drop(reply.send(answer)),
                Done::Saved(answer, reply) => {
                    let list = answer.map(|guest| state::saved(self.room.guest(guest)));
                    drop(reply.send(list));
                }
                Done::Joined(answer, reply) => {
                    let new = answer
                        .as_ref()
                        .ok()
                        .filter(|joined| joined.cookie.is_some())
                        .map(|joined| joined.guest);
                    let is_told = reply.send(answer).is_ok();
                    if let Some(guest) = new.filter(|_| !is_told) {
                        self.room.cancel_join(guest);
                    }
                }
            }
        }
    }

    pub fn status(&self, now: Instant) -> Status<'_> {
        status(&self.room, &self.addresses, &self.unkept, now)
    }

    pub fn snapshot(&mut self, viewer: Viewer, locale: Locale, now: Instant) -> Snapshot {
        self.audience.snapshot(status(&self.room, &self.addresses, &self.unkept, now), viewer, locale)
    }

    pub fn listen(&mut self, viewer: Viewer, locale: Locale, now: Instant) -> watch::Receiver<Snapshot> {
        self.audience.add(status(&self.room, &self.addresses, &self.unkept, now), viewer, locale)
    }

    pub fn time(&self, now: Instant) -> Value {
        state::time(&self.room, now)
    }

    pub fn picture(&mut self) -> Option<ShownPicture> {
        self.audience.picture(&self.room)
    }

    pub fn page(&mut self, locale: Locale) -> Option<Bytes> {
        self.audience.page(&self.room, locale)
    }
}

/// The owner's fields are taken one by one, so that the audience can be borrowed beside them.
fn status<'a>(
    room: &'a Room,
    addresses: &'a Addresses,
    unkept: &'a Option<(Arc<Problems>, Instant)>,
    now: Instant,
) -> Status<'a> {
    let problems = match (room.problems(), unkept) {
        ([], Some((problems, _))) => &problems.0,
        (problems, _) => problems,
    };
    Status { room, addresses, problems, now }
}
