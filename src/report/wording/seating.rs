//! What `seat` did, and what is wrong or unfair in a seated tournament.

use std::path::{Path, PathBuf};

use crate::problem::{SeatingDoubt, SeatingFault};
use crate::report::Voice;
use crate::report::view::SeatingView;
use crate::report::voice::Noun;
use crate::rules::seating::{Heat, Repeats};
use crate::sheet::printable;

impl Voice {
    pub fn heat_file(&self, heat: &Heat) -> String {
        let size = heat.table_size;
        say!(
            self,
            "# One heat of a tournament. Each table's players and letters are in its own kaleidos.toml.
format = 2

# The most players at a table. The next heat follows this.
table_size = {size}
",
            "# Une ronde d’un tournoi. Les joueurs et les lettres de chaque table sont dans son kaleidos.toml.
format = 2

# Le nombre maximal de joueurs par table. La ronde suivante le reprend.
table_size = {size}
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
                "Paires de joueurs qui se rencontrent plusieurs fois : {pairs}, soit {meetings} revanches en tout."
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
            "Seated {players} in {shown}: {heats} of {tables}. {repeats}\nTo play at a table, print the letters, and \
             rank the players:{draw}{letters}{rank}",
            "{players} placés dans {shown} : {heats} de {tables}. {repeats}\nPour jouer à une table, afficher les \
             lettres, puis classer les joueurs :{draw}{letters}{rank}"
        )
    }

    pub(super) fn seating_fault(&self, fault: &SeatingFault) -> String {
        match fault {
            SeatingFault::PlayerCount { count, limit } => say!(
                self,
                "a heat needs from 2 to {limit} players, and this would have {count}. Check the names.",
                "il faut de 2 à {limit} joueurs pour une ronde, et celle-ci en aurait {count}. Vérifiez les noms."
            ),
            SeatingFault::LoneSeat { players } => say!(
                self,
                "at tables of 2, one of the {players} players would sit alone. Give --table-size 3.",
                "avec des tables de 2, l’un des {players} joueurs resterait seul. Donnez --table-size 3."
            ),
            SeatingFault::ShortDeck { rounds, cards } => {
                let (rounds, cards) = (self.count(*rounds, Noun::Round), self.count(*cards, Noun::Letter));
                say!(
                    self,
                    "a game of {rounds} needs as many letters, and the deck has {cards}. Lower --rounds, or leave \
                     fewer out with --without.",
                    "une partie en {rounds} demande autant de lettres, et le paquet a {cards}. Réduisez --rounds, \
                     ou écartez moins de lettres avec --without."
                )
            }
            SeatingFault::TooManyHeats { limit } => say!(
                self,
                "a tournament has {limit} heats at the most. Start another in a new folder.",
                "un tournoi a {limit} rondes au plus. Commencez-en un autre dans un nouveau dossier."
            ),
            SeatingFault::BadLine { path, line, cause } => self.about_line(path, line, &self.problem(cause)),
            SeatingFault::SeveralNames { text } => {
                let text = self.quoted(text);
                say!(
                    self,
                    "{text} may be one player or several. Put one name on each line, with no comma, semicolon or tab.",
                    "{text} peut désigner un joueur ou plusieurs. Mettez un nom par ligne, sans virgule, \
                     point-virgule ni tabulation."
                )
            }
            SeatingFault::NotListed { name, nearest } => {
                let (name, hint) = (self.quoted(name), self.did_you_mean(nearest.as_deref()));
                say!(
                    self,
                    "{name} is in a team, but not among the players.{hint} Correct one list or the other.",
                    "{name} est dans une équipe, mais pas parmi les joueurs.{hint} Corrigez l’une des deux listes."
                )
            }
            SeatingFault::NotSeated { name, heat, nearest } => {
                let (name, hint) = (self.quoted(name), self.did_you_mean(nearest.as_deref()));
                say!(
                    self,
                    "{name} is at no table of heat {heat}.{hint} Correct the name. A latecomer joins a table with \
                     `kaleidos players --add` in its folder.",
                    "{name} n’est à aucune table de la ronde {heat}.{hint} Corrigez le nom. Un retardataire rejoint \
                     une table avec `kaleidos players --add`, dans le dossier de celle-ci."
                )
            }
            SeatingFault::AlreadySeated { name } => say!(
                self,
                "{name} plays already. Give a namesake another name: case and accents do not tell them apart.",
                "{name} joue déjà. Donnez un autre nom à un homonyme : la casse et les accents ne les distinguent pas."
            ),
            SeatingFault::TwoTables { name, tables: [first, second] } => {
                let name = printable(name);
                say!(
                    self,
                    "{name} is listed at tables {first} and {second}. Use `kaleidos players --away` in the folder of \
                     the table that they have left.",
                    "{name} figure aux tables {first} et {second}. Utilisez `kaleidos players --away` dans le dossier \
                     de la table quittée."
                )
            }
            SeatingFault::UnevenRounds { tables: [(first, one), (second, other)] } => {
                let (first, second) = (self.path(first), self.path(second));
                say!(
                    self,
                    "{first} is at round {one} and {second} at round {other}, and these words are for both. Draw the \
                     letter at the table that is behind, or name the round with --round.",
                    "{first} en est à la manche {one} et {second} à la manche {other}, or ces mots vont aux deux. Tirez \
                     la lettre à la table en retard, ou précisez la manche avec --round."
                )
            }
            SeatingFault::PlanExists { folder } => {
                let command = self.command(&format!("seat {} --next", self.argument(folder)));
                self.about(folder, &say!(
                    self,
                    "it has a plan already, which is left as it is. Name another folder, or add a heat:{command}",
                    "ce dossier a déjà un plan, qui reste tel quel. Nommez un autre dossier, ou ajoutez une \
                     ronde :{command}"
                ))
            }
            SeatingFault::InTheWay { path } => self.about(path, &say!(
                self,
                "this is in the way of a new heat. Move it, or name another folder.",
                "ce nom est déjà pris, et la nouvelle ronde en a besoin. Déplacez ce qui le porte, ou nommez un \
                 autre dossier."
            )),
            SeatingFault::NoPlan { folder } => {
                let command = self.command(&format!("seat {} --players A,B,C,D --table-size 4", self.argument(folder)));
                self.about(folder, &say!(
                    self,
                    "no tournament is seated there. Check the name, or seat one:{command}",
                    "ce dossier n’a pas de plan de tournoi. Vérifiez son nom, ou placez les joueurs :{command}"
                ))
            }
            SeatingFault::NoTables { heat } => self.about(heat, &say!(
                self,
                "this heat has no table. Put its folders back (table1, table2…), or delete it.",
                "cette ronde n’a aucune table. Remettez ses dossiers (table1, table2…), ou supprimez-la."
            )),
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
                "it must be called {word} and a number, such as {word}3. Rename it or, if it is a copy, move it out.",
                "ce dossier doit s’appeler {word} suivi d’un numéro, comme {word}3. Renommez-le ou, si c’est une \
                 copie, déplacez-le."
            )),
            SeatingFault::NotATournament { folder } => self.about(folder, &say!(
                self,
                "this is the folder of one game or of one heat. Name the whole tournament's folder, or a new one.",
                "c’est le dossier d’une seule partie ou d’une seule ronde. Nommez celui du tournoi, ou un nouveau \
                 dossier."
            )),
            SeatingFault::NotAGame { folder, table } => {
                let (shown, rank) = (self.path(&self.base.join(folder)), self.command(&format!("tournament {}", self.argument(folder))));
                let (shown, table) = (shown.trim_end_matches('/'), self.path(&self.base.join(table)));
                say!(
                    self,
                    "{shown} holds the tables of a tournament, and is no game itself. Work in a table's folder, such \
                     as {table}; `import` also works in a heat's. To rank the players:{rank}",
                    "{shown} contient les tables d’un tournoi, et n’est pas une partie. Placez-vous dans le dossier \
                     d’une table, comme {table} ; `import` marche aussi dans celui d’une ronde. Pour classer les \
                     joueurs :{rank}"
                )
            }
            SeatingFault::NoGameBegun { folders, passed_over } => {
                let folders = self.paths(folders);
                let mut text = say!(
                    self,
                    "no game has begun in {folders}, so there is no ranking. Play a round first.",
                    "aucune partie n’a commencé dans {folders} : il n’y a pas de classement. Jouez d’abord une manche."
                );
                text.extend(self.summed_up(passed_over).into_iter().map(|(_, line)| format!("\n{line}")));
                text
            }
        }
    }

    pub(super) fn seating_doubt(&self, doubt: &SeatingDoubt) -> String {
        match doubt {
            SeatingDoubt::HeatsNotBegun { heats } => {
                let heats = self.list(heats.iter().map(u32::to_string));
                say!(
                    self,
                    "heats that have not begun are left out: {heats}.",
                    "les rondes qui n’ont pas commencé ne sont pas comptées : {heats}."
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
                    "in no round's folder, so not scored: {paths}. Put each sheet in its round, such as round1.",
                    "ces fichiers ne sont dans aucune manche, et ne comptent donc pas : {paths}. Rangez chaque \
                     feuille dans la sienne, comme round1."
                )
            }
            SeatingDoubt::LaterGame { folder } => self.about(folder, &say!(
                self,
                "not counted, as it lies inside another game. To count it, name it too.",
                "cette partie n’est pas comptée, car elle se trouve dans une autre. Pour la compter, nommez-la aussi."
            )),
            SeatingDoubt::OtherLetter { round, odd: (odd, letter), usual: (usual, other) } => {
                let usual = self.path(usual);
                self.about(odd, &say!(
                    self,
                    "round {round} had the letter {letter}, but {other} at {usual}. Points do not compare between \
                     letters, so play that round again.",
                    "la manche {round} s’est jouée avec {letter}, mais avec {other} à {usual}. Les points ne se \
                     comparent pas d’une lettre à l’autre : rejouez cette manche."
                ))
            }
            SeatingDoubt::OtherPoints { odd, usual } => self.other_points(odd, usual),
            SeatingDoubt::TwoTables { name, games } => {
                let games = self.paths(games);
                say!(
                    self,
                    "{name} counts twice in one heat, at {games}. If these are two people, rename one. If a folder is \
                     a copy, move it out.",
                    "{name} compte deux fois dans la même ronde, à {games}. S’il s’agit de deux personnes, renommez \
                     l’une d’elles. Si un dossier est une copie, déplacez-le."
                )
            }
            SeatingDoubt::SeatedThoughAway { players, heat } => {
                let players = self.list(players);
                say!(
                    self,
                    "away at the end of heat {heat}, and seated all the same: {players}. To leave someone out, delete \
                     the new heat's folder and seat it again with --drop.",
                    "la nouvelle ronde comprend des joueurs absents à la fin de la ronde {heat} : {players}. Pour \
                     retirer quelqu’un, supprimez le dossier de la nouvelle ronde et refaites-la avec --drop."
                )
            }
            SeatingDoubt::EarlyRanking { heat } => self.about(heat, &say!(
                self,
                "seated by a ranking that may still change, as a game is not finished or not settled. To seat it \
                 again afterwards, delete this folder first.",
                "les places suivent un classement qui peut encore changer, car une partie n’est pas finie ou pas \
                 tranchée. Pour les refaire ensuite, supprimez d’abord ce dossier."
            )),
        }
    }

    fn other_points(&self, odd: &(PathBuf, [u32; 2]), usual: &(PathBuf, [u32; 2])) -> String {
        let ((odd, [unique, shared]), (usual, [usual_unique, usual_shared])) = (odd, usual);
        let usual = self.path(usual);
        self.about(odd, &say!(
            self,
            "a unique word earns {unique} and a shared one {shared}, but {usual_unique} and {usual_shared} at {usual}. \
             Give both the same [points] in kaleidos.toml.",
            "un mot unique vaut {unique} et un mot partagé {shared}, contre {usual_unique} et {usual_shared} à {usual}. \
             Donnez aux deux les mêmes [points] dans kaleidos.toml."
        ))
    }
}
