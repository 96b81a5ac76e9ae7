//! A picture as an SVG file, which holds shapes and nothing else.

use super::drawing;
use super::layout::Figure;
use super::scene::{Area, Footing, HEIGHT, Scene, WIDTH};

/// The drawings have no outline of their own, and a pale one would be lost on the backdrop. So each is
/// first drawn with this stroke, of which only what lies outside it stays in view.
const OUTLINE: &str = r##"stroke="#4a4458" stroke-width=".9" stroke-linejoin="round""##;
const SHADOW: &str = r#"<ellipse cx="16" cy="30" rx="12" ry="1.8" opacity=".12"/>"#;

/// It has no size of its own, so a browser fits it to its window.
pub fn write(scene: &Scene, figures: &[Figure]) -> String {
    let shapes = drawing::shapes();
    let (across, left) = if scene.is_mirrored { (-1, WIDTH) } else { (1, 0) };
    let mut lines = vec![
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">"#),
        format!(r#"<g transform="matrix({across} 0 0 1 {left} 0)">{}</g>"#, scene.backdrop),
    ];
    for (at, figure) in figures.iter().enumerate() {
        let mut line = format!(r#"<g transform="{}">"#, transform(figure));
        if figure.footing == Footing::Ground {
            line += SHADOW;
        }
        if !figure.drawing.has_own_sea() {
            line += &format!(r##"<use href="#d{at}" {OUTLINE}/>"##);
        }
        lines.push(format!(r#"{line}<g id="d{at}">{}</g></g>"#, shapes[figure.drawing.id]));
    }
    lines.join("\n") + "\n</svg>\n"
}

/// From a drawing's square of 32 to its area.
fn transform(figure: &Figure) -> String {
    let Area { x, y, width, .. } = figure.area;
    let scale = f64::from(width) / 32.0;
    let (across, left) = if figure.is_turned { (-scale, x + width) } else { (scale, x) };
    format!("matrix({across} 0 0 {scale} {left} {y})")
}
