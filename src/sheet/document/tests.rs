use crate::problem::SheetFault;
use crate::sheet::MOST_DOCUMENT;
use crate::sheet::exercise::zipped;
use crate::sheet::tests::{fixture, read};

fn docx(body: &str, styles: &str) -> String {
    let body = format!("<w:document>{body}</w:document>");
    let styles = format!("<w:styles>{styles}</w:styles>");
    read(
        "colin.docx",
        zipped(&[("word/document.xml", body.as_bytes()), ("word/styles.xml", styles.as_bytes())]),
    )
    .unwrap()
}

/// A paragraph whose runs are given as `[properties]text`, and whose other parts are XML.
fn paragraph(parts: &[&str]) -> String {
    let part = |part: &&str| match part.strip_prefix('[').and_then(|run| run.split_once(']')) {
        Some((properties, text)) => format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"),
        None => (*part).to_owned(),
    };
    format!("<w:p>{}</w:p>", parts.iter().map(part).collect::<String>())
}

fn odt(body: &str) -> String {
    let content = format!("<d>{body}</d>");
    read(
        "colin.odt",
        zipped(&[
            ("mimetype", b"application/vnd.oasis.opendocument.text"),
            ("content.xml", content.as_bytes()),
        ]),
    )
    .unwrap()
}

#[test]
fn documents_from_libreoffice_read_as_their_list() {
    for name in ["paragraphs", "bullets", "table"]
        .iter()
        .flat_map(|layout| ["docx", "odt", "rtf"].map(|format| format!("{layout}.{format}")))
    {
        let bytes = fixture(&name);
        for name in [&name, "colin"] {
            assert_eq!(
                read(name, &bytes).as_deref(),
                Ok("château|cœur|chemin de fer|clé|chou-fleur|canne (à pêche, en bois)"),
                "{name}"
            );
        }
        assert_eq!(read(&name, &bytes[..bytes.len() / 2]), Err(SheetFault::Damaged), "{name}");
    }
}

#[test]
fn libreoffices_strokes_symbols_and_boxes_read_as_they_show() {
    for name in ["marked.docx", "marked.odt", "marked.rtf"] {
        // In the docx, the shape's anchor comes first in its paragraph.
        let entries = read(name, fixture(name)).unwrap().replace("corde|canne", "canne|corde");
        assert_eq!(entries, "Château|cœur|cage|coq|cerf|col|chapeau|clé|canne|corde", "{name}");
    }
}

#[test]
fn word_shows_only_what_is_on_the_page() {
    let field = |kind: &str| format!("<w:r><w:fldChar w:fldCharType='{kind}'/></w:r>");
    let boxed = "<w:txbxContent><w:p><w:r><w:t>cube</w:t></w:r></w:p></w:txbxContent>";
    let cases: [&[&str]; 15] = [
        &[
            "<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>",
            "[]co",
            "<w:del><w:r><w:t>r</w:t></w:r></w:del>",
            "[]q",
            "<w:tab/>",
            "[]c&#117;be",
        ],
        &["[]coq", "[<w:strike/>], clou, ", "[<w:strike w:val='0'/>]cube"],
        &["[]coq", "[<w:strike/>] - clou - ", "[]cube"],
        &["[]co", "[<w:dstrike/>]r", "[<w:vanish/>]x y", "[]q, cube"],
        &[
            "<w:pPr><w:rPr><w:strike/></w:rPr></w:pPr>",
            "[<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>]coq, cube",
        ],
        &["[]coq, cube", "[<w:rStyle w:val='Child'/>], clou"],
        &["<w:pPr><w:pStyle w:val='Struck'/></w:pPr>", "[]clou, ", "[<w:strike w:val='false'/>]coq, cube"],
        &[
            "[]coq",
            "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>",
            "[]Cliquez ici",
            "</w:sdtContent></w:sdt>",
            "[]cube",
        ],
        &[
            "<w:sdt><w:sdtPr><w:alias w:val='Mots'/></w:sdtPr><w:sdtContent>",
            "[]coq, cube",
            "</w:sdtContent></w:sdt>",
        ],
        &["[]coq", "<w:r><w:sym w:font='Wingdings' w:char='F04A'/></w:r>", "[]cube"],
        &["[]coq", "[<w:rFonts w:ascii='Wingdings'/>]J", "[<w:rFonts w:ascii='Segoe UI Symbol'/>]cube"],
        &[
            "[]coq",
            "<mc:AlternateContent><mc:Choice><w16se:symEx/></mc:Choice><mc:Fallback><w:t>x</w:t></mc:Fallback></mc:AlternateContent>",
            "[]cube",
        ],
        &[
            "[]co",
            "<w:drawing><wp:anchor><wp:posOffset>7</wp:posOffset>",
            boxed,
            "</wp:anchor></w:drawing>",
            "[]q",
        ],
        &["[]coq", "<w:pict><v:shape>", boxed, "</v:shape></w:pict>"],
        &["[]coq, ", &field("begin"), "[]XE clou", &field("separate"), "[]cube", &field("end")],
    ];
    let styles = "<w:style w:styleId='Struck'><w:rPr><w:strike/></w:rPr></w:style>\
                  <w:style w:styleId='Child'><w:basedOn w:val='Struck'/></w:style>";
    for parts in cases {
        assert_eq!(docx(&paragraph(parts), styles), "coq|cube", "{parts:?}");
    }
    let drop_cap = paragraph(&["<w:pPr><w:framePr w:dropCap='drop'/></w:pPr>", "[]C"]);
    assert_eq!(docx(&(drop_cap + &paragraph(&["[]oq"]) + &paragraph(&["[]cube"])), ""), "Coq|cube");
}

#[test]
fn words_main_part_is_wherever_the_package_says() {
    let links = br#"<Relationships><Relationship Type="x/thumbnail" Target="a"/><Relationship Type="x/officeDocument" Target="/Texte/./un.xml"/></Relationships>"#;
    let part = |word: &str| format!("<document>{}</document>", paragraph(&[&format!("[]{word}")]));
    let main = part("coq");
    let stale = part("clou");
    let parts = [
        ("_rels/.rels", &links[..]),
        ("word/document.xml", stale.as_bytes()),
        ("texte/un.xml", main.as_bytes()),
    ];
    assert_eq!(read("colin.docx", zipped(&parts)).as_deref(), Ok("coq"));
}

#[test]
fn open_document_shows_only_what_is_on_the_page() {
    for body in [
        "<text:p>coq<office:annotation><text:p>clou</text:p></office:annotation><text:line-break/>cube</text:p>",
        "<text:p>coq<draw:custom-shape><text:p>cube</text:p></draw:custom-shape></text:p>",
        "<text:p>coq<draw:frame text:anchor-type='as-char'>\n<draw:image/></draw:frame>cube</text:p>",
        "<text:p>coq, <text:placeholder>clou</text:placeholder>cube</text:p>",
        "<text:p>coq, cube</text:p><text:section text:display='none'><text:p>clou</text:p></text:section>",
        "<text:p>coq, cube</text:p><text:p><text:hidden-paragraph text:is-hidden='true'/>clou</text:p>",
        "<style:style style:name='a' style:parent-style-name='a'/><text:p text:style-name='a'>coq, cube</text:p>",
    ] {
        assert_eq!(odt(body), "coq|cube", "{body}");
    }
}

#[test]
fn rtf_shows_only_what_is_on_the_page() {
    let fonts = r"{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset77{\*\panose 02}Geneva;}{\f2\fcharset2 Marks;}\f3\fcharset238 Arial;}";
    for body in [
        r"{\info{\title cube}}{\listtext 1.\tab}cl\'e9{\deleted f}\par\uc2 c\u339\'6f\'65ur{\*\x y}",
        r"cl\'e9\uc0\u-10179\u-9167 c\'9cur",
        r"\f1 cl\'8e\par\plain c\'9cur",
        r"cl{\f3\'e9}{\f2 J}c{\f1\'cf}ur",
        r"cl\'e9\par\strike clou\strike0\par{\striked1 cil}\v cor\plain\par c\'9cur",
        r"cl\'e9{\xe {clou}}{\tc cil}\par c\'9cur",
        r"{\upr{cl?\par c?ur}{\*\ud{cl\u233 ?\par c\u339 ?ur}}}",
        r"\pard\dropcapli2\dropcapt1 c\par\pard l\'e9\par c\'9cur",
        r"c{\shp{\*\shpinst{\sp{\sn a}{\sv 2}}{\shptxt c\'9cur}}{\shprslt{\*\do{\dptxbxtext cil}}}}l\'e9",
        r"cl\'e9{\*\do{\dptxbxtext c\'9cur}}",
        r"cl\'e9{\field{\*\fldinst SYMBOL 74}{\fldrslt}}c\'9cur",
        r"cl\'e9{\*\shppict{\pict 00ff}}c\'9cur",
    ] {
        assert_eq!(
            read("colin.txt", format!(r"{{\rtf1\ansi{fonts}{body}}}")).as_deref(),
            Ok("clé|cœur"),
            "{body}"
        );
    }
    assert_eq!(read("colin.txt", r"{\rtf1\mac cl\'8e}").as_deref(), Ok("clé"));
}

#[test]
fn a_document_that_unpacks_too_far_is_refused_even_if_it_lies_about_it() {
    let mut bytes = zipped(&[("word/document.xml", &vec![b' '; MOST_DOCUMENT + 1])]);
    assert_eq!(read("a.docx", &bytes), Err(SheetFault::TooLarge { mebibytes: 20 }));
    let size = (MOST_DOCUMENT as u32 + 1).to_le_bytes();
    while let Some(at) = bytes.windows(4).position(|window| window == size) {
        bytes[at..at + 4].copy_from_slice(&9_u32.to_le_bytes());
    }
    assert!(matches!(read("a.docx", &bytes), Err(SheetFault::TooLarge { .. } | SheetFault::Damaged)));
}

#[test]
fn endless_nesting_is_damage() {
    let body = format!("<document>{}", "<p>".repeat(100_000));
    assert_eq!(read("a.docx", zipped(&[("word/document.xml", body.as_bytes())])), Err(SheetFault::Damaged));
}
