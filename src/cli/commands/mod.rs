//! A file for each subcommand: its flags, its help, and the wiring from `store` to `report`.

mod compare;
mod completions;
mod draw;
mod enter;
mod import;
mod man;
mod new;
mod play;
mod score;
mod standings;
mod timer;
mod tournament;
mod vote;

use anyhow::Result;

use super::{Console, Exit};

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Play),
    New(new::New),
    Draw(draw::Draw),
    Timer(timer::Timer),
    Enter(enter::Enter),
    Import(import::Import),
    Score(score::Score),
    Vote(vote::Vote),
    Standings(standings::Standings),
    Tournament(tournament::Tournament),
    Compare(compare::Compare),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let done = match self {
            Self::Score(score) => return score.run(console),
            Self::Standings(standings) => return standings.run(console),
            Self::Tournament(tournament) => return tournament.run(console),
            Self::Compare(compare) => return compare.run(console),
            Self::Play(play) => play.run(console),
            Self::New(new) => new.run(console),
            Self::Draw(draw) => draw.run(console),
            Self::Timer(timer) => timer.run(console),
            Self::Enter(enter) => enter.run(console),
            Self::Import(import) => import.run(console),
            Self::Vote(vote) => vote.run(console),
            Self::Completions(completions) => completions.run(console),
            Self::Man(man) => man.run(console),
        };
        done.map(|()| Exit::Done)
    }
}
