//! Reads a Word document (`.docx`), as ECMA-376 describes it.

use super::Package;
use super::formatting::{Formatting, Style, Styles, is_symbol_font};
use super::page::Page;
use super::xml::{Tag, Xml};
use crate::problem::SheetFault;

/// Tracked deletions, the readings above a word, and what a picture says of itself.
const UNSEEN: [&str; 5] = ["del", "moveFrom", "rt", "docPr", "endParaRPr"];

struct Reader<'a> {
    xml: Xml<'a>,
    styles: Styles,
    page: Page,
    /// For each open field, whether its code is being read. Only its result shows.
    fields: Vec<bool>,
    /// The last paragraph was a large first letter, and the next goes on with its word.
    is_drop_cap: bool,
}

/// `document` is the main part, which is called `name`.
pub fn text(package: &mut Package, name: &str, document: &str) -> Result<String, SheetFault> {
    let styles = package.related(name, "styles")?.unwrap_or_else(|| "word/styles.xml".to_owned());
    read(document, &package.part(&styles)?.unwrap_or_default())
}

pub fn read(document: &str, styles: &str) -> Result<String, SheetFault> {
    let mut reader = Reader {
        xml: Xml::new(document),
        styles: read_styles(styles)?,
        page: Page::default(),
        fields: Vec::new(),
        is_drop_cap: false,
    };
    reader.children(Formatting::default())?;
    Ok(reader.page.finish())
}

fn read_styles(text: &str) -> Result<Styles, SheetFault> {
    let mut xml = Xml::new(text);
    let mut styles = Styles::default();
    if xml.element()?.is_none() {
        return Ok(styles);
    }
    while let Some(tag) = xml.element()? {
        let mut style = Style::default();
        let mut is_run_format = false;
        xml.descendants(|tag, depth| match (depth, tag.name()) {
            (0, "basedOn") => style.parent = tag.get("val"),
            (0, name) => is_run_format = name == "rPr",
            (1, _) if is_run_format => apply(tag, &mut style.formatting),
            _ => {}
        })?;
        styles.0.extend(tag.get("styleId").map(|name| (name, style)));
    }
    Ok(styles)
}

/// Takes in one property of a run.
fn apply(property: &Tag, formatting: &mut Formatting) {
    match property.name() {
        "strike" => formatting.is_struck = Some(property.is_on()),
        "dstrike" => formatting.is_struck_twice = Some(property.is_on()),
        "vanish" => formatting.is_hidden = Some(property.is_on()),
        "rFonts" => formatting.is_symbols = property.get("ascii").map(|font| is_symbol_font(&font)),
        _ => {}
    }
}

fn is_floating(tag: &Tag) -> bool {
    tag.name() == "anchor" || tag.get("style").is_some_and(|style| style.contains("position:absolute"))
}

impl Reader<'_> {
    /// Reads the rest of the open element. Properties come first in it, and hold for what follows them.
    fn children(&mut self, mut formatting: Formatting) -> Result<(), SheetFault> {
        while let Some(tag) = self.xml.element()? {
            match tag.name() {
                "pPr" => formatting = self.paragraph_properties()?,
                "rPr" => formatting = self.run_properties(&tag)?.over(formatting),
                "sdtPr" => {
                    if self.shows_placeholder()? {
                        self.page.picture();
                        return self.xml.skip();
                    }
                }
                "AlternateContent" => self.alternatives(formatting)?,
                name if UNSEEN.contains(&name) || (name == "drawing" && formatting.hides()) => {
                    self.xml.skip()?
                }
                _ if is_floating(&tag) => {
                    self.page.open_box();
                    self.element(&tag, formatting)?;
                    self.page.close_box();
                }
                _ => self.element(&tag, formatting)?,
            }
        }
        Ok(())
    }

    /// Word splits a word across runs at will, so only paragraphs and breaks end a line.
    fn element(&mut self, tag: &Tag, formatting: Formatting) -> Result<(), SheetFault> {
        match tag.name() {
            "p" => {
                self.children(Formatting::default())?;
                if !std::mem::take(&mut self.is_drop_cap) {
                    self.page.end_paragraph();
                }
                return Ok(());
            }
            "t" | "instrText" => {
                let text = self.xml.text()?;
                if tag.name() == "t" && self.fields.last() != Some(&true) {
                    self.page.write_run(&text, formatting);
                } else if text.trim_start().starts_with("SYMBOL") {
                    self.page.picture();
                }
                return Ok(());
            }
            "fldChar" => self.mark_field(tag),
            "br" | "cr" => self.page.break_line(),
            "tab" | "ptab" => self.page.write("\t", formatting),
            "noBreakHyphen" => self.page.write("-", formatting),
            "sym" | "symEx" | "inline" | "imagedata" => self.page.picture(),
            "txbxContent" | "txBody" => self.page.start_line(),
            // WordArt.
            "textpath" => {
                self.page.write(&format!("\n{}\n", tag.get("string").unwrap_or_default()), formatting)
            }
            _ => {}
        }
        self.children(formatting)
    }

    fn mark_field(&mut self, mark: &Tag) {
        let kind = mark.get("fldCharType").unwrap_or_default();
        if kind != "begin" {
            self.fields.pop();
        }
        if kind != "end" {
            self.fields.push(kind == "begin" || self.fields.last() == Some(&true));
        }
    }

    /// One thing is given in several forms, for newer and older readers. The first is read.
    fn alternatives(&mut self, formatting: Formatting) -> Result<(), SheetFault> {
        if self.xml.element()?.is_some() {
            self.children(formatting)?;
            self.xml.skip()?;
        }
        Ok(())
    }

    fn paragraph_properties(&mut self) -> Result<Formatting, SheetFault> {
        let mut style = None;
        self.xml.descendants(|tag, depth| match (depth, tag.name()) {
            (0, "pStyle") => style = tag.get("val"),
            (0, "framePr") => self.is_drop_cap = tag.get("dropCap").is_some_and(|kind| kind != "none"),
            _ => {}
        })?;
        Ok(self.styles.formatting(style.as_deref()))
    }

    /// Deeper down stand the properties that a tracked change replaced.
    fn run_properties(&mut self, tag: &Tag) -> Result<Formatting, SheetFault> {
        // In a drawing, they are attributes.
        let mut formatting = Formatting {
            is_struck: tag.get("strike").map(|line| line != "noStrike"),
            ..Formatting::default()
        };
        let mut style = None;
        self.xml.descendants(|tag, depth| match (depth, tag.name()) {
            (0, "rStyle") => style = tag.get("val"),
            (0, _) => apply(tag, &mut formatting),
            _ => {}
        })?;
        Ok(formatting.over(self.styles.formatting(style.as_deref())))
    }

    /// Whether a field of a form still says "Click here to enter text".
    fn shows_placeholder(&mut self) -> Result<bool, SheetFault> {
        let mut shows = false;
        self.xml.descendants(|tag, _| shows |= tag.name() == "showingPlcHdr" && tag.is_on())?;
        Ok(shows)
    }
}
