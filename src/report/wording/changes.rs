//! What a command changed, and what to type next.

use std::path::{Path, PathBuf};

use crate::problem::RoundLocation;
use crate::report::table::RoundArguments;
use crate::rules::amend::{Change, Move};
use crate::rules::{MOST_NAMES, Round};
use crate::text::{Medium, Messages, Noun};
use crate::words::Letter;

/// A dialogue lists so many rulings, which leaves room for the points.
const MOST_ON_A_SCREEN: usize = 3;

impl Messages {
    pub fn created(&self, file: &Path, game: &Path) -> String {
        let (file, play, draw) =
            (self.path(file), self.command_in(game, "play"), self.command_in(game, "draw"));
        say!(
            self,
            "Wrote {file}. Next, let it lead the game, or just draw a letter:{play}{draw}",
            "Le fichier {file} est créé. Laissez-vous maintenant guider, ou tirez simplement une \
             lettre :{play}{draw}"
        )
    }

    pub fn kept_in(&self, game: &Path) -> String {
        let folder = self.path(game);
        say!(self, "This game is kept in {folder}.", "Cette partie est rangée dans {folder}.")
    }

    pub fn drawn(
        &self,
        location: &RoundLocation,
        letter: Letter,
        replaced: Option<Letter>,
        is_dry_run: bool,
    ) -> String {
        let (number, file) = (location.number, self.round_file(location));
        match (replaced.filter(|&old| old != letter), is_dry_run) {
            (None, false) => say!(
                self,
                "Round {number}: letter {letter}, recorded in {file}.",
                "Manche {number} : lettre {letter}, notée dans {file}."
            ),
            (Some(old), false) => say!(
                self,
                "Round {number}: letter {letter} instead of {old}, recorded in {file}.",
                "Manche {number} : lettre {letter} au lieu de {old}, notée dans {file}."
            ),
            (None, true) => say!(
                self,
                "Round {number} would have the letter {letter}. Nothing was written.",
                "La manche {number} aurait la lettre {letter}. Rien n’a été écrit."
            ),
            (Some(old), true) => say!(
                self,
                "Round {number} would have the letter {letter} instead of {old}. Nothing was written.",
                "La manche {number} aurait la lettre {letter} au lieu de {old}. Rien n’a été écrit."
            ),
        }
    }

    pub fn after_drawing(&self, location: &RoundLocation, is_timed: bool) -> String {
        let (folder, timer) =
            (self.path(&location.folder), if is_timed { String::new() } else { self.command("timer") });
        let (enter, score) = (self.command(&say!(self, "enter NAME", "enter NOM")), self.command("score"));
        say!(
            self,
            "Next, put one text file a player in {folder}, or type each sheet in, then \
             score:{timer}{enter}{score}",
            "Ensuite, mettez un fichier texte par joueur dans {folder}, ou saisissez chaque feuille, puis \
             comptez les points :{timer}{enter}{score}"
        )
    }

    pub fn next_score(&self, location: &RoundLocation) -> String {
        self.when_all_in(&format!("score {}", self.argument(&location.folder)))
    }

    /// The same for all the tables of a heat.
    pub fn next_rank(&self) -> String {
        self.when_all_in("tournament .")
    }

    fn when_all_in(&self, arguments: &str) -> String {
        let command = self.command(arguments);
        say!(self, "When every sheet is in:{command}", "Quand toutes les feuilles seront rendues :{command}")
    }

    pub fn saved(&self, player: &str, path: &Path, entries: usize, backups: &[PathBuf]) -> String {
        let (path, words, kept) = (self.path(path), self.count(entries, Noun::Word), self.paths(backups));
        let text = say!(
            self,
            "Saved {path}: {words} for {player}.",
            "Feuille enregistrée dans {path} : {words} pour {player}."
        );
        if backups.is_empty() {
            text
        } else {
            text + &say!(
                self,
                " The old sheet is kept as {kept}.",
                " L’ancienne feuille est gardée dans {kept}."
            )
        }
    }

    pub fn imported(&self, location: &RoundLocation, sheets: &[(&str, usize)], replaced: usize) -> String {
        let (count, folder) = (self.count(sheets.len(), Noun::Sheet), self.path(&location.folder));
        let players = self.list(
            sheets.iter().map(|&(player, entries)| format!("{player} ({})", self.count(entries, Noun::Word))),
        );
        let text = say!(
            self,
            "Wrote {count} in {folder}: {players}.",
            "L’import a écrit {count} dans {folder} : {players}."
        );
        if replaced == 0 {
            text
        } else {
            text + &say!(
                self,
                " What they replace is kept there in hidden .bak files.",
                " Les feuilles remplacées y sont gardées dans des fichiers .bak cachés."
            )
        }
    }

    /// The rulings made and dropped, and whose points moved.
    pub fn ruled(&self, change: &Change) -> String {
        let Change { amendment, moves } = change;
        let most = if self.medium == Medium::Keys { MOST_ON_A_SCREEN } else { MOST_NAMES };
        let mut lines = Vec::new();
        for ruling in amendment.added.iter().take(most) {
            let ruling = self.ruling(ruling);
            lines.push(say!(self, "Recorded: {ruling}.", "Noté : {ruling}."));
        }
        lines.extend(self.unlisted_rulings(amendment.added.len().saturating_sub(most)));
        for (_, ruling) in amendment.removed.iter().take(most) {
            let ruling = self.ruling(ruling);
            lines.push(say!(self, "Dropped: {ruling}.", "Annulé : {ruling}."));
        }
        lines.extend(self.unlisted_rulings(amendment.removed.len().saturating_sub(most)));
        if lines.is_empty() {
            return say!(self, "Nothing to record.", "Rien à noter.");
        }
        if moves.is_empty() {
            lines.push(say!(self, "No points change.", "Les points ne changent pas."));
        } else {
            let moves = self.list(
                moves.iter().map(|Move { player, before, after }| format!("{player} {before} → {after}")),
            );
            lines.push(say!(self, "Points: {moves}.", "Points : {moves}."));
        }
        lines.join("\n")
    }

    fn unlisted_rulings(&self, more: usize) -> Option<String> {
        if more == 0 {
            return None;
        }
        let more = self.count(more, Noun::Ruling);
        Some(say!(self, "… and {more} more.", "… et encore {more}."))
    }

    pub fn after_ruling(&self, round: &Round, round_arguments: &RoundArguments) -> String {
        let (number, open) =
            (round.board.location.number, self.count(round.questions().len(), Noun::Question));
        let (vote, score) = (
            self.vote_command(&round.board.location, round_arguments, ""),
            self.command(&format!("score {}", self.target(&round.board.location, round_arguments))),
        );
        if round.questions().is_empty() {
            say!(
                self,
                "No question is open in round {number}. To see its scores:{score}",
                "Il ne reste aucune question dans la manche {number}. Pour voir ses scores :{score}"
            )
        } else {
            say!(self, "Round {number} still has {open}:{vote}", "La manche {number} a encore {open} :{vote}")
        }
    }

    pub fn wrote_manual(&self, folder: &Path, pages: usize) -> String {
        let (page, folder) = (
            self.argument(&Path::new(".").join(&self.base).join(folder).join("kaleidos.1")),
            self.path(folder),
        );
        say!(
            self,
            "Wrote {pages} pages in {folder}. To read the first:\n    man {page}",
            "{pages} pages écrites dans {folder}. Pour lire la première :\n    man {page}"
        )
    }

    pub fn welcome(&self) -> String {
        let program = self.program();
        say!(
            self,
            "kaleidos referees the word game Kaleidos.

To be led through a whole game, go to an empty folder and type:

    {program} play           with paper, around one keyboard
    {program} host           everyone on their own phone

Or go step by step:

    {program} draw --timer   draws a letter and turns the hourglass
    {program} enter Alice    takes a player's words
    {program} score          scores the round
    {program} vote           settles what is in doubt
    {program} standings      shows who leads

`{program} --help` lists every command.",
            "kaleidos arbitre le jeu de société Kaleidos.

Pour être guidé pendant toute une partie, allez dans un dossier vide et tapez :

    {program} play           sur papier, autour d’un seul clavier
    {program} host           chacun sur son téléphone

Ou bien, pas à pas :

    {program} draw --timer   tire une lettre et retourne le sablier
    {program} enter Alice    reçoit les mots d’un joueur
    {program} score          compte les points de la manche
    {program} vote           tranche les cas douteux
    {program} standings      montre le classement

`{program} --help` donne toutes les commandes."
        )
    }
}
