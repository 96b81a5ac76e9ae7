//! Who is there and how they have voted, for a screen and for a phone that has yet to join.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::evening::Way;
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
    teamless: Vec<&'a str>,
    unequal_teams: Option<(usize, usize)>,
    /// The mean counts those who are away, so it makes up for no absence.
    mean_would_help: bool,
    shows_picture: bool,
    /// The round that "start" or "vote" would lead to.
    round_to_play: u32,
    /// The rounds whose sheets the host can open.
    open_rounds: Vec<u32>,
    /// By a question's id, the ballots for yes and for no.
    tallies: BTreeMap<&'a str, [u32; 2]>,
}

#[derive(Default, Serialize)]
struct GuestLine<'a> {
    name: &'a str,
    team: Option<&'a str>,
    /// How they play, or else that they are `expected`, or `away`.
    way: &'static str,
    is_awake: bool,
    is_ready: bool,
    is_awaited: bool,
    has_sheet: bool,
}

/// The last few whom the game is waiting for, or none while they are many.
pub fn awaited(Status { evening, now, .. }: Status) -> Vec<String> {
    let awaited = evening.seats().map(|(_, seat)| seat).filter(|seat| evening.awaits(seat, now));
    let names: Vec<_> = awaited.take(MOST_AWAITED + 1).map(|seat| seat.player.to_string()).collect();
    if names.len() > MOST_AWAITED { Vec::new() } else { names }
}

impl<'a> Company<'a> {
    pub fn new(Status { evening, addresses, now, .. }: Status<'a>) -> Self {
        let teams = evening.settings().teams.iter();
        let teams: foldhash::HashMap<_, _> =
            teams.flat_map(|team| team.members.iter().map(|member| (member, team.name.as_str()))).collect();
        let guests = evening.seats().map(|(_, seat)| GuestLine {
            name: seat.player.name(),
            team: teams.get(&seat.player).copied(),
            way: match seat.way {
                Way::Phone => "phone",
                Way::Paper => "paper",
                Way::Freed => "freed",
            },
            is_awake: seat.is_awake(now),
            is_ready: seat.is_ready,
            is_awaited: evening.awaits(seat, now),
            has_sheet: seat.way == Way::Paper && evening.has_sheet(&seat.player),
        });
        let (expected, away) = evening.unseated();
        let unseated = |players: Vec<&'a Player>, way| {
            players
                .into_iter()
                .map(|player| GuestLine {
                    name: player.name(),
                    team: teams.get(player).copied(),
                    way,
                    ..GuestLine::default()
                })
                .collect::<Vec<_>>()
        };

        let company = Fields {
            address: addresses.short(),
            is_on_network: addresses.is_on_network(),
            is_locked: evening.is_locked(),
            resumes_a_round: evening.resumes_a_round(),
            guests: guests.chain(unseated(expected, "expected")).chain(unseated(away, "away")).collect(),
            teamless: evening.teamless().into_iter().map(Player::name).collect(),
            unequal_teams: evening.unequal_teams(),
            mean_would_help: evening.settings().unequal_teams().is_some(),
            shows_picture: evening.shows_picture(),
            round_to_play: evening.round_to_play(),
            open_rounds: evening.open_rounds().collect(),
            tallies: evening
                .tallies(now)
                .into_iter()
                .map(|(id, tally)| (id, [tally.pro, tally.against]))
                .collect(),
        };
        Self { company }
    }
}
