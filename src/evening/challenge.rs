//! What the table wants to vote on: a word without points, or a typed `word`, `word x2` or `word = word`.

use foldhash::HashSet;

use crate::problem::RulingFault;
use crate::rules::{Decision, Round, Scored, amend, rescue};
use crate::words::Vocabulary;

/// An entry without points, and the motion that may give it some.
pub struct Rescue<'a> {
    pub player: &'a str,
    pub word: Scored<'a>,
    pub motion: Decision,
}

/// One for each motion, in the order of the sheets.
pub fn rescues(round: &Round) -> Vec<Rescue<'_>> {
    let mut rescues = Vec::new();
    let mut listed = HashSet::default();
    for (id, slot) in round.board.slots.iter_enumerated() {
        if let Some(motion) = rescue::motion(round, id).filter(|motion| listed.insert(motion.clone())) {
            rescues.push(Rescue {
                player: round.board.players[slot.player].name(),
                word: round.scored(id),
                motion,
            });
        }
    }
    rescues
}

/// The motions that `typed` may mean. There are several if it matters whose word it is.
pub fn motions(round: &Round, typed: &str) -> Result<Vec<Decision>, RulingFault> {
    let mut vocabulary = Vocabulary::default();
    if let Some((a, b)) = typed.split_once('=') {
        let words = [a, b].map(|word| word.trim().to_owned());
        for word in &words {
            amend::authors(round, word, &mut vocabulary)?;
        }
        return Ok(vec![Decision::Pair { words, same: true, player: None }]);
    }
    let (word, uses) = without_uses(typed.trim());
    let authors = amend::authors(round, word, &mut vocabulary)?;
    let counts_for = |player: Option<&str>| Decision::Word {
        word: word.to_owned(),
        counts: true,
        player: player.map(str::to_owned),
        uses,
    };

    let mut motions = Vec::new();
    for entries in authors.chunk_by(|a, b| a == b) {
        if entries.len() >= uses.unwrap_or(1) as usize {
            motions.push(counts_for(Some(round.board.players[entries[0]].name())));
        }
    }
    match (uses, motions.len()) {
        (Some(uses), 0) => return Err(RulingFault::NobodyRepeats { word: word.to_owned(), uses }),
        (Some(_), _) => {}
        (None, 1) => motions = vec![counts_for(None)],
        (None, _) => motions.insert(0, counts_for(None)),
    }
    Ok(motions)
}

/// `plume` and 2 for `plume x2`.
fn without_uses(typed: &str) -> (&str, Option<u32>) {
    match typed.rsplit_once(" x").map(|(word, uses)| (word, uses.parse())) {
        Some((word, Ok(uses @ 2..))) => (word, Some(uses)),
        _ => (typed, None),
    }
}
