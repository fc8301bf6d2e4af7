"""JATS and Crossref's list. benchmarks/xml_schemas.py validates them by their schemas."""

import io
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse import formats
from citeparse.reference import Doubt, Reference, Span

TEXT = "[3] van Berg JA Jr, K. Ito. Salt & sea- water 3. Tides 2013;3(3):3-9. doi:10.5555/a3"
ARTICLE = {
    "id": "berg2013-1",
    "type": "article-journal",
    "citation-number": "3",
    "author": [
        {"family": "Berg", "given": "J. A.", "non-dropping-particle": "van", "suffix": "Jr"},
        {"family": "Ito", "given": "K."},
    ],
    "title": "Salt & seawater 3",
    "container-title": "Tides",
    "issued": {"date-parts": [[2013]]},
    "volume": "3",
    "issue": "3",
    "page": "3-9",
    "DOI": "10.5555/a3",
}
SPANS = [Span(4, 27, "author"), Span(60, 61, "volume"), Span(61, 65, "issue"), Span(65, 69, "pages")]


def written(format, record, text=TEXT, **about):
    formats.write([Reference(text, SPANS if text == TEXT else [], record, **about)], stream := io.BytesIO(), format)
    return stream.getvalue().decode()


def test_jats_marks_each_field_where_it_is_printed():
    assert (
        '<ref id="ref1">\n    <mixed-citation publication-type="journal">[<label>3</label>] '
        '<person-group person-group-type="author">'
        "<string-name><surname>van Berg</surname> <given-names>JA</given-names> <suffix>Jr</suffix></string-name>, "
        "<string-name><given-names>K.</given-names> <surname>Ito</surname></string-name></person-group>. "
        "<article-title>Salt &amp; sea- water 3</article-title>. <source>Tides</source> <year>2013</year>;"
        "<volume>3</volume>(<issue>3</issue>):<fpage>3</fpage>-<lpage>9</lpage>. "
        'doi:<pub-id pub-id-type="doi">10.5555/a3</pub-id></mixed-citation>'
    ) in written("jats", ARTICLE)


def test_jats_gives_what_is_not_printed_beside_the_text():
    mixed, whole = ElementTree.fromstring(written("jats", ARTICLE, "Ibid.")).find("ref/citation-alternatives")
    assert (mixed.text, whole.findtext("pub-id"), whole.findtext("person-group/name/surname")) == (
        "Ibid.",
        "10.5555/a3",
        "van Berg",
    )


def test_crossref_has_the_fields_that_it_matches_by_and_the_text():
    (citation,) = ElementTree.fromstring(written("crossref", ARTICLE | {"ISSN": "1234-567x, 8765-4326"}))
    assert citation.get("key") == "berg2013-1"
    assert [(element.tag, element.text) for element in citation] == [
        ("issn", "1234-567X"),
        ("journal_title", "Tides"),
        ("author", "van Berg"),
        ("volume", "3"),
        ("issue", "3"),
        ("first_page", "3"),
        ("cYear", "2013"),
        ("doi", "10.5555/a3"),
        ("article_title", "Salt & seawater 3"),
        ("unstructured_citation", TEXT),
    ]


def test_crossref_leaves_out_what_its_schema_would_refuse():
    book = {"id": "k" * 200, "type": "book", "title": "Ebb", "DOI": "10.1/x", "ISBN": "n/a", "edition": "x" * 16}
    (citation,) = ElementTree.fromstring(written("crossref", book, "Ebb"))
    assert (citation.get("key"), [element.tag for element in citation]) == (
        "ref1",
        ["volume_title", "unstructured_citation"],
    )


WORDS = st.lists(
    st.sampled_from(["Ito", "K.", "3", "İz", "<b>", "&", "--", "-->", '"', "\uffff", "盐", ","]), min_size=1
).map(" ".join)


@pytest.mark.parametrize(("format", "holder"), [("jats", "mixed-citation"), ("crossref", "unstructured_citation")])
@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(WORDS, min_size=7, max_size=7), st.permutations(range(7)))
def test_the_printed_text_is_kept_whatever_the_fields(format, holder, values, order):
    family, given, body, title, volume, address, editor = values
    names = {"author": [{"family": family, "given": given}, {"literal": body}], "editor": [{"family": editor}]}
    record = {"id": title, "type": "chapter", "title": title, "volume": volume, "URL": address} | names
    text = " ".join(values[place] for place in order)
    root = ElementTree.fromstring(written(format, record, text, doubts=(Doubt("verbatim", text=title),)))
    assert "".join(root.find(f".//{holder}").itertext()) == text.replace("\uffff", "\ufffd")
