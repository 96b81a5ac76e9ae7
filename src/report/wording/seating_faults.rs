//! What stops a command in a seated tournament.

use std::path::{Path, PathBuf};

use crate::problem::SeatingFault;
use crate::sheet::printable;
use crate::text::shell::flag;
use crate::text::{Messages, Noun};

impl Messages {
    pub(super) fn seating_fault(&self, fault: &SeatingFault) -> String {
        match fault {
            SeatingFault::PlayerCount { count, limit } => say!(
                self,
                "a heat needs from 2 to {limit} players, and this would have {count}. Check the names.",
                "il faut de 2 à {limit} joueurs pour une ronde, et celle-ci en aurait {count}. Vérifiez les \
                 noms."
            ),
            SeatingFault::LoneSeat { players } => say!(
                self,
                "at tables of 2, one of the {players} players would sit alone. Give --table-size 3.",
                "avec des tables de 2, l’un des {players} joueurs resterait seul. Utilisez --table-size 3."
            ),
            SeatingFault::ShortDeck { rounds, cards } => {
                let rounds = self.count(*rounds, Noun::Round);
                say!(
                    self,
                    "a game of {rounds} needs as many letters, and the deck has only {cards}. Lower \
                     --rounds, or leave fewer out with --without.",
                    "une partie en {rounds} demande autant de lettres, et le paquet n’en a que {cards}. \
                     Réduisez --rounds, ou retirez moins de lettres avec --without."
                )
            }
            SeatingFault::TooManyHeats { limit } => say!(
                self,
                "a tournament has {limit} heats at the most. Start another in a new folder.",
                "un tournoi ne peut pas dépasser {limit} rondes. Commencez-en un autre dans un nouveau \
                 dossier."
            ),
            SeatingFault::BadLine { path, line, cause } => self.about_line(path, line, &self.problem(cause)),
            SeatingFault::SeveralNames { text } => {
                let text = self.quoted(text);
                say!(
                    self,
                    "{text} may be one player or several. Put one name on each line, with no comma, \
                     semicolon or tab.",
                    "{text} peut désigner un joueur ou plusieurs. Mettez un nom par ligne, sans virgule, \
                     point-virgule ni tabulation."
                )
            }
            SeatingFault::NotListed { name, nearest } => {
                let (name, hint) = (self.quoted(name), self.did_you_mean(nearest.as_deref()));
                say!(
                    self,
                    "{name} is in a team, but not among the players.{hint} Correct one list or the other.",
                    "{name} est dans une équipe, mais pas parmi les joueurs.{hint} Corrigez l’une des deux \
                     listes."
                )
            }
            SeatingFault::NotSeated { name, heat, nearest } => {
                let (name, hint) = (self.quoted(name), self.did_you_mean(nearest.as_deref()));
                say!(
                    self,
                    "{name} is at no table of heat {heat}.{hint} Correct the name. A latecomer joins a table \
                     with `kaleidos players --add` in its folder.",
                    "{name} n’est à aucune table de la ronde {heat}.{hint} Corrigez le nom. Un retardataire \
                     rejoint une table avec `kaleidos players --add`, dans le dossier de celle-ci."
                )
            }
            SeatingFault::NobodyToDrop { name, heat, nearest } => {
                let (name, hint) = (self.quoted(name), self.did_you_mean(nearest.as_deref()));
                say!(
                    self,
                    "{name} does not play in heat {heat}, and so cannot be dropped.{hint} Check the name.",
                    "impossible de retirer {name}, qui ne joue pas dans la ronde {heat}.{hint} Vérifiez le \
                     nom."
                )
            }
            SeatingFault::AlreadySeated { name } => say!(
                self,
                "{name} plays already. Give a namesake another name: case and accents do not tell them \
                 apart.",
                "{name} joue déjà. Donnez un autre nom à un homonyme : les majuscules et les accents ne \
                 suffisent pas à les distinguer."
            ),
            SeatingFault::TwoTables { name, tables: [first, second] } => {
                let name = printable(name);
                say!(
                    self,
                    "{name} is listed at tables {first} and {second}. Use `kaleidos players --away` in the \
                     folder of the table that they have left or, for two people, rename one.",
                    "{name} figure aux tables {first} et {second}. Utilisez `kaleidos players --away` dans \
                     le dossier de la table quittée ou, s’il s’agit de deux personnes, renommez l’une \
                     d’elles."
                )
            }
            SeatingFault::UnevenRounds { tables: [(first, one), (second, other)] } => {
                let (first, second) = (self.path(first), self.path(second));
                say!(
                    self,
                    "{first} is at round {one} and {second} at round {other}, and these words are for both. \
                     Draw the letter at the table that is behind, or name the round with --round.",
                    "{first} en est à la manche {one} et {second} à la manche {other}, or ces mots \
                     concernent les deux tables. Tirez la lettre à la table en retard, ou précisez la \
                     manche avec --round."
                )
            }
            SeatingFault::PlanExists { folder } => {
                let command = self.command(&format!("seat {} --next", self.argument(folder)));
                self.about(folder, &say!(
                    self,
                    "it has a plan already, which is left as it is. Name another folder, or add a \
                     heat:{command}",
                    "ce dossier a déjà un plan, qui reste tel quel. Choisissez un autre dossier, ou ajoutez \
                     une ronde :{command}"
                ))
            }
            SeatingFault::InTheWay { path } => self.about(path, &say!(
                self,
                "this is in the way of a new heat. Move it, or name another folder.",
                "ce nom est déjà pris, et la nouvelle ronde en a besoin. Renommez ce fichier ou ce dossier, \
                 ou choisissez un autre dossier de tournoi."
            )),
            SeatingFault::NoPlan { folder } => {
                let argument = self.argument(folder);
                let players = flag("--players", "A,B,C,D");
                let command = self.command(&format!("seat {argument} {players} --table-size 4"));
                self.about(folder, &say!(
                    self,
                    "no tournament is seated there. Check the name, or seat one:{command}",
                    "ce dossier n’a pas de plan de tournoi. Vérifiez son nom, ou placez les \
                     joueurs :{command}"
                ))
            }
            SeatingFault::MissingTables { heat, found, seated } => {
                let seated = self.count(*seated, Noun::Table);
                self.about(heat, &say!(
                    self,
                    "this heat had {seated}, and now has {found}. Put the missing folders back or, if a \
                     table was given up, lower `tables` in heat.toml.",
                    "cette ronde avait {seated}, et n’en a plus que {found}. Remettez les dossiers qui \
                     manquent ou, si une table est annulée, réduisez `tables` dans heat.toml."
                ))
            }
            SeatingFault::TwinFolders { first, second } => {
                let both = self.paths(&[first.clone(), second.clone()]);
                say!(
                    self,
                    "{both} have the same number. Rename one, or move it out.",
                    "{both} ont le même numéro. Renommez l’un des deux dossiers, ou déplacez-le."
                )
            }
            SeatingFault::Misnamed { folder, word } => self.about(folder, &say!(
                self,
                "it must be called {word} and a number, such as {word}3. Rename it or, if it is a copy, move \
                 it out.",
                "ce dossier doit s’appeler {word} suivi d’un numéro, comme {word}3. Renommez-le ou, si c’est \
                 une copie, déplacez-le."
            )),
            SeatingFault::NotATournament { folder } => self.about(folder, &say!(
                self,
                "this is the folder of one game or of one heat. Name the whole tournament's folder, or a new \
                 one.",
                "c’est le dossier d’une seule partie ou d’une seule ronde. Indiquez celui du tournoi, ou un \
                 nouveau dossier."
            )),
            SeatingFault::NotAGame { folder, table } => {
                let rank = self.command(&format!("tournament {}", self.argument(folder)));
                // They are named from where the user stands, which `-C` is not.
                let from_user = |path: &Path| self.path(&self.base.join(path).components().collect::<PathBuf>());
                let (shown, table) = (from_user(folder), from_user(table));
                say!(
                    self,
                    "{shown} holds the tables of a tournament, and is no game itself. Work in a table's \
                     folder, such as {table}; `import` also works in a heat's. To rank the players:{rank}",
                    "{shown} contient les tables d’un tournoi, et n’est pas une partie. Placez-vous dans le \
                     dossier d’une table, comme {table} ; `import` marche aussi dans celui d’une ronde. Pour \
                     classer les joueurs :{rank}"
                )
            }
            SeatingFault::NoGameBegun { folders, passed_over } => {
                let folders = self.paths(folders);
                let mut text = say!(
                    self,
                    "no game has begun in {folders}, so there is no ranking. Play a round first.",
                    "aucune partie n’a commencé dans {folders} : il n’y a pas de classement. Jouez d’abord \
                     une manche."
                );
                text.extend(self.summed_up(passed_over).into_iter().map(|(_, line)| format!("\n{line}")));
                text
            }
        }
    }
}
