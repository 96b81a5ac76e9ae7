//! Remedies, as commands or as keys.

use std::path::Path;

use crate::problem::{Remedy, RoundLocation};
use crate::text::shell::{flag, quote};
use crate::text::{Medium, Messages};

impl Messages {
    /// A cause, then what mends it.
    pub(super) fn with_remedy(&self, cause: String, remedy: Option<Remedy>) -> String {
        let remedy = match (remedy, self.medium) {
            (Some(remedy), Medium::Commands) => Some(self.as_command(remedy)),
            (Some(remedy), Medium::Keys) => self.as_keys(remedy),
            (None, _) => None,
        };
        match remedy {
            Some(remedy) => format!("{cause} {remedy}"),
            None => cause,
        }
    }

    /// Nothing, where the screen offers the remedy itself.
    fn as_keys(&self, remedy: Remedy) -> Option<String> {
        Some(match remedy {
            Remedy::MendOrConfirmLetter { .. }
            | Remedy::ListPlayers
            | Remedy::Vote { .. }
            | Remedy::AddToOrReplaceSheet
            | Remedy::ReplaceSheet => return None,
            Remedy::RefillDeck => say!(
                self,
                "Use a card from the box, or shorten `without` in kaleidos.toml.",
                "Prenez une carte de la boîte, ou retirez des lettres de `without` dans kaleidos.toml."
            ),
            Remedy::SetLanguage { .. } => say!(
                self,
                "`lang` in kaleidos.toml sets the language.",
                "La langue se règle avec `lang`, dans kaleidos.toml."
            ),
            Remedy::TypeSheetIn => say!(
                self,
                "If it holds a player's list, type it in among the sheets.",
                "Si c’est la liste d’un joueur, choisissez son nom et recopiez-la."
            ),
            Remedy::AddPlayer { .. } => say!(
                self,
                "Rename the file, or choose that sheet to add its player.",
                "Renommez le fichier, ou choisissez cette feuille pour ajouter son joueur."
            ),
            Remedy::RecordAbsence => say!(
                self,
                "Go back to the round to type the sheet in, or to close it.",
                "Revenez à la manche pour saisir la feuille, ou pour la clore."
            ),
            Remedy::CountHomonym => say!(
                self,
                "For a word that names two things, challenge it as `word x2`.",
                "Pour un mot qui désigne deux choses, contestez-le sous la forme `mot x2`."
            ),
            Remedy::Accept { .. } => say!(
                self,
                "It can be rescued with [w], under the round's scores.",
                "Pour le repêcher, tapez [m] sous les scores de la manche."
            ),
            Remedy::Part { words: [first, second], .. } => say!(
                self,
                "If not, challenge `{first} = {second}`.",
                "Sinon, contestez `{first} = {second}`."
            ),
            Remedy::ForgetFirst { .. } | Remedy::Forget { .. } => say!(
                self,
                "A ruling can be dropped with [d], under the round's scores.",
                "Pour annuler une décision, tapez [d] sous les scores de la manche."
            ),
            other => self.as_command(other),
        })
    }

    fn as_command(&self, remedy: Remedy) -> String {
        match remedy {
            Remedy::RecordLetter { location } => {
                let line = self.letter_line(location, 'X');
                say!(
                    self,
                    "Give the right letter with --letter, or record it in the place of X:{line}",
                    "Donnez la bonne lettre avec --letter, ou notez-la à la place de X :{line}"
                )
            }
            Remedy::MendOrConfirmLetter { location, recorded, seen } => {
                let mend = self.letter_line(location, seen);
                let confirm = match location.game {
                    Some(_) => self.letter_line(location, recorded) + " --confirm",
                    None => self.file_line(location, "confirmed = true"),
                };
                say!(
                    self,
                    "If the letter was {seen}, record it:{mend}\nIf {recorded} is right, confirm \
                     it:{confirm}",
                    "Si la lettre était {seen}, notez-la :{mend}\nSi c’est bien {recorded}, confirmez-la \
                     :{confirm}"
                )
            }
            Remedy::RefillDeck => say!(
                self,
                "Leave fewer letters out with --without, give a card with --letter, or start a new game.",
                "Retirez moins de lettres avec --without, choisissez-en une avec --letter, ou commencez une \
                 autre partie."
            ),
            Remedy::SetLanguage { lang: None } => {
                say!(self, "If not, use --lang.", "Sinon, utilisez --lang.")
            }
            Remedy::SetLanguage { lang: Some(lang) } => say!(
                self,
                "If so, use --lang {lang}, or change `lang` in kaleidos.toml.",
                "Si c’est le cas, utilisez --lang {lang}, ou changez `lang` dans kaleidos.toml."
            ),

            Remedy::TypeSheetIn => say!(
                self,
                "If it holds a player's list, type its words in with `kaleidos enter NAME`.",
                "Si c’est la liste d’un joueur, saisissez ses mots avec `kaleidos enter NOM`."
            ),
            Remedy::SaveAsText => say!(
                self,
                "If it holds a player's list, save it as plain text, .docx or .odt.",
                "Si c’est la liste d’un joueur, enregistrez-la en texte brut, .docx ou .odt."
            ),
            Remedy::Unpack => say!(
                self,
                "If it holds players' lists, unpack it first.",
                "Si elle contient les listes des joueurs, décompressez-la d’abord."
            ),
            Remedy::ImportWorkbook => say!(
                self,
                "If it holds players' lists, save it as .xlsx, .ods or CSV, with no password, and use \
                 `kaleidos import`.",
                "S’il contient les listes des joueurs, enregistrez-le en .xlsx, .ods ou CSV, sans mot de \
                 passe, et utilisez `kaleidos import`."
            ),
            Remedy::Import { path, round } => {
                let command = self.import_line(path, round);
                say!(self, "To split it into sheets:{command}", "Pour le découper en feuilles :{command}")
            }
            Remedy::AddToOrReplaceSheet => say!(
                self,
                "Use --add to add to it, or --force to replace it.",
                "Utilisez --add pour la compléter, ou --force pour la remplacer."
            ),
            Remedy::ReplaceSheet => say!(
                self,
                "Use --force to replace it, or --round for another round.",
                "Utilisez --force pour la remplacer, ou --round pour une autre manche."
            ),
            Remedy::NameShape => say!(
                self,
                "Add --shape columns (names on the first row), --shape rows (a row a player) or --shape \
                 chat. For one player's list, use `kaleidos enter NAME`.",
                "Ajoutez --shape columns (les noms en première ligne), --shape rows (une ligne par joueur) \
                 ou --shape chat. Pour la liste d’un seul joueur, utilisez `kaleidos enter NOM`."
            ),
            Remedy::NameColumns => say!(
                self,
                "Name them with --name-column and --words-column, or add --shape columns if each column is \
                 a player's.",
                "Indiquez-les avec --name-column et --words-column, ou ajoutez --shape columns si chaque \
                 colonne est celle d’un joueur."
            ),
            Remedy::Keep => say!(
                self,
                "Rename namesakes, or add --keep last to take the latest, or --keep all to join them.",
                "Renommez les homonymes, ou ajoutez --keep last pour garder la dernière liste, ou --keep all \
                 pour les réunir."
            ),
            Remedy::NameRound => say!(self, "Choose one with --round.", "Choisissez-en une avec --round."),
            Remedy::VouchForName => say!(
                self,
                "If a player is really so called, add --player NAME.",
                "Si un joueur s’appelle vraiment ainsi, ajoutez --player NOM."
            ),
            Remedy::NameOneself => {
                say!(self, "Give their name with --me NAME.", "Donnez son nom avec --me NOM.")
            }
            Remedy::ChangeTeam => say!(
                self,
                "Correct the file, or add --force to change the player's team for the whole game.",
                "Corrigez le fichier, ou ajoutez --force pour changer ce joueur d’équipe pour toute la \
                 partie."
            ),

            Remedy::AddPlayer { game, player } => {
                let command = self.command_in(game, &format!("players {}", flag("--add", player)));
                say!(
                    self,
                    "Correct the name, or add the player:{command}",
                    "Corrigez le nom, ou ajoutez ce joueur :{command}"
                )
            }
            Remedy::ListPlayers => {
                let command = self.command("players");
                say!(self, "To see who plays:{command}", "Pour voir qui joue :{command}")
            }
            Remedy::RecordAbsence => say!(
                self,
                "If they were absent, `kaleidos close` records it.",
                "Si c’est une absence, notez-la avec `kaleidos close`."
            ),
            Remedy::Vote { location } => {
                let command = self.vote_in(location, "");
                say!(self, "Hold the vote first:{command}", "Votez d’abord :{command}")
            }

            Remedy::CountHomonym => say!(
                self,
                "To count a homonym twice on a sheet, use --accept with --player and --uses.",
                "Pour compter deux fois un homonyme sur une feuille, utilisez --accept avec --player et \
                 --uses."
            ),
            Remedy::Accept { location, word } => {
                let command = self.vote_in(location, &flag("--accept", word));
                say!(self, "To let it count:{command}", "Pour le faire compter :{command}")
            }
            Remedy::Part { location, words } => {
                let command = self.vote_in(location, &format!("--different {}", words.map(quote).join(" ")));
                say!(self, "If not:{command}", "Sinon :{command}")
            }
            Remedy::ForgetFirst { word } => {
                let forget = flag("--forget", word);
                say!(self, "Drop one of them first, with {forget}.", "Annulez-en d’abord une, avec {forget}.")
            }
            Remedy::Forget { location, word } => {
                let command = self.vote_in(location, &flag("--forget", word));
                say!(self, "To drop what was ruled:{command}", "Pour effacer ce qui a été décidé :{command}")
            }

            Remedy::ScoreGamesApart => say!(
                self,
                "Score one game at a time, or use `kaleidos tournament`.",
                "Comptez une partie à la fois, ou utilisez `kaleidos tournament`."
            ),
        }
    }

    /// The command that imports a file into the round whose folder it lies in, whichever round is the last.
    fn import_line(&self, path: &Path, round: Option<u32>) -> String {
        let (Some(number), Some((folder, name))) = (round, path.parent().zip(path.file_name())) else {
            return self.command(&format!("import {}", self.argument(path)));
        };
        let (game, path) = match folder.file_name() {
            Some(round) => (folder.parent().unwrap_or(folder), Path::new(round).join(name)),
            None => (folder, name.into()),
        };
        self.command_in(game, &format!("import {} --round {number}", self.argument(&path)))
    }

    fn vote_in(&self, location: &RoundLocation, flags: &str) -> String {
        self.command(format!("vote {} {flags}", self.argument(&location.folder)).trim_end())
    }

    /// What records a round's letter: a command, or for loose sheets a line of their file.
    fn letter_line(&self, location: &RoundLocation, letter: char) -> String {
        match &location.game {
            Some(game) => {
                self.command_in(game, &format!("draw --again --round {} --letter {letter}", location.number))
            }
            None => self.file_line(location, &format!("letter = \"{letter}\"")),
        }
    }

    fn file_line(&self, location: &RoundLocation, line: &str) -> String {
        let file = self.round_file(location);
        say!(self, "\n    {line}    # in {file}", "\n    {line}    # dans {file}")
    }
}
