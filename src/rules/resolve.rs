//! Finds what stored rulings refer to on today's sheets, which may have changed since.

use foldhash::{HashMap, HashSet};
use index_vec::IndexVec;

use super::groups::{Groups, Pair};
use super::{Board, Decision, GroupId, PlayerId, Ruling, RulingId, SlotId};
use crate::problem::RulingFault;
use crate::sheet::{Entry, Player};
use crate::words::{FormId, Likeness, Vocabulary, likeness, nearest};

/// The entries that an accept or a reject covers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scope {
    pub group: GroupId,
    pub note: Option<String>,
    pub player: Option<PlayerId>,
}

/// An accept or a reject.
#[derive(Clone, Copy)]
pub struct Admission {
    pub ruling: RulingId,
    pub counts: bool,
}

/// A round's rulings as they bear on its sheets.
pub struct Resolved {
    pub groups: Groups,
    pub pairs: Vec<Pair>,
    pub scopes: Vec<(RulingId, Scope)>,
    pub admissions: HashMap<Scope, Admission>,
    /// The groups that have an accept or a reject.
    pub ruled: HashSet<GroupId>,
    /// The forms that a reject names.
    pub rejected: Vec<FormId>,
    /// How many times a player may count a word.
    pub uses: HashMap<(GroupId, PlayerId), u32>,
    /// Rulings that name something which is no longer there.
    pub gone: Vec<RulingId>,
    /// Pairs of words on which the rulings disagree.
    pub clashes: Vec<[String; 2]>,
}

impl Scope {
    pub fn covers(&self, other: &Self) -> bool {
        self.group == other.group
            && (self.note.is_none() || self.note == other.note)
            && (self.player.is_none() || self.player == other.player)
    }
}

impl Resolved {
    pub fn new(board: &Board, rulings: &IndexVec<RulingId, Ruling>, vocabulary: &mut Vocabulary) -> Self {
        let (mut pairs, mut gone) = (Vec::new(), Vec::new());
        for (id, ruling) in rulings.iter_enumerated() {
            if let Decision::Pair { words, same } = &ruling.decision {
                match pair(board, words, vocabulary) {
                    Some(forms) => pairs.push(Pair { ruling: id, forms, same: *same }),
                    None => gone.push(id),
                }
            }
        }
        let (groups, refused) = Groups::new(&board.matcher, &pairs);
        let clashes = refused
            .into_iter()
            .map(|id| rulings[id].decision.words())
            .map(|words| [words[0].clone(), words[1].clone()])
            .collect();
        let mut resolved = Self {
            groups,
            pairs,
            scopes: Vec::new(),
            admissions: HashMap::default(),
            ruled: HashSet::default(),
            rejected: Vec::new(),
            uses: HashMap::default(),
            gone,
            clashes,
        };
        resolved.add_admissions(board, rulings, vocabulary);
        resolved
    }

    /// Takes in the accepts and rejects, which cover whole groups and so come after the pairs.
    fn add_admissions(
        &mut self,
        board: &Board,
        rulings: &IndexVec<RulingId, Ruling>,
        vocabulary: &mut Vocabulary,
    ) {
        // Most rounds have no such ruling, and need not list what was written.
        let mut written = None;
        for (id, ruling) in rulings.iter_enumerated() {
            let Decision::Word { word, counts, player, uses } = &ruling.decision else { continue };
            let written = written.get_or_insert_with(|| self.written(board));
            let scope = self.scope(board, word, player.as_deref(), vocabulary);
            let Some(scope) = scope.filter(|scope| written.contains(scope)) else {
                self.gone.push(id);
                continue;
            };
            self.scopes.push((id, scope.clone()));
            // A refused use is only a record: the earlier uses stand.
            if uses.is_some() && !counts {
                continue;
            }
            if let (Some(uses), Some(player)) = (uses, scope.player) {
                self.uses.insert((scope.group, player), *uses);
            }
            self.ruled.insert(scope.group);
            if !counts {
                self.rejected.extend(form(board, word, vocabulary));
            }
            let earlier = self.admissions.insert(scope, Admission { ruling: id, counts: *counts });
            if let Some(earlier) = earlier
                && earlier.counts != *counts
            {
                let accepted_first = if *counts { [id, earlier.ruling] } else { [earlier.ruling, id] };
                self.clashes.push(accepted_first.map(|id| rulings[id].decision.words()[0].clone()));
            }
        }
    }

    /// What a ruling on `word` would cover, whether or not anyone wrote just that.
    pub fn scope(
        &self,
        board: &Board,
        word: &str,
        player: Option<&str>,
        vocabulary: &mut Vocabulary,
    ) -> Option<Scope> {
        let player = match player {
            Some(name) => Some(board.player(&Player::new(name))?),
            None => None,
        };
        let note = Entry::typed(word)?.note_key().map(str::to_owned);
        Some(Scope { group: self.groups.of(form(board, word, vocabulary)?), note, player })
    }

    /// Every scope that covers an entry.
    pub fn written(&self, board: &Board) -> HashSet<Scope> {
        board.slots.indices().flat_map(|slot| self.scopes_of(board, slot)).collect()
    }

    /// Whether an accept or a reject covers the entry in `slot`.
    pub fn has_ruling_on(&self, board: &Board, slot: SlotId) -> bool {
        self.scopes_of(board, slot).any(|scope| self.admissions.contains_key(&scope))
    }

    /// The scopes that cover the entry in `slot`.
    pub fn scopes_of(&self, board: &Board, slot: SlotId) -> impl Iterator<Item = Scope> {
        let slot = &board.slots[slot];
        let (group, player) = (self.groups.of(slot.form), slot.player);
        let notes = [None].into_iter().chain(slot.entry.note_key().map(Some));
        notes.flat_map(move |note| {
            [None, Some(player)].map(|player| Scope { group, note: note.map(str::to_owned), player })
        })
    }
}

/// The form that `text` names: its very spelling, or else the one word on the sheets that differs
/// from it only in number, accents or spelling.
pub fn form(board: &Board, text: &str, vocabulary: &mut Vocabulary) -> Option<FormId> {
    let word = vocabulary.word(Entry::typed(text)?.word(), board.lang);
    board.matcher.position(&word).or_else(|| {
        let alike = board
            .matcher
            .relatives(&word)
            .filter_map(|form| Some((likeness(&word, board.word(form))?, form)));
        let alike: Vec<_> = alike.filter(|&(likeness, _)| likeness != Likeness::Gender).collect();
        let &(_, best) = alike.iter().min()?;
        alike.iter().all(|&(_, form)| board.matcher.class(form) == board.matcher.class(best)).then_some(best)
    })
}

/// The two forms that a ruling on `words` names.
pub fn pair(board: &Board, words: &[String; 2], vocabulary: &mut Vocabulary) -> Option<[FormId; 2]> {
    let forms = [form(board, &words[0], vocabulary)?, form(board, &words[1], vocabulary)?];
    (forms[0] != forms[1]).then_some(forms)
}

/// The refusal for a word on no sheet, with the entry that is most like it.
pub fn no_such_word(board: &Board, word: &str, player: Option<PlayerId>) -> RulingFault {
    let slots = board.slots.iter().filter(|slot| player.is_none_or(|player| slot.player == player));
    let texts: HashSet<&str> = slots.map(|slot| &*slot.entry.text).collect();
    let mut texts: Vec<_> = texts.into_iter().map(|text| (text.to_lowercase(), text)).collect();
    texts.sort_unstable();
    let nearest = nearest(&word.to_lowercase(), texts.iter().map(|(lower, text)| (lower.as_str(), text)));
    RulingFault::NoSuchWord {
        word: word.to_owned(),
        round: board.location.number,
        nearest: nearest.map(|text| (*text).to_owned()),
    }
}
