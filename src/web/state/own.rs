//! The part of the state that differs from one viewer to the next.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::evening::{Actor, Evening, LateList, Phase, Seat, SeatId};
use crate::report::{status_code, wording};
use crate::rules::Scored;
use crate::rules::typing::Mark;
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
    marks: &'a [Option<Mark>],
    draft: &'a str,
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
    /// For the host, the folder that the pictures come from.
    picture_folder: Option<String>,
    is_paused: bool,
    host_decides: bool,
    /// The names of those who are awaited, as a phrase.
    awaited: String,
    /// Everyone's for the host, and a seat's own.
    late_lists: Vec<LateLine<'a>>,
    seat: Option<OwnSeat<'a>>,
}

#[derive(Serialize)]
struct LateLine<'a> {
    player: &'a str,
    round: u32,
    text: String,
    is_declined: bool,
}

#[derive(Serialize)]
struct OwnSeat<'a> {
    id: SeatId,
    team: Option<&'a str>,
    may_choose_team: bool,
    is_newcomer: bool,
    may_give_name_back: bool,
    is_ready: bool,
    ballots: &'a BTreeMap<String, bool>,
    /// The ids of the motions that the player may take back.
    withdrawable: Vec<&'a str>,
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

fn scored<'a>(evening: &'a Evening, seat: &Seat) -> impl Iterator<Item = Scored<'a>> + use<'a> {
    let sheet = evening.scored().and_then(|round| Some(round.sheet(round.board.player(&seat.player)?)));
    sheet.into_iter().flatten()
}

impl<'a> List<'a> {
    pub fn typed(seat: Option<&'a Seat>) -> Self {
        let Some(Seat { revision, list, draft, .. }) = seat else { return Self::default() };
        Self {
            revision: *revision,
            words: list.words.iter().map(String::as_str).collect(),
            marks: &list.marks,
            draft,
        }
    }
}

impl<'a> Known<'a> {
    pub fn new(Status { evening, now, .. }: Status<'a>, seat: Option<&'a Seat>) -> Self {
        let list = match seat {
            Some(seat) if evening.scored().is_some() => List {
                revision: seat.revision,
                words: scored(evening, seat).map(|word| &*word.entry.text).collect(),
                ..List::default()
            },
            _ => List::typed(seat),
        };
        Self { remaining_ms: remaining_ms(evening, now), list }
    }
}

impl<'a> Own<'a> {
    pub fn new(
        status: Status<'a>,
        viewer: Viewer,
        seat: Option<&'a Seat>,
        awaited: &[String],
        messages: &Messages,
    ) -> Self {
        let evening = status.evening;
        let is_host = viewer == Viewer::Screen;
        let problems = status.problems.iter().filter(|_| is_host);
        let late_lists: Vec<_> = match seat {
            Some(seat) => seat.late_lists().collect(),
            None if is_host => evening.late_lists().collect(),
            None => Vec::new(),
        };
        let late_line = |late: LateList<'a>| LateLine {
            player: late.player.name(),
            round: late.round,
            is_declined: late.is_declined,
            text: wording::late_list(messages, late.player, late.round, &late.added, &late.dropped),
        };
        Self {
            step: evening.step(),
            phase: evening.phase(),
            round: evening.round(),
            letter: evening.letter().map(|letter| letter.as_char()),
            player: seat.map(|seat| seat.player.name()),
            problems: problems.map(|problem| problem.describe(messages)).collect(),
            warnings: evening
                .warnings()
                .filter(|_| is_host)
                .map(|warning| warning.describe(messages))
                .collect(),
            is_host,
            picture_folder: evening
                .picture_source()
                .folder()
                .filter(|_| is_host)
                .map(|folder| folder.to_string_lossy().into_owned()),
            is_paused: evening.glass().is_some_and(|glass| glass.is_paused()),
            host_decides: evening.host_decides(),
            awaited: messages.list(awaited),
            late_lists: late_lists.into_iter().map(late_line).collect(),
            seat: viewer.seat().zip(seat).map(|(id, seat)| OwnSeat::new(evening, id, seat, messages)),
        }
    }
}

impl<'a> OwnSeat<'a> {
    fn new(evening: &'a Evening, id: SeatId, seat: &'a Seat, messages: &Messages) -> Self {
        let word = |word: Scored<'a>| {
            Some(ScoredWord {
                text: &word.entry.text,
                status: status_code(word.status),
                points: word.points,
                why: wording::fate(messages, word, evening.letter()?),
                meant: word.meant(),
                may_rescue: evening.may_rescue(Actor::Seat(id), word.slot),
            })
        };
        let withdrawable =
            evening.motions().iter().filter(|motion| evening.may_withdraw(Actor::Seat(id), motion));
        Self {
            id,
            team: evening.settings().team_of(&seat.player).map(|team| team.name.as_str()),
            may_choose_team: evening.may_choose_team(&seat.player),
            is_newcomer: seat.is_newcomer(),
            may_give_name_back: evening.may_give_name_back(seat),
            is_ready: seat.is_ready,
            ballots: evening.ballots(Some(&seat.player)),
            withdrawable: withdrawable.map(|motion| motion.id.as_str()).collect(),
            scored: scored(evening, seat).filter_map(word).collect(),
        }
    }
}
