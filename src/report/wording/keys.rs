//! The keys of the dialogues, and what each is said to do.

use crate::report::layout::hang_list;
use crate::text::{Locale, Messages};

/// What is written on a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Enter,
    Escape,
    Space,
    Tab,
    Undo,
    Arrows,
    Letter(char),
}

/// Something that a key does. Its key may differ from one language to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hotkey {
    Choose,
    Move,
    GoOn,
    NextPage,
    Confirm,
    Finish,
    Back,
    Cancel,
    Yes,
    No,
    Quit,

    DrawAndTurn,
    Draw,
    Card,
    Players,
    Revisit,
    Leave,
    AddPlayer,
    Rest,
    BringBack,
    Rename,

    TurnGlass,
    SkipGlass,
    Redraw,
    Pause,
    Unpause,
    TurnAgain,
    Stop,
    BackToLetter,

    EndList,
    Save,
    Complete,
    NextReader,
    LastReader,
    Reader,
    TakeBack,

    TakeAll,
    Tick,
    AskEach,
    Tally,
    OneByOne,
    CountNow,
    Skip,
    Undo,
    AskAgain,
    Standings,
    Challenge,
    Rescue,
    Rulings,
    Sheets,
    BackToSheets,

    OnPhones,
    StartRound,
    ResumeVote,
    RingBell,
    EndVote,
    PlayAgain,
    BigScreen,
    OtherAddress,
    OtherLanguage,
    Code,
}

impl Hotkey {
    pub fn cap(self, locale: Locale) -> Cap {
        self.wording(locale).0
    }

    pub fn is_enter(self) -> bool {
        self.cap(Locale::default()) == Cap::Enter
    }

    fn wording(self, locale: Locale) -> (Cap, &'static str) {
        use Cap::{Arrows, Enter, Escape, Letter, Space, Tab, Undo};
        let [english, french] = match self {
            Self::Choose => [(Enter, "choose"), (Enter, "choisir")],
            Self::Move => [(Arrows, "move"), (Arrows, "se déplacer")],
            Self::GoOn => [(Enter, "go on"), (Enter, "continuer")],
            Self::NextPage => [(Enter, "next page"), (Enter, "page suivante")],
            Self::Confirm => [(Enter, "confirm"), (Enter, "valider")],
            Self::Finish => [(Enter, "finish"), (Enter, "terminer")],
            Self::Back => [(Escape, "back"), (Escape, "retour")],
            Self::Cancel => [(Escape, "cancel"), (Escape, "annuler")],
            Self::Yes => [(Letter('y'), "yes"), (Letter('o'), "oui")],
            Self::No => [(Letter('n'), "no"), (Letter('n'), "non")],
            Self::Quit => [(Letter('q'), "quit"), (Letter('q'), "quitter")],

            Self::DrawAndTurn => [
                (Enter, "draw a letter and turn the glass"),
                (Enter, "tirer une lettre et retourner le sablier"),
            ],
            Self::Draw => [(Letter('l'), "letter only"), (Letter('l'), "lettre seule")],
            Self::Card => [(Letter('c'), "card from the box"), (Letter('c'), "carte de la boîte")],
            Self::Players => [(Letter('p'), "players"), (Letter('j'), "joueurs")],
            Self::Revisit => [(Letter('b'), "back to a round"), (Letter('r'), "revoir une manche")],
            Self::Leave => [(Escape, "standings"), (Escape, "classement")],
            Self::AddPlayer => [(Letter('a'), "add a player"), (Letter('a'), "ajouter un joueur")],
            Self::Rest => [(Enter, "rest"), (Enter, "mettre en pause")],
            Self::BringBack => [(Enter, "bring back"), (Enter, "faire rejouer")],
            Self::Rename => [(Letter('r'), "rename"), (Letter('r'), "renommer")],

            Self::TurnGlass => [(Enter, "turn the glass"), (Enter, "retourner le sablier")],
            Self::SkipGlass => [(Letter('s'), "skip to the sheets"), (Letter('p'), "passer aux feuilles")],
            Self::Redraw => [(Letter('a'), "another letter"), (Letter('a'), "autre lettre")],
            Self::Pause => [(Space, "pause"), (Space, "pause")],
            Self::Unpause => [(Space, "go on"), (Space, "reprendre")],
            Self::TurnAgain => [(Letter('r'), "turn again"), (Letter('r'), "retourner le sablier")],
            Self::Stop => [(Letter('q'), "stop"), (Letter('q'), "arrêter")],
            Self::BackToLetter => [(Letter('g'), "glass"), (Letter('s'), "sablier")],

            Self::EndList => [(Enter, "on an empty line: done"), (Enter, "sans rien taper : terminer")],
            Self::Save => [(Enter, "save"), (Enter, "enregistrer")],
            Self::Complete => [(Tab, "complete"), (Tab, "compléter")],
            Self::NextReader => {
                [(Enter, "on an empty line: next reader"), (Enter, "sans rien taper : lecteur suivant")]
            }
            Self::LastReader => [
                (Enter, "on an empty line: score the round"),
                (Enter, "sans rien taper : compter les points"),
            ],
            Self::Reader => [(Arrows, "reader"), (Arrows, "lecteur")],
            Self::TakeBack => [(Undo, "undo"), (Undo, "annuler")],

            Self::TakeAll => [(Enter, "take it all"), (Enter, "tout valider")],
            Self::Tick => [(Space, "tick or untick"), (Space, "cocher ou décocher")],
            Self::AskEach => [(Letter('e'), "ask each one"), (Letter('u'), "une par une")],
            Self::Tally => [(Letter('t'), "tally hands"), (Letter('v'), "main levée")],
            Self::OneByOne => [(Tab, "ask each player in turn"), (Tab, "demander à chacun son tour")],
            Self::CountNow => [(Enter, "count now"), (Enter, "compter tout de suite")],
            Self::Skip => [(Letter('s'), "skip"), (Letter('p'), "passer")],
            Self::Undo => [(Letter('b'), "back"), (Letter('r'), "revoter")],
            Self::AskAgain => [(Enter, "vote on what was skipped"), (Enter, "revenir aux questions sautées")],
            Self::Standings => [(Enter, "standings"), (Enter, "classement")],
            Self::Challenge => [(Letter('c'), "challenge a word"), (Letter('c'), "contester un mot")],
            Self::Rescue => [(Letter('w'), "words to rescue"), (Letter('m'), "mots à repêcher")],
            Self::Rulings => [(Letter('d'), "drop a ruling"), (Letter('d'), "annuler une décision")],
            Self::Sheets => [(Letter('s'), "sheets"), (Letter('f'), "feuilles")],
            Self::BackToSheets => [(Enter, "back to the sheets"), (Enter, "retour aux feuilles")],

            Self::OnPhones => [(Tab, "play on phones instead"), (Tab, "jouer plutôt sur téléphones")],
            Self::StartRound => [(Enter, "start a round"), (Enter, "lancer une manche")],
            Self::ResumeVote => [(Enter, "vote on the round played"), (Enter, "voter sur la manche jouée")],
            Self::RingBell => [(Enter, "stop now"), (Enter, "arrêter là")],
            Self::EndVote => [(Enter, "end the vote"), (Enter, "clore le vote")],
            Self::PlayAgain => [(Letter('r'), "play again"), (Letter('r'), "rejouer")],
            Self::BigScreen => [(Letter('s'), "big screen"), (Letter('e'), "grand écran")],
            Self::OtherAddress => [(Letter('a'), "another address"), (Letter('a'), "autre adresse")],
            Self::OtherLanguage => [(Letter('l'), "language"), (Letter('l'), "langue")],
            Self::Code => [(Letter('c'), "code"), (Letter('c'), "code")],
        };
        match locale {
            Locale::English => english,
            Locale::French => french,
        }
    }
}

impl Messages {
    /// Each key in [brackets], and what it does.
    pub fn key_lines(&self, keys: &[Hotkey], width: usize) -> Vec<String> {
        let mut items = Vec::new();
        for key in keys {
            let (cap, label) = key.wording(self.locale);
            items.push(format!("[{}] {label}", self.cap(cap)));
        }
        hang_list("", &items, "   ", width).trim_end().lines().map(str::to_owned).collect()
    }

    fn cap(&self, cap: Cap) -> String {
        match cap {
            Cap::Enter => say!(self, "Enter", "Entrée"),
            Cap::Escape => say!(self, "Esc", "Échap"),
            Cap::Space => say!(self, "Space", "Espace"),
            Cap::Tab => "Tab".to_owned(),
            Cap::Undo => "Ctrl-Z".to_owned(),
            Cap::Arrows => "↑ ↓".to_owned(),
            Cap::Letter(letter) => letter.to_string(),
        }
    }

    pub(in crate::report) fn page_number(&self, page: usize, of: usize, has_keys: bool) -> String {
        if has_keys {
            say!(
                self,
                "Page {page} of {of}   [↑ ↓] turn the page",
                "Page {page} sur {of}   [↑ ↓] changer de page"
            )
        } else {
            say!(self, "Page {page} of {of}", "Page {page} sur {of}")
        }
    }
}
