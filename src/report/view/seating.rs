//! Who sits where in a tournament, and the letters of its heats.

use std::collections::BTreeMap;
use std::path::Path;

use crate::problem::Warning;
use crate::sheet::{Player, printable};
use crate::tournament::seating::{Heat, Plan, Repeats};
use crate::words::Letter;

pub struct SeatingView<'a> {
    /// The tournament's folder, without the path to it.
    pub name: Option<String>,
    pub heats: Vec<HeatView<'a>>,
    /// In the whole plan, of which the view may show only the last heat.
    pub repeats: Repeats,
    pub warnings: &'a [Warning],
}

pub struct HeatView<'a> {
    pub number: u32,
    /// Each table's number, and its players.
    pub tables: Vec<(u32, Vec<&'a Player>)>,
    /// One for each round. No form of the plan shows them, since players read that.
    pub letters: Vec<Letter>,
}

impl<'a> SeatingView<'a> {
    /// The heats of `plan` from the one at index `first`.
    pub fn new(folder: &Path, plan: &'a Plan, first: usize, warnings: &'a [Warning]) -> Self {
        let heat = |heat: &'a Heat| HeatView {
            number: heat.number,
            tables: heat.tables.iter().map(|table| (table.number, table.seated().collect())).collect(),
            letters: heat.letters(),
        };
        Self {
            name: folder.file_name().map(|name| printable(&name.to_string_lossy())),
            heats: plan.heats.iter().skip(first).map(heat).collect(),
            repeats: plan.repeats(),
            warnings,
        }
    }

    /// Each heat's number, with a table's and one of its players.
    pub fn seats(&self) -> Vec<(u32, u32, &'a str)> {
        let mut seats = Vec::new();
        for heat in &self.heats {
            for (table, players) in &heat.tables {
                seats.extend(players.iter().map(|player| (heat.number, *table, player.name())));
            }
        }
        seats
    }

    /// Each heat's number, with a round's and its letter.
    pub fn letters(&self) -> Vec<(u32, u32, Letter)> {
        let mut letters = Vec::new();
        for heat in &self.heats {
            letters.extend((1..).zip(&heat.letters).map(|(round, &letter)| (heat.number, round, letter)));
        }
        letters
    }

    /// By name, each player's table in each of the heats.
    pub fn by_player(&self) -> BTreeMap<&'a Player, Vec<Option<u32>>> {
        let mut players = BTreeMap::new();
        for (at, heat) in self.heats.iter().enumerate() {
            for (table, seated) in &heat.tables {
                for &player in seated {
                    players.entry(player).or_insert_with(|| vec![None; self.heats.len()])[at] = Some(*table);
                }
            }
        }
        players
    }
}
