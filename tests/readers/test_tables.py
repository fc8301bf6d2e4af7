import io
import json
import zipfile
from itertools import chain, islice, repeat
from xml.sax.saxutils import escape

import pytest
from python_calamine import CalamineWorkbook

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.readers.archives import Archive
from citeparse.readers.tables.delimited import read_delimited
from citeparse.readers.tables.jsonl import read_jsonl
from citeparse.readers.tables.spreadsheet_xml import compacted
from citeparse.readers.tables.workbook import read_workbook
from citeparse.text.cleaning import clean

ROE, POE = "Roe, A.; Lind, P. (1999). Tides.", '"Salt," Quay Notes 3'
QUOTED_POE = '"""Salt,"" Quay Notes 3"'
EXPECTED = [(ROE, {"id": "007"}), ("", {"id": "8"}), (POE, {"id": "9"})]
CSV = f'id,ref\n007,"{ROE}"\n8,\n9,{QUOTED_POE}\n'


def read(entries):
    return [(clean(entry.text), entry.row) for entry in entries]


@pytest.mark.parametrize(
    "text",
    [
        CSV,
        CSV.rstrip(),
        f"```csv\n{CSV}```\n",
        CSV.replace("ref", " REF "),
        CSV.replace("\n", "\n\n"),
        CSV.replace("8,", ",\n8"),
        CSV.replace("\n", ",,\n"),
        CSV.replace("007,", "007, "),
        f'ref, id\n"{ROE}", 007\n, 8\n{QUOTED_POE}, 9',
        CSV.replace(" Tides", "\nTides"),
        f"Ref,\nExported on 3 May; by hand\n\n{CSV}",
        f'sep=;\nid;ref\n007;"{ROE}"\n8;\n9;{QUOTED_POE}',
        f"ref\tid\n{ROE}\t007\n\t8\n{POE}\t9",
        f"id|ref\n007|{ROE}\n8|\n9|{POE}",
        f"| id  | ref |\n|:----|---|\n| 007 | {ROE} |\n| 8   | |\n| 9   | {POE} |",
    ],
)
def test_a_table_reads_alike_however_it_was_saved(text):
    assert read(read_delimited([text[:9], text[9:]], "ref")) == EXPECTED


def test_a_row_has_the_number_that_a_spreadsheet_shows():
    assert [entry.line for entry in read_delimited(['Title\n\nid,ref\n1,"a\nb"\n\n2,c'], "ref")] == [4, 6]


def test_one_column_is_never_cut():
    assert read(read_delimited([f'ref\n{ROE}\n""\n{QUOTED_POE}\n{POE}\n\n'], "ref")) == [
        (text, {}) for text in (ROE, "", POE, POE)
    ]


def test_an_open_quote_swallows_no_rows():
    assert [text for text, _ in read(read_delimited(['id\tref\n1\t"Salt\n2\tTides'], "ref"))] == ['"Salt', "Tides"]


def test_a_row_with_too_many_cells_is_an_error_and_keeps_them():
    (entry,) = read_delimited(["id,ref\n1,Roe, A. Tides"], "ref")
    assert "double quotes" in entry.error
    assert entry.row == {"id": "1", "column 3": " A. Tides"}


def test_no_cell_is_lost_to_its_heading():
    assert read(read_delimited(["a,a,,ref\n1, 2 ,3,x"], "ref")) == [("x", {"a": "1", "a (2)": " 2 ", "column 3": "3"})]


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        (f"My list\n{CSV}", None, "is a table.*column=, one of: 'id', 'ref'; or take"),
        ("id;ref\n1;Roe, A., Poe, B., Lind, P., Tides, Quay", "cite", "no column 'cite'.*: 'id', 'ref'$"),
        (f"ref\n{ROE}\n{ROE}\n{ROE}", None, "one of: 'ref';"),
        (f'id,ref\n1,"{ROE}"\n2,"{ROE}"\n3,"{ROE}"', "2", "no column '2'.*: 'id', 'ref'$"),
        (f'1,"{ROE}"\n2,"{ROE}"', "1", "no header; add a row"),
        (f'1,"{ROE}"\n2,"{ROE}"', None, "no header; add a row"),
        (f'"1";"{ROE}"\n"2";"{ROE}"', None, "no header; add a row"),
        ("ref,ref\n1,2", "ref", "2 columns named"),
        ("id,ref\n,\n", "ref", "no rows"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(text, column, message):
    with pytest.raises(CiteparseError, match=message):
        list(read_delimited([text], column))


def test_tables_stream():
    assert len(list(islice(read_delimited(chain(["id,ref\n"], repeat("1,a\n")), "ref"), 500))) == 500
    assert len(list(islice(read_jsonl(repeat('{"ref": "a"}\n'), "ref"), 500))) == 500
    with pytest.raises(CiteparseError, match="limit"):
        next(read_jsonl(repeat("a" * 100_000), "ref"))


def test_jsonl_keeps_its_values_and_a_bad_line_its_place():
    lines = ['{"Ref": "a", "n": [1], "big": 123456789012345678901234}', "", '{"Ref": NaN}', "{oops", '{"n": null}']
    entries = list(read_jsonl(["\n".join(lines)], "ref"))
    assert [(entry.line, entry.text, bool(entry.error), entry.row) for entry in entries] == [
        (1, "a", False, {"n": [1], "big": "123456789012345678901234"}),
        (3, "", False, {}),
        (4, "{oops", True, {}),
        (5, "", False, {"n": None}),
    ]


def test_a_fence_around_jsonl_is_no_row():
    assert read(read_jsonl(['```jsonl\n{"ref": "a"}\n```\n'], "ref")) == [("a", {})]


def workbook(merged=(), **sheets):
    """A sheet is its rows, or its cells by their addresses."""

    def cell(value):
        return (
            f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>' if str(value) == value else f"<c><v>{value}</v></c>"
        )

    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        main = f'<Relationship Id="main" Type="{office}/officeDocument" Target="xl/workbook.xml"/>'
        archive.writestr("_rels/.rels", f"<Relationships>{main}</Relationships>")
        listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
        archive.writestr("xl/workbook.xml", f'<workbook xmlns:r="{office}"><sheets>{listed}</sheets></workbook>')
        links = (f'<Relationship Id="{n}" Type="{office}/worksheet" Target="worksheets/{n}.xml"/>' for n in sheets)
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{''.join(links)}</Relationships>")
        for name, rows in sheets.items():
            if isinstance(rows, dict):
                cells = (cell(value).replace("<c", f'<c r="{address}"') for address, value in rows.items())
                body = "".join(f"<row>{each}</row>" for each in cells)
            else:
                body = "".join(f'<row r="{n}">{"".join(map(cell, row))}</row>' for n, row in enumerate(rows, 1))
            merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in merged)
            sheet = f"<worksheet><sheetData>{body}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
            archive.writestr(f"xl/worksheets/{name}.xml", sheet)
    return data.getvalue()


def test_a_workbook_reads_as_its_csv(monkeypatch):
    data = workbook(About=[["Notes"]], Works=[[], ["My list"], ["id", "Ref"], ["007", ROE], [8], [], [9, POE]])
    entries = list(read_workbook(data, "ref", (said := []).append))
    assert (read(entries), [entry.line for entry in entries]) == (EXPECTED, [4, 5, 7])
    assert [(notice.lost, notice.values["sheets"]) for notice in said] == [(True, ["About"])]
    with pytest.raises(CiteparseError, match="'id', 'Ref'"):
        list(read_workbook(data, None, said.append))
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 100)
    with pytest.raises(CiteparseError, match="limit of 100 bytes"):
        list(read_workbook(data, "ref", said.append))


@pytest.mark.parametrize(
    "text", [f'"{ROE}"\n{QUOTED_POE}\nIbid.\n', f'"{ROE}",,\n{QUOTED_POE},,\n,,\nIbid.,,', f'"{ROE}"\n{POE}\nIbid.']
)
def test_one_column_with_no_header_is_a_list(text):
    expected = [(ROE, None), (POE, None), ("Ibid.", None)]
    assert read(read_delimited([text], None)) == expected
    assert read(read_workbook(workbook(Works=[[ROE], [POE], [], ["Ibid."]]), None, print)) == expected


def test_a_workbook_that_has_only_its_header_says_so():
    with pytest.raises(CiteparseError, match="no rows under its header"):
        list(read_workbook(workbook(Works=[["id", "Ref"]]), "ref", print))


def test_every_column_is_offered_whole_with_the_first_rows():
    headings = [f"{'Question ' * 9}{number}" for number in range(50)]
    cells = dict.fromkeys(headings, "x")
    for entries in (
        read_delimited([f"{','.join(headings)}\n{','.join(cells.values())}"], None),
        read_jsonl([json.dumps(cells)], None),
        read_workbook(workbook(Works=[headings, [*cells.values()]]), None, print),
    ):
        with pytest.raises(CiteparseError) as raised:
            list(entries)
        assert raised.value.code == "column-needed"
        assert (raised.value.values["columns"], raised.value.values["rows"]) == (headings, [cells])


def test_stray_cells_are_kept_and_cost_no_room():
    cells = {"A1": "id", "B1": "ref", "A2": 1, "B2": ROE, "XFD2": "stray", "A900000": 2, "B900000": POE}
    data = workbook(Works=cells | {"B900001": ROE}, merged=["A900000:A900001"])
    entries = list(read_workbook(data, "ref", print))
    assert read(entries) == [(ROE, {"id": "1", "column 16384": "stray"}), (POE, {"id": "2"}), (ROE, {"id": "2"})]
    assert [entry.line for entry in entries] == [2, 900_000, 900_001]
    book = CalamineWorkbook.from_filelike(io.BytesIO(compacted(Archive(data), data).data))
    assert max(book.get_sheet_by_index(0, load_merged_cells=False).end) < 30


@pytest.mark.filterwarnings("error")
def test_a_merged_cell_is_carried_on_each_of_its_rows():
    rows = [["My list"], ["shelf", "ref"], ["B2", ROE], ["", POE], ["C7", ROE], [], ["", POE]]
    data = workbook(Works=rows, merged=["A1:B1", "A3:A4", "A5:A6", "B5:B6"])
    shelves = [(ROE, "B2"), (POE, "B2"), (ROE, "C7"), (POE, "")]
    assert [(entry.text, entry.row["shelf"]) for entry in read_workbook(data, "ref", print)] == shelves


def test_a_merged_cell_of_an_ods_file_is_carried_too():
    def cell(text, more=""):
        return f'<table:table-cell office:value-type="string" {more}><text:p>{text}</text:p></table:table-cell>'

    rows = [
        cell("ref") + cell("shelf"),
        cell("a") + cell("B2", 'table:number-rows-spanned="2"'),
        cell("b") + "<table:covered-table-cell/>",
    ]
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Works">{body}</table:table>'
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{table}</office:document-content>")
    assert read(read_workbook(data.getvalue(), "ref", print)) == [("a", {"shelf": "B2"}), ("b", {"shelf": "B2"})]


def test_a_workbook_whose_packed_bytes_are_spoilt_is_called_damaged():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name := "xl/worksheets/Works.xml", "<worksheet/>")
    spoilt = bytearray(data.getvalue())
    spoilt[spoilt.index(name.encode()) + len(name)] = 0xFF
    with pytest.raises(CiteparseError, match="is damaged"):
        list(read_workbook(bytes(spoilt), "ref", pytest.fail))
