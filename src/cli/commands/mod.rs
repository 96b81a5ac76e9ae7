//! A file for each subcommand: its flags, and the wiring from `store` to `report`.

mod close;
mod compare;
mod completions;
mod draw;
mod enter;
mod host;
mod import;
mod man;
mod new;
mod picture;
mod play;
mod players;
mod score;
mod seat;
mod standings;
mod timer;
mod tournament;
mod vote;

use anyhow::Result;
pub use host::Host;
pub use play::Play;

use super::{Console, Exit};
use crate::store::Root;

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Play),
    Host(host::Host),
    New(new::New),
    Players(players::Players),
    Draw(draw::Draw),
    Picture(picture::Picture),
    Timer(timer::Timer),
    Enter(enter::Enter),
    Import(import::Import),
    Score(score::Score),
    Vote(vote::Vote),
    Close(close::Close),
    Standings(standings::Standings),
    Seat(seat::Seat),
    Tournament(tournament::Tournament),
    Compare(compare::Compare),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(self, root: &Root, console: &Console) -> Result<Exit> {
        let done = match self {
            Self::Score(score) => return score.run(root, console),
            Self::Standings(standings) => return standings.run(root, console),
            Self::Tournament(tournament) => return tournament.run(root, console),
            Self::Seat(seat) => return seat.run(root, console),
            Self::Compare(compare) => return compare.run(root, console),
            Self::Picture(picture) => return picture.run(root, console),
            Self::Play(play) => play.run(root, console),
            Self::Host(host) => host.run(root, console),
            Self::New(new) => new.run(root, console),
            Self::Players(players) => players.run(root, console),
            Self::Close(close) => close.run(root, console),
            Self::Draw(draw) => draw.run(root, console),
            Self::Timer(timer) => timer.run(root, console),
            Self::Enter(enter) => enter.run(root, console),
            Self::Import(import) => import.run(root, console),
            Self::Vote(vote) => vote.run(root, console),
            Self::Completions(completions) => completions.run(console),
            Self::Man(man) => man.run(root, console),
        };
        done.map(|()| Exit::Done)
    }
}
