//! A scene: a backdrop, and the places on it where things belong. Its file has each place as a comment.

use super::drawing::Drawing;

pub const WIDTH: i32 = 1500;
pub const HEIGHT: i32 = 1000;

/// In the order in which they take turns.
const FILES: [&str; 6] = [
    include_str!("../../data/pictures/scenes/countryside.svg"),
    include_str!("../../data/pictures/scenes/town.svg"),
    include_str!("../../data/pictures/scenes/shop.svg"),
    include_str!("../../data/pictures/scenes/harbour.svg"),
    include_str!("../../data/pictures/scenes/zoo.svg"),
    include_str!("../../data/pictures/scenes/house.svg"),
];

pub struct Scene {
    /// SVG elements.
    pub backdrop: String,
    pub places: Vec<Place>,
    pub is_mirrored: bool,
}

pub struct Place {
    pub footing: Footing,
    pub area: Area,
    /// The size of things here, in hundredths of their usual one.
    scale: i32,
    /// Kinds, or the ids of single drawings.
    pub takes: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    /// Things stand anywhere, each on its shadow.
    Ground,
    /// Things stand side by side on the lower edge.
    Shelf,
    /// Things show above the lower edge, which hides what their drawings lack: a body, or legs.
    Sill,
    /// Things fly, swim or hang anywhere.
    Free,
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Scene {
    pub fn all() -> Vec<Self> {
        FILES.into_iter().map(Self::parse).collect()
    }

    fn parse(file: &'static str) -> Self {
        let mut scene = Self { backdrop: String::new(), places: Vec::new(), is_mirrored: false };
        for line in file.lines().map(str::trim) {
            if let Some(place) = line.strip_prefix("<!-- @").and_then(|rest| rest.strip_suffix("-->")) {
                scene.places.push(Place::parse(place).expect("a scene's places are well formed"));
            } else if !["<!--", "<svg", "</svg"].iter().any(|start| line.starts_with(start)) {
                scene.backdrop += line;
            }
        }
        scene
    }

    pub fn mirror(&mut self) {
        self.is_mirrored ^= true;
        for Place { area, .. } in &mut self.places {
            area.x = WIDTH - area.x - area.width;
        }
    }

    pub fn has_place_for(&self, drawing: &Drawing) -> bool {
        self.places.iter().any(|place| place.is_for(drawing))
    }
}

impl Place {
    /// Reads `ground 0 500 950 280 110% farm pet`.
    fn parse(line: &'static str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let footing = match words.next()? {
            "ground" => Footing::Ground,
            "shelf" => Footing::Shelf,
            "sill" => Footing::Sill,
            "free" => Footing::Free,
            _ => return None,
        };
        let mut number = || words.next()?.trim_end_matches('%').parse().ok();
        let area = Area { x: number()?, y: number()?, width: number()?, height: number()? };
        Some(Self { footing, area, scale: number()?, takes: words.collect() })
    }

    pub fn is_for(&self, drawing: &Drawing) -> bool {
        (self.takes.contains(&drawing.kind) || self.takes.contains(&drawing.id))
            && self.side_of(drawing).is_some()
    }

    /// How large a drawing would be here. It may shrink by a quarter to fit.
    pub fn side_of(&self, drawing: &Drawing) -> Option<i32> {
        let wanted = drawing.side * self.scale / 100;
        let side = wanted.min(self.area.width).min(self.area.height);
        (4 * side >= 3 * wanted).then_some(side)
    }
}

impl Area {
    pub fn square(x: i32, y: i32, side: i32) -> Self {
        Self { x, y, width: side, height: side }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}
