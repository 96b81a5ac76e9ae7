use std::time::Instant;

use anyhow::Result;
use clap::ArgGroup;

use crate::cli::Console;
use crate::cli::dialogue::{Leader, heat_vote, lead};
use crate::cli::flags::{Scoring, Sheets, round_arguments};
use crate::cli::terminal::Terminal;
use crate::cli::values::{number, phrases};
use crate::evening::{Evening, HeatVote};
use crate::problem::Problem;
use crate::report::wording;
use crate::rules::amend::Request;
use crate::rules::{Decision, Phrases, Ruling, Tally};
use crate::store::{self, HeatFolder, HeatRound, Root};
use crate::tournament::questions;
use crate::words::Vocabulary;

#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("request").args(["same", "different", "accept", "reject", "forget", "suggested"]),
    group = ArgGroup::new("motion").args(["same", "different", "accept", "reject"]),
    group = ArgGroup::new("word").args(["same", "different", "accept", "reject", "forget"])
)]
pub struct Vote {
    #[command(flatten)]
    sheets: Sheets,
    #[command(flatten)]
    ruling: RulingFlags,
    #[command(flatten)]
    scoring: Scoring,
}

#[derive(clap::Args)]
struct RulingFlags {
    #[arg(long, num_args = 2, value_names = ["A", "B"], action = clap::ArgAction::Set)]
    same: Option<Vec<String>>,
    #[arg(long, num_args = 2, value_names = ["A", "B"], action = clap::ArgAction::Set)]
    different: Option<Vec<String>>,
    #[arg(long, value_name = "WORD")]
    accept: Option<String>,
    #[arg(long, value_name = "WORD")]
    reject: Option<String>,
    #[arg(long, value_name = "WORD")]
    forget: Option<String>,
    #[arg(long)]
    suggested: bool,
    #[arg(long, value_name = "RULE", ignore_case = true, conflicts_with_all = ["motion", "forget", "player", "pro", "against", "uses"], value_parser = phrases())]
    phrases: Option<Phrases>,
    #[arg(long, value_name = "NAME", requires = "word", conflicts_with = "suggested")]
    player: Option<String>,
    #[arg(long, value_name = "N", requires_all = ["accept", "player"], conflicts_with_all = ["same", "different", "reject", "forget", "suggested"], value_parser = number::<u32>(Decision::USES))]
    uses: Option<u32>,
    #[arg(long = "for", value_name = "N", requires_all = ["motion", "against"], conflicts_with_all = ["forget", "suggested"], value_parser = number::<u32>(Tally::HANDS))]
    pro: Option<u32>,
    #[arg(long, value_name = "N", requires = "pro", conflicts_with_all = ["forget", "suggested"], value_parser = number::<u32>(Tally::HANDS))]
    against: Option<u32>,
}

impl Vote {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        match self.sheets.heat(root)? {
            Some((heat, number)) => self.in_heat(heat, number, console),
            None => self.in_game(root, console),
        }
    }

    fn in_heat(self, heat: HeatFolder, number: Option<u32>, console: &Console) -> Result<()> {
        let messages = &console.messages;
        let overrides = self.sheets.overrides(&self.scoring);
        let mut vocabulary = Vocabulary::default();
        let phrases = self.ruling.phrases;
        if phrases.is_some() {
            heat.set_phrases(&heat.lock()?, |_, _| phrases)?;
            console.tell(&wording::phrases_recorded_in_heat(messages, phrases));
        }
        let round = if let Some(request) = self.ruling.request() {
            let locks = heat.lock()?;
            let round = heat.load_round(number, &overrides, &mut vocabulary)?;
            let ruled = heat.rule(&locks, round, &overrides, |_| Some(request.clone()), &mut vocabulary)?;
            console.warn(&ruled.round.warnings);
            console.tell(&wording::ruled_in_heat(messages, &ruled.changes));
            ruled.round
        } else if phrases.is_some() {
            let Ok(round) = heat.load_round(number, &overrides, &mut vocabulary) else { return Ok(()) };
            round
        } else {
            let round = heat.load_round(number, &overrides, &mut vocabulary)?;
            hold_in_heat(HeatVote::new(heat.clone(), round, overrides.clone()), console)?
        };
        let open = questions::distinct(&round.rounds).len();
        let arguments = round_arguments(&overrides);
        console.tell(&wording::after_ruling_in_heat(messages, heat.path(), round.number, open, &arguments));
        Ok(())
    }

    fn in_game(self, root: &Root, console: &Console) -> Result<()> {
        let (selection, overrides) = self.sheets.select(root, self.scoring)?;
        let mut vocabulary = Vocabulary::default();
        let phrases = self.ruling.phrases;
        if phrases.is_some() {
            store::set_phrases(&store::lock(&selection.game)?, &selection.game, phrases)?;
            console.tell(&wording::phrases_recorded(&console.messages, phrases));
        }
        let (round, warnings) = if let Some(request) = self.ruling.request() {
            let ruled = store::rule(
                &store::lock(&selection.home())?,
                &selection,
                &overrides,
                request,
                &mut vocabulary,
            )?;
            console.warn(&ruled.warnings);
            console.tell(&wording::ruled(&console.messages, &ruled.change));
            (ruled.round, ruled.warnings)
        } else if phrases.is_some() {
            // The rule needs no round, and may come before the first.
            let Ok(loaded) = store::load_round(&selection, &overrides, &mut vocabulary) else {
                return Ok(());
            };
            (loaded.round, loaded.warnings)
        } else {
            let loaded = store::load_round(&selection, &overrides, &mut vocabulary)?;
            let Some(terminal) = Terminal::for_dialogue(console) else {
                console.warn(&loaded.warnings);
                return Err(Problem::VoteNeedsTerminal.into());
            };
            // A sheet that comes in meanwhile must not move the vote on to a later round.
            let location = &loaded.round.board.location;
            let selection = selection.clone().pinned_to(location);
            let evening =
                Evening::for_vote(location.number, selection.clone(), overrides.clone(), Instant::now());
            hold(terminal, evening, console)?;
            let loaded = store::load_round(&selection, &overrides, &mut vocabulary)?;
            (loaded.round, loaded.warnings)
        };
        console.tell(&wording::after_ruling(
            &console.messages,
            &round,
            &self.sheets.round_arguments(&selection, &overrides, &warnings),
        ));
        Ok(())
    }
}

/// The screens go when the vote ends, so what it changed is printed then.
fn hold(terminal: Terminal, evening: Evening, console: &Console) -> Result<()> {
    let mut leader = Leader::new(terminal, evening);
    let led = lead(&mut leader);
    drop(leader.terminal);
    for change in &leader.changes {
        console.tell(change);
    }
    led.map(drop)
}

/// The same for a heat, whose warnings are printed then too. Gives the round as it is left.
fn hold_in_heat(mut vote: HeatVote, console: &Console) -> Result<HeatRound> {
    let mut events = Vec::new();
    let held = match Terminal::for_dialogue(console) {
        Some(terminal) if vote.asked().is_some() => heat_vote::hold(terminal, &mut vote, &mut events),
        Some(_) => Ok(()),
        None => Err(Problem::VoteNeedsTerminal.into()),
    };
    console.warn(&vote.round.warnings);
    for event in &events {
        console.tell(&heat_vote::told(&console.messages, event));
    }
    held.map(|()| vote.round)
}

impl RulingFlags {
    fn request(self) -> Option<Request> {
        let pair = |words: Option<Vec<String>>, same| {
            Some(Decision::Pair { words: words?.try_into().ok()?, same, player: self.player.clone() })
        };
        let word = |word: Option<String>, counts| {
            Some(Decision::Word { word: word?, counts, player: self.player.clone(), uses: self.uses })
        };
        let motion = pair(self.same, true)
            .or(pair(self.different, false))
            .or(word(self.accept, true))
            .or(word(self.reject, false));
        let ruling =
            motion.map(|motion| Request::Add(Ruling::voted(motion, Tally::of(self.pro, self.against))));
        ruling
            .or(self.forget.map(|word| Request::Forget { word, player: self.player }))
            .or(self.suggested.then_some(Request::Suggested))
    }
}
