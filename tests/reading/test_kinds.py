import pytest

from citeparse.errors import CiteparseError
from citeparse.reading.kinds import kind_of

REFERENCE = b"Roe, A. (1999). Tides. Oxford: Quay Press.\n"


@pytest.mark.parametrize(
    ("file", "head", "kind"),
    [
        ("-", b"%PDF-1.7", "pdf"),
        ("paper.docx", b"%PDF-1.7", "pdf"),
        ("PAPER.PDF", b"Content-Type: application/pdf\r\n\r\n%PDF-1.4", "pdf"),
        ("paper.doc", b"PK\x03\x04", "zip"),
        ("old.xls", b"\xd0\xcf\x11\xe0", "workbook"),
        ("table.CSV.gz", b"ref\n" + REFERENCE, "delimited"),
        ("list.csv", REFERENCE * 2, "text"),
        ("-", b"id;Full reference\n1;Roe, A. Tides.\n2;Poe, B. Salt.\n", "delimited"),
        ("-", b"| id | ref |\n|---|---|\n", "delimited"),
        ("-", b'{"ref": "Roe"}', "jsonl"),
        ("-", b"\xef\xbb\xbf<!-- saved -->\n<!DOCTYPE HTML>", "html"),
        ("-", b"% draft\n\\documentclass{article}", "latex"),
        ("refs.bib", b"Made by hand\n@book{roe,}", "bibtex"),
        ("-", b'<article article-type="research-article"><front>', "jats"),
        ("savedrecs.txt", "TY  - JOUR\r\nTI  - Tides\r\n".encode("utf-16"), "ris"),
        ("Book1.txt", "id\tref\r\n1\tRoe, A. Tides.\r\n".encode("utf-16"), "delimited"),
        ("-", REFERENCE * 3, "text"),
        ("-", b"Roe A, Tides\nPoe B, Salt\n", "text"),
        ("-", b"1\tRoe, A. Tides.\n2\tPoe, B. Salt.\n", "text"),
        ("-", b"@harbourtrust (2020). Tides are out [Tweet].", "text"),
        ("-", b"<i>Tides</i>. Quay Press.", "text"),
    ],
)
def test_kind(file, head, kind):
    assert kind_of(file, head, as_lines=False) == kind


def test_records_stay_records_beside_a_list_that_is_split_by_lines():
    assert kind_of("library.bib", b"@book{roe,\n title={Tides}}", as_lines=True) == "bibtex"


@pytest.mark.parametrize(
    ("file", "head", "cause"),
    [
        ("paper.pdf", b"<html><body>Please sign in", "not the .pdf file .* but a web page"),
        ("paper.docx", REFERENCE, "not the .docx file"),
        ("refs.json", b'[{"id": "roe"}]', "JSON array"),
        ("refs.json", b'```json\n[{"id": "roe", "type": "book", "title": "Tides"}]\n```', "fence above its JSON"),
        ("page.mhtml", b"From: <Saved by Blink>", "as HTML only"),
        ("refs.xml", b'<?xml version="1.0"?><records/>', "XML"),
    ],
)
def test_what_is_not_read_is_named(file, head, cause):
    with pytest.raises(CiteparseError, match=cause):
        kind_of(file, head, as_lines=False)
