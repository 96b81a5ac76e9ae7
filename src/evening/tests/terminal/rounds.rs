use super::*;
use crate::rules::roster::RosterRequest;

#[test]
fn a_round_that_was_not_scored_is_still_in_hand_after_a_restart() {
    let mut table = Table::new("");
    table.start('C', &["coq", "cil", "cor"]);
    table.restart();
    assert_eq!(table.at(), (1, Phase::Writing));
    table.act(Action::Score);
    assert!(table.allows(&Action::Put(counts("coq"))));
}

#[test]
fn a_round_that_was_scored_with_a_sheet_missing_is_done_after_a_restart() {
    let mut table = Table::new("");
    table.play('C', &["coq", "cil"]);
    table.restart();
    assert_eq!(table.at(), (2, Phase::Lobby));
    assert!(table.evening.standings().unwrap().warnings.is_empty());
}

#[test]
fn a_draw_elsewhere_skips_no_score_and_no_vote() {
    for restarts in [false, true] {
        let mut table = Table::new("");
        table.start('C', &["cheval", "chevl"]);
        table.draw_elsewhere(DrawRequest::default());
        if restarts {
            table.restart();
        }
        table.act(hand_in("Cyd", "cor"));
        table.act(Action::Score);
        assert_eq!(table.at(), (1, Phase::Voting));
        assert!(!table.allows(&Action::Close));
        table.answer(true);
        table.act(Action::Close);
        assert_eq!(table.totals(), "Cyd 3, Ana 1, Ben 1");
        assert!(!table.allows(&Action::Draw));
        table.act(Action::Resume);
        assert_eq!(table.at(), (2, Phase::Drawn));
    }
}

#[test]
fn a_last_round_with_no_word_ends_the_game_for_every_command() {
    let mut table = Table::new("rounds = 2");
    table.play('C', &["coq|cil", "cor"]);
    table.play('X', &["", ""]);
    assert_eq!(table.evening.phase(), Phase::Over);
    let selection = Selection::last_played(game_in(&table.folder));
    let game = store::load_game(&selection, &Overrides::default(), &mut Vocabulary::default()).unwrap().game;
    assert!(game.is_over() && game.is_complete());
}

#[test]
fn an_edit_to_the_settings_is_seen_at_once() {
    let mut table = Table::gathering("rounds = 1");
    table.write("kaleidos.toml", "players = ['Ana', 'Dan']\nrounds = 2\nseconds = 5");
    assert_eq!(table.awaited(), ["Ana", "Dan"]);
    table.act(Action::Score);
    table.act(Action::Close);
    table.act(Action::CountIn);
    table.wait(3 + 5);
    assert!(table.at() == (2, Phase::Writing) && table.allows(&Action::Score));
}

#[test]
fn broken_settings_hold_the_game_up_until_they_are_mended_but_never_hide_the_glass() {
    let mut table = Table::new("");
    table.act(Action::CountIn);
    table.write("kaleidos.toml", "players = [");
    assert!(table.evening.trouble(table.now).is_empty());
    table.wait(63);
    assert_eq!(table.evening.trouble(table.now).len(), 1);
    assert!(table.refusal(table.step(), Action::Score).contains("kaleidos.toml"));
    table.write("kaleidos.toml", "players = ['Ana', 'Ben']");
    assert_eq!(table.at(), (1, Phase::Writing));
}

#[test]
fn a_doubled_or_stale_action_is_refused() {
    let mut table = Table::new("");
    let step = table.step();
    table.act(Action::Draw);
    assert!(table.refusal(step, Action::Draw).contains("Stale"));
    assert!(table.read("round2/round.toml").is_none());

    let step = table.step();
    table.act(Action::Redraw);
    let letter = table.evening.letter();
    assert!(table.refusal(step, Action::Redraw).contains("Stale"));
    assert_eq!(table.evening.letter(), letter);

    let step = table.step();
    table.draw_elsewhere(DrawRequest { again: true, ..DrawRequest::default() });
    assert!(table.refusal(step, Action::TurnGlass).contains("Stale"));
}

#[test]
fn two_evenings_on_one_folder_never_open_the_same_round_twice() {
    let mut table = Table::new("");
    let mut other = Evening::at_table(game_in(&table.folder), Lang::French, table.now).unwrap();
    let step = other.step();
    table.act(Action::Draw);
    assert!(other.act(Actor::Host, step, Action::Draw, table.now).is_err());
    assert_eq!(other.letter(), table.evening.letter());
    assert!(table.read("round2/round.toml").is_none());
}

#[test]
fn a_sheet_is_handed_in_once() {
    let mut table = Table::gathering("");
    let step = table.step();
    table.act(hand_in("Ben", "cil"));
    assert!(table.refusal(step, hand_in("Ben", "cor")).contains("SheetExists"));
    assert_eq!(table.read("round1/Ben.txt").unwrap(), "cil\n");
}

#[test]
fn a_correction_never_replaces_a_sheet_that_it_has_not_seen() {
    let mut table = Table::gathering("");
    table.act(hand_in("Ana", "coq"));
    let player = Player::new("Ana");
    let before = table.evening.sheet_text(1, &player);
    let correction = Action::HandIn { player, text: "cor".to_owned(), mode: Mode::Replace, before };
    table.act(correction.clone());
    assert!(table.refusal(table.step(), correction).contains("Stale"));
    assert_eq!(table.read("round1/.Ana.txt.bak").unwrap(), "coq\n");
}

#[test]
fn the_glass_counts_in_pauses_and_runs_out() {
    let mut table = Table::new("seconds = 30");
    let left = |table: &Table| table.evening.remaining(table.now).unwrap().as_secs();
    table.act(Action::CountIn);
    assert!(!table.allows(&Action::Pause));
    table.wait(3 + 20);
    table.act(Action::Pause);
    table.wait(600);
    table.act(Action::Unpause);
    assert_eq!(left(&table), 10);
    table.act(Action::TurnGlass);
    table.wait(29);
    assert_eq!(left(&table), 1);
    table.wait(1);
    assert!(table.allows(&Action::Score) && table.evening.glass().is_some());
}

#[test]
fn a_letter_is_redrawn_only_in_the_first_seconds_and_stays_out_while_it_can() {
    let mut table = Table::new("without = 'DEFGHIJKLMNOPQRSTUVWXYZ'");
    table.act(Action::CountIn);
    let refused = table.evening.letter();
    table.wait(3 + 9);
    table.act(Action::Redraw);
    assert_eq!(table.at(), (1, Phase::Countdown));
    table.wait(3 + 11);
    assert!(table.refusal(table.step(), Action::Redraw).contains("Stale"));
    for is_back in [false, true] {
        for action in [Action::Gather, Action::Score, Action::Close, Action::Draw] {
            table.act(action);
        }
        assert_eq!(table.evening.letter() == refused, is_back);
    }
}

#[test]
fn a_newcomer_and_a_leaver_are_awaited_only_in_their_rounds() {
    let mut table = Table::new("");
    table.play('C', &["coq", "cil", "cor"]);
    table.act(Action::ChangeRoster(RosterRequest::Add { name: "Dan".to_owned(), team: None }));
    table.act(Action::ChangeRoster(RosterRequest::Away { name: "ben".to_owned() }));
    table.start('B', &[]);
    assert_eq!(table.awaited(), ["Ana", "Cyd", "Dan"]);
}

#[test]
fn going_back_for_a_late_sheet_leaves_the_later_rounds_done() {
    let mut table = Table::new("");
    table.play('C', &["coq", "cil"]);
    table.play('B', &["bol", "bec", "bus"]);
    for action in [Action::Revisit(1), Action::Gather, hand_in("Cyd", "coq"), Action::Score, Action::Close] {
        table.act(action);
    }
    assert_eq!((table.at(), table.totals()), ((3, Phase::Results), "Ben 6, Ana 4, Cyd 4".to_owned()));
}

#[test]
fn a_game_that_was_played_by_commands_is_taken_up_at_its_last_round() {
    let mut table = Table::new("");
    table.write("round1/Ana.txt", "coq");
    table.write("round2/Ana.txt", "bol");
    table.restart();
    assert_eq!(table.at(), (2, Phase::Writing));
}

#[test]
fn a_letter_that_the_words_belie_is_settled_either_way() {
    for (letter, totals) in [('C', "Ana 9, Ben 0, Cyd 0"), ('B', "Ben 3, Ana 0, Cyd 0")] {
        let mut table = Table::new("");
        table.start('B', &["coq|cil|cor", "bol"]);
        table.act(Action::Score);
        assert_eq!(table.evening.vote_faults().len(), 1);
        table.act(Action::SettleLetter(Letter::of(letter).unwrap()));
        table.act(Action::Close);
        assert_eq!(table.totals(), totals);
    }
}

#[test]
fn words_in_a_later_round_do_not_make_a_restart_skip_this_one() {
    let mut table = Table::gathering("");
    table.act(hand_in("Ana", "coq"));
    table.draw_elsewhere(DrawRequest::default());
    table.write("round2/Ben.txt", "bol");
    table.restart();
    assert_eq!(table.at(), (1, Phase::Writing));
}

#[test]
fn a_change_of_players_in_the_middle_of_a_round_holds_for_that_round() {
    let mut table = Table::gathering("");
    table.act(hand_in("Ana", "coq"));
    let name = || "Ben".to_owned();
    let newcomer = RosterRequest::Add { name: "Dan".to_owned(), team: None };
    for request in [RosterRequest::Away { name: name() }, RosterRequest::Back { name: name() }, newcomer] {
        table.act(Action::ChangeRoster(request));
    }
    assert_eq!(table.awaited(), ["Ben", "Cyd", "Dan"]);
    for action in [Action::Score, Action::Close, Action::Revisit(1), Action::Gather] {
        table.act(action);
    }
    assert!(table.awaited().is_empty());
}

#[test]
fn two_sheets_of_one_player_are_corrected_as_one() {
    let mut table = Table::gathering("");
    table.write("round1/Ana.txt", "coq");
    table.write("round1/Ana (1).txt", "cil");
    let sheets = table.evening.sheets();
    assert!(sheets.len() == 3 && matches!(sheets[0].sheet, Sheet::Bad(Problem::TwinSheets { .. })));
    assert_eq!(table.evening.sheet_text(1, &Player::new("Ana")).unwrap(), "cil\n+++\ncoq");
}

#[test]
fn nobody_without_a_seat_gets_a_sheet() {
    let mut table = Table::gathering("");
    let credit =
        Action::Credit { text: "coq".to_owned(), players: vec![Player::new("Ana"), Player::new("Dan")] };
    for action in [credit, hand_in("Dan", "coq")] {
        assert!(table.refusal(table.step(), action).contains("Stale"));
    }
}
