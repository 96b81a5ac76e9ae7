//! The titles and headings that a result has in a table and on a page alike.

use crate::report::view::{RoundView, TournamentView};
use crate::rules::{Honour, Pending, RankBy, Scored};
use crate::sheet::printable;
use crate::text::{Messages, Noun};
use crate::words::Letter;

/// The title of a column, or of a list.
#[derive(Clone, Copy)]
pub enum Heading {
    Rank,
    Player,
    Players,
    Team,
    Members,
    Unique,
    Shared,
    Void,
    Points,
    Total,
    Mean,
    Word,
    Why,
    Game,
    Games,
    Heat,
    Table,
    Letters,
    Figure(RankBy),
    /// A round, by its number.
    Round(u32),
    /// A heat, by its number.
    InHeat(u32),

    UniqueWords {
        each: u32,
    },
    NoPoints,
    Merges,
    OpenQuestions,
}

/// Such as "Best round", "Alice (round 4)" and "10 points".
pub struct Fact {
    pub label: String,
    pub value: String,
    pub detail: String,
}

impl Messages {
    pub(in crate::report) fn heading(&self, heading: Heading) -> String {
        match heading {
            Heading::Rank => say!(self, "Rank", "Rang"),
            Heading::Player => say!(self, "Player", "Joueur"),
            Heading::Players => say!(self, "Players", "Joueurs"),
            Heading::Team => say!(self, "Team", "Équipe"),
            Heading::Members => say!(self, "Members", "Membres"),
            Heading::Unique => say!(self, "Unique", "Uniques"),
            Heading::Shared => say!(self, "Shared", "Partagés"),
            Heading::Void => say!(self, "Void", "Sans point"),
            Heading::Points | Heading::Figure(RankBy::Points) => say!(self, "Points", "Points"),
            Heading::Total => say!(self, "Total", "Total"),
            Heading::Mean => say!(self, "Mean", "Moyenne"),
            Heading::Word => say!(self, "Word", "Mot"),
            Heading::Why => say!(self, "Why", "Pourquoi"),
            Heading::Game => say!(self, "Game", "Partie"),
            Heading::Games => say!(self, "Games", "Parties"),
            Heading::Heat => say!(self, "Heat", "Ronde"),
            Heading::Table => say!(self, "Table", "Table"),
            Heading::Letters => say!(self, "Letters", "Lettres"),
            Heading::Figure(RankBy::Place) => say!(self, "Place", "Victoires"),
            Heading::Figure(RankBy::Share) => say!(self, "Share", "Ratio"),
            Heading::Round(number) => say!(self, "R{number}", "M{number}"),
            Heading::InHeat(number) => say!(self, "H{number}", "R{number}"),
            Heading::UniqueWords { each } => {
                let each = self.count(each, Noun::Point);
                say!(self, "Unique words, {each} each", "Mots uniques, {each} chacun")
            }
            Heading::NoPoints => say!(self, "No points", "Aucun point"),
            Heading::Merges => say!(self, "Counted as one word", "Comptés comme un seul mot"),
            Heading::OpenQuestions => say!(self, "Open questions", "Questions en suspens"),
        }
    }

    pub(in crate::report) fn round_title(&self, round: &RoundView) -> String {
        let (number, letter) = (round.location.number, round.letter);
        say!(self, "Round {number}, letter {letter}", "Manche {number}, lettre {letter}")
    }

    /// What follows a title while a question is open.
    pub(in crate::report) fn provisional(&self) -> String {
        say!(self, " (provisional)", " (provisoire)")
    }

    pub(in crate::report) fn open_round(&self, number: u32, questions: usize) -> String {
        let questions = self.count(questions, Noun::Question);
        say!(
            self,
            "Round {number} has {questions}, so the totals may change.",
            "Il reste {questions} dans la manche {number} : les totaux peuvent changer."
        )
    }

    /// A page may be shared, so it names the files without their folders.
    pub(in crate::report) fn pending(&self, pending: &Pending) -> String {
        let number = pending.round;
        if pending.is_subset {
            return say!(
                self,
                "Only some sheets of round {number} are counted, so the totals may change.",
                "Seule une partie des feuilles de la manche {number} est comptée : les totaux peuvent changer."
            );
        }
        let names = pending.files.iter().filter_map(|path| path.file_name());
        let names = self.list(names.map(|name| printable(&name.to_string_lossy())));
        say!(
            self,
            "The totals may change because of {names}, until that is put right or round {number} is closed.",
            "Les totaux peuvent changer à cause de {names}, tant que ce point n’est pas réglé ou que la manche \
             {number} n’est pas close."
        )
    }

    /// It is a guess, and says so.
    pub(in crate::report) fn spelling(&self, word: Scored) -> Option<String> {
        let meant = self.quoted(word.meant()?);
        Some(say!(self, "perhaps {meant}", "peut-être {meant}"))
    }

    /// Why an entry scored what it did, then the word that it may be a slip for.
    pub(in crate::report) fn fate_and_spelling(&self, word: Scored, letter: Letter) -> String {
        let fate = self.fate(word, letter);
        match self.spelling(word) {
            Some(spelling) => say!(self, "{fate}; {spelling}", "{fate} ; {spelling}"),
            None => fate,
        }
    }

    pub(in crate::report) fn honour(&self, honour: &Honour) -> Fact {
        let few = |items: Vec<String>| self.few_of(&items, items.len());
        let [label, value, detail] = match honour {
            Honour::MostUnique { players, words } => [
                say!(self, "Most unique words", "Le plus de mots uniques"),
                self.few_of(players, players.len()),
                self.count(*words, Noun::Word),
            ],
            Honour::BestRound { feats, points } => [
                say!(self, "Best round", "La meilleure manche"),
                few(feats
                    .iter()
                    .map(|(name, round)| say!(self, "{name} (round {round})", "{name} (manche {round})"))
                    .collect()),
                self.count(*points, Noun::Point),
            ],
            Honour::LongestWord { words, letters } => [
                say!(self, "Longest unique word", "Le mot unique le plus long"),
                few(words.iter().map(|(word, player)| format!("{word} ({player})")).collect()),
                self.count(*letters, Noun::Letter),
            ],
            Honour::MostShared { words, players } => [
                say!(self, "Most shared word", "Le mot le plus partagé"),
                self.few_of(words, words.len()),
                self.count(*players, Noun::Player),
            ],
        };
        Fact { label, value, detail }
    }

    pub(in crate::report) fn tournament_title(&self, view: &TournamentView) -> String {
        let games = self.count(view.games, Noun::Game);
        let key = self.heading(Heading::Figure(view.rank_by)).to_lowercase();
        say!(self, "Tournament of {games}, ranked by {key}", "Tournoi en {games}, classement par {key}")
    }

    /// A player's place, share or points.
    pub(in crate::report) fn figure(&self, figure: f64, key: RankBy) -> String {
        self.decimal(figure, if key == RankBy::Points { 0 } else { 3 })
    }

    /// A line for each column that needs one.
    pub(in crate::report) fn tournament_legend(&self, view: &TournamentView) -> Vec<String> {
        let mut lines = vec![
            say!(
                self,
                "Place: opponents beaten, a tie counting half, from 0 to 1 a game.",
                "Victoires : par partie, 1 si on bat toute sa table, 0,5 si on en bat la moitié."
            ),
            say!(
                self,
                "Share: points over the table's mean, 1 a game on average.",
                "Ratio : par partie, les points du joueur divisés par la moyenne de sa table."
            ),
        ];
        if let Some(&first) = view.heats.first() {
            let column = self.heading(Heading::InHeat(first));
            lines.push(match view.rank_by {
                RankBy::Place => say!(
                    self,
                    "{column}: the place in heat {first}.",
                    "{column} : les victoires de la ronde {first}."
                ),
                RankBy::Share => say!(
                    self,
                    "{column}: the share in heat {first}.",
                    "{column} : le ratio de la ronde {first}."
                ),
                RankBy::Points => say!(
                    self,
                    "{column}: the points in heat {first}.",
                    "{column} : les points de la ronde {first}."
                ),
            });
        }
        lines
    }

    pub(in crate::report) fn open_games(&self, view: &TournamentView) -> String {
        let open = self.list(&view.open_games);
        say!(
            self,
            "* Provisional: a question or a file is not settled in {open}.",
            "* Provisoire : une question ou un fichier reste en suspens dans {open}."
        )
    }
}
