//! What each route does.

use std::sync::mpsc;
use std::time::Instant;

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Body, Incoming};
use hyper::header::{ACCEPT, ACCEPT_ENCODING, ACCEPT_LANGUAGE, CACHE_CONTROL, SET_COOKIE};
use hyper::{Method, Request};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::guard::{COOKIE_NAME, Ends, Guard, LARGEST_REQUEST, PATIENCE, header};
use super::job::{Answer, Job, Order};
use super::owner::EveningOwner;
use super::reply::{self, Response};
use super::viewer::Viewer;
use super::{assets, audience, state};
use crate::evening::Saving;
use crate::problem::{HostFault, Problem, Problems, Result};
use crate::report::code;
use crate::sheet::Player;
use crate::text::{Locale, Messages};
use crate::words::Lang;

/// The page of results, which is there once the game is over.
pub const PAGE_ROUTE: &str = "results.html";
const A_MONTH: u32 = 30 * 24 * 60 * 60;

pub struct Site {
    pub guard: Guard,
    pub jobs: mpsc::Sender<Job<EveningOwner>>,
    pub messages: Messages,
}

#[derive(Deserialize)]
struct Join {
    name: String,
    team: Option<String>,
}

#[derive(Deserialize)]
struct Sheet {
    round: u32,
    revision: u64,
    words: Vec<String>,
    #[serde(default)]
    draft: String,
    step: Option<u64>,
}

#[derive(Deserialize)]
struct Tapped {
    word: String,
    writer: String,
}

#[derive(Deserialize)]
struct WhichSheet {
    round: u32,
    player: String,
}

fn refuse<T>(problem: impl Into<Problem>) -> Answer<T> {
    Err(Problems::from(problem.into()).into())
}

/// Of our languages, the one that an `Accept-Language` header likes best.
fn preferred(languages: &str) -> Option<Locale> {
    let mut best: Option<(f32, Locale)> = None;
    for item in languages.split(',') {
        let (tag, weight) =
            item.split_once(";q=").map_or((item, 1.0), |(tag, q)| (tag, q.trim().parse().unwrap_or(0.0)));
        let code = tag.trim().split('-').next().unwrap_or_default();
        let locale = Lang::parse(code).map(Locale);
        if let Some(locale) = locale.filter(|_| weight > best.map_or(0.0, |(most, _)| most)) {
            best = Some((weight, locale));
        }
    }
    best.map(|(_, locale)| locale)
}

fn too_large() -> HostFault {
    HostFault::TooLarge { kibibytes: LARGEST_REQUEST / 1024 }
}

fn bad_request(error: impl ToString) -> Problems {
    HostFault::BadRequest { detail: error.to_string() }.into()
}

async fn read_json<T: DeserializeOwned>(body: Incoming) -> Result<T> {
    let read = timeout(PATIENCE, Limited::new(body, LARGEST_REQUEST).collect()).await;
    match read.map_err(|_| HostFault::Stalled)? {
        Ok(body) => serde_json::from_slice(&body.to_bytes()).map_err(bad_request),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large().into()),
        Err(error) => Err(bad_request(error)),
    }
}

impl Site {
    pub async fn respond(&self, request: Request<Incoming>, ends: Ends) -> Response {
        let locale = header(request.headers(), ACCEPT_LANGUAGE).and_then(preferred);
        let messages = Messages { locale: locale.unwrap_or(self.messages.locale), ..self.messages.clone() };
        let is_for_person =
            header(request.headers(), ACCEPT).is_some_and(|kinds| kinds.contains("text/html"));
        let response = self.route(request, ends, &messages).await;
        response.unwrap_or_else(|problems| reply::refusal(&problems, &messages, is_for_person))
    }

    async fn route(&self, request: Request<Incoming>, ends: Ends, messages: &Messages) -> Answer<Response> {
        let (head, body) = request.into_parts();
        let path = head.uri.path().strip_prefix('/').unwrap_or_default();
        let (secret, route) = path.split_once('/').unwrap_or((path, ""));
        let verdict = self.guard.admit(secret, &head.headers, ends, Instant::now());
        if !verdict.delay.is_zero() {
            sleep(verdict.delay).await;
        }
        let viewer = verdict.viewer.map_err(Problems::from)?;
        if body.size_hint().lower() > LARGEST_REQUEST as u64 {
            return refuse(too_large());
        }
        // The cookie and the page's own links go by the exact path.
        let root = secret.to_ascii_lowercase();
        if route.is_empty() && path != format!("{root}/") {
            return Ok(reply::redirect(&format!("/{root}/")));
        }
        let takes_gzip = header(&head.headers, ACCEPT_ENCODING)
            .is_some_and(|codings| codings.split(',').any(|coding| coding.trim() == "gzip"));
        match (route, head.method) {
            ("api/join", Method::POST) => self.join(viewer, read_json(body).await?).await,
            ("api/sheet", Method::PUT) => self.save(viewer, read_json(body).await?).await,
            ("api/act", Method::POST) => self.act(viewer, read_json(body).await?).await,
            ("api/choices", Method::POST) => self.choices(viewer, read_json(body).await?).await,
            ("api/open-sheet", Method::POST) => self.open_sheet(viewer, read_json(body).await?).await,
            ("api/join" | "api/act" | "api/choices" | "api/open-sheet", _) => {
                refuse(HostFault::WrongMethod { allowed: "POST" })
            }
            ("api/sheet", _) => refuse(HostFault::WrongMethod { allowed: "PUT" }),
            (_, Method::GET | Method::HEAD) => match assets::find(route, messages) {
                Some((media_type, text)) if takes_gzip => {
                    Ok(reply::packed(media_type, reply::gzip(text.as_bytes())))
                }
                Some((media_type, text)) => Ok(reply::whole(media_type, text)),
                None if route == "api/picture" => {
                    Ok(self.picture(viewer, head.uri.query(), takes_gzip).await?)
                }
                None => self.get(route, viewer, messages.locale).await,
            },
            _ => refuse(HostFault::WrongMethod { allowed: "GET, HEAD" }),
        }
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job<EveningOwner>) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| HostFault::Stopping)?;
        Ok(answer.await.map_err(|_| HostFault::Stopping)?)
    }

    async fn read<T: Send + 'static>(
        &self,
        viewer: Viewer,
        read: impl FnOnce(&mut EveningOwner, Instant) -> T + Send + 'static,
    ) -> Result<T> {
        self.ask(|reply| Job::read(viewer.seat(), reply, read)).await
    }

    async fn get(&self, route: &str, viewer: Viewer, locale: Locale) -> Answer<Response> {
        Ok(match route {
            "api/state" => {
                let state = self.read(viewer, move |owner, now| owner.snapshot(viewer, locale, now)).await?;
                reply::whole(reply::JSON, state.pieces().concat())
            }
            "api/events" => audience::stream(
                self.read(viewer, move |owner, now| owner.listen(viewer, locale, now)).await?,
            ),
            "api/time" => reply::json(&self.read(viewer, |owner, now| owner.time(now)).await?),
            PAGE_ROUTE => {
                let page = self.read(viewer, move |owner, _| owner.page(locale)).await?;
                reply::results(page.ok_or(Problems::from(HostFault::NotFound))?)
            }
            "code.svg" => {
                let address = self.read(viewer, |owner, now| owner.status(now).addresses.join()).await?;
                reply::whole("image/svg+xml", code::svg(&address))
            }
            _ => return refuse(HostFault::NotFound),
        })
    }

    /// Asked for by its key, it may be cached, since a key is never that of another picture.
    async fn picture(&self, viewer: Viewer, key: Option<&str>, takes_gzip: bool) -> Result<Response> {
        let picture = self.read(viewer, |owner, _| owner.picture()).await?;
        let picture = picture.filter(|picture| key.is_none_or(|key| key == picture.key));
        let picture = picture.ok_or(HostFault::NotFound)?;
        let response = match picture.packed.filter(|_| takes_gzip) {
            Some(packed) => reply::packed(picture.media_type, packed),
            None => reply::whole(picture.media_type, picture.bytes),
        };
        Ok(if key.is_some() {
            reply::with_header(response, CACHE_CONTROL, "private, max-age=3600")
        } else {
            response
        })
    }

    async fn join(&self, viewer: Viewer, Join { name, team }: Join) -> Answer<Response> {
        if viewer == Viewer::Screen {
            return refuse(Problem::NotAllowed);
        }
        let joined = self.ask(|reply| Job::Join { seated: viewer.seat(), name, team, reply }).await??;
        let response = reply::json(&json!({ "player": joined.player }));
        let Some(cookie) = joined.cookie else { return Ok(response) };
        let path = &self.guard.join;
        let cookie =
            format!("{COOKIE_NAME}={cookie}; Path=/{path}/; Max-Age={A_MONTH}; HttpOnly; SameSite=Strict");
        Ok(reply::with_header(response, SET_COOKIE, &cookie))
    }

    async fn save(&self, viewer: Viewer, sheet: Sheet) -> Answer<Response> {
        let Sheet { round, revision, words, draft, step } = sheet;
        let Some(seat) = viewer.seat() else { return refuse(HostFault::NoSeat) };
        let saving = Saving { seat, round, step, revision, words, draft, came_at: Instant::now() };
        Ok(reply::whole(reply::JSON, self.ask(|reply| Job::Save { saving, reply }).await??))
    }

    /// What may be raised on a word. Every word's choices at once would grow as the square of the words.
    async fn choices(&self, viewer: Viewer, Tapped { word, writer }: Tapped) -> Answer<Response> {
        let Some(actor) = viewer.actor() else { return refuse(HostFault::NoSeat) };
        let read = move |owner: &mut EveningOwner, now| {
            owner.status(now).evening.choices(actor, &word, Some(&Player::new(&writer)))
        };
        Ok(reply::json(&state::choices(&self.read(viewer, read).await??)))
    }

    async fn open_sheet(&self, viewer: Viewer, WhichSheet { round, player }: WhichSheet) -> Answer<Response> {
        if viewer != Viewer::Screen {
            return refuse(Problem::NotAllowed);
        }
        let read = move |owner: &mut EveningOwner, now| {
            owner.status(now).evening.open_sheet(round, &Player::new(&player))
        };
        Ok(reply::json(&json!({ "text": self.read(viewer, read).await?? })))
    }

    async fn act(&self, viewer: Viewer, body: Value) -> Answer<Response> {
        let Some(actor) = viewer.actor() else { return refuse(HostFault::NoSeat) };
        let step = body["step"].as_u64().ok_or_else(|| bad_request("step"))?;
        let order = match body["action"].as_str() {
            Some("again") => Order::PlayAgain,
            Some("address") => Order::NextAddress,
            _ => Order::Act(serde_json::from_value(body).map_err(bad_request)?),
        };
        self.ask(|reply| Job::Order { actor, step, order, reply }).await??;
        Ok(reply::json(&json!({})))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_in_the_language_that_its_browser_likes_best() {
        assert_eq!(preferred("fr-CA,fr;q=0.9,en;q=0.8"), Some(Locale(Lang::French)));
        assert_eq!(preferred("nl, fr;q=0.3, EN-gb;q=0.7"), Some(Locale(Lang::English)));
        assert_eq!(preferred("fry, en;q=0, *"), None);
    }
}
