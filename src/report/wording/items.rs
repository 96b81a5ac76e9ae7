//! The lines of the dialogues' menus.

use crate::report::view::CheckLine;
use crate::rules::{Decision, Phrases, RoundSet, Ruling, Scored, Team};
use crate::sheet::Player;
use crate::text::{Messages, Noun};
use crate::words::{Letter, Letters};

pub enum Item<'a> {
    Start,
    Rounds(u32),
    Glass {
        seconds: u32,
    },
    LettersOut(Letters),
    Phrases(Option<Phrases>),
    Teams(&'a [Team]),
    Players(&'a [Player]),

    Player {
        player: &'a Player,
        team: Option<&'a Team>,
        away: Option<&'a RoundSet>,
    },
    Team(&'a Team),
    NoTeam,
    Round {
        number: u32,
        letter: Option<Letter>,
    },

    ReadAloud,
    Awaited(&'a Player),
    Away(&'a Player),
    HandedIn {
        player: &'a Player,
        entries: usize,
    },
    BadSheet(&'a Player),
    Score {
        missing: usize,
    },

    Check {
        line: &'a CheckLine<'a>,
        is_ticked: bool,
    },
    Void {
        player: &'a str,
        word: Scored<'a>,
        letter: Letter,
    },
    /// Whose word a challenge is about.
    Owner(&'a Decision),
    Ruling(&'a Ruling),
    Ballot {
        voter: &'a Player,
        yes: Option<bool>,
    },
}

impl Messages {
    /// An item's name, and what stands beside it.
    pub fn item(&self, item: &Item) -> (String, String) {
        let alone = |text: String| (text, String::new());
        match *item {
            Item::Start => alone(say!(self, "Start the game", "Commencer la partie")),
            Item::Rounds(rounds) => (say!(self, "Rounds", "Manches"), rounds.to_string()),
            Item::Glass { seconds } => {
                (say!(self, "Hourglass", "Sablier"), self.count(seconds, Noun::Second))
            }
            Item::LettersOut(letters) => {
                let state = if letters == Letters::default() {
                    say!(self, "left in", "gardées")
                } else {
                    say!(self, "taken out: {letters}", "retirées : {letters}")
                };
                (say!(self, "Hard letters", "Lettres difficiles"), state)
            }
            Item::Phrases(rule) => (say!(self, "Phrases", "Expressions"), self.phrases(rule)),
            Item::Teams([]) => (say!(self, "Teams", "Équipes"), say!(self, "none", "aucune")),
            Item::Teams(teams) => {
                let teams: Vec<_> = teams
                    .iter()
                    .map(|team| format!("{} ({})", team.name, self.names(&team.members)))
                    .collect();
                (say!(self, "Teams", "Équipes"), teams.join(", "))
            }
            Item::Players(players) => (say!(self, "Players", "Joueurs"), self.names(players)),

            Item::Player { player, team, away } => {
                let mut facts = Vec::from_iter(team.map(|team| team.name.clone()));
                if let Some(rounds) = away.filter(|rounds| !rounds.is_empty()) {
                    let rounds = self.rounds(rounds);
                    facts.push(say!(self, "away: {rounds}", "ne joue pas : {rounds}"));
                }
                (player.to_string(), facts.join(", "))
            }
            Item::Team(team) => (team.name.clone(), self.names(&team.members)),
            Item::NoTeam => alone(say!(self, "No team", "Aucune équipe")),
            Item::Round { number, letter } => (
                say!(self, "Round {number}", "Manche {number}"),
                letter.map(|letter| say!(self, "letter {letter}", "lettre {letter}")).unwrap_or_default(),
            ),

            Item::ReadAloud => alone(say!(self, "Read the lists aloud", "Lire les listes à voix haute")),
            Item::Awaited(player) => (player.to_string(), say!(self, "waiting…", "en attente…")),
            Item::Away(player) => {
                (player.to_string(), say!(self, "not in this round", "ne joue pas à cette manche"))
            }
            Item::HandedIn { player, entries } => {
                (player.to_string(), format!("✓ {}", self.count(entries, Noun::Word)))
            }
            Item::BadSheet(player) => (player.to_string(), say!(self, "✗ cannot be scored", "✗ à corriger")),
            Item::Score { missing: 0 } => alone(say!(self, "Score the round", "Compter les points")),
            Item::Score { missing } => {
                let sheets = self.count(missing, Noun::Sheet);
                alone(say!(
                    self,
                    "Score the round with {sheets} missing",
                    "Compter les points (il manque {sheets})"
                ))
            }

            Item::Check { line, is_ticked } => {
                let tick = if is_ticked { "[x]" } else { "[ ]" };
                alone(match &line.variants[..] {
                    [] => {
                        let motion = &line.questions[0].motion;
                        let (text, word) = (self.decision(motion), self.quoted(line.word));
                        if motion.words()[0] == line.word {
                            format!("{tick} {text}")
                        } else {
                            say!(self, "{tick} {text}, as {word}", "{tick} {text}, comme {word}")
                        }
                    }
                    variants => format!("{tick} {} ← {}", line.word, variants.join(", ")),
                })
            }
            Item::Void { player, word, letter } => {
                (format!("{} ({player})", word.entry.text), self.fate(word, letter))
            }
            Item::Owner(Decision::Word { player: Some(player), .. }) => alone(player.clone()),
            Item::Owner(_) => alone(say!(self, "Everyone who wrote it", "Tous ceux qui l’ont écrit")),
            Item::Ruling(ruling) => alone(self.ruling(ruling)),
            Item::Ballot { voter, yes } => {
                (voter.to_string(), yes.map_or_else(|| "…".to_owned(), |yes| self.yes_or_no(yes)))
            }
        }
    }

    pub(in crate::report) fn names(&self, players: &[Player]) -> String {
        self.list(players.iter().map(Player::name))
    }
}
