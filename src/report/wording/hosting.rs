//! What the terminal says while it hosts a game on phones.

use std::path::Path;

use crate::report::Launcher;
use crate::rules::Tally;
use crate::text::shell::flag;
use crate::text::{Launch, Messages, Noun};
use crate::words::Lang;

pub enum Hosting<'a> {
    Lobby {
        round: u32,
        of: u32,
    },
    WordsIn(Lang),
    Scan,
    TooSmall,
    NoNetwork,
    NobodyYet,
    CannotConnect,
    Players(&'a [String]),
    Done {
        done: usize,
        of: usize,
    },
    Voting {
        round: u32,
    },
    NoQuestion,
    Ballots(Tally),
    Suggested(bool),
    Awaited(&'a [String]),
    PhonesDecide,
    HostDecides,
    ScreenAt(&'a str),
    PageAt(&'a str),
    /// With the game's folder.
    KeepPage(&'a Path),
    /// With the flags that it was started with, and their values.
    Stopped(&'a [(&'static str, String)]),
}

impl Messages {
    pub fn hosting(&self, line: &Hosting) -> String {
        match *line {
            Hosting::Lobby { round, of } => {
                say!(self, "On phones: round {round} of {of}", "Sur téléphones : manche {round} sur {of}")
            }
            Hosting::WordsIn(lang) => {
                let lang = self.language(lang.code());
                say!(self, "The words are in {lang}.", "Les mots sont en {lang}.")
            }
            Hosting::Scan => say!(
                self,
                "On the same Wi-Fi, scan the code or type:",
                "Sur le même Wi-Fi, scannez ou tapez :"
            ),
            Hosting::TooSmall => say!(
                self,
                "Make this window larger to see the code.",
                "Agrandissez cette fenêtre pour voir le code."
            ),
            Hosting::NoNetwork => say!(
                self,
                "No phone can reach this address. Join a network, and do not --bind to loopback.",
                "Aucun téléphone ne peut joindre cette adresse. Connectez-vous à un réseau, et retirez \
                 --bind."
            ),
            Hosting::NobodyYet => say!(self, "Nobody has joined yet.", "Personne n’est encore là."),
            Hosting::CannotConnect => say!(
                self,
                "If phones cannot connect:\n\
                 - Try another address, with [a]: this one may be a VPN's.\n\
                 - Let kaleidos through the firewall.\n\
                 - A guest Wi-Fi may keep devices apart: use a phone's hotspot.\n\
                 - On Android, turn mobile data off.",
                "Si les téléphones n’y arrivent pas :\n\
                 - Changez d’adresse avec [a] : c’est peut-être celle d’un VPN.\n\
                 - Autorisez kaleidos dans le pare-feu.\n\
                 - Un Wi-Fi d’invités peut isoler les appareils : partagez une connexion.\n\
                 - Sur Android, coupez les données mobiles."
            ),
            Hosting::Players(names) => {
                let (count, names) = (self.count(names.len(), Noun::Player), self.list(names));
                say!(self, "{count}: {names}", "{count} : {names}")
            }
            Hosting::Done { done, of } => {
                say!(self, "Done: {done} of {of}", "Listes terminées : {done} sur {of}")
            }
            Hosting::Voting { round } => say!(self, "Round {round}: the vote", "Manche {round} : le vote"),
            Hosting::NoQuestion => say!(
                self,
                "No question is open. Players may challenge a word.",
                "Aucune question en suspens. Les joueurs peuvent contester un mot."
            ),
            Hosting::Ballots(Tally { pro, against }) => {
                say!(self, "yes {pro}, no {against}", "oui : {pro}, non : {against}")
            }
            Hosting::Suggested(yes) => {
                let answer = self.yes_or_no(yes);
                say!(self, "with no ballot: {answer}", "si personne ne vote : {answer}")
            }
            Hosting::Awaited(names) => {
                let names = self.list(names);
                say!(self, "Waiting for {names}.", "On attend {names}.")
            }
            Hosting::PhonesDecide => {
                say!(self, "The players vote on their phones.", "Les joueurs votent sur leur téléphone.")
            }
            Hosting::HostDecides => say!(
                self,
                "You settle the questions, on the big screen.",
                "C’est vous qui tranchez, sur le grand écran."
            ),
            Hosting::ScreenAt(address) => {
                say!(self, "The big screen is at:\n{address}", "Le grand écran est à l’adresse :\n{address}")
            }
            Hosting::PageAt(address) => {
                say!(self, "The game's page: {address}", "La page de la partie : {address}")
            }
            Hosting::KeepPage(_) if self.launch == Launch::DoubleClick => String::new(),
            Hosting::Stopped(_) if self.launch == Launch::DoubleClick => {
                self.launcher(&Launcher::ClickToResume)
            }
            Hosting::KeepPage(game) => {
                let command = self.command_in(game, "standings --format html > kaleidos.html");
                say!(
                    self,
                    "For a page to show, print or send:{command}",
                    "Pour une page à montrer, imprimer ou envoyer :{command}"
                )
            }
            Hosting::Stopped(flags) => {
                let flags: String =
                    flags.iter().map(|(name, value)| format!(" {}", flag(name, value))).collect();
                say!(
                    self,
                    "All is saved. To go on, with the same address and seats:",
                    "Tout est enregistré. Pour reprendre, avec la même adresse et les mêmes places :"
                ) + &self.command(&format!("host{flags}"))
            }
        }
    }

    /// With no name, it was the host. `near` are the spellings that may turn out to be the same word.
    pub fn challenged_by(&self, name: Option<&str>, near: &[&str]) -> String {
        let text = match name {
            Some(name) => say!(self, "Challenged by {name}.", "Contesté par {name}."),
            None => say!(self, "Challenged by the host.", "Contesté par l’hôte."),
        };
        if near.is_empty() {
            return text;
        }
        let near = self.list(near.iter().map(|word| self.quoted(word)));
        say!(
            self,
            "{text} If it is the same word, the answer also holds for {near}.",
            "{text} Si c’est le même mot, la réponse vaut aussi pour {near}."
        )
    }

    pub fn asked_by(&self, name: Option<&str>) -> String {
        match name {
            Some(name) => say!(
                self,
                "It has no points, and {name} asks for a vote.",
                "Il ne rapporte rien, et {name} demande un vote."
            ),
            None => say!(
                self,
                "It has no points, and the host asks for a vote.",
                "Il ne rapporte rien, et l’hôte demande un vote."
            ),
        }
    }
}
