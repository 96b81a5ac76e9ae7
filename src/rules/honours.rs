//! Feats of a game that earn no points, but a mention.

use super::{Game, Status};

/// An honour names all those who share it.
pub enum Honour<'a> {
    MostUnique {
        players: Vec<&'a str>,
        words: u64,
    },
    /// Each player comes with the round's number.
    BestRound {
        feats: Vec<(&'a str, u32)>,
        points: u64,
    },
    /// Of the unique words that are in the dictionary. Each comes with its player.
    LongestWord {
        words: Vec<(&'a str, &'a str)>,
        letters: u64,
    },
    MostShared {
        words: Vec<&'a str>,
        players: u64,
    },
}

/// The items of the highest count, and that count, unless it is 0.
fn best<T>(items: impl IntoIterator<Item = (T, u64)>) -> Option<(Vec<T>, u64)> {
    let mut holders = Vec::new();
    let mut most = 1;
    for (item, count) in items {
        if count > most {
            holders = Vec::new();
            most = count;
        }
        if count == most {
            holders.push(item);
        }
    }
    (!holders.is_empty()).then_some((holders, most))
}

pub fn honours(game: &Game) -> Vec<Honour<'_>> {
    let mut uniques = Vec::new();
    let mut rounds = Vec::new();
    let mut lengths = Vec::new();
    let mut shares = Vec::new();
    for standing in &game.standings {
        let name = standing.player.name();
        uniques.push((name, standing.rounds.iter().map(|result| result.score.unique).sum()));
        for (round, result) in game.rounds.iter().zip(&standing.rounds) {
            rounds.push(((name, round.board.location.number), result.score.points));
            for word in result.sheet.into_iter().flat_map(|sheet| round.sheet(sheet)) {
                let text = word.entry.word();
                if word.status == Status::Unique && word.known && !text.contains(' ') {
                    lengths.push(((text, name), text.chars().filter(|c| c.is_alphabetic()).count() as u64));
                } else if word.status == Status::Shared && word.is_first_writer() {
                    shares.push((word.meant().unwrap_or(text), word.shared_count() as u64 + 1));
                }
            }
        }
    }
    let honours = [
        best(uniques).map(|(players, words)| Honour::MostUnique { players, words }),
        best(rounds)
            .filter(|_| game.rounds.len() > 1)
            .map(|(feats, points)| Honour::BestRound { feats, points }),
        best(lengths).map(|(words, letters)| Honour::LongestWord { words, letters }),
        best(shares).map(|(words, players)| Honour::MostShared { words, players }),
    ];
    honours.into_iter().flatten().collect()
}
