//! Points out a sheet that may be another's copy, under a mark that we do not know.

use foldhash::HashSet;

use crate::problem::Warning;
use crate::sheet::{Draft, extensions};
use crate::words::fold::{bare, spell};

/// The sheets whose name extends another's, over much the same words.
pub fn likely(drafts: &[Draft]) -> Vec<Warning> {
    let mut drafts: Vec<_> = drafts.iter().collect();
    drafts.sort_by_key(|draft| &draft.player);
    let players: Vec<_> = drafts.iter().map(|draft| &draft.player).collect();
    let mut warnings = Vec::new();
    let mut found = HashSet::default();
    for (shorter, longer) in extensions(&players) {
        let original = drafts[shorter];
        let copy = drafts[longer];
        // `Zoé 2` has a warning of its own.
        let is_told = copy.player.unnumbered().as_ref() == Some(&original.player);
        if !is_told && !found.contains(&longer) && are_much_the_same(original, copy) {
            found.insert(longer);
            warnings.push(Warning::LikelyCopy { copy: copy.path.clone(), original: original.path.clone() });
        }
    }
    warnings
}

/// A copy is an earlier or a later state of a list, so it has two thirds of the shorter one. Rivals
/// seldom do, unless that one is very short.
fn are_much_the_same(first: &Draft, second: &Draft) -> bool {
    let words = |draft: &Draft| draft.sample().map(|word| bare(&spell(word))).collect::<HashSet<_>>();
    let first = words(first);
    let second = words(second);
    let shared = first.intersection(&second).count();
    let fewer = first.len().min(second.len());
    let more = first.len().max(second.len());
    shared > 0 && 3 * shared >= 2 * fewer && (shared > 1 || more <= 2)
}
