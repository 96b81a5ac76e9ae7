//! Checks a ruling against the sheets and the other rulings, and finds those that it replaces.

use super::without;
use crate::problem::RulingFault;
use crate::rules::names::nearest_name;
use crate::rules::resolve::{self, Resolved, no_such_word};
use crate::rules::{Board, Decision, PlayerId, Round, Ruling, RulingId};
use crate::sheet::{Entry, Player};
use crate::words::{FormId, Vocabulary, likeness};

/// Checks `decision`, puts it in the sheets' own words, and gives the rulings that it replaces.
pub fn check(
    round: &Round,
    decision: &mut Decision,
    vocabulary: &mut Vocabulary,
) -> Result<Vec<RulingId>, RulingFault> {
    match decision {
        Decision::Pair { words, same } => check_pair(round, words, *same, vocabulary),
        // It can only answer an open question, which replaces nothing.
        Decision::Several { .. } => Ok(Vec::new()),
        Decision::Word { word, counts, player, uses } => {
            // To refuse the one use of a word is to reject it.
            uses.take_if(|uses| *uses == 1 && !*counts);
            check_word(round, word, *counts, player.as_mut(), *uses, vocabulary)
        }
    }
}

/// The form that `word` names. `word` is tidied, and respelled as on a sheet if it is on none.
fn locate(
    board: &Board,
    word: &mut String,
    player: Option<PlayerId>,
    vocabulary: &mut Vocabulary,
) -> Result<FormId, RulingFault> {
    let found = Entry::typed(word).zip(resolve::form(board, word, vocabulary));
    let (entry, form) = found.ok_or_else(|| no_such_word(board, word, player))?;
    let is_exact = vocabulary.word(entry.word(), board.lang).spelling() == board.word(form).spelling();
    *word = match board.slots.iter().find(|slot| slot.form == form).filter(|_| !is_exact) {
        Some(slot) => entry.text.replacen(entry.word(), slot.entry.word(), 1),
        None => entry.text.into(),
    };
    Ok(form)
}

fn check_pair(
    round: &Round,
    words: &mut [String; 2],
    same: bool,
    vocabulary: &mut Vocabulary,
) -> Result<Vec<RulingId>, RulingFault> {
    let board = &round.board;
    let typed = words.clone();
    let [a, b] =
        [locate(board, &mut words[0], None, vocabulary)?, locate(board, &mut words[1], None, vocabulary)?];
    if a == b {
        // One of the two may be on no sheet, and have been taken for the other.
        let absent = typed.iter().find(|word| {
            Entry::typed(word).is_some_and(|entry| {
                board.matcher.position(&vocabulary.word(entry.word(), board.lang)).is_none()
            })
        });
        let [first, second] = typed.clone();
        return Err(
            absent.map_or(RulingFault::OneSpelling { first, second }, |word| no_such_word(board, word, None))
        );
    }
    let is_alike = |x: FormId, y: FormId| {
        board.matcher.class(x) == board.matcher.class(y) && round.groups().of(x) == round.groups().of(y)
    };
    let is_on_same_words =
        |[x, y]: [FormId; 2]| (is_alike(a, x) && is_alike(b, y)) || (is_alike(a, y) && is_alike(b, x));
    let replaced: Vec<_> = round
        .resolved
        .pairs
        .iter()
        .filter(|pair| is_on_same_words(pair.forms))
        .map(|pair| pair.ruling)
        .collect();

    let mut rulings = without(&round.rulings, &replaced);
    let before = Resolved::new(board, &rulings, vocabulary);
    rulings.push(Ruling::voted(Decision::Pair { words: words.clone(), same }, None));
    let after = Resolved::new(board, &rulings, vocabulary);
    let new_clash = after.clashes.iter().find(|clash| !round.resolved.clashes.contains(clash));
    let group = |form| before.groups.of(form);
    let contradicts = if same {
        before.groups.are_apart(a, b)
    } else {
        new_clash.is_some() || (group(a) == group(b) && board.matcher.class(a) != board.matcher.class(b))
    };
    if contradicts {
        let in_the_way = before.pairs.iter().rev().find(|pair| {
            pair.same != same && pair.forms.iter().all(|&form| [group(a), group(b)].contains(&group(form)))
        });
        let forget = in_the_way.map_or(&words[0], |pair| &rulings[pair.ruling].decision.words()[1]).clone();
        let [first, second] = words.clone();
        return Err(RulingFault::Contradiction { first, second, are_same: !same, forget });
    }
    match new_clash.cloned() {
        Some([accepted, rejected]) => Err(RulingFault::SplitVerdict { accepted, rejected }),
        None => Ok(replaced),
    }
}

fn check_word(
    round: &Round,
    word: &mut String,
    counts: bool,
    name: Option<&mut String>,
    uses: Option<u32>,
    vocabulary: &mut Vocabulary,
) -> Result<Vec<RulingId>, RulingFault> {
    let (board, resolved) = (&round.board, &round.resolved);
    let player = name.as_deref().map(|name| find_player(board, name)).transpose()?;
    let name = name.zip(player).map(|(name, player)| {
        board.players[player].name().clone_into(name);
        name.as_str()
    });
    locate(board, word, player, vocabulary)?;
    let written = resolved.written(board);
    let scope = resolved
        .scope(board, word, name, vocabulary)
        .filter(|scope| written.contains(&resolve::Scope { player: None, ..scope.clone() }));
    let scope = scope.ok_or_else(|| no_such_word(board, word, player))?;
    if let Some((player, name)) = player.zip(name) {
        let (word, name) = (word.clone(), name.to_owned());
        let count = board
            .sheet(player)
            .filter(|&slot| resolved.groups.of(board.slots[slot].form) == scope.group)
            .count();
        if !written.contains(&scope) {
            return Err(RulingFault::NotOnSheet { word, player: name });
        } else if uses.is_some_and(|uses| uses as usize > count) {
            return Err(RulingFault::TooFewUses { word, player: name, written: count });
        }
    }
    // It replaces a ruling on just the same entries, and any narrower one that says the opposite.
    // A refused use leaves the earlier uses alone.
    let replaced = resolved.scopes.iter().filter(|(id, earlier)| match round.rulings[*id].decision {
        Decision::Word { uses: allowed, .. } if uses.is_some() && !counts => {
            *earlier == scope && allowed >= uses
        }
        Decision::Word { counts: counted, .. } => {
            *earlier == scope || (scope.covers(earlier) && counted != counts)
        }
        _ => false,
    });
    Ok(replaced.map(|&(id, _)| id).collect())
}

fn find_player(board: &Board, name: &str) -> Result<PlayerId, RulingFault> {
    let player = Player::new(name);
    board.player(&player).ok_or_else(|| RulingFault::NoSuchPlayer {
        player: player.to_string(),
        nearest: nearest_name(&player, board.players.iter()),
    })
}

/// The rulings that name `word`, which need not be on a sheet any more.
pub fn naming(
    round: &Round,
    word: &str,
    player: Option<&str>,
    vocabulary: &mut Vocabulary,
) -> Result<Vec<RulingId>, RulingFault> {
    let board = &round.board;
    let wanted = Entry::typed(word).ok_or_else(|| no_such_word(board, word, None))?;
    let meant = vocabulary.word(wanted.word(), board.lang);
    let mut names_it = |text: &String, is_pair: bool| {
        let Some(entry) = Entry::typed(text) else { return false };
        let named = vocabulary.word(entry.word(), board.lang);
        let forms = board.matcher.position(&meant).zip(board.matcher.position(&named));
        let is_parted = forms.is_some_and(|(a, b)| round.groups().of(a) != round.groups().of(b));
        likeness(&meant, &named).is_some()
            && !is_parted
            && (is_pair || wanted.note_key().is_none() || wanted.note_key() == entry.note_key())
    };
    let mut is_meant = |decision: &Decision| match (decision, player) {
        (Decision::Word { word, player: owner, .. }, _) => {
            player.is_none_or(|player| owner.as_deref().map(Player::new) == Some(Player::new(player)))
                && names_it(word, false)
        }
        (_, None) => decision.words().iter().any(|word| names_it(word, true)),
        (_, Some(_)) => false,
    };
    let found: Vec<_> = round.rulings.indices().filter(|&id| is_meant(&round.rulings[id].decision)).collect();
    match resolve::form(board, word, vocabulary) {
        _ if !found.is_empty() => Ok(found),
        Some(_) => Err(RulingFault::NothingToForget { word: word.to_owned() }),
        None => Err(no_such_word(board, word, None)),
    }
}
