//! What is wrong with a file: a sheet, a TOML file, or one to import.

use std::io;

use crate::problem::{Binary, Expected, RosterFault, SheetFault, TomlFault, Unread};
use crate::sheet::printable;
use crate::text::Messages;
use crate::words::Lang;

impl Messages {
    /// The cause and the remedy.
    pub(super) fn system_error(&self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => say!(
                self,
                "there is no such file or folder. Check the name.",
                "ce fichier ou dossier n’existe pas. Vérifiez son nom."
            ),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                say!(
                    self,
                    "permission denied. Close any program that has it open, change its permissions, or work \
                     on a copy.",
                    "accès refusé. Fermez le programme qui l’utilise, changez ses droits, ou travaillez sur \
                     une copie."
                )
            }
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => say!(
                self,
                "this is a file, and a folder is needed.",
                "c’est un fichier, alors qu’il faut un dossier."
            ),
            io::ErrorKind::IsADirectory => say!(
                self,
                "this is a folder, and a file is needed.",
                "c’est un dossier, alors qu’il faut un fichier."
            ),
            io::ErrorKind::NotSeekable => say!(
                self,
                "this is a pipe or a device, and a file is needed. Delete it.",
                "c’est un tube ou un périphérique, alors qu’il faut un fichier. Supprimez-le."
            ),
            io::ErrorKind::StorageFull => say!(
                self,
                "the disk is full. Free some room and try again.",
                "le disque est plein. Faites de la place et réessayez."
            ),
            _ => self.unforeseen(error),
        }
    }

    /// The system words it in its own language.
    pub(super) fn unforeseen(&self, error: &io::Error) -> String {
        let error = printable(&error.to_string());
        say!(self, "{error}.", "le système répond « {error} ».")
    }

    pub(super) fn binary(&self, kind: Binary) -> String {
        match kind {
            Binary::Picture => say!(self, "a picture or photo", "une image ou une photo"),
            Binary::Pdf => say!(self, "a PDF", "un PDF"),
            Binary::Workbook => say!(self, "a workbook that cannot be read", "un classeur illisible"),
            Binary::Document => {
                say!(self, "a document in a closed format", "un document dans un format illisible")
            }
            Binary::Archive => say!(self, "an archive", "une archive"),
            Binary::Other => say!(self, "a binary or other file", "autre chose que du texte"),
        }
    }

    pub(super) fn sheet_fault(&self, fault: &SheetFault) -> String {
        match *fault {
            SheetFault::Binary(Binary::Workbook) => say!(
                self,
                "this is a workbook that cannot be read as a list of words.",
                "ce classeur ne peut pas être lu comme une liste de mots."
            ),
            SheetFault::Binary(kind) => {
                let what = self.binary(kind);
                say!(self, "this is {what}, not a list of words.", "c’est {what}, pas une liste de mots.")
            }
            SheetFault::NotText => say!(
                self,
                "this is not text, or not in an encoding that can be told. Save it again as UTF-8 text.",
                "ce fichier n’est pas du texte, ou son encodage n’a pas pu être reconnu. Enregistrez-le à \
                 nouveau en texte UTF-8."
            ),
            SheetFault::Damaged => say!(
                self,
                "this document is damaged or cut short. Save it again, as plain text if need be.",
                "ce document est abîmé ou tronqué. Enregistrez-le à nouveau, au besoin en texte brut."
            ),
            SheetFault::TooLarge { mebibytes } => say!(
                self,
                "it is over the limit of {mebibytes} MiB. Keep only the words, as plain text.",
                "ce fichier dépasse la limite de {mebibytes} Mio. Ne gardez que les mots, en texte brut."
            ),
            SheetFault::TooManyEntries { line, limit } => say!(
                self,
                "line {line} passes the limit of {limit} entries a sheet. Keep one player's words for one \
                 round.",
                "la ligne {line} dépasse la limite de {limit} mots par feuille. Ne gardez que les mots d’un \
                 joueur pour une manche."
            ),
            SheetFault::TooManyRows { limit } => say!(
                self,
                "it is over the limit of {limit} rows or lines. Keep only those of the round.",
                "ce fichier dépasse la limite de {limit} lignes. Ne gardez que celles de la manche."
            ),
            SheetFault::TooManyColumns { limit } => say!(
                self,
                "it is over the limit of {limit} columns. Keep only those of the round.",
                "ce fichier dépasse la limite de {limit} colonnes. Ne gardez que celles de la manche."
            ),
            SheetFault::TooManyCells { limit } => say!(
                self,
                "it is over the limit of {limit} cells. Keep only the round's rows and columns.",
                "ce fichier dépasse la limite de {limit} cellules. Ne gardez que les lignes et les colonnes \
                 de la manche."
            ),
            SheetFault::TooManyTabs { limit } => say!(
                self,
                "it is over the limit of {limit} tabs. Save the round's tab in a file of its own.",
                "ce fichier dépasse la limite de {limit} onglets. Enregistrez celui de la manche dans un \
                 fichier à part."
            ),
            SheetFault::UnclosedQuote { line } => say!(
                self,
                "a quote (\") opens on line {line} and never closes. Close it or remove it.",
                "un guillemet (\") s’ouvre à la ligne {line} sans se refermer. Fermez-le ou retirez-le."
            ),
            SheetFault::LongEntry { line, limit } => say!(
                self,
                "line {line} has an entry over the limit of {limit} characters. Part the words with commas \
                 or new lines.",
                "la ligne {line} contient un mot de plus de {limit} caractères. Séparez les mots par des \
                 virgules ou des retours à la ligne."
            ),
        }
    }

    pub(super) fn unread(&self, why: Unread) -> String {
        match why {
            Unread::Settings => say!(
                self,
                "not read. Settings are read only from kaleidos.toml, in the game's folder, and round.toml, \
                 in a round's. Rename it, move it or delete it.",
                "ce fichier n’est pas lu. Les réglages ne sont lus que dans kaleidos.toml, dans le dossier \
                 de la partie, et round.toml, dans celui d’une manche. Renommez-le, déplacez-le ou \
                 supprimez-le."
            ),
            Unread::Placeholder => say!(
                self,
                "not read, as it only stands for a file that is still online. Download that file.",
                "ce fichier est resté en ligne, et ne peut donc pas être lu. Téléchargez-le."
            ),
            Unread::Shortcut => say!(
                self,
                "not read, as it is a shortcut. Put the file itself here.",
                "ce raccourci n’est pas lu. Mettez le fichier lui-même à sa place."
            ),
            Unread::BrokenLink => say!(
                self,
                "not read, as this link leads nowhere. Mend it or delete it.",
                "ce lien ne mène nulle part, et n’est donc pas lu. Réparez-le ou supprimez-le."
            ),
            Unread::Hidden => say!(
                self,
                "not scored, as it is hidden. If it is a player's list, take the dot off its name.",
                "ce fichier caché n’est pas compté. Si c’est la liste d’un joueur, retirez le point qui \
                 commence son nom."
            ),
            Unread::Packed => say!(
                self,
                "not counted, as it is an archive. If it holds a round, unpack it.",
                "cette archive n’est pas comptée. Si elle contient une manche, décompressez-la."
            ),
            Unread::Litter => say!(
                self,
                "not scored, as its name is that of a backup, a hidden file, a log or a notice. If it is a \
                 player's list, rename it.",
                "ce fichier n’est pas compté, car son nom est celui d’une sauvegarde, d’un fichier caché, \
                 d’un journal ou d’une notice. Si c’est la liste d’un joueur, renommez-le."
            ),
            Unread::Report => say!(
                self,
                "not scored, as it holds what kaleidos printed.",
                "ce fichier n’est pas compté, car il contient ce que kaleidos a affiché."
            ),
            Unread::ReportAndMore => say!(
                self,
                "not scored, as it holds a report of kaleidos. If it is also a player's list, take the \
                 report out.",
                "ce fichier n’est pas compté, car il contient un tableau de kaleidos. Si c’est aussi la \
                 liste d’un joueur, retirez-en le tableau."
            ),
        }
    }

    pub(super) fn toml_fault(&self, fault: &TomlFault) -> String {
        match fault {
            TomlFault::NotText => say!(
                self,
                "this is not a short text file. Save it again as UTF-8 text, or delete it.",
                "ce fichier n’est pas du texte, ou il est trop gros. Enregistrez-le en texte UTF-8, ou \
                 supprimez-le."
            ),
            TomlFault::Syntax { detail, text } => {
                let (detail, text) = (printable(detail), self.quoted(text.trim()));
                say!(
                    self,
                    "{text} is not valid TOML ({detail}). Write one `key = value` a line, each key once, \
                     with plain spaces, and text in straight quotes (\").",
                    "la ligne {text} est mal écrite. Mettez un seul réglage par ligne, sous la forme `clé = \
                     valeur`, sans répéter de clé, avec des espaces simples et le texte entre guillemets \
                     droits (\")."
                )
            }
            TomlFault::Misplaced { key } => say!(
                self,
                "`{key}` stands below a [section]. Move it to the top of the file.",
                "`{key}` se trouve sous une [section]. Remontez cette ligne en haut du fichier."
            ),
            TomlFault::Newer { format } => say!(
                self,
                "format {format} needs a newer release of kaleidos. Update it to open this game.",
                "le format {format} demande une version plus récente de kaleidos. Mettez-le à jour pour \
                 ouvrir cette partie."
            ),
            TomlFault::UnknownKey { key, nearest: None, known } => {
                let (key, known) = (printable(key), self.list(known.iter().map(|key| format!("`{key}`"))));
                say!(
                    self,
                    "unknown key `{key}`. The keys here are {known}.",
                    "clé `{key}` inconnue. Ici, les clés sont {known}."
                )
            }
            TomlFault::UnknownKey { key, nearest: Some(nearest), .. } => {
                let key = printable(key);
                say!(
                    self,
                    "unknown key `{key}`. Did you mean `{nearest}`?",
                    "clé `{key}` inconnue. Vouliez-vous dire `{nearest}` ?"
                )
            }
            TomlFault::BadValue { key, expected } => {
                let (key, expected) = (printable(key), self.expected(*expected));
                say!(self, "`{key}` must be {expected}.", "`{key}` doit être {expected}.")
            }
            TomlFault::Roster(fault) => self.roster_fault(fault),
            TomlFault::BadRuling => say!(
                self,
                "a ruling needs exactly one of `same`, `different`, `accept` and `reject`. `uses` goes \
                 with the last two, and needs `player`.",
                "une décision contient une seule des clés `same`, `different`, `accept` et `reject`. \
                 `uses` va avec les deux dernières, et demande `player`."
            ),
            TomlFault::TallyDisagrees => say!(
                self,
                "`for` and `against` do not carry this ruling (a tie earns no points). Correct them, or \
                 delete both lines.",
                "`for` et `against` contredisent cette décision (une égalité ne rapporte rien). \
                 Corrigez-les, ou supprimez ces deux lignes."
            ),
        }
    }

    pub fn expected(&self, expected: Expected) -> String {
        match expected {
            Expected::Number { least, most } if least == most => {
                say!(self, "the number {least}, without quotes", "le nombre {least}, sans guillemets")
            }
            Expected::Number { least, most } => {
                say!(self, "a whole number from {least} to {most}", "un nombre entier de {least} à {most}")
            }
            Expected::Lang => self.choice(&Lang::ALL.map(|lang| format!("\"{}\"", lang.code()))),
            Expected::Letter => say!(self, "one letter, such as \"C\"", "une seule lettre, comme \"C\""),
            Expected::Letters => {
                say!(self, "letters from A to Z, such as \"KWXYZ\"", "des lettres de A à Z, comme \"KWXYZ\"")
            }
            Expected::Text => say!(self, "some text in quotes", "un texte entre guillemets"),
            Expected::Names => say!(
                self,
                "a list of names, such as [\"Alice\", \"Bruno\"]",
                "une liste de noms, comme [\"Alice\", \"Bruno\"]"
            ),
            Expected::TwoWords => say!(
                self,
                "two words, such as [\"clé\", \"clef\"]",
                "une paire de mots, comme [\"clé\", \"clef\"]"
            ),
            Expected::TeamScore => {
                say!(self, "\"sum\" or \"mean\"", "\"sum\" (la somme) ou \"mean\" (la moyenne)")
            }
            Expected::Phrases => {
                say!(self, "\"own\" or \"head\"", "\"own\" (un mot à part) ou \"head\" (le même mot)")
            }
            Expected::Boolean => say!(self, "true or false", "true ou false"),
            Expected::Table => {
                say!(self, "a section, with its name in [brackets]", "une section, son nom entre [crochets]")
            }
            Expected::Rounds => say!(
                self,
                "round numbers in quotes, such as \"2\", \"1, 4-6\" or \"3-\" (from 3 on)",
                "des numéros de manche entre guillemets, comme \"2\", \"1, 4-6\" ou \"3-\" (à partir de la \
                 manche 3)"
            ),
            Expected::Rulings => say!(
                self,
                "written [[ruling]], once above each ruling",
                "écrit [[ruling]], une fois au-dessus de chaque décision"
            ),
        }
    }

    pub(super) fn roster_fault(&self, fault: &RosterFault) -> String {
        match fault {
            RosterFault::TwicePlayer { player } => say!(
                self,
                "{player} is listed twice. Give namesakes different names: case and accents do not tell \
                 them apart.",
                "{player} figure deux fois dans la liste. Donnez des noms différents aux homonymes : les \
                 majuscules et les accents ne suffisent pas à les distinguer."
            ),
            RosterFault::NameTaken { player } => say!(
                self,
                "{player} is a player of this game already. Give namesakes different names: case and \
                 accents do not tell them apart.",
                "{player} joue déjà dans cette partie. Donnez des noms différents aux homonymes : les \
                 majuscules et les accents ne suffisent pas à les distinguer."
            ),
            RosterFault::TeamName { team } => say!(
                self,
                "a team cannot be called {team}. Choose another name.",
                "une équipe ne peut pas s’appeler {team}. Choisissez un autre nom."
            ),
            RosterFault::TwiceTeam { team } => say!(
                self,
                "there are two teams called {team}. Rename one.",
                "deux équipes s’appellent {team}. Renommez-en une."
            ),
            RosterFault::TwoTeams { player, first, second } => say!(
                self,
                "{player} is in two teams, {first} and {second}. Keep one.",
                "{player} est dans deux équipes, {first} et {second}. N’en gardez qu’une."
            ),
        }
    }
}
