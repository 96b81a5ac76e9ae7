//! The flags that say how a result is printed, and the printing.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::console::{ClosedPipe, Console};
use super::values::delimiter;
use super::{Exit, usage};
use crate::problem::Warning;
use crate::report::Styling;
use crate::report::csv::Dialect;
use crate::report::document::{Document, Form, in_ascii};
use crate::report::wording::RoundArguments;
use crate::web::REPORT_STYLE;

#[derive(Args)]
pub struct Strict {
    #[arg(long)]
    strict: bool,
}

// Without `HAS_PAGES`, `--format` refuses `html` and `markdown`.
#[derive(Args)]
pub struct Output<const HAS_PAGES: bool = true> {
    #[arg(long, ignore_case = true, value_parser = formats(HAS_PAGES))]
    format: Option<FormatName>,
    #[arg(long)]
    excel: bool,
    #[arg(long, value_name = "CHAR", value_parser = delimiter)]
    delimiter: Option<u8>,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Table,
    Csv,
    Json,
    Html,
    Markdown,
}

fn formats(has_pages: bool) -> impl TypedValueParser<Value = FormatName> {
    let offered = FormatName::value_variants().iter();
    let offered =
        offered.filter(|name| has_pages || !matches!(name, FormatName::Html | FormatName::Markdown));
    PossibleValuesParser::new(offered.filter_map(ValueEnum::to_possible_value))
        .try_map(|name| FormatName::from_str(&name, true))
}

#[derive(Clone, Copy)]
pub enum Format {
    Csv(Dialect),
    Json,
    Document(Writer),
}

#[derive(Clone, Copy)]
pub enum Writer {
    Terminal(Styling),
    Html,
    Markdown,
}

impl Writer {
    /// `arguments` are for the commands that a terminal is given.
    pub fn form(self, arguments: Option<&RoundArguments>) -> Form<'_> {
        match self {
            Self::Terminal(_) => Form::Terminal(arguments),
            Self::Html | Self::Markdown => Form::Page,
        }
    }

    pub fn write(self, document: &Document) -> Vec<u8> {
        match self {
            Self::Terminal(styling) => document.terminal(styling).into(),
            // PowerShell 5 reads what `>` saves in the console's old code page, which only ASCII survives.
            Self::Html if cfg!(windows) => in_ascii(&document.html(REPORT_STYLE)).into(),
            Self::Html => document.html(REPORT_STYLE).into(),
            Self::Markdown => document.markdown().into(),
        }
    }
}

impl Strict {
    pub fn exit(&self, is_complete: bool) -> Exit {
        if self.strict && !is_complete { Exit::Incomplete } else { Exit::Done }
    }
}

/// A result ready to print.
pub struct Printout {
    pub bytes: Vec<u8>,
    pub warnings: Vec<Warning>,
    pub exit: Exit,
}

impl<const HAS_PAGES: bool> Output<HAS_PAGES> {
    /// Whether any of the flags was given.
    pub fn is_asked_for(&self) -> bool {
        self.format.is_some() || self.excel || self.delimiter.is_some()
    }

    /// Checks the flags, has `render` make the result, and prints it, then its warnings.
    pub fn print(
        &self,
        command: &str,
        console: &Console,
        render: impl FnOnce(Format) -> Result<Printout>,
    ) -> Result<Exit> {
        let csv_flag = self.excel.then_some("--excel").or(self.delimiter.map(|_| "--delimiter"));
        let format = match (self.format, csv_flag) {
            (Some(FormatName::Csv), _) | (None, Some(_)) => Format::Csv(Dialect {
                delimiter: self.delimiter.unwrap_or(if self.excel { b';' } else { b',' }),
                has_mark: self.excel,
            }),
            (Some(FormatName::Table) | None, None) => Format::Document(Writer::Terminal(console.out_styling)),
            (Some(FormatName::Json), None) => Format::Json,
            (Some(FormatName::Html), None) => Format::Document(Writer::Html),
            (Some(FormatName::Markdown), None) => Format::Document(Writer::Markdown),
            (Some(name), Some(flag)) => {
                let others = name.to_possible_value().map(|name| format!("--format {}", name.get_name()));
                let conflict = usage::conflict(flag, others.as_slice(), &console.messages);
                return Ok(usage::refuse(&conflict, Some(command), console));
            }
        };
        let Printout { bytes, warnings, exit } = render(format)?;
        match console.print(bytes) {
            Ok(()) => console.warn(&warnings),
            // `--strict` keeps its meaning in `kaleidos score --strict | head`.
            Err(error) if error.is::<ClosedPipe>() => {}
            Err(error) => return Err(error),
        }
        Ok(exit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_loses_nothing_in_ascii() {
        assert_eq!(in_ascii("<b>Chloé 🦊</b>"), "<b>Chlo&#233; &#129418;</b>");
        assert_eq!(in_ascii(REPORT_STYLE), REPORT_STYLE);
    }
}
