//! What a player may be told of their own list as they type it. It is scored alone by the usual
//! rules, so a mark never disagrees with the round, and says nothing of spelling or of rivals.

use super::{Board, Round, RoundInput, RoundRecord, Settings, Status};
use crate::problem::{Problem, Result, RoundLocation, SheetFault, Warning};
use crate::sheet::{self, Draft, Player};
use crate::words::{Lang, Letter, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    WrongLetter,
    Repeat,
    /// The line looks like several answers. It counts as one, unless it is all that the sheet has.
    RunOn,
    /// A sheet takes it for a comment or a heading, or it is a lone letter.
    NoAnswer,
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
        let mut warnings = Vec::new();
        let (board, _) = Board::new(input, Some(self.lang), vocabulary, &mut warnings)?;
        let round = Round::new(board, Vec::new(), &Settings::default(), vocabulary);

        let mut marks = vec![Some(Mark::NoAnswer); text.lines().count()];
        let mut set = |line: u32, mark: Option<Mark>| {
            if let Some(old @ (None | Some(Mark::NoAnswer))) = marks.get_mut((line as usize).wrapping_sub(1))
            {
                *old = mark;
            }
        };
        for word in round.board.slots.indices().map(|slot| round.scored(slot)) {
            let mark = match word.status {
                Status::WrongLetter => Some(Mark::WrongLetter),
                Status::LoneLetter => Some(Mark::NoAnswer),
                Status::Repeat => Some(Mark::Repeat),
                _ => None,
            };
            set(word.entry.line, mark);
        }
        for warning in warnings {
            if let Warning::RunOn { line, .. } = warning {
                set(line, Some(Mark::RunOn));
            }
        }
        Ok(marks)
    }
}
