//! Why a game on phones cannot start, or a request is refused.

use std::io::ErrorKind;

use crate::problem::HostFault;
use crate::text::{Describe, Messages};

impl Describe for HostFault {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::AlreadyHosted { folder } => {
                messages.about(folder, text!(messages, "server-already-running"))
            }
            Self::CannotListen { address, error } => {
                let why = match error.kind() {
                    ErrorKind::AddrInUse => text!(messages, "server-port-taken"),
                    ErrorKind::AddrNotAvailable => text!(messages, "server-no-such-address"),
                    ErrorKind::PermissionDenied => text!(messages, "server-port-denied"),
                    _ => error.describe(messages),
                };
                text!(messages, "server-cannot-listen", address = address.to_string(), why)
            }
            Self::CannotStart(error) => text!(messages, "server-cannot-start", error),
            Self::BadMemory { path } => messages.about(path, text!(messages, "server-bad-file")),
            Self::NoPictureFolder { folder } => {
                text!(messages, "server-no-picture-folder", folder)
            }
            Self::NoPictures { folder, skipped } => {
                let mut text = text!(messages, "server-no-pictures");
                text.extend(skipped.iter().map(|warning| format!("\n{}", warning.describe(messages))));
                messages.about(folder, text)
            }

            Self::BadName { limit } => text!(messages, "refusal-bad-name", limit),
            Self::Seated { player } => text!(messages, "refusal-seated", player),
            Self::HasSheet { player } => text!(messages, "refusal-has-sheet", player),
            Self::WouldJoin { player } => text!(messages, "players-name-taken", player),
            Self::BothSeated { old, new } => text!(messages, "refusal-both-seated", old, new),
            Self::SheetChanged { player } => text!(messages, "refusal-sheet-changed", player),
            Self::Locked => text!(messages, "refusal-locked"),
            Self::Full { limit } => text!(messages, "refusal-full", limit),
            Self::NoSeat => text!(messages, "refusal-no-seat"),
            Self::NobodyThere => text!(messages, "refusal-nobody-there"),
            Self::NotWriting => text!(messages, "refusal-not-writing"),
            Self::NoSuchQuestion => text!(messages, "refusal-no-such-question"),
            Self::HostDecides => text!(messages, "refusal-host-decides"),
            Self::NothingToChallenge { word } => {
                text!(messages, "refusal-nothing-to-challenge", word = messages.quoted(word))
            }
            Self::Decided { word } => text!(messages, "refusal-decided", word = messages.quoted(word)),
            Self::TooManyChallenges { each, in_all } => {
                text!(messages, "refusal-too-many-challenges", each, in_all)
            }
            Self::BadTeam { limit } => text!(messages, "refusal-bad-team", limit),
            Self::BadSetting => text!(messages, "refusal-bad-setting"),
            Self::TooFewRounds { begun } => text!(messages, "refusal-too-few-rounds", begun),
            Self::DoneInPart(problems) => {
                let causes: String =
                    problems.0.iter().map(|problem| problem.describe(messages) + "\n").collect();
                causes + &text!(messages, "refusal-done-in-part")
            }

            Self::NotFound => text!(messages, "refusal-not-found"),
            Self::WrongMethod { .. } => text!(messages, "refusal-wrong-method"),
            Self::Foreign => text!(messages, "refusal-foreign"),
            Self::BadRequest { detail } => {
                text!(messages, "refusal-bad-request", detail = messages.quoted(detail))
            }
            Self::TooLarge { kibibytes } => text!(messages, "refusal-too-large", kibibytes),
            Self::TooFast => text!(messages, "refusal-too-fast"),
            Self::Stalled => text!(messages, "refusal-stalled"),
            Self::Stopping => text!(messages, "refusal-stopping"),
        }
    }
}
