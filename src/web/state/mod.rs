//! The state that each viewer is sent: one JSON object, made of pieces so that a hall of phones shares
//! the large ones. `docs/scripting.md` lists the fields that scripts may rely on. The others are for the
//! pages, and `pages/types.js` describes them.

mod common;
mod company;
mod own;

use std::time::Instant;

use foldhash::HashMap;
use hyper::body::Bytes;
use serde::Serialize;
use serde_json::{Value, json};

use super::assets::REPORT_STYLE;
use super::reply;
use super::status::{Status, remaining_ms};
use super::viewer::Viewer;
use crate::evening::{Evening, Phase, PictureId, Seat};
use crate::report::document::Document;
use crate::report::view::ScoreView;
use crate::rules::{Choices, Decision};
use crate::store::{Image, chance};
use crate::text::{Locale, Messages};

/// Each piece is some fields, with no brace around them.
#[derive(Clone)]
pub struct Snapshot {
    /// The time and the viewer's own list, which a phone knows without being told.
    known: Bytes,
    own: Bytes,
    common: Bytes,
    /// For a viewer with no seat.
    company: Option<Bytes>,
}

#[derive(Clone)]
pub struct ShownPicture {
    pub key: String,
    pub media_type: &'static str,
    pub bytes: Bytes,
    /// The same in gzip, where that gains anything.
    pub packed: Option<Bytes>,
}

/// Makes snapshots, and keeps the pieces that many of them share.
pub struct Composer {
    messages: Messages,
    /// For each language, the edition that the piece was made from.
    common: HashMap<Locale, (u64, Bytes)>,
    company: Option<Bytes>,
    awaited: Vec<String>,
    /// None if it cannot be read.
    picture: Option<(PictureId, Option<ShownPicture>)>,
    /// The game's page in each language, with the edition that it was made from.
    pages: HashMap<Locale, (u64, Bytes)>,
}

/// The fields of an object.
fn fields(object: &impl Serialize) -> Bytes {
    let bytes = Bytes::from(serde_json::to_vec(object).unwrap_or_else(|_| b"{}".into()));
    bytes.slice(1..bytes.len() - 1)
}

pub fn time(evening: &Evening, now: Instant) -> Value {
    json!({ "step": evening.step(), "remaining_ms": remaining_ms(evening, now) })
}

pub fn choices(choices: &Choices) -> Value {
    let list = |motions: &[Decision]| -> Vec<_> {
        motions.iter().map(|motion| json!({ "words": motion.words(), "player": motion.player() })).collect()
    };
    json!({
        "challenges": list(&choices.challenges),
        "partings": list(&choices.partings),
        "joinings": list(&choices.joinings),
    })
}

/// A seat's list as it is on disk.
pub fn saved(seat: Option<&Seat>) -> Vec<u8> {
    serde_json::to_vec(&own::List::typed(seat)).unwrap_or_default()
}

impl Snapshot {
    /// The object, to be sent piece after piece.
    pub fn pieces(&self) -> Vec<Bytes> {
        let start = [b"{", &self.known[..], b",", &self.own, b","].concat();
        let mut pieces = vec![start.into(), self.common.clone()];
        if let Some(company) = &self.company {
            pieces.extend([",".into(), company.clone()]);
        }
        pieces.push("}".into());
        pieces
    }

    pub fn size(&self) -> usize {
        self.known.len() + self.own.len() + self.common.len() + self.company.as_ref().map_or(0, Bytes::len)
    }

    pub fn is_news_after(&self, old: &Self) -> bool {
        // The composer gives the very same piece for as long as it is unchanged.
        self.own != old.own || self.common.as_ptr() != old.common.as_ptr() || self.company != old.company
    }
}

impl Composer {
    pub fn new(messages: Messages) -> Self {
        Self {
            messages,
            common: HashMap::default(),
            company: None,
            awaited: Vec::new(),
            picture: None,
            pages: HashMap::default(),
        }
    }

    /// Call it before making the snapshots of a moment.
    pub fn follow(&mut self, status: Status) {
        self.company = None;
        self.awaited = company::awaited(status);
    }

    pub fn picture(&mut self, evening: &Evening) -> Option<&ShownPicture> {
        let id = evening.picture_id()?;
        if self.picture.as_ref().is_none_or(|(old, _)| *old != id) {
            let picture = evening.read_picture().map(|picture| ShownPicture {
                key: format!("{:x}", chance()),
                media_type: picture.media_type,
                packed: (picture.media_type == Image::SVG).then(|| reply::gzip(&picture.bytes)),
                bytes: picture.bytes.into(),
            });
            self.picture = Some((id, picture));
        }
        self.picture.as_ref()?.1.as_ref()
    }

    /// The game's page, once the game is over.
    pub fn page(&mut self, evening: &Evening, locale: Locale) -> Option<Bytes> {
        let game = evening.standings().filter(|_| evening.phase() == Phase::Over)?;
        self.pages.retain(|_, (edition, _)| *edition == evening.edition());
        let make = || {
            let messages = Messages { locale, ..self.messages.clone() };
            (
                evening.edition(),
                Document::game_page(&messages, &ScoreView::whole(game)).html(REPORT_STYLE).into(),
            )
        };
        Some(self.pages.entry(locale).or_insert_with(make).1.clone())
    }

    pub fn snapshot(&mut self, status: Status, viewer: Viewer, locale: Locale) -> Snapshot {
        let messages = Messages { locale, ..self.messages.clone() };
        let seat = viewer.seat().and_then(|id| status.evening.seat(id));
        let company = || fields(&company::Company::new(status));
        Snapshot {
            known: fields(&own::Known::new(status, seat)),
            own: fields(&own::Own::new(status, viewer, seat, &self.awaited, &messages)),
            common: self.common(status.evening, &messages),
            company: seat.is_none().then(|| self.company.get_or_insert_with(company).clone()),
        }
    }

    fn common(&mut self, evening: &Evening, messages: &Messages) -> Bytes {
        let old = self.common.get(&messages.locale).cloned();
        if let Some((edition, bytes)) = &old
            && *edition == evening.edition()
        {
            return bytes.clone();
        }
        let picture = self.picture(evening).map(|picture| format!("api/picture?{}", picture.key));
        let new = fields(&common::Common::new(evening, picture, messages));
        let bytes = old.map(|(_, bytes)| bytes).filter(|old| *old == new).unwrap_or(new);
        self.common.insert(messages.locale, (evening.edition(), bytes.clone()));
        bytes
    }
}
