//! Refuses a chat whose layout was not understood, before words go to nobody or to the wrong player.

use foldhash::HashSet;

use super::apps::{self, plain};
use super::layout::{Message, Proof, Sender};
use super::line::{Line, labelled};
use crate::import::Context;
use crate::problem::ImportFault;
use crate::sheet::clean::QUOTE_MARKS;
use crate::sheet::spaced;

// These two guard against chats in languages that we do not read, and so are no language's keywords.
/// The small words that may stand inside a name.
const PARTICLES: &str = "de du des la le les et van von der den da di dos del y el al ben bin of the and";
/// What a header may put before every sender's name.
const FROM: [&str; 8] = ["From", "De", "Von", "Van", "Da", "Od", "Fra", "Från"];
/// What a header may put between its parts.
const DIVIDERS: [&str; 9] = ["-", "–", "—", "|", "·", "•", ">", "->", "→"];

/// A line of a stamped message may bring in somebody else's words: `Mamie: cube`.
pub fn check_label(line: &Line, message: &Message, context: &mut Context) -> Result<(), ImportFault> {
    let before_colon = plain::unstamped(&line.text).and_then(|head| match head.sender {
        Sender::Named(label) => Some((label, head.rest)),
        _ => None,
    });
    let in_angles = || plain::in_angles(&line.text).filter(|(_, rest)| !rest.is_empty());
    let Some((label, rest)) = before_colon.or_else(in_angles) else { return Ok(()) };
    let is_like_name = label.split(' ').all(|word| word.starts_with(char::is_uppercase))
        && !plain::is_heading(label)
        && !apps::is_notice(&line.text)
        && (rest.is_empty() || context.has_answers(rest))
        && message.sender.is_some()
        && !apps::is_aside(message);
    // `Animaux : chat` is a kind of thing, and `Chat : celui du toit` an answer.
    if is_like_name && !((label.ends_with(['s', 'x']) || context.has_letter(label)) && context.is_noun(label))
    {
        return Err(ImportFault::UnclearHeader { line: line.number, text: label.to_owned() });
    }
    Ok(())
}

pub fn check_senders(messages: &[Message], context: &mut Context) -> Result<(), ImportFault> {
    for message in messages.iter().filter(|message| message.is_unexplained) {
        if let Some(line) = first_of_a_list(&message.lines, context) {
            return Err(ImportFault::NoSender { line: line.number, text: line.text.clone() });
        }
    }
    // The other readers know where a name starts and ends.
    let loose = messages
        .iter()
        .filter(|message| message.proof == Proof::Weak || std::ptr::eq(message.layout, &plain::LAYOUT));
    let mut seen = HashSet::default();
    let mut names: Vec<_> =
        loose.filter_map(|message| message.sender).filter(|&name| seen.insert(name)).collect();
    let all_start =
        |from: &&str| names.iter().all(|name| name.split_once(' ').is_some_and(|(first, _)| first == *from));
    let all_say_from = names.len() > 1 && FROM.iter().any(all_start);
    // One plain name shows that the layout was understood.
    let all_have_parts = names.iter().all(|name| has_parts(name));
    names.retain(|name| (all_say_from || all_have_parts || has_stamp(name)) && !context.knows(name));
    if names.is_empty() {
        return Ok(());
    }
    Err(ImportFault::NamesLikeHeaders { names: names.into_iter().map(str::to_owned).collect() })
}

/// The first of `lines` with an answer, if they make a list. One word alone may be a window's title.
fn first_of_a_list<'a>(lines: &'a [Line], context: &mut Context) -> Option<&'a Line<'a>> {
    let mut first = None;
    for line in lines.iter().filter(|line| !apps::is_notice(&line.text)) {
        let (is_sign, is_enough) = match labelled(&line.text) {
            Some((label, _)) if plain::is_heading(label) || label.matches(QUOTE_MARKS).count() % 2 == 1 => {
                continue;
            }
            Some((_, rest)) => (rest.is_empty(), context.has_answers(rest)),
            None => {
                let spaced = spaced::leading_words(&line.text);
                let entries =
                    if spaced.is_empty() { line.text.split([',', ';', '\t']).collect() } else { spaced };
                let answers =
                    entries.iter().filter(|entry| context.is_like_answer(entry.trim())).take(2).count();
                (answers == 1, answers == 2)
            }
        };
        if is_enough || (is_sign && first.is_some()) {
            return first.or(Some(line));
        }
        first = first.or(is_sign.then_some(line));
    }
    None
}

/// `[12 maart 20 u 01] Alice`. A phone number is a name.
fn has_stamp(name: &str) -> bool {
    let numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    name.contains(char::is_alphabetic) && (numbers > 2 || (numbers > 0 && name.starts_with(['[', '('])))
}

/// `Uhr - Alice`, `Alice an Alle`.
fn has_parts(name: &str) -> bool {
    let words: Vec<_> = name.split(' ').collect();
    let joins_two = |three: &[&str]| {
        three[0].starts_with(char::is_uppercase)
            && three[1].chars().all(|c| c.is_alphabetic() && !c.is_uppercase())
            && !PARTICLES.split(' ').any(|particle| particle == three[1])
            && !three[2].starts_with(char::is_lowercase)
    };
    words.iter().any(|word| DIVIDERS.contains(word)) || words.windows(3).any(joins_two)
}
