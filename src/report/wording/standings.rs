//! Where a game stands, and who leads or has won.

use crate::report::view::{StandingLine, StandingsView};
use crate::text::{Messages, Noun};

impl Messages {
    pub fn standings_title(&self, view: &StandingsView) -> String {
        let (last, of) = (view.rounds.last().unwrap_or(&0), view.planned);
        if view.is_over {
            say!(self, "Final standings", "Classement final")
        } else {
            say!(self, "Standings after round {last} of {of}", "Classement après la manche {last} sur {of}")
        }
    }

    pub(in crate::report) fn members(&self, team: &StandingLine) -> String {
        let (name, members) = (team.name, team.members.join(", "));
        say!(self, "{name}: {members}.", "{name} : {members}.")
    }

    pub fn leaders(&self, view: &StandingsView) -> String {
        let leaders = view.leaders();
        if leaders.is_empty() {
            return say!(self, "Nobody has played yet.", "Personne n’a encore joué.");
        }
        let is_tied = leaders.len() != 1;
        let points = if view.is_by_mean {
            let mean = self.mean(leaders[0].mean);
            say!(self, "a mean of {mean}", "une moyenne de {mean}")
        } else {
            self.count(leaders[0].total, Noun::Point)
        };
        let mut names = self.list(leaders.iter().map(|line| line.name));
        if !view.teams.is_empty() {
            let quoted = self.list(leaders.iter().map(|line| self.quoted(line.name)));
            names = if is_tied {
                say!(self, "Teams {names}", "Les équipes {quoted}")
            } else {
                say!(self, "Team {names}", "L’équipe {quoted}")
            };
        }
        match (view.is_over, view.is_provisional(), is_tied) {
            (true, false, false) => {
                say!(self, "{names} wins with {points}!", "{names} gagne avec {points} !")
            }
            (true, false, true) => say!(
                self,
                "{names} are joint winners with {points}!",
                "{names} gagnent ex æquo avec {points} !"
            ),
            (true, true, false) => say!(
                self,
                "{names} is the provisional winner with {points}.",
                "{names} gagne provisoirement avec {points}."
            ),
            (true, true, true) => say!(
                self,
                "{names} are provisional joint winners with {points}.",
                "{names} sont provisoirement vainqueurs ex æquo avec {points}."
            ),
            (false, _, false) => say!(self, "{names} leads with {points}.", "{names} mène avec {points}."),
            (false, _, true) => {
                say!(self, "{names} share the lead with {points}.", "{names} mènent ex æquo avec {points}.")
            }
        }
    }
}
