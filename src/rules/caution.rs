//! What the table should know of its rulings: those that reach further, or less far, than they say.

use foldhash::HashSet;

use super::groups::Pair;
use super::{Decision, Round, Ruling, SlotId, Status};
use crate::problem::Warning;
use crate::words::FormId;

impl Round {
    /// The rulings that could not be followed, or that reach further than they say.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let location = || self.board.location.clone();
        let gone = self.resolved.gone.iter().map(move |&at| {
            let decision = &self.rulings[at].decision;
            let player = decision.player().map(str::to_owned);
            Warning::GoneWord { location: location(), words: decision.words().to_vec(), player }
        });
        gone.chain(self.resolved.clashes.iter().cloned().map(move |[first, second]| Warning::Contradiction {
            location: location(),
            first,
            second,
        }))
        .chain(overreaching(self))
    }
}

/// A word without its accents may be several (`pate`), and goes with whichever of them is on a
/// sheet. So a ruling on it reaches a word that the table may not have seen.
fn overreaching(round: &Round) -> Vec<Warning> {
    let board = &round.board;
    let resolved = &round.resolved;
    let joined = resolved.pairs.iter().filter(|pair| pair.same).flat_map(|pair| pair.forms);
    let named: Vec<_> = joined.chain(resolved.rejected.iter().copied()).collect();
    let mut seen: HashSet<_> = HashSet::default();
    seen.extend(
        named.iter().filter(|&&form| board.word(form).is_exact()).map(|&form| board.matcher.class(form)),
    );

    let mut warnings = Vec::new();
    for ruled in named.into_iter().filter(|&form| board.word(form).may_be_several()) {
        let is_reached = |form: FormId| {
            board.matcher.class(form) == board.matcher.class(ruled)
                && round.groups().of(form) == round.groups().of(ruled)
                && board.word(form).is_exact()
        };
        let slot_of = |is_it: &dyn Fn(FormId) -> bool| board.slots.position(|slot| is_it(slot.form));
        if seen.insert(board.matcher.class(ruled))
            && let Some((ruled, reached)) = slot_of(&|form| form == ruled).zip(slot_of(&is_reached))
        {
            let location = board.location.clone();
            warnings.push(Warning::Overreach {
                location,
                ruled: written(round, ruled),
                reached: written(round, reached),
            });
        }
    }
    warnings
}

/// The words that these `rulings` joined to another in vain, since they lack the letter.
pub fn joined_without_letter(round: &Round, rulings: &[Ruling]) -> Vec<Warning> {
    let board = &round.board;
    let decisions: HashSet<&Decision> = rulings.iter().map(|ruling| &ruling.decision).collect();
    let is_new = |pair: &&Pair| pair.same && decisions.contains(&round.rulings[pair.ruling].decision);
    let mut forms: HashSet<_> =
        round.resolved.pairs.iter().filter(is_new).flat_map(|pair| pair.forms).collect();
    let mut warnings = Vec::new();
    for slot in board.slots.indices().filter(|&slot| round.scored(slot).status == Status::WrongLetter) {
        if forms.remove(&board.slots[slot].form) {
            let location = board.location.clone();
            let letter = board.letter.as_char();
            warnings.push(Warning::JoinedWithoutLetter { location, word: written(round, slot), letter });
        }
    }
    warnings
}

fn written(round: &Round, slot: SlotId) -> String {
    round.board.slots[slot].entry.word().to_owned()
}
