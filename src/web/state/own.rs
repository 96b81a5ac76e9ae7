//! The part of the state that differs from one viewer to the next.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::evening::room::{Guest, GuestId, Phase, Room};
use crate::report::{status_code, wording};
use crate::rules::typing::Mark;
use crate::rules::{Scored, rescue};
use crate::text::{Describe, Messages};
use crate::web::status::{Status, remaining_ms};
use crate::web::viewer::Viewer;

#[derive(Serialize)]
pub struct Known<'a> {
    remaining_ms: Option<u64>,
    #[serde(flatten)]
    list: List<'a>,
}

#[derive(Default, Serialize)]
pub struct List<'a> {
    revision: Option<u64>,
    words: Vec<&'a str>,
    marks: Vec<Option<&'static str>>,
}

#[derive(Serialize)]
pub struct Own<'a> {
    step: u64,
    phase: Phase,
    round: u32,
    letter: Option<char>,
    player: Option<&'a str>,
    problems: Vec<String>,

    warnings: Vec<String>,
    is_host: bool,
    is_paused: bool,
    host_decides: bool,
    /// The names of those who are awaited, as a phrase.
    awaited: String,
    seat: Option<Seat<'a>>,
}

#[derive(Serialize)]
struct Seat<'a> {
    id: GuestId,
    team: Option<&'a str>,
    may_choose_team: bool,
    is_ready: bool,
    ballots: &'a BTreeMap<String, bool>,
    scored: Vec<ScoredWord<'a>>,
}

#[derive(Serialize)]
struct ScoredWord<'a> {
    text: &'a str,
    status: &'static str,
    points: u64,
    why: String,
    meant: Option<&'a str>,
    may_rescue: bool,
}

fn mark_code(mark: Mark) -> &'static str {
    match mark {
        Mark::WrongLetter => "wrong-letter",
        Mark::Repeat => "repeat",
        Mark::RunOn => "run-on",
        Mark::NoAnswer => "no-answer",
    }
}

fn scored<'a>(room: &'a Room, guest: &Guest) -> impl Iterator<Item = Scored<'a>> + use<'a> {
    let sheet = room.scored().and_then(|round| Some(round.sheet(round.board.player(&guest.player)?)));
    sheet.into_iter().flatten()
}

impl<'a> List<'a> {
    pub fn typed(guest: Option<&'a Guest>) -> Self {
        let Some(Guest { revision, list, .. }) = guest else { return Self::default() };
        Self {
            revision: *revision,
            words: list.words.iter().map(String::as_str).collect(),
            marks: list.marks.iter().map(|mark| mark.map(mark_code)).collect(),
        }
    }
}

impl<'a> Known<'a> {
    pub fn new(Status { room, now, .. }: Status<'a>, guest: Option<&'a Guest>) -> Self {
        let list = match guest {
            Some(guest) if room.scored().is_some() => List {
                revision: guest.revision,
                words: scored(room, guest).map(|word| &*word.entry.text).collect(),
                marks: Vec::new(),
            },
            _ => List::typed(guest),
        };
        Self { remaining_ms: remaining_ms(room, now), list }
    }
}

impl<'a> Own<'a> {
    pub fn new(
        status: Status<'a>,
        viewer: Viewer,
        guest: Option<&'a Guest>,
        awaited: &[String],
        messages: &Messages,
    ) -> Self {
        let room = status.room;
        let is_host = viewer == Viewer::Screen;
        let problems = status.problems.iter().filter(|_| is_host);
        Self {
            step: room.step(),
            phase: room.phase(),
            round: room.round(),
            letter: room.letter().map(|letter| letter.as_char()),
            player: guest.map(|guest| guest.player.name()),
            problems: problems.map(|problem| problem.describe(messages)).collect(),
            warnings: room.warnings().filter(|_| is_host).map(|warning| warning.describe(messages)).collect(),
            is_host,
            is_paused: room.glass().is_some_and(|glass| glass.is_paused()),
            host_decides: room.host_decides(),
            awaited: messages.list(awaited),
            seat: viewer.guest().zip(guest).map(|(id, guest)| Seat::new(room, id, guest, messages)),
        }
    }
}

impl<'a> Seat<'a> {
    fn new(room: &'a Room, id: GuestId, guest: &'a Guest, messages: &Messages) -> Self {
        let word = |word: Scored<'a>| {
            Some(ScoredWord {
                text: &word.entry.text,
                status: status_code(word.status),
                points: word.points,
                why: wording::fate(messages, word, room.letter()?),
                meant: word.meant(),
                may_rescue: rescue::is_open_to_players(word),
            })
        };
        Self {
            id,
            team: room.settings().team_of(&guest.player).map(|team| team.name.as_str()),
            may_choose_team: room.may_choose_team(&guest.player),
            is_ready: guest.is_ready,
            ballots: &guest.ballots,
            scored: scored(room, guest).filter_map(word).collect(),
        }
    }
}
