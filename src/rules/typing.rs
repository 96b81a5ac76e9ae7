//! What a player may be told of their own list as they type it. It is scored alone by the usual
//! rules, so a mark never disagrees with the round, and says nothing of spelling or of rivals.

use serde::Serialize;

use super::{Board, Round, RoundInput, RoundRecord, Scored, Settings, Status};
use crate::problem::{Problem, Result, RoundLocation, SheetFault};
use crate::sheet::{self, Draft, Entry, Player, spaced};
use crate::words::{Lang, Letter, Vocabulary};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "parts", rename_all = "kebab-case")]
pub enum Mark {
    WrongLetter,
    /// Only its article has the letter.
    Article,
    Repeat,
    /// The line is read as these answers.
    Several(Vec<String>),
    /// The line counts as one answer, and looks like these.
    RunOn(Vec<String>),
    /// A sheet takes it for a comment or a heading, or it is a lone letter.
    NoAnswer,
}

fn texts<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<String> {
    entries.into_iter().map(|entry| entry.text.to_string()).collect()
}

/// One player's list in one round.
pub struct Typist<'a> {
    pub player: &'a Player,
    pub location: &'a RoundLocation,
    pub letter: Letter,
    pub lang: Lang,
}

impl Typist<'_> {
    /// A mark or none for each line of `text`, unless it could not be read back as a sheet.
    pub fn marks(&self, text: &str, vocabulary: &mut Vocabulary) -> Result<Vec<Option<Mark>>> {
        let path = self.location.folder.join(self.player.file_name());
        let bad = |fault: SheetFault| Problem::Sheet { path: path.clone(), fault };
        sheet::check(text, self.player, Some(self.lang), vocabulary).map_err(bad)?;
        let draft = Draft::parse(text, self.player.clone(), path.clone()).map_err(bad)?;
        let mut input = RoundInput::new(self.location.clone(), RoundRecord::default(), vec![draft]);
        input.letter = Some(self.letter);
        let (board, _) = Board::new(input, Some(self.lang), vocabulary, &mut Vec::new())?;
        let round = Round::new(board, Vec::new(), &Settings::default(), vocabulary);

        let mut lines = vec![Vec::new(); text.lines().count()];
        for word in round.board.slots.indices().map(|slot| round.scored(slot)) {
            if let Some(line) = lines.get_mut((word.entry.line as usize).wrapping_sub(1)) {
                line.push(word);
            }
        }
        Ok(lines.iter().map(|words| self.mark(words, vocabulary)).collect())
    }

    /// For a line that is read as these `words`.
    fn mark(&self, words: &[Scored], vocabulary: &mut Vocabulary) -> Option<Mark> {
        let word = match words {
            [] => return Some(Mark::NoAnswer),
            [word] => word,
            _ => return Some(Mark::Several(texts(words.iter().map(|word| word.entry)))),
        };
        if let Some(parts) = spaced::proposal(word.entry, self.letter, self.lang, vocabulary) {
            return Some(Mark::RunOn(texts(&parts)));
        }
        match word.status {
            Status::WrongLetter if word.entry.opens_with(self.letter) => Some(Mark::Article),
            Status::WrongLetter => Some(Mark::WrongLetter),
            Status::LoneLetter => Some(Mark::NoAnswer),
            Status::Repeat => Some(Mark::Repeat),
            _ => None,
        }
    }
}
