"""PDFs that are written here by hand, for what typesetters do not readily make."""

import zlib

import pytest

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.lexicon import bundled_lexicon
from citeparse.reading.pdf.joining import Joiner

WORKS = [
    f"{name}, N. ({1990 + n}). Tides. Mar. Notes, {n + 3}, 5-9."
    for n, name in enumerate(["Abara", "Brandt", "Costa", "Dufour", "Eklund", "Farah", "Gupta", "Horvat"])
]
GLYPH_NUMBERS = "7KH WLGH LV NQRZQ WR KDYH EHHQ KLJKHVW LQ WKH QRUWK"  # as a font without a table of letters gives them
SCAN = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q"


def pdf(*pages, attributes="", trailer=""):
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    for content in pages:
        packed = zlib.compress(content.encode("latin-1")).decode("latin-1")
        objects.append(f"<</Length {len(packed)}/Filter/FlateDecode>>stream\n{packed}\nendstream")
        page = f"/Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>{attributes}"
        objects.append(f"<<{page}/Contents {len(objects)} 0 R>>")
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode("latin-1")


def at(x, y, text):
    return f"BT /F 10 Tf {x} {y} Td ({text}) Tj ET\n"


def listed(works=WORKS):
    return at(100, 600, "References") + "".join(at(100, 580 - 12 * n, work) for n, work in enumerate(works))


def test_columns_that_are_drawn_row_by_row_are_read_one_after_the_other(read):
    rows = "".join(at(60, 580 - 12 * n, WORKS[n]) + at(310, 580 - 12 * n, WORKS[n + 4]) for n in range(4))
    assert read(pdf(at(60, 600, "References") + rows)).texts == WORKS


def test_a_last_column_of_one_word_is_read_last(read):
    last = at(100, 484, "Iversen, P. (2003). Salt. Mar. Notes, 12,") + at(340, 580, "45-67.")
    assert read(pdf(listed() + last)).texts == [*WORKS, "Iversen, P. (2003). Salt. Mar. Notes, 12, 45-67."]


def test_the_order_of_drawing_does_not_matter(read):
    assert read(pdf("".join(reversed(listed().splitlines(keepends=True))))).texts == WORKS


@pytest.mark.parametrize(
    ("turn", "attributes", "corner"),
    [
        ("", "", (100, 211.5)),
        ("", "/CropBox[40 50 560 700]", (60, 111.5)),
        ("", "/Rotate 90", (577.5, 100)),
        ("0 1 -1 0 700 0 cm ", "/Rotate 90", (100, 111.5)),
        ("-1 0 0 -1 600 800 cm ", "/Rotate 180", (100, 211.5)),
        ("0 -1 1 0 -100 800 cm ", "/Rotate 270", (100, 111.5)),
    ],
)
def test_boxes_are_where_a_viewer_shows_the_text(read, turn, attributes, corner):
    found = read(pdf("", turn + listed(), attributes=attributes))
    assert found.texts == WORKS
    (box,) = found.entries[0].boxes
    assert (found.entries[0].page, box.page) == (2, 2)
    assert (box.left, box.top) == pytest.approx(corner, abs=1)
    assert min(box.right - box.left, box.bottom - box.top) == pytest.approx(11, abs=1)


def test_stamps_and_what_is_cropped_away_are_left_out(read):
    stamp = "BT /F 10 Tf 0 1 -1 0 90 480 Tm (Downloaded on 3 May 2020) Tj ET "
    found = read(
        pdf(stamp + listed() + at(100, 20, "Zed, A. (2001). Proof. Leeds: Gull."), attributes="/CropBox[0 50 600 800]")
    )
    assert found.texts == WORKS


def test_running_heads_are_left_out_of_a_reference_that_crosses_pages(read):
    def page(number, lines):
        return at(100, 770, f"Mar. Notes 12 (2021), page {number}") + "".join(
            at(x, 730 - 12 * n, text) for n, (x, text) in enumerate(lines)
        )

    first = [
        (100, "References"),
        *((100, work) for work in WORKS),
        (100, "Iversen, P. (2003). A history of the harbours and the"),
    ]
    found = read(pdf(page(1, first), page(2, [(112, "rivers. Leeds: Gull Press."), (100, WORKS[0])])))
    assert found.texts[8] == "Iversen, P. (2003). A history of the harbours and the rivers. Leeds: Gull Press."
    assert [box.page for box in found.entries[8].boxes] == [1, 2]


def test_a_label_that_is_its_pages_number_is_no_running_head(read):
    def page(number, works):
        return "".join(at(100, 730 - 24 * n, work) for n, work in enumerate(works)) + at(300, 40, number)

    works = [f"{n} {work}" for n, work in enumerate(WORKS, 1)]
    pages = [page(1, ["Tides"]), page(2, ["Harbours"]), page(3, ["References", *works[:3]]), page(4, works[3:])]
    assert read(pdf(*pages)).texts == works


def test_an_indented_line_continues_a_hanging_entry_whatever_its_words(read):
    first, rest = "{}, N. 1999. Tides and harbours. In The northern seas, 238-288.", ["Leeds: Gull Press."] * 7
    rest.insert(4, "Malden, MA & Oxford: Blackwell, 2004.")
    works = [(first.format(work.partition(",")[0]), end) for work, end in zip(WORKS, rest, strict=True)]
    lines = "".join(at(100, 580 - 24 * n, a) + at(115, 568 - 24 * n, b) for n, (a, b) in enumerate(works))
    assert read(pdf(at(100, 600, "References") + lines)).texts == list(map(" ".join, works))


def test_spaces_of_no_width_are_removed(read):
    content = listed().replace("(Abara", "(Aba) Tj ( ) Tj [278] TJ (ra").replace("Notes", "No) Tj [( ) 278 (tes)] TJ (")
    assert read(pdf(content)).texts[1:] == WORKS[1:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4\nnothing more", "is damaged"),
        (pdf(""), "holds no text.*OCR"),
        (pdf(SCAN, SCAN), "is scanned.*OCR"),
        (pdf(at(100, 600, "A library's cover sheet"), SCAN, SCAN, SCAN), "is scanned"),
        (pdf(listed([GLYPH_NUMBERS] * 20)), "fonts that do not say.*OCR"),
        (
            pdf(listed(), trailer=f"/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>"),
            "is encrypted.*password",
        ),
    ],
    ids=["damaged", "blank", "scanned", "scanned but for its cover", "garbled", "encrypted"],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, data, cause):
    with pytest.raises(CiteparseError, match=f"paper.pdf: .*{cause}"):
        read(data)


def test_a_scanned_page_among_others_is_reported(read):
    found = read(pdf(listed(), SCAN))
    assert found.texts == WORKS
    assert found.messages[0].startswith("page 2 is scanned")


def test_too_many_pages_are_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_PAGES", 2)
    with pytest.raises(CiteparseError, match="has 3 pages, past the limit of 2"):
        read(pdf("", "", ""))


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["a classi-", "fication of"], "a classification of"),
        (["pp. 12–", "19."], "pp. 12–19."),
        (["doi:10.5555/s12(01)00", "130-5"], "doi:10.5555/s12(01)00130-5"),
        (["https://example.org/tides", "2019."], "https://example.org/tides 2019."),
        (["doi:10.5555/ab1", "PMID:123"], "doi:10.5555/ab1 PMID:123"),
        (["www.example.org", "www.example.com"], "www.example.org www.example.com"),
        (
            ["url: http : / / www . example -", "maps . org / a _ b (visited)"],
            "url: http://www.example-maps.org/a_b (visited)",
        ),
        (["doi: 10 . 5555 / tide . 12. Next"], "doi: 10.5555/tide.12. Next"),
        (["https://example.org/a - Accessed 3 May"], "https://example.org/a - Accessed 3 May"),
        (["https://example.org/ and others"], "https://example.org/ and others"),
    ],
)
def test_lines_are_joined(lines, text):
    assert Joiner(lines, [], bundled_lexicon()).join(lines) == text


def test_the_rest_of_the_document_decides_a_hyphen():
    lines = ["The salt-", "marsh"]
    for spelling in ("salt-marsh", "saltmarsh"):
        assert Joiner(lines, [f"a {spelling}, then"], bundled_lexicon()).join(lines) == f"The {spelling}"
