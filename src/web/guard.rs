//! Decides who a request is from, and whether it is heard at all.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use hyper::HeaderMap;
use hyper::header::{COOKIE, HOST, HeaderName, ORIGIN};

use super::memory::{Cookies, Memory, lock};
use super::network::as_host;
use super::viewer::Viewer;
use crate::evening::SeatId;
use crate::problem::HostFault;

pub const LARGEST_REQUEST: usize = 64 * 1024;
/// For a request's head to arrive, and again for its body.
pub const PATIENCE: Duration = Duration::from_secs(10);
pub const COOKIE_NAME: &str = "seat";

const SEAT: Rate = Rate { each: Duration::from_millis(25), burst: 120 };
/// For a device with no seat. Behind some routers, a whole hall is one device.
const DEVICE: Rate = Rate { each: Duration::from_millis(10), burst: 1200 };
const GUESS: Rate = Rate { each: Duration::from_millis(250), burst: 20 };
const MOST_CONNECTIONS: usize = 4000;
const MOST_CONNECTIONS_EACH: usize = 1000;
/// Past so many, the senders that have been quiet are forgotten.
const MOST_REMEMBERED: usize = 4096;

struct Rate {
    each: Duration,
    burst: u32,
}

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub struct Ends {
    pub peer: IpAddr,
    pub local: IpAddr,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Meter {
    Seat(SeatId),
    Device(IpAddr),
    Guesses(IpAddr),
}

pub struct Guard {
    pub join: String,
    screen: String,
    name: Option<String>,
    seats: Cookies,
    /// When each sender will have paid for all that it has asked.
    meters: Mutex<HashMap<Meter, Instant>>,
    connections: Mutex<HashMap<IpAddr, usize>>,
}

/// A verdict is not to be given before `delay` has passed.
pub struct Verdict {
    pub viewer: Result<Viewer, HostFault>,
    pub delay: Duration,
}

/// A connection's place among those that are allowed.
pub struct Place<'a>(&'a Guard, IpAddr);

/// The comparison takes as long wherever the first wrong letter is. A keyboard may add capitals.
fn is_secret(given: &str, secret: &str) -> bool {
    let differences = given.bytes().zip(secret.bytes()).map(|(a, b)| a.to_ascii_lowercase() ^ b);
    given.len() == secret.len() && differences.fold(0, |all, one| all | one) == 0
}

pub fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

impl Guard {
    pub fn new(memory: &Memory, name: Option<String>) -> Self {
        Self {
            join: memory.join.clone(),
            screen: memory.screen.clone(),
            name,
            seats: memory.seats.clone(),
            meters: Mutex::default(),
            connections: Mutex::default(),
        }
    }

    /// The host's own screen always gets in.
    pub fn connect(&self, peer: IpAddr) -> Option<Place<'_>> {
        let mut open = lock(&self.connections);
        let is_full = open.values().sum::<usize>() >= MOST_CONNECTIONS
            || open.get(&peer).is_some_and(|&count| count >= MOST_CONNECTIONS_EACH);
        if is_full && !peer.is_loopback() {
            return None;
        }
        *open.entry(peer).or_default() += 1;
        Some(Place(self, peer))
    }

    /// `secret` is the first part of the request's path.
    pub fn admit(&self, secret: &str, headers: &HeaderMap, ends: Ends, now: Instant) -> Verdict {
        let at_once = |viewer| Verdict { viewer, delay: Duration::ZERO };
        if !self.is_for_us(headers, ends) {
            return at_once(Err(HostFault::Foreign));
        } else if ends.peer.is_loopback() && is_secret(secret, &self.screen) {
            return at_once(Ok(Viewer::Screen));
        } else if secret.is_empty() || secret.contains('.') {
            // Such as `favicon.ico`, which is no guess.
            return at_once(Err(HostFault::NotFound));
        }
        let is_right = is_secret(secret, &self.join);
        if let Some(seat) = self.seat(headers).filter(|_| is_right) {
            return at_once(self.charge(Meter::Seat(seat), &SEAT, now).map(|_| Viewer::Seat(seat)));
        }

        // After wrong guesses the right one waits in line too, or its speed would give it away.
        let guesses = Meter::Guesses(ends.peer);
        let owed = if is_right { self.owed(guesses, &GUESS, now) } else { self.charge(guesses, &GUESS, now) };
        match owed {
            Err(fault) => at_once(Err(fault)),
            Ok(delay) if is_right => {
                let viewer = self.charge(Meter::Device(ends.peer), &DEVICE, now).map(|_| Viewer::Watcher);
                Verdict { viewer, delay }
            }
            Ok(delay) => Verdict { viewer: Err(HostFault::NotFound), delay },
        }
    }

    /// Another site's page, or a name that it has pointed at this computer, is kept out.
    fn is_for_us(&self, headers: &HeaderMap, ends: Ends) -> bool {
        let Some(authority) = header(headers, HOST) else { return false };
        let is_port = |(_, port): &(&str, &str)| port.bytes().all(|byte| byte.is_ascii_digit());
        let host = authority.rsplit_once(':').filter(is_port).map_or(authority, |(host, _)| host);
        let is_ours = host == as_host(ends.local)
            || (ends.local.is_loopback() && host.eq_ignore_ascii_case("localhost"))
            || self.name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(host));
        is_ours
            && header(headers, ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(authority))
    }

    fn seat(&self, headers: &HeaderMap) -> Option<SeatId> {
        let lines = headers.get_all(COOKIE).into_iter().filter_map(|line| line.to_str().ok());
        let cookies =
            lines.flat_map(|line| line.split(';')).filter_map(|cookie| cookie.trim().split_once('='));
        cookies.filter(|(name, _)| *name == COOKIE_NAME).find_map(|(_, value)| self.seats.find(value))
    }

    /// How far ahead of its rate a sender is, unless that is too far for one more request.
    fn owed(&self, meter: Meter, rate: &Rate, now: Instant) -> Result<Duration, HostFault> {
        let paid_at = lock(&self.meters).get(&meter).copied().unwrap_or(now);
        let owed = paid_at.saturating_duration_since(now);
        if owed < rate.each * rate.burst { Ok(owed) } else { Err(HostFault::TooFast) }
    }

    fn charge(&self, meter: Meter, rate: &Rate, now: Instant) -> Result<Duration, HostFault> {
        let owed = self.owed(meter, rate, now)? + rate.each;
        let mut meters = lock(&self.meters);
        if meters.len() > MOST_REMEMBERED {
            meters.retain(|_, &mut paid_at| paid_at > now);
        }
        meters.insert(meter, now + owed);
        Ok(owed)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut open = lock(&self.0.connections);
        if let Some(count @ 2..) = open.remove(&self.1) {
            open.insert(self.1, count - 1);
        }
    }
}

#[cfg(test)]
mod tests;
