//! What the terminal shows at each phase of a hosted game, and the keys that it offers.

use std::time::{Duration, Instant};

use crate::cli::terminal::Terminal;
use crate::evening::{Evening, LateList, Origin, Phase, Way};
use crate::report::document::Document;
use crate::report::glass::{self, Face, Size};
use crate::report::screen::{self, Frame, Screen};
use crate::report::view::StandingsView;
use crate::report::{Hotkey, Styling, code, key_lines, wording};
use crate::rules::{PictureSource, Tally};
use crate::text::shell::flag;
use crate::text::{Launch, Messages};
use crate::web::{PAGE_ROUTE, Status};
use crate::words::Lang;

/// With nobody in after so long, the likely causes are shown.
const LONELY: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub enum HostCommand {
    Next,
    Pause,
    Unpause,
    Redraw,
    PlayAgain,
    AnswerLateList(bool),
    NextAddress,
    Language(Lang),
    /// By their code.
    Pictures(&'static str),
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
    pub offers: Vec<(Hotkey, HostCommand)>,
    /// The player and the round of the late list that is shown.
    pub late_list: Option<(String, u32)>,
}

/// One at a time, and none while people write.
fn late_list(evening: &Evening, has_code: bool) -> Option<LateList<'_>> {
    let is_shown = !has_code && matches!(evening.phase(), Phase::Voting | Phase::Results | Phase::Over);
    evening.late_lists().next().filter(|_| is_shown)
}

fn offers(
    Status { evening, now, .. }: Status,
    has_code: bool,
    has_late_list: bool,
) -> Vec<(Hotkey, HostCommand)> {
    let mut offers = match (evening.phase(), evening.running_glass(now)) {
        (Phase::Lobby | Phase::Results, _) if evening.resumes_a_round() => {
            vec![(Hotkey::RESUME_VOTE, HostCommand::Next)]
        }
        (Phase::Lobby | Phase::Results, _) => vec![(Hotkey::START_ROUND, HostCommand::Next)],
        (Phase::Drawn | Phase::Countdown, _) => Vec::new(),
        (Phase::Writing, Some(glass)) if glass.is_paused() => {
            vec![(Hotkey::RING_BELL, HostCommand::Next), (Hotkey::UNPAUSE, HostCommand::Unpause)]
        }
        (Phase::Writing, Some(_)) => {
            vec![(Hotkey::RING_BELL, HostCommand::Next), (Hotkey::PAUSE, HostCommand::Pause)]
        }
        (Phase::Writing, None) => vec![(Hotkey::RING_BELL, HostCommand::Next)],
        (Phase::Voting, _) => vec![(Hotkey::END_VOTE, HostCommand::Next)],
        (Phase::Over, _) => vec![(Hotkey::PLAY_AGAIN, HostCommand::PlayAgain)],
    };
    if has_late_list {
        offers.push((Hotkey::TAKE_LATE_LIST, HostCommand::AnswerLateList(true)));
        offers.push((Hotkey::DECLINE_LATE_LIST, HostCommand::AnswerLateList(false)));
    }
    offers.push((Hotkey::BIG_SCREEN, HostCommand::BigScreen));
    if has_code {
        offers.push((Hotkey::OTHER_ADDRESS, HostCommand::NextAddress));
    } else if evening.phase() == Phase::Writing && evening.glass().is_some_and(|glass| glass.is_fresh(now)) {
        // Later it would cost words, and only the big screen asks before doing that.
        offers.push((Hotkey::REDRAW, HostCommand::Redraw));
    }
    if evening.phase() == Phase::Lobby {
        let next = Lang::ALL[(evening.lang() as usize + 1) % Lang::ALL.len()];
        offers.push((Hotkey::OTHER_LANGUAGE, HostCommand::Language(next)));
        let is_built_in = evening.picture_source() == PictureSource::BuiltIn;
        let other = if is_built_in { PictureSource::Box } else { PictureSource::BuiltIn };
        offers.push((Hotkey::OTHER_PICTURES, HostCommand::Pictures(other.code())));
    } else {
        offers.push((Hotkey::CODE, HostCommand::Code));
    }
    offers.push((Hotkey::QUIT, HostCommand::Quit));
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

    pub fn show(&self, status: Status) -> Shown {
        let evening = status.evening;
        let has_code = self.wants_code || evening.phase() == Phase::Lobby;
        let late_list = late_list(evening, has_code);
        let offers = offers(status, has_code, late_list.is_some());
        let keys: Vec<_> = offers.iter().map(|&(hotkey, _)| hotkey).collect();
        let mut notice = if self.notice.is_empty() {
            wording::errors(&self.messages, status.problems, self.styling)
        } else {
            self.notice.clone()
        };
        if let Some(LateList { player, round, added, dropped, .. }) = &late_list {
            let text = wording::late_list(&self.messages, player, *round, added, dropped);
            notice = format!("{}\n{text}", notice.trim_end()).trim_start().to_owned();
        }
        let paged = |screen: Screen| {
            let screen = Screen { notice: notice.clone(), keys: keys.clone(), ..screen };
            screen.frame(&self.messages, self.styling, self.size, self.page)
        };
        // Under a picture, as much of the notice as there is room for stands above the keys.
        let mut foot = screen::fitted(&notice, self.size.width);
        foot.truncate(3);
        foot.extend(key_lines(&self.messages, &keys, self.size.width));
        let frame = match evening.phase() {
            _ if has_code => {
                let code = code::lines(&status.addresses.join(), self.styling);
                let text = self.invitation(status);
                screen::beside(&code, &text, &foot, self.size).unwrap_or_else(|| {
                    paged(Screen {
                        help: text!(self.messages, "host-window-too-small"),
                        ..Screen::of_page(&text)
                    })
                })
            }
            Phase::Drawn | Phase::Countdown | Phase::Writing => {
                Frame { lines: self.glass(status, foot), ..Frame::default() }
            }
            Phase::Voting => paged(self.vote(status)),
            Phase::Lobby | Phase::Results | Phase::Over => {
                let standings = evening.standings().map(StandingsView::new);
                let page = standings.map(|standings| {
                    Document::standings(&self.messages, None, &standings)
                        .leaders_first()
                        .terminal(self.styling)
                });
                let mut screen = Screen::of_page(&page.unwrap_or_default());
                if evening.phase() == Phase::Over {
                    screen.help = text!(
                        self.messages,
                        "host-page-address",
                        address = status.addresses.join() + PAGE_ROUTE
                    );
                }
                paged(screen)
            }
        };
        let late_list = late_list.map(|late| (late.player.to_string(), late.round));
        Shown { step: evening.step(), phase: evening.phase(), frame, offers, late_list }
    }

    fn invitation(&self, Status { evening, addresses, now, .. }: Status) -> String {
        let title =
            text!(self.messages, "host-lobby", round = evening.round(), of = evening.settings().rounds);
        let address =
            format!("{}\n{}", text!(self.messages, "host-scan"), self.styling.good(&addresses.short()));
        let lang = text!(self.messages, "language", code = evening.lang().code());
        let words = text!(self.messages, "host-words-in", lang);
        let pictures = text!(self.messages, "host-pictures", source = evening.picture_source());
        let mut parts = vec![format!("{}\n{words}\n{pictures}", self.styling.strong(&title)), address];
        let names: Vec<_> = evening.seats().map(|(_, seat)| seat.player.to_string()).collect();
        parts.push(if names.is_empty() {
            text!(self.messages, "host-nobody-yet")
        } else {
            text!(self.messages, "host-players", players = names.len(), names)
        });
        let warnings: Vec<_> = evening.warnings().filter(|_| evening.phase() == Phase::Lobby).collect();
        parts.extend(
            (!warnings.is_empty()).then(|| wording::warnings(&self.messages, &warnings, self.styling)),
        );
        let is_lonely = now > self.started + LONELY && !evening.seats().any(|(_, seat)| seat.is_awake(now));
        if !addresses.is_on_network() {
            parts.push(text!(self.messages, "host-no-network"));
        } else if is_lonely {
            parts.push(text!(self.messages, "host-cannot-connect"));
        }
        parts.extend(self.folder(evening));
        parts.join("\n\n")
    }

    /// Where the game is, if it is not in the folder that the host started in.
    fn folder(&self, evening: &Evening) -> Option<String> {
        let path = evening.folder().path();
        path.file_name().map(|_| text!(self.messages, "host-kept-in", folder = path))
    }

    fn glass(&self, Status { evening, now, .. }: Status, mut foot: Vec<String>) -> Vec<String> {
        let left = evening.remaining(now).unwrap_or_default();
        if evening.phase() == Phase::Countdown {
            return glass::count_in(&self.messages, left, self.size, &foot);
        }
        let phones = || evening.seats().filter(|(_, seat)| seat.way == Way::Phone);
        let done = phones().filter(|(_, seat)| seat.is_ready).count();
        foot.insert(0, text!(self.messages, "host-done", done, of = phones().count()));
        let whole = Duration::from_secs(evening.settings().seconds.into());
        let is_paused = evening.glass().is_some_and(|glass| glass.is_paused());
        Face { is_paused, ..Face::new(evening.letter(), left, whole) }.screen(
            &self.messages,
            self.styling,
            self.size,
            &foot,
        )
    }

    fn vote(&self, Status { evening, now, .. }: Status) -> Screen {
        let tallies = evening.tallies(now);
        let mut lines = Vec::new();
        for motion in evening.motions() {
            let answer = match tallies.get(motion.id.as_str()) {
                Some(Tally { pro, against }) => text!(self.messages, "host-ballots", pro, against),
                None => text!(
                    self.messages,
                    "host-no-ballot",
                    answer = self.messages.yes_or_no(motion.suggestion)
                ),
            };
            let question = match motion.origin {
                Origin::Phrases => text!(self.messages, "phrases-question"),
                _ => wording::motion(&self.messages, &motion.decision),
            };
            lines.push(format!("{question}  {}", self.styling.strong(&answer)));
        }
        if lines.is_empty() && evening.scored().is_some() {
            lines.push(text!(self.messages, "host-no-question"));
        }
        let warnings: Vec<_> = evening.warnings().collect();
        let guests = evening.seats().map(|(_, seat)| seat).filter(|seat| evening.awaits(seat, now));
        let awaited: Vec<_> = guests.map(|seat| seat.player.to_string()).collect();
        let help = match &awaited[..] {
            _ if evening.host_decides() => text!(self.messages, "host-you-decide"),
            [] => text!(self.messages, "host-phones-decide"),
            _ => format!(
                "{} {}",
                text!(self.messages, "host-phones-decide"),
                text!(self.messages, "host-waiting-for", names = awaited)
            ),
        };
        Screen {
            title: text!(self.messages, "host-vote-title", round = evening.round()),
            body: format!(
                "{}\n\n{}",
                wording::warnings(&self.messages, &warnings, self.styling),
                lines.join("\n")
            )
            .trim()
            .to_owned(),
            help,
            ..Screen::default()
        }
    }

    /// What is left on the terminal.
    pub fn farewell(&self, evening: &Evening, flags: &[(&'static str, String)]) -> String {
        let messages = &self.messages;
        let has_commands = messages.launch != Launch::DoubleClick;
        let text = match evening.standings().filter(|_| evening.phase() == Phase::Over) {
            Some(game) => {
                let command =
                    messages.command_in(evening.folder().path(), "standings --format html > kaleidos.html");
                let advice = has_commands.then(|| text!(messages, "host-keep-page", command));
                format!(
                    "{}\n{}\n",
                    Document::standings(messages, None, &StandingsView::new(game)).terminal(self.styling),
                    advice.unwrap_or_default()
                )
            }
            None if has_commands => {
                let flags: String =
                    flags.iter().map(|(name, value)| format!(" {}", flag(name, value))).collect();
                text!(messages, "host-stopped", command = messages.command(&format!("host{flags}"))) + "\n"
            }
            None => text!(messages, "launcher-click-to-resume") + "\n",
        };
        self.folder(evening).map_or(String::new(), |line| line + "\n") + &text
    }
}
