//! What `seat` did, and what may make a seated tournament unfair.

use std::path::{Path, PathBuf};

use crate::problem::SeatingDoubt;
use crate::report::view::SeatingView;
use crate::rules::FORMAT;
use crate::rules::seating::{Heat, Repeats};
use crate::text::{Messages, Noun};

impl Messages {
    pub fn heat_file(&self, heat: &Heat) -> String {
        let (size, tables) = (heat.table_size, heat.tables.len());
        say!(
            self,
            "# One heat of a tournament. Each table's players and letters are in its own kaleidos.toml.
format = {FORMAT}

# The most players at a table. The next heat follows this.
table_size = {size}

# How many tables there are, so that a lost folder is noticed.
tables = {tables}
",
            "# Une ronde d’un tournoi. Les joueurs et les lettres de chaque table sont dans son kaleidos.toml.
format = {FORMAT}

# Le nombre maximal de joueurs par table. La ronde suivante le reprend.
table_size = {size}

# Le nombre de tables, pour qu’un dossier perdu ne passe pas inaperçu.
tables = {tables}
"
        )
    }

    pub fn repeats(&self, Repeats { pairs, meetings }: Repeats) -> String {
        match (pairs, meetings) {
            (0, _) => {
                say!(self, "Nobody meets twice.", "Personne ne rencontre deux fois le même adversaire.")
            }
            (1, 1) => {
                say!(self, "1 pair of players meets twice.", "1 paire de joueurs se rencontre deux fois.")
            }
            _ if pairs == meetings => say!(
                self,
                "{pairs} pairs of players meet twice.",
                "{pairs} paires de joueurs se rencontrent deux fois."
            ),
            _ => say!(
                self,
                "Pairs of players who meet more than once: {pairs}, with {meetings} repeats in all.",
                "Paires de joueurs qui se rencontrent plusieurs fois : {pairs}, soit {meetings} rencontres \
                 de trop."
            ),
        }
    }

    /// `first` is the folder of the first table that was made.
    pub fn seated(&self, view: &SeatingView, folder: &Path, first: &Path) -> String {
        let players = self.count(view.by_player().len(), Noun::Player);
        let tables = self.count(view.heats.first().map_or(0, |heat| heat.tables.len()), Noun::Table);
        let (heats, repeats) = (self.count(view.heats.len(), Noun::Heat), self.repeats(view.repeats));
        let (shown, folder) = (self.path(folder), self.argument(folder));
        let (draw, letters, rank) = (
            self.command_in(first, "draw"),
            self.command(&format!("seat {folder} --letters")),
            self.command(&format!("tournament {folder}")),
        );
        say!(
            self,
            "Seated {players} in {shown}: {heats} of {tables}. {repeats}\nTo play at a table, print the \
             letters, and rank the players:{draw}{letters}{rank}",
            "Le plan est dans {shown} : {players}, {heats} de {tables}. {repeats}\nPour jouer à une table, \
             afficher les lettres, puis classer les joueurs :{draw}{letters}{rank}"
        )
    }

    pub(super) fn seating_doubt(&self, doubt: &SeatingDoubt) -> String {
        match doubt {
            SeatingDoubt::HeatsNotBegun { heats } => {
                let heats = self.list(heats.iter().map(u32::to_string));
                say!(
                    self,
                    "heats that have not begun are left out: {heats}.",
                    "les rondes qui n’ont pas commencé ne sont pas comptées : n° {heats}."
                )
            }
            SeatingDoubt::NotBegun { games } => {
                let games = self.paths(games);
                say!(
                    self,
                    "games that have not begun are left out: {games}.",
                    "les parties qui n’ont pas commencé ne sont pas comptées : {games}."
                )
            }
            SeatingDoubt::LooseSheets { paths } => {
                let paths = self.paths(paths);
                say!(
                    self,
                    "these files are in no round's folder, and so not scored: {paths}. Put each sheet in its \
                     round, such as round1.",
                    "ce qui n’est dans aucune manche ne compte pas : {paths}. Rangez chaque feuille dans le \
                     dossier de sa manche, comme round1."
                )
            }
            SeatingDoubt::LaterGame { folder } => self.about(
                folder,
                &say!(
                    self,
                    "not counted, as it lies inside another game. To count it, name it too.",
                    "cette partie n’est pas comptée, car elle se trouve dans une autre. Pour la compter, \
                     ajoutez son dossier à la commande."
                ),
            ),
            SeatingDoubt::OtherLetter { round, odd: (odd, letter), usual: (usual, other) } => {
                let usual = self.path(usual);
                self.about(odd, &say!(
                    self,
                    "round {round} had the letter {letter}, but {other} at {usual}. Points do not compare \
                     between letters, so play that round again.",
                    "la manche {round} s’est jouée avec la lettre {letter}, alors que {usual} a eu {other}. \
                     Les points ne se comparent pas d’une lettre à l’autre : rejouez cette manche."
                ))
            }
            SeatingDoubt::OtherPoints { odd, usual } => self.other_points(odd, usual),
            SeatingDoubt::TwoTables { name, games } => {
                let games = self.paths(games);
                say!(
                    self,
                    "{name} counts twice in one heat, at {games}. If these are two people, rename one. If \
                     not, keep their sheets at one table only, and mark them as away at the other.",
                    "{name} compte deux fois dans la même ronde, à {games}. S’il s’agit de deux personnes, \
                     renommez l’une d’elles. Sinon, ne gardez ses feuilles qu’à une table, et notez son \
                     absence à l’autre."
                )
            }
            SeatingDoubt::SeatedThoughAway { players, heat } => {
                let players = self.list(players);
                say!(
                    self,
                    "away at the end of heat {heat}, and seated all the same: {players}. To leave someone \
                     out, delete the new heat's folder and seat it again with --drop.",
                    "la nouvelle ronde comprend {players}, malgré une absence à la fin de la ronde {heat}. \
                     Pour retirer quelqu’un, supprimez le dossier de la nouvelle ronde et refaites-la avec \
                     --drop."
                )
            }
            SeatingDoubt::EarlyRanking { heat } => say!(
                self,
                "heat {heat} is seated by a ranking that may still change, as a game is not finished or not \
                 settled. To seat it again afterwards, first delete the folder heat{heat}.",
                "la ronde {heat} suit un classement qui peut encore changer, car il reste une partie à \
                 finir ou une question à trancher. Pour la refaire ensuite, supprimez d’abord le dossier \
                 heat{heat}."
            ),
        }
    }

    fn other_points(&self, odd: &(PathBuf, [u32; 2]), usual: &(PathBuf, [u32; 2])) -> String {
        let ((odd, [unique, shared]), (usual, [usual_unique, usual_shared])) = (odd, usual);
        let usual = self.path(usual);
        self.about(odd, &say!(
            self,
            "a unique word earns {unique} and a shared one {shared}, but {usual_unique} and {usual_shared} \
             at {usual}. Give both the same [points] in kaleidos.toml.",
            "un mot unique vaut {unique} et un mot partagé {shared}, contre {usual_unique} et {usual_shared} \
             à {usual}. Donnez aux deux les mêmes [points] dans kaleidos.toml."
        ))
    }
}
