//! Warnings, and notes on what was worked out.

use crate::problem::{PictureFault, RoundLocation, Warning};
use crate::report::Styling;
use crate::sheet::printable;
use crate::text::{Messages, Noun};

impl Messages {
    pub fn warnings(&self, warnings: &[Warning], styling: Styling) -> String {
        let mut lines = Vec::new();
        for (warning, text) in self.summed_up(warnings) {
            let label = if warning.is_note() {
                say!(self, "note:", "note :")
            } else {
                say!(self, "warning:", "attention :")
            };
            lines.push(format!("{} {}", styling.doubtful(&label), text));
        }
        lines.join("\n")
    }

    pub fn warning(&self, warning: &Warning) -> String {
        self.with_remedy(self.observation(warning), warning.remedy())
    }

    pub(super) fn team_sizes<'a>(&self, sizes: impl Iterator<Item = (&'a String, usize)>) -> String {
        self.list(sizes.map(|(team, size)| format!("{team} ({})", self.count(size, Noun::Player))))
    }

    fn observation(&self, warning: &Warning) -> String {
        let within = |location: &Option<RoundLocation>| {
            location
                .as_ref()
                .map(|location| self.location(location) + &say!(self, ": ", " : "))
                .unwrap_or_default()
        };
        match warning {
            Warning::NotASheet { path, kind } => {
                let what = self.binary(*kind);
                self.about(
                    path,
                    &say!(
                        self,
                        "not scored, as it is {what}.",
                        "ce fichier ne compte pas, car c’est {what}."
                    ),
                )
            }
            Warning::NotARound { folder } => self.about(
                folder,
                &say!(
                    self,
                    "not counted: a round's folder is called round or manche and a number, such as round3.",
                    "ce dossier ne compte pas. Celui d’une manche doit s’appeler round ou manche, suivi \
                     d’un numéro : manche3, par exemple."
                ),
            ),
            Warning::Unread { path, why } => self.about(path, &self.unread(*why)),
            Warning::LikelyCopy { copy, original } => {
                let original = self.path(original);
                self.about(
                    copy,
                    &say!(
                        self,
                        "it counts as another player's, but has much the same words as {original}. If it is \
                         a copy, keep only one.",
                        "ce fichier compte pour un autre joueur, mais contient presque les mêmes mots que \
                         {original}. Si c’est une copie, ne gardez qu’un des deux."
                    ),
                )
            }
            Warning::Grid { path, .. } => self.about(
                path,
                &say!(
                    self,
                    "not scored, as it has several rows and columns, or several tabs.",
                    "ce fichier ne compte pas, car il a plusieurs lignes et colonnes, ou plusieurs onglets."
                ),
            ),
            Warning::Forgotten { paths } => {
                let paths = self.paths(paths);
                say!(
                    self,
                    "in the round's folder but not named, so not scored: {paths}. Name the folder to score \
                     every sheet.",
                    "la commande ne cite pas {paths}, dont les mots ne comptent donc pas. Pour compter \
                     toutes les feuilles, indiquez le dossier de la manche."
                )
            }
            Warning::SplitOnSpaces { path, entries } => {
                let entries = self.quoted_list(entries);
                self.about(
                    path,
                    &say!(
                        self,
                        "split on spaces, into {entries}. If that is wrong, add commas, or hyphens within an answer.",
                        "des mots ne sont séparés que par des espaces, et ont été lus ainsi : {entries}. Si \
                         c’est une erreur, ajoutez des virgules, ou des traits d’union dans une même réponse."
                    ),
                )
            }
            Warning::RunOn { path, line, text } => {
                let text = self.quoted(text);
                self.about(
                    path,
                    &say!(
                        self,
                        "{text}, on line {line}, counts as one entry. If it is several, add commas.",
                        "{text}, à la ligne {line}, compte pour un seul mot. S’il y en a plusieurs, ajoutez \
                         des virgules."
                    ),
                )
            }
            Warning::Skipped { path, texts } => {
                let texts = self.quoted_list(texts);
                self.about(
                    path,
                    &say!(
                        self,
                        "left out, as no player's words: {texts}.",
                        "ce qui n’appartient à aucun joueur n’a pas été importé : {texts}."
                    ),
                )
            }
            Warning::Doubtful { path, player, text } => {
                let (player, text) = (printable(player), self.quoted(text));
                self.about(
                    path,
                    &say!(
                        self,
                        "{text} goes to {player}, but may be somebody else's, or no answer. Check that \
                         sheet.",
                        "{text} est compté pour {player}, mais vient peut-être d’un autre joueur, ou n’est \
                         pas une réponse. Vérifiez sa feuille."
                    ),
                )
            }
            Warning::Dropped { path, dropped } => self.about(path, &self.dropped(dropped)),
            Warning::OtherRounds { path, rows } => self.about(
                path,
                &say!(
                    self,
                    "rows left out as they are of other rounds: {rows}.",
                    "les lignes des autres manches ({rows} en tout) n’ont pas été importées."
                ),
            ),
            Warning::OtherTabs { path, tabs } => {
                let tabs = self.quoted_list(tabs);
                self.about(
                    path,
                    &say!(
                        self,
                        "only one tab was read. Left out: {tabs}.",
                        "un seul onglet a été lu. L’import a laissé de côté {tabs}."
                    ),
                )
            }
            Warning::TabOfOtherRound { path, tab } => {
                let tab = self.quoted(tab);
                self.about(
                    path,
                    &say!(
                        self,
                        "the tab that was read, {tab}, is named after another round. Check that these are the \
                         right words.",
                        "l’onglet qui a été lu, {tab}, porte le nom d’une autre manche. Vérifiez que ce sont \
                         les bons mots."
                    ),
                )
            }
            Warning::Newcomers { players } => {
                let players = self.list(players);
                say!(
                    self,
                    "new to this game: {players}. Check that each is a player, and has played under no \
                     other name.",
                    "cette partie ne connaissait pas encore {players}. Vérifiez que chaque nom est bien \
                     celui d’un joueur, et que personne n’a changé de nom."
                )
            }
            Warning::InNoTeam { players } => {
                let players = self.list(players);
                say!(
                    self,
                    "the points of {players} go to no team. `kaleidos players` can give them one.",
                    "aucune équipe ne reçoit les points marqués par {players}. Pour y remédier, utilisez \
                     `kaleidos players`."
                )
            }
            Warning::InferredLetter { location, letter } => {
                let round = self.location(location);
                say!(
                    self,
                    "{round}: the letter is taken to be {letter}, the initial of most entries.",
                    "{round} : la lettre retenue est {letter}, car la plupart des mots commencent ainsi."
                )
            }
            Warning::DetectedLanguage { location, lang } => {
                let (round, lang) = (within(location), self.language(lang));
                say!(
                    self,
                    "{round}the words are taken to be {lang}.",
                    "{round}les mots semblent être en {lang}."
                )
            }
            Warning::OtherLanguage { location, set, better } => {
                let (round, set, name) = (within(location), self.language(set), self.language(better));
                say!(
                    self,
                    "{round}matched as {set}, but the words look {name}.",
                    "{round}la partie est réglée en {set}, mais les mots semblent être en {name}."
                )
            }
            Warning::Crowd { location, limit } => {
                let round = self.location(location);
                say!(
                    self,
                    "{round}: with over {limit} distinct words, only those one edit apart or of one sound \
                     are put to a vote.",
                    "{round} : au-delà de {limit} mots distincts, seuls ceux qui diffèrent d’une lettre ou \
                     se prononcent pareil sont mis au vote."
                )
            }
            Warning::GoneWord { location, words, player } => {
                let (file, mut words) =
                    (self.round_file(location), self.list(words.iter().map(|word| self.quoted(word))));
                words.extend(player.as_ref().map(|player| format!(" ({player})")));
                say!(
                    self,
                    "{file}: the ruling on {words} is ignored, as it names what is no longer on the sheets.",
                    "{file} : la décision sur {words} est ignorée, car elle cite un mot ou un joueur qui \
                     n’est plus sur les feuilles."
                )
            }
            Warning::Contradiction { location, first, second } => {
                let (file, both) = (
                    self.round_file(location),
                    self.list(
                        [first, second]
                            .iter()
                            .take(if first == second { 1 } else { 2 })
                            .map(|word| self.quoted(word)),
                    ),
                );

                say!(
                    self,
                    "{file}: the rulings on {both} contradict each other, so one is ignored.",
                    "{file} : les décisions sur {both} se contredisent. L’une des deux est donc ignorée."
                )
            }
            Warning::Overreach { location, ruled, reached } => {
                let (file, ruled, reached) =
                    (self.round_file(location), self.quoted(ruled), self.quoted(reached));
                say!(
                    self,
                    "{file}: the ruling on {ruled} also covers {reached}. If that is right, make it \
                     again with {reached}.",
                    "{file} : la décision sur {ruled} vaut aussi pour {reached}. Si c’est voulu, \
                     confirmez-la en citant {reached}."
                )
            }
            Warning::JoinedWithoutLetter { word, letter, .. } => {
                let word = self.quoted(word);
                say!(
                    self,
                    "{word} still earns nothing, as it does not start with {letter}.",
                    "{word} ne rapporte toujours rien, car il ne commence pas par {letter}."
                )
            }
            Warning::TooManyHands { hands, voters, round } => {
                let players = self.count(*voters, Noun::Player);
                say!(
                    self,
                    "{hands} hands were counted, but round {round} has {players}. If that is a slip, make \
                     the ruling again.",
                    "{hands} mains ont été comptées, mais la manche {round} n’a que {players}. Si c’est une \
                     erreur, refaites le vote."
                )
            }
            Warning::MissingSheet { game, player, rounds, near } => {
                let numbers = self.list(rounds.iter().map(u32::to_string));
                let mut text = if rounds.len() == 1 {
                    say!(
                        self,
                        "{player} has no sheet in round {numbers}, and scores 0 there.",
                        "{player} n’a pas rendu de feuille à la manche {numbers}, qui ne lui rapporte donc \
                         aucun point."
                    )
                } else {
                    say!(
                        self,
                        "{player} has no sheet in rounds {numbers}, and scores 0 there.",
                        "{player} n’a pas rendu de feuille aux manches {numbers}, qui ne lui rapportent \
                         donc aucun point."
                    )
                };
                if let Some(near) = near {
                    text += &say!(
                        self,
                        " If {near} is the same person, rename the file.",
                        " Si {near} est la même personne, renommez le fichier."
                    );
                }
                if game.file_name().is_none() { text } else { self.about(game, &text) }
            }
            Warning::UnequalTeams { sizes } => {
                let sizes = self.team_sizes(sizes.iter().map(|(team, size)| (team, *size)));
                say!(
                    self,
                    "the teams are of unequal size, which favours the larger: {sizes}. With team_score = \
                     \"mean\" in kaleidos.toml, they are ranked by points a member.",
                    "les équipes n’ont pas la même taille, ce qui avantage les plus grandes : {sizes}. Avec \
                     team_score = \"mean\" dans kaleidos.toml, elles sont classées à la moyenne par joueur."
                )
            }
            Warning::NearNames { first, second } => say!(
                self,
                "{first} and {second} count as two players. If they are one, give them one name, and one \
                 sheet a round.",
                "{first} et {second} comptent pour deux joueurs. Si c’est la même personne, donnez-lui un \
                 seul nom, et une feuille par manche."
            ),
            Warning::UnequalGames { fewest: (few, least), most: (many, most) } => {
                let (least, most) = (self.count(*least, Noun::Game), self.count(*most, Noun::Game));
                say!(
                    self,
                    "players have played different numbers of games, from {least} ({few}) to {most} \
                     ({many}). Each game adds to a player's figures.",
                    "tout le monde n’a pas joué autant : {least} pour {few}, et {most} pour {many}. Or \
                     chaque partie jouée fait monter au classement."
                )
            }
            Warning::UnequalLengths { shortest: (short, least), longest: (long, most) } => {
                let (short, least, long, most) = (
                    self.path(short),
                    self.count(*least, Noun::Round),
                    self.path(long),
                    self.count(*most, Noun::Round),
                );
                say!(
                    self,
                    "the games differ in length, from {least} ({short}) to {most} ({long}).",
                    "les parties n’ont pas la même longueur : {least} pour {short}, et {most} pour {long}."
                )
            }
            Warning::Seating(doubt) => self.seating_doubt(doubt),
            Warning::PastLastRound { number, rounds } => {
                let rounds = self.count(*rounds, Noun::Round);
                say!(
                    self,
                    "this is round {number} of a game of {rounds}. Raise `rounds` in kaleidos.toml to play \
                     on.",
                    "c’est la manche {number} d’une partie en {rounds}. Augmentez `rounds` dans \
                     kaleidos.toml pour continuer."
                )
            }
            Warning::LetterUsed { letter, round } => say!(
                self,
                "the letter {letter} was already used in round {round}.",
                "la lettre {letter} a déjà servi à la manche {round}."
            ),
            Warning::OffPlan { round, letter, fixed } => say!(
                self,
                "round {round} was to have the letter {fixed}, not {letter}. In a tournament, all the \
                 tables of a heat must play the same.",
                "la lettre prévue pour la manche {round} était {fixed}, et non {letter}. Dans un tournoi, \
                 toutes les tables d’une ronde doivent jouer la même."
            ),
            Warning::PictureUsed { picture, round } => {
                let picture = self.quoted(picture);
                say!(
                    self,
                    "picture {picture} was already used in round {round}.",
                    "l’image {picture} a déjà servi à la manche {round}."
                )
            }
            Warning::SkippedPictures { names, fault } => {
                let names = self.list(names);
                match fault {
                    PictureFault::OtherFormat => say!(
                        self,
                        "only JPEG, PNG and WebP pictures are shown. Export as JPEG: {names}.",
                        "seuls les formats JPEG, PNG et WebP sont affichés. Exportez en JPEG : {names}."
                    ),
                    PictureFault::TooLarge => say!(
                        self,
                        "not shown, as over 20 MiB or 64 megapixels: {names}. Export such pictures smaller.",
                        "une image de plus de 20 Mio ou 64 mégapixels n’est pas affichée. Réduisez : {names}."
                    ),
                    PictureFault::Damaged => say!(
                        self,
                        "not shown, as unreadable or cut short: {names}. Copy such pictures again.",
                        "une image illisible ou tronquée n’est pas affichée. Copiez à nouveau : {names}."
                    ),
                }
            }
            Warning::NewName { player, near } => say!(
                self,
                "{player} is new to this game. If you meant {near}, rename the sheet.",
                "{player} n’a pas encore joué dans cette partie. Si vous vouliez dire {near}, renommez la \
                 feuille."
            ),
        }
    }
}
