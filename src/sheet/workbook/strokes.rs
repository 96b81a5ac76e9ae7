//! Finds the words that are struck inside an Excel cell.
//!
//! calamine gives a cell's text without the formatting in it. So each text is read here too, and
//! looked up by its letters.

use foldhash::HashMap;

use crate::problem::SheetFault;
use crate::sheet::clean::gap_for;
use crate::sheet::document::xml::Xml;

/// What each text comes to without its struck words. Nothing, where two cells disagree.
#[derive(Default)]
pub struct Strokes(HashMap<String, Option<Shown>>);

#[derive(PartialEq, Eq)]
enum Shown {
    Whole,
    Part(String),
}

/// Excel writes a carriage return so.
const RETURN: &str = "_x000D_";

fn key(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

impl Strokes {
    /// Takes in the texts of a worksheet, or of the shared strings.
    pub fn read(&mut self, xml: &mut Xml) -> Result<(), SheetFault> {
        while let Some(tag) = xml.element()? {
            if !matches!(tag.name(), "si" | "is") {
                self.read(xml)?;
                continue;
            }
            let (mut whole, mut kept) = (String::new(), String::new());
            runs(xml, &mut whole, &mut kept)?;
            let shown = Some(if whole == kept { Shown::Whole } else { Shown::Part(kept) });
            match self.0.get_mut(&key(&whole)) {
                Some(known) if *known != shown => *known = None,
                Some(_) => {}
                None => drop(self.0.insert(key(&whole), shown)),
            }
        }
        Ok(())
    }

    pub fn without_struck<'a>(&'a self, text: &'a str) -> Result<&'a str, SheetFault> {
        if self.0.is_empty() {
            return Ok(text);
        }
        match self.0.get(&key(text)) {
            None | Some(Some(Shown::Whole)) => Ok(text),
            Some(Some(Shown::Part(kept))) => Ok(kept),
            Some(None) => Err(SheetFault::UnclearStrokes { text: text.to_owned() }),
        }
    }
}

fn runs(xml: &mut Xml, whole: &mut String, kept: &mut String) -> Result<(), SheetFault> {
    let mut is_struck = false;
    while let Some(tag) = xml.element()? {
        match tag.name() {
            "r" => runs(xml, whole, kept)?,
            "rPr" => xml.descendants(|tag, _| is_struck |= tag.name() == "strike" && tag.is_on())?,
            "t" => {
                let text = xml.text()?.replace(RETURN, "\r");
                *kept += if is_struck { gap_for(&text) } else { &text };
                *whole += &text;
            }
            _ => xml.skip()?,
        }
    }
    Ok(())
}
