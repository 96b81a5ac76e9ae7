//! Finds room for drawings in a scene's places, so that none hides another.

use super::drawing::Drawing;
use super::scene::{Area, Footing, Place, Scene};
use crate::chance::Chance;

/// So many spots are tried for a drawing in one place.
const TRIES: usize = 300;

/// A drawing where it stands.
pub struct Figure<'a> {
    pub drawing: &'a Drawing,
    pub area: Area,
    pub footing: Footing,
    pub is_turned: bool,
}

pub struct Layout<'a> {
    scene: &'a Scene,
    /// For each of the scene's places. On a shelf or a sill, they are lined up only at the end.
    figures: Vec<Vec<Figure<'a>>>,
}

impl<'a> Layout<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self { scene, figures: scene.places.iter().map(|_| Vec::new()).collect() }
    }

    pub fn count(&self) -> usize {
        self.figures.iter().map(Vec::len).sum()
    }

    /// Puts a drawing where it belongs, and says whether there was room.
    pub fn put(&mut self, drawing: &'a Drawing, chance: &mut Chance) -> bool {
        self.put_in(drawing, |place| place.is_for(drawing), chance)
    }

    /// The same for a drawing that belongs nowhere here. It needs something to stand on, or behind.
    pub fn put_astray(&mut self, drawing: &'a Drawing, chance: &mut Chance) -> bool {
        let footings: &[_] =
            if drawing.is_cut_off() { &[Footing::Sill] } else { &[Footing::Ground, Footing::Shelf] };
        self.put_in(drawing, |place| footings.contains(&place.footing), chance)
    }

    fn put_in(&mut self, drawing: &'a Drawing, is_fit: impl Fn(&Place) -> bool, chance: &mut Chance) -> bool {
        let places = &self.scene.places;
        for at in chance.shuffled((0..places.len()).filter(|&at| is_fit(&places[at]))) {
            let place = &places[at];
            let room = place.side_of(drawing).and_then(|side| room(place, &self.figures[at], side, chance));
            if let Some(area) = room {
                let is_turned = drawing.may_be_turned() && chance.below(2) == 1;
                self.figures[at].push(Figure { drawing, area, footing: place.footing, is_turned });
                return true;
            }
        }
        false
    }

    /// From top to bottom, which tells nothing of the order in which they were chosen.
    pub fn finish(self, chance: &mut Chance) -> Vec<Figure<'a>> {
        let mut all = Vec::new();
        for (place, figures) in self.scene.places.iter().zip(self.figures) {
            let mut figures = chance.shuffled(figures);
            if matches!(place.footing, Footing::Shelf | Footing::Sill) {
                line_up(place.area, &mut figures);
            }
            all.extend(figures);
        }
        all.sort_by_key(|figure| (figure.area.y + figure.area.height / 2, figure.area.x));
        all
    }
}

fn room(place: &Place, figures: &[Figure], side: i32, chance: &mut Chance) -> Option<Area> {
    let Area { x, y, width, height } = place.area;
    match place.footing {
        Footing::Shelf | Footing::Sill => {
            // The drawing's lower margin goes below the edge.
            let standing = Area::square(x, y + height - side * 15 / 16, side);
            (total_width(figures) + side <= width).then_some(standing)
        }
        Footing::Ground | Footing::Free => {
            let mut offset = |room: i32| chance.below((room - side + 1) as usize) as i32;
            let mut spots = (0..TRIES).map(|_| Area::square(x + offset(width), y + offset(height), side));
            spots.find(|&spot| figures.iter().all(|figure| !figure.area.overlaps(spot)))
        }
    }
}

fn total_width(figures: &[Figure]) -> i32 {
    figures.iter().map(|figure| figure.area.width).sum()
}

fn line_up(area: Area, figures: &mut [Figure]) {
    let gap = (area.width - total_width(figures)) / figures.len().max(1) as i32;
    let mut x = area.x + gap / 2;
    for figure in figures {
        figure.area.x = x;
        x += figure.area.width + gap;
    }
}
