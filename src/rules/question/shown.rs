//! Which entry stands for a spelling in a question.

use std::cmp::Reverse;

use index_vec::{IndexVec, index_vec};

use crate::rules::count::Count;
use crate::rules::resolve::Resolved;
use crate::rules::{Board, SlotId};
use crate::words::FormId;

/// For each form and each split, its plainest entry: one that counts, and has no note, article or capital.
pub fn shown(board: &Board, resolved: &Resolved, count: &Count) -> IndexVec<FormId, SlotId> {
    let plainness = |form: FormId, slot: SlotId| {
        let entry = &board.slots[slot].entry;
        let is_split_off = resolved.group_of(board, slot) != resolved.groups.of(form);
        let is_void = count.statuses[slot].is_struck_out();
        (is_split_off, is_void, entry.note_key().is_some(), entry.text.len(), Reverse(&entry.text))
    };
    let mut best: IndexVec<FormId, Option<_>> = index_vec![None; resolved.splits.end()];
    for (id, slot) in board.slots.iter_enumerated() {
        let split = Some(resolved.splits.of(board, id)).filter(|&split| split != slot.form);
        for form in [slot.form].into_iter().chain(split) {
            let entry = (plainness(form, id), id);
            if best[form].is_none_or(|best| entry < best) {
                best[form] = Some(entry);
            }
        }
    }
    // A split whose entries all belong to a narrower one counts for nobody, and is never shown.
    best.into_iter().map(|best| best.map_or(SlotId::new(0), |(_, slot)| slot)).collect()
}
