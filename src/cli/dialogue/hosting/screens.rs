//! What the terminal shows at each phase of a hosted game, and the keys that it offers.

use std::time::{Duration, Instant};

use crate::cli::terminal::Terminal;
use crate::evening::room::{Phase, Room, Way};
use crate::report::glass::{self, Face, Size};
use crate::report::screen::{self, Frame, Screen};
use crate::report::table::Page;
use crate::report::view::StandingsView;
use crate::report::{Hosting, Hotkey, Styling, code};
use crate::text::Messages;
use crate::web::{PAGE_ROUTE, Status};
use crate::words::Lang;

/// With nobody in after so long, the likely causes are shown.
const LONELY: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub enum Choice {
    Next,
    Pause,
    Unpause,
    Redraw,
    PlayAgain,
    NextAddress,
    Language(Lang),
    BigScreen,
    Code,
    Quit,
}

/// What the terminal adds to the game's own state.
#[derive(Clone)]
pub struct Viewing {
    messages: Messages,
    styling: Styling,
    pub size: Size,
    pub page: usize,
    /// The code has been asked for, outside the lobby.
    pub wants_code: bool,
    /// What came of the last key.
    pub notice: String,
    started: Instant,
}

pub struct Shown {
    pub step: u64,
    pub phase: Phase,
    pub frame: Frame,
    pub offers: Vec<(Hotkey, Choice)>,
}

fn offers(Status { room, now, .. }: Status, has_code: bool) -> Vec<(Hotkey, Choice)> {
    let mut offers = match (room.phase(), room.glass()) {
        (Phase::Lobby | Phase::Results, _) if room.resumes_a_round() => {
            vec![(Hotkey::ResumeVote, Choice::Next)]
        }
        (Phase::Lobby | Phase::Results, _) => vec![(Hotkey::StartRound, Choice::Next)],
        (Phase::Countdown, _) => Vec::new(),
        (Phase::Writing, Some(glass)) if glass.is_paused() => {
            vec![(Hotkey::RingBell, Choice::Next), (Hotkey::Unpause, Choice::Unpause)]
        }
        (Phase::Writing, Some(_)) => vec![(Hotkey::RingBell, Choice::Next), (Hotkey::Pause, Choice::Pause)],
        (Phase::Writing, None) => vec![(Hotkey::RingBell, Choice::Next)],
        (Phase::Voting, _) => vec![(Hotkey::EndVote, Choice::Next)],
        (Phase::Over, _) => vec![(Hotkey::PlayAgain, Choice::PlayAgain)],
    };
    offers.push((Hotkey::BigScreen, Choice::BigScreen));
    if has_code {
        offers.push((Hotkey::OtherAddress, Choice::NextAddress));
    } else if room.phase() == Phase::Writing && room.glass().is_some_and(|glass| glass.is_fresh(now)) {
        // Later it would cost words, and only the big screen asks before doing that.
        offers.push((Hotkey::Redraw, Choice::Redraw));
    }
    if room.phase() == Phase::Lobby {
        let next = Lang::ALL[(room.lang() as usize + 1) % Lang::ALL.len()];
        offers.push((Hotkey::OtherLanguage, Choice::Language(next)));
    } else {
        offers.push((Hotkey::Code, Choice::Code));
    }
    offers.push((Hotkey::Quit, Choice::Quit));
    offers
}

impl Viewing {
    pub fn new(terminal: &Terminal) -> Self {
        Self {
            messages: terminal.messages.clone(),
            styling: terminal.styling(),
            size: terminal.size(),
            page: 0,
            wants_code: false,
            notice: String::new(),
            started: Instant::now(),
        }
    }

    fn say(&self, line: Hosting) -> String {
        self.messages.hosting(&line)
    }

    fn table(&self) -> Page<'_> {
        Page { messages: &self.messages, styling: self.styling, round_arguments: None }
    }

    pub fn show(&self, status: Status) -> Shown {
        let room = status.room;
        let has_code = self.wants_code || room.phase() == Phase::Lobby;
        let offers = offers(status, has_code);
        let keys: Vec<_> = offers.iter().map(|&(hotkey, _)| hotkey).collect();
        let notice = if self.notice.is_empty() {
            self.messages.errors(status.problems, self.styling)
        } else {
            self.notice.clone()
        };
        let paged = |screen: Screen| {
            let screen = Screen { notice: notice.clone(), keys: keys.clone(), ..screen };
            screen.frame(&self.messages, self.styling, self.size, self.page)
        };
        // Under a picture, as much of the notice as there is room for stands above the keys.
        let mut foot = screen::fitted(&notice, self.size.width);
        foot.truncate(3);
        foot.extend(self.messages.key_lines(&keys, self.size.width));
        let frame = match room.phase() {
            _ if has_code => {
                let (code, text) =
                    (code::lines(&status.addresses.join(), self.styling), self.invitation(status));
                screen::beside(&code, &text, &foot, self.size).unwrap_or_else(|| {
                    paged(Screen { help: self.say(Hosting::TooSmall), ..Screen::of_page(&text) })
                })
            }
            Phase::Countdown | Phase::Writing => {
                Frame { lines: self.glass(status, foot), ..Frame::default() }
            }
            Phase::Voting => paged(self.vote(status)),
            Phase::Lobby | Phase::Results | Phase::Over => {
                let standings = room.game().map(StandingsView::new);
                let page = standings.map(|standings| self.table().standings_leaders_first(&standings));
                let mut screen = Screen::of_page(&page.unwrap_or_default());
                if room.phase() == Phase::Over {
                    screen.help = self.say(Hosting::PageAt(&(status.addresses.join() + PAGE_ROUTE)));
                }
                paged(screen)
            }
        };
        Shown { step: room.step(), phase: room.phase(), frame, offers }
    }

    fn invitation(&self, Status { room, addresses, now, .. }: Status) -> String {
        let title = self.say(Hosting::Lobby { round: room.round(), of: room.settings().rounds });
        let address = format!("{}\n{}", self.say(Hosting::Scan), self.styling.good(&addresses.short()));
        let words = self.say(Hosting::WordsIn(room.lang()));
        let mut parts = vec![format!("{}\n{words}", self.styling.strong(&title)), address];
        let names: Vec<_> = room.guests().map(|(_, guest)| guest.player.to_string()).collect();
        parts.push(self.say(if names.is_empty() { Hosting::NobodyYet } else { Hosting::Players(&names) }));
        let warnings: Vec<_> = room.warnings().filter(|_| room.phase() == Phase::Lobby).collect();
        parts.extend((!warnings.is_empty()).then(|| self.messages.warnings(&warnings, self.styling)));
        let is_lonely = now > self.started + LONELY && !room.guests().any(|(_, guest)| guest.is_awake(now));
        if !addresses.is_on_network() {
            parts.push(self.say(Hosting::NoNetwork));
        } else if is_lonely {
            parts.push(self.say(Hosting::CannotConnect));
        }
        parts.extend(self.folder(room));
        parts.join("\n\n")
    }

    /// Where the game is, if it is not in the folder that the host started in.
    fn folder(&self, room: &Room) -> Option<String> {
        let path = room.folder().path();
        path.file_name().map(|_| self.messages.kept_in(path))
    }

    fn glass(&self, Status { room, now, .. }: Status, mut foot: Vec<String>) -> Vec<String> {
        let left = room.remaining(now).unwrap_or_default();
        if room.phase() == Phase::Countdown {
            return glass::count_in(&self.messages, left, self.size, &foot);
        }
        let phones = || room.guests().filter(|(_, guest)| guest.way == Way::Phone);
        let done = phones().filter(|(_, guest)| guest.is_ready).count();
        foot.insert(0, self.say(Hosting::Done { done, of: phones().count() }));
        let whole = Duration::from_secs(room.settings().seconds.into());
        let is_paused = room.glass().is_some_and(|glass| glass.is_paused());
        Face { is_paused, ..Face::new(room.letter(), left, whole) }.screen(
            &self.messages,
            self.styling,
            self.size,
            &foot,
        )
    }

    fn vote(&self, Status { room, now, .. }: Status) -> Screen {
        let tallies = room.tallies();
        let mut lines = Vec::new();
        for motion in room.motions() {
            let tally = tallies.get(motion.id.as_str()).copied();
            let answer = self.say(tally.map_or(Hosting::Suggested(motion.suggestion), Hosting::Ballots));
            lines.push(format!(
                "{}  {}",
                self.messages.motion(&motion.decision),
                self.styling.strong(&answer)
            ));
        }
        if lines.is_empty() && room.scored().is_some() {
            lines.push(self.say(Hosting::NoQuestion));
        }
        let warnings: Vec<_> = room.warnings().collect();
        let guests = room.guests().map(|(_, guest)| guest).filter(|guest| room.awaits(guest, now));
        let awaited: Vec<_> = guests.map(|guest| guest.player.to_string()).collect();
        let help = match &awaited[..] {
            _ if room.host_decides() => self.say(Hosting::HostDecides),
            [] => self.say(Hosting::PhonesDecide),
            _ => format!("{} {}", self.say(Hosting::PhonesDecide), self.say(Hosting::Awaited(&awaited))),
        };
        Screen {
            title: self.say(Hosting::Voting { round: room.round() }),
            body: format!("{}\n\n{}", self.messages.warnings(&warnings, self.styling), lines.join("\n"))
                .trim()
                .to_owned(),
            help,
            ..Screen::default()
        }
    }

    /// What is left on the terminal.
    pub fn farewell(&self, room: &Room, flags: &[(&'static str, String)]) -> String {
        let text = match room.game().filter(|_| room.phase() == Phase::Over) {
            Some(game) => {
                let (standings, page) = (StandingsView::new(game), Hosting::KeepPage(room.folder().path()));
                format!("{}\n{}\n", self.table().standings(&standings), self.say(page))
            }
            None => self.say(Hosting::Stopped(flags)) + "\n",
        };
        self.folder(room).map_or(String::new(), |line| line + "\n") + &text
    }
}
