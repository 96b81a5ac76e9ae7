//! Compares each language's `messages.ftl` and `keywords.txt` with the calls in `src/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Names = BTreeSet<String>;

fn paths_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The file of this name of each language.
fn language_files(name: &str) -> Vec<PathBuf> {
    let is_language = |folder: &PathBuf| folder.join(name).exists();
    paths_in("data").into_iter().filter(is_language).map(|folder| folder.join(name)).collect()
}

/// The code of each file below `folder` with this extension, without its comments.
fn sources(folder: &Path, extension: &str) -> Vec<String> {
    let mut all = Vec::new();
    for path in paths_in(folder) {
        if path.is_dir() {
            all.extend(sources(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            let text = fs::read_to_string(path).unwrap();
            all.push(text.lines().filter(|line| !line.trim_start().starts_with("//")).collect());
        }
    }
    all
}

/// What is between the commas of a list, up to the bracket that closes it.
fn items(code: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut is_quoted = false;
    for (at, c) in code.char_indices() {
        match c {
            '"' if !code[..at].ends_with('\\') => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' | '}' if depth == 0 => {
                items.extend(Some(code[start..at].trim()).filter(|item| !item.is_empty()));
                start = at + 1;
                if c != ',' {
                    break;
                }
            }
            _ => {}
        }
    }
    items
}

/// The arguments of each call that starts with `opening`.
fn calls<'a>(sources: &'a [String], opening: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    sources
        .iter()
        .flat_map(move |code| code.match_indices(opening).map(|(at, _)| items(&code[at + opening.len()..])))
}

/// Each key that the code asks for, with the names of the arguments that it gives.
fn uses() -> Vec<(String, Names)> {
    let names =
        |items: &[&str]| items.iter().map(|item| item.split([' ', ':']).next().unwrap().to_owned()).collect();
    let key = |literal: &str| literal.trim_matches('"').to_owned();
    let rust = sources(Path::new("src"), "rs");
    let scripts = sources(Path::new("src"), "js");
    let mut uses: Vec<_> = calls(&rust, "text!(")
        .filter(|call| !call[0].starts_with('@'))
        .map(|call| (key(call[1]), names(&call[2..])))
        .collect();
    uses.extend(calls(&rust, "Self::new(Cap::").map(|call| (key(call[1]), Names::new())));
    for call in calls(&scripts, "say(").filter(|call| call[0] != "key") {
        let values = call.get(1).map(|object| items(&object[1..])).unwrap_or_default();
        uses.push((format!("page-{}", key(call[0])), names(&values)));
    }
    uses
}

/// What a message takes in.
#[derive(Default)]
struct Needs {
    arguments: Names,
    messages: Names,
    /// It has something that `text.js` could not fill in.
    is_beyond_pages: bool,
}

impl Needs {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let inline = match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    variants.iter().for_each(|variant| self.add(&variant.value));
                    self.is_beyond_pages |=
                        !matches!(selector, InlineExpression::VariableReference { id } if id.name == "count");
                    selector
                }
            };
            match inline {
                InlineExpression::VariableReference { id } => drop(self.arguments.insert(id.name.to_owned())),
                InlineExpression::MessageReference { id, attribute: None } => {
                    self.messages.insert(id.name.to_owned());
                    self.is_beyond_pages = true;
                }
                InlineExpression::StringLiteral { .. } => self.is_beyond_pages = true,
                other => panic!("{other:?} is no argument, message or text"),
            }
        }
    }
}

/// Each message of a catalogue, with the arguments of those that it takes in among its own.
fn catalogue(path: &Path) -> BTreeMap<String, Needs> {
    let text = fs::read_to_string(path).unwrap();
    let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        panic!("{}:{line}: {}", path.display(), errors[0].kind)
    });
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut needs = Needs::default();
        needs.add(message.value.as_ref().expect(message.id.name));
        let is_new = messages.insert(message.id.name.to_owned(), needs).is_none();
        assert!(is_new, "{} has `{}` twice", path.display(), message.id.name);
    }
    for key in Vec::from_iter(messages.keys().cloned()) {
        for inner in messages[&key].messages.clone() {
            let inner = messages.get(&inner).unwrap_or_else(|| panic!("{} lacks `{inner}`", path.display()));
            let arguments = inner.arguments.clone();
            messages.get_mut(&key).unwrap().arguments.extend(arguments);
        }
    }
    messages
}

#[test]
fn every_call_finds_its_message_with_the_same_arguments() {
    let uses = uses();
    let mut faults = Vec::new();
    for path in language_files("messages.ftl") {
        let catalogue = catalogue(&path);
        for (key, given) in &uses {
            match catalogue.get(key) {
                None => faults.push(format!("{} lacks `{key}`", path.display())),
                Some(needs) if needs.arguments != *given => {
                    faults.push(format!(
                        "{}: `{key}` has {:?}, and is given {given:?}",
                        path.display(),
                        needs.arguments
                    ));
                }
                Some(needs) if needs.is_beyond_pages && key.starts_with("page-") => {
                    faults.push(format!(
                        "{}: `{key}` may have only arguments, and a plural by $count",
                        path.display()
                    ));
                }
                Some(_) => {}
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The help's keys are made from the names of commands and flags, and `src/cli/help.rs` tests those of English.
#[test]
fn every_language_has_the_help_of_english_and_no_unused_message() {
    let used: Names = uses().into_iter().map(|(key, _)| key).collect();
    let english = catalogue(&Path::new(env!("CARGO_MANIFEST_DIR")).join("data/en/messages.ftl"));
    let is_made = |key: &&String| {
        key.starts_with("help-") && !key.starts_with("help-heading-") && !key.starts_with("help-parser-")
    };
    let help: Names = english.keys().filter(is_made).cloned().collect();
    for path in language_files("messages.ftl") {
        let catalogue = catalogue(&path);
        let taken_in: Names = catalogue.values().flat_map(|needs| needs.messages.clone()).collect();
        let unused: Vec<_> = catalogue
            .keys()
            .filter(|&key| ![&used, &taken_in, &help].iter().any(|keys| keys.contains(key)))
            .collect();
        assert!(unused.is_empty(), "nothing uses {unused:?} in {}", path.display());
        for key in &help {
            let is_plain = catalogue.get(key).is_some_and(|needs| needs.arguments.is_empty());
            assert!(is_plain, "{} needs `{key}`, with no argument", path.display());
        }
    }
}

#[test]
fn every_key_is_shown_in_brackets_and_a_letter_is_a_small_one() {
    let rust = sources(Path::new("src"), "rs");
    for path in language_files("messages.ftl") {
        let text = fs::read_to_string(&path).unwrap();
        for call in calls(&rust, "Self::new(Cap::") {
            let start = format!("\n{} = [", call[1].trim_matches('"'));
            let cap = text.split_once(&start).and_then(|(_, label)| label.split_once("] ")).expect(call[1]).0;
            let is_letter = matches!(cap.as_bytes(), [b'a'..=b'z']);
            assert_eq!(is_letter, call[0] == "Letter", "{} in {}", call[1], path.display());
        }
    }
}

#[test]
fn every_language_has_just_the_lists_of_keywords_that_the_code_names() {
    let rust = sources(Path::new("src"), "rs");
    let named: Names =
        calls(&rust, "Keywords::named(").map(|call| call[0].trim_matches('"').to_owned()).collect();
    for path in language_files("keywords.txt") {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let lists: Names = lines.map(|line| line.split('=').next().unwrap().trim().to_owned()).collect();
        let odd: Vec<_> = lists.symmetric_difference(&named).collect();
        assert!(odd.is_empty(), "{} lacks {odd:?}, or nothing uses them", path.display());
    }
}
