//! Carries a player's sheets and rulings to a new name, wholly or not at all.
//!
//! No system changes several files at once. So the two names are first put in a hidden file, which
//! goes when the last change is made. After a kill, the next command finds it and does the rest.

use std::path::{Path, PathBuf};

use super::disk::batch::Batch;
use super::disk::write;
use super::files::sheets::{self, HandedIn, file_name};
use super::files::{backups, round_file, settings_edit};
use super::folder::{GameFolder, StoredRound};
use super::{Lock, hosting};
use crate::problem::{Problem, Result, RoundLocation};
use crate::rules::Settings;
use crate::sheet::{Player, Signing};
use crate::words::Vocabulary;

const UNFINISHED: &str = ".kaleidos-rename";

pub fn is_unfinished(game: &GameFolder) -> bool {
    game.root().resolve(&game.path().join(UNFINISHED)).exists()
}

/// Commits a batch that [`stage`] has filled.
pub fn commit(_: &Lock, batch: Batch, game: &GameFolder, old: &Player, new: &Player) -> Result<(), Problem> {
    batch.commit_noted(&[(game.path().join(UNFINISHED), format!("{}\n{}\n", old.name(), new.name()))], None)
}

/// Finishes a rename that was cut short, if there is one.
pub fn finish(_: &Lock, game: &GameFolder) -> Result<()> {
    if !is_unfinished(game) {
        return Ok(());
    }
    let note = game.path().join(UNFINISHED);
    let text = String::from_utf8_lossy(&game.root().read(&note)?).into_owned();
    if let [old, new] = text.lines().collect::<Vec<_>>()[..] {
        let old = Player::new(old);
        let new = Player::named(new)?;
        if let Err(mut problems) = do_the_rest(game, &old, &new) {
            problems.0.insert(0, Problem::UnfinishedRename { old: old.to_string(), new: new.to_string() });
            return Err(problems);
        }
    }
    Ok(write::remove(game.root(), &note)?)
}

fn do_the_rest(game: &GameFolder, old: &Player, new: &Player) -> Result<()> {
    let mut settings = game.settings()?;
    if old != new && settings.named_players().any(|named| named == new) {
        settings.join(old, new);
    } else {
        settings.rename(old, new);
    }
    Batch::of(game.root(), |batch| stage(batch, game, old, new, &settings))
}

/// Adds to `batch` what is left to do, going by the files as they are now. `settings` are to be the game's,
/// and have the new name already.
pub fn stage(
    batch: &mut Batch,
    game: &GameFolder,
    old: &Player,
    new: &Player,
    settings: &Settings,
) -> Result<()> {
    let root = game.root();
    for location in game.rounds()? {
        let mut own = sheets::handed_in(root, &location.folder)?;
        own.retain(|sheet| sheet.player == *old);
        match &own[..] {
            [] => {}
            [sheet] => carry_sheet(batch, game, &location, sheet, new, settings)?,
            [first, second, ..] => {
                let first = first.path.clone();
                let second = second.path.clone();
                return Err(Problem::TwinSheets { player: old.name().to_owned(), first, second }.into());
            }
        }
        round_file::rename_player(batch, root, &location.folder, old, new)?;
    }
    settings_edit::write_roster(batch, root, game.path(), settings, Some((old, new)))?;
    Ok(hosting::note_rename(batch, game, old, new)?)
}

fn carry_sheet(
    batch: &mut Batch,
    game: &GameFolder,
    location: &RoundLocation,
    sheet: &HandedIn,
    new: &Player,
    settings: &Settings,
) -> Result<()> {
    let root = game.root();
    let resigned = resigned(game, location, sheet, new, settings)?;
    let target = match resigned {
        Some(_) => location.folder.join(new.file_name()),
        None => with_same_extension(&sheet.path, new),
    };
    // Where the system ignores case, a name that is only respelled is the same file.
    let is_itself = sheet.player == *new
        && same_file::is_same_file(root.resolve(&sheet.path), root.resolve(&target)).unwrap_or(false);
    let is_written_already =
        resigned.as_ref().is_some_and(|text| root.read(&target).is_ok_and(|bytes| bytes == text.as_bytes()));
    if root.resolve(&target).symlink_metadata().is_ok() && !is_itself && !is_written_already {
        return Err(Problem::InTheWay { path: target }.into());
    }
    match resigned {
        Some(text) => {
            batch.write(&target, &text)?;
            batch.remove(&sheet.path)?;
            backups::keep(root, &sheet.path)?;
        }
        None => batch.rename(&sheet.path, &target),
    }
    Ok(())
}

/// The sheet's text with the new name on it, if the old one there would become an answer.
fn resigned(
    game: &GameFolder,
    location: &RoundLocation,
    sheet: &HandedIn,
    new: &Player,
    settings: &Settings,
) -> Result<Option<String>> {
    if sheet.entries.is_err() {
        return Ok(None);
    }
    let text = sheets::read_text(game.root(), &sheet.path)?;
    let input = StoredRound::read(game.root(), location.clone())?.input;
    let mut vocabulary = Vocabulary::default();
    let mut signing = Signing {
        letter: input.known_letter(settings.lang, &mut vocabulary),
        lang: input.known_language(settings.lang, &mut vocabulary),
        vocabulary: &mut vocabulary,
    };
    match signing.text_for(&text, &sheet.player, new) {
        Some(same) if same == text => Ok(None),
        Some(changed) => Ok(Some(changed)),
        None => Err(Problem::SignedSheet { path: sheet.path.clone(), player: new.name().to_owned() }.into()),
    }
}

fn with_same_extension(path: &Path, player: &Player) -> PathBuf {
    let name =
        file_name(path).rsplit_once('.').map(|(_, extension)| format!("{}.{extension}", player.name()));
    path.with_file_name(
        name.filter(|name| Player::of_file(name) == *player).unwrap_or_else(|| player.file_name()),
    )
}
