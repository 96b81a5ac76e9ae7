//! Checks one game's part of an import, and saves the parts of all games, wholly or not at all.

use std::path::Path;

use foldhash::HashSet;

use super::note;
use crate::import::Part;
use crate::problem::{ImportFault, Problem, Result, RoundLocation, Warning};
use crate::rules::{Settings, Team, teams};
use crate::sheet::Player;
use crate::store::disk::batch::Batch;
use crate::store::disk::write;
use crate::store::files::settings_edit;
use crate::store::hand_in::{NewSheet, stage};
use crate::store::{HandedIn, Handing, Inbox, Lock, Mode, Saved};

/// An import that has passed every check.
pub struct Checked<'a> {
    inbox: &'a Inbox,
    plans: Vec<NewSheet>,
    members: Vec<(Player, String)>,
    /// With the teams made.
    settings: Settings,
    pub warnings: Vec<Warning>,
}

/// `file` is where the parts came from, and `seen` are the sheets of all the rounds. With
/// [`Mode::Replace`], a player may also change team.
pub(super) fn check<'a>(
    inbox: &'a Inbox,
    file: &Path,
    parts: &[&Part],
    mode: Mode,
    seen: &[HandedIn],
) -> Result<Checked<'a>> {
    let blame = |fault| Problem::Import { path: file.to_owned(), fault };
    let texts: Vec<_> =
        parts.iter().map(|part| Handing { name: &part.name, text: &part.text, mode }).collect();
    let (plans, mut warnings) = inbox.check(&texts, seen, |player, fault| {
        blame(ImportFault::Sheet { player: player.to_string(), fault })
    })?;
    let players = || plans.iter().map(|plan| &plan.saved.player);

    let mut members = Vec::new();
    for (player, team) in
        players().zip(parts).filter_map(|(player, part)| Some((player, part.team.as_ref()?)))
    {
        Team::check_name(team).map_err(Problem::Roster)?;
        members.push((player.clone(), team.clone()));
    }
    let mut settings = inbox.settings.clone();
    if let Some(clash) = teams::first_clash(&settings, &members).filter(|_| mode != Mode::Replace) {
        return Err(blame(clash).into());
    }
    teams::form(&mut settings, &members);

    let known = inbox.known(seen);
    let told: HashSet<_> = warnings.iter().filter_map(newcomer_of).collect();
    let is_new = |player: &&Player| !known.is_empty() && !known.contains(player) && !told.contains(player);
    let newcomers: Vec<_> = players().filter(is_new).map(Player::to_string).collect();
    if !newcomers.is_empty() {
        warnings.push(Warning::Newcomers { players: newcomers });
    }
    if !members.is_empty() {
        warnings.extend(teams::left_out(&settings, players()));
    }
    warnings.extend(inbox.game.strays()?);
    Ok(Checked { inbox, plans, members, settings, warnings })
}

fn newcomer_of(warning: &Warning) -> Option<Player> {
    if let Warning::NewName { player, .. } = warning { Some(Player::new(player)) } else { None }
}

impl Checked<'_> {
    pub fn location(&self) -> &RoundLocation {
        &self.inbox.location
    }

    /// The game's teams, if the import changes them.
    pub fn new_teams(&self) -> Option<&[Team]> {
        (self.settings.teams != self.inbox.settings.teams).then_some(&self.settings.teams)
    }

    pub fn sheets(&self) -> impl Iterator<Item = &Saved> {
        self.plans.iter().map(|plan| &plan.saved)
    }
}

pub fn save(_: &[Lock], all: &[Checked]) -> Result<()> {
    let Some(root) = all.first().map(|checked| checked.inbox.game.root()) else { return Ok(()) };
    let folders: Vec<_> = all.iter().map(|checked| checked.location().folder.as_path()).collect();
    // Several games are the tables of the heat whose folder is the root.
    let mark = (all.len() > 1).then_some(Path::new(note::UNCOMMITTED));
    write::in_folders(root, &folders, || {
        let mut batch = Batch::new(root);
        let mut notes = Vec::new();
        for Checked { inbox, plans, members, settings, .. } in all {
            stage(&mut batch, root, plans)?;
            settings_edit::write_roster(&mut batch, root, inbox.game.path(), settings, None)?;
            notes.push(note::of(&inbox.game, inbox.location.number, plans, members, mark.is_some())?);
        }
        Ok(batch.commit_noted(&notes, mark)?)
    })
}
