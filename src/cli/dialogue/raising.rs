//! Asks what the table wants to put to a vote: a word that should not count or should, or two words.

use anyhow::Result;

use super::leader::Leader;
use crate::cli::terminal::MenuLine;
use crate::evening::Action;
use crate::report::document::Document;
use crate::report::screen::Screen;
use crate::report::view::RoundView;
use crate::report::wording;
use crate::rules::{Choices, Decision, Game, motion, rescue};
use crate::text::Describe;

/// The round's words, above a line on which one is typed.
fn words_screen(leader: &Leader, game: &Game, title: String, help: String) -> Screen {
    let words = Document::notable_words(&leader.terminal.messages, &RoundView::new(game, 0));
    let body = words.terminal(leader.terminal.styling()).trim_end().to_owned();
    Screen { body, help, ..Screen::titled(title) }
}

fn pick_and_put(
    leader: &mut Leader,
    step: u64,
    title: String,
    items: Vec<(MenuLine, Decision)>,
) -> Result<()> {
    if let Some(motion) = leader.terminal.pick(Screen::titled(title), items)? {
        leader.act(step, Action::Put(motion));
    }
    Ok(())
}

pub fn challenge(leader: &mut Leader, step: u64) -> Result<()> {
    let Some(game) = leader.evening.voted_game() else { return Ok(()) };
    let messages = leader.terminal.messages.clone();
    let title = text!(messages, "vote-challenge-title", round = leader.evening.round());
    let screen = words_screen(leader, game, title, text!(messages, "vote-which-word"));
    let read = |typed: &str| motion::typed(&game.rounds[0], typed).map_err(|fault| fault.describe(&messages));
    let Some(motions) = leader.terminal.read(screen, "", read)? else { return Ok(()) };
    if let [only] = &motions[..] {
        leader.act(step, Action::Put(only.clone()));
        return Ok(());
    }
    let owner = |motion: &Decision| {
        motion.player().map_or_else(|| text!(messages, "vote-every-writer"), str::to_owned)
    };
    let items = motions.into_iter().map(|motion| (MenuLine::plain(owner(&motion)), motion)).collect();
    pick_and_put(leader, step, text!(messages, "vote-whose-word"), items)
}

pub fn join_or_part(leader: &mut Leader, step: u64) -> Result<()> {
    let Some(game) = leader.evening.voted_game() else { return Ok(()) };
    let messages = leader.terminal.messages.clone();
    let title = text!(messages, "vote-join-title", round = leader.evening.round());
    let screen = words_screen(leader, game, title, text!(messages, "vote-which-to-join"));
    let read = |typed: &str| match Choices::new(&game.rounds[0], typed, None) {
        Ok(choices) if choices.partings.is_empty() && choices.joinings.is_empty() => {
            Err(text!(messages, "vote-nothing-to-join", word = messages.quoted(typed)))
        }
        choices => choices.map_err(|fault| fault.describe(&messages)),
    };
    let Some(choices) = leader.terminal.read(screen, "", read)? else { return Ok(()) };
    let item = |motion: Decision, wished: Decision| (MenuLine::plain(wished.describe(&messages)), motion);
    let partings = choices.partings.into_iter().map(|motion| item(motion.clone(), motion.opposite()));
    let joinings = choices.joinings.into_iter().map(|motion| item(motion.clone(), motion));
    pick_and_put(leader, step, text!(messages, "vote-which-motion"), partings.chain(joinings).collect())
}

pub fn rescue(leader: &mut Leader, step: u64) -> Result<()> {
    let Some(round) = leader.evening.voted_round() else { return Ok(()) };
    let messages = &leader.terminal.messages;
    let board = &round.board;
    let mut items = Vec::new();
    for (slot, motion) in rescue::all(round) {
        let word = round.scored(slot);
        let name = format!("{} ({})", word.entry.text, board.players[board.slots[slot].player]);
        items.push((MenuLine::new(name, wording::fate(messages, word, board.letter)), motion));
    }
    pick_and_put(leader, step, text!(messages, "vote-which-rescue"), items)
}
