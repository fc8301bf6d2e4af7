"""A page as pieces: runs of words on one baseline with no wide gap, turned so that most of the text is upright."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from citeparse.reading.document import Box
from citeparse.reading.pdf.glyphs import END_HYPHEN, REMOVED, Glyphs, Numbers
from citeparse.text.cleaning import clean

_WIDE_GAP = 0.8  # in font sizes: less than any gutter
_SPACES = np.array([ord(c) for c in REMOVED + " \t\r\n\xa0\u2002\u2003\u2009\u202f\u3000"])
_PRINTED_HYPHEN = re.compile(r"\x02|\xad$|(?<=\d)\xad|\xad(?=[\dA-Z])")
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


def rows_of(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The pieces by baseline from the top, each row from the left."""
    rows: list[list[Piece]] = []
    anchor = None
    for piece in sorted(pieces, key=lambda piece: piece.base):
        if anchor and piece.base - anchor.base < 0.5 * min(max(piece.size, anchor.size), 1.6 * piece.size):
            rows[-1].append(piece)
            anchor = max(anchor, piece, key=lambda piece: len(piece.text))
        else:
            rows.append([anchor := piece])
    for row in rows:
        row.sort(key=lambda piece: piece.left)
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
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    inked = ~np.isin(codes, _SPACES)
    joined = inked[:-1] & inked[1:] & (codes[:-1] != ord(END_HYPHEN))
    if not inked.any():
        return Sheet(number, crop[2] - crop[0], crop[3] - crop[1], rotation, [])
    firsts, lasts = np.flatnonzero(inked & ~np.r_[False, joined]), np.flatnonzero(inked & ~np.r_[joined, False])

    size, angle = glyphs.sizes_and_angles(lasts)
    turns = int(np.bincount(np.rint(angle).astype(int) % 4, lasts - firsts + 1).argmax())
    left, base, width, height = _upright(glyphs.origins(firsts), crop, turns)
    boxes = glyphs.boxes(lasts)
    (x1, y1, *_), (x2, y2, *_) = _upright(boxes[:, :2], crop, turns), _upright(boxes[:, 2:], crop, turns)
    right, tall = np.maximum(np.maximum(x1, x2), left), np.abs(y1 - y2)
    # A bitmap font has no size of its own.
    unsized = (size < tall / 4) | (size > 12 * tall)
    if unsized.any():
        size = np.where(unsized, size * np.percentile((tall / np.maximum(size, 1e-9))[unsized], 90) * 1.1, size)
    size = np.maximum(size, 1.0)
    shown = (np.abs((angle - turns + 2) % 4 - 2) < 0.1) & (right > 0) & (left < width) & (base > 0) & (base < height)

    gap, em = left[1:] - right[:-1], np.maximum(size[1:], size[:-1])
    apart = (gap > _WIDE_GAP * np.minimum(size[1:], size[:-1])) | (gap < -em) | (np.abs(np.diff(base)) > 0.55 * em)
    cuts = (np.flatnonzero(apart | ~shown[1:] | ~shown[:-1]) + 1).tolist()
    starts, ends, lefts, rights, bases, sizes = (a.tolist() for a in (firsts, lasts + 1, left, right, base, size))
    pieces: list[Piece] = []
    for first, stop in zip([0, *cuts], [*cuts, len(starts)], strict=True):
        if shown[first] and (words := _cleaned(text[starts[first] : ends[stop - 1]])):
            middle = (stop - first) // 2
            baseline, usual = sorted(bases[first:stop])[middle], sorted(sizes[first:stop])[middle]
            bold = glyphs.is_bold(starts[first]) and glyphs.is_bold((starts[stop - 1] + ends[stop - 1] - 1) // 2)
            raised = baseline - bases[first] > 0.18 * usual
            pieces.append(Piece(words, lefts[first], rights[stop - 1], baseline, usual, bold, raised, len(pieces)))
    return Sheet(number, width, height, (rotation - turns) % 4, pieces)


def _upright(points: Numbers, crop: tuple[float, ...], turns: int) -> tuple[Numbers, Numbers, float, float]:
    """The points' x and y from the top left, and the page's width and height, once it is turned clockwise."""
    x, y, width, height = points[:, 0] - crop[0], crop[3] - points[:, 1], crop[2] - crop[0], crop[3] - crop[1]
    for _ in range(turns):
        x, y, width, height = height - y, x, height, width
    return x, y, width, height


def _cleaned(text: str) -> str:
    if not text.isprintable():
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")  # joins surrogate pairs
        text = _PRINTED_HYPHEN.sub("-", text.replace(REMOVED, "")).translate(_TEX_CODES)
    return clean(text)
