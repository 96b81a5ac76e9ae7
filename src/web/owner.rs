//! The thread that owns the evening. It does what has been asked, puts it on disk, and only then answers.
//! The thread first writes the evening's record as it is, so that a disk that takes nothing refuses a request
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
use crate::evening::{Actor, Evening, SeatId};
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
    Read(Reader<EveningOwner>),
    Joined(Answer<Joined>, oneshot::Sender<Answer<Joined>>),
    Saved(Answer<SeatId>, oneshot::Sender<Answer<Vec<u8>>>),
    Ordered(Answer<()>, oneshot::Sender<Answer<()>>),
}

pub struct EveningOwner {
    home: GameFolder,
    /// On the folder that the host started in, and on that of a later game.
    claims: (Claim, Option<Claim>),
    memory: Memory,
    evening: Evening,
    addresses: Addresses,
    audience: Audience,
    /// Why the memory is not on disk, and when that was last tried.
    unkept: Option<(Arc<Problems>, Instant)>,
    fingerprint: u64,
    next_look: Instant,
}

impl EveningOwner {
    pub fn new(
        home: GameFolder,
        claims: (Claim, Option<Claim>),
        memory: Memory,
        evening: Evening,
        addresses: Addresses,
        messages: Messages,
    ) -> Self {
        let audience = Audience::new(messages);
        let next_look = Instant::now();
        Self { home, claims, memory, evening, addresses, audience, unkept: None, fingerprint: 0, next_look }
    }

    pub fn run(mut self, queue: &Receiver<Job<EveningOwner>>) {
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
            self.evening.tick(Instant::now(), heard_until);
            self.answer(done);
            let status = status(&self.evening, &self.addresses, &self.unkept, Instant::now());
            self.audience.publish(status);
            if is_last {
                return;
            }
        }
    }

    fn watch_folder(&mut self) {
        let start = Instant::now();
        if start >= self.next_look {
            let fingerprint = hosting::fingerprint(self.evening.folder());
            if std::mem::replace(&mut self.fingerprint, fingerprint) != fingerprint {
                self.evening.look(start);
            }
            self.next_look = start + WATCH.max(20 * start.elapsed());
        }
    }

    /// Lists come first, so that none is late for having waited its turn.
    fn work(&mut self, jobs: Vec<Job<EveningOwner>>) -> Vec<Done> {
        let mut savings = Vec::new();
        let mut replies = Vec::new();
        let mut others = Vec::new();
        for job in jobs {
            match job {
                Job::Save { saving, reply } => {
                    self.evening.hear(saving.seat, Instant::now());
                    replies.push((saving.seat, reply));
                    savings.push(saving);
                }
                other => others.push(other),
            }
        }
        let has_changes = !savings.is_empty()
            || others.iter().any(|job| matches!(job, Job::Join { .. } | Job::Order { .. }));
        let mut writable = Ok(());
        let saved = self.evening.save(savings, Instant::now(), |evening| {
            if has_changes {
                let bytes = self.memory.to_bytes(evening.record(Instant::now()));
                writable = hosting::remember(&self.claims.0, &self.home, &bytes)
                    .map_err(|problem| Arc::new(problem.into()));
            }
            writable.clone()
        });
        if writable.is_err() {
            self.evening.mark_changed();
        }
        let saved = saved.into_iter().zip(replies);
        let mut done: Vec<_> =
            saved.map(|(saved, (seat, reply))| Done::Saved(saved.map(|()| seat), reply)).collect();
        for job in others {
            let now = Instant::now();
            match job {
                Job::Read { seat, read } => {
                    if let Some(seat) = seat {
                        self.evening.hear(seat, now);
                    }
                    done.push(Done::Read(read));
                }
                Job::Join { seated, name, team, reply } => {
                    let join = |()| self.join(seated, &name, team.as_deref(), now).map_err(Arc::new);
                    done.push(Done::Joined(writable.clone().and_then(join), reply));
                }
                Job::Order { actor, step, order, reply } => {
                    let order = |()| self.order(actor, step, order, now).map_err(Arc::new);
                    done.push(Done::Ordered(writable.clone().and_then(order), reply));
                }
                Job::Save { .. } | Job::Stop => {}
            }
        }
        done
    }

    fn join(
        &mut self,
        seated: Option<SeatId>,
        name: &str,
        team: Option<&str>,
        now: Instant,
    ) -> Result<Joined> {
        let (seat, cookie) = match seated.filter(|&seat| self.evening.seat(seat).is_some()) {
            Some(seat) => (seat, None),
            None => {
                let seat = self.evening.join(name, team, now)?;
                (seat, Some(self.memory.seats.add(seat)?))
            }
        };
        let player = self.evening.seat(seat).ok_or(HostFault::NoSeat)?.player.to_string();
        Ok(Joined { seat, player, cookie })
    }

    /// Some of the host's orders write several files, and must not seem to have done nothing if one fails.
    fn order(&mut self, actor: Actor, step: u64, order: Order, now: Instant) -> Result<()> {
        let before = (actor == Actor::Host).then(|| hosting::fingerprint(self.evening.folder()));
        self.carry_out(actor, step, order, now).map_err(|problems| match problems.0[..] {
            [Problem::Write { .. }, ..]
                if before.is_some_and(|old| old != hosting::fingerprint(self.evening.folder())) =>
            {
                HostFault::DoneInPart(problems).into()
            }
            _ => problems,
        })
    }

    fn carry_out(&mut self, actor: Actor, step: u64, order: Order, now: Instant) -> Result<()> {
        if let Actor::Seat(seat) = actor {
            self.evening.hear(seat, now);
            self.audience.hurry(Viewer::Seat(seat));
        }
        match order {
            Order::Act(action) => drop(self.evening.act(actor, step, action, now)?),
            _ if actor != Actor::Host => return Err(Problem::NotAllowed.into()),
            Order::NextAddress => {
                self.addresses.step();
                self.evening.mark_changed();
            }
            Order::PlayAgain => {
                let number = self.evening.make_next_game(step, &self.home)?;
                let game = self.home.later_game(number);
                let claim = hosting::claim(&game)?;
                self.evening.move_to(game, now)?;
                self.claims.1 = Some(claim);
            }
        }
        Ok(())
    }

    /// Puts the memory on disk, if it has changed.
    pub fn keep(&mut self, now: Instant) -> Result<()> {
        if !self.evening.is_kept() {
            self.memory.seats.retain(|seat| self.evening.seat(seat).is_some());
            self.addresses.host().clone_into(&mut self.memory.host);
            hosting::remember(&self.claims.0, &self.home, &self.memory.to_bytes(self.evening.record(now)))?;
            self.evening.mark_kept();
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
                    let list = answer.map(|seat| state::saved(self.evening.seat(seat)));
                    drop(reply.send(list));
                }
                Done::Joined(answer, reply) => {
                    let new = answer
                        .as_ref()
                        .ok()
                        .filter(|joined| joined.cookie.is_some())
                        .map(|joined| joined.seat);
                    let is_told = reply.send(answer).is_ok();
                    if let Some(seat) = new.filter(|_| !is_told) {
                        self.evening.cancel_join(seat);
                    }
                }
            }
        }
    }

    pub fn status(&self, now: Instant) -> Status<'_> {
        status(&self.evening, &self.addresses, &self.unkept, now)
    }

    pub fn snapshot(&mut self, viewer: Viewer, locale: Locale, now: Instant) -> Snapshot {
        self.audience.snapshot(status(&self.evening, &self.addresses, &self.unkept, now), viewer, locale)
    }

    pub fn listen(&mut self, viewer: Viewer, locale: Locale, now: Instant) -> watch::Receiver<Snapshot> {
        self.audience.add(status(&self.evening, &self.addresses, &self.unkept, now), viewer, locale)
    }

    pub fn time(&self, now: Instant) -> Value {
        state::time(&self.evening, now)
    }

    pub fn picture(&mut self) -> Option<ShownPicture> {
        self.audience.picture(&self.evening)
    }

    pub fn page(&mut self, locale: Locale) -> Option<Bytes> {
        self.audience.page(&self.evening, locale)
    }
}

/// The owner's fields are taken one by one, so that the audience can be borrowed beside them.
fn status<'a>(
    evening: &'a Evening,
    addresses: &'a Addresses,
    unkept: &'a Option<(Arc<Problems>, Instant)>,
    now: Instant,
) -> Status<'a> {
    let problems = match (evening.problems(), unkept) {
        ([], Some((problems, _))) => &problems.0,
        (problems, _) => problems,
    };
    Status { evening, addresses, problems, now }
}
