//! Reads one round at all the tables of a heat, and says where they are not at one.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::HeatFolder;
use crate::problem::{Result, RoundLocation, SeatingDoubt, SeatingFault, Warning};
use crate::rules::{Round, elsewhere};
use crate::store::{GameFolder, Overrides, Selection, StoredRound, load_round, recover};
use crate::words::Vocabulary;

/// One round, at the tables that have played it.
pub struct HeatRound {
    pub number: u32,
    /// By the table's number.
    pub rounds: BTreeMap<u32, Round>,
    pub warnings: Vec<Warning>,
}

impl HeatFolder {
    /// The round with this number, or else the last that any table has played.
    pub fn load_round(
        &self,
        number: Option<u32>,
        overrides: &Overrides,
        vocabulary: &mut Vocabulary,
    ) -> Result<HeatRound> {
        let played = self.at_each_table(|game| last_played(game, number.unwrap_or(u32::MAX)))?;
        let last = played.iter().flatten().map(|location| location.number).max();
        let last = last.filter(|&last| number.is_none_or(|number| number == last));
        let number = last.ok_or(SeatingFault::NoWords { round: number })?;

        let mut heat = HeatRound { number, rounds: BTreeMap::new(), warnings: Vec::new() };
        let mut waiting = Vec::new();
        let mut played = self.tables.iter().zip(played);
        self.at_each_table(|game| {
            let Some(((table, _), location)) = played.next() else { return Ok(()) };
            let selection = |location| Selection::round(game.clone(), location);
            match location {
                Some(location) if location.number == number => {
                    let loaded = load_round(&selection(location), overrides, vocabulary)?;
                    heat.rounds.insert(*table, loaded.round);
                    heat.warnings.extend(loaded.warnings);
                }
                earlier => {
                    waiting.push(game.path().to_owned());
                    // A fault in another round stops no vote.
                    let load =
                        |location| load_round(&selection(location), &Overrides::default(), vocabulary).ok();
                    let open = earlier.and_then(load).filter(|loaded| loaded.round.has_questions());
                    heat.warnings.extend(open.map(|loaded| {
                        let round = loaded.round.board.location.number;
                        Warning::Seating(SeatingDoubt::EarlierQuestions { heat: self.path.clone(), round })
                    }));
                }
            }
            Ok(())
        })?;
        if !waiting.is_empty() {
            heat.warnings.push(Warning::Seating(SeatingDoubt::NoWordsYet { round: number, tables: waiting }));
        }
        heat.warnings.extend(self.unshared(&heat, vocabulary));
        Ok(heat)
    }

    /// The rulings that hold at one table and not at another that has the words, as when its sheets came late.
    /// A table that has questions left may yet get there by itself.
    fn unshared(&self, heat: &HeatRound, vocabulary: &mut Vocabulary) -> Vec<Warning> {
        let mut seen = HashSet::default();
        let rulings =
            heat.rounds.values().flat_map(|round| &round.rulings).filter(|ruling| !ruling.suggested);
        let decisions = rulings.map(|ruling| &ruling.decision).filter(|decision| decision.player().is_none());
        let settled: Vec<_> = heat.rounds.iter().filter(|(_, round)| !round.has_questions()).collect();
        let mut warnings = Vec::new();
        for decision in decisions.filter(|&decision| seen.insert(decision)) {
            let lacking =
                settled.iter().filter(|(_, round)| elsewhere::is_lacking(round, decision, vocabulary));
            let tables: Vec<_> = lacking.map(|&(&table, _)| table).collect();
            if !tables.is_empty() {
                warnings.push(Warning::Seating(SeatingDoubt::UnsharedRuling {
                    heat: self.path.clone(),
                    round: heat.number,
                    flag: decision.name(),
                    words: decision.words().to_vec(),
                    tables,
                }));
            }
        }
        warnings
    }
}

/// The last played round whose number is `most` or less.
fn last_played(game: &GameFolder, most: u32) -> Result<Option<RoundLocation>> {
    recover(game)?;
    for location in game.rounds()?.into_iter().rev().filter(|location| location.number <= most) {
        let round = StoredRound::read(game.root(), location)?;
        if round.is_played {
            return Ok(Some(round.input.location));
        }
    }
    Ok(None)
}
