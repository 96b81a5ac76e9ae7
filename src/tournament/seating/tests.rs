use std::collections::BTreeMap;

use super::meetings::Meetings;
use super::starters::STARTERS;
use super::turns::Turns;
use super::*;
use crate::sheet::Player;
use crate::words::{Letter, Letters};

/// Checks that each heat seats everyone once at even tables, and counts the meetings after a pair's first.
#[track_caller]
fn repeats(heats: &[Tables], players: usize, tables: usize) -> usize {
    let mut met = BTreeMap::new();
    for heat in heats {
        let mut seated = heat.concat();
        seated.sort_unstable();
        assert_eq!((seated, heat.len()), ((0..players).collect(), tables));
        for table in heat {
            assert!((players / tables..=players.div_ceil(tables)).contains(&table.len()));
            for (a, b) in table.iter().flat_map(|a| table.iter().map(move |b| (a, b))).filter(|(a, b)| a < b)
            {
                *met.entry((a, b)).or_insert(0) += 1;
            }
        }
    }
    met.values().map(|count| count - 1).sum()
}

fn arrange(players: usize, tables: usize, heats: usize) -> Vec<Tables> {
    search::arrange(&Meetings::new(players), &Turns::new(players), tables, heats, 1)
}

fn terms(players: usize, table_size: usize, rounds: u32) -> Terms {
    let players = (0..players).map(|number| Player::new(&format!("p{number}"))).collect();
    Terms { settings: Settings { players, rounds, seed: Some(42), ..Settings::default() }, table_size }
}

fn plan(terms: Terms, heats: usize) -> Plan {
    let mut plan = Plan::default();
    plan.extend(terms, heats, None, 0).unwrap();
    plan
}

fn add_heat(plan: &mut Plan) {
    let terms = plan.terms_after(&Changes { added: Vec::new(), dropped: Vec::new() }).unwrap();
    plan.extend(terms, 1, None, 0).unwrap();
}

#[test]
fn no_design_has_a_repeat() {
    for players in 2..=130_usize {
        for tables in (2..=8).map(|size| players.div_ceil(size)) {
            assert_eq!(repeats(&design::heats(players, tables), players, tables), 0, "{players} at {tables}");
        }
    }
    for starter in STARTERS {
        let first = starter.first_heat();
        assert_eq!(repeats(&starter.heats(), first.concat().len(), first.len()), 0);
    }
}

#[test]
fn the_designs_give_so_many_heats_with_no_repeat() {
    let known = [
        (10, 2, 9),
        (9, 3, 4),
        (15, 3, 7),
        (27, 3, 13),
        (15, 4, 5),
        (16, 4, 5),
        (20, 4, 5),
        (22, 4, 7),
        (24, 4, 7),
        (28, 4, 9),
        (32, 4, 9),
        (36, 4, 11),
        (40, 4, 12),
        (64, 4, 21),
        (22, 5, 5),
        (25, 5, 6),
        (30, 5, 6),
        (36, 6, 3),
        (49, 7, 8),
        (81, 9, 10),
    ];
    for (players, size, heats) in known {
        assert_eq!(
            design::heats(players, usize::div_ceil(players, size)).len(),
            heats,
            "{players} in {size}s"
        );
    }
}

#[test]
fn the_search_goes_beyond_the_designs() {
    for (players, tables, heats) in [(18, 6, 6), (48, 12, 9), (72, 12, 5)] {
        assert!(design::heats(players, tables).len() < heats, "{players} at {tables}");
        let found = arrange(players, tables, heats);
        assert_eq!(repeats(&found, players, tables), 0, "{players} at {tables}");
    }
}

/// Of four players who have met, two must share one of three tables, or two pairs one of two.
#[test]
fn where_some_must_meet_again_they_are_as_few_as_can_be() {
    for (players, size, heats, fewest) in [(8, 4, 2, 4), (12, 4, 2, 3), (16, 4, 6, 24), (3, 4, 3, 6)] {
        let tables = usize::div_ceil(players, size);
        assert_eq!(repeats(&arrange(players, tables, heats), players, tables), fewest);
        assert_eq!(plan(terms(players, size, 1), heats).repeats().meetings, fewest);
    }
    assert_eq!(plan(terms(3, 4, 1), 3).repeats().pairs, 3);
}

#[test]
fn heats_that_are_added_one_by_one_carry_the_design_on() {
    let mut plan = plan(terms(25, 5, 1), 1);
    (0..5).for_each(|_| add_heat(&mut plan));
    assert_eq!((plan.heats.len(), plan.repeats()), (6, Repeats::default()));
}

#[test]
fn a_letter_comes_again_only_once_the_deck_is_spent() {
    let mut terms = terms(4, 2, 8);
    terms.settings.without = Letters::parse("KWXYZ").unwrap();
    let mut plan = plan(terms, 2);
    // The first table has played a card from the box in place of its first.
    plan.heats[0].tables[0].drawn = Letter::parse_all("T").unwrap();
    add_heat(&mut plan);
    let letters: Vec<String> =
        plan.heats.iter().map(|heat| heat.letters().into_iter().map(Letter::as_char).collect()).collect();
    assert_eq!(letters, ["VFPRHBMA", "DQNIGCOS", "UJELVFPR"]);
}

/// How many more turns at the smaller tables one player has than another.
fn gap(plan: &Plan) -> usize {
    let turns = |player| {
        let is_small = |heat: &&Heat| {
            let size = |table: &Table| table.seated().count();
            heat.tables.iter().any(|table| table.seats(player) && size(table) < size(&heat.tables[0]))
        };
        plan.heats.iter().filter(is_small).count()
    };
    let turns: Vec<_> = plan.players().into_iter().map(turns).collect();
    turns.iter().max().unwrap() - turns.iter().min().unwrap()
}

/// Where the gap is above 1, an exact solver finds no smaller one with so few repeats.
#[test]
fn the_smaller_tables_are_shared_as_evenly_as_can_be_with_no_more_repeats() {
    let cases = [
        (13, 4, 3, 2),
        (13, 4, 4, 3),
        (14, 4, 3, 2),
        (22, 5, 3, 2),
        (17, 4, 3, 1),
        (26, 4, 5, 1),
        (99, 6, 4, 1),
    ];
    for (players, size, heats, least) in cases {
        let plan = plan(terms(players, size, 1), heats);
        assert_eq!((gap(&plan), plan.repeats().meetings), (least, 0), "{players} in {size}s, {heats} heats");
    }
}

#[test]
fn a_heat_that_is_added_evens_out_the_earlier_ones() {
    for (players, least) in [(13, 2), (26, 1)] {
        let mut plan = plan(terms(players, 4, 1), 1);
        (0..2).for_each(|_| add_heat(&mut plan));
        assert_eq!((gap(&plan), plan.repeats().meetings), (least, 0), "{players}");
    }
}
