//! Reads the text of an OpenDocument file (`.odt`, or a cell of an `.ods`), as ODF 1.3 describes it.

use super::Package;
use super::formatting::{Formatting, Style, Styles, is_symbol_font};
use super::page::Page;
use super::xml::{Node, Tag, Xml};
use crate::problem::SheetFault;

/// Tracked deletions, comments, footnotes, a list's numbers, prompts, and what describes a picture.
const UNSEEN: [&str; 11] = [
    "text:tracked-changes",
    "office:annotation",
    "text:note",
    "text:number",
    "text:ruby-text",
    "text:placeholder",
    "text:script",
    "svg:title",
    "svg:desc",
    "office:binary-data",
    "office:forms",
];

pub struct Reader<'a> {
    pub xml: Xml<'a>,
    styles: Styles,
    page: Page,
}

/// Where text stands.
#[derive(Clone, Copy)]
enum Place {
    Paragraph,
    /// Any text here is only the file's indentation.
    Outside,
}

pub fn text(package: &mut Package) -> Result<String, SheetFault> {
    let (content, styles) = parts(package)?;
    Reader::new(&content, &styles)?.text(Formatting::default())
}

/// The content and the shared styles.
pub fn parts(package: &mut Package) -> Result<(String, String), SheetFault> {
    let content = package.part("content.xml")?.ok_or(SheetFault::Damaged)?;
    Ok((content, package.part("styles.xml")?.unwrap_or_default()))
}

fn read_styles(text: &str, styles: &mut Styles) -> Result<(), SheetFault> {
    let mut open: Option<(String, usize)> = None;
    Xml::new(text).descendants(|tag, depth| {
        open.take_if(|(_, own_depth)| depth <= *own_depth);
        if tag.full_name() == "style:style" {
            let name = tag.get("name").unwrap_or_default();
            styles.0.insert(name.clone(), Style { parent: tag.get("parent-style-name"), ..Style::default() });
            open = Some((name, depth));
        } else if let Some(style) = open.as_ref().and_then(|(name, _)| styles.0.get_mut(name)) {
            style.formatting = properties(tag).over(style.formatting);
        }
    })
}

fn properties(tag: &Tag) -> Formatting {
    let line = tag.get("text-line-through-style").or_else(|| tag.get("text-line-through-type"));
    Formatting {
        is_struck: line.map(|line| line != "none"),
        is_struck_twice: None,
        is_hidden: tag.get("display").map(|display| display == "none" || display == "false"),
        is_symbols: tag.get("font-name").map(|font| is_symbol_font(&font)),
    }
}

fn is_unseen(tag: &Tag) -> bool {
    UNSEEN.contains(&tag.full_name())
        || (tag.name() == "section" && tag.has("display", "none"))
        || (tag.name() == "hidden-text" && tag.has("is-hidden", "true"))
        || (tag.name() == "content-control" && tag.has("showing-place-holder", "true"))
}

impl<'a> Reader<'a> {
    pub fn new(content: &'a str, shared_styles: &str) -> Result<Self, SheetFault> {
        let mut styles = Styles::default();
        read_styles(shared_styles, &mut styles)?;
        read_styles(content, &mut styles)?;
        Ok(Self { xml: Xml::new(content), styles, page: Page::default() })
    }

    /// The formatting of the style that this attribute names, if the tag has it.
    pub fn style(&self, tag: &Tag, attribute: &str) -> Option<Formatting> {
        tag.get(attribute).map(|name| self.styles.formatting(Some(&name)))
    }

    /// The text of the rest of the open element.
    pub fn text(&mut self, formatting: Formatting) -> Result<String, SheetFault> {
        self.children(formatting, Place::Outside)?;
        Ok(std::mem::take(&mut self.page).finish())
    }

    fn children(&mut self, mut formatting: Formatting, place: Place) -> Result<(), SheetFault> {
        while let Some(node) = self.xml.child()? {
            match (node, place) {
                (Node::Text(text), Place::Paragraph) => self.page.write_run(&text, formatting),
                (Node::Text(_), Place::Outside) => {}
                (Node::Element(tag), _) if is_unseen(&tag) => self.xml.skip()?,
                (Node::Element(tag), _) => {
                    if tag.name() == "hidden-paragraph" && tag.has("is-hidden", "true") {
                        formatting.is_hidden = Some(true);
                    }
                    self.element(&tag, formatting, place)?;
                }
            }
        }
        Ok(())
    }

    fn element(&mut self, tag: &Tag, around: Formatting, place: Place) -> Result<(), SheetFault> {
        let formatting = self.style(tag, "style-name").unwrap_or_default().over(around);
        match tag.full_name() {
            "text:p" | "text:h" => {
                self.page.start_line();
                self.children(formatting, Place::Paragraph)?;
                self.page.end_paragraph();
                return Ok(());
            }
            "text:line-break" => self.page.break_line(),
            "text:tab" => self.page.write("\t", formatting),
            "text:s" => self.page.write(" ", formatting),
            // `draw:a` is a link around a shape.
            name if name.starts_with("draw:") && name != "draw:a" => return self.shape(tag),
            _ => {}
        }
        self.children(formatting, place)
    }

    /// A shape's text takes no formatting from the paragraph that it is anchored in.
    fn shape(&mut self, tag: &Tag) -> Result<(), SheetFault> {
        let is_floating = tag.get("anchor-type").is_some_and(|anchor| anchor != "as-char");
        if is_floating {
            self.page.open_box();
        } else {
            self.page.picture();
        }
        self.children(Formatting::default(), Place::Outside)?;
        if is_floating {
            self.page.close_box();
        }
        Ok(())
    }
}
