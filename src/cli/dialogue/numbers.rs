//! Players' numbers at the end of a typed line.

/// Parts a line into its text and the numbers that end it: `chat` and 2 and 4 for `chat 2 4`.
pub fn split_numbers(line: &str) -> (&str, Vec<usize>) {
    let is_gap = |c: char| c == ' ' || c == ',';
    let mut text = line.trim_matches(is_gap);
    let mut numbers = Vec::new();
    while let Some((rest, last)) = text.rsplit_once(is_gap)
        && let Ok(number) = last.parse()
    {
        numbers.insert(0, number);
        text = rest.trim_end_matches(is_gap);
    }
    (text, numbers)
}

#[cfg(test)]
mod tests {
    use super::split_numbers;

    #[test]
    fn only_the_numbers_that_end_a_line_are_players() {
        assert_eq!(split_numbers("chat 2 4"), ("chat", vec![2, 4]));
        assert_eq!(split_numbers(" chat noir, 2,11 "), ("chat noir", vec![2, 11]));
        assert_eq!(split_numbers("formule 1. 3"), ("formule 1.", vec![3]));
        assert_eq!(split_numbers("2 chevaux"), ("2 chevaux", vec![]));
        assert_eq!(split_numbers("4 4"), ("4", vec![4]));
    }
}
