//! Makes one sheet of a player's several rows or columns.

use foldhash::HashMap;

use super::{Context, Import, Keep, Part, Shape};
use crate::problem::{Dropped, ImportFault};
use crate::sheet::{Player, join};

/// A row or a column of one player's.
pub struct Submission {
    pub part: Part,
    /// The row's line or the column's number.
    pub position: usize,
    /// When it was sent, if the form says.
    pub instant: Option<i64>,
}

pub fn settle(
    submissions: Vec<Submission>,
    shape: Shape,
    keep: Option<Keep>,
    context: &mut Context,
    import: &mut Import,
) -> Result<(), ImportFault> {
    let in_rows = shape == Shape::Rows;
    let mut players = by_player(submissions);
    // A row with no words, sent by mistake or for another round, takes no list's place.
    for own in players.iter_mut().filter(|own| own.iter().any(|each| !each.part.text.is_empty())) {
        own.retain(|each| !each.part.text.is_empty());
    }
    let Some(keep) = keep else {
        let positions = |own: &Vec<Submission>| {
            (own[0].part.name.clone(), own.iter().map(|each| each.position).collect())
        };
        let names: Vec<_> = players.iter().filter(|own| own.len() > 1).map(positions).collect();
        import.sheets.extend(players.into_iter().flatten().map(|only| only.part));
        return if names.is_empty() { Ok(()) } else { Err(ImportFault::Repeated { in_rows, names }) };
    };
    for own in &mut players {
        // Where one has no time, the file's order is all that is known.
        if own.iter().all(|each| each.instant.is_some()) {
            own.sort_by_key(|each| each.instant);
        }
    }
    for mut own in players {
        let team = own.iter().rev().find_map(|each| each.part.team.clone());
        let part = match keep {
            Keep::All => Some(joined(own, context, import)),
            Keep::Last => {
                let last = own.pop();
                import.dropped.extend(own.into_iter().map(|each| Dropped {
                    player: each.part.name,
                    in_rows,
                    position: each.position,
                    text: each.part.text.lines().collect::<Vec<_>>().join(", "),
                }));
                last.map(|last| last.part)
            }
        };
        import.sheets.extend(part.map(|part| Part { team, ..part }));
    }
    Ok(())
}

/// Each player's submissions, in the file's order. No list is empty.
fn by_player(submissions: Vec<Submission>) -> Vec<Vec<Submission>> {
    let mut players = Vec::<Vec<_>>::new();
    let mut places = HashMap::default();
    for submission in submissions {
        let at = *places.entry(Player::new(&submission.part.name)).or_insert(players.len());
        match players.get_mut(at) {
            Some(own) => own.push(submission),
            None => players.push(vec![submission]),
        }
    }
    players
}

fn joined(own: Vec<Submission>, context: &mut Context, import: &mut Import) -> Part {
    let name =
        own.iter().min_by_key(|each| each.position).map(|first| first.part.name.clone()).unwrap_or_default();
    let texts = own.iter().map(|each| each.part.text.as_str());
    let joined = join(texts, &Player::new(&name), context.lang, &mut context.vocabulary);
    import.split.extend(joined.split);
    Part { name, text: joined.text, team: None }
}
