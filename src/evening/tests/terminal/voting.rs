use super::*;
use crate::rules::roster::RosterRequest;

impl Table {
    /// Voting on a first round with these sheets.
    fn voting(sheets: &[&str]) -> Self {
        let mut table = Self::new("");
        table.start('C', sheets);
        table.act(Action::Score);
        table
    }

    #[track_caller]
    fn vote_view(&self) -> Box<VoteView<'_>> {
        let Scene::Voting(vote) = self.view().scene else { panic!("no vote") };
        vote
    }

    #[track_caller]
    fn motion(&self) -> Decision {
        self.vote_view().asked.expect("nothing is asked").motion().clone()
    }

    #[track_caller]
    fn vote(&mut self, action: VoteAction) {
        self.act(Action::Vote(action));
    }

    #[track_caller]
    pub(super) fn answer(&mut self, yes: bool) {
        self.vote(VoteAction::Answer { motion: self.motion(), yes });
    }

    fn cast(&mut self, step: Step, name: &str, motion: &Decision, yes: bool) -> Result<Outcome> {
        let ballot = VoteAction::Cast { motion: motion.clone(), voter: Player::new(name), yes };
        self.attempt(&Actor::Player(Player::new(name)), step, Action::Vote(ballot))
    }

    fn rulings(&self) -> String {
        let file = self.read("round1/round.toml").unwrap();
        let rulings = file.split("[[ruling]]").skip(1);
        rulings
            .map(|ruling| ruling.trim().replace('\n', ", ").replace('"', ""))
            .collect::<Vec<_>>()
            .join("; ")
    }
}

#[test]
fn going_back_leaves_alone_what_was_ruled_elsewhere_since() {
    let mut table = Table::voting(&["coq", "cil", "cor"]);
    table.rule_elsewhere(counts("coq").opposite());
    table.vote(VoteAction::Challenge(counts("coq")));
    table.vote(VoteAction::ShowHands { motion: table.motion(), hands: 3 });
    table.rule_elsewhere(counts("coq"));
    assert!(table.refusal(table.step(), Action::Vote(VoteAction::Undo)).contains("Overtaken"));
    assert_eq!(table.rulings(), "accept = coq");
}

#[test]
fn going_back_restores_no_ruling_that_a_newer_one_contradicts() {
    let mut table = Table::voting(&["coq", "cil"]);
    table.rule_elsewhere(counts("coq").opposite());
    table.vote(VoteAction::Annul(Ruling::voted(counts("coq").opposite(), None)));
    table.rule_elsewhere(counts("coq"));
    assert!(table.refusal(table.step(), Action::Vote(VoteAction::Undo)).contains("Overtaken"));
    assert_eq!(table.rulings(), "accept = coq");
}

#[test]
fn going_back_restores_the_ruling_that_was_replaced() {
    let mut table = Table::voting(&["cheval", "chevl"]);
    let motion = table.motion();
    table.answer(false);
    table.vote(VoteAction::Challenge(motion));
    table.answer(true);
    let step = table.step();
    table.vote(VoteAction::Undo);
    assert!(table.refusal(step, Action::Vote(VoteAction::Undo)).contains("Stale"));
    assert_eq!(table.rulings(), "different = [cheval, chevl]");
}

#[test]
fn a_question_that_was_settled_elsewhere_takes_no_answer() {
    let mut table = Table::voting(&["cheval|cochon", "chevl|cochn"]);
    let motion = table.motion();
    table.rule_elsewhere(motion.clone());
    assert!(
        table
            .refusal(table.step(), Action::Vote(VoteAction::Answer { motion, yes: false }))
            .contains("Stale")
    );
    assert_eq!(table.rulings(), "same = [cheval, chevl]");
}

#[test]
fn those_who_join_later_have_no_hand_in_an_earlier_round() {
    let mut table = Table::new("");
    table.play('C', &["coq", "cil", "cor"]);
    for name in ["Dan", "Eva"] {
        table.act(Action::ChangeRoster(RosterRequest::Add { name: name.to_owned(), team: None }));
    }
    table.play('B', &["bol"]);
    table.act(Action::Revisit(1));
    table.vote(VoteAction::Challenge(counts("coq")));
    assert!(table.cast(table.step(), "Dan", &counts("coq"), false).is_err());
    table.vote(VoteAction::ShowHands { motion: table.motion(), hands: 2 });
    assert_eq!(table.rulings(), "accept = coq, for = 2, against = 1");
}

#[test]
fn each_voter_has_one_ballot_and_the_last_settles_the_motion() {
    let mut table = Table::voting(&["cheval", "chevl", "coq"]);
    let step = table.step();
    let motion = table.motion();
    for (name, yes) in [("Ana", true), ("Ben", false), ("ana", false)] {
        table.cast(step, name, &motion, yes).unwrap();
    }
    assert_eq!(table.rulings(), "");
    table.cast(step, "Cyd", &motion, true).unwrap();
    assert_eq!(table.rulings(), "different = [cheval, chevl], for = 2, against = 1");
    assert!(table.cast(step, "Cyd", &motion, true).is_err());
    assert!(table.refusal(step, Action::Vote(VoteAction::Undo)).contains("Stale"));
}

#[test]
fn ballots_that_are_not_cast_earn_no_points_and_none_passes_to_another_motion() {
    let mut table = Table::voting(&["cheval|cochon", "chevl|cochn", "coq"]);
    table.cast(table.step(), "Ana", &table.motion(), false).unwrap();
    table.vote(VoteAction::CountBallots { motion: table.motion() });
    assert_eq!(table.rulings(), "same = [cheval, chevl], for = 2, against = 1");
    assert!(table.vote_view().voters.iter().all(|(_, ballot)| ballot.is_none()));
}

#[test]
fn a_skipped_question_must_be_answered_before_the_round_is_closed() {
    let mut table = Table::voting(&["cheval", "chevl"]);
    table.vote(VoteAction::Skip { motion: table.motion() });
    assert!(table.vote_view().asked.is_none() && !table.view().allows(&Action::Close));
    table.vote(VoteAction::AskAgain);
    table.answer(true);
    table.restart();
    table.act(Action::Close);
    assert_eq!(table.totals(), "Ana 1, Ben 1, Cyd 0");
}

#[test]
fn a_sheet_that_comes_in_just_before_the_close_is_voted_on() {
    let mut table = Table::voting(&["cheval"]);
    fs::write(table.folder.path().join("round1/Ben.txt"), "chevl").unwrap();
    assert!(table.refusal(table.step(), Action::Close).contains("Stale"));
    assert!(table.vote_view().asked.is_some());
}

#[test]
fn a_challenge_asks_whose_word_only_if_it_matters() {
    let table = Table::voting(&["coq|clé|clé", "coq|clé", "cil"]);
    let motions = |typed| table.vote_view().motions(typed).map(|motions| motions.len());
    assert_eq!(
        [motions("cil"), motions("coqs"), motions("clé x2"), motions("cil = coq")],
        [Ok(1), Ok(3), Ok(1), Ok(1)]
    );
    assert!(motions("coq x2").is_err() && motions("cube").is_err() && motions("coq =").is_err());
}

#[test]
fn those_whom_the_table_scored_without_have_no_hand() {
    let table = Table::voting(&["coq", ""]);
    assert_eq!(
        table.vote_view().voters.iter().map(|(voter, _)| voter.name()).collect::<Vec<_>>(),
        ["Ana", "Ben"]
    );
}

#[test]
fn going_back_restores_no_ruling_on_a_word_that_has_gone() {
    let mut table = Table::voting(&["coq", "cil"]);
    table.rule_elsewhere(counts("coq"));
    table.vote(VoteAction::Annul(Ruling::voted(counts("coq"), None)));
    table.write("round1/Ana.txt", "cube");
    assert!(table.refusal(table.step(), Action::Vote(VoteAction::Undo)).contains("Overtaken"));
}

#[test]
fn the_checklist_is_one_step_and_takes_only_its_own_questions() {
    let mut table = Table::voting(&["cheval|cochon|cor", "chevl|cochn", "corps"]);
    let lines = |table: &Table| {
        table.vote_view().checklist.iter().map(|line| line.decisions(true)).collect::<Vec<_>>()
    };
    let ticked = lines(&table).concat();
    assert!(!table.view().allows(&Action::Vote(VoteAction::Check(vec![counts("cor")]))));
    table.vote(VoteAction::Check(vec![ticked[0].clone(), ticked[1].clone().opposite()]));
    assert_eq!(table.rulings(), "same = [cheval, chevl]; different = [cochon, cochn]");
    assert!(lines(&table).is_empty());
    table.vote(VoteAction::Undo);
    assert_eq!((table.rulings(), lines(&table).concat()), (String::new(), ticked));
}

#[test]
fn a_question_that_follows_from_an_answer_keeps_its_number() {
    let mut table = Table::voting(&["cxble|cheval", "câble|cible", "chevl"]);
    table.vote(VoteAction::Check(Vec::new()));
    let mut numbers = Vec::new();
    while let Some(Asked::Question { number, of, .. }) = table.vote_view().asked {
        numbers.push((number, of));
        table.answer(false);
    }
    assert_eq!(numbers, [(1, 2), (1, 2), (2, 2)]);
}
