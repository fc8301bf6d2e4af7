"""From a PDF to its lines: their order, their boxes and their type, and what is left out."""

import zlib

import pytest

from citeparse.document import Link
from citeparse.reference import Box
from citeparse.segment.layout import geometry_of


def test_columns_that_are_drawn_row_by_row_are_read_one_after_the_other(read, make):
    for count in (2, 4):
        works = make.WORKS[: 2 * count]
        rows = [make.at(x, 580 - 12 * n, works[n + skip]) for n in range(count) for x, skip in ((60, 0), (310, count))]
        found = read(make.pdf("".join(rows)))
        assert found.texts == works
        assert [line.column for line in found.lines] == [0] * count + [1] * count


def test_a_last_column_of_one_word_is_read_last(read, make):
    assert read(make.pdf(make.listed() + make.at(340, 580, "45-67."))).texts == ["References", *make.WORKS, "45-67."]


def test_an_address_that_juts_out_below_the_next_column_stays_in_its_own(read, make):
    left = [*make.WORKS[:5], "https://example.org/tides/of/the/northern/harbours/and/their/keepers", make.WORKS[5]]
    assert read(make.pdf(make.rows(left, 60) + make.rows(make.WORKS[:3], 310))).texts == [*left, *make.WORKS[:3]]


def test_the_order_of_drawing_does_not_matter(read, make):
    content = "".join(reversed(make.listed().splitlines(keepends=True)))
    assert read(make.pdf(content)).texts == ["References", *make.WORKS]


def test_a_heading_in_the_margin_comes_above_its_text(read, make):
    assert read(make.pdf(make.at(20, 580, "References") + make.rows(make.WORKS))).texts == ["References", *make.WORKS]


def test_the_row_of_a_table_is_one_line_with_its_gaps_counted(read, make):
    cells = "".join(make.at(100 + 70 * n, 500, text) for n, text in enumerate(["Leeds", "1999", "4.5 m"]))
    assert [(line.text, line.cells) for line in read(make.pdf(cells)).lines] == [("Leeds 1999 4.5 m", 2)]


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
def test_boxes_are_where_a_viewer_shows_the_text(read, make, turn, attributes, corner):
    found = read(make.pdf("", turn + make.rows(make.WORKS), attributes=attributes))
    assert found.texts == make.WORKS
    box = found.lines[0].box
    assert (box.page, box.left, box.top) == pytest.approx((2, *corner), abs=0.5)
    assert min(box.right - box.left, box.bottom - box.top) == pytest.approx(11, abs=0.5)
    at = geometry_of(found.lines)  # the network is shown the page upright
    assert (at.right - at.left > 100).all()
    assert at.base.tolist() == sorted(set(at.base.tolist()))


def test_type_is_told_within_words(read, make):
    note = "BT /F 6 Tf 100 500 Td 4 Ts (7) Tj 0 Ts /F 9 Tf (See \\() Tj /I 9 Tf (Slack Water) Tj /F 9 Tf (\\), 1999) Tj"
    heading, line = read(make.pdf(make.at(100, 600, "Notes", 14, "B") + f"{note} /F 6 Tf 4 Ts (12) Tj ET")).lines
    assert (heading.size, heading.bold, line.size, line.bold) == (14, True, 9, False)
    assert line.text == "7See (Slack Water), 1999 12"
    assert [line.text[start:end] for start, end in line.italics] == ["Slack Water"]
    assert [line.text[start:end] for start, end in line.raised] == ["7", "12"]


def test_a_line_that_is_mostly_a_superscript_has_the_size_of_the_rest(read, make):
    (line,) = read(make.pdf("BT /F 12 Tf 100 500 Td (seen.) Tj /F 7 Tf 4 Ts (12,14-17,21) Tj ET")).lines
    assert (line.text, line.size, line.raised) == ("seen.12,14-17,21", 12, ((5, 16),))


def test_links_cover_their_own_characters(read, make):
    outward = "<</Subtype/Link/Rect[171 497 217 509]/A<</S/URI/URI(https://doi.org/10.5555/a)>>>>"
    inward = "<</Subtype/Link/Rect[135 497 147 509]/Dest[7 0 R/XYZ 70 650 null]>>"
    data = make.pdf(make.at(100, 500, "see [11,12] and 10.5555/a"), "", attributes=f"/Annots[{outward}{inward}]")
    address = Link(16, 25, address="https://doi.org/10.5555/a")
    assert read(data).lines[0].links == (address,)
    assert read(data, body=True).lines[0].links == (Link(8, 10, place=Box(2, 70, 150, 70, 150)), address)


def test_stamps_and_what_is_cropped_away_are_left_out(read, make):
    stamp = "BT /F 10 Tf 0 1 -1 0 90 480 Tm (Downloaded on 3 May 2020) Tj ET "
    content = stamp + make.rows(make.WORKS) + make.at(100, 20, "Zed, A. (2001). Proof. Leeds: Gull.")
    assert read(make.pdf(content, attributes="/CropBox[0 50 600 800]")).texts == make.WORKS


@pytest.mark.parametrize("body", [False, True])
def test_running_heads_and_page_numbers_are_left_out(read, make, body):
    pages = [*map(make.prose, range(5)), make.listed()]
    pages = [
        make.at(100, 770, "Marine Notes, volume 12") + text + make.at(300, 40, n) for n, text in enumerate(pages, 41)
    ]
    lines = read(make.pdf(*pages), body=body).lines
    assert [line.text for line in lines if line.box.page == 6] == ["References", *make.WORKS]


def test_a_label_that_is_its_pages_number_is_no_running_head(read, make):
    def page(number, works):
        return "".join(make.at(100, 730 - 24 * n, work) for n, work in enumerate(works)) + make.at(300, 40, number)

    works = [f"{n} {work}" for n, work in enumerate(make.WORKS, 1)]
    pages = [page(1, ["Tides"]), page(2, ["Harbours"]), page(3, ["References", *works[:3]]), page(4, works[3:])]
    assert read(make.pdf(*pages), body=True).texts == ["Tides", "Harbours", "References", *works]


def test_line_numbers_are_left_out_though_only_the_list_is_laid_out(read, make):
    pages = [make.prose(n) + make.rows(range(30 * n + 1, 30 * n + 31), 20, 700) for n in range(4)]
    last = make.rows(["References", *make.WORKS]) + make.rows(range(121, 130), 20)
    assert read(make.pdf(*pages, last)).texts == ["References", *make.WORKS]


def test_a_line_number_on_the_wrong_side_is_left_out(read, make):
    page = make.prose(0) + make.at(560, 700, 1) + make.rows(range(2, 31), 20, 688)
    assert not any(character.isdigit() for text in read(make.pdf(page)).texts for character in text)


def test_the_labels_of_a_list_are_no_line_numbers(read, make):
    last = make.listed() + make.rows(range(1, 9), 70)
    found = read(make.pdf(*map(make.prose, range(4)), last))
    assert found.texts[1:] == [f"{n} {work}" for n, work in enumerate(make.WORKS, 1)]


@pytest.mark.parametrize(
    ("third", "pages"),
    [
        ({}, []),
        ({"list": ["Bibliography", "Quill, Ann. Slack water. No date."]}, [3, 4]),
        ({"list": ["R E F E R E N C E S"]}, [3, 4]),
        ({"list": [f"{name}, N. (1990). Tides. Mar. Notes, 3, 5-9." for name in "ABCDEFGHIJ"]}, [3, 4]),
        ({"note": "4 Ann Quill, Slack Water, Leeds 1999."}, [3]),
        ({"note": "4 Ibid."}, [3]),
        ({"note": "4 Quill, as above, p. 12."}, [3]),
        ({"note": "* See https://example.org/tides."}, [3]),
        ({"note": "4 The tide was high on that day, as it often is."}, []),
        ({"list": ["The tide rose in 1990 (Quill, 1999), and it is known to have fallen again by 2004."]}, []),
    ],
)
def test_only_pages_that_can_hold_a_citation_are_laid_out(read, make, third, pages):
    texts = list(map(make.prose, range(6)))
    texts[2] += make.rows(third.get("list", []), 60, 300) + make.at(60, 150, third.get("note", ""), 8)
    assert sorted({line.box.page for line in read(make.pdf(*texts)).lines}) == pages
    assert len({line.box.page for line in read(make.pdf(*texts), body=True).lines}) == 6


def test_a_list_is_followed_past_a_figure_and_through_annotations(read, make):
    works = [f"{name}, n. (2560). tides of the south" for name in ("anan", "boon")]
    annotated = make.rows(works, 60, 760) + make.prose(9)
    pages = [make.listed(), make.at(100, 400, "Figure 1"), annotated, annotated, *map(make.prose, range(3))]
    assert sorted({line.box.page for line in read(make.pdf(*pages)).lines}) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("rest", [["Neap Tides, which says more than the books before it."] * 4, ["Neap Tides."]])
def test_the_rest_of_a_note_is_laid_out(read, make, rest):
    texts = list(map(make.prose, range(6)))
    texts[1] += make.at(60, 150, "4 Ann Quill, Slack Water, Leeds 1999, and the same author's", 8)
    texts[2] += make.rows(rest, 60, 150, 8)
    assert sorted({line.box.page for line in read(make.pdf(*texts)).lines}) == [2, 3]


def test_a_page_before_a_list_without_a_heading_is_laid_out(read, make):
    texts = list(map(make.prose, range(4)))
    texts[3] += make.at(100, 300, "Aalto, P. Harbours of the north, and the")
    found = read(make.pdf(*texts, make.rows(["rivers. Leeds, 1980.", *make.WORKS * 2])))
    assert "Aalto, P. Harbours of the north, and the" in found.texts


@pytest.mark.parametrize(("rest", "pages"), [("See Quill, Neap Tides, Leeds 1999.", [2, 3, 4]), ("It fell again.", [])])
def test_a_note_that_cites_only_after_page_breaks_is_laid_out_from_its_beginning(read, make, rest, pages):
    said = ["It is said that the tide of that day was high, and that of the next was"] * 4
    texts = list(map(make.prose, range(6)))
    for page, lines in enumerate([[f"4 {said[0]}"], said, [*said, rest]], 1):
        texts[page] += make.rows(lines, 60, 150, 8)
    assert sorted({line.box.page for line in read(make.pdf(*texts)).lines}) == pages


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_note_is_laid_out_however_its_page_is_shown(read, make, degrees):
    texts = list(map(make.prose, range(6)))
    texts[2] += make.at(60, 153, "4", 5) + make.at(63, 150, "Ann Quill, Slack Water, Leeds 1999.", 8)
    found = read(make.pdf(*texts, attributes=f"/Rotate {degrees}"))
    assert {line.box.page for line in found.lines} == {3}
    assert found.texts[-1] == "4Ann Quill, Slack Water, Leeds 1999."


def test_a_note_below_a_broken_word_is_laid_out(read, make):
    texts = list(map(make.prose, range(6)))
    texts[2] += make.at(60, 330, "and the tide of the har-") + make.at(60, 150, "4 Ann Quill, Slack Water, 1999.", 8)
    assert {line.box.page for line in read(make.pdf(*texts)).lines} == {3}


def test_the_spaces_and_hyphens_of_word_for_the_mac(read, make):
    note = "4 Quill, Slack Water, p. 12-14."
    options, codes = make.in_unicode(note)
    meant = {"0020": "0009000d002000a0", "002d": "002d00ad2010"}
    table = zlib.decompress(options["extra"].partition("stream\n")[2].encode("latin-1")).decode()
    for printed, written in meant.items():
        table = table.replace(f"<{printed}>", f"<{written}>")
    data = make.pdf("", "", make.at(60, 150, codes, 8), "", font=options["font"], extra=make.stream(table))
    assert read(data).texts == [note]


def test_notes_in_the_margin_stay_out_of_the_chart_beside_them(read, make):
    notes = [
        "1 Ann Quill, Slack Water,",
        "Leeds and London 1999,",
        "and her later writings.",
        "2 Pavel Lind, Salt, 2001.",
    ]
    scale = [make.at(x, 500 - 8.4 * n, 10 * n, 7) for x in (50, 430) for n in range(4)]
    chart = make.at(50, 520, "The height of the tide in the northern harbours") + "".join(scale)
    chart += make.at(380, 474.8, "1990", 7) + make.at(410, 474.8, "2000", 7)
    assert read(make.pdf(make.rows(notes, 470, 500, 7) + chart)).texts[-4:] == notes


def test_a_doi_at_the_foot_of_each_page_is_left_out(read, make):
    pages = [page + make.at(300, 40, "10.5555/mn.45") for page in (*map(make.prose, range(5)), make.listed())]
    assert read(make.pdf(*pages)).texts == ["References", *make.WORKS]
