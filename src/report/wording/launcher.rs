//! What is said to someone who started the program with a double click, and has no command line.

use std::path::Path;

use crate::report::Voice;
use crate::sheet::Player;

pub enum Launcher<'a> {
    Title,
    NewGame,
    HowToPlay,
    /// What a new game's folder is called, before its number.
    FolderName,
    AllKeptIn(&'a Path),
    KeptIn(&'a Path),
    ClickToResume,
    EnterCloses,
}

impl Voice {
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
            Launcher::KeptIn(folder) => {
                let folder = self.path(folder);
                say!(self, "This game is kept in {folder}.", "Cette partie est rangée dans {folder}.")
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

    /// An item of the menu. `round` is the one to be played, and how many there are.
    pub fn unfinished(
        &self,
        folder: &Path,
        round: Option<(u32, u32)>,
        players: &[Player],
    ) -> (String, String) {
        let name = self.path(folder.file_name().map_or(folder, Path::new));
        let names: Vec<_> = players.iter().map(Player::name).collect();
        let names = self.few_of(&names, names.len());
        let state = match round {
            Some((round, of)) if names.is_empty() => {
                say!(self, "round {round} of {of}", "manche {round} sur {of}")
            }
            Some((round, of)) => {
                say!(self, "round {round} of {of}: {names}", "manche {round} sur {of} : {names}")
            }
            None => say!(self, "something needs mending", "il y a quelque chose à corriger"),
        };
        (say!(self, "Go on with {name}", "Reprendre {name}"), state)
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
