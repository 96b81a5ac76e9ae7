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
        let mut found = Vec::new();
        self.spellings(self.0.root(), bare.as_bytes(), &mut Vec::with_capacity(48), &mut |node, key| {
            let length = key.len();
            self.tails(node, key, &mut |key| {
                let (spelling, tail) = key.split_at(length);
                found.extend(
                    Reading::decode(spelling, tail)
                        .map(|reading| Found { reading, exact: spelling == joined.as_bytes() }),
                );
            });
        });
        found
    }

    fn step(&self, node: Node, byte: u8) -> Option<Node<'_>> {
        node.find_input(byte).map(|at| self.0.node(node.transition_addr(at)))
    }

    fn spellings<'a>(
        &'a self,
        mut node: Node<'a>,
        letters: &[u8],
        key: &mut Vec<u8>,
        visit: &mut impl FnMut(Node, &mut Vec<u8>),
    ) {
        let length = key.len();
        for at in 0..=letters.len() {
            if let Some(accents) = self.step(node, ACCENT) {
                for accent in accents.transitions() {
                    key.extend([ACCENT, accent.inp]);
                    self.spellings(self.0.node(accent.addr), &letters[at..], key, visit);
                    key.truncate(length + at);
                }
            }
            let byte = letters.get(at).copied();
            let Some(next) = self.step(node, byte.unwrap_or(END_OF_SPELLING)) else { break };
            match byte {
                Some(byte) => key.push(byte),
                None => visit(next, key),
            }
            node = next;
        }
        key.truncate(length);
    }

    fn tails(&self, node: Node, key: &mut Vec<u8>, visit: &mut impl FnMut(&[u8])) {
        if node.is_final() {
            visit(key);
        }
        for transition in node.transitions() {
            key.push(transition.inp);
            self.tails(self.0.node(transition.addr), key, visit);
            key.pop();
        }
    }
}
