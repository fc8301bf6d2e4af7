import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.labelled.reading import read_labelled
from citeparse.text.cleaning import clean

TAGS = ["author", "title", "booktitle", "date", "tech", "note"]
FIELDS = [("author", "Quill & Müller."), ("title", "Tides."), ("date", "1999.")]


def row(text, *spans, **more):
    spans = [{"start": start, "end": end, "label": label} for start, end, label in spans]
    return json.dumps({"text": text, "spans": spans, **more}) + "\n"


CLEAN = row("Quill & Müller. Tides. 1999.", (0, 15, "author"), (16, 22, "title"), (23, 28, "date"))
INLINE = "<author> Quill & Müller. </author> <title> Tides. </title> <date> 1999. </date>\n"
XML = """<?xml version="1.0" encoding="UTF-8"?>
<dataset>
  <!-- one reference -->
  <sequence>
    <author>Quill &amp;
      Müller.</author><title>Tides.</title>
    <date>1999.</date>
  </sequence>
</dataset>
"""


@pytest.fixture
def read(tmp_path):
    def read(text, renames=None, tags=TAGS):
        (tmp_path / "gold").write_bytes(text.encode())
        return read_labelled(tmp_path / "gold", tags, renames)

    return read


def fields(reference):
    return [(span.label, reference.tokens.text[span.start : span.end]) for span in reference.spans]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        INLINE,
        XML,
        *("\ufeff" + text.replace("\n", "\r\n") for text in (CLEAN, INLINE, XML)),
        "\n" + row("x" * 9, error="too long") + CLEAN + "\n" + row("???", (0, 3, "note")),
        row(" Quill  & Mu\u0308ller.\xa0Ti\xaddes. 1999. ", (26, 32, "date"), (0, 18, "author"), (18, 26, "title")),
        "Tagged by Quill\n<NEWREFERENCE>12\n" + INLINE,
        "<NEWREFERENCE> " + INLINE.replace("1999. </date>", "1999 </date>."),
    ],
)
def test_every_notation_and_way_of_saving_reads_alike(read, text):
    (reference,) = read(text)
    assert reference.tokens.text == "Quill & Müller. Tides. 1999."
    assert fields(reference) == FIELDS
    assert reference.labels.tolist() == [0, 0, 0, 1, 3]


def test_stray_text_is_kept_without_a_label(read):
    first, second = read("key <title> The <i>tide</i> </title> end <NEWREFERENCE> <date>1999</date>")
    assert fields(first) == [("title", "The <i>tide</i>")]
    assert first.labels.tolist() == [-1, 1, 1, 1, 1, -1]
    assert fields(second) == [("date", "1999")]


def test_a_word_takes_the_span_over_its_first_character(read):
    (reference,) = read(row("Tides1999 Quill", (0, 2, "title"), (2, 9, "date"), (11, 15, "author")))
    assert reference.labels.tolist() == [1, 3, -1]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text(" \t\xa0\xad\u200bﬁae\u0301.字", max_size=8).map("x{}".format), min_size=1, max_size=6))
def test_cleaning_keeps_each_field_its_text(tmp_path_factory, pieces):
    starts = [len("".join(pieces[:index])) for index in range(len(pieces) + 1)]
    path = tmp_path_factory.mktemp("gold") / "gold.jsonl"
    path.write_text(row("".join(pieces), *zip(starts, starts[1:], TAGS, strict=False)))
    assert fields(read_labelled(path, TAGS)[0]) == list(zip(TAGS, map(clean, pieces), strict=False))


def test_unknown_tags_are_named_together_with_a_mapping_that_works(read):
    text = """<dataset><sequence><citation-number>1.</citation-number><Author>Quill</Author>
        </sequence><sequence><container-title>Tides</container-title><genre>Memo</genre></sequence></dataset>"""
    with pytest.raises(CiteparseError, match=r"'citation-number' \(line 1\), .* 'genre' \(line 2\)") as caught:
        read(text)
    offered = caught.value.values["renames"]
    assert "--map Author=author --map container-title=booktitle" in caught.value.notice.words("cli")
    assert [reference.labels.tolist() for reference in read(text, offered)] == [[5, 0], [2, 4]]
    with pytest.raises(CiteparseError, match="'citation-number': 'list_number'"):
        read(text, tags=[*TAGS, "list_number"])


def test_renaming_is_done_once_and_only_to_tags(read):
    assert read(INLINE, {"author": "title", "title": "author"})[0].labels.tolist() == [1, 1, 1, 0, 3]
    with pytest.raises(CiteparseError, match="genre=teck: there is no tag 'teck'; did you mean 'tech'"):
        read(INLINE, {"genre": "teck"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("Quill. Tides. 1999.", "holds no labelled references"),
        ('[{"id": "quill"}]', "holds no labelled references"),
        ("<dataset/>", "holds no labelled references"),
        (CLEAN + '{"text": ', "line 2: is not JSON"),
        (CLEAN + "[1]", 'line 2: has no "text" with "spans"'),
        ('{"text": "Tides", "spans": [[0, 5, "title"]]}', "line 1: a span lacks"),
        (row("Tides", (0, 6, "title")), "line 1: the span 0-6 is not a part of the text, which has 5"),
        (row("Tides", (0, 4, "title"), (3, 5, "date")), "line 1: the spans 0-4 and 3-5 overlap"),
        (row("Tides", (0, 5, "court")), "--map court=TAG, where TAG is one of: author, "),
        (INLINE + "<author> Quill <title> Tides </title>", "line 2: <author> is not closed"),
        ("<author> Quill </title>", "line 1: <author> is not closed"),
        ("Quill </author>", "line 1: </author> closes no field"),
        (XML.replace("&amp;", "&"), "line 5: is not well-formed XML"),
        ('<!DOCTYPE d [<!ENTITY q "Quill">]><dataset/>', "XML entities and external files are not read"),
        pytest.param(f"<title>{'a' * (limits.REFERENCE_CHARACTERS + 1)}</title>", "line 1: is longer", id="long"),
    ],
)
def test_a_bad_file_gets_one_line(read, text, message):
    with pytest.raises(CiteparseError, match=r"gold: [^\n]*\Z") as caught:
        read(text)
    assert message in caught.value.notice.words("cli")


def test_a_line_break_that_ends_a_reference_is_no_part_of_it(read):
    assert read(INLINE.replace("\n", " <br>\n"))[0].tokens.text == "Quill & Müller. Tides. 1999."
