//! The addresses here are only values: nothing is sent to them.

use hyper::header::HeaderValue;

use super::*;

const JOIN: &str = "k7m3xq";
const SCREEN: &str = "abcdefghjkmnpqrstuvwxyz234";

struct Door {
    guard: Guard,
    seats: Cookies,
    now: Instant,
}

fn ends(peer: &str, local: &str) -> Ends {
    Ends { peer: peer.parse().unwrap(), local: local.parse().unwrap() }
}

fn phone() -> Ends {
    ends("192.0.2.7", "192.0.2.1")
}

impl Door {
    fn new() -> Self {
        let seats = Cookies::default();
        let join = JOIN.to_owned();
        let screen = SCREEN.to_owned();
        let memory = Memory { join, screen, port: 80, host: String::new(), seats: seats.clone() };
        Self { guard: Guard::new(&memory, Some("laptop.test".to_owned())), seats, now: Instant::now() }
    }

    fn knock(&self, secret: &str, ends: Ends, more: &[(HeaderName, &str)]) -> Verdict {
        let mut headers = HeaderMap::new();
        headers.insert(HOST, HeaderValue::from_str(&format!("{}:80", as_host(ends.local))).unwrap());
        for (name, value) in more {
            headers.insert(name, HeaderValue::from_str(value).unwrap());
        }
        self.guard.admit(secret, &headers, ends, self.now)
    }

    fn cookie(&self) -> String {
        format!("other=1; {COOKIE_NAME}={}", self.seats.add(SeatId::default()).unwrap())
    }
}

#[test]
fn the_screen_answers_on_loopback_only() {
    let door = Door::new();
    for own in ["127.0.0.1", "::1"] {
        assert_eq!(door.knock(SCREEN, ends(own, own), &[]).viewer.unwrap(), Viewer::Screen);
    }
    assert!(matches!(door.knock(SCREEN, phone(), &[]).viewer, Err(HostFault::NotFound)));
    assert_eq!(door.knock("K7M3XQ", phone(), &[]).viewer.unwrap(), Viewer::Watcher);
}

#[test]
fn host_and_origin_must_be_ours() {
    let door = Door::new();
    let is_heard = |headers: &[(HeaderName, &str)]| door.knock(JOIN, phone(), headers).viewer.is_ok();
    assert!(is_heard(&[(HOST, "Laptop.test:80"), (ORIGIN, "http://Laptop.test:80")]));
    for host in ["other.test", "localhost", "192.0.2.9:80", "laptop.test.other.test", ""] {
        assert!(!is_heard(&[(HOST, host)]), "{host}");
    }
    for origin in ["null", "http://other.test", "http://192.0.2.1:81", "https://192.0.2.1:80"] {
        assert!(!is_heard(&[(ORIGIN, origin)]), "{origin}");
    }
}

#[test]
fn wrong_guesses_wait_in_line_and_hold_up_no_seat_and_no_other_device() {
    let mut door = Door::new();
    let cookie = door.cookie();
    for count in 1..=GUESS.burst {
        assert_eq!(door.knock("aaaaaa", phone(), &[]).delay, GUESS.each * count);
    }
    for secret in ["aaaaaa", JOIN] {
        assert!(matches!(door.knock(secret, phone(), &[]).viewer, Err(HostFault::TooFast)));
    }
    for other in [
        door.knock(JOIN, phone(), &[(COOKIE, &cookie)]),
        door.knock(JOIN, ends("192.0.2.8", "192.0.2.1"), &[]),
    ] {
        assert!(other.viewer.is_ok() && other.delay.is_zero());
    }
    door.now += Duration::from_secs(4);
    let right = door.knock(JOIN, phone(), &[]);
    assert_eq!((right.viewer.unwrap(), right.delay), (Viewer::Watcher, Duration::from_secs(1)));
}

#[test]
fn a_seat_has_a_rate() {
    let mut door = Door::new();
    let cookie = door.cookie();
    let heard = |door: &Door| {
        (0..500).filter(|_| door.knock(JOIN, phone(), &[(COOKIE, &cookie)]).viewer.is_ok()).count()
    };
    assert_eq!(heard(&door), 120);
    door.now += Duration::from_secs(1);
    assert_eq!(heard(&door), 40);
}

#[test]
fn one_device_cannot_take_every_connection() {
    let door = Door::new();
    let mut places: Vec<_> =
        (0..2 * MOST_CONNECTIONS_EACH).filter_map(|_| door.guard.connect(phone().peer)).collect();
    assert_eq!(places.len(), MOST_CONNECTIONS_EACH);
    assert!(door.guard.connect(phone().local).is_some());
    places.pop();
    assert!(door.guard.connect(phone().peer).is_some());
}
