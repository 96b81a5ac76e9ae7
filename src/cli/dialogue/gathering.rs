//! A live view of who has handed in, from which sheets are typed in turn.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;

use super::typing;
use crate::cli::terminal::{Key, Terminal};
use crate::problem::Problem;
use crate::report::{Prompt, Seat, glass, wrap};
use crate::sheet::{self, Player, printable};
use crate::store::{self, Desk, HandedIn, Mode};

/// How often the folder is looked at again.
const PATIENCE: Duration = Duration::from_millis(400);

/// A player, and their sheet if it is in.
type Place = (Player, Option<HandedIn>);

/// Everyone who is expected, then anyone else whose sheet is there.
fn places(desk: &Desk, players: &[Player]) -> Result<Vec<Place>, Problem> {
    let mut places: Vec<Place> = players.iter().map(|player| (player.clone(), None)).collect();
    for mut sheet in desk.handed_in()? {
        if let Err(stranger @ Problem::Stranger { .. }) = desk.player(sheet.player.name()) {
            sheet.entries = Err(stranger);
        }
        match places.iter_mut().find(|(player, own)| *player == sheet.player && own.is_none()) {
            Some((_, own)) => *own = Some(sheet),
            None => places.push((sheet.player.clone(), Some(sheet))),
        }
    }
    Ok(places)
}

pub fn is_complete(desk: &Desk, players: &[Player]) -> Result<bool, Problem> {
    Ok(places(desk, players)?
        .iter()
        .all(|(_, sheet)| sheet.as_ref().is_some_and(|sheet| sheet.entries.is_ok())))
}

/// Says whether the table goes on to score, rather than quits.
pub fn gather(terminal: &mut Terminal, desk: &Desk, players: &[Player], is_time_up: bool) -> Result<bool> {
    // Until an arrow is pressed, the cursor follows the first missing sheet.
    let mut chosen = None;
    let stop = || {
        glass::banner("STOP", terminal.size().width)
            + "\n"
            + &terminal.console.voice.prompt(&Prompt::TimeIsUp)
    };
    let mut notice = is_time_up.then(stop);
    loop {
        let places = places(desk, players)?;
        let first_missing = places.iter().position(|(_, sheet)| sheet.is_none());
        let cursor = chosen.or(first_missing).unwrap_or(places.len()).min(places.len());
        terminal.show(screen(terminal, desk, &places, cursor, notice.as_deref()))?;
        match terminal.key_before(Instant::now() + PATIENCE)?.map(Key::lowered) {
            Some(Key::Edit(KeyCode::Up)) => chosen = Some(cursor.checked_sub(1).unwrap_or(places.len())),
            Some(Key::Edit(KeyCode::Down)) => chosen = Some((cursor + 1) % (places.len() + 1)),
            Some(key) if key.quits() || (key == Key::Enter && cursor == places.len()) => {
                terminal.hide();
                return Ok(key == Key::Enter);
            }
            Some(Key::Enter) => {
                terminal.hide();
                (chosen, notice) = (None, take(terminal, desk, &places[cursor])?);
                terminal.forget_keys()?;
                // A dropped file may be half written, but a typed sheet is whole: no need to ask.
                if places[cursor].1.is_none() && is_complete(desk, players)? {
                    return Ok(true);
                }
            }
            _ => {}
        }
    }
}

/// Types a player's sheet in, or corrects it. Gives what stood in the way, if anything.
fn take(terminal: &mut Terminal, desk: &Desk, (player, sheet): &Place) -> Result<Option<String>> {
    if let Err(problem) = desk.player(player.name()) {
        return Ok(Some(terminal.console.voice.problem(&problem)));
    }
    let Some(sheet) = sheet else {
        return typing::take_sheet(terminal, desk, player, Mode::Refuse, Vec::new()).map(|_| None);
    };
    terminal.clear()?;
    if terminal.confirm(&Prompt::CorrectSheet { player: player.name() })? {
        // A sheet that cannot be read is typed afresh; its file is kept as a backup.
        let text = store::read_text(&sheet.path).unwrap_or_default();
        let lines = sheet::lines(&text)
            .map(|line| printable(&line.replace('\t', ", ")))
            .filter(|line| !line.trim().is_empty());
        typing::take_sheet(terminal, desk, player, Mode::Replace, lines.collect())?;
    }
    Ok(None)
}

fn screen(
    terminal: &Terminal,
    desk: &Desk,
    places: &[Place],
    cursor: usize,
    notice: Option<&str>,
) -> Vec<String> {
    let (voice, look, size) = (&terminal.console.voice, terminal.console.aside, terminal.size());
    let seats = places.iter().map(|(player, sheet)| match sheet.as_ref().map(|sheet| &sheet.entries) {
        None => Seat::Waiting(player.name()),
        Some(Ok(entries)) => Seat::HandedIn(player.name(), *entries),
        Some(Err(_)) => Seat::Bad(player.name()),
    });
    let missing: Vec<_> = places.iter().filter(|(_, sheet)| sheet.is_none()).collect();
    let seats: Vec<_> = seats.chain([Seat::Score { missing: missing.len() }]).collect();
    let lines = |text: &str| {
        wrap(text, size.width).lines().map(str::to_owned).chain([String::new()]).collect::<Vec<_>>()
    };

    let title =
        Prompt::RoundTitle { number: desk.place.number, of: desk.settings.rounds, letter: desk.letter };
    let mut above = lines(&look.strong(&voice.prompt(&title)));
    let notice = notice.map(lines).unwrap_or_default();
    // In a low window the list matters more than all but a notice's last words.
    let unshown = if size.height < 20 { notice.len().saturating_sub(2) } else { 0 };
    above.extend(notice[unshown..].iter().map(|line| look.alarming(line)));
    let mut below = vec![String::new()];
    if let Some(problem) = places.iter().find_map(|(_, sheet)| sheet.as_ref()?.entries.as_ref().err()) {
        below.extend(lines(&voice.problem(problem)));
    } else if let Some((player, _)) = missing.first() {
        below.extend(lines(
            &voice.prompt(&Prompt::Gather { place: &desk.place, example: &player.file_name() }),
        ));
    }
    below.push(voice.prompt(&Prompt::GatherKeys));

    let room = size.height.saturating_sub(above.len() + below.len()).max(1);
    let list =
        voice.seats(&seats, cursor, look).into_iter().skip((cursor + 1).saturating_sub(room)).take(room);
    above.into_iter().chain(list).chain(below).take(size.height).collect()
}
