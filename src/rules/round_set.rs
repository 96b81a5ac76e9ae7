//! A set of round numbers, which may have no end.

use std::fmt;
use std::ops::RangeInclusive;

/// Written `1, 4-6, 9-`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundSet {
    /// In order, and never touching.
    runs: Vec<RangeInclusive<u32>>,
}

impl RoundSet {
    /// The end of a run that has none.
    pub const ENDLESS: u32 = u32::MAX;

    pub fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| text.trim().parse::<u32>().ok();
        let mut set = Self::default();
        for part in text.split([',', ';']).filter(|part| !part.trim().is_empty()) {
            let run = match part.split_once(['-', '–']) {
                None => number(part)?..=number(part)?,
                Some((first, last)) if last.trim().is_empty() => number(first)?..=Self::ENDLESS,
                Some((first, last)) => number(first)?..=number(last)?,
            };
            if run.is_empty() {
                return None;
            }
            set.insert(run);
        }
        Some(set)
    }

    pub fn runs(&self) -> &[RangeInclusive<u32>] {
        &self.runs
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn contains(&self, number: u32) -> bool {
        self.runs.iter().any(|run| run.contains(&number))
    }

    pub fn insert(&mut self, run: RangeInclusive<u32>) {
        if run.is_empty() {
            return;
        }
        let mut all = std::mem::take(&mut self.runs);
        all.push(run);
        all.sort_by_key(|run| *run.start());
        for run in all {
            match self.runs.last_mut() {
                Some(last) if *run.start() <= last.end().saturating_add(1) => {
                    *last = *last.start()..=*last.end().max(run.end());
                }
                _ => self.runs.push(run),
            }
        }
    }

    /// The numbers that both sets have.
    pub fn shared_with(&self, other: &Self) -> Self {
        let mut shared = Self::default();
        for own in &self.runs {
            for theirs in &other.runs {
                shared.insert(*own.start().max(theirs.start())..=*own.end().min(theirs.end()));
            }
        }
        shared
    }

    /// Removes `first` and every later number.
    pub fn remove_from(&mut self, first: u32) {
        self.runs.retain(|run| *run.start() < first);
        if let Some(last) = self.runs.last_mut() {
            *last = *last.start()..=*last.end().min(&(first - 1));
        }
    }
}

impl fmt::Display for RoundSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.runs.iter().map(|run| match (*run.start(), *run.end()) {
            (first, Self::ENDLESS) => format!("{first}-"),
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        });
        f.write_str(&parts.collect::<Vec<_>>().join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::RoundSet;

    #[test]
    fn runs_are_read_joined_and_cut() {
        let mut set = RoundSet::parse("9- , 5–6;1,4").unwrap();
        assert_eq!(set.to_string(), "1, 4-6, 9-");
        assert!(set.contains(5) && set.contains(1000) && !set.contains(7));
        set.insert(7..=8);
        set.remove_from(12);
        assert_eq!(set.to_string(), "1, 4-11");
        set.remove_from(0);
        assert!(set.is_empty());
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["two", "-3", "6-4", "1-2-3", "1 2", "99999999999"] {
            assert_eq!(RoundSet::parse(text), None, "{text}");
        }
    }
}
