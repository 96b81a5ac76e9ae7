//! What `import` finds wrong or leaves out, and what it would write.

use crate::problem::{Dropped, ImportFault, RoundLocation};
use crate::report::{WIDTH, layout};
use crate::rules::Team;
use crate::sheet::printable;
use crate::text::{Messages, Noun};

/// One sheet that an import would write.
pub struct Preview {
    pub player: String,
    pub team: Option<String>,
    pub words: Vec<String>,
}

impl Messages {
    /// Who would get which words.
    pub fn preview(&self, round: u32, sheets: &[Preview]) -> String {
        let mut text = say!(self, "Preview of round {round}\n\n", "Aperçu de la manche {round}\n\n");
        for Preview { player, team, words } in sheets {
            let count = self.count(words.len(), Noun::Word);
            text += &match team {
                Some(team) => say!(
                    self,
                    "{player}, of team {team}: {count}\n",
                    "{player}, de l’équipe {team} : {count}\n"
                ),
                None => say!(self, "{player}: {count}\n", "{player} : {count}\n"),
            };
            if !words.is_empty() {
                text += &layout::hang_list("  ", words, ", ", WIDTH);
            }
        }
        text
    }

    pub fn previewed(&self, location: &RoundLocation, sheets: usize) -> String {
        let (count, folder) = (self.count(sheets, Noun::Sheet), self.path(&location.folder));
        say!(
            self,
            "Nothing was written. Without --dry-run, this makes {count} in {folder}.",
            "Rien n’a été écrit. Sans --dry-run, l’import écrirait {count} dans {folder}."
        )
    }

    pub fn import_finished(&self) -> String {
        say!(
            self,
            "An import that had been cut short is now finished.",
            "Un import qui avait été interrompu est maintenant terminé."
        )
    }

    pub fn teams_formed(&self, teams: &[Team]) -> String {
        let teams = self.team_sizes(teams.iter().map(|team| (&team.name, team.members.len())));
        say!(
            self,
            "The teams in kaleidos.toml are now {teams}.",
            "Les équipes de kaleidos.toml sont maintenant {teams}."
        )
    }

    pub(super) fn dropped(&self, dropped: &Dropped) -> String {
        let (Dropped { player, position, .. }, text) = (dropped, self.quoted(&dropped.text));
        let player = printable(player);
        if dropped.in_rows {
            say!(
                self,
                "line {position} is dropped, as {player} has a later one: {text}.",
                "la ligne {position} est écartée, car {player} en a une plus récente : {text}."
            )
        } else {
            say!(
                self,
                "column {position} is dropped, as {player} has a later one: {text}.",
                "la colonne {position} est écartée, car {player} en a une autre plus loin : {text}."
            )
        }
    }

    pub(super) fn import_fault(&self, fault: &ImportFault) -> String {
        let columns = |headers: &[String]| {
            self.list((1..).zip(headers).map(|(number, header)| {
                let header = self.quoted(header);
                say!(self, "{header} (no. {number})", "{header} (n° {number})")
            }))
        };
        match fault {
            ImportFault::File(fault) => self.sheet_fault(fault),
            ImportFault::Empty => {
                say!(
                    self,
                    "no player's words were found in it.",
                    "ce fichier ne contient la liste d’aucun joueur."
                )
            }
            ImportFault::UnclearShape => {
                say!(self, "its shape is unclear.", "impossible de savoir comment ce fichier est organisé.")
            }
            ImportFault::UnclearColumns { headers } => {
                let columns = columns(headers);
                say!(
                    self,
                    "it is unclear which columns hold the names and the words. The columns are {columns}.",
                    "impossible de savoir quelles colonnes contiennent les noms et les mots. Les colonnes \
                     sont {columns}."
                )
            }
            ImportFault::NoSuchColumn { column, headers } => {
                let (column, columns) = (self.quoted(column), columns(headers));
                say!(
                    self,
                    "it has no column {column}. Give the title or number of one of {columns}.",
                    "la colonne {column} n’existe pas. Donnez le titre ou le numéro de l’une de celles-ci : \
                     {columns}."
                )
            }
            ImportFault::Nameless { line, text } => {
                let text = self.quoted(text);
                say!(
                    self,
                    "{text}, on line {line}, belongs to no player. Add the name, or remove the cell.",
                    "{text}, à la ligne {line}, n’appartient à aucun joueur. Ajoutez le nom, ou retirez la \
                     cellule."
                )
            }
            ImportFault::Repeated { in_rows, names } => {
                let kind =
                    if *in_rows { say!(self, "lines", "lignes") } else { say!(self, "columns", "colonnes") };
                let names = self.list(names.iter().map(|(name, places)| {
                    format!("{name} ({kind} {})", self.list(places.iter().map(usize::to_string)))
                }));
                say!(
                    self,
                    "a name comes more than once: {names}.",
                    "un nom revient plusieurs fois : {names}."
                )
            }
            ImportFault::OtherRounds { wanted, found } => {
                let found = self.list(found.iter().map(u32::to_string));
                say!(
                    self,
                    "it has nothing for round {wanted}. The rounds that it names: {found}.",
                    "ce fichier ne contient rien pour la manche {wanted}. Manches trouvées : n° {found}."
                )
            }
            ImportFault::NoRound { line } => say!(
                self,
                "line {line} does not say which round it is of. Write the round's number there.",
                "il manque le numéro de la manche à la ligne {line}. Ajoutez-le."
            ),
            ImportFault::LongLine { line, mebibytes } => say!(
                self,
                "line {line} is over the limit of {mebibytes} MiB. Keep only the round's messages.",
                "la ligne {line} dépasse la limite de {mebibytes} Mio. Ne gardez que les messages de la \
                 manche."
            ),
            ImportFault::SecondHeader { line } => say!(
                self,
                "line {line} looks like a row of players' names. Keep one such row, at the top.",
                "la ligne {line} ressemble à une ligne de noms de joueurs. N’en gardez qu’une, tout en haut."
            ),
            ImportFault::NamesLikeWords { names } => {
                let names = self.quoted_list(names);
                say!(
                    self,
                    "nothing was written, as these names look like the round's words: {names}. Put each \
                     player's name before their words.",
                    "rien n’a été écrit, car ces noms ressemblent aux mots de la manche : {names}. Mettez le \
                     nom de chaque joueur avant ses mots."
                )
            }
            ImportFault::NamesLikeHeaders { names } => {
                let names = self.quoted_list(names);
                say!(
                    self,
                    "nothing was written, as these names look like pieces of a header: {names}. \
                     Leave only the player's name there.",
                    "rien n’a été écrit, car ces noms ressemblent à des restes d’en-tête : {names}. N’y \
                     laissez que le nom du joueur."
                )
            }
            ImportFault::Namesakes { names } => {
                let names = self.quoted_list(names);
                say!(
                    self,
                    "nothing was written, as these names come with different tags, and may each be two \
                     people's: {names}. Give those different names, or add --keep all to join them.",
                    "rien n’a été écrit, car ces noms sont suivis de précisions différentes, et peuvent \
                     désigner chacun deux personnes : {names}. Donnez-leur des noms différents, ou ajoutez \
                     --keep all pour les réunir."
                )
            }
            ImportFault::NoSender { line, text } => {
                let text = self.quoted(text);
                say!(
                    self,
                    "nothing was written, as it is not clear who sent {text}, on line {line}. \
                     Head it as the other messages are, or remove it.",
                    "rien n’a été écrit, car on ne sait pas qui a envoyé {text}, à la ligne {line}. \
                     Donnez-lui un en-tête comme aux autres messages, ou retirez cette ligne."
                )
            }
            ImportFault::UnclearHeader { line, text } => {
                let text = self.quoted(text);
                say!(
                    self,
                    "nothing was written, as {text}, on line {line}, may be a player or part of a message. \
                     If it is no player, remove it or the time beside it.",
                    "rien n’a été écrit, car {text}, à la ligne {line}, peut être un joueur ou la suite d’un \
                     message. Si ce n’est pas un joueur, retirez ce mot ou l’heure qui l’accompagne."
                )
            }
            ImportFault::Oneself { name } => {
                let name = self.quoted(name);
                say!(
                    self,
                    "the chat calls a player {name}, as it was copied from their screen.",
                    "dans cette discussion, {name} remplace le nom du joueur qui l’a copiée."
                )
            }
            ImportFault::OtherTeam { player, team, new } => say!(
                self,
                "it puts {player} in the team {new}, but kaleidos.toml says {team}.",
                "ce fichier place {player} dans l’équipe {new}, mais kaleidos.toml indique {team}."
            ),
            ImportFault::Sheet { player, fault } => {
                let (player, fault) = (printable(player), self.sheet_fault(fault));
                say!(self, "in the words of {player}, {fault}", "dans la liste rendue par {player}, {fault}")
            }
        }
    }
}
