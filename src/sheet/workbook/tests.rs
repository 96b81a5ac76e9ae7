use crate::problem::SheetFault;
use crate::sheet::exercise::{workbook, zipped};
use crate::sheet::tests::{fixture, read};
use crate::sheet::{Content, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, open};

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
    let cell = |format: &str| {
        format!(
            "<c t='inlineStr'><is><r><t xml:space='preserve'>coq, </t></r><r><rPr>{format}</rPr><t>cil</t></r></is></c>"
        )
    };
    let row = |cells: String| {
        workbook(format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>").as_bytes())
    };
    assert_eq!(read("colin", row(cell("<strike/>"))).as_deref(), Ok("coq"));
    assert_eq!(
        read("colin", row(cell("<strike/>") + &cell(""))),
        Err(SheetFault::UnclearStrokes { text: "coq, cil".into() })
    );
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
