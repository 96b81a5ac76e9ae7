//! What the table would have to decide for an entry without points to earn some.

use foldhash::HashSet;

use super::{Decision, Round, SlotId, Status};

/// The first entry for each motion that may give it points, in the order of the sheets.
pub fn all(round: &Round) -> Vec<(SlotId, Decision)> {
    let mut listed = HashSet::default();
    let motions = round.board.slots.indices().filter_map(|slot| Some((slot, motion(round, slot)?)));
    motions.filter(|(_, motion)| listed.insert(motion.clone())).collect()
}

/// The decision that would rescue an entry, or none if it counts, or waits for the answer to a question.
pub fn motion(round: &Round, slot: SlotId) -> Option<Decision> {
    let board = &round.board;
    let own = &round.board.slots[slot];
    let word = own.entry.word().to_owned();
    let player = Some(board.players[own.player].name().to_owned());
    match round.scored(slot).status {
        Status::Unique | Status::Shared | Status::Pending(_) => None,
        Status::WrongLetter | Status::LoneLetter => {
            Some(Decision::Word { word, counts: true, player: None, uses: None })
        }
        Status::Rejected => {
            let counts_for_others = round.writers(slot).len() > 0;
            Some(Decision::Word {
                // A note may be what the rejection named, and another entry of the word may count.
                word: if counts_for_others { own.entry.text.to_string() } else { word },
                counts: true,
                player: player.filter(|_| counts_for_others),
                uses: None,
            })
        }
        Status::Repeat => {
            let counts = |other: &SlotId| round.scored(*other).status.counts();
            let counted: Vec<_> = board
                .sheet(own.player)
                .filter(|&other| round.group_of(other) == round.group_of(slot))
                .filter(counts)
                .collect();
            let first = &board.slots[*counted.first()?];
            Some(if board.matcher.class(first.form) == board.matcher.class(own.form) {
                Decision::Word { word, counts: true, player, uses: Some(counted.len() as u32 + 1) }
            } else {
                let is_own = |slot| round.resolved.splits.is_own(board, slot);
                let mut words = [first.entry.word().to_owned(), word];
                if is_own(slot) {
                    words.reverse();
                }
                Decision::Pair {
                    words,
                    same: true,
                    player: player.filter(|_| is_own(slot) || is_own(counted[0])),
                }
            })
        }
    }
}
