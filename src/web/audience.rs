//! The viewers who listen for events. Each is sent whole snapshots, and only ever the latest.

use std::time::{Duration, Instant};

use http_body_util::Either;
use http_body_util::channel::Channel;
use hyper::body::Bytes;
use tokio::sync::watch;
use tokio::time::timeout;

use super::guard::PATIENCE;
use super::reply::{self, Response};
use super::state::{Composer, ShownPicture, Snapshot};
use super::status::Status;
use super::viewer::Viewer;
use crate::evening::Evening;
use crate::evening::Glass;
use crate::text::{Locale, Messages};

/// A page that misses two of these opens its stream again.
const HEARTBEAT: Duration = Duration::from_secs(4);
/// Safari may hold back the end of a chunk until the next one comes (WebKit bug 322545), so the first
/// heartbeat after a snapshot is this early.
const NUDGE: Duration = Duration::from_millis(100);
const SOONEST: Duration = Duration::from_millis(40);
/// Phones fall asleep, and the folder changes, with no request to say so.
const LATEST: Duration = Duration::from_millis(500);
/// What all the phones together are sent of news that can wait, so that a hall's Wi-Fi copes.
const BYTES_A_SECOND: f64 = 1_000_000.0;
const MOST_STREAMS_A_SEAT: usize = 6;
const MOST_WATCHERS: usize = 600;

pub struct Audience {
    composer: Composer,
    listeners: Vec<Listener>,
    moment: Moment,
    has_news: bool,
    /// When the last snapshots were made, and how long that took.
    last: (Instant, Duration),
}

/// When it changes, everyone is told at once.
type Moment = (u64, Option<Glass>);

struct Listener {
    viewer: Viewer,
    locale: Locale,
    sender: watch::Sender<Snapshot>,
    /// When the listener was last sent a snapshot, or none if it is owed the outcome of its own request.
    sent_at: Option<Instant>,
}

impl Audience {
    pub fn new(messages: Messages) -> Self {
        let composer = Composer::new(messages);
        let last = (Instant::now(), Duration::ZERO);
        Self { composer, listeners: Vec::new(), moment: (0, None), has_news: false, last }
    }

    pub fn snapshot(&mut self, status: Status, viewer: Viewer, locale: Locale) -> Snapshot {
        self.composer.follow(status);
        self.composer.snapshot(status, viewer, locale)
    }

    pub fn picture(&mut self, evening: &Evening) -> Option<ShownPicture> {
        self.composer.picture(evening).cloned()
    }

    pub fn page(&mut self, evening: &Evening, locale: Locale) -> Option<Bytes> {
        self.composer.page(evening, locale)
    }

    /// One stream too many ends the oldest, which is most likely dead.
    pub fn add(&mut self, status: Status, viewer: Viewer, locale: Locale) -> watch::Receiver<Snapshot> {
        let most = if viewer == Viewer::Watcher { MOST_WATCHERS } else { MOST_STREAMS_A_SEAT };
        self.listeners.retain(|listener| !listener.sender.is_closed());
        let alike: Vec<_> =
            (0..self.listeners.len()).filter(|&at| self.listeners[at].viewer == viewer).collect();
        if alike.len() >= most {
            self.listeners.remove(alike[0]);
        }
        let (sender, receiver) = watch::channel(self.snapshot(status, viewer, locale));
        self.listeners.push(Listener { viewer, locale, sender, sent_at: Some(status.now) });
        self.has_news = true;
        receiver
    }

    pub fn note_change(&mut self) {
        self.has_news = true;
    }

    /// Whoever has just acted sees what came of it without waiting their turn.
    pub fn hurry(&mut self, viewer: Viewer) {
        for listener in self.listeners.iter_mut().filter(|listener| listener.viewer == viewer) {
            listener.sent_at = None;
        }
    }

    pub fn publish(&mut self, status: Status) {
        let moment = (status.evening.step(), status.evening.glass());
        let is_urgent = std::mem::replace(&mut self.moment, moment) != moment;
        let (last, cost) = self.last;
        let pause = if self.has_news { SOONEST } else { LATEST };
        if !is_urgent && status.now < last + pause.max(20 * cost) {
            return;
        }
        self.has_news = false;
        self.listeners.retain(|listener| !listener.sender.is_closed());
        if !self.listeners.is_empty() {
            self.composer.follow(status);
        }
        let share = BYTES_A_SECOND / self.listeners.len() as f64;
        for listener in &mut self.listeners {
            let wait = Duration::from_secs_f64(listener.sender.borrow().size() as f64 / share);
            let must_wait = listener.sent_at.is_some_and(|sent_at| status.now < sent_at + wait);
            if must_wait && !is_urgent && listener.viewer != Viewer::Screen {
                self.has_news = true;
                continue;
            }
            let snapshot = self.composer.snapshot(status, listener.viewer, listener.locale);
            if is_urgent || snapshot.is_news_after(&listener.sender.borrow()) {
                listener.sender.send_replace(snapshot);
                listener.sent_at = Some(status.now);
            }
        }
        // A new step costs the most, and says nothing of what the next snapshots will.
        self.last = (status.now, if is_urgent { cost } else { status.now.elapsed() });
    }
}

/// Server-sent events, until the listener goes, stalls or is dropped.
pub fn stream(mut snapshots: watch::Receiver<Snapshot>) -> Response {
    let (mut sender, body) = Channel::new(16);
    snapshots.mark_changed();
    tokio::spawn(async move {
        let mut silence = HEARTBEAT;
        loop {
            let pieces = match timeout(std::mem::replace(&mut silence, HEARTBEAT), snapshots.changed()).await
            {
                Ok(Ok(())) => {
                    silence = NUDGE;
                    let snapshot = snapshots.borrow_and_update().pieces();
                    [&[Bytes::from("data: ")], &snapshot[..], &[Bytes::from("\n\n")]].concat()
                }
                Ok(Err(_)) => return,
                Err(_) => vec![Bytes::from(":\n\n")],
            };
            for piece in pieces {
                if !matches!(timeout(PATIENCE, sender.send_data(piece)).await, Ok(Ok(()))) {
                    return;
                }
            }
        }
    });
    reply::of("text/event-stream", Either::Right(body))
}
