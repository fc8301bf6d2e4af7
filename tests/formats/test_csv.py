import csv
import io

import pytest

from citeparse import formats
from citeparse.formats.flat import COLUMNS, row_of
from citeparse.reference import Doubt, Reference


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def with_cells(*tables_rows, file="a.csv"):
    references = [Reference("Salt", [], {"id": "a", "type": "book"}, 1.0, 1, row=row, file=file) for row in tables_rows]
    formats.write(references, stream := io.BytesIO(), "csv")
    return rows(stream.getvalue().decode())


def test_a_row_has_the_record_the_doubts_and_the_place(written):
    record = {
        "author": [{"family": "Berg", "non-dropping-particle": "van", "given": "H."}, {"literal": "Tide Trust"}],
        "title": 'Salt; "sel", 盐',
        "issued": {"date-parts": [[2013, 3]]},
        "page": "3-9",
        "medium": "CD",
        "custom": {"et-al": ["author"]},
    }
    text = written(
        "csv", record, file="a.pdf", page=7, footnote="12", doubts=(Doubt("verbatim", field="page", text="odd"),)
    )
    assert text.startswith("\ufeff")
    assert {column: cell for column, cell in rows(text)[0].items() if cell} == {
        **{"text": "text", "key": "r0", "type": "document", "author": "van Berg, H.; Tide Trust; et al."},
        **{"title": 'Salt; "sel", 盐', "issued": "2013-03", "year": "2013", "pages": "3–9", "other": "medium: CD"},
        **{"confidence": "0.5", "doubts": "page: odd", "file": "a.pdf", "line": "1", "pdf-page": "7", "footnote": "12"},
    }


def test_no_references_give_the_header(written):
    assert written("csv") == f"\ufeff{','.join(COLUMNS)}\r\n"


def test_a_flat_row_has_plain_values():
    row = row_of(Reference("t", [], {"title": "=1", "page": "3-9", "issued": {"date-parts": [[1990]]}}, 0.5, 1))
    assert tuple(row) == COLUMNS
    assert (row["title"], row["pages"], row["year"], row["DOI"]) == ("=1", "3-9", 1990, None)


def test_the_tables_cells_come_first_and_unchanged():
    cells = {"id": "007", "debt": "-5.5", "remark": "two\nlines", "tags": ["a", 1], "empty": None}
    assert list(with_cells(cells)[0].values())[:5] == ["007", "-5.5", "two\nlines", '["a",1]', ""]


def test_a_heading_like_ours_loses_nothing():
    (row,) = with_cells({"type": "mine", "row.type": "mine too"})
    assert (row["type"], row["row.row.type"], row["row.type"]) == ("book", "mine", "mine too")


def test_each_table_has_its_own_columns_even_after_a_list():
    written = with_cells(None, {"a": 1, "b": 2}, {"b": 3, "shelf": "Q4"})
    assert [list(row.values())[:4] for row in written] == [
        ["", "", "", "Salt"],
        ["1", "2", "", "Salt"],
        ["", "3", "Q4", "Salt"],
    ]
    assert list(written[0]) == ["a", "b", "shelf", *COLUMNS]


def test_from_a_pipe_a_later_rows_new_cells_are_kept():
    _, second = with_cells({"a": 1, "b": 2}, {"b": 3, "shelf": "Q4"}, file="-")
    assert (second["a"], second["b"], second["other"]) == ("", "3", "shelf: Q4")


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-1+2", "@SUM(A1)", "\t=1", " =1"])
def test_no_cell_or_heading_is_a_formula(formula):
    assert with_cells({formula: formula})[0][f"'{formula}"] == f"'{formula}"


@pytest.mark.parametrize("text", ["COVID-19", "Windows 10", "1984", "978-0-306-40615-7", "e1234", "10.5555/12", "May"])
def test_what_a_spreadsheet_leaves_alone_is_left_alone(written, text):
    assert rows(written("csv", {"title": text}))[0]["title"] == text


@pytest.mark.slow
def test_a_spreadsheet_shows_what_was_written(written, spreadsheet):
    values = "3-5|1/2|3-5-12|12:30|007|1e5|1901.01230|9780306406157|(4)|5%|May 3|3 Mar|1 1/2|TRUE|=1+1|a;=1+1|Šimek 盐"
    variables = ("title", "volume", "issue", "page", "number", "ISBN")
    text = written("csv", *(dict.fromkeys(variables, value) for value in values.split("|")))
    assert spreadsheet(text) == rows(text)
    assert spreadsheet("pages\n3/5\n=1+1\n") != [{"pages": "3/5"}, {"pages": "=1+1"}]
