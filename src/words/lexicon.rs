//! Looks words up in a lexicon that is embedded in the binary, and needs no loading.
//!
//! Keys are decomposed spellings, so one walk finds every way to accent some bare letters: after
//! each letter it may also follow an accent.

use fst::raw::{Fst, Node};

use super::reading::{END_OF_SPELLING, Reading};

/// The first of the two bytes of the combining accents, U+0300 to U+033F.
const ACCENT: u8 = 0xCC;

pub struct Lexicon(Fst<&'static [u8]>);

/// A reading, and whether it is of the very spelling that was looked up.
pub struct Found {
    pub reading: Reading,
    pub exact: bool,
}

impl Lexicon {
    pub fn new(bytes: &'static [u8]) -> Self {
        Self(Fst::new(bytes).expect("the embedded lexicon is an automaton"))
    }

    /// Every reading of `bare`, however accented. `joined` is the same with the accents typed.
    pub fn look_up(&self, bare: &str, joined: &str) -> Vec<Found> {
        self.search(bare, joined, false)
    }

    /// Every reading of the words one edit from `bare`. The automaton's own search for those counts
    /// an accent as an edit.
    pub fn neighbours(&self, bare: &str) -> impl Iterator<Item = Reading> {
        self.search(bare, "", true).into_iter().map(|found| found.reading)
    }

    fn search(&self, bare: &str, joined: &str, may_edit: bool) -> Vec<Found> {
        let mut walk = Walk { fst: &self.0, key: Vec::with_capacity(48), joined, found: Vec::new() };
        walk.spellings(self.0.root(), bare.as_bytes(), may_edit);
        walk.found
    }
}

struct Walk<'a> {
    fst: &'a Fst<&'static [u8]>,
    /// The bytes on the way to the current node.
    key: Vec<u8>,
    joined: &'a str,
    found: Vec<Found>,
}

impl<'a> Walk<'a> {
    fn step(&self, node: Node, byte: u8) -> Option<Node<'a>> {
        node.find_input(byte).map(|at| self.fst.node(node.transition_addr(at)))
    }

    /// Runs `go_on` with `bytes` added to the key.
    fn with(&mut self, bytes: &[u8], go_on: impl FnOnce(&mut Self)) {
        let length = self.key.len();
        self.key.extend(bytes);
        go_on(self);
        self.key.truncate(length);
    }

    fn spellings(&mut self, node: Node<'a>, letters: &[u8], may_edit: bool) {
        if let Some(accents) = self.step(node, ACCENT) {
            for accent in accents.transitions() {
                self.with(&[ACCENT, accent.inp], |walk| {
                    walk.spellings(walk.fst.node(accent.addr), letters, may_edit)
                });
            }
        }
        if may_edit {
            self.edits(node, letters);
        }
        let byte = letters.first().copied().unwrap_or(END_OF_SPELLING);
        match (self.step(node, byte), letters) {
            (Some(next), [_, rest @ ..]) => self.with(&[byte], |walk| walk.spellings(next, rest, may_edit)),
            (Some(next), []) => self.tails(next, self.key.len()),
            (None, _) => {}
        }
    }

    /// A letter left out, wrong, added or swapped here, and the rest as typed.
    fn edits(&mut self, node: Node<'a>, letters: &[u8]) {
        for letter in node.transitions().filter(|transition| transition.inp.is_ascii_lowercase()) {
            for rest in [Some(letters), letters.get(1..)].into_iter().flatten() {
                self.with(&[letter.inp], |walk| walk.spellings(walk.fst.node(letter.addr), rest, false));
            }
        }
        if let [_, rest @ ..] = letters {
            self.spellings(node, rest, false);
        }
        if let [first, second, rest @ ..] = letters {
            self.spellings(node, &[&[*second, *first], rest].concat(), false);
        }
    }

    /// Decodes each reading of the spelling that fills the key's first `length` bytes.
    fn tails(&mut self, node: Node<'a>, length: usize) {
        if node.is_final() {
            let (spelling, tail) = self.key.split_at(length);
            self.found.extend(
                Reading::decode(spelling, tail)
                    .map(|reading| Found { reading, exact: spelling == self.joined.as_bytes() }),
            );
        }
        for transition in node.transitions() {
            self.with(&[transition.inp], |walk| walk.tails(walk.fst.node(transition.addr), length));
        }
    }
}
