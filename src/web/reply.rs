//! Responses, and the status of each refusal.

use std::io::Read;

use flate2::Compression;
use flate2::read::GzEncoder;
use http_body_util::channel::Channel;
use http_body_util::{Either, Full};
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderName, HeaderValue};
use serde::Serialize;

use crate::problem::{HostFault, Problem, Problems, RosterFault, SeatingFault};
use crate::report::document;
use crate::text::{Describe, Messages};

pub type Body = Either<Full<Bytes>, Channel<Bytes>>;
pub type Response = hyper::Response<Body>;

pub const HTML: &str = "text/html; charset=utf-8";
pub const JSON: &str = "application/json";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

pub fn of(media_type: &'static str, body: Body) -> Response {
    let mut response = Response::new(body);
    for (name, value) in [
        (header::CONTENT_TYPE, media_type),
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The address is a secret.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub fn whole(media_type: &'static str, bytes: impl Into<Bytes>) -> Response {
    of(media_type, Either::Left(Full::new(bytes.into())))
}

pub fn gzip(plain: &[u8]) -> Bytes {
    let mut bytes = Vec::new();
    // Reading from memory cannot fail.
    let _ = GzEncoder::new(plain, Compression::default()).read_to_end(&mut bytes);
    bytes.into()
}

/// What [`gzip`] gave, for a browser that takes it: a whole class loads the page or the picture at once.
pub fn packed(media_type: &'static str, bytes: Bytes) -> Response {
    with_header(whole(media_type, bytes), header::CONTENT_ENCODING, "gzip")
}

/// A page of results holds its own style, and may do nothing else.
pub fn results(page: Bytes) -> Response {
    let policy = format!("{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'", document::POLICY);
    with_header(whole(HTML, page), header::CONTENT_SECURITY_POLICY, &policy)
}

pub fn json(value: &impl Serialize) -> Response {
    whole(JSON, serde_json::to_vec(value).unwrap_or_default())
}

/// `value` is made of secrets and fixed text, which are always fit for a header.
pub fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    if let Ok(value) = HeaderValue::from_str(value) {
        response.headers_mut().insert(name, value);
    }
    response
}

pub fn redirect(path: &str) -> Response {
    let mut response = with_header(whole("text/plain", ""), header::LOCATION, path);
    *response.status_mut() = StatusCode::TEMPORARY_REDIRECT;
    response
}

/// Someone who has typed an address gets a sentence, and a program gets JSON.
pub fn refusal(problems: &Problems, messages: &Messages, is_for_person: bool) -> Response {
    let reason = problems.0.iter().map(|problem| problem.describe(messages)).collect::<Vec<_>>().join("\n");
    let mut response = if is_for_person {
        whole("text/plain; charset=utf-8", format!("kaleidos: {reason}"))
    } else {
        json(&serde_json::json!({ "reason": reason }))
    };
    *response.status_mut() = problems.0.first().map_or(StatusCode::BAD_REQUEST, status);
    match problems.0.first() {
        Some(Problem::Host(HostFault::WrongMethod { allowed })) => {
            with_header(response, header::ALLOW, allowed)
        }
        _ => response,
    }
}

fn status(problem: &Problem) -> StatusCode {
    match problem {
        Problem::Stale
        | Problem::Roster(RosterFault::NameTaken { .. } | RosterFault::BothPlayed { .. })
        | Problem::Seating(SeatingFault::SeatedElsewhere { .. }) => StatusCode::CONFLICT,
        Problem::NotAllowed => StatusCode::FORBIDDEN,
        Problem::Write { .. } => StatusCode::INSUFFICIENT_STORAGE,
        Problem::Host(fault) => match fault {
            HostFault::Seated { .. }
            | HostFault::HasSheet { .. }
            | HostFault::BothSeated { .. }
            | HostFault::SheetChanged { .. }
            | HostFault::NobodyThere
            | HostFault::NotWriting
            | HostFault::NoSuchQuestion
            | HostFault::Decided { .. } => StatusCode::CONFLICT,
            HostFault::Locked
            | HostFault::Full { .. }
            | HostFault::NoSeat
            | HostFault::HostDecides
            | HostFault::Foreign => StatusCode::FORBIDDEN,
            HostFault::DoneInPart(_) => StatusCode::INTERNAL_SERVER_ERROR,
            HostFault::WouldJoin { .. } => StatusCode::PRECONDITION_REQUIRED,
            HostFault::NotFound => StatusCode::NOT_FOUND,
            HostFault::WrongMethod { .. } => StatusCode::METHOD_NOT_ALLOWED,
            HostFault::BadRequest { .. } => StatusCode::BAD_REQUEST,
            HostFault::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            HostFault::TooFast => StatusCode::TOO_MANY_REQUESTS,
            HostFault::Stalled => StatusCode::REQUEST_TIMEOUT,
            HostFault::Stopping | HostFault::CannotStart(_) => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        },
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}
