//! The pages and their files, which are part of the binary.

use super::reply::{self, Response};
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
    "motions.js",
    "picture.js",
    "phone/index.js",
    "phone/frame.js",
    "phone/join.js",
    "phone/list.js",
    "phone/results.js",
    "phone/voting.js",
    "phone/writing.js",
    "screen/index.js",
    "screen/dialogs.js",
    "screen/guests.js",
    "screen/lobby.js",
    "screen/results.js",
    "screen/sheets.js",
    "screen/sound.js",
    "screen/voting.js",
    "screen/writing.js",
];

pub fn find(route: &str, messages: &Messages) -> Option<Response> {
    match route {
        "" => return Some(reply::whole(reply::HTML, page(messages))),
        "text.json" => return Some(reply::json(&messages.page_texts())),
        _ => {}
    }
    let &(name, text) = FILES.iter().find(|(name, _)| *name == route)?;
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(reply::whole(media_type, text))
}

fn page(messages: &Messages) -> String {
    let lang = format!("lang=\"{}\"", messages.locale.lang().code());
    PAGE.replace("lang=\"en\"", &lang).replace("{no-script}", &text!(messages, "page-no-script"))
}
