//! The drawings: where each belongs, how large it is, what it is called, and its shapes.

use std::io::Read;

use flate2::read::GzDecoder;
use foldhash::HashMap;

use super::initial;
use crate::words::{Lang, Letter};

const LIST: &str = include_str!("../../data/pictures/drawings.txt");
const SHAPES: &[u8] = include_bytes!("../../data/pictures/drawings.gz");
/// The side of a drawing's square in the picture, for each of the five sizes.
const SIDES: [i32; 5] = [50, 60, 74, 96, 128];

pub struct Drawing {
    pub id: &'static str,
    pub kind: &'static str,
    pub side: i32,
    pub names: Vec<&'static str>,
    pub parts: Vec<&'static str>,
    /// The letter of each name.
    initials: Vec<Option<Letter>>,
}

impl Drawing {
    pub fn all(lang: Lang) -> Vec<Self> {
        let words: HashMap<_, _> = word_list(lang).lines().filter_map(|line| line.split_once(": ")).collect();
        let lines = LIST.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.map(|line| Self::parse(line, &words, lang).expect("a drawing is listed and named")).collect()
    }

    fn parse(line: &'static str, words: &HashMap<&str, &'static str>, lang: Lang) -> Option<Self> {
        let [id, kind, size] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let mut lists = words.get(id)?.split("; ").map(|list| list.split(", ").collect::<Vec<_>>());
        let names = lists.next()?;
        Some(Self {
            id,
            kind,
            side: *SIDES.get(size.parse::<usize>().ok()?.checked_sub(1)?)?,
            initials: names.iter().map(|name| initial(name, lang)).collect(),
            names,
            parts: lists.next().unwrap_or_default(),
        })
    }

    pub fn is_of_largest_size(&self) -> bool {
        SIDES.last() == Some(&self.side)
    }

    /// Whether it is drawn without a body or without legs.
    pub fn is_cut_off(&self) -> bool {
        matches!(self.kind, "bust" | "face" | "muzzle")
    }

    /// Whether it is drawn on a piece of sea, which an outline would part from the backdrop's.
    pub fn has_own_sea(&self) -> bool {
        self.kind == "boat"
    }

    /// Whether it moves, and so may face either way. Other things may bear a letter or a figure.
    pub fn may_be_turned(&self) -> bool {
        let animals = ["bug", "exotic", "farm", "flier", "legend", "pet", "sea", "swimmer", "wild"];
        animals.contains(&self.kind) || matches!(self.kind, "boat" | "person" | "vehicle")
    }

    /// The first of its names that has the letter.
    pub fn name_with(&self, letter: Letter) -> Option<&'static str> {
        self.initials.iter().position(|&initial| initial == Some(letter)).map(|at| self.names[at])
    }
}

fn word_list(lang: Lang) -> &'static str {
    match lang {
        Lang::French => include_str!("../../data/fr/drawings.txt"),
        Lang::English => include_str!("../../data/en/drawings.txt"),
        Lang::Spanish => include_str!("../../data/es/drawings.txt"),
        Lang::Italian => include_str!("../../data/it/drawings.txt"),
        Lang::German => include_str!("../../data/de/drawings.txt"),
    }
}

/// By a drawing's id, its SVG elements, which fill a square of 32 but for a margin of 2.
pub fn shapes() -> HashMap<String, String> {
    let mut text = String::new();
    GzDecoder::new(SHAPES).read_to_string(&mut text).expect("the drawings are packed text");
    let lines = text.lines().filter_map(|line| line.split_once(' '));
    lines.map(|(id, elements)| (id.to_owned(), elements.to_owned())).collect()
}
