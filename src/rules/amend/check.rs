//! Checks a ruling against the sheets and the other rulings, and finds those that it replaces.

use super::without;
use crate::problem::RulingFault;
use crate::rules::resolve::{self, Resolved, no_such_word};
use crate::rules::{Board, Decision, PlayerId, Round, Ruling, RulingId, SlotId, nearest_name};
use crate::sheet::{Entry, Player};
use crate::words::{FormId, Vocabulary, likeness};

/// Checks `decision`, puts it in the sheets' own words, and gives the rulings that it replaces.
pub fn check(
    round: &Round,
    decision: &mut Decision,
    vocabulary: &mut Vocabulary,
) -> Result<Vec<RulingId>, RulingFault> {
    settle_player(round, decision, vocabulary);
    match decision {
        Decision::Pair { words, same, player } => {
            check_pair(round, words, *same, player.as_mut(), vocabulary)
        }
        // A decision on several words can only answer an open question, which replaces nothing.
        Decision::Several { .. } => Ok(Vec::new()),
        Decision::Word { word, counts, player, uses } => {
            // To refuse the one use of a word is to reject it.
            uses.take_if(|uses| *uses == 1 && !*counts);
            check_word(round, word, *counts, player.as_mut(), *uses, vocabulary)
        }
    }
}

/// A spelling whose only writer has a ruling of their own on it is that player's. Two notes on one word
/// say which entries are meant, and need no player.
fn settle_player(round: &Round, decision: &mut Decision, vocabulary: &mut Vocabulary) {
    let board = &round.board;
    let forms: Vec<_> = decision.words().iter().map(|word| resolve::form(board, word, vocabulary)).collect();
    let owner = |form: Option<FormId>| {
        let slots: Vec<_> =
            board.slots.indices().filter(|&slot| Some(board.slots[slot].form) == form).collect();
        let player = board.slots[*slots.first()?].player;
        let is_theirs =
            |&slot: &SlotId| board.slots[slot].player == player && round.resolved.splits.is_own(board, slot);
        slots.iter().all(is_theirs).then(|| board.players[player].name().to_owned())
    };
    match decision {
        Decision::Word { player: player @ None, .. } => *player = owner(forms[0]),
        Decision::Pair { words, player: player @ None, .. } => {
            *player = owner(forms[0]).or_else(|| owner(forms[1]).inspect(|_| words.reverse()));
        }
        Decision::Pair { words, player, .. } => {
            let entries = words.each_ref().map(|word| Entry::typed(word));
            let notes = entries.each_ref().map(|entry| entry.as_ref()?.note_key());
            if forms[0]
                .zip(forms[1])
                .is_some_and(|forms| resolve::differ_by_notes(board, forms.into(), notes))
            {
                *player = None;
            }
        }
        _ => {}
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

/// Puts two words as the sheets have them, the `player`'s first, and checks that they are two.
fn locate_pair(
    board: &Board,
    words: &mut [String; 2],
    player: Option<PlayerId>,
    vocabulary: &mut Vocabulary,
) -> Result<(), RulingFault> {
    let typed = words.clone();
    let forms =
        [locate(board, &mut words[0], player, vocabulary)?, locate(board, &mut words[1], None, vocabulary)?];
    if let Some(player) = player {
        match forms.map(|form| resolve::on_sheet(board, form, player)) {
            [Some(_), _] => {}
            [None, Some(_)] => words.reverse(),
            [None, None] => {
                let player = board.players[player].name().to_owned();
                return Err(RulingFault::NotOnSheet { word: words[0].clone(), player });
            }
        }
        return Ok(());
    } else if forms[0] != forms[1] {
        return Ok(());
    }
    let entries: Vec<_> = typed.iter().filter_map(|word| Entry::typed(word)).collect();
    for entry in &entries {
        // One of the two may be on no sheet, and have been taken for the other.
        let is_written = match entry.note_key() {
            Some(note) => resolve::has_note(board, forms[0], note),
            None => board.matcher.position(&vocabulary.word(entry.word(), board.lang)).is_some(),
        };
        if !is_written {
            return Err(no_such_word(board, &entry.text, None));
        }
    }
    let [first, second] = typed;
    if entries[0].note_key() == entries[1].note_key() {
        Err(RulingFault::OneSpelling { first, second })
    } else {
        Ok(())
    }
}

fn check_pair(
    round: &Round,
    words: &mut [String; 2],
    same: bool,
    name: Option<&mut String>,
    vocabulary: &mut Vocabulary,
) -> Result<Vec<RulingId>, RulingFault> {
    let board = &round.board;
    let (player, name) = name.map(|name| find_player(board, name)).transpose()?.unzip();
    locate_pair(board, words, player, vocabulary)?;
    let decision = Decision::Pair { words: words.clone(), same, player: name.map(str::to_owned) };
    let ruling = Ruling::voted(decision, None);

    let mut rulings = round.rulings.clone();
    rulings.push(ruling.clone());
    let Resolved { splits, mut pairs, .. } = Resolved::new(board, &rulings, vocabulary);
    let [a, b] = pairs.pop().ok_or_else(|| no_such_word(board, &words[0], player))?.ends;
    let are_forms = |ends: [FormId; 2]| ends.iter().all(|&end| splits.get(end).is_none());
    let is_alike = |x: FormId, y: FormId| {
        x == y
            || (are_forms([x, y])
                && board.matcher.class(x) == board.matcher.class(y)
                && round.groups().of(x) == round.groups().of(y))
    };
    let is_on_same_words =
        |[x, y]: [FormId; 2]| (is_alike(a, x) && is_alike(b, y)) || (is_alike(a, y) && is_alike(b, x));
    let replaced: Vec<_> =
        pairs.iter().filter(|pair| is_on_same_words(pair.ends)).map(|pair| pair.ruling).collect();

    let mut rulings = without(&round.rulings, &replaced);
    let before = Resolved::new(board, &rulings, vocabulary);
    rulings.push(ruling);
    let after = Resolved::new(board, &rulings, vocabulary);
    let new_clash = after.clashes.iter().find(|clash| !round.resolved.clashes.contains(clash));
    let contradiction = |forget: &String| {
        let [first, second] = words.clone();
        Err(RulingFault::Contradiction { first, second, are_same: !same, forget: forget.clone() })
    };
    // A ruling on a split is an exception to those on its form.
    if !are_forms([a, b]) {
        return if new_clash.is_some() { contradiction(&words[0]) } else { Ok(replaced) };
    }
    let group = |form| before.groups.of(form);
    let contradicts = if same {
        before.groups.are_apart(a, b)
    } else {
        new_clash.is_some() || (group(a) == group(b) && board.matcher.class(a) != board.matcher.class(b))
    };
    if contradicts {
        let in_the_way = before.pairs.iter().rev().find(|pair| {
            pair.same != same && pair.ends.iter().all(|&end| [group(a), group(b)].contains(&group(end)))
        });
        return contradiction(in_the_way.map_or(&words[0], |pair| &rulings[pair.ruling].decision.words()[1]));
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
    let board = &round.board;
    let resolved = &round.resolved;
    let (player, name) = name.map(|name| find_player(board, name)).transpose()?.unzip();
    locate(board, word, player, vocabulary)?;
    let written = resolved.written(board);
    let mut scopes = resolved.scopes_named(board, word, name, vocabulary);
    scopes.retain(|scope| written.contains(&resolve::Scope { player: None, ..scope.clone() }));
    if scopes.is_empty() {
        return Err(no_such_word(board, word, player));
    }
    if let Some((player, name)) = player.zip(name) {
        let word = word.clone();
        let name = name.to_owned();
        let is_named = |slot| scopes.iter().any(|scope| scope.group == round.group_of(slot));
        let count = board.sheet(player).filter(|&slot| is_named(slot)).count();
        if !scopes.iter().any(|scope| written.contains(scope)) {
            return Err(RulingFault::NotOnSheet { word, player: name });
        } else if uses.is_some_and(|uses| uses as usize > count) {
            return Err(RulingFault::TooFewUses { word, player: name, written: count });
        }
    }
    // The decision replaces a ruling on just the same entries, and any narrower one that says the opposite.
    // A refused use leaves the earlier uses alone.
    let replaces =
        |scope: &resolve::Scope, id: RulingId, earlier: &resolve::Scope| match round.rulings[id].decision {
            Decision::Word { uses: allowed, .. } if uses.is_some() && !counts => {
                earlier == scope && allowed >= uses
            }
            Decision::Word { counts: counted, .. } => {
                earlier == scope || (scope.covers(earlier) && counted != counts)
            }
            _ => false,
        };
    let replaced = resolved
        .scopes
        .iter()
        .filter(|(id, earlier)| scopes.iter().any(|scope| replaces(scope, *id, earlier)));
    let mut replaced: Vec<_> = replaced.map(|&(id, _)| id).collect();
    replaced.dedup();
    Ok(replaced)
}

/// The player who is called `name`, which is respelled as the round has it.
fn find_player<'a>(board: &Board, name: &'a mut String) -> Result<(PlayerId, &'a str), RulingFault> {
    let player = Player::new(name);
    let id = board.player(&player).ok_or_else(|| RulingFault::NoSuchPlayer {
        player: player.to_string(),
        nearest: nearest_name(&player, board.players.iter()),
    })?;
    board.players[id].name().clone_into(name);
    Ok((id, name))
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
    let mut is_meant = |decision: &Decision| {
        player.is_none_or(|player| decision.player().map(Player::new) == Some(Player::new(player)))
            && decision.words().iter().any(|word| names_it(word, decision.compares()))
    };
    let found: Vec<_> = round.rulings.indices().filter(|&id| is_meant(&round.rulings[id].decision)).collect();
    match resolve::form(board, word, vocabulary) {
        _ if !found.is_empty() => Ok(found),
        Some(_) => Err(RulingFault::NothingToForget { word: word.to_owned() }),
        None => Err(no_such_word(board, word, None)),
    }
}
