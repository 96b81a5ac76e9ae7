//! Takes down lists that are read aloud: each word once, with the numbers of those who have it.

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::between::round_screen;
use super::gathering::Way;
use super::lead::Leader;
use super::split_numbers;
use crate::cli::terminal::{Ask, Focus, Line};
use crate::evening::{Action, Actor, Scene, Sheet, Step};
use crate::report::{Hotkey, Prompt, WIDTH, latest};
use crate::rules::aloud::Lists;
use crate::sheet::Player;
use crate::store::Mode;

const MOST_OFFERED: usize = 5;

#[derive(Clone)]
enum Choice {
    Typed(String),
    Complete,
    TakeBack(Action),
    Back,
}

#[derive(Default)]
struct Reading {
    /// In the order of their numbers, which never change while lists are being read.
    players: Vec<Player>,
    /// Its item is the reader.
    focus: Focus,
    /// What the line may be completed to.
    offers: Vec<String>,
    /// The line that the offers were made for, or that Tab last made of them.
    offered_for: String,
}

impl Leader<'_> {
    pub(super) fn read_aloud(&mut self, round: u32) -> Result<()> {
        self.way = Way::Aloud;
        let mut reading = Reading::default();
        loop {
            self.look();
            let Some(lists) = self.evening.lists() else { return Ok(()) };
            let view = self.view();
            let step = view.step;
            let Scene::Gathering { seats, .. } = view.scene else { return Ok(()) };
            for seat in seats.iter().filter(|seat| !matches!(seat.sheet, Sheet::Away) && !seat.is_stranger())
            {
                if !reading.players.contains(&seat.player) {
                    reading.players.push(seat.player.clone());
                }
            }
            if step.round != round || reading.players.is_empty() {
                return Ok(());
            }
            reading.offer(&lists);
            let ask = self.reading_screen(&reading, &lists);
            match self.terminal.poll(&ask, &mut reading.focus)? {
                Some(Choice::Typed(line)) if line.is_empty() => self.end_turn(step, &mut reading),
                Some(Choice::Typed(line)) => self.credit(step, &mut reading, &line),
                Some(Choice::Complete) => reading.complete(),
                Some(Choice::TakeBack(action)) => self.act(step, action),
                Some(Choice::Back) => {
                    self.notice.clear();
                    return Ok(());
                }
                None => {}
            }
        }
    }

    fn reading_screen(&self, reading: &Reading, lists: &Lists) -> Ask<Choice> {
        let (view, voice) = (self.view(), &self.terminal.voice);
        let mut ask = Ask::new(round_screen(&self.terminal, &view));
        let name_width = reading.players.iter().map(|player| player.name().width()).max().unwrap_or(0);
        for (number, player) in (1..).zip(&reading.players) {
            let words = lists.of(player);
            let count = format!("{:>2}  ", words.len());
            let room = self.terminal.size().width.min(WIDTH).saturating_sub(name_width + count.len() + 10);
            ask.item((format!("{number:>2} {player}"), count + &latest(&words, room)), Choice::Back);
        }
        ask.screen.help = voice.prompt(&Prompt::ReadAloud);
        ask.screen.echo = self.echo(reading, lists);
        ask.line(voice.prompt(&Prompt::Reader { player: reading.reader() }), Choice::Typed);
        if let (Some(input), Some(offer)) = (&mut ask.screen.input, reading.next_offer()) {
            input.ghost = offer.strip_prefix(&reading.focus.line.before).unwrap_or_default().to_owned();
        }
        ask.offer(Hotkey::Complete, Choice::Complete);
        ask.mention(if reading.is_last_reader() { Hotkey::LastReader } else { Hotkey::NextReader });
        ask.mention(Hotkey::Reader);
        if let Some(action) = view.actions.iter().find(|action| matches!(action, Action::TakeBack(_))) {
            ask.offer(Hotkey::TakeBack, Choice::TakeBack(action.clone()));
        }
        ask.offer(Hotkey::Back, Choice::Back);
        ask
    }

    /// Two lines: the completions, and what Enter would do. With nothing typed, what it last did.
    fn echo(&self, reading: &Reading, lists: &Lists) -> String {
        let (voice, styling) = (&self.terminal.voice, self.terminal.styling());
        let line = reading.focus.line.text();
        if line.trim().is_empty() {
            return format!("\n{}\n", self.notice);
        }
        let said = match reading.named_in(&line) {
            Ok((text, players)) => match lists.hear(text, &players) {
                Ok(hearing) => voice.hearing(&hearing, false, styling),
                Err(problem) => styling.alarming(&voice.problem(&problem)),
            },
            Err(number) => styling.alarming(&voice.prompt(&Prompt::NoSuchNumber { number })),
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
    fn credit(&mut self, step: Step, reading: &mut Reading, line: &str) {
        let Ok((text, players)) = reading.named_in(line) else { return };
        if self.evening.lists().is_some_and(|lists| lists.hear(text, &players).is_ok()) {
            self.act(step, Action::Credit { text: text.to_owned(), players });
            reading.focus.line = Line::default();
        }
    }

    /// After the last reader, the round is scored.
    fn end_turn(&mut self, step: Step, reading: &mut Reading) {
        // A reader who had no word was there all the same. If they have a sheet, this is refused.
        let nothing = Action::HandIn {
            player: reading.reader().clone(),
            text: String::new(),
            mode: Mode::Refuse,
            before: None,
        };
        let _ = self.attempt(&Actor::Host, step, nothing);
        self.notice.clear();
        if reading.is_last_reader() {
            self.act(step, Action::Score);
        } else {
            reading.focus.item = Some(reading.turn() + 1);
        }
    }
}

impl Reading {
    fn turn(&self) -> usize {
        self.focus.item.unwrap_or(0)
    }

    fn reader(&self) -> &Player {
        &self.players[self.turn()]
    }

    fn is_last_reader(&self) -> bool {
        self.turn() + 1 == self.players.len()
    }

    /// A line's word, and the reader with the others that it names; or a number that is nobody's.
    fn named_in<'a>(&self, line: &'a str) -> Result<(&'a str, Vec<Player>), usize> {
        let (text, numbers) = split_numbers(line);
        let mut players = vec![self.reader().clone()];
        for number in numbers {
            players.push(number.checked_sub(1).and_then(|at| self.players.get(at)).ok_or(number)?.clone());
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
