//! Refuses a chat whose layout was not understood, before words go to nobody or to the wrong player.

use foldhash::HashSet;

use super::apps::{self, plain};
use super::layout::{Line, Message, Proof, Sender, labelled};
use crate::problem::ImportFault;
use crate::sheet::import::Context;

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
    names.retain(|name| (all_say_from || is_like_header(name)) && !context.knows(name));
    if names.is_empty() {
        return Ok(());
    }
    Err(ImportFault::NamesLikeHeaders { names: names.into_iter().map(str::to_owned).collect() })
}

/// Where answers start among `lines`. One alone may be a window's title, unless a label brings it in.
fn first_of_a_list<'a>(lines: &'a [Line], context: &mut Context) -> Option<&'a Line<'a>> {
    let (mut first, mut signs) = (None, 0);
    for line in lines.iter().filter(|line| !apps::is_notice(&line.text)) {
        let (label, rest) = labelled(&line.text).unwrap_or(("", &line.text));
        if !label.is_empty()
            && (plain::is_heading(label) || label.matches(['"', '«', '»', '“', '”']).count() % 2 == 1)
        {
            continue;
        }
        let answers =
            rest.split([',', ';', '\t']).filter(|entry| context.is_like_answer(entry.trim())).take(2).count();
        let is_sign = answers > 0 || rest.is_empty() || (!label.is_empty() && context.has_answers(rest));
        if is_sign {
            signs += answers.max(usize::from(!rest.is_empty())) + usize::from(!label.is_empty());
            first = first.or(Some(line));
        }
        if signs >= 2 {
            return first;
        }
    }
    None
}

/// `[12 mars 20 u 01] Alice`, `Uhr - Alice`, `Alice an Alle`.
fn is_like_header(name: &str) -> bool {
    let words: Vec<_> = name.split(' ').collect();
    let numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let has_stamp =
        name.contains(char::is_alphabetic) && (numbers > 2 || (numbers > 0 && name.starts_with(['[', '('])));
    let joins_two = |three: &[&str]| {
        three[0].starts_with(char::is_uppercase)
            && three[1].chars().all(|c| c.is_alphabetic() && !c.is_uppercase())
            && !PARTICLES.split(' ').any(|particle| particle == three[1])
            && !three[2].starts_with(char::is_lowercase)
    };
    has_stamp || words.iter().any(|word| DIVIDERS.contains(word)) || words.windows(3).any(joins_two)
}
