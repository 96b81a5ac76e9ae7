use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::flags::Language;
use crate::cli::output::{Format, Output, Printout};
use crate::cli::{Console, Exit, input};
use crate::problem::{Problem, Problems};
use crate::report::document::Document;
use crate::report::{Comparison, csv, json};
use crate::rules::settle_language;
use crate::sheet::{self, Entry, LONGEST_ENTRY, printable};
use crate::store::{GameFolder, Root};
use crate::words::{Lang, Sample, Vocabulary, compare};

#[derive(clap::Args)]
pub struct Compare {
    #[arg(required_unless_present = "pairs", requires = "b")]
    a: Option<String>,
    b: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["a", "b"], value_hint = clap::ValueHint::FilePath)]
    pairs: Option<PathBuf>,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    output: Output<false>,
}

/// A word as it was given, and as a sheet would have it.
type Given = (String, Entry);

impl Compare {
    pub fn run(self, root: &Root, console: &Console) -> Result<Exit> {
        self.output.print("compare", console, |format| {
            let word = |text: Option<String>| {
                let text = text.unwrap_or_default();
                given(&text, None)?.ok_or(Problem::NotAWord { text })
            };
            let pairs = match &self.pairs {
                Some(path) => read_pairs(root, path)?,
                None => vec![[word(self.a)?, word(self.b)?]],
            };
            let mut vocabulary = Vocabulary::default();
            let mut warnings = Vec::new();
            let set = self.language.lang.map_or_else(
                || GameFolder::at_root(root).settings().map(|settings| settings.lang),
                |lang| Ok(Some(lang)),
            )?;
            let lang = settle_language(
                &Sample::of([pairs.iter().flatten().map(|(_, entry)| entry.word())]),
                set,
                Lang::default(),
                None,
                &mut vocabulary,
                &mut warnings,
            );
            let comparison = |[(a, first), (b, second)]: [Given; 2]| Comparison {
                a,
                b,
                verdict: compare(&vocabulary.word(first.word(), lang), &vocabulary.word(second.word(), lang)),
            };
            let comparisons: Vec<_> = pairs.into_iter().map(comparison).collect();
            let bytes = match format {
                Format::Document(writer) => {
                    writer.write(&Document::comparisons(&console.messages, &comparisons))
                }
                Format::Csv(dialect) => csv::comparisons(&comparisons, dialect),
                Format::Json => json::comparisons(&comparisons),
            };
            Ok(Printout { bytes, warnings, exit: Exit::Done })
        })
    }
}

/// Nothing, if `text` is no word. `place` is the file and line that it came from.
fn given(text: &str, place: Option<(&Path, usize)>) -> Result<Option<Given>, Problem> {
    let text = text.replace('\n', " ");
    match Entry::typed(&text) {
        Some(entry) if sheet::is_too_long(&entry.text) => {
            let place = place.map(|(path, line)| (path.to_owned(), line));
            Err(Problem::LongWord { text, place, limit: LONGEST_ENTRY })
        }
        entry => Ok(entry.map(|entry| (printable(text.trim()), entry))),
    }
}

fn read_pairs(root: &Root, path: &Path) -> Result<Vec<[Given; 2]>, Problems> {
    let bytes = input::read(root, path)?;
    let rows = sheet::pairs(&bytes).map_err(|fault| Problem::Sheet { path: path.to_owned(), fault })?;
    let mut pairs = Vec::new();
    let mut problems = Vec::new();
    for row in rows {
        let line = row.line;
        let word = |column: usize| {
            given(row.cell(column), Some((path, line)))?
                .ok_or(Problem::BadPair { path: path.to_owned(), line })
        };
        match word(0).and_then(|first| Ok([first, word(1)?])) {
            Ok(pair) => pairs.push(pair),
            Err(problem) => problems.push(problem),
        }
    }
    Problems::check(problems).map(|()| pairs)
}
