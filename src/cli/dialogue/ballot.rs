//! Walks the table through a round's questions, then takes challenges. Each answer is saved at once.

use anyhow::Result;
use crossterm::event::KeyCode;

use crate::cli::terminal::{Key, Terminal};
use crate::problem::Problem;
use crate::report::Prompt;
use crate::report::view::{QuestionView, RoundView};
use crate::rules::amend::{self, Amendment, Request};
use crate::rules::{Decision, Round, Ruling, Tally};
use crate::store::{self, Overrides, Selection};
use crate::words::Vocabulary;

pub struct Ballot<'a> {
    terminal: &'a Terminal<'a>,
    selection: &'a Selection,
    overrides: &'a Overrides,
    vocabulary: Vocabulary,
    round: Round,
    /// All who play, whether or not they handed in a sheet.
    voters: usize,
    /// What going back undoes, last first.
    steps: Vec<Step>,
}

enum Step {
    Ruled(Amendment),
    /// A question, named by its answer yes.
    Skipped(Decision),
}

enum Answer {
    Ruling(Ruling),
    Skip,
    Back,
    Quit,
}

fn tallies(key: Key) -> bool {
    matches!(key, Key::Char('t' | 'v'))
}

fn goes_back(key: Key) -> bool {
    matches!(key, Key::Char('b' | 'r') | Key::Edit(KeyCode::Left | KeyCode::Backspace))
}

impl<'a> Ballot<'a> {
    pub fn new(
        terminal: &'a Terminal<'a>,
        selection: &'a Selection,
        overrides: &'a Overrides,
        round: Round,
        voters: usize,
    ) -> Self {
        Self {
            terminal,
            selection,
            overrides,
            vocabulary: Vocabulary::default(),
            round,
            voters,
            steps: Vec::new(),
        }
    }

    /// The round as the table leaves it, and whether the table went on to the end.
    pub fn hold(mut self, in_play: bool) -> Result<(Round, bool)> {
        loop {
            self.terminal.print("\n")?;
            let is_skipped = |yes: &Decision| {
                self.steps.iter().any(|step| matches!(step, Step::Skipped(skipped) if skipped == yes))
            };
            let mut open = self
                .round
                .questions
                .iter()
                .map(|question| (question, question.decision(&self.round.board, true)))
                .filter(|(_, yes)| !is_skipped(yes));
            let can_go_back = !self.steps.is_empty();
            if let Some((question, yes)) = open.next() {
                let position = (self.steps.len() + 1, self.steps.len() + 1 + open.count());
                self.terminal.tell(&self.terminal.console.voice.question(
                    &QuestionView::new(&self.round, question),
                    position,
                    self.terminal.console.err_styling,
                ))?;
                match self.ask(&yes, true)? {
                    Answer::Ruling(ruling) => self.record(ruling)?,
                    Answer::Skip => self.steps.push(Step::Skipped(yes)),
                    Answer::Back => self.go_back()?,
                    Answer::Quit => return Ok((self.round, false)),
                }
                continue;
            }
            self.terminal.prompt(&Prompt::EndKeys {
                open: self.round.questions.len(),
                can_go_back,
                in_play,
            })?;
            match self.terminal.choose(|key| {
                (matches!(key, Key::Enter | Key::Char('c' | 'q')) || (can_go_back && goes_back(key)))
                    .then_some(key)
            })? {
                Key::Char('c') => self.challenge()?,
                key if goes_back(key) => self.go_back()?,
                key => return Ok((self.round, key == Key::Enter)),
            }
        }
    }

    /// Puts a question whose answer yes is `yes`. A challenge can only be answered or dropped.
    fn ask(&self, yes: &Decision, is_question: bool) -> Result<Answer> {
        let can_go_back = is_question && !self.steps.is_empty();
        loop {
            self.terminal.prompt(&Prompt::AnswerKeys { can_skip: is_question, can_go_back })?;
            let key = self.terminal.choose(|key| {
                let is_offered = key.yes_or_no().is_some()
                    || tallies(key)
                    || key.skips()
                    || key.quits()
                    || key == Key::Escape;
                (is_offered || (can_go_back && goes_back(key))).then_some(key)
            })?;
            return Ok(match key.yes_or_no() {
                Some(true) => Answer::Ruling(Ruling::voted(yes.clone(), None)),
                Some(false) => Answer::Ruling(Ruling::voted(yes.clone().opposite(), None)),
                None if tallies(key) => match self.tally(yes)? {
                    Some(ruling) => Answer::Ruling(ruling),
                    None => continue,
                },
                None if key.quits() => Answer::Quit,
                None if goes_back(key) => Answer::Back,
                None => Answer::Skip,
            });
        }
    }

    fn tally(&self, yes: &Decision) -> Result<Option<Ruling>> {
        let earning = if yes.earns_points() { yes.clone() } else { yes.clone().opposite() };
        let voters = self.voters.max(self.round.board.players.len());
        self.terminal.prompt(&Prompt::Hands { earning: &earning, voters })?;
        let hands = self
            .terminal
            .read_number(&self.terminal.console.voice.prompt(&Prompt::HandsLabel), 0..=voters)?;
        Ok(hands.map(|hands| Ruling::voted(earning, Some(Tally::among(voters, hands)))))
    }

    /// Makes a change, or says why it is refused.
    fn change(&mut self, request: Request) -> Result<Option<Amendment>> {
        let console = self.terminal.console;
        let lock = store::lock(&self.selection.home())?;
        match store::rule(&lock, self.selection, self.overrides, request, &mut self.vocabulary) {
            Ok(ruled) => {
                self.terminal.tell(&console.voice.ruled(&ruled.change))?;
                self.round = ruled.round;
                Ok(Some(ruled.change.amendment))
            }
            Err(problems) => {
                self.terminal.tell(&console.errors(&problems.0))?;
                // The sheets may have changed under the question.
                if let Ok(loaded) = store::load_round(self.selection, self.overrides, &mut self.vocabulary) {
                    self.round = loaded.round;
                }
                Ok(None)
            }
        }
    }

    fn record(&mut self, ruling: Ruling) -> Result<()> {
        let amendment = self.change(Request::Add(ruling))?;
        self.steps.extend(amendment.map(Step::Ruled));
        Ok(())
    }

    fn go_back(&mut self) -> Result<()> {
        if let Some(Step::Ruled(amendment)) = self.steps.pop() {
            self.change(Request::Undo(amendment))?;
        }
        Ok(())
    }

    fn challenge(&mut self) -> Result<()> {
        self.terminal.clear()?;
        if let Ok(loaded) = store::load_game(self.selection, self.overrides, &mut self.vocabulary)
            && let Some(&at) = loaded.asked.last()
        {
            self.terminal
                .print(&(self.terminal.page().notable_words(&RoundView::new(&loaded.game, at)) + "\n"))?;
        }
        self.terminal.prompt(&Prompt::WhichWord)?;
        loop {
            let typed = self.terminal.read_line("> ", "")?;
            if typed.is_empty() {
                return Ok(());
            }
            match self.motion(&typed) {
                Ok(Some(yes)) => {
                    self.terminal.tell(
                        &self.terminal.console.voice.challenge(&yes, self.terminal.console.err_styling),
                    )?;
                    return if let Answer::Ruling(ruling) = self.ask(&yes, false)? {
                        self.record(ruling)
                    } else {
                        Ok(())
                    };
                }
                Ok(None) => return Ok(()),
                Err(error) => {
                    self.terminal.tell(&self.terminal.console.errors(&[error.downcast::<Problem>()?]))?
                }
            }
        }
    }

    /// What `typed` asks the table to agree to: `word`, `word x2` or `word = word`.
    fn motion(&mut self, typed: &str) -> Result<Option<Decision>> {
        let mut authors =
            |word: &str| amend::authors(&self.round, word, &mut self.vocabulary).map_err(Problem::Ruling);
        if let Some((a, b)) = typed.split_once('=') {
            authors(a.trim()).and(authors(b.trim()))?;
            return Ok(Some(Decision::Pair { words: [a, b].map(|word| word.trim().to_owned()), same: true }));
        }
        let repeated = typed
            .rsplit_once(" x")
            .and_then(|(word, uses)| Some((word, Some(uses.parse().ok().filter(|&uses| uses > 1)?))));
        let (word, uses) = repeated.unwrap_or((typed, None));
        let authors = authors(word)?;
        let sheets = authors
            .chunk_by(|a, b| a == b)
            .map(|entries| (self.round.board.players[entries[0]].name(), entries.len()));
        let players: Vec<_> = sheets
            .filter(|&(_, written)| written >= uses.unwrap_or(1) as usize)
            .map(|(name, _)| name)
            .collect();
        if let Some(uses) = uses.filter(|_| players.is_empty()) {
            return self.terminal.prompt(&Prompt::NobodyRepeats { uses }).map(|()| None);
        }
        let player = if let [only] = players[..] {
            uses.map(|_| only)
        } else {
            self.terminal.prompt(&Prompt::WhoseWord { players: &players, may_be_all: uses.is_none() })?;
            self.terminal.read_number("> ", 1..=players.len())?.map(|number| players[number - 1])
        };
        let is_complete = uses.is_none() || player.is_some();
        Ok(is_complete.then(|| Decision::Word {
            word: word.to_owned(),
            counts: true,
            player: player.map(str::to_owned),
            uses,
        }))
    }
}
