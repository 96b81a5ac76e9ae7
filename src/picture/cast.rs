//! Which drawings a picture gets: those to find, a few that are out of place, and a crowd to hide them in.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::FEWEST_TO_FIND;
use super::drawing::Drawing;
use super::layout::{Figure, Layout};
use super::scene::Scene;
use crate::chance::Chance;
use crate::words::Letter;

const MOST_THINGS: usize = 200;
const MOST_TO_FIND: usize = 20;
/// Of the things to find, so many must belong in the scene. The rest may be out of place.
const FEWEST_AT_HOME: usize = 6;
/// So many things without the letter are out of place, so that being so gives nothing away.
const DECOYS: usize = 6;

/// How many names with the letter these drawings have between them, at one a drawing.
fn count_names<'a>(drawings: impl IntoIterator<Item = &'a Drawing>, letter: Letter) -> usize {
    drawings.into_iter().filter_map(|drawing| drawing.name_with(letter)).collect::<HashSet<_>>().len()
}

fn at_home(scene: &Scene, drawings: &[Drawing], letter: Letter) -> usize {
    let with_letter = drawings.iter().filter(|drawing| drawing.name_with(letter).is_some());
    count_names(with_letter.filter(|drawing| scene.has_place_for(drawing)), letter)
}

pub fn can_fill(scenes: &[Scene], drawings: &[Drawing], letter: Letter) -> bool {
    count_names(drawings, letter) >= FEWEST_TO_FIND
        && scenes.iter().any(|scene| at_home(scene, drawings, letter) >= FEWEST_AT_HOME)
}

/// The index of the first scene that suits the letter, or else of the one that suits it best.
pub fn best_scene(scenes: &[Scene], drawings: &[Drawing], letter: Letter) -> usize {
    let lack = |&at: &usize| Reverse(at_home(&scenes[at], drawings, letter).min(FEWEST_AT_HOME));
    (0..scenes.len()).min_by_key(lack).unwrap_or_default()
}

pub fn arrange<'a>(
    scene: &'a Scene,
    drawings: &'a [Drawing],
    letter: Letter,
    chance: &mut Chance,
) -> Vec<Figure<'a>> {
    let (mut answers, others): (Vec<_>, Vec<_>) =
        chance.shuffled(drawings).into_iter().partition(|drawing| drawing.name_with(letter).is_some());
    // Those that have the letter by their usual name are the fairest.
    answers.sort_by_key(|drawing| drawing.name_with(letter) != Some(drawing.names[0]));
    let mut layout = Layout::new(scene);

    // A common letter has more to find, but never all that it could have.
    let wanted = (FEWEST_AT_HOME + count_names(drawings, letter) / 4).clamp(FEWEST_TO_FIND, MOST_TO_FIND);
    let mut names = HashSet::default();
    for &drawing in &answers {
        let name = drawing.name_with(letter);
        if names.len() < wanted && !names.contains(&name) && layout.put(drawing, chance) {
            names.insert(name);
        }
    }
    // Often one more is out of place, or else players would learn to pass over all such things.
    let wanted = FEWEST_TO_FIND.max(names.len() + chance.below(2));
    for &drawing in &answers {
        let name = drawing.name_with(letter);
        let is_needed = names.len() < FEWEST_TO_FIND || !scene.has_place_for(drawing);
        if names.len() < wanted && is_needed && !names.contains(&name) && layout.put_astray(drawing, chance) {
            names.insert(name);
        }
    }

    let (mut crowd, strays): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|drawing| scene.has_place_for(drawing));
    let with_decoys = layout.count() + DECOYS;
    for drawing in strays {
        if layout.count() < with_decoys && !drawing.is_cut_off() && !drawing.has_own_sea() {
            layout.put_astray(drawing, chance);
        }
    }
    // In any order, small things would leave no room for large ones, and by size alone none for small ones.
    let half = crowd.len() / 2;
    crowd[..half].sort_by_key(|drawing| Reverse(drawing.side));
    crowd.sort_by_key(|drawing| !drawing.is_of_largest_size());
    for drawing in crowd {
        if layout.count() < MOST_THINGS {
            layout.put(drawing, chance);
        }
    }
    layout.finish(chance)
}
