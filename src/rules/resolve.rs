//! Finds what stored rulings refer to on today's sheets, which may have changed since.

use foldhash::{HashMap, HashSet};

use super::groups::{Groups, Pair};
use super::{Board, Decision, Ruling};
use crate::problem::RulingFault;
use crate::sheet::{Entry, Player};
use crate::words::{Likeness, Vocabulary, likeness, nearest};

/// The entries that an accept or a reject covers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scope {
    pub group: usize,
    pub note: Option<String>,
    pub player: Option<usize>,
}

/// An accept or a reject, with its place among the rulings.
#[derive(Clone, Copy)]
pub struct Admission {
    pub at: usize,
    pub counts: bool,
}

/// A round's rulings as they bear on its sheets. A `usize` beside an item is its ruling's place.
pub struct Resolved {
    pub groups: Groups,
    pub pairs: Vec<(usize, Pair)>,
    pub scopes: Vec<(usize, Scope)>,
    pub admissions: HashMap<Scope, Admission>,
    /// The groups that have an accept or a reject.
    pub ruled: HashSet<usize>,
    /// By group and player.
    pub uses: HashMap<(usize, usize), u32>,
    /// Rulings that name something which is no longer there.
    pub gone: Vec<usize>,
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
    pub fn new(board: &Board, rulings: &[Ruling], vocabulary: &mut Vocabulary) -> Self {
        let (mut pairs, mut gone) = (Vec::new(), Vec::new());
        for (at, ruling) in rulings.iter().enumerate() {
            if let Decision::Pair { words, same } = &ruling.decision {
                match pair(board, words, vocabulary) {
                    Some(forms) => pairs.push((at, Pair { forms, same: *same })),
                    None => gone.push(at),
                }
            }
        }
        let (groups, refused) =
            Groups::new(&board.matcher, &pairs.iter().map(|&(_, pair)| pair).collect::<Vec<_>>());
        let words = |at: usize| rulings[at].decision.words();
        let clashes = refused
            .into_iter()
            .map(|pair| words(pairs[pair].0))
            .map(|words| [words[0].clone(), words[1].clone()])
            .collect();
        let mut resolved = Self {
            groups,
            pairs,
            scopes: Vec::new(),
            admissions: HashMap::default(),
            ruled: HashSet::default(),
            uses: HashMap::default(),
            gone,
            clashes,
        };

        let mut written = None;
        for (at, ruling) in rulings.iter().enumerate() {
            let Decision::Word { word, counts, player, uses } = &ruling.decision else { continue };
            let written = written.get_or_insert_with(|| resolved.written(board));
            let Some(scope) = resolved
                .scope(board, word, player.as_deref(), vocabulary)
                .filter(|scope| written.contains(scope))
            else {
                resolved.gone.push(at);
                continue;
            };
            resolved.scopes.push((at, scope.clone()));
            match (uses, scope.player) {
                (Some(_), _) if !counts => continue,
                (Some(uses), Some(player)) => drop(resolved.uses.insert((scope.group, player), *uses)),
                _ => {}
            }
            resolved.ruled.insert(scope.group);
            if let Some(earlier) = resolved
                .admissions
                .insert(scope, Admission { at, counts: *counts })
                .filter(|earlier| earlier.counts != *counts)
            {
                let [accepted, rejected] = if *counts { [at, earlier.at] } else { [earlier.at, at] };
                resolved.clashes.push([words(accepted)[0].clone(), words(rejected)[0].clone()]);
            }
        }
        resolved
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
        (0..board.slots.len()).flat_map(|slot| self.scopes_of(board, slot)).collect()
    }

    /// The scopes that cover the entry in `slot`.
    pub fn scopes_of(&self, board: &Board, slot: usize) -> impl Iterator<Item = Scope> {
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
pub fn form(board: &Board, text: &str, vocabulary: &mut Vocabulary) -> Option<usize> {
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
pub fn pair(board: &Board, words: &[String; 2], vocabulary: &mut Vocabulary) -> Option<[usize; 2]> {
    let forms = [form(board, &words[0], vocabulary)?, form(board, &words[1], vocabulary)?];
    (forms[0] != forms[1]).then_some(forms)
}

/// The refusal for a word on no sheet, with the entry that is most like it.
pub fn no_such_word(board: &Board, word: &str, player: Option<usize>) -> RulingFault {
    let slots = &board.slots[player.map_or(0..board.slots.len(), |player| board.sheet(player))];
    let mut texts: Vec<_> = slots
        .iter()
        .map(|slot| &*slot.entry.text)
        .collect::<HashSet<_>>()
        .into_iter()
        .map(|text| (text.to_lowercase(), text))
        .collect();
    texts.sort_unstable();
    let nearest = nearest(&word.to_lowercase(), texts.iter().map(|(lower, text)| (lower.as_str(), text)));
    RulingFault::NoSuchWord {
        word: word.to_owned(),
        round: board.location.number,
        nearest: nearest.map(|text| (*text).to_owned()),
    }
}
