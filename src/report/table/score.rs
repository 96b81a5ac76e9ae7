//! A round: its points, then the words that the table may want to argue about.

use unicode_width::UnicodeWidthStr;

use super::{NAME_WIDTH, Page};
use crate::report::WIDTH;
use crate::report::layout::{self, Column, GAP, hang, padded};
use crate::report::voice::Noun;
use crate::rules::{Game, PlayerId, Round, Scored, Standing, Status};

// Beyond these, a crowd's lists are cut short.
const MOST_PLAYERS: usize = 30;
const MOST_WORDS: usize = 60;

impl Page<'_> {
    pub fn score(&self, game: &Game, asked: &[usize], every_word: bool) -> String {
        let rounds = asked.iter().map(|&at| {
            let players = game.by_round(at);
            let words = if every_word {
                self.every_word(game, at, &players)
            } else {
                self.notable_words(
                    &game.rounds[at],
                    &players.iter().filter_map(|standing| standing.seats[at]).collect::<Vec<_>>(),
                )
            };
            [
                self.points(game, at, &players),
                self.team_points(game, at),
                words,
                self.questions(&game.rounds[at]),
            ]
            .concat()
        });
        let unasked = (0..game.rounds.len()).filter(|at| !asked.contains(at));
        rounds.collect::<Vec<_>>().join("\n") + &self.open_rounds(unasked.map(|at| &game.rounds[at]))
    }

    fn points(&self, game: &Game, at: usize, players: &[&Standing]) -> String {
        let board = &game.rounds[at].board;
        let (number, letter, voice) = (board.location.number, board.letter, self.voice);
        let counts = [
            say!(voice, "Unique", "Uniques"),
            say!(voice, "Shared", "Partagés"),
            say!(voice, "Void", "Nuls"),
        ];
        let mut columns = vec![self.player_column()];
        columns.extend(
            counts
                .map(|title| (title, Column::Number))
                .into_iter()
                .chain([self.points_column(), self.total_column()]),
        );
        let rows = players.iter().map(|standing| {
            let score = standing.scores[at];
            let count =
                |count: u64| if standing.seats[at].is_some() { count.to_string() } else { "–".to_owned() };
            let totals = [score.points, standing.total_after(at)].map(|points| points.to_string());
            [standing.player.name().to_owned()]
                .into_iter()
                .chain([score.unique, score.shared, score.void].map(count))
                .chain(totals)
                .collect()
        });
        let title = say!(voice, "Round {number}, letter {letter}", "Manche {number}, lettre {letter}");
        self.title(&title, game.is_provisional_after(at)) + &layout::table(self.styling, &columns, rows)
    }

    fn team_points(&self, game: &Game, at: usize) -> String {
        if game.teams.is_empty() {
            return String::new();
        }
        let members = (say!(self.voice, "Members", "Membres"), Column::Text(WIDTH / 2));
        let rows = game.teams.iter().map(|team| {
            let total: u64 = team.points[..=at].iter().sum();
            vec![team.name.clone(), team.members.join(", "), team.points[at].to_string(), total.to_string()]
        });
        format!(
            "\n{}",
            layout::table(
                self.styling,
                &[self.team_column(), members, self.points_column(), self.total_column()],
                rows
            )
        )
    }

    /// The words that the table may challenge or rescue, for the players in `seats`.
    pub fn notable_words(&self, round: &Round, seats: &[PlayerId]) -> String {
        let voice = self.voice;
        let section = |heading: String, describe: &dyn Fn(Scored) -> Option<String>| {
            let lists = seats.iter().map(|&seat| {
                (round.board.players[seat].name(), round.sheet(seat).filter_map(describe).collect::<Vec<_>>())
            });
            self.by_player(&heading, lists.filter(|(_, words)| !words.is_empty()).collect())
        };
        let each = voice.count(round.points.unique, Noun::Point);
        let mut text =
            section(say!(voice, "Unique words, {each} each", "Mots uniques, {each} chacun"), &|word| {
                (word.status == Status::Unique).then(|| marked(word))
            });
        let is_shared_unknown = |word: Scored| word.status == Status::Shared && !word.known;
        text += &section(say!(voice, "Shared words to check", "Mots partagés à vérifier"), &|word| {
            is_shared_unknown(word).then(|| marked(word))
        });
        text += &self.legend(&text);
        text += &section(say!(voice, "No points", "Aucun point"), &|word| {
            let is_void = !matches!(word.status, Status::Unique | Status::Shared);
            is_void.then(|| format!("{} [{}]", word.entry.text, voice.fate(word, round.board.letter)))
        });
        text + &self.merges(round)
    }

    /// What the mark means, if `text` has it.
    fn legend(&self, text: &str) -> String {
        if text.contains(UNKNOWN) {
            say!(self.voice, "  {UNKNOWN} not in the dictionary\n", "  {UNKNOWN} absent du dictionnaire\n")
        } else {
            String::new()
        }
    }

    /// A heading, then a line of words a player.
    fn by_player(&self, heading: &str, mut lists: Vec<(&str, Vec<String>)>) -> String {
        if lists.is_empty() {
            return String::new();
        }
        let unshown = lists.split_off(lists.len().min(MOST_PLAYERS)).len();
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
            text.extend(is_long.then(|| hang("  ", name, WIDTH)));
            text += &hang(
                &format!("  {}", padded(if is_long { "" } else { name }, width)),
                &self.cut_short(words),
                WIDTH,
            );
        }
        if unshown > 0 {
            let players = self.voice.count(unshown, Noun::Player);
            text += &say!(
                self.voice,
                "  … and {players} more; --words shows everything.\n",
                "  … et encore {players} ; --words montre tout.\n"
            );
        }
        text
    }

    fn cut_short(&self, mut items: Vec<String>) -> String {
        let more = items.split_off(items.len().min(MOST_WORDS)).len();
        items.extend((more > 0).then(|| {
            say!(self.voice, "… and {more} more (see --words)", "… et {more} de plus (voir --words)")
        }));
        items.join(", ")
    }

    /// No merge is hidden: the table can split any of these.
    fn merges(&self, round: &Round) -> String {
        let merges = round.merges().into_iter().map(|forms| {
            forms.iter().take(MOST_PLAYERS).map(|entry| entry.word()).collect::<Vec<_>>().join(" = ")
        });
        let merges: Vec<_> = merges.collect();
        if merges.is_empty() {
            return String::new();
        }
        self.heading(&say!(self.voice, "Counted as one word", "Comptés comme un seul mot"))
            + &hang("  ", &self.cut_short(merges), WIDTH)
    }

    fn every_word(&self, game: &Game, at: usize, players: &[&Standing]) -> String {
        let (voice, letter) = (self.voice, game.rounds[at].board.letter);
        let word = (say!(voice, "Word", "Mot"), Column::Text(28));
        let columns = [
            self.player_column(),
            word,
            self.points_column(),
            (say!(voice, "Why", "Pourquoi"), Column::Text(WIDTH)),
        ];
        let rows = players.iter().flat_map(|standing| {
            game.sheet(at, standing).enumerate().map(|(line, word)| {
                let name = if line == 0 { standing.player.name() } else { "" };
                vec![name.to_owned(), marked(word), word.points.to_string(), voice.fate(word, letter)]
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
