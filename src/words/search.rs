//! Walks an automaton to the keys that some bare letters spell, exactly or but for one edit.
//!
//! Keys are decomposed, so one walk finds every way to accent the letters: after each it may also
//! follow an accent. What comes after a zero byte is the key's own business.

use super::reading::END_OF_SPELLING;
use fst::raw::{Fst, Node};

pub type Automaton = Fst<&'static [u8]>;

/// The first of the two bytes of the combining accents, U+0300 to U+033F.
const ACCENT: u8 = 0xCC;
/// The first of the two bytes of the tie in `fold::TIED`.
const TIE: u8 = 0xCD;

/// What a file's keys may have between their letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Between {
    Nothing,
    Accents,
    /// Accents, ties, spaces, hyphens and apostrophes.
    AnySign,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Exact,
    /// A letter left out, wrong, added or swapped, but not the first. The automaton's own search
    /// for those would count an accent as an edit.
    OneEdit,
}

/// Calls `found` with each key, perhaps more than once.
pub fn search(fst: &Automaton, between: Between, letters: &str, reach: Reach, found: impl FnMut(&[u8])) {
    let mut walk = Walk { fst, between, key: Vec::with_capacity(48), found };
    walk.next_letter(fst.root(), letters.as_bytes(), reach);
}

struct Walk<'a, F> {
    fst: &'a Automaton,
    between: Between,
    /// The bytes on the way to the current node.
    key: Vec<u8>,
    found: F,
}

impl<'a, F: FnMut(&[u8])> Walk<'a, F> {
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

    fn go_on(&mut self, node: Node<'a>, letters: &[u8], reach: Reach) {
        if self.between != Between::Nothing {
            self.marks(node, ACCENT, letters, reach);
        }
        if self.between == Between::AnySign {
            self.marks(node, TIE, letters, reach);
            for sign in *b" -'" {
                if let Some(next) = self.step(node, sign) {
                    self.with(&[sign], |walk| walk.go_on(next, letters, reach));
                }
            }
        }
        if reach == Reach::OneEdit {
            self.edits(node, letters);
        }
        self.next_letter(node, letters, reach);
    }

    fn marks(&mut self, node: Node<'a>, first_byte: u8, letters: &[u8], reach: Reach) {
        let Some(marks) = self.step(node, first_byte) else { return };
        for mark in marks.transitions() {
            self.with(&[first_byte, mark.inp], |walk| walk.go_on(walk.fst.node(mark.addr), letters, reach));
        }
    }

    fn next_letter(&mut self, node: Node<'a>, letters: &[u8], reach: Reach) {
        if let [letter, rest @ ..] = letters {
            if let Some(next) = self.step(node, *letter) {
                self.with(&[*letter], |walk| walk.go_on(next, rest, reach));
            }
        } else if let Some(next) = self.step(node, END_OF_SPELLING) {
            self.with(&[END_OF_SPELLING], |walk| walk.tails(next));
        } else if node.is_final() {
            (self.found)(&self.key);
        }
    }

    /// One edit here, and the rest as typed.
    fn edits(&mut self, node: Node<'a>, letters: &[u8]) {
        for letter in node.transitions().filter(|transition| transition.inp.is_ascii_alphabetic()) {
            let next = self.fst.node(letter.addr);
            for rest in [Some(letters), letters.get(1..)].into_iter().flatten() {
                self.with(&[letter.inp], |walk| walk.go_on(next, rest, Reach::Exact));
            }
        }
        if let [_, rest @ ..] = letters {
            self.next_letter(node, rest, Reach::Exact);
        }
        if let [first, second, rest @ ..] = letters {
            self.next_letter(node, &[&[*second, *first], rest].concat(), Reach::Exact);
        }
    }

    fn tails(&mut self, node: Node<'a>) {
        if node.is_final() {
            (self.found)(&self.key);
        }
        for transition in node.transitions() {
            self.with(&[transition.inp], |walk| walk.tails(walk.fst.node(transition.addr)));
        }
    }
}
