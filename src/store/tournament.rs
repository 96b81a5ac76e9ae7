//! Finds a tournament's games, and scores them.

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::disk::root::Root;
use super::files::heat_file;
use super::heats::{self, TABLE};
use super::{GameFolder, Overrides, Selection, hosting, load_game};
use crate::problem::{Problem, Problems, Result, SeatingDoubt, SeatingFault, Warning};
use crate::threads;
use crate::tournament::{PlayedGame, RankBy, Tournament, UnplayedGame};
use crate::words::Vocabulary;

struct Found {
    folder: PathBuf,
    /// On the command line, so that it is an error for it to have nothing to score.
    is_named: bool,
}

enum Loaded {
    Played(Box<PlayedGame>),
    Unplayed(UnplayedGame),
}

struct Finder<'a> {
    root: &'a Root,
    games: Vec<Found>,
    /// So that a folder counts once however it is reached, and a link cannot lead round in a circle.
    seen: HashSet<PathBuf>,
    /// Games that were played again, inside a game that was found.
    later_games: Vec<PathBuf>,
    warnings: Vec<Warning>,
}

/// Each of `folders` is a game, or has games below it.
pub fn load_tournament(
    root: &Root,
    folders: &[PathBuf],
    rank_by: RankBy,
    keeps_words: bool,
) -> Result<Tournament> {
    let mut finder = Finder {
        root,
        games: Vec::new(),
        seen: HashSet::default(),
        later_games: Vec::new(),
        warnings: Vec::new(),
    };
    // `cup/heat1/*` names the heat's own file too.
    for folder in folders.iter().filter(|folder| !folder.ends_with(heat_file::NAME)) {
        finder.search(folder, true)?;
    }
    let mut played = Vec::new();
    let mut unplayed = Vec::new();
    let mut problems = Vec::new();
    for result in
        threads::map(&finder.games, 4, |found, vocabulary| load(root, found, keeps_words, vocabulary))
    {
        match result {
            Ok(Loaded::Played(game)) => played.push(*game),
            Ok(Loaded::Unplayed(game)) => unplayed.push(game),
            Err(Problems(more)) => problems.extend(more),
        }
    }
    Problems::check(problems)?;
    if played.is_empty() {
        let passed_over = unplayed.into_iter().flat_map(|game| game.warnings).collect();
        return Err(SeatingFault::NoGameBegun { folders: folders.to_vec(), passed_over }.into());
    }
    let mut tournament = Tournament::new(played, unplayed, rank_by);
    // A later game counts if it is named itself.
    let uncounted =
        finder.later_games.into_iter().filter(|folder| !finder.seen.contains(&root.identity(folder)));
    finder.warnings.extend(uncounted.map(|folder| Warning::Seating(SeatingDoubt::LaterGame { folder })));
    tournament.warnings.splice(..0, finder.warnings);
    Ok(tournament)
}

impl Finder<'_> {
    /// Notes the game that `folder` is, or else those below it, and says whether there is any.
    fn search(&mut self, folder: &Path, is_named: bool) -> Result<bool> {
        let game = GameFolder::at(self.root, folder);
        if !self.seen.insert(self.root.identity(game.path())) {
            return Ok(true);
        }
        // A folder that cannot be read is reported when it is scored, with all the other faults.
        if let Ok((rounds, strays)) = game.survey()
            && rounds.is_empty()
        {
            if heat_file::is_in(self.root, game.path()) {
                heats::check_heat(self.root, game.path())?;
            }
            let mut has_games = false;
            for inner in heats::subfolders(self.root, game.path())? {
                has_games |= self.search(&inner, false)?;
            }
            let is_game =
                game.has_settings() || !strays.is_empty() || heats::number_of(TABLE, folder).is_some();
            if has_games {
                self.warnings.extend(strays);
                return Ok(true);
            } else if !is_game && !is_named {
                return Ok(false);
            }
        }
        if !is_named {
            let later =
                (2..=hosting::latest_game(&game)).map(|number| game.later_game(number).path().to_owned());
            self.later_games.extend(later.filter(|folder| self.root.resolve(folder).is_dir()));
        }
        self.games.push(Found { folder: folder.to_owned(), is_named });
        Ok(true)
    }
}

fn load(root: &Root, found: &Found, keeps_words: bool, vocabulary: &mut Vocabulary) -> Result<Loaded> {
    vocabulary.trim();
    let game = GameFolder::at(root, &found.folder);
    let folder = found.folder.clone();
    let heat = heats::heat_of(root, game.path());
    let may_wait = !found.is_named || heat.as_ref().is_some_and(|heat| heat.is_seated);
    match load_game(&Selection::last_played(game), &Overrides::default(), vocabulary) {
        Ok(mut loaded) => {
            loaded.game.folder = folder;
            Ok(Loaded::Played(Box::new(PlayedGame::new(loaded.game, heat, keeps_words)?)))
        }
        Err(problems) => match &problems.0[..] {
            [Problem::NothingToScore { loose, passed_over, .. }] if may_wait => {
                let mut warnings = passed_over.clone();
                if !loose.is_empty() {
                    warnings.push(Warning::Seating(SeatingDoubt::LooseSheets { paths: loose.clone() }));
                }
                Ok(Loaded::Unplayed(UnplayedGame { folder, heat, warnings }))
            }
            _ => Err(problems),
        },
    }
}
