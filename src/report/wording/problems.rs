//! Errors.

use std::path::{Path, PathBuf};

use crate::problem::{Problem, SheetFault, Warning};
use crate::report::Styling;
use crate::text::{Messages, Noun};

const SHOWN_OF_A_LONG_WORD: usize = 30;

impl Messages {
    pub fn error(&self, text: &str, styling: Styling) -> String {
        format!("{} {text}", styling.alarming(&say!(self, "error:", "erreur :")))
    }

    pub fn errors(&self, problems: &[Problem], styling: Styling) -> String {
        let lines: Vec<_> =
            problems.iter().map(|problem| self.error(&self.problem(problem), styling)).collect();
        lines.join("\n")
    }

    /// `text`, said of a file.
    pub(super) fn about(&self, path: &Path, text: &str) -> String {
        let path =
            if path == "-" { say!(self, "standard input", "entrée standard") } else { self.path(path) };
        say!(self, "{path}: {text}", "{path} : {text}")
    }

    /// The same, of one line. Editors jump to `file:line`.
    pub(super) fn about_line(&self, path: &Path, line: impl std::fmt::Display, text: &str) -> String {
        let path = self.path(path);
        say!(self, "{path}:{line}: {text}", "{path}:{line} : {text}")
    }

    pub fn problem(&self, problem: &Problem) -> String {
        self.with_remedy(self.cause(problem), problem.remedy())
    }

    fn cause(&self, problem: &Problem) -> String {
        match problem {
            Problem::Read { path, error } => {
                let (path, error) = (self.path(path), self.system_error(error));
                say!(self, "cannot read {path}: {error}", "impossible de lire {path} : {error}")
            }
            Problem::Write { path, error } => {
                let (path, error) = (self.path(path), self.system_error(error));
                say!(self, "cannot write {path}: {error}", "impossible d’écrire {path} : {error}")
            }
            Problem::Sheet {
                path,
                fault: fault @ (SheetFault::LongEntry { line, .. } | SheetFault::TooManyEntries { line, .. }),
            } if path != "-" => self.about_line(path, line, &self.sheet_fault(fault)),
            Problem::Sheet { path, fault } => self.about(path, &self.sheet_fault(fault)),
            Problem::Toml { path, line, fault } => self.about_line(path, line, &self.toml_fault(fault)),
            Problem::Import { path, fault } => self.about(path, &self.import_fault(fault)),
            Problem::Ruling(fault) => self.ruling_fault(fault),
            Problem::Host(fault) => self.host_fault(fault),
            Problem::Seating(fault) => self.seating_fault(fault),
            Problem::Roster(fault) => self.roster_fault(fault),
            Problem::BadPair { path, line } => self.about_line(
                path,
                line,
                &say!(
                    self,
                    "a line needs two words with a tab between them.",
                    "une ligne doit contenir deux mots séparés par une tabulation."
                ),
            ),
            Problem::NotAWord { text } => {
                let text = self.quoted(text);
                say!(
                    self,
                    "{text} is no entry: it needs a letter or a digit, and 200 characters at the most.",
                    "{text} n’est pas un mot : il faut au moins une lettre ou un chiffre, et pas plus de \
                     200 caractères."
                )
            }
            Problem::LongWord { text, place, limit } => {
                let start = self.quoted(&(text.chars().take(SHOWN_OF_A_LONG_WORD).collect::<String>() + "…"));
                let cause = say!(
                    self,
                    "{start} is too long: a word has {limit} characters at the most. Shorten it.",
                    "{start} est trop long : un mot ne peut pas dépasser {limit} caractères. \
                     Raccourcissez-le."
                );
                match place {
                    Some((path, line)) => self.about_line(path, line, &cause),
                    None => cause,
                }
            }
            Problem::Likewise { paths } => self.likewise(paths.len(), &self.paths(paths)),
            Problem::UnfinishedImport { note } => self.about(
                note,
                &say!(
                    self,
                    "an import was cut short, and is incomplete. Mend any error below, and the next command \
                     will finish it. Or delete this file, and import again with --force.",
                    "un import a été interrompu, et reste incomplet. Corrigez les erreurs qui suivent, et \
                     la prochaine commande le terminera. Sinon, supprimez ce fichier et refaites l’import \
                     avec --force."
                ),
            ),
            Problem::SeveralWords { text } => {
                let text = self.quoted(text);
                say!(
                    self,
                    "{text} is several entries. Give one at a time.",
                    "{text} contient plusieurs mots. Donnez-en un à la fois."
                )
            }
            Problem::Stale => say!(
                self,
                "the game has changed meanwhile, so that was not done. Look again, and repeat it if need be.",
                "la partie a changé entre-temps : rien n’a été fait. Regardez où elle en est, et \
                 recommencez au besoin."
            ),
            Problem::NotAllowed => say!(
                self,
                "that is not yours to do. Ask whoever leads the game.",
                "ce n’est pas à vous de le faire. Demandez à la personne qui mène la partie."
            ),
            Problem::NothingToScore { folder, rounds, loose, passed_over } => {
                self.nothing_to_score(folder, rounds, loose, passed_over)
            }
            Problem::NoSuchRound { number, rounds } => {
                say!(self, "there is no round {number}.", "il n’y a pas de manche {number}.")
                    + &self.rounds_seen(rounds)
            }
            Problem::TwinRounds { first, second } => {
                let both = self.paths(&[first.clone(), second.clone()]);
                say!(
                    self,
                    "{both} are the same round. Rename one, or merge them.",
                    "{both} désignent la même manche. Renommez l’un des deux dossiers, ou réunissez-les."
                )
            }
            Problem::SeveralGames { first, second } => {
                let both = self.paths(&[first.clone(), second.clone()]);
                say!(
                    self,
                    "{both} belong to different games.",
                    "{both} appartiennent à deux parties différentes."
                )
            }
            Problem::LooseAmongRounds { path } => self.about(
                path,
                &say!(
                    self,
                    "it is in no round folder, and several rounds are named. Move it into its round.",
                    "ce fichier n’est dans aucune manche, et la commande en cite plusieurs. Rangez-le dans \
                     le dossier de sa manche."
                ),
            ),
            Problem::OneRoundOnly => say!(
                self,
                "several rounds are named, but `vote` and --letter work on one. Name one round.",
                "la commande cite plusieurs manches, mais `vote` et --letter portent sur une seule. N’en \
                 indiquez qu’une."
            ),
            Problem::TooManySheets { folder, limit } => self.about(
                folder,
                &say!(
                    self,
                    "over the limit of {limit} sheets a round. Share the players among several games.",
                    "une manche ne peut pas dépasser {limit} feuilles. Répartissez les joueurs en plusieurs \
                     parties."
                ),
            ),
            Problem::TooManyEntries { folder, limit } => self.about(
                folder,
                &say!(
                    self,
                    "over the limit of {limit} entries a round. Share the players among several games.",
                    "une manche ne peut pas dépasser {limit} mots. Répartissez les joueurs en plusieurs \
                     parties."
                ),
            ),
            Problem::UnclearLetter { location } => {
                let round = self.location(location);
                say!(
                    self,
                    "{round}: no letter is recorded, and no initial is that of most entries.",
                    "{round} : aucune lettre n’est notée, et les mots ne permettent pas de la deviner."
                )
            }
            Problem::StaleLetter { location, recorded, seen } => {
                let file = self.round_file(location);
                say!(
                    self,
                    "{file} says {recorded}, but most entries start with {seen}.",
                    "{file} indique {recorded}, mais la plupart des mots commencent par {seen}."
                )
            }
            Problem::TwinSheets { player, first, second } => {
                let both = self.paths(&[first.clone(), second.clone()]);
                say!(
                    self,
                    "{both} are both sheets of {player}. Keep one, or rename one if they are two people.",
                    "{player} a deux feuilles : {both}. N’en gardez qu’une, ou renommez-en une s’il s’agit \
                     de deux personnes."
                )
            }
            Problem::Stranger { path, player, nearest, .. } => {
                let hint = self.did_you_mean(nearest.as_deref());
                self.about(
                    path,
                    &say!(
                        self,
                        "{player} is not a player of this game.{hint}",
                        "{player} ne joue pas dans cette partie.{hint}"
                    ),
                )
            }
            Problem::NotAPlayer { name, nearest } => {
                let (name, hint) = (self.quoted(name), self.did_you_mean(nearest.as_deref()));
                say!(
                    self,
                    "{name} is not a player of this game.{hint}",
                    "{name} ne joue pas dans cette partie.{hint}"
                )
            }
            Problem::SignedSheet { path, player } => self.about(
                path,
                &say!(
                    self,
                    "its first words would be scored otherwise under the name {player}. Take the player's \
                     name off the sheet or, if it is an answer, move it below another word.",
                    "les premiers mots de cette feuille ne compteraient plus pareil si elle s’appelait \
                     {player}. Retirez le nom du joueur de la feuille ou, si c’est une réponse, placez-le \
                     sous un autre mot."
                ),
            ),
            Problem::UnfinishedRename { old, new } => say!(
                self,
                "renaming {old} to {new} was cut short. Mend what follows, and the next command will finish \
                 it.",
                "un changement de nom a été interrompu ({old} devait devenir {new}). Corrigez ce qui suit, \
                 et la prochaine commande le terminera."
            ),
            Problem::BadName { name } => {
                let name = self.quoted(name);
                say!(
                    self,
                    "{name} cannot name a sheet. Use 1 to 60 characters without / \\ : * ? \" < > |, a \
                     leading dot, an extension or a copy mark.",
                    "une feuille ne peut pas s’appeler {name}. Choisissez un nom de 1 à 60 caractères, sans \
                     / \\ : * ? \" < > |, sans point au début, et qui ne finit pas comme celui d’un fichier \
                     ou d’une copie."
                )
            }
            Problem::SheetExists { path, .. } => {
                self.about(path, &say!(self, "this sheet exists already.", "cette feuille existe déjà."))
            }
            Problem::LaterGame { folder } => {
                let folder = self.argument(&self.base.join(folder));
                say!(
                    self,
                    "this is the first game, and the table has gone on to another. Give -C {folder} for that \
                     one, or --round for a late sheet in this.",
                    "ce dossier est celui de la première partie, mais une autre a commencé depuis. Ajoutez \
                     -C {folder} pour la nouvelle, ou --round pour une feuille en retard dans celle-ci."
                )
            }
            Problem::InTheWay { path } => self.about(
                path,
                &say!(
                    self,
                    "this file is in the way of the renamed sheet. Move it.",
                    "ce fichier porte déjà le nouveau nom de la feuille. Déplacez-le."
                ),
            ),
            Problem::SettingsExist { path } => self.about(
                path,
                &say!(
                    self,
                    "it exists already. Edit it, or name another folder.",
                    "ce fichier existe déjà. Modifiez-le, ou choisissez un autre dossier."
                ),
            ),
            Problem::EmptyDeck { without, used } => {
                let [without, used] =
                    [without, used].map(|letters| if letters.is_empty() { "–" } else { letters });
                say!(
                    self,
                    "the deck is empty (used: {used}; left out: {without}).",
                    "le paquet est vide (lettres déjà tirées : {used} ; lettres retirées : {without})."
                )
            }
            Problem::AlreadyPlayed { location } => {
                let round = self.location(location);
                say!(
                    self,
                    "{round} is played already, so a letter drawn at random would void its words.",
                    "{round} : cette manche est déjà jouée, et une nouvelle lettre annulerait ses mots."
                )
            }
            Problem::NothingToClose => say!(
                self,
                "no round has a letter or a word yet. Play one first.",
                "aucune manche n’a encore de lettre ni de mot. Jouez-en d’abord une."
            ),
            Problem::OpenQuestions { location, count } => {
                let (number, questions) = (location.number, self.count(*count, Noun::Question));
                say!(
                    self,
                    "round {number} cannot be closed with {questions}.",
                    "impossible de clore la manche {number} : il reste {questions}."
                )
            }
            Problem::LonePlayer { game } => self.about(
                game,
                &say!(
                    self,
                    "a game of one player ranks nobody. Add the missing sheets, or leave it out.",
                    "il faut au moins deux joueurs pour un classement. Ajoutez les feuilles qui manquent, \
                     ou retirez cette partie."
                ),
            ),
            Problem::Terminal(error) => {
                let error = self.system_error(error);
                say!(
                    self,
                    "cannot use the terminal or the output: {error}",
                    "impossible d’utiliser le terminal ou la sortie : {error}"
                )
            }
            Problem::VoteNeedsTerminal => say!(
                self,
                "going through the questions needs a terminal. In a script, give a ruling (--same, \
                 --different, --accept, --reject, --forget) or --suggested.",
                "il faut un terminal pour passer les questions en revue. Dans un script, donnez une \
                 décision (--same, --different, --accept, --reject, --forget) ou --suggested."
            ),
            Problem::PlayNeedsTerminal => say!(
                self,
                "`play` needs a terminal. In a script, use draw, enter, score and vote.",
                "`play` a besoin d’un terminal. Dans un script, utilisez draw, enter, score et vote."
            ),
        }
    }

    fn rounds_seen(&self, rounds: &[PathBuf]) -> String {
        let folders = self.paths(rounds);
        if rounds.is_empty() {
            say!(self, " There is no round folder.", " Il n’y a aucun dossier de manche.")
        } else {
            say!(self, " Round folders: {folders}.", " Dossiers de manche : {folders}.")
        }
    }

    fn nothing_to_score(
        &self,
        folder: &Path,
        rounds: &[PathBuf],
        loose: &[PathBuf],
        passed_over: &[Warning],
    ) -> String {
        let folder = if folder.as_os_str().is_empty() {
            say!(self, "this folder", "ce dossier")
        } else {
            self.path(folder)
        };
        let mut text = say!(
            self,
            "nothing to score in {folder}: no sheet of a round has a word.",
            "rien à compter dans {folder} : aucune manche n’a encore de mot."
        );
        text += &self.rounds_seen(rounds);
        text.extend(passed_over.iter().map(|warning| format!("\n{}", self.warning(warning))));
        if loose.is_empty() {
            return text
                + &say!(
                    self,
                    "\nPut one text file a player in a round folder (round1, round2…), such as alice.txt, \
                     or use `kaleidos enter NAME` or `kaleidos play`.",
                    "\nMettez un fichier texte par joueur dans un dossier de manche (round1, round2…), \
                     comme alice.txt, ou utilisez `kaleidos enter NOM` ou `kaleidos play`."
                );
        }
        let arguments: Vec<_> = loose.iter().take(12).map(|path| self.argument(path)).collect();
        let command = self.command(&format!(
            "score {}",
            if loose.len() > arguments.len() {
                self.argument(loose[0].parent().unwrap_or(&loose[0]))
            } else {
                arguments.join(" ")
            }
        ));
        let loose = self.paths(loose);
        text + &say!(
            self,
            "\nLoose sheets: {loose}. To score them as a round:{command}",
            "\nHors de toute manche : {loose}. Pour compter quand même les points :{command}"
        )
    }
}
