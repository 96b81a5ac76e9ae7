use std::collections::BTreeSet;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use unicode_normalization::is_nfc;

use super::layout::Figure;
use super::scene::Area;
use super::*;

fn fillable(lang: Lang) -> impl Iterator<Item = Letter> {
    let out = unfillable(lang);
    lang.alphabet().filter(move |&letter| !out.contains(letter))
}

fn letter(c: char) -> Letter {
    Letter::of(c).unwrap()
}

/// Without the margin that every drawing has.
fn inked(figure: &Figure) -> Area {
    let Area { x, y, width, .. } = figure.area;
    Area::square(x + width / 16, y + width / 16, width - width / 8)
}

#[test]
fn every_letter_of_the_deck_is_filled_in_every_scene_that_suits_it() {
    for lang in Lang::ALL {
        let drawings = Drawing::all(lang);
        for (seed, letter) in (0..).zip(fillable(lang)) {
            for mut scene in Scene::all() {
                if seed % 2 == 1 {
                    scene.mirror();
                }
                if !cast::can_fill(std::slice::from_ref(&scene), &drawings, letter) {
                    continue;
                }
                let figures =
                    cast::arrange(&scene, &drawings, letter, &mut Chance::new(seed, Purpose::Picture));
                assert!((120..=200).contains(&figures.len()), "{lang:?} {letter}: {}", figures.len());
                let names: Vec<_> =
                    figures.iter().filter_map(|figure| figure.drawing.name_with(letter)).collect();
                assert!(names.len() >= FEWEST_TO_FIND, "{lang:?} {names:?}");
                assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{names:?}");

                let astray = figures.iter().filter(|figure| !scene.has_place_for(figure.drawing));
                let (answers, decoys): (Vec<_>, Vec<_>) =
                    astray.partition(|figure| figure.drawing.name_with(letter).is_some());
                assert!(decoys.len() >= 2 * answers.len().max(1), "{lang:?} {letter}");
                for (at, figure) in figures.iter().enumerate() {
                    let area = inked(figure);
                    assert!(
                        area.x >= 0
                            && area.y >= 0
                            && area.x + area.width <= WIDTH
                            && area.y + area.height <= HEIGHT
                    );
                    let hidden = figures[..at].iter().find(|other| inked(other).overlaps(area));
                    assert_eq!(
                        hidden.map(|other| other.drawing.id),
                        None,
                        "{} at {area:?}",
                        figure.drawing.id
                    );
                }
            }
        }
    }
}

#[test]
fn the_deck_lacks_the_letters_that_the_manual_lists() {
    let out = Lang::ALL.map(|lang| unfillable(lang).to_string());
    assert_eq!(out, ["KQUWXYZ", "IQUXYZ", "KÑQUWXY", "HJKQWXY", "IQUXY"]);
}

#[test]
fn a_letter_that_is_out_of_the_deck_gets_what_there_is() {
    let names = |c| {
        let contents = Picture::new(1, letter(c), Lang::French).contents;
        BTreeSet::from_iter(contents.to_find(letter(c)).map(|(name, _)| name.to_owned()))
    };
    assert_eq!(names('Z'), BTreeSet::from(["zombie".to_owned(), "zèbre".to_owned()]));
    assert_eq!(names('X'), BTreeSet::new());
}

#[test]
fn a_picture_is_small_well_formed_and_tells_nothing() {
    for seed in 0..12 {
        let Picture { svg, contents } = Picture::new(seed, letter('B'), Lang::English);
        assert_eq!(svg, Picture::new(seed, letter('B'), Lang::English).svg);
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(svg.as_bytes()).unwrap();
        assert!(packed.finish().unwrap().len() < 150_000);

        let mut reader = quick_xml::Reader::from_str(&svg);
        while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
        for telling in ["<text", "<title", "<desc", "<script", "<image", "<!--"] {
            assert!(!svg.contains(telling), "{telling}");
        }
        let mut long_names =
            contents.things.iter().flat_map(|thing| &thing.names).filter(|name| name.len() > 7);
        assert_eq!(long_names.find(|name| svg.contains(*name)), None);
    }
}

#[test]
fn seeds_that_follow_one_another_give_every_scene() {
    let scenes = Scene::all();
    for (seed, scene) in (60..).zip(&scenes) {
        assert!(Picture::new(seed, letter('C'), Lang::French).svg.contains(&scene.backdrop));
    }
}

#[test]
fn every_drawing_has_its_shapes_and_every_place_names_some() {
    let drawings = Drawing::all(Lang::French);
    let ids = BTreeSet::from_iter(drawings.iter().map(|drawing| drawing.id));
    assert_eq!(ids.len(), drawings.len());
    assert_eq!(BTreeSet::from_iter(drawing::shapes().keys().map(String::as_str)), ids);

    let kinds = BTreeSet::from_iter(drawings.iter().map(|drawing| drawing.kind));
    let taken = BTreeSet::from_iter(
        Scene::all().into_iter().flat_map(|scene| scene.places).flat_map(|place| place.takes),
    );
    assert_eq!(Vec::from_iter(&(&taken - &kinds) - &ids), [""; 0]);
    assert_eq!(Vec::from_iter(&kinds - &taken), [""; 0]);
}

#[test]
fn every_name_is_written_as_a_player_would() {
    for lang in Lang::ALL {
        for drawing in Drawing::all(lang) {
            let words = [drawing.names, drawing.parts].concat();
            assert_eq!(BTreeSet::from_iter(&words).len(), words.len(), "{words:?}");
            for word in words {
                assert!(
                    is_nfc(word) && word == word.trim() && !word.contains([',', ';', ':', '(']),
                    "{word:?}"
                );
                // An article would hide its letter.
                assert_eq!(lang.form(word), lang.spell(word));
            }
        }
    }
}
