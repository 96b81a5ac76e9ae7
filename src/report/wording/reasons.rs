//! Why words are one or two, why an entry scored what it did, and what the table is asked.

use crate::report::view::Grounds;
use crate::rules::{Decision, Ruling, Scored, Status, Tally, Validity};
use crate::text::{Describe, FEW, Messages};
use crate::words::{Doubt, Letter, LetterDoubt, Likeness, NoThing, Verdict};

/// The reason for the verdict.
impl Describe for Verdict {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::Same(Likeness::Typing) => text!(messages, "reason-same-typing"),
            Self::Same(Likeness::Accents) => text!(messages, "reason-same-accents"),
            Self::Same(Likeness::Variant) => text!(messages, "reason-same-spelling"),
            Self::Same(Likeness::Number) => text!(messages, "reason-same-number"),
            Self::Same(Likeness::Gender) => text!(messages, "reason-same-gender"),
            Self::Ask(Doubt::Ambiguous) => text!(messages, "reason-ambiguous"),
            Self::Ask(Doubt::Note) => text!(messages, "reason-note"),
            Self::Ask(Doubt::Number) => text!(messages, "reason-plural-or-word"),
            Self::Ask(Doubt::Gender) => text!(messages, "reason-feminine-or-word"),
            Self::Ask(Doubt::Variant) => text!(messages, "reason-spelling-or-word"),
            Self::Ask(Doubt::Accents) => text!(messages, "reason-accents"),
            Self::Ask(Doubt::Doubled) => text!(messages, "reason-doubled"),
            Self::Ask(Doubt::Typo) => text!(messages, "reason-typo"),
            Self::Ask(Doubt::Sound) => text!(messages, "reason-sound"),
            Self::Ask(Doubt::Links) => text!(messages, "reason-linking-words"),
            Self::Ask(Doubt::Qualifier) => text!(messages, "reason-qualifier"),
            Self::Ask(Doubt::Short | Doubt::Clipped) => text!(messages, "reason-short-form"),
            Self::Ask(Doubt::Numeral) => text!(messages, "reason-numeral"),
            Self::Ask(Doubt::Homophone) => text!(messages, "reason-homophone"),
            Self::Ask(Doubt::Kind) => text!(messages, "reason-kind"),
            Self::Ask(Doubt::Kinds) => text!(messages, "reason-two-kinds"),
            Self::Ask(Doubt::Padding) => text!(messages, "reason-padding"),
            Self::Ask(Doubt::Description) => text!(messages, "reason-description"),
            Self::Different { both_known: true } => text!(messages, "reason-two-words"),
            Self::Different { both_known: false } => text!(messages, "reason-not-close"),
        }
    }
}

impl Describe for Grounds {
    fn describe(&self, messages: &Messages) -> String {
        let validity = match *self {
            Self::Same(doubt) => return Verdict::Ask(doubt).describe(messages),
            Self::Valid(validity) => validity,
        };
        match validity {
            Validity::Digit => text!(messages, "reason-digit"),
            Validity::Heading => text!(messages, "reason-heading"),
            Validity::NoThing(NoThing::Stub) => text!(messages, "reason-stub"),
            Validity::NoThing(NoThing::Talk) => text!(messages, "reason-talk"),
            Validity::Homonym => text!(messages, "reason-homonym"),
            Validity::Letter(LetterDoubt::Lent) => text!(messages, "reason-letter-lent"),
            Validity::Letter(LetterDoubt::Misspelt) => text!(messages, "reason-letter-misspelt"),
            Validity::Letter(LetterDoubt::ByEar) => text!(messages, "reason-letter-by-ear"),
            Validity::Letter(LetterDoubt::Behind) => text!(messages, "reason-letter-behind"),
            Validity::Letter(LetterDoubt::InDigits) => text!(messages, "reason-letter-in-digits"),
        }
    }
}

/// Why an entry scored what it did.
pub fn fate(messages: &Messages, word: Scored, letter: Letter) -> String {
    match (word.status, word.repeats()) {
        (Status::Unique, _) => text!(messages, "fate-unique"),
        (Status::Shared, _) => {
            let others = messages.list_of(&word.shared_with().collect::<Vec<_>>(), word.shared_count());
            text!(messages, "fate-shared", others)
        }
        (Status::Repeat, Some(first)) => text!(messages, "fate-repeats", first = first.text),
        (Status::Repeat, None) => text!(messages, "fate-repeat"),
        (Status::WrongLetter, _) if word.entry.opens_with(letter) => text!(messages, "fate-article", letter),
        (Status::WrongLetter, _) => text!(messages, "fate-wrong-letter", letter),
        (Status::LoneLetter, _) => text!(messages, "fate-lone-letter"),
        (Status::Rejected, _) => text!(messages, "fate-rejected"),
        (Status::Pending(_), _) => text!(messages, "fate-pending"),
    }
}

/// An entry's fate where there is little room: more than a few players are counted, and not named.
pub fn short_fate(messages: &Messages, word: Scored, letter: Letter) -> String {
    if word.status == Status::Shared && word.shared_count() > FEW {
        text!(messages, "fate-shared-with-many", players = word.shared_count())
    } else {
        fate(messages, word, letter)
    }
}

/// The question that `decision` answers, one way or the other.
pub fn motion(messages: &Messages, decision: &Decision) -> String {
    let words = words_of(messages, decision);
    match decision {
        Decision::Pair { .. } | Decision::Several { .. } => text!(messages, "motion-same", words),
        Decision::Word { player: None, .. } => text!(messages, "motion-counts", words),
        Decision::Word { player: Some(player), uses: None, .. } => {
            text!(messages, "motion-counts-for", words, player)
        }
        Decision::Word { player: Some(player), uses: Some(uses), .. } => {
            text!(messages, "motion-counts-times", words, uses, player)
        }
    }
}

fn words_of(messages: &Messages, decision: &Decision) -> String {
    let mut words: Vec<_> = decision.words().iter().map(|word| messages.quoted(word)).collect();
    if let Decision::Pair { player: Some(player), .. } = decision {
        words[0] = text!(messages, "motion-word-of", word = words[0], player);
    }
    messages.list(words)
}

pub fn suggestion(messages: &Messages, yes: bool) -> String {
    text!(messages, "vote-suggested", answer = messages.yes_or_no(yes))
}

/// The decision with its hands, as a statement without a full stop.
impl Describe for Ruling {
    fn describe(&self, messages: &Messages) -> String {
        let text = self.decision.describe(messages);
        let Some(Tally { pro, against }) = self.tally else { return text };
        let hands = match (pro == against, self.decision.compares()) {
            (true, true) => text!(messages, "ruling-tie-joins", pro, against),
            (true, false) => text!(messages, "ruling-tie-rejects", pro, against),
            (false, _) => text!(messages, "ruling-hands", pro, against),
        };
        format!("{text} {hands}")
    }
}

impl Describe for Decision {
    fn describe(&self, messages: &Messages) -> String {
        let words = words_of(messages, self);
        match self {
            Self::Pair { same: true, .. } | Self::Several { same: true, .. } => {
                text!(messages, "ruling-same", words)
            }
            Self::Pair { same: false, .. } => text!(messages, "ruling-two-different", words),
            Self::Several { same: false, .. } => text!(messages, "ruling-all-different", words),
            Self::Word { player: None, counts: true, .. } => text!(messages, "ruling-counts", words),
            Self::Word { player: None, counts: false, .. } => text!(messages, "ruling-void", words),
            Self::Word { player: Some(player), counts, uses, .. } => match (counts, uses) {
                (true, Some(uses @ 2..)) => text!(messages, "ruling-counts-times", words, uses, player),
                (true, _) => text!(messages, "ruling-counts-for", words, player),
                (false, Some(uses)) => text!(messages, "ruling-void-times", words, uses, player),
                (false, None) => text!(messages, "ruling-void-for", words, player),
            },
        }
    }
}
