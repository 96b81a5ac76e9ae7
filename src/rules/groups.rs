//! Joins a round's forms into groups that count as one word: first as the table ruled, then as the
//! lexicon says, and never across a ruling that two words differ.

use foldhash::HashMap;

use crate::words::Matcher;

/// A ruling on two forms.
#[derive(Clone, Copy)]
pub struct Pair {
    pub forms: [usize; 2],
    pub same: bool,
}

#[derive(Clone)]
pub struct Groups {
    parents: Vec<usize>,
    sizes: Vec<usize>,
    /// For a group, forms of the groups that it was ruled different from.
    rivals: HashMap<usize, Vec<usize>>,
}

impl Groups {
    /// The groups, and the places in `pairs` of the `same` rulings that could not be followed.
    pub fn new(matcher: &Matcher, pairs: &[Pair]) -> (Self, Vec<usize>) {
        let count = matcher.words().len();
        let mut groups =
            Self { parents: (0..count).collect(), sizes: vec![1; count], rivals: HashMap::default() };
        let mut named: HashMap<_, Vec<_>> = HashMap::default();
        for Pair { forms: [a, b], .. } in pairs.iter().filter(|pair| !pair.same) {
            groups.part(*a, *b);
            [a, b].into_iter().for_each(|&form| named.entry(matcher.class(form)).or_default().push(form));
        }
        let refused = (0..pairs.len())
            .filter(|&at| pairs[at].same && !groups.join(pairs[at].forms[0], pairs[at].forms[1]))
            .collect();

        // Where a ruling splits a class, each form follows the named word of its gender, else the nearer.
        named.values_mut().for_each(|forms| {
            forms.sort_unstable();
            forms.dedup();
        });
        let word = |form: usize| &matcher.words()[form];
        let mut choices = Vec::new();
        for form in 0..count {
            for &leader in named.get(&matcher.class(form)).into_iter().flatten() {
                let distance = strsim::osa_distance(word(form).spelling(), word(leader).spelling());
                choices.push((
                    word(form).is_feminine() != word(leader).is_feminine(),
                    distance,
                    form,
                    leader,
                ));
            }
        }
        choices.sort_unstable();
        let links = choices.into_iter().map(|(.., form, leader)| (form, leader));
        for (a, b) in links.chain((0..count).map(|form| (form, matcher.class(form)))) {
            groups.join(a, b);
        }
        (groups, refused)
    }

    /// The form that stands for the group of `form`.
    pub fn of(&self, mut form: usize) -> usize {
        while self.parents[form] != form {
            form = self.parents[form];
        }
        form
    }

    /// Whether the table ruled that the groups of these two forms differ.
    pub fn are_apart(&self, a: usize, b: usize) -> bool {
        let (a, b) = (self.of(a), self.of(b));
        let Some((of_a, of_b)) = self.rivals.get(&a).zip(self.rivals.get(&b)) else { return false };
        let (rivals, other) = if of_a.len() < of_b.len() { (of_a, b) } else { (of_b, a) };
        rivals.iter().any(|&rival| self.of(rival) == other)
    }

    /// Makes one group of two, unless they are apart, and says whether they are now one.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.of(a), self.of(b));
        if a == b || self.are_apart(a, b) {
            return a == b;
        }
        let (large, small) = if self.sizes[a] > self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[small] = large;
        self.sizes[large] += self.sizes[small];
        if let Some(rivals) = self.rivals.remove(&small) {
            self.rivals.entry(large).or_default().extend(rivals);
        }
        true
    }

    /// Keeps two groups apart from now on, unless they are one, and says whether they are apart.
    pub fn part(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.of(a), self.of(b));
        if a != b {
            self.rivals.entry(a).or_default().push(b);
            self.rivals.entry(b).or_default().push(a);
        }
        a != b
    }
}
