//! A tournament's ranking, or what each game gave each player.

use super::Page;
use crate::report::layout::{self, Column};
use crate::report::voice::Noun;
use crate::rules::{Measures, RankBy, Tournament};

impl Page<'_> {
    pub fn tournament(&self, tournament: &Tournament, has_detail: bool) -> String {
        let voice = self.voice;
        let key = match tournament.rank_by {
            RankBy::Place => say!(voice, "place", "place"),
            RankBy::Share => say!(voice, "share", "part"),
            RankBy::Points => say!(voice, "points", "points"),
        };
        let games = voice.count(tournament.tables.len(), Noun::Game);
        let title = self.title(
            &say!(
                voice,
                "Tournament of {games}, ranked by {key}",
                "Tournoi de {games}, classement par {key}"
            ),
            tournament.is_provisional(),
        );
        let legend = say!(
            voice,
            "Place: opponents beaten, a tie counting half, from 0 to 1 a game.\nShare: points over the \
             table's mean, 1 a game on average.",
            "Place : adversaires battus (une égalité vaut moitié), de 0 à 1 par partie.\nPart : points sur \
             la moyenne de la table, 1 par partie en moyenne."
        );
        let mut text = title
            + &if has_detail { self.detail(tournament) } else { self.ranking(tournament) }
            + &self.paragraph(&legend);
        let open = voice
            .list(tournament.tables.iter().filter(|table| table.is_provisional).map(|table| table.name()));
        if !open.is_empty() {
            text += &self.paragraph(&say!(
                voice,
                "* Provisional: questions are open in {open}.",
                "* Provisoire : des questions sont en suspens dans {open}."
            ));
        }
        text
    }

    fn ranking(&self, tournament: &Tournament) -> String {
        let games = (say!(self.voice, "Games", "Parties"), Column::Number);
        let rows = tournament.standings.iter().map(|entrant| {
            let start =
                [entrant.rank.to_string(), entrant.player.name().to_owned(), entrant.games.to_string()];
            (start, entrant.measures, entrant.is_provisional)
        });
        self.measures([self.rank_column(), self.player_column(), games], rows)
    }

    fn detail(&self, tournament: &Tournament) -> String {
        let rows = tournament.tables.iter().flat_map(|table| {
            table.results.iter().map(|(rank, player, measures)| {
                ([table.name(), player.name().to_owned(), rank.to_string()], *measures, table.is_provisional)
            })
        });
        self.measures(
            [
                (say!(self.voice, "Game", "Partie"), Column::Text(24)),
                self.player_column(),
                self.rank_column(),
            ],
            rows,
        )
    }

    /// The second of the `first` columns is the player's.
    fn measures(
        &self,
        first: [(String, Column); 3],
        rows: impl Iterator<Item = ([String; 3], Measures, bool)>,
    ) -> String {
        let voice = self.voice;
        let measures = [say!(voice, "Place", "Place"), say!(voice, "Share", "Part")]
            .map(|title| (title, Column::Number));
        let columns: Vec<_> = first.into_iter().chain(measures).chain([self.points_column()]).collect();
        let decimal = |number: f64| format!("{number:.3}").replace('.', &say!(voice, ".", ","));
        let rows = rows.map(|(mut first, measures, is_provisional)| {
            let rest = [decimal(measures.place), decimal(measures.share), measures.points.to_string()];
            first[1] += if is_provisional { " *" } else { "" };
            first.into_iter().chain(rest).collect()
        });
        layout::table(self.styling, &columns, rows)
    }
}
