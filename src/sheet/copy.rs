//! The marks that file managers and sync tools give to the copy of a file.

use crate::words::Keywords;

static COPY: Keywords = Keywords::named("copy");
static ANOTHER: Keywords = Keywords::named("another");

/// In small letters, before any number.
static ENDINGS: Keywords = Keywords::named("copy-endings");
static STARTS: Keywords = Keywords::named("copy-starts");
static CONFLICTS: Keywords = Keywords::named("conflict");
/// A date or a machine's name follows these.
static INFIXES: Keywords = Keywords::named("conflict-infixes");
/// The names that Windows gives a computer, which OneDrive adds to a copy made on it.
const COMPUTERS: [&str; 2] = ["-DESKTOP-", "-LAPTOP-"];

fn without_number(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')
}

/// `name` less one such mark, if it has any. A number alone is none: `Joueur 2` is somebody.
pub fn without_mark(name: &str) -> Option<&str> {
    // Only ASCII changes, so offsets hold for both.
    let lower = name.to_ascii_lowercase();
    let unnumbered = without_number(&lower);
    let ending = || ENDINGS.iter().find_map(|mark| unnumbered.strip_suffix(mark)).map(str::len);
    let infix = || first_place(&lower, &INFIXES).or_else(|| first_place(name, &COMPUTERS));
    let end = bracketed_mark(&lower).or_else(|| synology_mark(&lower)).or_else(infix).or_else(ending);
    let start = || STARTS.iter().find(|start| lower.starts_with(*start)).map(|start| &name[start.len()..]);
    end.map(|end| &name[..end]).or_else(start)
}

/// Most names are shorter than any of the `marks`, and a search is slow to set up.
fn first_place(name: &str, marks: &[&str]) -> Option<usize> {
    marks.iter().filter(|mark| mark.len() <= name.len()).find_map(|mark| name.find(mark))
}

/// Where the last brackets open, if they hold a mark: `(2)`, `(copie 1)`, `(Léa's conflicted copy
/// 2026-12-25)`.
fn bracketed_mark(lower: &str) -> Option<usize> {
    let inside = lower.strip_suffix([')', ']'])?;
    let mut depth = 0;
    let open = inside.rfind(|c: char| {
        depth += i32::from(")]".contains(c)) - i32::from("([".contains(c));
        depth < 0
    })?;
    let mark = &inside[open + 1..];
    let words: Vec<_> = without_number(mark).split(' ').collect();
    let is_mark = match words[..] {
        [""] => lower.ends_with(')'),
        [word] if COPY.has(word) => true,
        [first, word]
            if COPY.has(word) && (ANOTHER.has(first) || first.starts_with(|c: char| c.is_ascii_digit())) =>
        {
            true
        }
        // Box gives the address of whoever saved last.
        [address] if address.contains('@') && address.contains('.') => true,
        _ => CONFLICTS.iter().any(|sign| mark.contains(sign)),
    };
    // Google Drive's older form is `alice_conf(1)`.
    is_mark.then(|| lower[..open].strip_suffix("_conf").map_or(open, str::len))
}

/// `alice_Computer_Dec-25-200211-2026_Conflict`.
fn synology_mark(lower: &str) -> Option<usize> {
    let marked = without_number(lower).trim_end_matches('_').strip_suffix("conflict")?;
    let mut parts = marked.rsplitn(4, '_').skip(1);
    let date = parts.next()?;
    let _computer = parts.next()?;
    parts.next().filter(|_| date.matches('-').count() == 3).map(str::len)
}
