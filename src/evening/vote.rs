//! The vote on a round: the rule on phrases if it is wanted, a checklist, the other questions one by one,
//! then challenges. Each ruling is saved at once.

use foldhash::{HashMap, HashSet};

use super::{Event, Outcome, Rescue, VoteAction, challenge};
use crate::problem::{Problem, Result, RulingFault, Warning};
use crate::report::view::{CheckLine, QuestionView, RoundView, checklist};
use crate::rules::amend::{Amendment, Request};
use crate::rules::{Decision, Game, Phrases, Round, Ruling, Tally};
use crate::sheet::Player;
use crate::store::{self, Lock, Overrides, Selection};
use crate::words::Vocabulary;

pub struct Vote {
    pub round: u32,
    selection: Selection,
    overrides: Overrides,
    /// A game of this round alone, so that a fault in another stops no vote.
    scored: Result<Game>,
    voters: Vec<Player>,
    /// What going back undoes, the latest last.
    history: Vec<PastAction>,
    /// What has been asked about since the checklist, or is yet to be. It only grows, so that the
    /// questions keep their order and their numbers.
    topics: Vec<String>,
    challenge: Option<Decision>,
    /// The motion that is being put to the table, and the ballots cast on it.
    motion: Option<Decision>,
    ballots: Vec<(Player, bool)>,
}

enum PastAction {
    Ruled(Amendment),
    Skipped(Decision),
    /// Left the checklist with nothing decided.
    Unchecked,
    ChosePhrases(Option<Phrases>),
}

pub struct VoteView<'a> {
    pub round: RoundView<'a>,
    /// The pairs that a rule on phrases would settle. While there is one, nothing else is asked.
    pub phrases: Vec<QuestionView<'a>>,
    /// What the vote opens on. It is empty once any question has been answered.
    pub checklist: Vec<CheckLine<'a>>,
    pub asked: Option<Asked<'a>>,
    /// The round's players, and their ballots on what is asked.
    pub voters: Vec<(&'a Player, Option<bool>)>,
    pub warnings: &'a [Warning],
    scored: &'a Round,
}

pub enum Asked<'a> {
    /// Question `number` of `of`. A question that follows from an answer keeps the number.
    Question {
        question: QuestionView<'a>,
        number: usize,
        of: usize,
    },
    Challenge(&'a Decision),
}

impl Vote {
    pub fn new(round: u32, selection: Selection, overrides: Overrides, vocabulary: &mut Vocabulary) -> Self {
        let scored = store::load_alone(&selection, &overrides, vocabulary);
        let mut vote = Self {
            round,
            selection,
            overrides,
            scored,
            voters: Vec::new(),
            history: Vec::new(),
            topics: Vec::new(),
            challenge: None,
            motion: None,
            ballots: Vec::new(),
        };
        vote.follow_round();
        vote
    }

    pub fn refresh(&mut self, vocabulary: &mut Vocabulary) {
        self.scored = store::load_alone(&self.selection, &self.overrides, vocabulary);
        self.follow_round();
    }

    /// Ballots last only as long as their motion and their voters.
    fn follow_round(&mut self) {
        self.follow_topics();
        let Ok(view) = self.view() else { return };
        let motion = view.asked.as_ref().map(|asked| asked.motion().clone());
        self.voters = store::voters(&self.selection, &view.scored.board);
        if motion != self.motion {
            self.motion = motion;
            self.ballots.clear();
        }
        self.ballots.retain(|(voter, _)| self.voters.contains(voter));
    }

    fn follow_topics(&mut self) {
        let Ok(game) = &self.scored else { return };
        let round = &game.rounds[0];
        if self.is_opening() {
            self.topics.clear();
        }
        let mut known: HashSet<_> = self.topics.iter().cloned().collect();
        let topics = round.questions().iter().map(|question| question.topic(&round.board));
        self.topics.extend(topics.filter(|topic| known.insert(topic.clone())));
    }

    fn is_opening(&self) -> bool {
        self.history.iter().all(|past| matches!(past, PastAction::ChosePhrases(_)))
    }

    /// A game of this round alone, or why it cannot be scored.
    pub fn game(&self) -> Result<&Game, &[Problem]> {
        self.scored.as_ref().map_err(|problems| &problems.0[..])
    }

    pub fn view(&self) -> Result<VoteView<'_>, &[Problem]> {
        let game = self.game()?;
        let round = RoundView::new(game, 0);
        let numbers: HashMap<_, _> = self.topics.iter().zip(1..).collect();
        let scored = &game.rounds[0];
        let is_pair_by_pair = self.history.iter().any(|past| matches!(past, PastAction::ChosePhrases(None)));
        let asks_rule = !is_pair_by_pair && self.challenge.is_none();
        let phrases = scored.questions().iter().filter(|question| asks_rule && scored.awaits_rule(question));
        let phrases: Vec<_> = phrases.map(|question| QuestionView::new(scored, question)).collect();
        let open = scored.questions().iter().filter(|question| {
            phrases.is_empty() && !self.is_skipped(&question.decision(&scored.board, true))
        });
        let numbered =
            open.filter_map(|question| Some((*numbers.get(&question.topic(&scored.board))?, question)));
        let asked = match (&self.challenge, numbered.min_by_key(|(number, _)| *number)) {
            (Some(challenge), _) => Some(Asked::Challenge(challenge)),
            (None, Some((number, question))) => Some(Asked::Question {
                question: QuestionView::new(scored, question),
                number,
                of: numbers.len(),
            }),
            (None, None) => None,
        };
        let is_opening = self.is_opening() && self.challenge.is_none() && phrases.is_empty();
        let checklist = if is_opening { checklist(scored) } else { Vec::new() };
        let ballot = |voter| self.ballots.iter().find(|(other, _)| other == voter).map(|&(_, yes)| yes);
        let voters = self.voters.iter().map(|voter| (voter, ballot(voter))).collect();
        Ok(VoteView { round, phrases, checklist, asked, voters, warnings: &game.warnings, scored })
    }

    fn is_skipped(&self, motion: &Decision) -> bool {
        self.history.iter().any(|past| matches!(past, PastAction::Skipped(skipped) if skipped == motion))
    }

    /// The legal actions that need nothing typed.
    pub fn actions(&self, view: &VoteView) -> Vec<VoteAction> {
        let mut actions = Vec::new();
        if let Some(asked) = &view.asked {
            let motion = || asked.motion().clone();
            actions.extend([true, false].map(|yes| VoteAction::Answer { motion: motion(), yes }));
            if !self.ballots.is_empty() {
                actions.push(VoteAction::CountBallots { motion: motion() });
            }
            match asked {
                Asked::Question { .. } => actions.push(VoteAction::Skip { motion: motion() }),
                Asked::Challenge(_) => actions.push(VoteAction::Withdraw),
            }
        } else if !view.phrases.is_empty() {
            actions.extend([Some(Phrases::Own), Some(Phrases::Head), None].map(VoteAction::ChoosePhrases));
        } else {
            if view.has_open_questions() {
                actions.push(VoteAction::AskAgain);
            }
            actions.extend(view.scored.rulings.iter().cloned().map(VoteAction::Annul));
        }
        if !self.history.is_empty() && self.challenge.is_none() {
            actions.push(VoteAction::Undo);
        }
        actions
    }

    pub fn carry_out(
        &mut self,
        lock: &Lock,
        action: VoteAction,
        vocabulary: &mut Vocabulary,
    ) -> Result<Outcome> {
        let ruling = match action {
            VoteAction::ChoosePhrases(rule) => {
                let mut outcome = Outcome::default();
                if rule.is_some() {
                    outcome = self.set_phrases(lock, rule)?;
                    self.topics.clear();
                }
                self.history.push(PastAction::ChosePhrases(rule));
                return Ok(outcome);
            }
            VoteAction::Check(decisions) if decisions.is_empty() => {
                self.history.push(PastAction::Unchecked);
                return Ok(Outcome::default());
            }
            VoteAction::Check(decisions) => {
                let outcome = self.rule(lock, Request::Answers(decisions), vocabulary)?;
                self.topics.clear();
                return Ok(outcome);
            }
            VoteAction::Answer { motion, yes } => {
                Ruling::voted(if yes { motion } else { motion.opposite() }, None)
            }
            VoteAction::ShowHands { motion, hands } => self.by_hands(&motion, hands),
            VoteAction::Cast { motion, voter, yes } => {
                self.ballots.retain(|(other, _)| *other != voter);
                self.ballots.push((voter, yes));
                if self.ballots.len() < self.voters.len() {
                    return Ok(Outcome::default());
                }
                self.by_ballots(&motion)
            }
            VoteAction::CountBallots { motion } => self.by_ballots(&motion),
            VoteAction::Annul(ruling) => return self.rule(lock, Request::Drop(ruling), vocabulary),
            VoteAction::Amend(request) => return self.rule(lock, request, vocabulary),
            VoteAction::Undo => return self.undo(lock, vocabulary),
            VoteAction::Skip { motion } => {
                self.history.push(PastAction::Skipped(motion));
                return Ok(Outcome::default());
            }
            VoteAction::AskAgain => {
                self.history.retain(|past| !matches!(past, PastAction::Skipped(_)));
                return Ok(Outcome::default());
            }
            VoteAction::Challenge(motion) => {
                self.challenge = Some(motion);
                return Ok(Outcome::default());
            }
            VoteAction::Withdraw => {
                self.challenge = None;
                return Ok(Outcome::default());
            }
        };
        let outcome = self.rule(lock, Request::Add(ruling), vocabulary)?;
        self.challenge = None;
        Ok(outcome)
    }

    /// Records what the table told apart as it read aloud. That comes before the vote, so going back leaves it.
    pub fn take_heard(
        &self,
        lock: &Lock,
        heard: Vec<(Player, String)>,
        vocabulary: &mut Vocabulary,
    ) -> Result<Outcome> {
        if heard.is_empty() || self.scored.is_err() {
            return Ok(Outcome::default());
        }
        let change =
            store::rule(lock, &self.selection, &self.overrides, Request::Heard(heard), vocabulary)?.change;
        Ok(if change.amendment.added.is_empty() { Outcome::default() } else { Event::Ruled(change).into() })
    }

    fn by_hands(&self, motion: &Decision, hands: usize) -> Ruling {
        Ruling::voted(motion.earning(), Some(Tally::among(self.voters.len(), hands)))
    }

    fn by_ballots(&self, motion: &Decision) -> Ruling {
        self.by_hands(motion, self.ballots.iter().filter(|&&(_, yes)| yes == motion.earns_points()).count())
    }

    fn rule(&mut self, lock: &Lock, request: Request, vocabulary: &mut Vocabulary) -> Result<Outcome> {
        let ruled = store::rule(lock, &self.selection, &self.overrides, request, vocabulary)?;
        self.history.push(PastAction::Ruled(ruled.change.amendment.clone()));
        Ok(Outcome { event: Some(Event::Ruled(ruled.change)), warnings: ruled.warnings })
    }

    fn set_phrases(&self, lock: &Lock, rule: Option<Phrases>) -> Result<Outcome> {
        store::set_phrases(lock, &self.selection.game, rule)?;
        Ok(Event::ChosePhrases(rule).into())
    }

    /// A ruling that has been overtaken is passed over, so that those before it still can be.
    fn undo(&mut self, lock: &Lock, vocabulary: &mut Vocabulary) -> Result<Outcome> {
        let amendment = match self.history.pop() {
            Some(PastAction::Ruled(amendment)) => amendment,
            Some(PastAction::ChosePhrases(Some(_))) => return self.set_phrases(lock, None),
            _ => return Ok(Outcome::default()),
        };
        match store::rule(
            lock,
            &self.selection,
            &self.overrides,
            Request::Undo(amendment.clone()),
            vocabulary,
        ) {
            Ok(ruled) => Ok(Event::Ruled(ruled.change).into()),
            Err(problems) => {
                if !matches!(problems.0[..], [Problem::Ruling(RulingFault::Overtaken)]) {
                    self.history.push(PastAction::Ruled(amendment));
                }
                Err(problems)
            }
        }
    }
}

impl VoteView<'_> {
    pub fn has_open_questions(&self) -> bool {
        self.scored.has_questions()
    }

    /// What a challenge that is typed as `word`, `word x2` or `word = word` may put to the table.
    pub fn motions(&self, typed: &str) -> Result<Vec<Decision>, RulingFault> {
        challenge::motions(self.scored, typed)
    }

    /// The words without points, each with the challenge that may rescue it.
    pub fn rescues(&self) -> Vec<Rescue<'_>> {
        challenge::rescues(self.scored)
    }

    /// Whether an action that carries something typed or counted fits the vote as it stands.
    pub(super) fn takes(&self, action: &VoteAction) -> bool {
        let asked = self.asked.as_ref().map(Asked::motion);
        match action {
            VoteAction::Check(decisions) => {
                let questions = self.checklist.iter().flat_map(|line| &line.questions);
                let answers: HashSet<_> = questions.map(|question| question.motion.earning()).collect();
                !answers.is_empty() && decisions.iter().all(|decision| answers.contains(&decision.earning()))
            }
            VoteAction::ShowHands { motion, hands } => asked == Some(motion) && *hands <= self.voters.len(),
            VoteAction::Cast { motion, voter, .. } => {
                asked == Some(motion) && self.voters.iter().any(|&(other, _)| other == voter)
            }
            VoteAction::Challenge(_) => asked.is_none(),
            VoteAction::Amend(_) => true,
            _ => false,
        }
    }
}

impl Asked<'_> {
    pub fn motion(&self) -> &Decision {
        match self {
            Self::Question { question, .. } => &question.motion,
            Self::Challenge(motion) => motion,
        }
    }
}
