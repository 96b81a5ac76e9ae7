//! The part of the state that is the same for everyone who reads one language.

use serde::Serialize;

use crate::evening::{Actor, Evening, Motion, Options, Origin, Phase};
use crate::picture::Spot;
use crate::report::view::{RoundView, StandingsView};
use crate::report::{json, status_code, wording};
use crate::rules::Scored;
use crate::sheet::Player;
use crate::text::{Describe, Messages};
use crate::words::Lang;

/// A shared word names so many of its writers.
const MOST_WRITERS: usize = 3;

#[derive(Serialize)]
pub struct Common<'a> {
    questions: Vec<Question<'a>>,
    standings: Vec<json::Standing<'a>>,
    teams: Vec<json::Team<'a>>,
    picture: Option<String>,
    missed: Vec<&'a str>,

    finds: Option<Finds<'a>>,
    settings: Settings<'a>,
    wall: Vec<WallWord<'a>>,
    rulings: Vec<RulingLine>,
    outcome: Option<Outcome<'a>>,
}

#[derive(Serialize)]
struct Settings<'a> {
    lang: &'static str,
    /// The code and the name of each language that the words can be in.
    languages: [(&'static str, String); Lang::ALL.len()],
    rounds: u32,
    seconds: u32,
    /// All the letters that are never dealt.
    without: String,
    /// A folder's path is for the host alone.
    pictures: &'static str,
    /// What the form of settings shows.
    options: Options,
    teams: Vec<&'a str>,
    is_by_mean: bool,
    /// Where a later game is kept, inside the first one's folder.
    folder: String,
}

#[derive(Serialize)]
struct Question<'a> {
    id: &'a str,
    kind: &'static str,
    words: Vec<&'a str>,
    suggestion: bool,

    origin: &'static str,
    text: String,
    why: String,
    /// For each word, who wrote it, as a phrase.
    writers: Vec<String>,
    /// The players who may point at the thing.
    pointers: Vec<&'a str>,
    spots: Vec<(&'a str, Spot)>,
    /// Where the referee knows the thing to be.
    pictured: &'a [Spot],
    /// The ids of the rulings that would answer yes, and no.
    rulings: [String; 2],
}

/// What was found in a built-in picture.
#[derive(Serialize)]
struct Finds<'a> {
    text: String,
    missed: Vec<(&'a str, Spot)>,
}

/// A word of the round, once however many wrote it.
#[derive(Serialize)]
struct WallWord<'a> {
    text: &'a str,
    /// The other spellings that count as this word.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    spellings: Vec<&'a str>,
    status: &'static str,
    by: Vec<&'a str>,
    count: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    may_rescue: bool,
}

#[derive(Serialize)]
struct RulingLine {
    id: String,
    text: String,
    is_suggested: bool,
}

#[derive(Serialize)]
struct Outcome<'a> {
    title: String,
    leaders: String,
    is_provisional: bool,
    /// Each player's points in the round, and none for one who had no sheet.
    players: Vec<(&'a str, Option<u64>)>,
    teams: Vec<(&'a str, u64)>,
}

impl<'a> Common<'a> {
    pub fn new(evening: &'a Evening, picture: Option<String>, messages: &Messages) -> Self {
        let settings = evening.settings();
        let standings = evening.standings().map(StandingsView::new);
        let rulings =
            evening.scored().into_iter().flat_map(|round| &round.rulings).map(|ruling| RulingLine {
                id: ruling.decision.id(),
                text: ruling.describe(messages),
                is_suggested: ruling.suggested,
            });
        let phrases = evening.chosen_phrases().map(|rule| RulingLine {
            id: Evening::PHRASES_RULING.to_owned(),
            text: text!(messages, "phrases-chosen", example = wording::phrases(messages, Some(rule))),
            is_suggested: false,
        });
        let finds = evening.finds();
        Self {
            questions: evening
                .motions()
                .iter()
                .map(|motion| Question::new(motion, evening, messages))
                .collect(),
            standings: standings.as_ref().map(json::standings).unwrap_or_default(),
            teams: standings.as_ref().map(json::teams).unwrap_or_default(),
            picture,
            missed: finds.iter().flat_map(|finds| finds.names()).collect(),
            finds: finds.map(|finds| Finds { text: wording::found(messages, &finds), missed: finds.missed }),
            settings: Settings {
                lang: evening.lang().code(),
                languages: Lang::ALL
                    .map(|lang| (lang.code(), text!(messages, "language", code = lang.code()))),
                rounds: settings.rounds,
                seconds: settings.seconds,
                without: settings.left_out().to_string(),
                pictures: evening.picture_source().code(),
                options: evening.options(),
                teams: settings.teams.iter().map(|team| team.name.as_str()).collect(),
                is_by_mean: standings.as_ref().is_some_and(|standings| standings.is_by_mean),
                folder: evening.folder().path().to_string_lossy().into_owned(),
            },
            wall: wall(evening),
            rulings: phrases.into_iter().chain(rulings).collect(),
            outcome: standings.and_then(|standings| Outcome::new(evening, &standings, messages)),
        }
    }
}

impl<'a> Question<'a> {
    fn new(motion: &'a Motion, evening: &Evening, messages: &Messages) -> Self {
        let raised = motion.raised();
        let by = raised.and_then(|raised| raised.by.as_ref()).map(Player::name);
        let mut text = wording::motion(messages, &motion.decision);
        let (origin, mut why) = match &motion.origin {
            Origin::Phrases => {
                text = text!(messages, "phrases-question");
                ("phrases", text!(messages, "phrases-advice"))
            }
            Origin::Checklist(grounds) => ("checklist", grounds.describe(messages)),
            Origin::Doubt(grounds) => ("doubt", grounds.describe(messages)),
            Origin::Raised { raised, .. } => match (motion.decision.compares(), raised.asks_for_points) {
                (false, false) => ("challenge", wording::challenged_by(messages, by, &evening.near(motion))),
                (false, true) => ("rescue", wording::rescued_by(messages, by)),
                (true, false) => ("joining", wording::joined_by(messages, by)),
                (true, true) => ("parting", wording::parted_by(messages, by)),
            },
        };
        if let Some(pictured) = wording::pictured(messages, motion.pictured()) {
            why = format!("{why} {pictured}");
        }
        let spots = raised.into_iter().flat_map(|raised| &raised.spots);
        Self {
            id: &motion.id,
            kind: if motion.decision.compares() { "same" } else { "valid" },
            words: motion.entries.iter().map(|entry| entry.text.as_str()).collect(),
            suggestion: motion.suggestion,
            origin,
            text,
            why,
            writers: motion
                .entries
                .iter()
                .map(|entry| messages.few_of(&entry.writers, entry.count))
                .collect(),
            pointers: motion.pointers().iter().map(Player::name).collect(),
            spots: spots.map(|(player, spot)| (player.name(), *spot)).collect(),
            pictured: motion.pictured(),
            rulings: [motion.decision.id(), motion.decision.clone().opposite().id()],
        }
    }
}

/// Sheet by sheet.
fn wall(evening: &Evening) -> Vec<WallWord<'_>> {
    let mut wall = Vec::new();
    let Some(round) = evening.voted_round() else { return wall };
    for (id, player) in round.board.players.iter_enumerated() {
        for word in round.sheet(id).filter(|&word| Scored::is_first_writer(word)) {
            wall.push(WallWord {
                text: word.label(),
                spellings: word.other_spellings(),
                status: status_code(word.status),
                by: [player.name()].into_iter().chain(word.shared_with()).take(MOST_WRITERS).collect(),
                count: word.shared_count() + 1,
                may_rescue: evening.may_rescue(Actor::Host, word.slot),
            });
        }
    }
    wall
}

impl<'a> Outcome<'a> {
    fn new(evening: &'a Evening, standings: &StandingsView, messages: &Messages) -> Option<Self> {
        let game = evening.standings().filter(|_| matches!(evening.phase(), Phase::Results | Phase::Over))?;
        let round = RoundView::new(game, game.rounds.len().checked_sub(1)?);
        let players =
            round.players.iter().map(|line| (line.name, line.has_sheet().then_some(line.score.points)));
        Some(Self {
            title: wording::standings_title(messages, standings),
            leaders: wording::leaders(messages, standings),
            is_provisional: standings.is_provisional(),
            players: players.collect(),
            teams: round.teams.iter().map(|line| (line.name, line.points)).collect(),
        })
    }
}
