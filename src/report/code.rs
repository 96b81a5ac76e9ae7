//! An address as a QR code.

use qrcode::render::{svg, unicode};
use qrcode::{EcLevel, QrCode};

use super::Styling;

/// The least correction gives the largest squares, and a screen gets no scratches.
fn encode(address: &str) -> Option<QrCode> {
    QrCode::with_error_correction_level(address, EcLevel::L).ok()
}

pub fn svg(address: &str) -> String {
    encode(address)
        .map(|code| code.render::<svg::Color>().module_dimensions(1, 1).build())
        .unwrap_or_default()
}

/// Black on white with its margin, two rows to a line. With no colours to set, the terminal is taken
/// to be a dark one.
pub fn lines(address: &str, styling: Styling) -> Vec<String> {
    use unicode::Dense1x2::{Dark, Light};
    let Some(code) = encode(address) else { return Vec::new() };
    let (dark, light) = if styling.has_colour { (Dark, Light) } else { (Light, Dark) };
    let text = code.render().dark_color(dark).light_color(light).build();
    text.lines().map(|line| styling.black_on_white(line)).collect()
}
