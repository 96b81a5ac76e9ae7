//! Warnings, and notes on what was worked out.

use super::remedies::with_remedy;
use super::{summed_up, team_sizes};
use crate::problem::{PictureFault, RoundLocation, Warning};
use crate::report::Styling;
use crate::sheet::printable;
use crate::text::{Describe, Messages};

pub fn warnings(messages: &Messages, warnings: &[Warning], styling: Styling) -> String {
    let mut lines = Vec::new();
    for (warning, text) in summed_up(messages, warnings) {
        let label = if warning.is_note() {
            text!(messages, "warning-note-label")
        } else {
            text!(messages, "warning-label")
        };
        lines.push(format!("{} {text}", styling.doubtful(&label)));
    }
    lines.join("\n")
}

impl Describe for Warning {
    fn describe(&self, messages: &Messages) -> String {
        with_remedy(messages, cause(messages, self), self.remedy())
    }
}

fn cause(messages: &Messages, warning: &Warning) -> String {
    let within = |location: &Option<RoundLocation>, text: String| match location {
        Some(location) => messages.labelled(&location.describe(messages), &text),
        None => text,
    };
    let language = |code: &str| text!(messages, "language", code);
    match warning {
        Warning::Unread { path, why } => messages.about(path, why.describe(messages)),
        Warning::LikelyCopy { copy, original } => {
            messages.about(copy, text!(messages, "warning-likely-copy", original))
        }
        Warning::Forgotten { paths } => text!(messages, "warning-forgotten", paths),
        Warning::SplitOnSpaces { path, entries } => messages
            .about(path, text!(messages, "warning-split-on-spaces", entries = messages.quoted_list(entries))),
        Warning::RunOn { path, line, text } => {
            messages.about(path, text!(messages, "warning-run-on", text = messages.quoted(text), line))
        }

        Warning::Skipped { path, texts } => {
            messages.about(path, text!(messages, "import-skipped", texts = messages.quoted_list(texts)))
        }
        Warning::Doubtful { path, player, text } => {
            let text = messages.quoted(text);
            messages.about(path, text!(messages, "import-doubtful", text, player = printable(player)))
        }
        Warning::Dropped { path, dropped } => messages.about(path, dropped.describe(messages)),
        Warning::OtherRounds { path, rows } => {
            messages.about(path, text!(messages, "import-other-rounds", rows))
        }
        Warning::OtherTabs { path, tabs } => {
            messages.about(path, text!(messages, "import-other-tabs", tabs = messages.quoted_list(tabs)))
        }
        Warning::TabOfOtherRound { path, tab } => {
            messages.about(path, text!(messages, "import-tab-of-other-round", tab = messages.quoted(tab)))
        }
        Warning::Newcomers { players } => text!(messages, "import-newcomers", players),
        Warning::InNoTeam { players } => text!(messages, "import-in-no-team", players),

        Warning::InferredLetter { location, letter } => {
            text!(messages, "warning-inferred-letter", round = location, letter)
        }
        Warning::DetectedLanguage { location, lang } => {
            within(location, text!(messages, "warning-detected-language", lang = language(lang)))
        }
        Warning::UnknownLanguage { location, lang } => {
            within(location, text!(messages, "warning-unknown-language", lang = language(lang)))
        }
        Warning::OtherLanguage { location, set, better } => within(
            location,
            text!(messages, "warning-other-language", set = language(set), better = language(better)),
        ),
        Warning::Crowd { location, limit } => text!(messages, "warning-crowd", round = location, limit),
        Warning::GoneWord { location, words, player } => {
            let mut words = messages.quoted_list(words);
            words.extend(player.as_ref().map(|player| format!(" ({player})")));
            text!(messages, "warning-gone-word", file = location.file(), words)
        }
        Warning::Contradiction { location, first, second } => {
            let words =
                if first == second { messages.quoted(first) } else { messages.quoted_list(&[first, second]) };
            text!(messages, "warning-contradiction", file = location.file(), words)
        }
        Warning::Overreach { location, ruled, reached } => {
            let ruled = messages.quoted(ruled);
            let reached = messages.quoted(reached);
            text!(messages, "warning-overreach", file = location.file(), ruled, reached)
        }
        Warning::JoinedWithoutLetter { word, letter, .. } => {
            text!(messages, "warning-joined-without-letter", word = messages.quoted(word), letter)
        }
        Warning::TooManyHands { hands, voters, round } => {
            text!(messages, "warning-too-many-hands", hands, round, players = voters)
        }

        Warning::MissingSheet { game, player, rounds, near } => {
            let numbers = messages.numbers(rounds);
            let mut text = text!(messages, "warning-missing-sheet", count = rounds.len(), player, numbers);
            if let Some(near) = near {
                text = format!("{text} {}", text!(messages, "warning-same-person", near));
            }
            if game.file_name().is_none() { text } else { messages.about(game, text) }
        }
        Warning::UnequalTeams { sizes } => {
            let sizes = team_sizes(messages, sizes.iter().map(|(team, size)| (team, *size)));
            text!(messages, "warning-unequal-teams", sizes)
        }
        Warning::NearNames { first, second } => text!(messages, "warning-near-names", first, second),
        Warning::UnequalGames { fewest: (few, least), most: (many, most) } => {
            let [least, most] = [least, most].map(|games| text!(messages, "count-games", games));
            text!(messages, "warning-unequal-games", least, few, most, many)
        }
        Warning::UnequalLengths { shortest: (short, least), longest: (long, most) } => {
            let [least, most] = [least, most].map(|rounds| text!(messages, "count-rounds", rounds));
            text!(messages, "warning-unequal-lengths", least, short, most, long)
        }
        Warning::Seating(doubt) => doubt.describe(messages),

        Warning::PastLastRound { number, rounds } => {
            text!(messages, "warning-past-last-round", number, rounds)
        }
        Warning::LetterUsed { letter, round } => text!(messages, "warning-letter-used", letter, round),
        Warning::OffPlan { round, letter, fixed } => {
            text!(messages, "warning-off-plan", round, letter, fixed)
        }
        Warning::PictureUsed { picture, round } => {
            text!(messages, "warning-picture-used", picture = messages.quoted(picture), round)
        }
        Warning::PictureInOtherLanguage { location, lang } => {
            let lang = text!(messages, "language", code = *lang);
            text!(messages, "warning-picture-language", number = location.number, lang)
        }
        Warning::FewToFind { letter, count } => text!(messages, "warning-few-to-find", letter, count),
        Warning::SkippedPictures { names, fault } => match fault {
            PictureFault::OtherFormat => text!(messages, "warning-picture-format", names),
            PictureFault::TooLarge => text!(messages, "warning-picture-too-large", names),
            PictureFault::Damaged => text!(messages, "warning-picture-damaged", names),
        },
        Warning::NewName { player, near } => text!(messages, "warning-new-name", player, near),
    }
}
