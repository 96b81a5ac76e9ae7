//! Finds what stored rulings refer to on today's sheets, which may have changed since.

use foldhash::{HashMap, HashSet};
use index_vec::IndexVec;

use super::groups::{Groups, Pair};
use super::splits::{Split, Splits};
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
    pub splits: Splits,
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
        let (splits, pairs, gone) = pairs(board, rulings, vocabulary);
        let (groups, refused) = Groups::new(board, &splits, &pairs);
        let clashes = refused
            .into_iter()
            .map(|id| rulings[id].decision.words())
            .map(|words| [words[0].clone(), words[1].clone()])
            .collect();
        let mut resolved = Self {
            splits,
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

    pub fn group_of(&self, board: &Board, slot: SlotId) -> GroupId {
        self.groups.of(self.splits.of(board, slot))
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
            let mut scopes = self.scopes_named(board, word, player.as_deref(), vocabulary);
            scopes.retain(|scope| written.contains(scope));
            if scopes.is_empty() {
                self.gone.push(id);
            }
            for scope in scopes {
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
    }

    /// What a ruling on `word` would cover, whether or not anyone wrote just that. It is one scope, but
    /// for a bare word whose notes the table has told apart.
    pub fn scopes_named(
        &self,
        board: &Board,
        word: &str,
        name: Option<&str>,
        vocabulary: &mut Vocabulary,
    ) -> Vec<Scope> {
        let player = name.and_then(|name| board.player(&Player::new(name)));
        let named = Entry::typed(word).zip(form(board, word, vocabulary));
        let Some((entry, form)) = named.filter(|_| player.is_some() == name.is_some()) else {
            return Vec::new();
        };
        let note = entry.note_key();
        let own = player
            .and_then(|player| on_sheet(board, form, player))
            .filter(|&slot| self.splits.is_own(board, slot));
        let named =
            own.map_or_else(|| self.splits.find(board, form, note, None), |slot| self.splits.of(board, slot));
        let mut groups = vec![self.groups.of(named)];
        for (number, split) in self.splits.iter().filter(|_| note.is_none()) {
            let is_of_word =
                matches!(split, Split::Noted { class, .. } if *class == board.matcher.class(form));
            if is_of_word && !groups.contains(&self.groups.of(number)) {
                groups.push(self.groups.of(number));
            }
        }
        groups.into_iter().map(|group| Scope { group, note: note.map(str::to_owned), player }).collect()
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
        let group = self.group_of(board, slot);
        let slot = &board.slots[slot];
        let player = slot.player;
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

/// The rulings on two words with the splits that they make, and those of them that name nothing any more.
fn pairs(
    board: &Board,
    rulings: &IndexVec<RulingId, Ruling>,
    vocabulary: &mut Vocabulary,
) -> (Splits, Vec<Pair>, Vec<RulingId>) {
    let mut splits = Splits::new(board);
    let mut named = Vec::new();
    let mut gone = Vec::new();
    for (id, ruling) in rulings.iter_enumerated() {
        let Decision::Pair { words, same, player } = &ruling.decision else { continue };
        match Named::find(board, words, player.as_deref(), vocabulary) {
            Some(words) => named.push((id, words, *same)),
            None => gone.push(id),
        }
    }
    for split in named.iter().flat_map(|(_, words, _)| words.splits(board)) {
        splits.add(split);
    }
    let pair = |(ruling, words, same): (RulingId, Named, bool)| {
        let owners = [words.player, None];
        let ends =
            [0, 1].map(|at| splits.find(board, words.forms[at], words.notes[at].as_deref(), owners[at]));
        Pair { ruling, forms: words.forms, ends, same }
    };
    let pairs = named.into_iter().map(pair).collect();
    (splits, pairs, gone)
}

/// The two words of a ruling, on today's sheets.
struct Named {
    forms: [FormId; 2],
    notes: [Option<String>; 2],
    /// Whose the first word is, if the ruling is on one player's.
    player: Option<PlayerId>,
}

impl Named {
    fn find(
        board: &Board,
        words: &[String; 2],
        name: Option<&str>,
        vocabulary: &mut Vocabulary,
    ) -> Option<Self> {
        let mut forms = [form(board, &words[0], vocabulary)?, form(board, &words[1], vocabulary)?];
        let notes = words.each_ref().map(|word| Some(Entry::typed(word)?.note_key()?.to_owned()));
        let Some(name) = name else {
            let are_two = forms[0] != forms[1]
                || (notes[0] != notes[1]
                    && notes.iter().flatten().all(|note| has_note(board, forms[0], note)));
            return are_two.then_some(Self { forms, notes, player: None });
        };
        let player = board.player(&Player::new(name))?;
        forms[0] = board.slots[on_sheet(board, forms[0], player)?].form;
        Some(Self { forms, notes, player: Some(player) })
    }

    /// Notes split a word only where the two entries are one spelling, or two forms with a note each.
    fn splits(&self, board: &Board) -> Vec<Split> {
        let [form, other] = self.forms;
        match self.player {
            Some(player) => vec![Split::Own { form, player }],
            None if form == other
                || differ_by_notes(board, self.forms, self.notes.each_ref().map(Option::as_deref)) =>
            {
                self.notes.iter().flatten().map(|note| Split::noted(board, form, note)).collect()
            }
            None => Vec::new(),
        }
    }
}

/// Whether two entries are one word, with two notes that are both on the sheets.
pub fn differ_by_notes(board: &Board, forms: [FormId; 2], notes: [Option<&str>; 2]) -> bool {
    board.matcher.class(forms[0]) == board.matcher.class(forms[1])
        && notes[0] != notes[1]
        && notes.iter().all(|note| note.is_some_and(|note| has_note(board, forms[0], note)))
}

/// A player's entry of this form, or else of another form of its word.
pub fn on_sheet(board: &Board, form: FormId, player: PlayerId) -> Option<SlotId> {
    let class = |form: FormId| board.matcher.class(form);
    let alike = board.sheet(player).filter(|&slot| class(board.slots[slot].form) == class(form));
    alike.min_by_key(|&slot| (board.slots[slot].form != form, board.slots[slot].form))
}

/// Whether somebody wrote a word with this note.
pub fn has_note(board: &Board, form: FormId, note: &str) -> bool {
    let class = |form: FormId| board.matcher.class(form);
    board.slots.iter().any(|slot| slot.entry.note_key() == Some(note) && class(slot.form) == class(form))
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
