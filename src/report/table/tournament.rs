//! A tournament's ranking, or what each game gave each player.

use super::Page;
use crate::report::layout::{self, Column};
use crate::report::view::{TournamentLine, TournamentView};
use crate::report::voice::Noun;
use crate::rules::RankBy;

impl Page<'_> {
    pub fn tournament(&self, view: &TournamentView) -> String {
        let voice = self.voice;
        let key = match view.rank_by {
            RankBy::Place => say!(voice, "place", "place"),
            RankBy::Share => say!(voice, "share", "part"),
            RankBy::Points => say!(voice, "points", "points"),
        };
        let games = voice.count(view.games, Noun::Game);
        let title = self.title(
            &say!(
                voice,
                "Tournament of {games}, ranked by {key}",
                "Tournoi de {games}, classement par {key}"
            ),
            view.is_provisional(),
        );
        let legend = say!(
            voice,
            "Place: opponents beaten, a tie counting half, from 0 to 1 a game.\nShare: points over the \
             table's mean, 1 a game on average.",
            "Place : adversaires battus (une égalité vaut moitié), de 0 à 1 par partie.\nPart : points sur \
             la moyenne de la table, 1 par partie en moyenne."
        );
        let mut text = title + &self.measures(view) + &self.paragraph(&legend);
        if view.is_provisional() {
            let open = voice.list(&view.open_games);
            text += &self.paragraph(&say!(
                voice,
                "* Provisional: questions are open in {open}.",
                "* Provisoire : des questions sont en suspens dans {open}."
            ));
        }
        text
    }

    fn measures(&self, view: &TournamentView) -> String {
        let voice = self.voice;
        let mut columns = if view.is_detailed {
            vec![(say!(voice, "Game", "Partie"), Column::Text(24)), self.player_column(), self.rank_column()]
        } else {
            vec![self.rank_column(), self.player_column(), (say!(voice, "Games", "Parties"), Column::Number)]
        };
        columns.push((say!(voice, "Place", "Place"), Column::Number));
        columns.push((say!(voice, "Share", "Part"), Column::Number));
        columns.push(self.points_column());
        layout::table(self.styling, &columns, view.lines.iter().map(|line| self.tournament_row(line)))
    }

    fn tournament_row(&self, line: &TournamentLine) -> Vec<String> {
        let player = if line.is_provisional { format!("{} *", line.player) } else { line.player.to_owned() };
        let mut row = match &line.game {
            Some(game) => vec![game.clone(), player, line.rank.to_string()],
            None => vec![line.rank.to_string(), player, line.games.unwrap_or(0).to_string()],
        };
        for measure in [line.measures.place, line.measures.share] {
            row.push(format!("{measure:.3}").replace('.', &say!(self.voice, ".", ",")));
        }
        row.push(line.measures.points.to_string());
        row
    }
}
