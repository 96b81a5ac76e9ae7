//! What a server keeps in the folder that it hosts, and how it learns that others have changed it.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::disk::batch::Batch;
use super::disk::write::{self, Staged};
use super::folder::LATER_GAME;
use super::{GameFolder, heats};
use crate::problem::{HostFault, Problem};
use crate::sheet::Player;

const MEMORY: &str = ".kaleidos-host.json";
/// The memory is replaced at each change, so it cannot carry the lock itself.
const CLAIM: &str = ".kaleidos-host.lock";

/// A line for each rename, with a tab between the names, so that a seat can follow its player.
const RENAMES: &str = ".kaleidos-host.renames";

/// Held for as long as a game is hosted. The system frees it if we die.
pub struct Claim(#[expect(dead_code, reason = "dropping the file unlocks it")] File);

pub fn claim(game: &GameFolder) -> Result<Claim, Problem> {
    heats::check_is_game(game)?;
    let path = game.path().join(CLAIM);
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = write::lock_file_options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.open(game.root().resolve(&path));
    let file = file.map_err(Problem::writing(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(Claim(file)),
        Err(TryLockError::WouldBlock) => {
            Err(HostFault::AlreadyHosted { folder: game.path().to_owned() }.into())
        }
        Err(TryLockError::Error(error)) => {
            write::if_supported(Err(error)).map(|()| Claim(file)).map_err(Problem::writing(&path))
        }
    }
}

pub fn has_been_hosted(game: &GameFolder) -> bool {
    game.root().resolve(&game.path().join(CLAIM)).exists()
}

/// The number of the last game that was played again from `home`, or else 1.
pub fn latest_game(home: &GameFolder) -> u32 {
    let entries = fs::read_dir(home.root().resolve(home.path())).into_iter().flatten().flatten();
    let numbers =
        entries.filter_map(|entry| entry.file_name().to_str()?.strip_prefix(LATER_GAME)?.parse().ok());
    numbers.filter(|&number| number > 1 && has_been_hosted(&home.later_game(number))).max().unwrap_or(1)
}

/// Refuses to make one player of two who each have a phone, for as long as a server runs.
pub(super) fn check_not_both_seated(game: &GameFolder, old: &Player, new: &Player) -> Result<(), Problem> {
    let is_hosted =
        has_been_hosted(game) && matches!(claim(game), Err(Problem::Host(HostFault::AlreadyHosted { .. })));
    if old == new || !is_hosted {
        return Ok(());
    }
    // The memory of a game that was played again is in the first game's folder.
    let home = GameFolder::at(game.root(), &game.path().join(".."));
    let bytes = recall(game)?.map_or_else(|| recall(&home), |bytes| Ok(Some(bytes)))?.unwrap_or_default();
    let memory: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    let seats = || memory["room"]["guests"].as_object().into_iter().flat_map(Map::values);
    let is_on_a_phone = |player: &Player| {
        seats().any(|seat| {
            seat["way"] == "phone" && seat["player"].as_str().map(Player::new).as_ref() == Some(player)
        })
    };
    if is_on_a_phone(old) && is_on_a_phone(new) {
        return Err(HostFault::BothSeated { old: old.to_string(), new: new.to_string() }.into());
    }
    Ok(())
}

/// Adds to `batch` what tells a server of a rename, now or when it is next started.
pub(super) fn note_rename(
    batch: &mut Batch,
    game: &GameFolder,
    old: &Player,
    new: &Player,
) -> Result<(), Problem> {
    if !has_been_hosted(game) {
        return Ok(());
    }
    let path = game.path().join(RENAMES);
    let earlier = game.root().read(&path).unwrap_or_default();
    batch.write(&path, &format!("{}{old}\t{new}\n", String::from_utf8_lossy(&earlier)))
}

/// Each old name and its new one, in order, since the game was first hosted.
pub fn renames(game: &GameFolder) -> Vec<(Player, Player)> {
    let bytes = game.root().read(&game.path().join(RENAMES)).unwrap_or_default();
    let pair = |line: &str| {
        line.split_once('\t').and_then(|(old, new)| Some((Player::new(old), Player::checked(new)?)))
    };
    String::from_utf8_lossy(&bytes).lines().filter_map(pair).collect()
}

pub fn memory_path(game: &GameFolder) -> PathBuf {
    game.path().join(MEMORY)
}

/// What was last remembered, if anything was.
pub fn recall(game: &GameFolder) -> Result<Option<Vec<u8>>, Problem> {
    game.root().read_whole(&memory_path(game))
}

pub fn remember(_: &Claim, game: &GameFolder, bytes: &[u8]) -> Result<(), Problem> {
    Staged::private(game.root(), &memory_path(game), bytes)?.commit()?;
    write::sync_folder(game.root(), game.path());
    Ok(())
}

/// A number that changes when a file of the game does. It costs far less than reading them.
pub fn fingerprint(game: &GameFolder) -> u64 {
    let rounds = game.rounds().unwrap_or_default().into_iter().map(|round| round.folder);
    let folders = rounds.chain([game.path().to_owned()]);
    folders.map(|folder| fingerprint_of(&game.root().resolve(&folder))).fold(0, u64::wrapping_add)
}

fn fingerprint_of(folder: &Path) -> u64 {
    let mut sum = 0u64;
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        let path = entry.path();
        let file = path.metadata().ok().filter(fs::Metadata::is_file);
        let mut hasher = DefaultHasher::new();
        (path, file.map(|file| (file.len(), file.modified().ok()))).hash(&mut hasher);
        sum = sum.wrapping_add(hasher.finish());
    }
    sum
}
