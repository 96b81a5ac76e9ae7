//! Reads the values of flags.

use std::net::IpAddr;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::problem::{Expected, carried_as_errors};
use crate::rules::{Phrases, Points, Settings, Team};
use crate::sheet::{Player, printable};
use crate::text::{Describe, Messages};
use crate::words::{Lang, Letter, Letters};

/// What a flag's value should have been. The parser carries it as an error.
#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Setting(Expected),
    Duration,
    Points,
    Team,
    Name,
    Delimiter,
    Address,
    HostName,
}

carried_as_errors!(Wanted);

impl Describe for Wanted {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::Setting(expected) => expected.describe(messages),
            Self::Duration => text!(messages, "expected-duration"),
            Self::Points => text!(messages, "expected-points"),
            Self::Team => text!(messages, "expected-team"),
            Self::Name => text!(messages, "expected-some-text"),
            Self::Delimiter => text!(messages, "expected-delimiter"),
            Self::Address => text!(messages, "expected-address"),
            Self::HostName => text!(messages, "expected-host-name"),
        }
    }
}

pub fn number<T: TryFrom<u64>>(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<T, Wanted> + Clone {
    move |text| {
        let number = text
            .trim()
            .parse()
            .ok()
            .filter(|number| range.contains(number))
            .and_then(|number: u64| number.try_into().ok());
        number.ok_or(Wanted::Setting(Expected::Number { least: *range.start(), most: *range.end() }))
    }
}

pub fn round_number(text: &str) -> Result<u32, Wanted> {
    number(0..=1_000_000)(text)
}

pub fn letter(text: &str) -> Result<Letter, Wanted> {
    Letter::parse(text).ok_or(Wanted::Setting(Expected::Letter))
}

pub fn letters(text: &str) -> Result<Letters, Wanted> {
    Letters::parse(text).ok_or(Wanted::Setting(Expected::Letters))
}

pub fn lang(code: String) -> Result<Lang, Wanted> {
    Lang::parse(&code).ok_or(Wanted::Setting(Expected::Lang))
}

pub fn phrases() -> impl TypedValueParser<Value = Phrases> {
    PossibleValuesParser::new(Phrases::ALL.map(Phrases::code))
        .try_map(|code| Phrases::parse(&code).ok_or(Wanted::Setting(Expected::Phrases)))
}

pub fn text(text: &str) -> Result<String, Wanted> {
    Some(printable(text).trim().to_owned()).filter(|text| !text.is_empty()).ok_or(Wanted::Name)
}

pub fn points(text: &str) -> Result<Points, Wanted> {
    let read = |text| number(Settings::POINTS)(text).ok();
    text.split_once(',')
        .and_then(|(unique, shared)| Some(Points { unique: read(unique)?, shared: read(shared)? }))
        .ok_or(Wanted::Points)
}

pub fn team(value: &str) -> Result<Team, Wanted> {
    let team = value.split_once('=').and_then(|(name, members)| {
        let members = members
            .split(',')
            .map(|member| text(member).ok().map(|name| Player::new(&name)))
            .collect::<Option<_>>()?;
        Some(Team { name: text(name).ok()?, members })
    });
    team.ok_or(Wanted::Team)
}

pub fn address(text: &str) -> Result<IpAddr, Wanted> {
    let text = if text == "localhost" { "127.0.0.1" } else { text };
    text.trim_matches(['[', ']']).parse().map_err(|_| Wanted::Address)
}

pub fn host_name(text: &str) -> Result<String, Wanted> {
    let is_label =
        |label: &str| !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    if text.len() <= 253 && text.split('.').all(is_label) {
        Ok(text.to_lowercase())
    } else {
        Err(Wanted::HostName)
    }
}

pub fn delimiter(text: &str) -> Result<u8, Wanted> {
    match text.as_bytes() {
        b"tab" | b"\\t" | b"\t" => Ok(b'\t'),
        &[byte] if byte == b' ' || (byte.is_ascii_punctuation() && byte != b'"') => Ok(byte),
        _ => Err(Wanted::Delimiter),
    }
}

/// `60`, `90s`, `2m`, `1m30` or `2:00`, in seconds.
pub fn duration(text: &str) -> Result<u32, Wanted> {
    let digits =
        |text: &str| text.parse::<u32>().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()));
    let text = text.trim().to_lowercase();
    let text = text.strip_suffix('s').unwrap_or(&text);
    let seconds = match ["min", "m", ":"].iter().find_map(|unit| text.split_once(unit)) {
        Some((minutes, "")) if !text.ends_with(':') => {
            digits(minutes).and_then(|minutes| minutes.checked_mul(60))
        }
        Some((minutes, seconds)) => digits(minutes)
            .zip(digits(seconds).filter(|&seconds| seconds < 60))
            .and_then(|(minutes, seconds)| minutes.checked_mul(60)?.checked_add(seconds)),
        None => digits(text),
    };
    seconds.filter(|&seconds| Settings::SECONDS.contains(&seconds.into())).ok_or(Wanted::Duration)
}

#[cfg(test)]
mod tests {
    use super::duration;

    #[test]
    fn a_time_is_read_as_people_write_it() {
        for (text, seconds) in
            [("60", 60), ("90s", 90), ("1m30", 90), ("1m30s", 90), ("2:00", 120), ("2m", 120), ("1min05", 65)]
        {
            assert_eq!(duration(text).ok(), Some(seconds), "{text}");
        }
        for text in ["", "soon", "0", "1:75", "1:", "-5", "+5", "1.5", "99999999999", "99999999m"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }
}
