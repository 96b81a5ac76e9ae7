//! What most of several tables agree on.

/// The item that comes most often, and of equals the first. It is for items of only a few kinds.
pub fn commonest<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut kinds: Vec<(T, usize)> = Vec::new();
    for item in items {
        match kinds.iter_mut().find(|(kind, _)| *kind == item) {
            Some((_, count)) => *count += 1,
            None => kinds.push((item, 1)),
        }
    }
    kinds.into_iter().rev().max_by_key(|&(_, count)| count).map(|(kind, _)| kind)
}
