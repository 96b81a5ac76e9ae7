//! What `play`, `enter`, `vote` and the hourglass say at a terminal.

use crate::problem::RoundLocation;
use crate::report::layout::hang_list;
use crate::report::{Launcher, WIDTH};
use crate::rules::Decision;
use crate::sheet::Player;
use crate::text::{Launch, Messages, Noun};
use crate::words::Letter;

pub enum Prompt<'a> {
    Welcome,
    Names,
    NeedsTwoPlayers,
    HowManyRounds { most: u32 },
    NumberWanted { least: usize, most: usize },
    WhichLettersOut,
    LettersWanted,
    WhichTeams { players: &'a [Player] },
    TeamWanted,

    RoundTitle { number: u32, of: u32, letter: Option<Letter> },
    NewPicture,
    NextRound { number: u32 },
    RoundIsOpen { number: u32 },
    WhichCard,
    WhichRound,
    PlayersTitle,
    NewPlayer,
    WhichTeam { player: &'a str },
    NewName { player: &'a Player },
    TimeIsUp,
    GlassStopped,

    Gather { location: &'a RoundLocation, example: &'a str },
    CorrectSheet { player: &'a Player },
    AddStranger { player: &'a Player },
    SheetTitle { player: &'a Player, number: u32, letter: Option<Letter> },
    WhoseSheet { gone: &'a Player },
    SheetHelp,
    SheetReview { words: usize },
    DropTyped,
    AddInstead,
    NothingSaved,
    ReadAloud,
    Reader { player: &'a Player },
    NoSuchNumber { number: usize },
    StrayNumber,
    NameForNumber { player: &'a Player, number: usize },
    DidTheyPlay { player: &'a Player },
    TakenBack { text: &'a str },

    WasItLetter { seen: Letter },
    PhrasesTitle { round: u32 },
    ChecklistTitle { round: u32 },
    QuestionTitle { round: u32, number: usize, of: usize },
    ChallengeTitle { round: u32 },
    Hands { earning: &'a Decision, voters: usize },
    RollCall { voter: &'a Player },
    WhichWord,
    WhoseWord,
    WhichRescue,
    WhichRuling,

    WarningsTitle,
    TroubleTitle,
    MendAndWait,
    Resume,
}

impl Messages {
    pub fn prompt(&self, prompt: &Prompt) -> String {
        match *prompt {
            Prompt::Welcome => say!(self, "Kaleidos: a new game", "Kaleidos : nouvelle partie"),
            Prompt::Names => say!(
                self,
                "Who is playing? One name a line. Type a line's number to correct it.",
                "Qui joue ? Un nom par ligne. Tapez le numéro d’une ligne pour la corriger."
            ),
            Prompt::NeedsTwoPlayers => {
                say!(self, "It takes at least two players.", "Il faut au moins deux joueurs.")
            }
            Prompt::HowManyRounds { most } => {
                say!(self, "How many rounds, from 1 to {most}?", "Combien de manches, de 1 à {most} ?")
            }
            Prompt::NumberWanted { least, most } => {
                say!(self, "Type a number from {least} to {most}.", "Tapez un nombre de {least} à {most}.")
            }
            Prompt::WhichLettersOut => say!(
                self,
                "Which letters come out of the deck? Erase them all to keep every letter.",
                "Quelles lettres retirer du paquet ? Effacez tout pour les garder toutes."
            ),
            Prompt::LettersWanted => say!(
                self,
                "Type letters from A to Z, and leave at least one in the deck.",
                "Tapez des lettres de A à Z, et laissez-en au moins une dans le paquet."
            ),
            Prompt::WhichTeams { players } => {
                let numbered: Vec<_> =
                    (1..).zip(players).map(|(number, player)| format!("[{number}] {player}")).collect();
                let players = hang_list("  ", &numbered, "   ", WIDTH);
                say!(
                    self,
                    "One team a line: its name, then its players' numbers, as in `Reds 1 3`.\n{players}",
                    "Une équipe par ligne : son nom, puis les numéros des joueurs (`Rouges 1 3`).\n{players}"
                )
            }
            Prompt::TeamWanted => say!(
                self,
                "A team needs a name, then numbers from the list of players.",
                "Tapez le nom de l’équipe, puis des numéros pris dans la liste des joueurs."
            ),

            Prompt::RoundTitle { number, of, letter: None } => {
                say!(self, "Round {number} of {of}", "Manche {number} sur {of}")
            }
            Prompt::RoundTitle { number, of, letter: Some(letter) } => say!(
                self,
                "Round {number} of {of}, letter {letter}",
                "Manche {number} sur {of}, lettre {letter}"
            ),
            Prompt::NewPicture => say!(
                self,
                "Put a picture where everyone can see it.",
                "Posez une image, bien en vue de tous."
            ),
            Prompt::NextRound { number } => say!(
                self,
                "For round {number}, put a new picture where everyone can see it.",
                "Pour la manche {number}, posez une nouvelle image, bien en vue de tous."
            ),
            Prompt::RoundIsOpen { number } => say!(
                self,
                "Round {number} has been started already.",
                "La manche {number} est déjà commencée."
            ),
            Prompt::WhichCard => say!(self, "Press the letter on the card.", "Tapez la lettre de la carte."),
            Prompt::WhichRound => say!(
                self,
                "Back to which round, for a late sheet or another ruling?",
                "Quelle manche revoir, pour une feuille en retard ou une autre décision ?"
            ),
            Prompt::PlayersTitle => say!(self, "Players", "Joueurs"),
            Prompt::NewPlayer => {
                say!(self, "What is the new player called?", "Comment s’appelle le nouveau joueur ?")
            }
            Prompt::WhichTeam { player } => {
                say!(self, "Which team does {player} join?", "Quelle équipe pour {player} ?")
            }
            Prompt::NewName { player } => {
                say!(self, "What is {player} to be called?", "Quel nouveau nom pour {player} ?")
            }
            Prompt::TimeIsUp => {
                say!(self, "Time is up. Pens down!", "Le temps est écoulé. Posez les crayons !")
            }
            Prompt::GlassStopped => say!(self, "The glass was stopped.", "Le sablier est arrêté."),

            Prompt::Gather { location, example } => {
                let file = self.path(&location.folder.join(example));
                say!(
                    self,
                    "Read aloud, choose a player to type their sheet, or drop in files such as {file}.",
                    "Lisez à voix haute, choisissez un joueur pour saisir sa feuille, ou déposez des \
                     fichiers comme {file}."
                )
            }
            Prompt::CorrectSheet { player } => say!(
                self,
                "{player} has handed in. Show the sheet and correct it?",
                "{player} a rendu sa feuille. L’afficher et la corriger ?"
            ),
            Prompt::AddStranger { player } => say!(
                self,
                "{player} is not a player of this game. Add them?",
                "{player} ne joue pas dans cette partie. L’ajouter ?"
            ),
            Prompt::SheetTitle { player, number, letter: None } => {
                say!(self, "{player}: round {number}", "{player} : manche {number}")
            }
            Prompt::SheetTitle { player, number, letter: Some(letter) } => say!(
                self,
                "{player}: round {number}, letter {letter}",
                "{player} : manche {number}, lettre {letter}"
            ),
            Prompt::WhoseSheet { gone } => say!(
                self,
                "There is no {gone} in the game any more. Whose are these words?",
                "{gone} n’est plus dans la partie. À qui sont ces mots ?"
            ),
            Prompt::SheetHelp => say!(
                self,
                "One word a line, or a line's number to correct it. The others look away!\nIf a word names \
                 two things, say which in brackets: bat (animal), bat (sport).",
                "Un mot par ligne, ou son numéro pour le corriger. Les autres ne regardent pas !\nUn mot \
                 pour deux choses ? Précisez entre parenthèses : plume (oie)."
            ),
            Prompt::SheetReview { words } => {
                let words = self.count(words, Noun::Word);
                say!(
                    self,
                    "Enter again saves {words}.",
                    "Appuyez encore sur Entrée pour enregistrer {words}."
                )
            }
            Prompt::DropTyped => {
                say!(self, "Leave without saving what was typed?", "Quitter sans enregistrer la saisie ?")
            }
            Prompt::AddInstead => say!(
                self,
                "A sheet of this player has just come in. Saving adds these words to it.",
                "Une feuille de ce joueur vient d’arriver. Ces mots y seront ajoutés."
            ),
            Prompt::NothingSaved => say!(
                self,
                "The sheet being typed was not saved.",
                "La feuille en cours de saisie n’a pas été enregistrée."
            ),
            Prompt::ReadAloud => say!(
                self,
                "Type each word as it is read, then the numbers of the others with it: cat 2 4\nIf a word \
                 names two things, say which in brackets: bat (animal) 3",
                "Tapez chaque mot lu, puis les numéros des autres joueurs qui l’ont : chat 2 4\nUn mot pour \
                 deux choses ? Précisez entre parenthèses : plume (oie) 3"
            ),
            Prompt::Reader { player } => say!(self, "{player} reads: ", "{player} lit : "),
            Prompt::NoSuchNumber { number } => say!(
                self,
                "No player has the number {number}. If it is part of the word, put a dot after it.",
                "Aucun joueur n’a le numéro {number}. S’il fait partie du mot, ajoutez un point après."
            ),
            Prompt::StrayNumber => say!(
                self,
                "Put a space before each number. If one is part of the word, end that with a dot.",
                "Mettez un espace avant chaque numéro. S’il fait partie du mot, ajoutez un point."
            ),
            Prompt::NameForNumber { player, number } => say!(
                self,
                "Type {number} for {player}. If the name is part of the word, end that with a dot.",
                "Tapez {number} pour {player}. Si ce nom fait partie du mot, ajoutez un point."
            ),
            Prompt::DidTheyPlay { player } => say!(
                self,
                "{player} has no word. Did they play this round?",
                "{player} n’a aucun mot. Faut-il quand même noter sa présence ?"
            ),
            Prompt::TakenBack { text } => {
                let text = self.quoted(text);
                say!(self, "{text} is taken back.", "{text} est retiré.")
            }

            Prompt::WasItLetter { seen } => {
                say!(self, "Was the round played with {seen}?", "La manche a-t-elle été jouée avec {seen} ?")
            }
            Prompt::PhrasesTitle { round } => say!(
                self,
                "Round {round}: a rule for the whole game",
                "Manche {round} : une règle pour toute la partie"
            ),
            Prompt::ChecklistTitle { round } => say!(
                self,
                "Round {round}: does the table agree?",
                "Manche {round} : tout le monde est d’accord ?"
            ),
            Prompt::QuestionTitle { round, number, of } => say!(
                self,
                "Round {round}: question {number} of {of}",
                "Manche {round} : question {number} sur {of}"
            ),
            Prompt::ChallengeTitle { round } => {
                say!(self, "Round {round}: a challenge", "Manche {round} : contestation")
            }
            Prompt::Hands { earning: Decision::Pair { .. }, voters } => say!(
                self,
                "How many of the {voters} players say that they are two different words?\nAll the others \
                 count against, and a tie makes them one word.",
                "Combien de joueurs, sur {voters}, disent que ce sont deux mots différents ?\nLes autres \
                 votent contre. À égalité, c’est le même mot."
            ),
            Prompt::Hands { earning: Decision::Several { .. }, voters } => say!(
                self,
                "How many of the {voters} players say that they are different words?\nAll the others count \
                 against, and a tie makes them one word.",
                "Combien de joueurs, sur {voters}, disent que ce sont des mots différents ?\nLes autres \
                 votent contre. À égalité, c’est le même mot."
            ),
            Prompt::Hands { earning: Decision::Word { .. }, voters } => say!(
                self,
                "How many of the {voters} players say that it counts?\nAll the others count against, and a \
                 tie earns no points.",
                "Combien de joueurs, sur {voters}, disent qu’il compte ?\nLes autres votent contre. À \
                 égalité, il ne compte pas."
            ),
            Prompt::RollCall { voter } => say!(
                self,
                "What does {voter} say? It takes a majority of all to earn points.",
                "Qu’en dit {voter} ? Pour gagner des points, il faut la majorité de tous les joueurs."
            ),
            Prompt::WhichWord => say!(
                self,
                "Type a word to challenge or to rescue; `car = automobile` to join or part two; or `bat x2` \
                 for one that names two things.",
                "Tapez un mot à contester ou à repêcher ; `auto = automobile` pour en réunir ou séparer \
                 deux ; ou `plume x2` s’il désigne deux choses."
            ),
            Prompt::WhoseWord => say!(self, "Whose word?", "Sur quelle feuille ?"),
            Prompt::WhichRescue => say!(self, "Put which word to the vote?", "Quel mot soumettre au vote ?"),
            Prompt::WhichRuling => say!(self, "Drop which ruling?", "Quelle décision annuler ?"),

            Prompt::WarningsTitle => say!(self, "Worth a look", "À vérifier"),
            Prompt::TroubleTitle => say!(self, "Something needs mending", "Il y a quelque chose à corriger"),
            Prompt::MendAndWait => say!(
                self,
                "The game goes on by itself once that is mended.",
                "La partie reprendra d’elle-même une fois cela corrigé."
            ),
            Prompt::Resume if self.launch == Launch::DoubleClick => self.launcher(&Launcher::ClickToResume),
            Prompt::Resume => {
                let command = self.command("play");
                say!(
                    self,
                    "The game is saved. To go on with it:{command}",
                    "La partie est enregistrée. Pour la reprendre :{command}"
                )
            }
        }
    }
}
