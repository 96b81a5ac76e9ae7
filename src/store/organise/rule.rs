//! Records rulings at the tables of a heat.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{HeatFolder, HeatRound, at_table};
use crate::problem::{Problems, Result, RulingFault, SeatingFault};
use crate::rules::amend::{self, Change, Request};
use crate::rules::{Phrases, Settings, caution, elsewhere};
use crate::store::disk::batch::Batch;
use crate::store::files::{round_file, settings_edit};
use crate::store::{GameFolder, Lock, Overrides, rule};
use crate::words::Vocabulary;

pub struct HeatRuled {
    /// As it now stands.
    pub round: HeatRound,
    /// By the table's number, where anything changed.
    pub changes: BTreeMap<u32, Change>,
}

impl HeatFolder {
    /// Makes the request that `request_at` gives for each table's number. A table that lacks the words is
    /// passed over, unless all do. If one refuses for another reason, none changes.
    pub fn rule(
        &self,
        locks: &[Lock],
        round: HeatRound,
        overrides: &Overrides,
        mut request_at: impl FnMut(u32) -> Option<Request>,
        vocabulary: &mut Vocabulary,
    ) -> Result<HeatRuled> {
        let HeatRound { number, mut rounds, .. } = round;
        let voters = rounds.values().map(|round| round.board.players.len()).sum();
        let mut batch = Batch::new(&self.root);
        let mut changes = BTreeMap::new();
        let mut cautions = Vec::new();
        let mut misses = Vec::new();
        for (table, game) in &self.tables {
            let Some((round, request)) = rounds.remove(table).zip(request_at(*table)) else { continue };
            if let Request::Add(ruling) = &request
                && let Some(word) = elsewhere::mistaken(&round, &ruling.decision, vocabulary)
            {
                misses.push((
                    game,
                    RulingFault::NoSuchWord { word: word.clone(), round: number, nearest: None },
                ));
                continue;
            }
            let (round, change) = match amend::apply(round, request, vocabulary) {
                Ok(applied) => applied,
                Err(fault) if nearness(&fault).is_some() => {
                    misses.push((game, fault));
                    continue;
                }
                Err(fault) => return Err(at_table(game, fault.into())),
            };
            round_file::amend(&mut batch, &self.root, &round.board.location.folder, &change.amendment)
                .map_err(|problem| at_table(game, problem.into()))?;
            cautions.extend(caution::joined_without_letter(&round, &change.amendment.added));
            changes.insert(*table, change);
        }
        if changes.is_empty() && !misses.is_empty() {
            return Err(refusal(misses));
        }
        self.commit(locks, batch)?;
        changes.retain(|_, change| !change.amendment.is_empty());

        let mut round = self.load_round(Some(number), overrides, vocabulary)?;
        round.warnings.extend(cautions);
        round
            .warnings
            .extend(changes.values().find_map(|change| rule::too_many_hands(change, number, || voters)));
        Ok(HeatRuled { round, changes })
    }

    /// Gives each table the rule on phrases that `rule_at` makes of its number and its present one.
    pub fn set_phrases(
        &self,
        locks: &[Lock],
        mut rule_at: impl FnMut(u32, Option<Phrases>) -> Option<Phrases>,
    ) -> Result<()> {
        let mut batch = Batch::new(&self.root);
        for (table, game) in &self.tables {
            let settings = game.settings()?;
            let phrases = rule_at(*table, settings.phrases);
            if phrases != settings.phrases {
                settings_edit::write_options(
                    &mut batch,
                    &self.root,
                    game.path(),
                    &Settings { phrases, ..settings },
                )?;
            }
        }
        self.commit(locks, batch)
    }
}

/// If the fault says only that a ruling is not for this table, how near the table came to it.
fn nearness(fault: &RulingFault) -> Option<u8> {
    match fault {
        RulingFault::NoSuchPlayer { nearest, .. } => Some(u8::from(nearest.is_some())),
        RulingFault::NoSuchWord { nearest, .. } => Some(2 + u8::from(nearest.is_some())),
        RulingFault::NotOnSheet { .. } | RulingFault::NothingToForget { .. } => Some(4),
        _ => None,
    }
}

/// Why no table took a ruling. There is one miss at least.
fn refusal(mut misses: Vec<(&GameFolder, RulingFault)>) -> Problems {
    let lacked = |(_, fault): &(_, RulingFault)| match fault {
        RulingFault::NoSuchWord { word, .. } => Some(word.clone()),
        _ => None,
    };
    let words = BTreeSet::from_iter(misses.iter().filter_map(lacked));
    if words.len() > 1 {
        return SeatingFault::NoTableHasBoth { words: Vec::from_iter(words) }.into();
    }
    let lacks_player = |fault: &RulingFault| matches!(fault, RulingFault::NoSuchPlayer { .. });
    misses.sort_by_key(|(_, fault)| Reverse(nearness(fault)));
    let (game, fault) = misses.remove(0);
    // What is said of one player's table need not hold for the others.
    let is_for_one_table = !lacks_player(&fault) && misses.iter().any(|(_, other)| lacks_player(other));
    if is_for_one_table { at_table(game, fault.into()) } else { fault.into() }
}
