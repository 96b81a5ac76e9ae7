//! What a "did you mean" may name.

/// A shorter start of a name is no reason to suggest it.
const SHORTEST_START: usize = 3;

/// The candidate that is spelled most like `text`, if one is near enough to have been meant.
pub fn nearest<'a, T>(text: &str, candidates: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let near = candidates.filter_map(|(candidate, item)| Some((distance(text, candidate)?, item)));
    near.min_by_key(|&(edits, _)| edits).map(|(_, item)| item)
}

/// The edits between two texts, if they touch a third of the letters at the most, or if one text
/// is how the other starts (`Jean`, `Jean-Paul`).
fn distance(a: &str, b: &str) -> Option<usize> {
    let edits = strsim::osa_distance(a, b);
    let a_length = a.chars().count();
    let b_length = b.chars().count();
    let is_slip = 3 * edits <= a_length.max(b_length);
    let is_start = a_length.min(b_length) >= SHORTEST_START && (a.starts_with(b) || b.starts_with(a));
    (is_slip || is_start).then_some(edits)
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn only_what_is_near_is_suggested() {
        let known = ["maman", "alice", "jean paul", "ana", "panier", "pont", "cheval"];
        let hint = |text| nearest(text, known.iter().map(|&name| (name, name)));
        for (text, meant) in [("alcie", "alice"), ("anna", "ana"), ("jean", "jean paul"), ("chevo", "cheval")]
        {
            assert_eq!(hint(text), Some(meant));
        }
        for text in ["tonton", "sauter", "papa", "eva", "p", ""] {
            assert_eq!(hint(text), None, "{text}");
        }
    }
}
