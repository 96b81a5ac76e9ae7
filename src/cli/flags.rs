//! The flags that several commands share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::Console;
use super::values::{duration, lang, letter, letters, number, phrases, points, round_number, team};
use crate::problem::{Problem, Problems, Warning};
use crate::report::wording::RoundArguments;
use crate::rules::{Phrases, PictureSource, Points, Settings, Team};
use crate::store::{self, GameFolder, HeatFolder, Overrides, Root, Selection};
use crate::words::{Lang, Letter, Letters};

#[derive(Args)]
pub struct Sheets {
    #[arg(value_name = "FILE|DIR", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "N", conflicts_with = "paths", value_parser = round_number)]
    round: Option<u32>,
    #[arg(long, value_parser = letter)]
    letter: Option<Letter>,
    #[command(flatten)]
    language: Language,
}

#[derive(Args)]
pub struct Language {
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Lang::ALL.map(Lang::code)).try_map(lang))]
    pub lang: Option<Lang>,
}

#[derive(Args)]
pub struct Scoring {
    #[arg(long, value_name = "UNIQUE,SHARED", value_parser = points)]
    points: Option<Points>,
    #[arg(long = "team", value_name = "NAME=A,B", value_parser = team)]
    teams: Vec<Team>,
}

#[derive(Args)]
pub struct Deck {
    #[arg(long, value_name = "LETTERS", value_parser = letters)]
    pub without: Option<Letters>,
    #[arg(long, value_parser = number::<u64>(Settings::SEEDS))]
    pub seed: Option<u64>,
}

// The settings of a new game.
#[derive(Args)]
pub struct SetUp {
    #[command(flatten)]
    scoring: Scoring,
    #[command(flatten)]
    language: Language,
    #[arg(long, value_name = "N", value_parser = number::<u32>(Settings::ROUNDS))]
    rounds: Option<u32>,
    #[arg(long, value_name = "TIME", value_parser = duration)]
    seconds: Option<u32>,
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = phrases())]
    phrases: Option<Phrases>,
    #[arg(long, value_name = "SOURCE", value_hint = ValueHint::DirPath)]
    pictures: Option<PathBuf>,
    #[command(flatten)]
    deck: Deck,
}

impl SetUp {
    /// The `usual` settings, with whatever the flags change.
    pub fn apply(&self, usual: Settings, root: &Root, console: &Console) -> Result<Settings, Problem> {
        let mut settings = self.scoring.with(&self.language).apply(Settings {
            rounds: self.rounds.unwrap_or(usual.rounds),
            seconds: self.seconds.unwrap_or(usual.seconds),
            phrases: self.phrases.or(usual.phrases),
            without: self.deck.without.unwrap_or(usual.without),
            seed: self.deck.seed.or(usual.seed),
            ..usual
        })?;
        if let Some(source) = self.pictures.as_deref().map(PictureSource::parse) {
            settings.choose_pictures(store::checked_source(root, &source)?, console.lang.unwrap_or_default());
        }
        settings.check_team_names()?;
        Ok(settings)
    }
}

impl Sheets {
    pub fn select(&self, root: &Root, scoring: Scoring) -> Result<(Selection, Overrides), Problems> {
        let selection = match self.round {
            Some(number) => {
                let game = GameFolder::at_root(root);
                let location = game.existing_round(number)?;
                Selection::round(game, location)
            }
            None => Selection::of(root, &self.paths)?,
        };
        Ok((selection, self.overrides(&scoring)))
    }

    pub fn overrides(&self, scoring: &Scoring) -> Overrides {
        Overrides { letter: self.letter, ..scoring.with(&self.language) }
    }

    /// The heat that is meant, if one is, with the round's number if that was given.
    pub fn heat(&self, root: &Root) -> Result<Option<(HeatFolder, Option<u32>)>, Problems> {
        let heat = match &self.paths[..] {
            [] => HeatFolder::at_root(root)?,
            [folder] => HeatFolder::at(root, folder)?,
            _ => None,
        };
        Ok(heat.map(|heat| (heat, self.round)))
    }

    /// How to reach the same sheets again. A round's folder will do, unless it holds other ones.
    pub fn round_arguments(
        &self,
        selection: &Selection,
        overrides: &Overrides,
        warnings: &[Warning],
    ) -> RoundArguments {
        let is_partial = warnings.iter().any(|warning| matches!(warning, Warning::Forgotten { .. }));
        let paths = if is_partial || selection.has_loose_sheets() { self.paths.clone() } else { Vec::new() };
        RoundArguments { paths, ..round_arguments(overrides) }
    }
}

impl Scoring {
    pub fn with(&self, language: &Language) -> Overrides {
        Overrides { letter: None, lang: language.lang, points: self.points, teams: self.teams.clone() }
    }
}

/// The flags that a printed command must repeat to see the same rounds.
pub fn round_arguments(overrides: &Overrides) -> RoundArguments {
    RoundArguments {
        paths: Vec::new(),
        letter: overrides.letter,
        lang: overrides.lang,
        points: overrides.points,
        teams: overrides.teams.clone(),
    }
}
