use crate::problem::SheetFault;
use crate::sheet::exercise::{workbook, zipped};
use crate::sheet::tests::{fixture, read};
use crate::sheet::{Content, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, open, text_of};

fn ods(tables: &str) -> Vec<u8> {
    let content = format!("<d>{tables}</d>");
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", content.as_bytes()),
    ])
}

/// A table of one cell, repeated down and across.
fn block(rows: usize, columns: usize, text: &str) -> String {
    format!(
        "<table:table><table:table-row table:number-rows-repeated='{rows}'><table:table-cell \
         table:number-columns-repeated='{columns}'><text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"
    )
}

#[test]
fn libreoffices_workbook_of_one_column_is_a_sheet() {
    for name in ["column.xlsx", "column.ods"] {
        let bytes = fixture(name);
        for name in [name, "colin.txt"] {
            assert_eq!(read(name, &bytes).as_deref(), Ok("château|canne (à pêche, en bois)|4x4"), "{name}");
        }
        assert_eq!(open(name, &bytes[..bytes.len() / 2]), Err(SheetFault::Damaged));
    }
}

#[test]
fn words_struck_inside_a_cell_never_count() {
    for name in ["row.ods", "row.xlsx"] {
        assert_eq!(read(name, fixture(name)).as_deref(), Ok("coq|coq|cube"), "{name}");
    }
}

/// A workbook of one row. Its style 1 is struck, 2 and 3 are dates, and 4 is a quantity.
fn row(cells: &str, texts: &str) -> Vec<u8> {
    let parts = format!(
        "<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>\x0C<sst>{texts}</sst>\x0C<styleSheet>\
         <numFmts><numFmt numFmtId='164' formatCode='[$-40C]d/m/yy\\ h:mm'/><numFmt numFmtId='165' formatCode='[Red]0\" dms\"'/></numFmts>\
         <fonts><font><strike val='0'/></font><font><strike/></font></fonts>\
         <cellXfs><xf/><xf fontId='1'/><xf numFmtId='22'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>"
    );
    workbook(parts.as_bytes())
}

#[test]
fn a_cells_font_holds_only_for_runs_that_have_none() {
    let runs = "<r><t>coq, </t></r><r><rPr><strike/></rPr><t>cil, </t></r><r><rPr><b/></rPr><t>cube</t></r>";
    for (style, wanted) in [(0, "coq|cube"), (1, "cube")] {
        let inline = row(&format!("<c t='inlineStr' s='{style}'><is>{runs}</is></c>"), "");
        let shared = row(&format!("<c t='s' s='{style}'><v>0</v></c>"), &format!("<si>{runs}</si>"));
        for bytes in [inline, shared] {
            assert_eq!(read("colin", bytes).as_deref(), Ok(wanted));
        }
    }
    let cells = "<c t='s' s='1'><v>0</v></c><c t='s'><v>0</v></c><c s='1'><v>5</v></c>";
    assert_eq!(read("colin", row(cells, "<si><t>coq, cil</t></si>")).as_deref(), Ok("coq|cil"));
}

#[test]
fn a_cell_gives_what_it_shows() {
    for (cell, wanted) in [
        ("<c><v>5.0</v></c>", "5"),
        ("<c s='2'><v>46381.834027777775</v></c>", "2026-12-25 20:01:00"),
        ("<c s='3'><v>46381.5</v></c>", "2026-12-25 12:00:00"),
        ("<c s='4'><v>46381</v></c>", "46381"),
        ("<c t='str'><f>A1</f><v>coq_x000D_cil_x_x005F_x000D_</v></c>", "coq\rcil_x_x000D_"),
        ("<c t='inlineStr'><is><t>coq</t><rPh><t>kok</t></rPh></is></c>", "coq"),
        ("<c t='b'><v>1</v></c>", "true"),
        ("<c t='e'><v>#REF!</v></c>", ""),
    ] {
        assert_eq!(text_of("colin.xlsx", &row(cell, "")).as_deref(), Ok(wanted), "{cell}");
    }
    assert_eq!(open("colin", &row("<c t='s'><v>1</v></c>", "<si/>")), Err(SheetFault::Damaged));
}

#[test]
fn only_an_archives_directory_and_checksums_must_be_right() {
    let sound = row("<c t='str'><v>coq</v></c>", "");
    let spoilt = |signature: &[u8], offset: usize| {
        let mut bytes = sound.clone();
        for at in (0..sound.len()).filter(|&at| sound[at..].starts_with(signature)) {
            bytes[at + offset] ^= 1;
        }
        read("colin", bytes)
    };
    // A part's own header: its version, checksum and sizes. Then the directory's unpacked size.
    for offset in [4, 14, 18, 22] {
        assert_eq!(spoilt(b"PK\x03\x04", offset).as_deref(), Ok("coq"), "{offset}");
    }
    assert_eq!(spoilt(b"PK\x01\x02", 24).as_deref(), Ok("coq"));
    assert_eq!(spoilt(b"PK\x01\x02", 16), Err(SheetFault::Damaged));
}

#[test]
fn more_than_one_list_is_no_sheet() {
    for bytes in [fixture("form.xlsx"), fixture("form.ods"), ods(&block(1, 1, "coq").repeat(2))] {
        assert_eq!(open("colin", &bytes), Ok(Content::Grid));
    }
}

#[test]
fn a_small_file_cannot_claim_a_huge_table() {
    let refusal = |bytes: Vec<u8>| open("colin", &bytes).unwrap_err();
    assert_eq!(refusal(ods(&block(usize::MAX, 1, "c"))), SheetFault::TooManyRows { limit: MOST_ROWS });
    assert_eq!(refusal(ods(&block(1, usize::MAX, "c"))), SheetFault::TooManyColumns { limit: MOST_COLUMNS });
    assert_eq!(
        refusal(ods(&block(100, MOST_CELLS / 200, "c").repeat(3))),
        SheetFault::TooManyCells { limit: MOST_CELLS }
    );
    assert_eq!(refusal(ods(&block(1000, 1000, &"c".repeat(1000)))), SheetFault::TooLarge { mebibytes: 20 });
    assert_eq!(
        read("colin", ods(&(block(usize::MAX, usize::MAX, "") + &block(1, 1, "coq")))).as_deref(),
        Ok("coq")
    );

    let far =
        |row: usize| format!("<row r='{row}'><c r='XFD{row}' t='inlineStr'><is><t>coq</t></is></c></row>");
    let sheet =
        |rows: String| workbook(format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes());
    assert_eq!(read("colin", sheet(far(1) + &far(1_048_576))).as_deref(), Ok("coq|coq"));
    assert_eq!(refusal(sheet((1..200).map(far).collect())), SheetFault::TooManyCells { limit: MOST_CELLS });
}
