//! What a restart needs beside the game's own files: the secrets, the seats and the evening's record.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::evening::{Record, SeatId};
use crate::problem::{HostFault, Result};
use crate::store::{GameFolder, hosting};

const FORMAT: u32 = 3;
/// No two of these look alike.
const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// The join code is typed by hand. At the four guesses a second that the guard allows, it would take years to
/// find.
const JOIN_LENGTH: usize = 6;
/// Over 128 bits.
const SECRET_LENGTH: usize = 26;

#[derive(Serialize, Deserialize)]
pub struct Memory {
    pub join: String,
    pub screen: String,
    /// 0 until the first run has found one.
    pub port: u16,
    /// Which of this computer's addresses the code shows.
    pub host: String,
    pub seats: Cookies,
}

/// The seat that each cookie stands for. The evening's owner writes it, and the guard reads it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cookies(Arc<Mutex<HashMap<String, SeatId>>>);

#[derive(Serialize, Deserialize)]
struct File<M, R> {
    format: u32,
    /// By the wall clock, since no other outlasts a restart.
    written_ms: u64,
    server: M,
    /// `store::hosting` finds the seats under this name.
    #[serde(rename = "room")]
    evening: R,
}

fn wall_clock() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

fn secret(length: usize) -> Result<String> {
    let letter = |_| getrandom::u32().map(|number| char::from(ALPHABET[number as usize % ALPHABET.len()]));
    let secret: Result<_, _> = (0..length).map(letter).collect();
    Ok(secret.map_err(|error| HostFault::CannotStart(std::io::Error::other(error)))?)
}

/// What these mutexes guard is whole after any one change, so a panic elsewhere spoils nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memory {
    /// The memory of the last run, or else a new one.
    pub fn recall(home: &GameFolder) -> Result<(Self, Record)> {
        let Some(bytes) = hosting::recall(home)? else {
            let join = secret(JOIN_LENGTH)?;
            let screen = secret(SECRET_LENGTH)?;
            let memory = Self { join, screen, port: 0, host: String::new(), seats: Cookies::default() };
            return Ok((memory, Record::default()));
        };
        let file = serde_json::from_slice::<File<Self, Record>>(&bytes).ok();
        let file = file.filter(|file| file.format <= FORMAT && file.server.is_sound());
        let File { written_ms, server, evening, .. } =
            file.ok_or(HostFault::BadMemory { path: hosting::memory_path(home) })?;
        Ok((server, evening.after(Duration::from_millis(wall_clock().saturating_sub(written_ms)))))
    }

    fn is_sound(&self) -> bool {
        let is_secret =
            |text: &str, length| text.len() >= length && text.bytes().all(|byte| ALPHABET.contains(&byte));
        is_secret(&self.join, JOIN_LENGTH) && is_secret(&self.screen, SECRET_LENGTH)
    }

    pub fn to_bytes(&self, evening: &Record) -> Vec<u8> {
        let file = File { format: FORMAT, written_ms: wall_clock(), server: self, evening };
        // Only a map with keys that are neither strings nor numbers could fail, and there is none.
        serde_json::to_vec(&file).unwrap_or_default()
    }
}

impl Cookies {
    pub fn find(&self, cookie: &str) -> Option<SeatId> {
        lock(&self.0).get(cookie).copied()
    }

    /// Gives the new seat's cookie.
    pub fn add(&self, seat: SeatId) -> Result<String> {
        let cookie = secret(SECRET_LENGTH)?;
        lock(&self.0).insert(cookie.clone(), seat);
        Ok(cookie)
    }

    pub fn retain(&self, is_seated: impl Fn(SeatId) -> bool) {
        lock(&self.0).retain(|_, &mut seat| is_seated(seat));
    }
}
