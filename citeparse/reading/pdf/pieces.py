"""A page as pieces: runs of words on one baseline with no wide gap, turned so that most of the text is upright."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from citeparse.reading.document import Box
from citeparse.reading.pdf.glyphs import END_HYPHEN, REMOVED, Glyphs, Indices, Numbers
from citeparse.text.cleaning import clean

_WIDE_GAP = 0.75  # in font sizes: less than any gutter
_LEFT, _BASE = attrgetter("left"), attrgetter("base")
_THIN_SPACE = 0.11
_SAMPLE = 25  # words, which give a page's direction and usual size
_SMALLEST = 2.5  # size that can be meant
_SMALL_CAPITALS = 1.6  # the most by which a line's own size exceeds that of small capitals or addresses in it
_DENSE = 0.045
_IS_SPACE = np.array(
    [(chr(code).isspace() and not 0x1C <= code <= 0x1F) or chr(code) == REMOVED for code in range(0x3002)]
)
# A ligature's letters may not fill its width.
_AROUND_SPACE = re.compile(r"[^\s(\[/–\x00-\x1f\u3000-\uffff-](?<!f[fil])[^\W_\u3000-\uffff]")
_PRINTED_HYPHEN = re.compile(r"\xad$|(?<=\d)\xad|\xad(?=[\dA-Z])")
# Where TeX's bitmap fonts, which name no characters, have their quotation marks, dashes and ligatures.
_TEX_CODES = str.maketrans(
    {"\x10": "“", "\x11": "”", "\x15": "–", "\x16": "—", "\x1b": "ff", "\x1c": "fi", "\x1d": "fl", "\x1e": "ffi"}
)


class Piece(NamedTuple):
    """Distances are in points from the top left corner of the upright page."""

    text: str
    left: float
    right: float
    base: float
    size: float
    bold: bool
    raised: bool  # it begins with a superscript
    order: int  # of drawing


class Sheet(NamedTuple):
    """A page. `turns` are the clockwise quarter turns from its upright text to the page as a viewer shows it."""

    number: int
    width: float
    height: float
    turns: int
    pieces: list[Piece]

    def box(self, left: float, top: float, right: float, bottom: float) -> Box:
        """Where a viewer shows this part of the upright page."""
        width, height = self.width, self.height
        for _ in range(self.turns):
            left, top, right, bottom, width, height = height - bottom, left, height - top, right, height, width
        return Box(self.number, round(left, 1), round(top, 1), round(right, 1), round(bottom, 1))


class _Frame(NamedTuple):
    """From the PDF's coordinates to those of the upright page, which is the cropped page turned clockwise."""

    crop: tuple[float, ...]
    turns: int

    def size(self) -> tuple[float, float]:
        width, height = self.crop[2] - self.crop[0], self.crop[3] - self.crop[1]
        return (height, width) if self.turns % 2 else (width, height)

    def points(self, points: Numbers) -> tuple[Numbers, Numbers]:
        left, bottom, right, top = self.crop
        x, y = points.T
        return ((x - left, top - y), (y - bottom, x - left), (right - x, y - bottom), (top - y, right - x))[self.turns]

    def spans(self, boxes: Numbers) -> tuple[Numbers, Numbers, Numbers]:
        """Left edges, right edges and heights."""
        (x1, y1), (x2, y2) = self.points(boxes[:, :2]), self.points(boxes[:, 2:])
        return np.minimum(x1, x2), np.maximum(x1, x2), np.abs(y1 - y2)


def rows_of(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The pieces by baseline from the top, each row from the left."""
    rows: list[list[Piece]] = []
    anchor = None
    for piece in sorted(pieces, key=_BASE):
        if anchor and piece.base - anchor.base < 0.5 * min(max(piece.size, anchor.size), 1.6 * piece.size):
            rows[-1].append(piece)
            anchor = piece if len(piece.text) > len(anchor.text) else anchor
        else:
            rows.append([anchor := piece])
    for row in rows:
        row.sort(key=_LEFT)
    return rows


def read_sheet(page: Any, number: int) -> Sheet:
    """The text of a pypdfium2 page, but for what is cropped away or runs in another direction, as stamps do."""
    text_page = page.get_textpage()
    try:
        return _read(Glyphs(text_page.raw), number, page.get_bbox(), page.get_rotation() // 90)
    finally:
        text_page.close()


def _read(glyphs: Glyphs, number: int, crop: tuple[float, ...], rotation: int) -> Sheet:
    text = glyphs.text()
    firsts, lasts = _words(text)
    if not len(firsts):
        return Sheet(number, crop[2] - crop[0], crop[3] - crop[1], rotation, [])
    sample = np.linspace(0, len(firsts) - 1, min(_SAMPLE, len(firsts))).astype(np.intp)
    sizes, angles = glyphs.sizes_and_angles(lasts[sample])
    frame = _Frame(crop, int(np.bincount(np.rint(angles).astype(int) % 4, (lasts - firsts + 1)[sample]).argmax()))
    left, base = frame.points(glyphs.origins(firsts))
    _, right, tall = frame.spans(glyphs.boxes(lasts))
    right = np.maximum(left, right)

    # Asking for each word's size would take too long, so heights stand in for sizes until the pieces are known.
    usual = float(np.sort(sizes)[len(sizes) // 2])
    em = np.clip(tall, 0.7 * usual, 1.2 * usual) if usual > _SMALLEST else np.full(len(tall), np.percentile(tall, 80))
    gap, larger = left[1:] - right[:-1], np.maximum(em[1:], em[:-1])
    apart = (gap > _WIDE_GAP * np.minimum(em[1:], em[:-1])) | (gap < -larger) | (np.abs(np.diff(base)) > 0.5 * larger)
    starts, ends = np.flatnonzero(np.append(True, apart)), np.flatnonzero(np.append(apart, True))
    middles = (starts + ends + 1) // 2
    inner = (firsts[middles] + lasts[middles]) // 2
    size, angle = glyphs.sizes_and_angles(inner)
    # Two more samples are taken, unless the piece is all in the page's usual type.
    quarters = np.array([(starts + middles) // 2, (middles + ends) // 2])
    mixed = (np.abs(tall[quarters] - tall[middles]).max(axis=0) > 0.01) | (np.abs(size - usual) > 0.01)
    samples = np.tile(size, (3, 1))
    samples[1:, mixed] = glyphs.sizes_and_angles(firsts[quarters[:, mixed].ravel()])[0].reshape(2, -1)
    _, size, largest = np.sort(samples, axis=0)
    size = np.where(largest < _SMALL_CAPITALS * size, largest, size)
    size = np.where(size > _SMALLEST, size, np.maximum(1.0, 1.1 * em[middles]))  # a bitmap font has no size
    closing, lone = base[ends], starts == ends
    closing[lone] = frame.points(glyphs.origins(lasts[ends[lone]]))[1]  # a lone word may begin with a raised mark
    baseline = np.sort([base[middles], closing, frame.points(glyphs.origins(inner))[1]], axis=0)[1]
    width, height = frame.size()
    shown = np.abs((angle - frame.turns + 2) % 4 - 2) < 0.1
    shown &= (right[ends] > 0) & (left[starts] < width) & (baseline > 0) & (baseline < height)

    raised = baseline - base[starts] > 0.18 * size
    columns = (firsts[starts], inner, lasts[ends], left[starts], right[ends], baseline, size, raised)
    # Measuring each character is dear, so it is kept for pages with as many stops as references have.
    spaces = _lost_spaces(glyphs, frame, text) if sum(map(text.count, ".,;:")) > _DENSE * len(text) else []
    text = _without_false_spaces(text, firsts, lasts, gap / larger)
    pieces: list[Piece] = []
    for first, middle, last, x1, x2, y, points, is_raised in zip(
        *(column[shown].tolist() for column in columns), strict=True
    ):
        words = text[first : last + 1]
        if spaces and (lost := spaces[bisect_right(spaces, first) : bisect_right(spaces, last)]):
            words = " ".join([text[start:end] for start, end in pairwise([first, *lost, last + 1])])
        if words := words if words.isascii() and words.isprintable() and "  " not in words else _cleaned(words):
            bold = glyphs.is_bold(middle) and glyphs.is_bold(first) and glyphs.is_bold(last)
            pieces.append(Piece(words, x1, x2, y, points, bold, is_raised, len(pieces)))
    return Sheet(number, width, height, (rotation - frame.turns) % 4, pieces)


def _words(text: str) -> tuple[Indices, Indices]:
    """The first and the last character of each."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    inked = ~_IS_SPACE[np.minimum(codes, len(_IS_SPACE) - 1)]
    joined = inked[:-1] & inked[1:] & (codes[:-1] != ord(END_HYPHEN))
    return np.flatnonzero(inked & ~np.append(False, joined)), np.flatnonzero(inked & ~np.append(joined, False))


def _lost_spaces(glyphs: Glyphs, frame: _Frame, text: str) -> list[int]:
    """The characters that follow a space which PDFium overlooks, as it often does where the font changes."""
    left, right, tall = frame.spans(glyphs.boxes(np.arange(len(text))))
    gaps = np.r_[0, (left[1:] - right[:-1]) / np.maximum(1.0, np.minimum(tall[1:], tall[:-1])), 0]
    spacing = np.minimum(gaps[:-2], gaps[2:]).clip(0)  # of the letters on either side
    excess = np.where(gaps[1:-1] < 1, gaps[1:-1] - spacing, 0)
    # Letters that were placed on a screen's pixels, or by OCR, stand unevenly within their words.
    small = np.frombuffer(text.encode("ascii", "replace"), np.uint8) >= ord("a")
    within = np.sort(excess[small[1:] & small[:-1]])
    uneven = 2 * within[-1 - len(within) // 30] if len(within) else 0
    wide = np.flatnonzero(excess > max(_THIN_SPACE, min(uneven, 0.3))) + 1
    return [index for index in wide.tolist() if _AROUND_SPACE.fullmatch(text, index - 1, index + 1)]


def _without_false_spaces(text: str, firsts: Indices, lasts: Indices, gaps: Numbers) -> str:
    """Some programs write a space of no width at each place where a word could have been hyphenated."""
    widths = np.where(firsts[1:] == lasts[:-1] + 2, np.abs(gaps), 1)
    if not 0.03 * len(gaps) < (widths < 0.02).sum() < 0.7 * len(gaps):
        return text
    characters = list(text)
    for last in lasts[:-1][widths < 0.08].tolist():  # with some kerning
        characters[last + 1] = REMOVED
    return "".join(characters)


def _cleaned(text: str) -> str:
    text = text.replace(END_HYPHEN, "-")
    if not text.isprintable():
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")  # joins surrogate pairs
        text = _PRINTED_HYPHEN.sub("-", text.replace(REMOVED, "")).translate(_TEX_CODES)
    return clean(text)
