use super::*;
use crate::rules::motion;
use crate::rules::roster::RosterRequest;

impl Table {
    /// Voting on a first round with these sheets.
    fn voting(sheets: &[&str]) -> Self {
        let mut table = Self::new("");
        table.start('C', sheets);
        table.act(Action::Score);
        table
    }

    /// The id of the motion that is asked once the checklist has been left, and what yes decides.
    #[track_caller]
    fn asked(&mut self) -> (String, Decision) {
        if self.allows(&Action::Check(Vec::new())) {
            self.act(Action::Check(Vec::new()));
        }
        let asked = self.evening.asked().expect("nothing is asked");
        asked.motion().map(|(id, motion)| (id.to_owned(), motion.clone())).unwrap()
    }

    #[track_caller]
    pub(super) fn answer(&mut self, yes: bool) {
        let question = self.asked().0;
        self.act(Action::Settle { question, yes });
    }

    #[track_caller]
    fn show_hands(&mut self, hands: usize) {
        let question = self.asked().0;
        self.act(Action::ShowHands { question, hands });
    }

    fn cast(&mut self, name: &str, question: &str, yes: bool) -> Result<Outcome> {
        self.attempt(
            self.step(),
            Action::Cast { question: question.to_owned(), voter: Player::new(name), yes },
        )
    }

    fn ballots(&mut self) -> Vec<Option<bool>> {
        let id = self.asked().0;
        self.evening
            .voters()
            .iter()
            .map(|voter| self.evening.ballots(Some(voter)).get(&id).copied())
            .collect()
    }

    /// What each line of the checklist decides as it is ticked.
    fn checklist(&self) -> Vec<Decision> {
        let Some(Asked::Checklist(lines)) = self.evening.asked() else { return Vec::new() };
        lines.iter().flat_map(|(line, is_ticked)| decided_by(line, *is_ticked)).collect()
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
    table.act(Action::Put(counts("coq")));
    table.show_hands(3);
    table.rule_elsewhere(counts("coq"));
    assert!(table.refusal(table.step(), Action::Undo).contains("Overtaken"));
    assert_eq!(table.rulings(), "accept = coq");
}

#[test]
fn going_back_restores_no_ruling_that_a_newer_one_contradicts() {
    let mut table = Table::voting(&["coq", "cil"]);
    table.rule_elsewhere(counts("coq").opposite());
    table.act(Action::Drop(Ruling::voted(counts("coq").opposite(), None)));
    table.rule_elsewhere(counts("coq"));
    assert!(table.refusal(table.step(), Action::Undo).contains("Overtaken"));
    assert_eq!(table.rulings(), "accept = coq");
}

#[test]
fn going_back_restores_the_ruling_that_was_replaced() {
    let mut table = Table::voting(&["cheval", "chevl"]);
    let motion = table.asked().1;
    table.answer(false);
    table.act(Action::Put(motion));
    table.answer(true);
    table.act(Action::Undo);
    assert!(matches!(table.evening.asked(), Some(Asked::Raised(_))));
    assert_eq!(table.rulings(), "different = [cheval, chevl]");
}

#[test]
fn a_question_that_was_settled_elsewhere_takes_no_answer() {
    let mut table = Table::voting(&["cheval|cochon", "chevl|cochn"]);
    let (question, motion) = table.asked();
    table.rule_elsewhere(motion);
    assert!(table.refusal(table.step(), Action::Settle { question, yes: false }).contains("NoSuchQuestion"));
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
    table.act(Action::Put(counts("coq")));
    let question = table.asked().0;
    assert!(table.cast("Dan", &question, false).is_err());
    table.show_hands(2);
    assert_eq!(table.rulings(), "accept = coq, for = 2, against = 1");
}

#[test]
fn each_voter_has_one_ballot_and_the_last_settles_the_motion() {
    let mut table = Table::voting(&["cheval", "chevl", "coq"]);
    let question = table.asked().0;
    for (name, yes) in [("Ana", true), ("Ben", false), ("ana", false)] {
        table.cast(name, &question, yes).unwrap();
    }
    assert_eq!(table.rulings(), "");
    table.cast("Cyd", &question, true).unwrap();
    assert_eq!(table.rulings(), "different = [cheval, chevl], for = 2, against = 1");
    assert!(table.cast("Cyd", &question, true).is_err());
    table.act(Action::Undo);
    table.cast("Ana", &question, true).unwrap();
    assert_eq!(
        (table.rulings(), table.ballots()),
        (String::new(), vec![Some(true), Some(false), Some(true)])
    );
}

#[test]
fn ballots_that_are_not_cast_earn_no_points_and_none_passes_to_another_motion() {
    let mut table = Table::voting(&["cheval|cochon", "chevl|cochn", "coq"]);
    let question = table.asked().0;
    table.cast("Ana", &question, false).unwrap();
    table.act(Action::CountBallots { question });
    assert_eq!(table.rulings(), "same = [cheval, chevl], for = 2, against = 1");
    assert_eq!(table.ballots(), [None; 3]);
}

#[test]
fn a_skipped_question_must_be_answered_before_the_round_is_closed() {
    let mut table = Table::voting(&["cheval", "chevl"]);
    let question = table.asked().0;
    table.act(Action::Skip { question });
    assert!(table.evening.asked().is_none() && !table.allows(&Action::Close));
    table.act(Action::AskAgain);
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
    assert!(table.evening.asked().is_some());
}

#[test]
fn a_challenge_asks_whose_word_only_if_it_matters() {
    let table = Table::voting(&["coq|clé|clé", "coq|clé", "cil"]);
    let motions =
        |typed| motion::typed(table.evening.voted_round().unwrap(), typed).map(|motions| motions.len());
    assert_eq!(
        [motions("cil"), motions("coqs"), motions("clé x2"), motions("cil = coq")],
        [Ok(1), Ok(3), Ok(1), Ok(1)]
    );
    assert!(motions("coq x2").is_err() && motions("cube").is_err() && motions("coq =").is_err());
}

#[test]
fn those_whom_the_table_scored_without_have_no_hand() {
    let table = Table::voting(&["coq", ""]);
    assert_eq!(table.evening.voters().iter().map(Player::name).collect::<Vec<_>>(), ["Ana", "Ben"]);
}

#[test]
fn going_back_restores_no_ruling_on_a_word_that_has_gone() {
    let mut table = Table::voting(&["coq", "cil"]);
    table.rule_elsewhere(counts("coq"));
    table.act(Action::Drop(Ruling::voted(counts("coq"), None)));
    table.write("round1/Ana.txt", "cube");
    assert!(table.refusal(table.step(), Action::Undo).contains("Overtaken"));
}

#[test]
fn the_checklist_is_one_step_takes_only_its_own_questions_and_keeps_its_unticks() {
    let mut table = Table::voting(&["cheval|cochon|cor", "chevl|cochn", "corps"]);
    assert!(!table.allows(&Action::Check(vec![counts("cor")])));
    table.act(Action::Tick { question: "1:same:cochn:cochon".to_owned(), yes: false });
    let ticked = table.checklist();
    table.act(Action::Check(ticked.clone()));
    assert_eq!(table.rulings(), "same = [cheval, chevl]; different = [cochon, cochn]");
    assert!(table.checklist().is_empty());
    table.act(Action::Undo);
    assert_eq!((table.rulings(), table.checklist()), (String::new(), ticked));
}

#[test]
fn a_rescue_that_fails_moves_no_other_entry_but_a_word_that_counts_for_some_goes_either_way() {
    let mut table = Table::new("");
    table.start('O', &["yeux|olive", "oeil|olive", "olive"]);
    table.act(Action::Score);
    table.act(Action::Put(counts("yeux")));
    table.answer(false);
    assert_eq!(table.rulings(), "");
    for (yes, ruling) in [(true, "accept = olive"), (false, "reject = olive, player = Ana; reject = olive")] {
        let own = Decision::Word {
            word: "olive".to_owned(),
            counts: false,
            player: Some("Ana".to_owned()),
            uses: None,
        };
        table.rule_elsewhere(own);
        table.act(Action::Put(counts("olive")));
        table.answer(yes);
        assert_eq!(table.rulings(), ruling);
    }
}

#[test]
fn to_raise_a_question_that_was_skipped_asks_it_again() {
    let mut table = Table::voting(&["cheval", "chevl"]);
    let (question, motion) = table.asked();
    table.act(Action::Skip { question: question.clone() });
    table.act(Action::Put(motion));
    assert_eq!(table.asked().0, question);
}

#[test]
fn a_question_that_follows_from_an_answer_keeps_its_number() {
    let mut table = Table::voting(&["cxble|cheval", "câble|cible", "chevl"]);
    table.act(Action::Check(Vec::new()));
    let mut numbers = Vec::new();
    while let Some(Asked::Question { number, of, .. }) = table.evening.asked() {
        numbers.push((number, of));
        table.answer(false);
    }
    assert_eq!(numbers, [(1, 2), (1, 2), (2, 2)]);
}
