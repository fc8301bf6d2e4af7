"""What cannot be read is refused or reported, with its cause."""

import random
import re

import pytest

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.messages import Notice

GLYPH_NUMBERS = "7KH WLGH LV NQRZQ WR KDYH EHHQ KLJKHVW LQ WKH QRUWK"  # as a font without a table of letters gives them
LOCK = f"/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>"
REFUSED = {
    "damaged": (lambda make: b"%PDF-1.4\nnothing more", "is damaged"),
    "blank": (lambda make: make.pdf(""), "holds no text.*--ocr"),
    "scanned": (lambda make: make.pdf(make.PICTURE, make.PICTURE), "pages 1–2 are scanned.*--ocr"),
    "scanned but for its cover": (
        lambda make: make.pdf(make.at(100, 600, "A library's cover sheet"), *[make.PICTURE] * 3),
        "pages 2–4 are scanned",
    ),
    "illegible": (lambda make: make.pdf(make.listed([GLYPH_NUMBERS] * 20)), "do not say which letters.*--ocr"),
    "encrypted": (lambda make: make.pdf(make.listed(), trailer=LOCK), "is encrypted.*password"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(read, make, case):
    data, cause = REFUSED[case]
    with pytest.raises(CiteparseError) as refusal:
        read(data(make))
    assert re.search(cause, refusal.value.notice.words("cli"))


def test_too_many_pages_are_refused(read, make, monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_PAGES", 2)
    with pytest.raises(CiteparseError, match="has 3 pages, past the limit of 2"):
        read(make.pdf("", "", ""))


@pytest.mark.parametrize(("scale", "pages"), [(1, [2, 3]), (0.5, [2])])
def test_scanned_pages_among_others_are_reported(read, make, scale, pages):
    form = make.stream(make.PICTURE, "/Subtype/Form/BBox[0 0 600 800]")
    contents = make.listed(), make.PICTURE, f"{scale} 0 0 {scale} 0 0 cm /X Do", make.prose(1)
    found = read(make.pdf(*contents, resources="/XObject<</X 3 0 R>>", extra=form))
    assert found.texts[1:9] == make.WORKS
    assert found.notices == [Notice("pages-scanned", pages=pages)]
    assert found.notices[0].lost


def test_a_page_that_is_missing_is_reported(read, make):
    found = read(make.pdf(make.listed(), make.prose(1)).replace(b"7 0 obj", b"70 0 obj"))
    assert found.notices == [Notice("pages-unreadable", pages=[2])]


def test_a_file_that_is_cut_short_is_reported(read, make):
    update = b"\n9 0 obj\n<</Length 90>>stream\nBT"
    assert read(make.pdf(make.listed()) + update).notices == [Notice("pdf-cut-short")]
    assert read(make.pdf(make.listed()) + b"\n<html>a server's footer</html>" + bytes(2000)).notices == []


def test_a_blank_block_is_reported(read, make):
    rng = random.Random(0)
    data = make.pdf(make.listed(), make.rows([f"{rng.random()} tides" for _ in range(400)]))
    start = data.rindex(b"endstream") - 2000
    (notice,) = read(data[:start] + bytes(1024) + data[start + 1024 :]).notices
    assert (notice.code, notice.lost) == ("pdf-zeroed", True)


def test_the_zeros_of_a_black_picture_are_no_damage(read, make):
    plain = f"<</Length 3000>>stream\n{chr(0) * 3000}\nendstream"
    for picture in (plain, make.stream(chr(0) * 3_000_000)):
        assert bytes(512) in (data := make.pdf(make.listed(), extra=picture))
        assert read(data).notices == []
