//! The built-in pictures: a crowd of drawings on a backdrop, and what each of them is called.
//!
//! [`Picture::new`] is a pure function of a seed, a letter and a language. It lays things out in whole
//! numbers, so that every system gives the same. `data/pictures/README.md` describes the data.

mod cast;
mod drawing;
mod layout;
mod scene;
mod svg;

use std::sync::OnceLock;

use drawing::Drawing;
use scene::{HEIGHT, Scene, WIDTH};

use crate::chance::{Chance, Purpose};
use crate::words::fold::bare;
use crate::words::{Lang, Letter, Letters};

/// A round needs so many things with its letter, each under a name of its own.
pub const FEWEST_TO_FIND: usize = 8;

pub struct Picture {
    pub svg: String,
    pub contents: Contents,
}

/// What a picture holds. A round records it, since a later release may have other drawings and names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub lang: Lang,
    /// From top to bottom.
    pub things: Vec<Thing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    /// Its middle.
    pub spot: Spot,
    /// What a player would call it, the most usual first. There is always one.
    pub names: Vec<String>,
    /// What else can be pointed at there: its parts, its material, its class.
    pub parts: Vec<String>,
}

/// A place on a picture, in thousandths of its width and of its height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Spot {
    pub x: u16,
    pub y: u16,
}

impl Spot {
    pub const WHOLE: u16 = 1000;

    /// From parts of 0 to 1.
    pub fn new(x: f32, y: f32) -> Self {
        let [x, y] = [x, y].map(|part| (part.clamp(0.0, 1.0) * f32::from(Self::WHOLE) + 0.5) as u16);
        Self { x, y }
    }

    /// Across and down, from 0 to 1.
    pub fn parts(self) -> [f64; 2] {
        [self.x, self.y].map(|at| f64::from(at) / f64::from(Self::WHOLE))
    }
}

impl Picture {
    /// Seeds that follow one another go through the scenes in turn, but for those that do not suit the letter.
    pub fn new(seed: u64, letter: Letter, lang: Lang) -> Self {
        let drawings = Drawing::all(lang);
        let mut chance = Chance::new(seed, Purpose::Picture);
        let mut scenes = Scene::all();
        let turn = (seed % scenes.len() as u64) as usize;
        scenes.rotate_left(turn);
        let mut scene = scenes.swap_remove(cast::best_scene(&scenes, &drawings, letter));
        if chance.below(2) == 1 {
            scene.mirror();
        }
        let figures = cast::arrange(&scene, &drawings, letter, &mut chance);
        let things = figures.iter().map(|figure| {
            let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
            let part = |start: i32, whole: i32| {
                ((start + figure.area.width / 2) * i32::from(Spot::WHOLE) / whole) as u16
            };
            Thing {
                spot: Spot { x: part(figure.area.x, WIDTH), y: part(figure.area.y, HEIGHT) },
                names: owned(&figure.drawing.names),
                parts: owned(&figure.drawing.parts),
            }
        });
        Self { svg: svg::write(&scene, &figures), contents: Contents { lang, things: things.collect() } }
    }
}

/// The cards for which no fair picture can be made. Worked out once: the host asks at every change of state.
pub fn unfillable(lang: Lang) -> Letters {
    static ALL: [OnceLock<Letters>; Lang::ALL.len()] = [const { OnceLock::new() }; _];
    *ALL[lang as usize].get_or_init(|| {
        let drawings = Drawing::all(lang);
        let scenes = Scene::all();
        lang.alphabet().filter(|&letter| !cast::can_fill(&scenes, &drawings, letter)).collect()
    })
}

fn initial(name: &str, lang: Lang) -> Option<Letter> {
    lang.initial(&lang.spell(name))
}

impl Contents {
    pub fn has_letter(&self, name: &str, letter: Letter) -> bool {
        initial(name, self.lang) == Some(letter)
    }

    /// What names are sorted by.
    pub fn order_of(&self, name: &str) -> String {
        bare(&self.lang.spell(name))
    }

    /// The first of a thing's names that has the letter.
    pub fn name_with<'a>(&self, thing: &'a Thing, letter: Letter) -> Option<&'a str> {
        thing.names.iter().map(String::as_str).find(|name| self.has_letter(name, letter))
    }

    /// The things that a round with this letter is about, each by that name and by its index.
    pub fn to_find(&self, letter: Letter) -> impl Iterator<Item = (&str, usize)> {
        let numbered = self.things.iter().enumerate();
        numbered.filter_map(move |(at, thing)| Some((self.name_with(thing, letter)?, at)))
    }
}

#[cfg(test)]
mod tests;
