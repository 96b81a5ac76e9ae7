//! The hourglass. It runs against a deadline, so a slow screen never stretches it.

use std::time::{Duration, Instant};

/// For so long after it is shown, a letter can still be put back.
const FIRST_SECONDS: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glass {
    pub whole: Duration,
    /// When the sand starts to run. Until then the letter is secret.
    start: Instant,
    paused_at: Option<Instant>,
}

impl Glass {
    pub const COUNT_IN: Duration = Duration::from_secs(3);

    pub fn turned(seconds: u32, now: Instant) -> Self {
        Self { whole: Duration::from_secs(seconds.into()), start: now, paused_at: None }
    }

    pub fn counting_in(seconds: u32, now: Instant) -> Self {
        Self::turned(seconds, now + Self::COUNT_IN)
    }

    /// A glass that runs out after `until_end`, which includes any count-in.
    pub fn ending_in(whole: Duration, until_end: Duration, now: Instant) -> Self {
        match (now + until_end).checked_sub(whole) {
            Some(start) => Self { whole, start, paused_at: None },
            // Some systems' clocks know no moment before they were switched on.
            None => Self { whole: until_end, start: now, paused_at: None },
        }
    }

    pub fn until_end(self, now: Instant) -> Duration {
        self.count_in(now).unwrap_or_default() + self.left(now)
    }

    /// What is left of the count-in, while it lasts.
    pub fn count_in(self, now: Instant) -> Option<Duration> {
        Some(self.start.saturating_duration_since(now)).filter(|left| !left.is_zero())
    }

    pub fn elapsed(self, now: Instant) -> Duration {
        self.paused_at.unwrap_or(now).saturating_duration_since(self.start)
    }

    pub fn is_fresh(self, now: Instant) -> bool {
        self.elapsed(now) <= FIRST_SECONDS
    }

    pub fn left(self, now: Instant) -> Duration {
        self.whole.saturating_sub(self.elapsed(now))
    }

    pub fn has_run_out(self, now: Instant) -> bool {
        self.left(now).is_zero()
    }

    pub fn is_paused(self) -> bool {
        self.paused_at.is_some()
    }

    pub fn pause(&mut self, now: Instant) {
        self.paused_at.get_or_insert(now);
    }

    pub fn unpause(&mut self, now: Instant) {
        if let Some(paused_at) = self.paused_at.take() {
            self.start += now.saturating_duration_since(paused_at);
        }
    }

    /// The glass as turned over at the very moment that it runs out.
    pub fn flipped(self) -> Self {
        Self { start: self.start + self.whole, ..self }
    }
}
