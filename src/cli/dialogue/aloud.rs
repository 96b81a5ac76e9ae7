//! Takes down lists that are read aloud: each word once, with the numbers of those who have it.

use std::time::Instant;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::between::round_screen;
use super::leader::{Leader, Way};
use super::numbers::split_numbers;
use crate::cli::terminal::{Ask, Focus, Line, MenuLine};
use crate::evening::{Action, PlayerSheet, Sheet};
use crate::report::screen::Screen;
use crate::report::{Hotkey, WIDTH, latest, wording};
use crate::rules::aloud::Lists;
use crate::sheet::Player;
use crate::store::Mode;
use crate::text::{Describe, Messages};
use crate::words::Lang;

const MOST_OFFERED: usize = 5;

#[derive(Clone)]
enum ReaderInput {
    Typed(String),
    Complete,
    TakeBack(Action),
    Back,
}

/// What the table says of a reader who has no word.
#[derive(Clone)]
enum Wordless {
    Played,
    Absent,
    StillReading,
}

#[derive(Default)]
struct Reading {
    /// In the order of their numbers. Those who rest keep theirs, so that nobody else's changes.
    players: Vec<Player>,
    /// The players who are not in this round, and so have no turn.
    away: Vec<Player>,
    /// The players who have no sheet yet.
    awaited: Vec<Player>,
    /// The item in focus is the reader.
    focus: Focus,
    /// What the line may be completed to.
    offers: Vec<String>,
    /// The line that the offers were made for, or that Tab last made of them.
    offered_for: String,
    /// The line that could not be saved, while the notice says why.
    refused: String,
}

pub fn read_aloud(leader: &mut Leader, step: u64) -> Result<()> {
    leader.way = Way::Aloud;
    let mut reading = Reading::default();
    loop {
        leader.look();
        let Some(lists) = leader.evening.lists() else { return Ok(()) };
        reading.seat(leader.evening.sheets());
        if leader.evening.step() != step
            || !leader.evening.trouble(Instant::now()).is_empty()
            || reading.players.is_empty()
        {
            return Ok(());
        }
        reading.offer(&lists);
        let ask = reading_screen(leader, &reading, &lists);
        match leader.terminal.poll(&ask, &mut reading.focus)? {
            Some(ReaderInput::Typed(line)) if line.is_empty() => end_turn(leader, step, &mut reading)?,
            Some(ReaderInput::Typed(line)) => credit(leader, step, &mut reading, &line),
            Some(ReaderInput::Complete) => reading.complete(),
            Some(ReaderInput::TakeBack(action)) => leader.act(step, action),
            Some(ReaderInput::Back) => {
                leader.notice.clear();
                return Ok(());
            }
            None => {}
        }
    }
}

fn reading_screen(leader: &Leader, reading: &Reading, lists: &Lists) -> Ask<ReaderInput> {
    let messages = &leader.terminal.messages;
    let mut ask = Ask::new(round_screen(leader));
    let name_width = reading.players.iter().map(|player| player.name().width()).max().unwrap_or(0);
    for (number, player) in (1..).zip(&reading.players) {
        let words = lists.of(player);
        let count = format!("{:>4} ", format!("({})", words.len()));
        let room = leader.terminal.size().width.min(WIDTH).saturating_sub(name_width + count.len() + 12);
        let beside = if reading.away.contains(player) {
            text!(messages, "gather-away")
        } else {
            count + &latest(&words, room)
        };
        ask.row(MenuLine::new(format!("{:>4} {player}", format!("[{number}]")), beside));
    }
    ask.screen.help = text!(messages, "aloud-help");
    ask.screen.echo = echo(leader, reading, lists);
    ask.line(text!(messages, "aloud-reader", player = reading.reader()) + " ", ReaderInput::Typed);
    if let (Some(input), Some(offer)) = (&mut ask.screen.input, reading.next_offer()) {
        input.ghost = offer.strip_prefix(&reading.focus.line.before).unwrap_or_default().to_owned();
    }
    ask.offer(Hotkey::COMPLETE, ReaderInput::Complete);
    ask.mention(if reading.next_turn().is_some() { Hotkey::NEXT_READER } else { Hotkey::LAST_READER });
    ask.mention(Hotkey::READER);
    if let Some(number) = leader.evening.last_credit() {
        ask.offer(Hotkey::TAKE_BACK, ReaderInput::TakeBack(Action::TakeBack(number)));
    }
    ask.offer(Hotkey::BACK, ReaderInput::Back);
    ask
}

/// Two lines: the completions, and what Enter would do. With nothing typed, what it last did.
fn echo(leader: &Leader, reading: &Reading, lists: &Lists) -> String {
    let messages = &leader.terminal.messages;
    let styling = leader.terminal.styling();
    let line = reading.focus.line.text();
    if line.trim().is_empty() {
        return format!("\n{}\n", leader.notice);
    }
    let said = match reading.named_in(&line, messages) {
        _ if line == reading.refused => leader.notice.clone(),
        Ok((text, players)) => match lists.hear(text, &players) {
            Ok(hearing) => wording::hearing(messages, &hearing, false, styling),
            Err(problem) => styling.alarming(&problem.describe(messages)),
        },
        Err(why) => styling.alarming(&why),
    };
    let mut offers = String::new();
    for offer in &reading.offers {
        if offers.width() + offer.width() + 2 <= WIDTH {
            offers += &format!("  {offer}");
        }
    }
    format!("{}\n{said}\n", styling.faint(&offers))
}

/// A line that is refused stays to be corrected, with the reason under it.
fn credit(leader: &mut Leader, step: u64, reading: &mut Reading, line: &str) {
    let Ok((text, players)) = reading.named_in(line, &leader.terminal.messages) else { return };
    match leader.attempt(step, Action::Credit { text: text.to_owned(), players }) {
        Ok(()) => {
            reading.focus.line = Line::default();
            reading.refused.clear();
        }
        Err(problems) => {
            leader.notice = leader.terminal.errors(&problems.0);
            reading.refused = reading.focus.line.text();
        }
    }
}

/// After the last reader, the round is scored.
fn end_turn(leader: &mut Leader, step: u64, reading: &mut Reading) -> Result<()> {
    leader.notice.clear();
    let player = reading.reader().clone();
    if reading.awaited.contains(&player) {
        // With an empty sheet they have a vote. With none, they were absent.
        let mut ask =
            Ask::new(Screen::titled(text!(leader.terminal.messages, "aloud-did-they-play", player)));
        ask.offer(Hotkey::YES, Wordless::Played);
        ask.offer(Hotkey::NO, Wordless::Absent);
        ask.offer(Hotkey::BACK, Wordless::StillReading);
        match leader.terminal.ask(&ask, &mut Focus::default())? {
            Wordless::Played => leader
                .act(step, Action::HandIn { player, text: String::new(), mode: Mode::Refuse, before: None }),
            Wordless::Absent => {}
            Wordless::StillReading => return Ok(()),
        }
    }
    match reading.next_turn() {
        Some(turn) => reading.focus.item = Some(turn),
        None => leader.act(step, Action::Score),
    }
    Ok(())
}

/// Whether a word looks as if a player's number had slipped into it: `chat2`, `chat 2-3`, `2`.
fn has_stray_number(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    let is_glued = first.starts_with(char::is_alphabetic) && first.ends_with(is_digit);
    !is_meant(text) && (is_glued || rest.contains(is_digit) || !text.contains(char::is_alphabetic))
}

/// Whether `player` seems to be named beside a word: `congélateur Léo`, but not `pierre plate`.
fn has_name(text: &str, player: &Player) -> bool {
    let Some((first, rest)) = text.split_once(' ') else { return false };
    let others = if first.starts_with(char::is_uppercase) { text } else { rest };
    let words = format!(" {} ", Player::new(&others.replace(['+', '&', '/', ':'], " ")).key());
    // The first word of `Les Bleus` or `Le Chef` names nobody.
    let mut names = [player.key()].into_iter().chain(
        Some(player.first_name())
            .filter(|name| !Lang::ALL.iter().any(|lang| lang.is_link(name) || lang.is_article(name))),
    );
    !is_meant(text) && names.any(|name| words.contains(&format!(" {name} ")))
}

/// A dot or a note ends a word that is to be taken as it is.
fn is_meant(text: &str) -> bool {
    text.ends_with(['.', ')'])
}

impl Reading {
    /// A sheet that is dropped in meanwhile may add a number, but never moves one.
    fn seat(&mut self, seats: &[PlayerSheet]) {
        self.away.clear();
        self.awaited.clear();
        if !self.players.iter().all(|player| seats.iter().any(|seat| seat.player == *player)) {
            // Somebody was renamed or taken out elsewhere.
            self.players.clear();
            self.focus.item.take_if(|turn| *turn >= seats.iter().filter(|seat| !seat.is_stranger()).count());
        }
        for seat in seats.iter().filter(|seat| !seat.is_stranger()) {
            if !self.players.contains(&seat.player) {
                self.players.push(seat.player.clone());
            }
            match seat.sheet {
                Sheet::Away => self.away.push(seat.player.clone()),
                Sheet::Awaited => self.awaited.push(seat.player.clone()),
                _ => {}
            }
        }
        if self.focus.item.is_none() {
            self.focus.item = self.first_turn_from(0);
        }
    }

    fn first_turn_from(&self, start: usize) -> Option<usize> {
        (start..self.players.len()).find(|&turn| !self.away.contains(&self.players[turn]))
    }

    fn turn(&self) -> usize {
        self.focus.item.unwrap_or(0)
    }

    fn reader(&self) -> &Player {
        &self.players[self.turn()]
    }

    fn next_turn(&self) -> Option<usize> {
        self.first_turn_from(self.turn() + 1)
    }

    /// A line's word, and the reader with the others that it names.
    fn named_in<'a>(&self, line: &'a str, messages: &Messages) -> Result<(&'a str, Vec<Player>), String> {
        let (text, numbers) = split_numbers(line);
        if has_stray_number(text) {
            return Err(text!(messages, "aloud-stray-number"));
        }
        if let Some((number, player)) =
            (1_usize..).zip(&self.players).find(|(_, player)| has_name(text, player))
        {
            return Err(text!(messages, "aloud-name-for-number", player, number));
        }
        let mut players = vec![self.reader().clone()];
        for number in numbers {
            let player = number.checked_sub(1).and_then(|at| self.players.get(at));
            players.push(player.ok_or_else(|| text!(messages, "aloud-no-such-number", number))?.clone());
        }
        Ok((text, players))
    }

    fn offer(&mut self, lists: &Lists) {
        let line = self.focus.line.text();
        if line != self.offered_for {
            self.offers = lists.complete(&line, MOST_OFFERED);
            self.offered_for = line;
        }
    }

    /// What Tab gives: the first offer, or the one after that which is on the line.
    fn next_offer(&self) -> Option<&String> {
        let taken = self.offers.iter().position(|offer| *offer == self.offered_for);
        self.offers.get(taken.map_or(0, |at| (at + 1) % self.offers.len()))
    }

    fn complete(&mut self) {
        if let Some(offer) = self.next_offer().cloned() {
            self.focus.line = Line::of(&offer);
            self.offered_for = offer;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_beside_a_word_is_no_part_of_it() {
        for (text, name) in [
            ("congélateur Léo", "Léo"),
            ("coq leo et zoé", "Léo Martin"),
            ("Léo coq", "Léo"),
            ("coq les bleus", "Les Bleus"),
        ] {
            assert!(has_name(text, &Player::new(name)), "{text}");
        }
        for (text, name) in [
            ("pierre plate", "Pierre"),
            ("chapeau rose.", "Rose"),
            ("coq (de Léo)", "Léo"),
            ("peau léopard", "Léo"),
            ("coq sur les toits", "Les Bleus"),
        ] {
            assert!(!has_name(text, &Player::new(name)), "{text}");
        }
    }

    #[test]
    fn a_number_in_a_word_is_taken_only_where_it_cannot_be_a_players() {
        for text in ["chat2", "chat 2-3", "chien 2 et", "2", "chat 2+3"] {
            assert!(has_stray_number(text), "{text}");
        }
        for text in ["chat", "4x4", "2 chevaux", "formule 1.", "carte (le 7)"] {
            assert!(!has_stray_number(text), "{text}");
        }
    }
}
