//! Saves an import's sheets and teams, wholly or not at all.
//!
//! No system changes several files at once. So all that is to be written is first put in a hidden
//! file, which goes when the last change is made. After a kill, the next command finds it and does the rest.

use std::path::{Path, PathBuf};

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::disk::batch::Batch;
use super::disk::write;
use super::files::settings_edit;
use super::files::sheets::{backup_of, file_name};
use super::hand_in::{Plan, staged};
use super::{GameFolder, HandedIn, Handing, Inbox, Lock, Mode, Saved};
use crate::problem::{ImportFault, Problem, Problems, Result, Warning};
use crate::rules::{Settings, Team, teams};
use crate::sheet::Player;
use crate::sheet::import::Part;

const UNFINISHED: &str = ".kaleidos-import";

/// An import that has passed every check.
pub struct Checked<'a> {
    inbox: &'a Inbox,
    plans: Vec<Plan>,
    members: Vec<(Player, String)>,
    /// With the teams made.
    settings: Settings,
    pub warnings: Vec<Warning>,
}

#[derive(Serialize, Deserialize)]
struct Note {
    round: u32,
    sheets: Vec<NotedSheet>,
    teams: Vec<(Player, String)>,
}

#[derive(Serialize, Deserialize)]
struct NotedSheet {
    file: String,
    text: String,
    /// The files that it replaces, each of which has a backup.
    old: Vec<String>,
}

/// `file` is where the parts came from, and `seen` are the sheets of all the rounds. With
/// [`Mode::Replace`], a player may also change team.
pub fn check<'a>(
    inbox: &'a Inbox,
    file: &Path,
    parts: &[Part],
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
        let in_teams: HashSet<_> = settings.teams.iter().flat_map(|team| &team.members).collect();
        let alone: Vec<_> =
            players().filter(|player| !in_teams.contains(player)).map(Player::to_string).collect();
        if !alone.is_empty() {
            warnings.push(Warning::InNoTeam { players: alone });
        }
    }
    warnings.extend(inbox.game.strays()?);
    Ok(Checked { inbox, plans, members, settings, warnings })
}

fn newcomer_of(warning: &Warning) -> Option<Player> {
    if let Warning::NewName { player, .. } = warning { Some(Player::new(player)) } else { None }
}

impl Checked<'_> {
    /// The game's teams, if the import changes them.
    pub fn new_teams(&self) -> Option<&[Team]> {
        (self.settings.teams != self.inbox.settings.teams).then_some(&self.settings.teams)
    }

    pub fn sheets(&self) -> impl Iterator<Item = &Saved> {
        self.plans.iter().map(|plan| &plan.saved)
    }

    pub fn save(&self, _: &Lock) -> Result<()> {
        let (game, location) = (&self.inbox.game, &self.inbox.location);
        let root = game.root();
        write::in_folder(root, &location.folder, || {
            let mut batch = staged(root, &self.plans)?;
            settings_edit::write_roster(&mut batch, root, game.path(), &self.settings, None)?;
            let note = serde_json::to_string(&self.note())
                .map_err(|error| Problem::writing(&note_of(game))(error.into()))?;
            Ok(batch.commit_noted(&note_of(game), &note)?)
        })
    }

    fn note(&self) -> Note {
        let sheet = |plan: &Plan| NotedSheet {
            file: file_name(&plan.saved.path).into_owned(),
            text: plan.text.clone(),
            old: plan.old.iter().map(|old| file_name(old).into_owned()).collect(),
        };
        Note {
            round: self.inbox.location.number,
            sheets: self.plans.iter().map(sheet).collect(),
            teams: self.members.clone(),
        }
    }
}

fn note_of(game: &GameFolder) -> PathBuf {
    game.path().join(UNFINISHED)
}

pub fn is_unfinished(game: &GameFolder) -> bool {
    game.root().resolve(&note_of(game)).exists()
}

/// Finishes an import that was cut short, if there is one.
pub(super) fn finish(lock: &Lock, game: &GameFolder) -> Result<()> {
    if !is_unfinished(game) {
        return Ok(());
    }
    do_the_rest(lock, game).map_err(|Problems(problems)| {
        Problems([Problem::UnfinishedImport { note: note_of(game) }].into_iter().chain(problems).collect())
    })
}

fn do_the_rest(lock: &Lock, game: &GameFolder) -> Result<()> {
    let (root, path) = (game.root(), note_of(game));
    let bytes = std::fs::read(root.resolve(&path)).map_err(Problem::reading(&path))?;
    let note =
        serde_json::from_slice(&bytes).ok().filter(Note::stays_in_its_round).ok_or(Problems(Vec::new()))?;
    let folder = game.round(note.round)?.folder;
    write::sweep(lock, root, &folder);
    // A sheet that was written already, or that somebody has changed since, differs from its backup.
    let is_untouched = |path: &Path| {
        root.read(path)
            .is_ok_and(|now| now.is_empty() || root.read(&backup_of(path)).is_ok_and(|kept| kept == now))
    };
    write::in_folder(root, &folder, || {
        let mut batch = Batch::new(root);
        for sheet in &note.sheets {
            let path = folder.join(&sheet.file);
            if !root.resolve(&path).exists() || is_untouched(&path) {
                batch.write(&path, sheet.text.as_bytes())?;
            }
            for old in
                sheet.old.iter().map(|old| folder.join(old)).filter(|old| *old != path && is_untouched(old))
            {
                batch.remove(&old)?;
            }
        }
        let mut settings = game.settings()?;
        teams::form(&mut settings, &note.teams);
        settings_edit::write_roster(&mut batch, root, game.path(), &settings, None)?;
        Ok::<_, Problems>(batch.commit()?)
    })?;
    Ok(write::remove(root, &path)?)
}

impl Note {
    /// A game's folder may come from anybody.
    fn stays_in_its_round(&self) -> bool {
        let mut names = self.sheets.iter().flat_map(|sheet| sheet.old.iter().chain([&sheet.file]));
        names.all(|name| Path::new(name).file_name().is_some_and(|last| last == name.as_str()))
    }
}
