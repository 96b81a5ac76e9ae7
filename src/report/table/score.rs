//! A round: its points, then the words that the table may want to argue about.

use unicode_width::UnicodeWidthStr;

use super::{NAME_WIDTH, Page};
use crate::problem::RoundLocation;
use crate::report::layout::{self, Column, GAP, hang, hang_list, padded};
use crate::report::view::{PlayerLine, RoundView, ScoreView};
use crate::report::{WIDTH, cells, wording};
use crate::rules::{Scored, Status};
use crate::threads;

// Beyond these, a crowd's lists are cut short.
const MOST_PLAYERS: usize = 30;
const MOST_WORDS: usize = 60;

impl Page<'_> {
    pub fn score(&self, view: &ScoreView, every_word: bool) -> String {
        let mut rounds = Vec::new();
        for round in &view.rounds {
            let results = || {
                let words = if every_word { self.every_word(round) } else { self.notable_words(round) };
                self.points(round, true) + &self.team_points(round, true) + &words
            };
            let (results, mut questions) = threads::both(round.players.len() > MOST_PLAYERS, results, || {
                self.questions(round, every_word)
            });
            if !questions.is_empty() {
                questions += &self.how_to_vote(round.location);
            }
            rounds.push(results + &questions);
        }
        // The earliest is enough to say why the totals are provisional, and `standings` names them all.
        let is_shown = |location: &RoundLocation| view.rounds.iter().any(|round| round.location == location);
        rounds.join("\n")
            + &self.open_rounds(view.standings.open_rounds().filter(|open| !is_shown(open.location)).take(1))
            + &self.pending(&view.standings)
    }

    /// One round with no running totals, as it is voted on.
    pub fn round_alone(&self, round: &RoundView) -> String {
        self.points(round, false) + &self.team_points(round, false) + &self.notable_words(round)
    }

    fn points(&self, round: &RoundView, has_totals: bool) -> String {
        let mut columns = vec![self.names(text!(self.messages, "column-player"))];
        columns.extend(cells::count_titles(self.messages).map(|title| self.numbers(title)));
        columns.push(self.numbers(text!(self.messages, "column-points")));
        if has_totals {
            columns.push(self.numbers(text!(self.messages, "column-total")));
        }
        let title = cells::round_title(self.messages, round);
        let row = |line: &PlayerLine| {
            [
                &[line.name.to_owned()][..],
                &cells::counts(line),
                &[line.score.points.to_string(), line.total.to_string()],
            ]
            .concat()
        };
        let table = self.first_columns(&columns, round.players.iter().map(row));
        self.title(&title, round.is_provisional) + &table
    }

    fn team_points(&self, round: &RoundView, has_totals: bool) -> String {
        if round.teams.is_empty() {
            return String::new();
        }
        let mut columns = vec![
            self.names(text!(self.messages, "column-team")),
            self.texts(text!(self.messages, "column-members"), WIDTH / 2),
            self.numbers(text!(self.messages, "column-points")),
        ];
        if has_totals {
            columns.push(self.numbers(text!(self.messages, "column-total")));
        }
        if has_totals && round.teams[0].mean.is_some() {
            columns.push(self.numbers(text!(self.messages, "column-mean")));
        }
        let rows = round.teams.iter().map(|team| {
            [vec![team.name.to_owned(), team.members.join(", ")], cells::team_points(self.messages, team)]
                .concat()
        });
        format!("\n{}", self.first_columns(&columns, rows))
    }

    /// A table of as many of each row's cells as there are columns.
    fn first_columns(&self, columns: &[(String, Column)], rows: impl Iterator<Item = Vec<String>>) -> String {
        layout::table(self.styling, columns, rows.map(|row| row[..columns.len()].to_vec()))
    }

    /// The words that the table may challenge or rescue.
    pub fn notable_words(&self, round: &RoundView) -> String {
        let messages = self.messages;
        let heading = text!(self.messages, "score-unique-words", points = round.points.unique);
        let unique = self.by_player(&heading, round, |status| status == Status::Unique, marked);
        let with_fate =
            |word: Scored| format!("{} [{}]", word.entry.text, wording::fate(messages, word, round.letter));
        let void = self.by_player(
            &text!(self.messages, "score-no-points"),
            round,
            |status| !status.counts(),
            with_fate,
        );
        [self.legend(&unique), self.shared_unknown(round), void, self.merges(round)]
            .iter()
            .fold(unique, |text, part| text + part)
    }

    /// Two players may agree on a word that is none. One that goes with a known spelling is among the merges.
    fn shared_unknown(&self, round: &RoundView) -> String {
        let words = round.players.iter().flat_map(PlayerLine::words);
        let unknown = words.filter(|word| {
            word.status == Status::Shared && word.is_first_writer() && !word.is_known_to_anyone()
        });
        let unknown: Vec<_> = unknown.map(|word| word.entry.word().to_owned()).collect();
        if unknown.is_empty() {
            return String::new();
        }
        let lead = text!(self.messages, "score-shared-unknown");
        format!("\n{}", hang_list(&(lead + " "), &self.cut_short(unknown), ", ", WIDTH))
    }

    /// What the mark means, if `text` has it.
    fn legend(&self, text: &str) -> String {
        if text.contains(UNKNOWN) {
            format!("  {}\n", text!(self.messages, "score-unknown-legend", mark = UNKNOWN))
        } else {
            String::new()
        }
    }

    /// A heading, then a line of words a player.
    fn by_player(
        &self,
        heading: &str,
        round: &RoundView,
        is_listed: fn(Status) -> bool,
        describe: impl Fn(Scored) -> String,
    ) -> String {
        let mut players =
            round.players.iter().filter(|player| player.words().any(|word| is_listed(word.status)));
        let list = |player: &PlayerLine| {
            player.words().filter(|word| is_listed(word.status)).map(&describe).collect()
        };
        let lists: Vec<(_, Vec<_>)> =
            players.by_ref().take(MOST_PLAYERS).map(|player| (player.name, list(player))).collect();
        let unshown = players.count();
        if lists.is_empty() {
            return String::new();
        }
        let width = lists
            .iter()
            .map(|(name, _)| name.width())
            .filter(|&width| width <= NAME_WIDTH)
            .max()
            .unwrap_or(0)
            + GAP;
        let mut text = self.heading(heading);
        for (name, words) in lists {
            let is_long = name.width() > NAME_WIDTH;
            if is_long {
                text += &hang("  ", name, WIDTH);
            }
            text += &hang_list(
                &format!("  {}", padded(if is_long { "" } else { name }, width)),
                &self.cut_short(words),
                ", ",
                WIDTH,
            );
        }
        if unshown > 0 {
            let players = unshown;
            text += &format!("  {}\n", text!(self.messages, "score-more-players", players));
        }
        text
    }

    fn cut_short(&self, mut items: Vec<String>) -> Vec<String> {
        let more = items.split_off(items.len().min(MOST_WORDS)).len();
        if more > 0 {
            items.push(text!(self.messages, "score-more-words", more));
        }
        items
    }

    /// No merge is hidden: the table can split any of these.
    fn merges(&self, round: &RoundView) -> String {
        let merges = cells::merges(round);
        if merges.is_empty() {
            return String::new();
        }
        self.heading(&text!(self.messages, "score-merges"))
            + &hang_list("  ", &self.cut_short(merges), ", ", WIDTH)
    }

    fn every_word(&self, round: &RoundView) -> String {
        let (messages, letter) = (self.messages, round.letter);

        let columns = [
            self.names(text!(self.messages, "column-player")),
            self.texts(text!(self.messages, "column-word"), 28),
            self.numbers(text!(self.messages, "column-points")),
            self.texts(text!(self.messages, "column-why"), WIDTH),
        ];
        let rows = round.players.iter().flat_map(|player| {
            player.words().enumerate().map(|(line, word)| {
                let name = if line == 0 { player.name } else { "" };
                vec![
                    name.to_owned(),
                    marked(word),
                    word.points.to_string(),
                    match cells::spelling(messages, word) {
                        Some(spelling) => text!(
                            messages,
                            "fate-and-spelling",
                            fate = wording::fate(messages, word, letter),
                            spelling
                        ),
                        None => wording::fate(messages, word, letter),
                    },
                ]
            })
        });
        let table = layout::table(self.styling, &columns, rows);
        format!("\n{table}{}", self.legend(&table))
    }
}

const UNKNOWN: &str = "(?)";

fn marked(word: Scored) -> String {
    if word.known { word.entry.text.to_string() } else { format!("{} {UNKNOWN}", word.entry.text) }
}
