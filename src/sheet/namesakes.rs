//! Finds the names that may be one person's.

use super::Player;
use crate::words::index::Index;

/// The pairs of `players` that may be one person: a slip apart, turned round, or a first name and a
/// full name. Names that differ only in their numbers (`table1`, `table2`) are meant to differ.
pub fn near_names(players: &[&Player]) -> Vec<(usize, usize)> {
    let letters = |at: usize| players[at].key().bytes().filter(|byte| !byte.is_ascii_digit());
    let digits = |at: usize| players[at].key().bytes().filter(u8::is_ascii_digit);
    let is_slip = |a: usize, b: usize| {
        let first = players[a].key();
        let second = players[b].key();
        let length = letters(a).count().max(letters(b).count());
        length > 2
            && digits(a).eq(digits(b))
            && strsim::osa_distance(first, second) <= if length > 6 { 2 } else { 1 }
    };
    let keys = || players.iter().map(|player| player.key()).zip(0..);
    let mut pairs = Index::of_edits(keys()).pairs(is_slip);
    let by_key = Index::of(keys());
    for (full, player) in players.iter().enumerate() {
        let firsts = by_key
            .get(player.first_name())
            .filter(|&at| at != full && players[at].key() == player.first_name());
        pairs.extend(firsts.map(|first| (first.min(full), first.max(full))));
    }
    pairs.extend(turned_names(players));
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// The pairs of `players` whose names have the same words in another order: `Marc Simon`, `Simon, Marc`.
pub fn turned_names(players: &[&Player]) -> Vec<(usize, usize)> {
    let in_order = |player: &&Player| {
        let mut words: Vec<_> = player.key().split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
        // Numbers keep their order, since `table 1 2` and `table 2 1` are meant to differ.
        words.sort_by_key(|&word| Some(word).filter(|word| !word.starts_with(|c: char| c.is_ascii_digit())));
        words.join(" ")
    };
    let keys: Vec<_> = players.iter().map(in_order).collect();
    Index::of(keys.iter().map(String::as_str).zip(0..)).pairs(|a, b| keys[a] == keys[b])
}

/// The pairs of `players`, who are sorted, where the second's name is the first's and more:
/// `alice` with `alice-MacBook` or `old alice`. `Joueur 12` does not extend `Joueur 1`.
pub fn extensions(players: &[&Player]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    let mut starts = Vec::<usize>::new();
    for (longer, player) in players.iter().enumerate() {
        let key = player.key();
        if longer > 0 && players[longer - 1] == *player {
            continue;
        }
        // In sorted order, a name comes after all those that it starts with.
        while starts.pop_if(|shorter| !key.starts_with(players[*shorter].key())).is_some() {}
        let is_digit = |c: char| c.is_ascii_digit();
        let cuts_number = |start: &str| start.ends_with(is_digit) && key[start.len()..].starts_with(is_digit);
        pairs.extend(
            starts
                .iter()
                .filter(|&&shorter| !cuts_number(players[shorter].key()))
                .map(|&shorter| (shorter, longer)),
        );
        starts.push(longer);
        for (space, _) in key.match_indices(' ') {
            let found = players.binary_search_by(|other| other.key().cmp(&key[space + 1..]));
            pairs.extend(found.map(|shorter| (shorter, longer)));
        }
    }
    pairs
}
