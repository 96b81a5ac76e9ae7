//! Dates and times of day, as applications write them.

use crate::words::Keywords;

/// No stamp is longer, even with its date given twice.
const LONGEST: usize = 90;
const DAY: i64 = 24 * 60 * 60;

/// Twelve a language, each with its short forms after it.
static MONTHS: Keywords = Keywords::named("months");
static DAYS: Keywords = Keywords::named("days");
/// A short day needs a full stop or a comma after it, since `Sam` is somebody.
static SHORT_DAYS: Keywords = Keywords::named("short-days");
static LINKS: Keywords = Keywords::named("date-links");
static ZONES: Keywords = Keywords::named("time-zones");
/// A window may write one after the time.
static EDIT_MARKS: Keywords = Keywords::named("edited-after-time");
const HALVES: [&str; 6] = ["a. m.", "p. m.", "a.m.", "p.m.", "am", "pm"];

#[derive(Default)]
pub struct Stamp {
    /// The date's numbers, in the order written.
    numbers: Vec<i64>,
    /// From 1, if it is written out.
    month: Option<i64>,
    /// Since midnight.
    seconds: Option<i64>,
}

#[derive(Clone, Copy)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

/// The `pm` that `text` starts with, and what follows it.
fn half_of_day(text: &str) -> Option<(&str, &str)> {
    HALVES.iter().find_map(|half| {
        text.split_at_checked(half.len()).filter(|(start, _)| start.eq_ignore_ascii_case(half))
    })
}

impl Stamp {
    /// `text`, if it is a time, a whole date or both, and nothing else.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > LONGEST || !text.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let text = text
            .to_lowercase()
            .replace(['\u{A0}', '\u{202F}'], " ")
            .replace(" h ", "h")
            .replace(" min ", ":")
            .replace('’', "'");
        let edited = EDIT_MARKS.iter().find_map(|mark| text.strip_suffix(mark));
        let mut stamp = Self::default();
        let mut rest = edited.unwrap_or(&text);
        loop {
            rest = rest.trim_start_matches([' ', ',', '.', '-', '–', '+']);
            rest = match rest.chars().next() {
                Some('0'..='9') => stamp.take_figures(rest)?,
                Some(_) => stamp.take_word(rest)?,
                None => return stamp.is_sound().then_some(stamp),
            };
        }
    }

    /// Whether `text` is a stamp with a time of day.
    pub fn is_timed(text: &str) -> bool {
        Self::parse(text).is_some_and(|stamp| stamp.seconds.is_some())
    }

    pub fn has_date(&self) -> bool {
        !self.numbers.is_empty()
    }

    fn is_sound(&self) -> bool {
        match (self.numbers.len(), self.month) {
            (1 | 2, Some(_)) | (3, None) => true,
            (0 | 2, None) => self.seconds.is_some(),
            _ => false,
        }
    }

    fn take_figures<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let bytes = text.as_bytes();
        let joins =
            |at: usize| b"/.-:h".contains(&bytes[at]) && bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
        let length = (0..bytes.len()).take_while(|&at| bytes[at].is_ascii_digit() || joins(at)).count();
        let (figures, rest) = text.split_at(length);
        let parts: Vec<_> = figures.split(|c: char| !c.is_ascii_digit()).collect();
        let numbers = parts.iter().map(|part| part.parse().ok().filter(|_| part.len() <= 7));
        let numbers: Vec<i64> = numbers.collect::<Option<_>>()?;
        let is_dotted_time = figures.contains('.') && (parts.len() == 2 || self.numbers.len() == 3);
        if self.seconds.is_some() {
            // Only a date that comes after its time is new. The rest is a zone's offset, or the stamp again.
            if !self.has_date() && figures.contains(['/', '.', '-']) && !figures.contains(':') {
                self.numbers = numbers;
            }
        } else if figures.contains([':', 'h']) || is_dotted_time {
            let &[hours @ 0..100, minutes @ 0..60, ..] = &numbers[..] else { return None };
            if parts[1].len() != 2 {
                return None;
            }
            self.seconds = Some(hours * 3600 + minutes * 60 + numbers.get(2).unwrap_or(&0));
        } else {
            self.numbers.extend(numbers);
        }
        Some(rest)
    }

    fn take_word<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        if let Some((seconds, (half, rest))) = self.seconds.zip(half_of_day(text)) {
            self.seconds = Some(seconds % (DAY / 2) + if half.starts_with('p') { DAY / 2 } else { 0 });
            return Some(rest);
        }
        let (word, rest) =
            text.split_at(text.find(|c: char| !c.is_alphabetic() && c != '\'').unwrap_or(text.len()));
        let is_short_day = SHORT_DAYS.has(word) && rest.starts_with(['.', ',']) && !self.has_date();
        if is_short_day || DAYS.has(word) || LINKS.has(word) {
            return Some(rest);
        }
        let month =
            (1..=12).cycle().zip(MONTHS.iter()).find(|(_, names)| names.split(' ').any(|name| name == word));
        match (month, self.seconds) {
            (Some((month, _)), None) => self.month = Some(month),
            (Some(_), Some(_)) => {}
            (None, Some(_)) if ZONES.has(word) => {}
            (None, _) => return None,
        }
        Some(rest)
    }

    /// A number that grows with the time, in seconds, if the date can be read in this order.
    pub fn instant(&self, order: Order) -> Option<i64> {
        let (year, month, day) = match (&self.numbers[..], self.month, order) {
            ([], ..) => (0, 1, 1),
            (&[year @ 100..=9999, day], Some(month), _) | (&[day, year], Some(month), _) => {
                (year, month, day)
            }
            (&[day], Some(month), _) => (0, month, day),
            (&[year @ 100..=9999, month, day], ..)
            | (&[day, month, year], _, Order::DayFirst)
            | (&[month, day, year], _, Order::MonthFirst) => (year, month, day),
            (&[day, month], _, Order::DayFirst) | (&[month, day], _, Order::MonthFirst) => (0, month, day),
            _ => return None,
        };
        let days = (year % 100 * 12 + month) * 31 + day;
        (month <= 12 && day <= 31).then(|| days * DAY + self.seconds.unwrap_or(0))
    }
}

/// What is inside the brackets that `line` starts with, if it is a time, and what follows them.
pub fn bracketed(line: &str) -> Option<(&str, &str)> {
    let (stamp, rest) = line.strip_prefix(['[', '('])?.split_once([']', ')'])?;
    Stamp::is_timed(stamp).then(|| (stamp, rest.trim_start()))
}

/// The time that `line` starts with, and what follows it: `20h01`, `25/12/2026, 8:01 PM`.
pub fn leading(line: &str) -> Option<(&str, &str)> {
    let start = &line[..line.floor_char_boundary(LONGEST)];
    let ends = start.match_indices([' ', '\t']).map(|(at, _)| at).chain([line.len()]);
    let mut stamps = ends.map(|end| line[..end].trim_end_matches(':'));
    let mut rest = &line[stamps.find(|stamp| Stamp::is_timed(stamp))?.len()..];
    if let Some((_, after)) =
        half_of_day(rest.trim_start()).filter(|(_, after)| !after.starts_with(char::is_alphanumeric))
    {
        rest = after;
    }
    Some((&line[..line.len() - rest.len()], rest))
}

/// What stands before the time that `line` ends with. Nothing need part them: `Alice20:01`.
pub fn before_trailing(line: &str) -> Option<&str> {
    let first = line.ceil_char_boundary(line.len().saturating_sub(LONGEST));
    let starts_word = |&(at, c): &(usize, char)| match line[..at].chars().next_back() {
        None | Some(' ' | '\t') => c.is_alphanumeric(),
        Some(before) => before.is_lowercase() && (c.is_ascii_digit() || c.is_uppercase()),
    };
    let starts = line[first..].char_indices().map(|(at, c)| (first + at, c)).filter(starts_word);
    // With a capital, such a word is the end of a name: `Emma A`, `an Alle`.
    let is_link = |&(at, c): &(usize, char)| {
        c.is_uppercase() && line[at..].split(' ').next().is_some_and(|word| LINKS.has(&word.to_lowercase()))
    };
    starts
        .filter(|start| !is_link(start))
        .map(|(at, _)| at)
        .find(|&at| Stamp::is_timed(&line[at..]))
        .map(|at| line[..at].trim_end())
}

/// Whether a time of day with a colon stands anywhere in `text`.
pub fn has_clock(text: &str) -> bool {
    text.as_bytes().windows(4).any(|at| matches!(at, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
}

/// When each of a column's cells was written, in one scale.
///
/// A game is short, so of the two orders of day and month the one that gives the shorter span is
/// taken, and bare times more than half a day apart have midnight between them.
pub fn instants(cells: &[&str]) -> Vec<Option<i64>> {
    let stamps: Vec<_> = cells.iter().map(|cell| Stamp::parse(cell)).collect();
    let read = |order| -> Vec<_> {
        let instant = |(stamp, cell): (&Option<Stamp>, &&str)| match stamp {
            Some(stamp) => stamp.instant(order),
            None => serial(cell),
        };
        stamps.iter().zip(cells).map(instant).collect()
    };
    let bounds =
        |all: &[Option<i64>]| all.iter().flatten().min().copied().zip(all.iter().flatten().max().copied());
    let cost = |all: &Vec<Option<i64>>| {
        (
            all.iter().filter(|instant| instant.is_none()).count(),
            bounds(all).map(|(first, last)| last - first),
        )
    };
    let mut all = std::cmp::min_by_key(read(Order::DayFirst), read(Order::MonthFirst), cost);
    let are_bare = stamps.iter().flatten().next().is_some() && !stamps.iter().flatten().any(Stamp::has_date);
    if let Some((_, last)) = bounds(&all).filter(|_| are_bare) {
        for instant in all.iter_mut().flatten().filter(|instant| last - **instant > DAY / 2) {
            *instant += DAY;
        }
    }
    all
}

/// A spreadsheet's count of days since 1900, with the time as a fraction: `46381.83`.
fn serial(cell: &str) -> Option<i64> {
    let days: f64 = cell.replace(',', ".").parse().ok()?;
    (36_000.0..80_000.0).contains(&days).then_some((days * DAY as f64) as i64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_is_known_in_each_style_and_nothing_else_is() {
        for text in [
            "20:01",
            "20 h 01",
            "2026-03-12 20 h 01 min 05 s",
            "8:28 p.\u{A0}m.",
            "26/09/2019 à 22:39",
            "20:02, 12/03/2024",
            "Aujourd’hui à 12:25",
            "18-Jul-25 10:47 AM",
            "ven. 25 déc. 2026 - 20:01",
            "19/02/2026 19:03jeudi 19 février 2026 19:03",
            "8:52 AMThursday, March 12, 2026 8:52 AM",
            "2018/01/22 3:49:23 PM UTC+1",
            "2026-12-25T20:01:00.123+01:00",
            "25.12.2026 20.01",
        ] {
            assert!(Stamp::is_timed(text), "{text}");
        }
        for text in ["Sam 20:01", "Mai 20:01", "2 20:01", "20:01 coq", "4x4", "3/4", "2.5", "mardi", "12"] {
            assert!(Stamp::parse(text).is_none(), "{text}");
        }
    }

    #[test]
    fn each_language_has_twelve_months() {
        assert_eq!(MONTHS.len(), 12 * crate::words::Lang::ALL.len());
    }

    #[test]
    fn a_column_is_read_in_the_order_of_time() {
        for cells in [
            ["9:59:00", "10:00:00"],
            ["23:59", "00:01"],
            ["12/25/2026 11:59 AM", "12/25/2026 12:01 PM"],
            ["12/25/2026 12:59 PM", "12/25/2026 1:01 PM"],
            ["31/12/2026 23:59", "01/01/2027 00:01"],
            ["02/03/2026 23:59", "03/03/2026 00:01"],
            ["1/31/26 23:59", "2/1/26 0:01"],
            ["30 nov. 2026 20:01", "1er décembre 2026 09:00"],
            ["46381.8", "46381,83"],
        ] {
            let instants = instants(&cells);
            assert!(instants[0].is_some() && instants[0] < instants[1], "{cells:?}");
        }
    }
}
