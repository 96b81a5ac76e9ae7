//! A new game's `kaleidos.toml`, with a comment on each setting.

use toml_edit::{Array, Key, Value};

use crate::rules::{FORMAT, Settings, TeamScore};
use crate::sheet::Player;
use crate::text::Messages;

fn names(players: &[Player]) -> String {
    Array::from_iter(players.iter().map(Player::name)).to_string()
}

/// A setting, or an example of it behind a `#`.
fn line(key: &str, value: Option<String>, example: &str) -> String {
    value.map_or_else(|| format!("# {key} = {example}"), |value| format!("{key} = {value}"))
}

impl Messages {
    /// Only a table of a tournament has it.
    fn letters_setting(&self, settings: &Settings) -> String {
        if settings.letters.is_empty() {
            return String::new();
        }
        let letters: String = settings.letters.iter().map(|letter| letter.as_char()).collect();
        say!(
            self,
            "\n# The letter of each round, the same at every table of the heat.\nletters = \"{letters}\"\n",
            "\n# La lettre de chaque manche, la même à toutes les tables de la ronde.\nletters = \
             \"{letters}\"\n"
        )
    }

    pub fn settings_file(&self, settings: &Settings) -> String {
        let Settings { rounds, seconds, points, .. } = settings;
        let (unique, shared) = (points.unique, points.shared);
        let text = |text: &str| (!text.is_empty()).then(|| Value::from(text).to_string());
        let lang = line("lang", settings.lang.and_then(|lang| text(lang.code())), "\"fr\"");
        let without = line("without", text(&settings.without.to_string()), "\"KWXYZ\"");
        let seed = line("seed", settings.seed.map(|seed| seed.to_string()), "42");
        let letters = self.letters_setting(settings);
        let is_by_mean = settings.team_score == TeamScore::Mean;
        let team_score =
            line("team_score", text(settings.team_score.code()).filter(|_| is_by_mean), "\"mean\"");
        let phrases = line("phrases", settings.phrases.and_then(|rule| text(rule.code())), "\"own\"");
        let example = "[\"Alice\", \"Bruno\"]";
        let players =
            line("players", (!settings.players.is_empty()).then(|| names(&settings.players)), example);
        let teams: Vec<_> = settings
            .teams
            .iter()
            .map(|team| format!("{} = {}", Key::new(&team.name), names(&team.members)))
            .collect();
        let teams = if teams.is_empty() { line("Rouges", None, example) } else { teams.join("\n") };
        say!(
            self,
            "# Settings of this game. Each is optional; remove a # to use the example.
format = {FORMAT}

# The language of the words, \"fr\" or \"en\". Detected if not set.
{lang}

# How many rounds, and how long the hourglass runs.
rounds = {rounds}
seconds = {seconds}

# Letters to take out of the deck.
{without}

# Tables with the same seed and deck draw the same letters.
{seed}
{letters}
# If players are listed, a sheet from anyone else is an error.
{players}

# Whether a more precise name (wooden spoon) is a word of its \"own\", or counts as its \"head\" (spoon).
# The vote asks if not set.
{phrases}

# Ranks teams of unequal size by points a member, and not by their sum.
{team_score}

# For a word that nobody else has, and for a shared one.
[points]
unique = {unique}
shared = {shared}

# A team adds up its members' points.
[teams]
{teams}
",
            "# Réglages de la partie, tous facultatifs. Retirez un # pour activer un exemple.
format = {FORMAT}

# La langue des mots, \"fr\" ou \"en\". Détectée par défaut.
{lang}

# Le nombre de manches, et la durée du sablier.
rounds = {rounds}
seconds = {seconds}

# Les lettres à retirer du paquet.
{without}

# Avec le même nombre ici et le même paquet, deux tables tirent les mêmes lettres.
{seed}
{letters}
# Avec une liste des joueurs, la feuille de quelqu’un d’autre est refusée.
{players}

# Un nom plus précis (bateau à voile) est un mot à part, \"own\", ou compte comme le mot simple, \"head\".
# Par défaut, la question est posée au vote.
{phrases}

# Classe les équipes à la moyenne par joueur, et non à la somme, si elles sont inégales.
{team_score}

# Pour un mot que personne d’autre n’a, et pour un mot partagé.
[points]
unique = {unique}
shared = {shared}

# Une équipe additionne les points de ses membres.
[teams]
{teams}
"
        )
    }
}
