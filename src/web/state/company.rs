//! Who is in the room and how they have voted, for a screen and for a phone that has yet to join.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::evening::room::Way;
use crate::sheet::Player;
use crate::web::status::Status;

/// With more, every phone would be sent news each time that one is ready.
const MOST_AWAITED: usize = 8;

#[derive(Serialize)]
pub struct Company<'a> {
    company: Fields<'a>,
}

#[derive(Serialize)]
struct Fields<'a> {
    address: String,
    is_on_network: bool,
    is_locked: bool,
    resumes_a_round: bool,
    guests: Vec<GuestLine<'a>>,
    unseated: Vec<&'a str>,
    /// By a question's id, the ballots for yes and for no.
    tallies: BTreeMap<&'a str, [u32; 2]>,
}

#[derive(Serialize)]
struct GuestLine<'a> {
    name: &'a str,
    team: Option<&'a str>,
    way: Way,
    is_awake: bool,
    is_ready: bool,
    is_awaited: bool,
    has_sheet: bool,
}

/// The last few whom the game is waiting for, or none while they are many.
pub fn awaited(Status { room, now, .. }: Status) -> Vec<String> {
    let awaited = room.guests().map(|(_, guest)| guest).filter(|guest| room.awaits(guest, now));
    let names: Vec<_> = awaited.take(MOST_AWAITED + 1).map(|guest| guest.player.to_string()).collect();
    if names.len() > MOST_AWAITED { Vec::new() } else { names }
}

impl<'a> Company<'a> {
    pub fn new(Status { room, addresses, now, .. }: Status<'a>) -> Self {
        let teams = room.settings().teams.iter();
        let teams: foldhash::HashMap<_, _> =
            teams.flat_map(|team| team.members.iter().map(|member| (member, team.name.as_str()))).collect();
        let guests = room.guests().map(|(_, guest)| GuestLine {
            name: guest.player.name(),
            team: teams.get(&guest.player).copied(),
            way: guest.way,
            is_awake: guest.is_awake(now),
            is_ready: guest.is_ready,
            is_awaited: room.awaits(guest, now),
            has_sheet: guest.way == Way::Paper && room.has_sheet(&guest.player),
        });
        let company = Fields {
            address: addresses.short(),
            is_on_network: addresses.is_on_network(),
            is_locked: room.is_locked(),
            resumes_a_round: room.resumes_a_round(),
            guests: guests.collect(),
            unseated: room.unseated().into_iter().map(Player::name).collect(),
            tallies: room.tallies().into_iter().map(|(id, tally)| (id, [tally.pro, tally.against])).collect(),
        };
        Self { company }
    }
}
