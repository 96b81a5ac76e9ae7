//! Asks who plays, and offers the usual variants of the game.

use anyhow::Result;

use super::intent::Flow;
use super::leader::Leader;
use super::list::{self, Edit};
use super::numbers::split_numbers;
use crate::cli::terminal::{Ask, Focus, MenuLine, Terminal};
use crate::evening::Action;
use crate::problem::Problem;
use crate::report::screen::Screen;
use crate::report::{Hotkey, WIDTH, hang_list, wording};
use crate::rules::{Phrases, PictureSource, Settings, Team};
use crate::sheet::Player;
use crate::store::{self, GameFolder};
use crate::text::{Describe, Messages};
use crate::words::{Lang, Letters};

/// The hourglass goes through these, in seconds.
const GLASSES: [u32; 4] = [60, 90, 120, 180];

#[derive(Clone, Copy)]
enum SetUpItem {
    Start,
    Rounds,
    Glass,
    LettersOut,
    Phrases,
    Teams,
    Players,
    Pictures,
    Language,
    OnPhones,
    Quit,
}

pub fn set_up(leader: &mut Leader, step: u64) -> Result<Flow> {
    let terminal = &mut leader.terminal;
    let mut settings = leader.evening.offered_settings();
    let mut flow = read_players(terminal, &mut settings)?;
    if flow != Flow::GoOn {
        return Ok(flow);
    }
    if !leader.evening.has_settings() {
        flow = offer_variants(terminal, leader.evening.folder(), &mut settings)?;
    }
    if flow == Flow::Quit {
        return Ok(flow);
    }
    let file = wording::settings_file(&terminal.messages, &settings);
    // There is no game yet whose screens could show what went wrong.
    leader.attempt(step, Action::SetUp { settings: Box::new(settings), file })?;
    Ok(flow)
}

/// If the table leaves instead, the players stay as they were.
fn read_players(terminal: &mut Terminal, settings: &mut Settings) -> Result<Flow> {
    let mut names: Vec<_> = settings.players.iter().map(Player::to_string).collect();
    let mut listed = Settings { players: settings.players.clone(), ..Settings::default() };
    let mut echo = String::new();
    loop {
        let screen = Screen {
            help: text!(terminal.messages, "set-up-names"),
            echo,
            ..Screen::titled(text!(terminal.messages, "set-up-title"))
        };
        // On phones, players give their own names.
        let on_phones = (names.is_empty() && settings.players.is_empty()).then_some(Hotkey::ON_PHONES);
        echo = match list::edit(terminal, screen, &mut names, Hotkey::END_LIST, on_phones)? {
            Edit::Other => return Ok(Flow::Host),
            Edit::Escaped => {
                let is_changed = listed.players != settings.players;
                if !is_changed
                    || terminal.confirm(Screen::titled(text!(terminal.messages, "typing-leave")))?
                {
                    return Ok(Flow::Quit);
                }
                String::new()
            }
            Edit::Ended if !names.is_empty() => break,
            Edit::Ended => text!(terminal.messages, "set-up-needs-a-player"),
            Edit::Changed => {
                listed.players.clear();
                let typed =
                    names.iter().flat_map(|line| line.split(',')).filter(|name| !name.trim().is_empty());
                let refused: Vec<_> = typed.filter_map(|name| listed.enrol(name).err()).collect();
                names = listed.players.iter().map(Player::to_string).collect();
                terminal.errors(&refused)
            }
        };
    }
    settings.set_players(listed.players);
    Ok(Flow::GoOn)
}

fn offer_variants(terminal: &mut Terminal, game: &GameFolder, settings: &mut Settings) -> Result<Flow> {
    let mut focus = Focus::default();
    loop {
        let help = terminal.warnings(settings.unequal_teams().as_slice());
        let mut ask = Ask::new(Screen { help, ..Screen::titled(text!(terminal.messages, "set-up-title")) });
        for (line, choice) in variants(&terminal.messages, settings) {
            ask.item(line, choice);
        }
        ask.mention_menu();
        ask.offer(Hotkey::ON_PHONES, SetUpItem::OnPhones);
        ask.offer(Hotkey::QUIT, SetUpItem::Quit);
        match terminal.ask(&ask, &mut focus)? {
            SetUpItem::Start => return Ok(Flow::GoOn),
            SetUpItem::OnPhones => return Ok(Flow::Host),
            SetUpItem::Quit => return Ok(Flow::Quit),
            SetUpItem::Rounds => read_rounds(terminal, settings)?,
            SetUpItem::Glass => {
                settings.seconds =
                    GLASSES.into_iter().find(|&longer| longer > settings.seconds).unwrap_or(GLASSES[0])
            }
            SetUpItem::LettersOut => read_letters_out(terminal, settings)?,
            SetUpItem::Phrases => {
                settings.phrases = match settings.phrases {
                    None => Some(Phrases::Own),
                    Some(Phrases::Own) => Some(Phrases::Head),
                    Some(Phrases::Head) => None,
                }
            }
            SetUpItem::Pictures => pick_pictures(terminal, game, settings)?,
            SetUpItem::Language => pick_language(terminal, settings)?,
            SetUpItem::Teams => read_teams(terminal, settings)?,
            SetUpItem::Players => {
                read_players(terminal, settings)?;
            }
        }
    }
}

fn variants(messages: &Messages, settings: &Settings) -> [(MenuLine, SetUpItem); 9] {
    let seconds = text!(messages, "count-seconds", seconds = settings.seconds);
    let letters = if settings.without == Letters::default() {
        text!(messages, "set-up-letters-left-in")
    } else {
        text!(messages, "set-up-letters-taken-out", letters = settings.without)
    };
    let phrases = wording::phrases(messages, settings.phrases);
    [
        (MenuLine::plain(text!(messages, "set-up-item-start")), SetUpItem::Start),
        (
            MenuLine::new(text!(messages, "set-up-item-rounds"), settings.rounds.to_string()),
            SetUpItem::Rounds,
        ),
        (MenuLine::new(text!(messages, "set-up-item-glass"), seconds), SetUpItem::Glass),
        (MenuLine::new(text!(messages, "set-up-item-letters"), letters), SetUpItem::LettersOut),
        (
            MenuLine::new(text!(messages, "set-up-item-teams"), teams_in_words(messages, &settings.teams)),
            SetUpItem::Teams,
        ),
        (
            MenuLine::new(text!(messages, "players-title"), settings.players.describe(messages)),
            SetUpItem::Players,
        ),
        (MenuLine::new(text!(messages, "set-up-item-phrases"), phrases), SetUpItem::Phrases),
        (
            MenuLine::new(text!(messages, "set-up-item-pictures"), settings.pictures.describe(messages)),
            SetUpItem::Pictures,
        ),
        (
            MenuLine::new(text!(messages, "set-up-item-language"), language(messages, settings.lang)),
            SetUpItem::Language,
        ),
    ]
}

fn language(messages: &Messages, lang: Option<Lang>) -> String {
    match lang {
        Some(lang) => text!(messages, "language", code = lang.code()),
        None => text!(messages, "set-up-language-detected"),
    }
}

fn pick_pictures(terminal: &mut Terminal, game: &GameFolder, settings: &mut Settings) -> Result<()> {
    let messages = terminal.messages.clone();
    let named = [PictureSource::BuiltIn, PictureSource::Box];
    let named = named.map(|source| (MenuLine::plain(source.describe(&messages)), Some(source)));
    let items = named.into_iter().chain([(MenuLine::plain(text!(messages, "pictures-folder")), None)]);
    let read = |line: &str| store::typed_source(game, line).map_err(|problem| problem.describe(&messages));
    let source = match terminal
        .pick(Screen::titled(text!(messages, "set-up-item-pictures")), items.collect())?
    {
        Some(None) => terminal.read(Screen::titled(text!(messages, "pictures-which-folder")), "", read)?,
        picked => picked.flatten(),
    };
    if let Some(source) = source {
        // A language that nobody chose goes with the pictures that needed it.
        let usual = messages.locale.lang();
        settings.lang.take_if(|lang| *lang == usual);
        settings.choose_pictures(source, usual);
        settings.leave_out(settings.without);
    }
    Ok(())
}

fn pick_language(terminal: &mut Terminal, settings: &mut Settings) -> Result<()> {
    let messages = &terminal.messages;
    let usual = messages.locale.lang();
    let detected = (settings.pictures != PictureSource::BuiltIn).then_some(None);
    let items = Lang::ALL.map(Some).into_iter().chain(detected);
    let items = items.map(|lang| (MenuLine::plain(language(messages, lang)), lang)).collect();
    if let Some(lang) = terminal.pick(Screen::titled(text!(messages, "set-up-item-language")), items)? {
        settings.change_language(lang, usual);
        settings.leave_out(settings.without);
    }
    Ok(())
}

fn teams_in_words(messages: &Messages, teams: &[Team]) -> String {
    let teams: Vec<_> =
        teams.iter().map(|team| format!("{} ({})", team.name, team.members.describe(messages))).collect();
    if teams.is_empty() { text!(messages, "set-up-no-teams") } else { teams.join(", ") }
}

fn read_rounds(terminal: &mut Terminal, settings: &mut Settings) -> Result<()> {
    let most = settings.deck_size();
    let wanted = text!(terminal.messages, "play-number-wanted", least = 1_u32, most);
    let read = |line: &str| {
        line.parse().ok().filter(|rounds| (1..=most).contains(rounds)).ok_or_else(|| wanted.clone())
    };
    if let Some(rounds) =
        terminal.read(Screen::titled(text!(terminal.messages, "set-up-how-many-rounds", most)), "", read)?
    {
        settings.rounds = rounds;
    }
    Ok(())
}

fn read_letters_out(terminal: &mut Terminal, settings: &mut Settings) -> Result<()> {
    let offered = if settings.without == Letters::default() {
        settings.lang.unwrap_or(terminal.messages.locale.lang()).hard_letters()
    } else {
        settings.without
    };
    let wanted = text!(terminal.messages, "set-up-letters-wanted");
    let read = |line: &str| {
        Letters::parse(line)
            .filter(|&without| Settings { without, ..settings.clone() }.deck_size() > 0)
            .ok_or_else(|| wanted.clone())
    };
    if let Some(without) = terminal.read(
        Screen::titled(text!(terminal.messages, "set-up-which-letters-out")),
        &offered.to_string(),
        read,
    )? {
        settings.leave_out(without);
    }
    Ok(())
}

fn read_teams(terminal: &mut Terminal, settings: &mut Settings) -> Result<()> {
    let numbered: Vec<_> =
        (1..).zip(&settings.players).map(|(number, player)| format!("[{number}] {player}")).collect();
    let help =
        text!(terminal.messages, "set-up-which-teams") + "\n" + &hang_list("  ", &numbered, "   ", WIDTH);
    let mut echo = String::new();
    loop {
        let mut lines: Vec<_> =
            settings.teams.iter().map(|team| team_line(team, &settings.players)).collect();
        let screen =
            Screen { help: help.clone(), echo, ..Screen::titled(text!(terminal.messages, "set-up-title")) };
        if matches!(
            list::edit(terminal, screen, &mut lines, Hotkey::END_LIST, None)?,
            Edit::Ended | Edit::Escaped
        ) {
            return Ok(());
        }
        let Some(teams) = lines.iter().map(|line| team_of(line, &settings.players)).collect() else {
            echo = text!(terminal.messages, "set-up-team-wanted");
            continue;
        };
        let changed = Settings { teams, ..settings.clone() };
        echo = match changed.check_roster() {
            Ok(()) => {
                *settings = changed;
                teams_in_words(&terminal.messages, &settings.teams)
            }
            Err(fault) => terminal.errors(&[Problem::Roster(fault)]),
        };
    }
}

/// A team as it is typed: `Rouges 1 3`.
fn team_line(team: &Team, players: &[Player]) -> String {
    let numbers = (1..).zip(players).filter(|(_, player)| team.members.contains(player));
    let dot = if team.name.ends_with(|c: char| c.is_ascii_digit()) { "." } else { "" };
    numbers.fold(format!("{}{dot}", team.name), |line, (number, _)| format!("{line} {number}"))
}

fn team_of(line: &str, players: &[Player]) -> Option<Team> {
    let (name, numbers) = split_numbers(line);
    let members: Vec<_> =
        numbers.iter().map(|number| players.get(number.checked_sub(1)?).cloned()).collect::<Option<_>>()?;
    // A dot keeps a number in the name, as in `Table 3. 1 2`.
    let name = name.trim_end_matches('.');
    let is_named = name.contains(char::is_alphabetic) && Team::check_name(name).is_ok();
    (is_named && !members.is_empty()).then(|| Team { name: name.to_owned(), members })
}
