//! Who is there for which rounds.

use crate::rules::RoundSet;
use crate::rules::roster::RosterChange;
use crate::sheet::Player;
use crate::text::Messages;

impl Messages {
    pub fn closed(&self, number: u32, absent: &[Player]) -> String {
        if absent.is_empty() {
            return say!(self, "Round {number} is closed.", "La manche {number} est close.");
        }
        let absent = self.names(absent);
        say!(
            self,
            "Round {number} is closed, with no sheet and 0 points for {absent}.",
            "La manche {number} est close. Pas de feuille, donc pas de points, pour {absent}."
        )
    }

    pub fn reopened(&self, number: u32) -> String {
        say!(self, "Round {number} is open.", "La manche {number} est ouverte.")
    }

    pub fn no_players(&self) -> String {
        let command = self.command(&say!(self, "players --add NAME", "players --add NOM"));
        say!(
            self,
            "Nobody plays yet. To add a player:{command}",
            "Personne ne joue encore. Pour ajouter un joueur :{command}"
        )
    }

    pub fn roster_change(&self, change: &RosterChange) -> String {
        match change {
            RosterChange::Added { player, from } => say!(
                self,
                "{player} plays from round {from} on.",
                "{player} joue à partir de la manche {from}."
            ),
            RosterChange::Listed => say!(
                self,
                "The players are now listed in kaleidos.toml, so any other newcomer must be added too.",
                "La liste des joueurs est maintenant dans kaleidos.toml : il faudra y ajouter chaque \
                 nouveau venu."
            ),
            RosterChange::InTeam { player, team, is_new: false } => {
                say!(self, "{player} is in the team {team}.", "{player} est dans l’équipe {team}.")
            }
            RosterChange::InTeam { player, team, is_new: true } => say!(
                self,
                "{player} is in a new team, {team}.",
                "{player} est dans une nouvelle équipe, {team}."
            ),
            RosterChange::InNoTeam { player } => say!(
                self,
                "{player} is in no team, so their points count for none.",
                "{player} n’est dans aucune équipe : ses points ne comptent qu’en individuel."
            ),
            RosterChange::Away { player, from } => say!(
                self,
                "{player} is away from round {from} on, and keeps their points.",
                "{player} ne joue plus à partir de la manche {from}, et garde ses points."
            ),
            RosterChange::Back { player, from } => say!(
                self,
                "{player} is back from round {from} on.",
                "{player} rejoue à partir de la manche {from}."
            ),
            RosterChange::Renamed { old, new } => {
                say!(self, "{old} is now called {new}.", "{old} s’appelle maintenant {new}.")
            }
        }
    }

    pub(in crate::report) fn rounds(&self, rounds: &RoundSet) -> String {
        self.list(rounds.runs().iter().map(|run| match (*run.start(), *run.end()) {
            (first, RoundSet::ENDLESS) => say!(self, "from round {first} on", "dès la manche {first}"),
            (first, last) if first == last => say!(self, "round {first}", "manche {first}"),
            (first, last) if first + 1 == last => {
                say!(self, "rounds {first} and {last}", "manches {first} et {last}")
            }
            (first, last) => say!(self, "rounds {first} to {last}", "manches {first} à {last}"),
        }))
    }
}
