//! What is said to someone who started the program with a double click, and has no command line.

use std::path::Path;

use crate::report::layout::shortened;
use crate::sheet::Player;
use crate::text::Messages;

const NAME_WIDTH: usize = 16;
const STATE_WIDTH: usize = 43;

/// How far a game has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    At { round: u32, of: u32 },
    Over,
    Unreadable,
}

pub enum Launcher<'a> {
    Title,
    NewGame,
    HowToPlay,
    /// What a new game's folder is called, before its number.
    FolderName,
    AllKeptIn(&'a Path),
    ClickToResume,
    EnterCloses,
}

impl Messages {
    pub fn launcher(&self, line: &Launcher) -> String {
        match *line {
            Launcher::Title => say!(self, "Welcome to kaleidos", "Bienvenue dans kaleidos"),
            Launcher::NewGame => say!(self, "Start a new game", "Commencer une nouvelle partie"),
            Launcher::HowToPlay => say!(self, "How will you play?", "Comment jouez-vous ?"),
            Launcher::FolderName => say!(self, "game", "partie"),
            Launcher::AllKeptIn(folder) => {
                let folder = self.path(folder);
                say!(self, "Your games are kept in {folder}.", "Vos parties sont rangées dans {folder}.")
            }
            Launcher::ClickToResume => say!(
                self,
                "The game is saved. To go on with it, open kaleidos again.",
                "La partie est enregistrée. Pour la reprendre, rouvrez kaleidos."
            ),
            Launcher::EnterCloses => {
                say!(
                    self,
                    "Press Enter to close this window.",
                    "Appuyez sur Entrée pour fermer cette fenêtre."
                )
            }
        }
    }

    /// An item of the menu, on one line.
    pub fn shelved(&self, folder: &Path, progress: Progress, players: &[Player]) -> (String, String) {
        let name = shortened(&self.path(folder.file_name().map_or(folder, Path::new)), NAME_WIDTH);
        let label = match progress {
            Progress::Over => say!(self, "Look again at {name}", "Revoir {name}"),
            _ => say!(self, "Go on with {name}", "Reprendre {name}"),
        };
        let mut state = match progress {
            Progress::At { round, of } => say!(self, "round {round} of {of}", "manche {round} sur {of}"),
            Progress::Over => say!(self, "finished", "terminée"),
            Progress::Unreadable => say!(self, "something needs mending", "il y a quelque chose à corriger"),
        };
        if !players.is_empty() {
            let names = self.names(players);
            state = say!(self, "{state}: {names}", "{state} : {names}");
        }
        (label, shortened(&state, STATE_WIDTH))
    }

    pub fn on_phones(&self) -> (String, String) {
        (
            say!(self, "On phones", "Sur téléphones"),
            say!(
                self,
                "everyone types on their own, on the same Wi-Fi",
                "chacun écrit sur le sien, sur le même Wi-Fi"
            ),
        )
    }

    pub fn on_paper(&self) -> (String, String) {
        (
            say!(self, "On paper", "Sur papier"),
            say!(
                self,
                "the lists are then typed on this computer",
                "les listes sont ensuite tapées sur cet ordinateur"
            ),
        )
    }
}
