//! The pages and their files, which are part of the binary.

use super::reply;
use crate::text::Messages;

const PAGE: &str = include_str!("pages/index.html");

/// For a page of results, which holds it whole.
pub const REPORT_STYLE: &str = concat!(include_str!("pages/theme.css"), include_str!("pages/report.css"));

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("pages/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "icon.svg",
    "theme.css",
    "base.css",
    "phone.css",
    "screen.css",
    "main.js",
    "app.js",
    "dom.js",
    "link.js",
    "text.js",
    "parts.js",
    "dialog.js",
    "finger.js",
    "motions.js",
    "picture.js",
    "labels.js",
    "phone/index.js",
    "phone/entry.js",
    "phone/frame.js",
    "phone/items.js",
    "phone/join.js",
    "phone/late.js",
    "phone/list.js",
    "phone/results.js",
    "phone/voting.js",
    "phone/writing.js",
    "phone/zoom.js",
    "screen/index.js",
    "screen/choices.js",
    "screen/dialogs.js",
    "screen/guests.js",
    "screen/lobby.js",
    "screen/notices.js",
    "screen/paged.js",
    "screen/players.js",
    "screen/questions.js",
    "screen/results.js",
    "screen/sheets.js",
    "screen/sound.js",
    "screen/stage.js",
    "screen/voting.js",
    "screen/wall.js",
    "screen/writing.js",
];

/// The file's media type, and its text.
pub fn find(route: &str, messages: &Messages) -> Option<(&'static str, String)> {
    match route {
        "" => return Some((reply::HTML, page(messages))),
        "text.json" => return Some((reply::JSON, serde_json::to_string(&messages.page_texts()).ok()?)),
        _ => {}
    }
    let &(name, text) = FILES.iter().find(|(name, _)| *name == route)?;
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, text.to_owned()))
}

fn page(messages: &Messages) -> String {
    let lang = format!("lang=\"{}\"", messages.locale.lang().code());
    PAGE.replace("lang=\"en\"", &lang).replace("{script-failed}", &text!(messages, "script-failed"))
}
