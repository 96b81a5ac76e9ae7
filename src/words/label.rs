//! What is known of a root beyond its forms, and its encoding as a key of a labels file.
//!
//! A key is `root \0 tag`, and for a short form the full name after it. Labels only ever raise or
//! weigh questions, so once the language is settled they move no score. The lexicon builder compiles this
//! file too.

use super::reading::END_OF_SPELLING;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    /// Something that can be pointed at in a picture.
    Thing,
    /// A set phrase that names a kind of its head (`serviette de bain`).
    Kind,
    /// A phrase that starts like a description, but is the thing's name (`petit pois`).
    Name,
    /// A word that is mostly the feminine of its masculine, though the table is asked (`avocate`).
    Feminine,
    /// Another name for the word whose root has these bare letters (`télé`, for `television`).
    ShortFor(String),
}

impl Label {
    #[allow(dead_code, reason = "the lexicon builder's half")]
    pub fn encode(&self, root: &str) -> Vec<u8> {
        let (tag, full) = match self {
            Self::Thing => (b'T', ""),
            Self::Kind => (b'K', ""),
            Self::Name => (b'N', ""),
            Self::Feminine => (b'F', ""),
            Self::ShortFor(full) => (b'S', full.as_str()),
        };
        [root.as_bytes(), &[END_OF_SPELLING, tag], full.as_bytes()].concat()
    }

    /// Reads what follows [`END_OF_SPELLING`].
    #[allow(dead_code, reason = "the referee's half")]
    pub fn decode(tail: &[u8]) -> Option<Self> {
        match tail.split_first()? {
            (b'T', _) => Some(Self::Thing),
            (b'K', _) => Some(Self::Kind),
            (b'N', _) => Some(Self::Name),
            (b'F', _) => Some(Self::Feminine),
            (b'S', full) => String::from_utf8(full.to_vec()).ok().map(Self::ShortFor),
            _ => None,
        }
    }
}
