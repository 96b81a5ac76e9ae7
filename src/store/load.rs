//! Reads a round or a game from disk, and scores it.

use super::files::sheets::Findings;
use super::folder::GameFolder;
use super::lock::recover;
use super::select::{SelectedRound, Selection};
use crate::problem::{Problem, Problems, Result, Warning};
use crate::rules::{Game, Points, Round, RoundInput, Settings, Team};
use crate::words::{Lang, Letter, Vocabulary};

/// Flags, which override settings.
#[derive(Clone, Default)]
pub struct Overrides {
    pub letter: Option<Letter>,
    pub lang: Option<Lang>,
    pub points: Option<Points>,
    pub teams: Vec<Team>,
}

/// A game through the last round asked for.
pub struct Loaded {
    pub game: Game,
    /// Indices into the game's rounds.
    pub asked: Vec<usize>,
}

pub struct LoadedRound {
    pub round: Round,
    pub warnings: Vec<Warning>,
}

impl Overrides {
    pub fn apply(&self, mut settings: Settings) -> Result<Settings, Problem> {
        settings.lang = self.lang.or(settings.lang);
        settings.points = self.points.unwrap_or(settings.points);
        if !self.teams.is_empty() {
            settings.teams.clone_from(&self.teams);
        }
        settings.check_roster().map_err(Problem::Roster)?;
        Ok(settings)
    }
}

/// Scores the selected rounds, and those before them for the running totals.
pub fn load_game(
    selection: &Selection,
    overrides: &Overrides,
    vocabulary: &mut Vocabulary,
) -> Result<Loaded> {
    recover(&selection.game)?;
    let mut rounds = selection.rounds.clone();
    let mut findings = Findings::default();
    let last = rounds.last().map(|round| &round.location);
    if last.is_none_or(|last| last.game.is_some()) {
        let is_wanted = |number: u32| {
            last.is_none_or(|last| number < last.number)
                && selection.rounds.iter().all(|round| round.location.number != number)
        };
        let (locations, strays) = selection.game.survey()?;
        findings.warnings.extend(strays);
        let earlier: Vec<_> = locations
            .into_iter()
            .filter(|location| is_wanted(location.number))
            .map(SelectedRound::whole)
            .collect();
        rounds.extend(earlier);
        rounds.sort_by_key(|round| round.location.number);
    }
    let inputs = rounds.iter().map(|round| round.read(selection.game.root(), &mut findings)).collect();
    referee(selection, overrides, inputs, findings, vocabulary)
}

/// Scores the one selected round, whatever state the others are in.
pub fn load_round(
    selection: &Selection,
    overrides: &Overrides,
    vocabulary: &mut Vocabulary,
) -> Result<LoadedRound> {
    let mut game = load_alone(selection, overrides, vocabulary)?;
    let round = game.rounds.pop().ok_or_else(|| selection.game.nothing_to_score())?;
    Ok(LoadedRound { round, warnings: game.warnings })
}

/// The round that [`load_round`] gives, as a game of that one round.
pub fn load_alone(selection: &Selection, overrides: &Overrides, vocabulary: &mut Vocabulary) -> Result<Game> {
    recover(&selection.game)?;
    let mut findings = Findings::default();
    let root = selection.game.root();
    let input = match &selection.rounds[..] {
        [] => last_played(&selection.game, &mut findings)?,
        [round] => {
            // Two folders with its number are an error here as anywhere.
            if round.location.game.is_some() {
                selection.game.rounds()?;
            }
            Some(round.read(root, &mut findings))
        }
        _ => return Err(Problem::OneRoundOnly.into()),
    };
    let mut game = referee(selection, overrides, input.into_iter().collect(), findings, vocabulary)?.game;
    game.warnings
        .retain(|warning| !matches!(warning, Warning::MissingSheet { .. } | Warning::UnequalTeams { .. }));
    Ok(game)
}

/// The last round that is played, or has a file that cannot be read and may hold a word.
fn last_played(game: &GameFolder, findings: &mut Findings) -> Result<Option<RoundInput>> {
    for location in game.rounds()?.into_iter().rev() {
        let input = SelectedRound::whole(location).read(game.root(), findings);
        if input.is_played() || !findings.problems.is_empty() {
            return Ok(Some(input));
        }
    }
    Ok(None)
}

fn referee(
    selection: &Selection,
    overrides: &Overrides,
    mut inputs: Vec<RoundInput>,
    findings: Findings,
    vocabulary: &mut Vocabulary,
) -> Result<Loaded> {
    let Findings { mut problems, mut warnings } = findings;
    problems.splice(..0, selection.unreadable());
    warnings.extend(selection.passed_over());
    let settings = match selection.game.settings() {
        Ok(settings) => overrides.apply(settings)?,
        Err(first) => return Err(Problems(first.0.into_iter().chain(problems).collect())),
    };
    let is_selected = |number| selection.rounds.iter().any(|round| round.location.number == number);
    for input in &mut inputs {
        input.must_count = selection.must_count && is_selected(input.location.number);
    }
    let mut asked: Vec<_> =
        inputs.iter().filter(|input| input.is_played()).map(|input| input.location.number).collect();
    if selection.rounds.is_empty() {
        asked.drain(..asked.len().saturating_sub(1));
    } else {
        asked.retain(|&number| is_selected(number));
    }
    match (&asked[..], overrides.letter) {
        ([], _) if problems.is_empty() => return Err(nothing(selection, warnings).into()),
        ([_, _, ..], Some(_)) => return Err(Problem::OneRoundOnly.into()),
        _ => inputs.retain(|input| asked.last().is_none_or(|&last| input.location.number <= last)),
    }
    for input in inputs.iter_mut().filter(|input| asked.contains(&input.location.number)) {
        input.letter = overrides.letter;
    }

    let mut game = match Game::new(selection.game.path().to_owned(), settings, inputs, vocabulary) {
        Ok(game) if problems.is_empty() => game,
        Ok(_) => return Err(Problems(problems)),
        Err(Problems(mut more)) => {
            // With a sheet unread, what the others say of the letter means little.
            more.retain(|problem| {
                problems.is_empty()
                    || !matches!(problem, Problem::UnclearLetter { .. } | Problem::StaleLetter { .. })
            });
            return Err(Problems(problems.into_iter().chain(more).collect()));
        }
    };
    warnings.append(&mut game.warnings);
    game.warnings = warnings;
    let asked =
        (0..game.rounds.len()).filter(|&at| asked.contains(&game.rounds[at].board.location.number)).collect();
    Ok(Loaded { game, asked })
}

/// The warnings may say why a folder full of files has no sheet.
fn nothing(selection: &Selection, warnings: Vec<Warning>) -> Problem {
    let mut problem = selection.game.nothing_to_score();
    if let Problem::NothingToScore { folder, passed_over, .. } = &mut problem {
        *passed_over = warnings;
        if let Some(round) = selection.rounds.first() {
            folder.clone_from(&round.location.folder);
        }
    }
    problem
}
