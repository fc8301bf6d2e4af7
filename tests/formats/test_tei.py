import io
from xml.etree import ElementTree

import grobid_tei_xml

from citeparse.formats import tei
from citeparse.reference import Reference

ARTICLE = {
    "id": "berg2013-1",
    "type": "article-journal",
    "author": [
        {"family": "Berg", "non-dropping-particle": "van", "given": "Hanna M. T."},
        {"family": "Roux", "given": "J.-P."},
        {"literal": "Tide & Salt Trust"},
    ],
    "title": "Cod <b>",
    "container-title": "Fish & Ice",
    "issued": {"date-parts": [[2013, 3], [2013, 4]]},
    "volume": "27",
    "issue": "4",
    "page": "318-26",
    "DOI": "10.5555/fi.27",
    "URL": 'https://example.org/?a=1&b="2"',
    "note": "Reprint",
    "custom": {"arxiv": "1303.00001"},
}


def test_grobids_client_reads_an_article():
    read = grobid_tei_xml.parse_citation_xml(tei.bibl_struct(Reference("As typed", [], ARTICLE, 1.0, 1))).to_dict()
    assert read == {
        "authors": [
            {"full_name": "Hanna M T van Berg", "given_name": "Hanna", "middle_name": "M T", "surname": "van Berg"},
            {"full_name": "J-P Roux", "given_name": "J-P", "surname": "Roux"},
            {"full_name": "Tide & Salt Trust"},
        ],
        **{"title": "Cod <b>", "journal": "Fish & Ice", "date": "2013-03", "volume": "27", "issue": "4"},
        **{"pages": "318-26", "first_page": "318", "last_page": "26", "note": "Reprint", "unstructured": "As typed"},
        **{"doi": "10.5555/fi.27", "arxiv_id": "1303.00001", "url": ARTICLE["URL"]},
    }


def test_grobids_client_reads_a_list_as_a_list_and_as_a_document(written):
    chapter = {"type": "chapter", "title": "Salt", "container-title": "Seas", "editor": [{"family": "Ito"}]}
    text = written(
        "tei", chapter, {"type": "book", "title": "Ebb", "publisher": "Quay"}, {"type": "thesis", "publisher": "Ulm"}
    )
    part, book, thesis = listed = grobid_tei_xml.parse_citation_list_xml(text)
    assert listed == grobid_tei_xml.parse_document_xml(text).citations
    assert (part.id, part.title, part.book_title, part.editors[0].surname) == ("b0", "Salt", "Seas", "Ito")
    assert (book.id, book.title, book.book_title, book.publisher) == ("b1", "Ebb", None, "Quay")
    assert thesis.institution == "Ulm"


def test_the_raw_text_can_be_left_out():
    tei.write([Reference("As typed", [], ARTICLE, 1.0, 1)], stream := io.BytesIO(), raw=False)
    assert grobid_tei_xml.parse_citation_list_xml(stream.getvalue())[0].unstructured is None


def test_no_references_are_a_document(written):
    assert grobid_tei_xml.parse_document_xml(written("tei")).citations == []


def test_a_court_case_has_elements_for_its_parts():
    record = {"type": "legal_case", "authority": "9th Cir.", "number": "93-17", "section": "4", "locator": "460"}
    entry = ElementTree.fromstring(tei.bibl_struct(Reference("t", [], record, 1.0, 1)))
    paths = ("authority/orgName", "idno[@type='docNumber']", "*/biblScope[@unit='section']", "*/*[@unit='locator']")
    assert [entry.findtext(f"monogr/{path}") for path in paths] == ["9th Cir.", "93-17", "4", "460"]


def test_characters_that_xml_forbids_do_not_spoil_the_file(written):
    (read,) = grobid_tei_xml.parse_citation_list_xml(written("tei", {"title": "a\x00b\x0b\uffff]]>", "URL": "\x1b"}))
    assert read.title == "a b \ufffd]]>"


def test_warnings_are_notes_in_the_header():
    tei.write([], stream := io.BytesIO(), notes=["page 3 is <scanned>"])
    (note,) = ElementTree.fromstring(stream.getvalue()).findall("{*}teiHeader/{*}fileDesc/{*}notesStmt/{*}note")
    assert (note.get("type"), note.text) == ("warning", "page 3 is <scanned>")
