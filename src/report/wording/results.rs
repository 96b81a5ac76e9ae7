//! Where a game stands, and who leads or has won.

use crate::report::view::StandingsView;
use crate::rules::Pending;
use crate::sheet::printable;
use crate::text::{Describe, Messages};

pub fn standings_title(messages: &Messages, view: &StandingsView) -> String {
    if view.is_over {
        text!(messages, "standings-final")
    } else {
        text!(messages, "standings-so-far", last = view.rounds.last().unwrap_or(&0), of = view.planned)
    }
}

pub fn leaders(messages: &Messages, view: &StandingsView) -> String {
    let leaders = view.leaders();
    let Some(first) = leaders.first() else { return text!(messages, "standings-nobody") };
    let count = leaders.len();
    let points = if view.is_by_mean {
        text!(messages, "standings-mean", mean = messages.mean(first.mean))
    } else {
        text!(messages, "count-points", points = first.total)
    };
    let names: Vec<_> = leaders.iter().map(|line| line.name).collect();
    let names = if view.teams.is_empty() {
        messages.list(names)
    } else {
        let teams = names.iter().map(|name| text!(messages, "standings-team-name", name = printable(name)));
        text!(messages, "standings-teams", count, teams = messages.list(teams))
    };
    match (view.is_over, view.is_provisional()) {
        (true, false) => text!(messages, "standings-winners", count, names, points),
        (true, true) => text!(messages, "standings-provisional-winners", count, names, points),
        (false, _) => text!(messages, "standings-leaders", count, names, points),
    }
}

/// A page may be shared, so this names the files without their folders.
impl Describe for Pending {
    fn describe(&self, messages: &Messages) -> String {
        if self.is_subset {
            return text!(messages, "standings-some-sheets", number = self.round);
        }
        let names = self.files.iter().filter_map(|path| path.file_name());
        let names = messages.list(names.map(|name| printable(&name.to_string_lossy())));
        text!(messages, "standings-unsettled-files", names, number = self.round)
    }
}
