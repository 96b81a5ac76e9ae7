use std::time::Instant;

use anyhow::Result;
use clap::ArgGroup;

use crate::cli::Console;
use crate::cli::dialogue::{Leader, lead};
use crate::cli::flags::{Scoring, Sheets};
use crate::cli::terminal::Terminal;
use crate::cli::values::{number, phrases};
use crate::evening::Evening;
use crate::problem::Problem;
use crate::report::wording;
use crate::rules::amend::Request;
use crate::rules::{Decision, Phrases, Ruling, Tally};
use crate::store;
use crate::store::Root;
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
