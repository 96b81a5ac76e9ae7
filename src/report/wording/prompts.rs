//! What `play`, `enter`, `vote` and the hourglass say at a terminal. A key stands in [brackets].

use unicode_width::UnicodeWidthStr;

use crate::problem::RoundLocation;
use crate::report::layout::{clipped, hang, padded};
use crate::report::view::QuestionView;
use crate::report::voice::Noun;
use crate::report::{Styling, Voice, WIDTH};
use crate::rules::Decision;
use crate::words::Letter;

pub enum Prompt<'a> {
    Welcome,
    Names,
    PlayerLabel { number: usize },
    NeedsTwoPlayers,
    HowManyRounds { usual: u32 },
    NumberWanted { least: usize, most: usize },
    RoundTitle { number: u32, of: u32, letter: Option<Letter> },
    StartRound,
    WhichCard,
    TurnGlass { seconds: u32 },
    TimeIsUp,
    GlassStopped,
    Gather { location: &'a RoundLocation, example: &'a str },
    GatherKeys,
    CorrectSheet { player: &'a str },
    NoWords,
    RecordLetter { recorded: char, seen: char },
    MendThenRetry,
    ToVote { questions: usize },
    Resume,

    SheetTitle { player: &'a str, location: &'a RoundLocation, letter: Option<Letter> },
    SheetHelp,
    SheetReview { words: usize },
    AddInstead,
    NothingSaved,

    AnswerKeys { can_skip: bool, can_go_back: bool },
    Hands { earning: &'a Decision, voters: usize },
    HandsLabel,
    EndKeys { open: usize, can_go_back: bool, in_play: bool },
    WhichWord,
    NobodyRepeats { uses: u32 },
    WhoseWord { players: &'a [&'a str], may_be_all: bool },
}

/// A line of the view of who has handed in.
pub enum Seat<'a> {
    Waiting(&'a str),
    HandedIn(&'a str, usize),
    Bad(&'a str),
    /// The last line, which goes on to the scores.
    Score {
        missing: usize,
    },
}

impl Voice {
    pub fn prompt(&self, prompt: &Prompt) -> String {
        match *prompt {
            Prompt::Welcome => say!(
                self,
                "Kaleidos: a new game, kept in this folder",
                "Kaleidos : nouvelle partie, gardée dans ce dossier"
            ),
            Prompt::Names => say!(
                self,
                "Who is playing? One name a line, then an empty line.",
                "Qui joue ? Un nom par ligne, puis une ligne vide."
            ),
            Prompt::PlayerLabel { number } => say!(self, "Player {number}: ", "Joueur {number} : "),
            Prompt::NeedsTwoPlayers => {
                say!(self, "It takes at least two players.", "Il faut au moins deux joueurs.")
            }
            Prompt::HowManyRounds { usual } => say!(
                self,
                "How many rounds? (Enter for {usual}) ",
                "Combien de manches ? (Entrée pour {usual}) "
            ),
            Prompt::NumberWanted { least, most } => {
                say!(self, "Type a number from {least} to {most}.", "Tapez un nombre de {least} à {most}.")
            }
            Prompt::RoundTitle { number, of, letter } => {
                say!(self, "Round {number} of {of}", "Manche {number} sur {of}") + &self.with_letter(letter)
            }
            Prompt::StartRound => {
                say!(
                    self,
                    "Put a new picture where everyone can see it.\n  [Enter] draw a letter and turn the \
                     glass\n  [l] letter only, no glass   [c] use a card from the box   [q] quit",
                    "Posez une nouvelle image, bien en vue de tous.\n  [Entrée] tirer une lettre et \
                     retourner le sablier\n  [l] lettre seule, sans sablier   [c] carte de la boîte   [q] \
                     quitter"
                )
            }
            Prompt::WhichCard => say!(
                self,
                "Press the letter on the card.   [Esc] back",
                "Tapez la lettre de la carte.   [Échap] retour"
            ),
            Prompt::TurnGlass { seconds } => {
                let time = self.count(seconds, Noun::Second);
                say!(
                    self,
                    "  [Enter] turn the glass ({time})\n  [s] skip to the sheets   [a] draw another letter   [q] quit",
                    "  [Entrée] retourner le sablier ({time})\n  [p] passer aux feuilles   [a] tirer une autre lettre   [q] quitter"
                )
            }
            Prompt::TimeIsUp => {
                say!(self, "Time is up. Pens down!", "Le temps est écoulé. Posez les crayons !")
            }
            Prompt::GlassStopped => say!(self, "The glass was stopped.", "Le sablier est arrêté."),
            Prompt::Gather { location, example } => {
                let file = self.path(&location.folder.join(example));
                say!(
                    self,
                    "Type the sheets in turn, or drop in files such as {file}.",
                    "Saisissez les feuilles, ou déposez des fichiers comme {file}."
                )
            }
            Prompt::GatherKeys => say!(
                self,
                "  [Enter] choose   [↑ ↓] move   [q] quit",
                "  [Entrée] choisir   [↑ ↓] se déplacer   [q] quitter"
            ),
            Prompt::CorrectSheet { player } => say!(
                self,
                "{player} has handed in. Show the sheet and correct it?   [y] yes   [n] no",
                "{player} a rendu sa feuille. L’afficher et la corriger ?   [o] oui   [n] non"
            ),
            Prompt::NoWords => say!(
                self,
                "Nobody has a word, so this round scores nothing.",
                "Personne n’a de mot : cette manche ne rapporte rien."
            ),
            Prompt::RecordLetter { recorded, seen } => say!(
                self,
                "The letter was {recorded}, but most words start with {seen}.\nWas it played with {seen}?   \
                 [y] yes   [n] no, with {recorded}   [Esc] back to the sheets",
                "La lettre était {recorded}, mais la plupart des mots commencent par {seen}.\nAvez-vous \
                 joué avec {seen} ?   [o] oui   [n] non, avec {recorded}   [Échap] retour"
            ),
            Prompt::MendThenRetry => say!(
                self,
                "  [Enter] back to the sheets, once that is mended   [q] quit",
                "  [Entrée] retour aux feuilles, une fois cela corrigé   [q] quitter"
            ),
            Prompt::ToVote { questions } => {
                let questions = self.count(questions, Noun::Question);
                say!(
                    self,
                    "  [Enter] vote on {questions}   [q] quit",
                    "  [Entrée] voter ({questions})   [q] quitter"
                )
            }
            Prompt::Resume => {
                say!(
                    self,
                    "The game is saved. To go on with it:",
                    "La partie est enregistrée. Pour la reprendre :"
                ) + &self.command("play")
            }

            Prompt::SheetTitle { player, location, letter } => {
                let number = location.number;
                say!(self, "{player}: round {number}", "{player} : manche {number}")
                    + &self.with_letter(letter)
            }
            Prompt::SheetHelp => say!(
                self,
                "One word a line, then an empty line. The others look away!",
                "Un mot par ligne, puis une ligne vide. Les autres ne regardent pas !"
            ),
            Prompt::SheetReview { words } => {
                let words = self.count(words, Noun::Word);
                say!(
                    self,
                    "[Enter] saves {words}. Or type a line's number to correct it, or one more word.",
                    "[Entrée] enregistre {words}. Sinon, tapez un numéro à corriger, ou un autre mot."
                )
            }
            Prompt::AddInstead => say!(
                self,
                "A sheet of this player has just come in. Saving adds these words to it.",
                "Une feuille de ce joueur vient d’arriver. Enregistrer y ajoutera ces mots."
            ),
            Prompt::NothingSaved => say!(
                self,
                "The sheet being typed was not saved.",
                "La feuille en cours de saisie n’a pas été enregistrée."
            ),

            Prompt::AnswerKeys { can_skip, can_go_back } => {
                let leave = if can_skip {
                    say!(self, "[s] skip", "[p] passer")
                } else {
                    say!(self, "[Esc] cancel", "[Échap] annuler")
                };
                let quit = can_skip.then(|| say!(self, "[q] quit", "[q] quitter"));
                self.keys([
                    Some(say!(
                        self,
                        "[y] yes   [n] no   [t] tally hands",
                        "[o] oui   [n] non   [v] main levée"
                    )),
                    Some(leave),
                    self.back(can_go_back),
                    quit,
                ])
            }
            Prompt::Hands { earning, voters } => {
                let side = match earning {
                    Decision::Pair { .. } => {
                        say!(self, "they are two different words", "que ce sont deux mots différents")
                    }
                    Decision::Word { .. } => say!(self, "it counts", "qu’il compte"),
                };
                say!(
                    self,
                    "How many of the {voters} players say that {side}?\nAll the others count against, and a \
                     tie earns no points.",
                    "Sur {voters} joueurs, combien disent {side} ?\nTous les autres comptent contre, et une \
                     égalité ne rapporte rien."
                )
            }
            Prompt::HandsLabel => say!(self, "Hands: ", "Mains levées : "),
            Prompt::EndKeys { open, can_go_back, in_play } => {
                let state = if open == 0 {
                    say!(self, "No question is open.", "Aucune question en suspens.")
                } else {
                    self.count(open, Noun::Question) + "."
                };
                let go_on = if in_play {
                    say!(self, "[Enter] standings", "[Entrée] classement")
                } else {
                    say!(self, "[Enter] finish", "[Entrée] terminer")
                };
                state
                    + "\n"
                    + &self.keys([
                        Some(go_on),
                        Some(say!(self, "[c] challenge a word", "[c] contester un mot")),
                        self.back(can_go_back),
                    ])
            }
            Prompt::WhichWord => say!(
                self,
                "Type a word to challenge or to rescue; `auto = automobile` to join or part two;\nor `plume \
                 x2` for one that names two things. An empty line cancels.",
                "Tapez un mot à contester ou à repêcher ; `auto = automobile` pour en réunir ou\nséparer \
                 deux ; `plume x2` s’il désigne deux choses. Une ligne vide annule."
            ),
            Prompt::WhoseWord { players, may_be_all } => {
                let players =
                    self.list((1..).zip(players).map(|(number, player)| format!("{number} {player}")));
                let all = if may_be_all {
                    say!(self, ", or just Enter for all", ", ou juste Entrée pour tous")
                } else {
                    String::new()
                };
                say!(
                    self,
                    "Written by {players}. Whose? Type a number{all}.",
                    "Écrit par {players}. Celui de qui ? Tapez un numéro{all}."
                )
            }
            Prompt::NobodyRepeats { uses } => {
                say!(self, "Nobody wrote it {uses} times.", "Personne ne l’a écrit {uses} fois.")
            }
        }
    }

    fn with_letter(&self, letter: Option<Letter>) -> String {
        letter.map(|letter| say!(self, ", letter {letter}", ", lettre {letter}")).unwrap_or_default()
    }

    fn back(&self, can_go_back: bool) -> Option<String> {
        can_go_back.then(|| say!(self, "[b] back", "[r] retour"))
    }

    fn keys(&self, keys: impl IntoIterator<Item = Option<String>>) -> String {
        format!("  {}", keys.into_iter().flatten().collect::<Vec<_>>().join("   "))
    }

    pub fn challenge(&self, decision: &Decision, styling: Styling) -> String {
        styling.strong(hang("", &self.motion(decision), WIDTH).trim_end())
    }

    /// A question in full: what is asked, who wrote what, and what hangs on it.
    pub fn question(
        &self,
        question: &QuestionView,
        (number, of): (usize, usize),
        styling: Styling,
    ) -> String {
        let mut text = say!(self, "Question {number} of {of}\n", "Question {number} sur {of}\n")
            + &self.challenge(&question.motion, styling)
            + "\n";
        let width = question.entries.iter().map(|entry| entry.text.width()).max().unwrap_or(0).min(WIDTH / 2);
        for entry in &question.entries {
            let lead = format!("    {}  ", padded(clipped(entry.text, width), width));
            text += &hang(&lead, &self.list_of(&entry.writers.first, entry.writers.count), WIDTH);
        }
        let (why, points, suggestion) = (
            self.grounds(question.grounds),
            self.count(question.stake, Noun::Point),
            self.yes_or_no(question.suggestion),
        );
        text + &say!(
            self,
            "{why} {points} at stake. Suggested: {suggestion}.",
            "{why} {points} en jeu. Avis : {suggestion}."
        )
    }

    /// One line each, with a mark on the one at `cursor`.
    pub fn seats(&self, seats: &[Seat], cursor: usize, styling: Styling) -> Vec<String> {
        let name = |seat: &Seat<'_>| match *seat {
            Seat::Waiting(name) | Seat::HandedIn(name, _) | Seat::Bad(name) => name.to_owned(),
            Seat::Score { .. } => String::new(),
        };
        let width = seats.iter().map(|seat| name(seat).width()).max().unwrap_or(0) + 2;
        let line = |(at, seat): (usize, &Seat)| {
            let state = match *seat {
                Seat::Waiting(_) if at == cursor => say!(self, "type the sheet", "saisir la feuille"),
                Seat::Waiting(_) => say!(self, "waiting…", "en attente…"),
                Seat::HandedIn(_, words) => styling.good(&format!("✓ {}", self.count(words, Noun::Word))),
                Seat::Bad(_) => styling.alarming(&say!(self, "✗ cannot be scored", "✗ à corriger")),
                Seat::Score { missing: 0 } => say!(self, "Score the round", "Compter les points"),
                Seat::Score { missing } if missing + 1 == seats.len() => {
                    say!(self, "Back to the letter and the glass", "Revenir à la lettre et au sablier")
                }
                Seat::Score { missing } => {
                    let sheets = self.count(missing, Noun::Sheet);
                    say!(
                        self,
                        "Score the round with {sheets} missing",
                        "Compter les points avec {sheets} en moins"
                    )
                }
            };
            let name =
                if matches!(seat, Seat::Score { .. }) { String::new() } else { padded(&name(seat), width) };
            format!("  {} {name}{state}", if at == cursor { '>' } else { ' ' })
        };
        seats.iter().enumerate().map(line).collect()
    }
}
