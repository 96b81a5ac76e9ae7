//! One meaning of one spelling, and its encoding as a key of a lexicon file.
//!
//! A key is `spelling \0 traits rank doubt cut ending`. The root is the spelling less `cut` bytes,
//! plus `ending`: words that inflect alike then end alike, which is what keeps the automaton small.
//! The lexicon builder compiles this file too.

/// Ends the spelling, the root or the sound that a key of any automaton starts with.
pub const END_OF_SPELLING: u8 = 0;

/// How far a reading can be trusted to be what the player meant. The first is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A noun or an adjective.
    Common,
    /// A past participle: a fair answer, but slips often spell one.
    Participle,
    /// A verb form, a name or a rare word: more often a slip than an answer.
    Weak,
}

/// A way in which a form departs from its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Number,
    Gender,
    Variant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Traits {
    pub plural: bool,
    pub feminine: bool,
    /// Spelled otherwise than the root's usual spelling.
    pub variant: bool,
    pub noun: bool,
    pub adjective: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    pub rank: Rank,
    /// The change from the root that may just as well make another word (`cuisinière`, `fils`).
    pub doubt: Option<Change>,
    /// The masculine singular in its usual spelling, without spaces.
    pub root: String,
    pub traits: Traits,
}

const RANKS: [Rank; 3] = [Rank::Common, Rank::Participle, Rank::Weak];
const DOUBTS: [Option<Change>; 4] = [None, Some(Change::Number), Some(Change::Gender), Some(Change::Variant)];

impl Reading {
    #[allow(dead_code, reason = "the lexicon builder's half")]
    pub fn encode(&self, spelling: &str) -> Vec<u8> {
        let Traits { plural, feminine, variant, noun, adjective } = self.traits;
        let bits = [plural, feminine, variant, noun, adjective]
            .iter()
            .rev()
            .fold(0, |bits, &on| bits << 1 | u8::from(on));
        let doubt = self.doubt.map_or(0, |change| change as u8 + 1);
        let kept = spelling.bytes().zip(self.root.bytes()).take_while(|(a, b)| a == b).count();
        let head = [END_OF_SPELLING, bits, self.rank as u8, doubt, (spelling.len() - kept) as u8];
        [spelling.as_bytes(), &head, &self.root.as_bytes()[kept..]].concat()
    }

    /// Reads what follows [`END_OF_SPELLING`].
    #[allow(dead_code, reason = "the referee's half")]
    pub fn decode(spelling: &[u8], tail: &[u8]) -> Option<Self> {
        let (&[bits, rank, doubt, cut], ending) = tail.split_first_chunk()?;
        let kept = spelling.get(..spelling.len().checked_sub(cut.into())?)?;
        let [plural, feminine, variant, noun, adjective] = std::array::from_fn(|bit| bits >> bit & 1 == 1);
        Some(Self {
            rank: *RANKS.get(usize::from(rank))?,
            doubt: *DOUBTS.get(usize::from(doubt))?,
            root: String::from_utf8([kept, ending].concat()).ok()?,
            traits: Traits { plural, feminine, variant, noun, adjective },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_survives_its_key() {
        let traits = Traits { plural: true, feminine: true, noun: true, ..Traits::default() };
        let reading =
            Reading { rank: Rank::Participle, doubt: Some(Change::Gender), root: "acteur".into(), traits };
        let key = reading.encode("actrices");
        assert_eq!(Reading::decode(b"actrices", &key["actrices".len() + 1..]), Some(reading));
    }
}
