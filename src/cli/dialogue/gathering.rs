//! A live view of who has handed in, from which sheets are typed in turn.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;

use super::typing;
use crate::cli::terminal::{Key, Terminal};
use crate::problem::Problem;
use crate::report::{Prompt, Seat, glass, wrap};
use crate::sheet::{self, Player, printable};
use crate::store::{HandedIn, Inbox, Mode};

/// How often the folder is looked at again.
const PATIENCE: Duration = Duration::from_millis(400);

/// A player, and their sheet if it is in.
type Attendee = (Player, Option<HandedIn>);

/// Everyone who is expected, then anyone else whose sheet is there.
fn attendees(inbox: &Inbox, players: &[Player]) -> Result<Vec<Attendee>, Problem> {
    let mut attendees: Vec<Attendee> = players.iter().map(|player| (player.clone(), None)).collect();
    for mut sheet in inbox.handed_in()? {
        if let Err(stranger @ Problem::Stranger { .. }) = inbox.player(sheet.player.name()) {
            sheet.entries = Err(stranger);
        }
        match attendees.iter_mut().find(|(player, own)| *player == sheet.player && own.is_none()) {
            Some((_, own)) => *own = Some(sheet),
            None => attendees.push((sheet.player.clone(), Some(sheet))),
        }
    }
    Ok(attendees)
}

pub fn is_complete(inbox: &Inbox, players: &[Player]) -> Result<bool, Problem> {
    Ok(attendees(inbox, players)?
        .iter()
        .all(|(_, sheet)| sheet.as_ref().is_some_and(|sheet| sheet.entries.is_ok())))
}

/// Says whether the table goes on to score, rather than quits.
pub fn gather(terminal: &mut Terminal, inbox: &Inbox, players: &[Player], is_time_up: bool) -> Result<bool> {
    // Until an arrow is pressed, the cursor follows the first missing sheet.
    let mut chosen = None;
    let stop = || {
        glass::banner("STOP", terminal.size().width)
            + "\n"
            + &terminal.console.voice.prompt(&Prompt::TimeIsUp)
    };
    let mut notice = is_time_up.then(stop);
    loop {
        let attendees = attendees(inbox, players)?;
        let first_missing = attendees.iter().position(|(_, sheet)| sheet.is_none());
        let cursor = chosen.or(first_missing).unwrap_or(attendees.len()).min(attendees.len());
        terminal.show(screen(terminal, inbox, &attendees, cursor, notice.as_deref()))?;
        match terminal.key_before(Instant::now() + PATIENCE)?.map(Key::lowered) {
            Some(Key::Edit(KeyCode::Up)) => chosen = Some(cursor.checked_sub(1).unwrap_or(attendees.len())),
            Some(Key::Edit(KeyCode::Down)) => chosen = Some((cursor + 1) % (attendees.len() + 1)),
            Some(key) if key.quits() || (key == Key::Enter && cursor == attendees.len()) => {
                terminal.hide();
                return Ok(key == Key::Enter);
            }
            Some(Key::Enter) => {
                terminal.hide();
                (chosen, notice) = (None, take(terminal, inbox, &attendees[cursor])?);
                terminal.forget_keys()?;
                // A dropped file may be half written, but a typed sheet is whole: no need to ask.
                if attendees[cursor].1.is_none() && is_complete(inbox, players)? {
                    return Ok(true);
                }
            }
            _ => {}
        }
    }
}

/// Types a player's sheet in, or corrects it. Gives what stood in the way, if anything.
fn take(terminal: &mut Terminal, inbox: &Inbox, (player, sheet): &Attendee) -> Result<Option<String>> {
    if let Err(problem) = inbox.player(player.name()) {
        return Ok(Some(terminal.console.voice.problem(&problem)));
    }
    let Some(sheet) = sheet else {
        return typing::take_sheet(terminal, inbox, player, Mode::Refuse, Vec::new()).map(|_| None);
    };
    terminal.clear()?;
    if terminal.confirm(&Prompt::CorrectSheet { player: player.name() })? {
        // A sheet that cannot be read is typed afresh; its file is kept as a backup.
        let text = inbox.read_text(&sheet.path).unwrap_or_default();
        let lines = sheet::lines(&text)
            .map(|line| printable(&line.replace('\t', ", ")))
            .filter(|line| !line.trim().is_empty());
        typing::take_sheet(terminal, inbox, player, Mode::Replace, lines.collect())?;
    }
    Ok(None)
}

fn screen(
    terminal: &Terminal,
    inbox: &Inbox,
    attendees: &[Attendee],
    cursor: usize,
    notice: Option<&str>,
) -> Vec<String> {
    let (voice, styling, size) = (&terminal.console.voice, terminal.console.err_styling, terminal.size());
    let seats = attendees.iter().map(|(player, sheet)| match sheet.as_ref().map(|sheet| &sheet.entries) {
        None => Seat::Waiting(player.name()),
        Some(Ok(entries)) => Seat::HandedIn(player.name(), *entries),
        Some(Err(_)) => Seat::Bad(player.name()),
    });
    let missing: Vec<_> = attendees.iter().filter(|(_, sheet)| sheet.is_none()).collect();
    let seats: Vec<_> = seats.chain([Seat::Score { missing: missing.len() }]).collect();
    let lines = |text: &str| {
        wrap(text, size.width).lines().map(str::to_owned).chain([String::new()]).collect::<Vec<_>>()
    };

    let title =
        Prompt::RoundTitle { number: inbox.location.number, of: inbox.settings.rounds, letter: inbox.letter };
    let mut above = lines(&styling.strong(&voice.prompt(&title)));
    let notice = notice.map(lines).unwrap_or_default();
    // In a low window the list matters more than all but a notice's last words.
    let unshown = if size.height < 20 { notice.len().saturating_sub(2) } else { 0 };
    above.extend(notice[unshown..].iter().map(|line| styling.alarming(line)));
    let mut below = vec![String::new()];
    if let Some(problem) = attendees.iter().find_map(|(_, sheet)| sheet.as_ref()?.entries.as_ref().err()) {
        below.extend(lines(&voice.problem(problem)));
    } else if let Some((player, _)) = missing.first() {
        below.extend(lines(
            &voice.prompt(&Prompt::Gather { location: &inbox.location, example: &player.file_name() }),
        ));
    }
    below.push(voice.prompt(&Prompt::GatherKeys));

    let room = size.height.saturating_sub(above.len() + below.len()).max(1);
    let list =
        voice.seats(&seats, cursor, styling).into_iter().skip((cursor + 1).saturating_sub(room)).take(room);
    above.into_iter().chain(list).chain(below).take(size.height).collect()
}
