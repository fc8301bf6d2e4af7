"""Putting a page's pieces in reading order, as lines that know their column.

The page is cut at the gutter that parts the most text, between whatever spans that gutter, and each part likewise.
The order of drawing settles only what the geometry leaves open.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from citeparse.reading.document import Box
from citeparse.reading.pdf.furniture import rows_of
from citeparse.reading.pdf.pieces import Piece, Sheet

_NARROWEST = 8.0  # column, in font sizes
_CELL_GAP = 1.6
_DEEPEST = 5
_CANDIDATES = 6


class Line(NamedTuple):
    """A printed line. Distances are in points on the upright page."""

    text: str
    left: float
    right: float
    base: float
    size: float
    bold: bool
    raised: bool  # it begins with a superscript
    cells: int  # the parts that wide gaps cut it into, a label aside
    column: tuple[int, int]  # its page, and its column's place on that
    box: Box


def columns_of(sheet: Sheet) -> list[list[Line]]:
    parts = enumerate(_parts(sheet.pieces, 0))
    return [[_line(row, sheet, place) for row in rows_of(part)] for place, part in parts if part]


def _line(row: Sequence[Piece], sheet: Sheet, place: int) -> Line:
    main = max(row, key=lambda piece: len(piece.text))
    first, text, cells = row[0], row[0].text, 1
    for before, piece in pairwise(row):
        gap = (piece.left - before.right) / main.size
        if piece.text == before.text and abs(piece.left - before.left) < 1:  # printed twice, to look bold
            continue
        cells += gap > _CELL_GAP and (before is not first or len(first.text) > 8)
        text += piece.text if -1 < gap < 0.12 else f" {piece.text}"
    right = max(piece.right for piece in row)
    box = sheet.box(first.left, main.base - 0.85 * main.size, right, main.base + 0.25 * main.size)
    raised = first.raised or main.base - first.base > 0.18 * main.size
    return Line(text, first.left, right, main.base, main.size, main.bold, raised, cells, (sheet.number, place), box)


def _parts(pieces: list[Piece], depth: int) -> Iterator[list[Piece]]:
    cuts = [_cut(pieces, gutter) for gutter in _gutters(pieces)] if depth < _DEEPEST else []
    parted, parts = max(cuts, key=lambda cut: cut[0], default=(0, []))
    if not parted:
        yield pieces
        return
    for part in parts:
        yield from _parts(part, depth + 1)


def _gutters(pieces: Sequence[Piece]) -> list[float]:
    """Places just left of where lines begin, with room for a column further left."""
    wide = [piece for piece in pieces if piece.right - piece.left > _NARROWEST * piece.size]
    if len(wide) < 3:
        return []
    nearest = min(piece.right for piece in wide)
    starts = Counter(round(piece.left) for piece in wide if piece.left > nearest)
    gutters: list[float] = []
    for start, _ in starts.most_common(_CANDIDATES):
        # Labels and the first lines of hanging paragraphs begin further left than most lines do.
        lefts = {start, *(round(piece.left) for piece in pieces if start - 45 < piece.left < start)}
        near = [piece for piece in pieces if piece.left < start and piece.right > start - 47]
        ends = sorted(piece.right for piece in near if piece.left < start - 45)

        def fault(x: int, near: list[Piece] = near, ends: list[float] = ends) -> tuple[int, int]:
            return sum(piece.left < x - 1.5 < piece.right for piece in near), x

        gutter = min(lefts, key=fault) - 1.5
        if gutter not in gutters:
            gutters.append(gutter)
    return gutters


def _cut(pieces: Sequence[Piece], gutter: float) -> tuple[int, list[list[Piece]]]:
    """How many characters the gutter parts, and the parts in reading order."""
    spanning = [piece for piece in pieces if piece.left < gutter < piece.right and not _juts_out(piece, gutter, pieces)]
    levels = sorted(piece.base for piece in spanning)
    bands: dict[int, list[Piece]] = {}
    for piece in pieces:
        place = bisect_left(levels, piece.base - 0.4 * piece.size)
        spans = place < len(levels) and levels[place] < piece.base + 0.4 * piece.size
        bands.setdefault(2 * place + spans, []).append(piece)
    parted, parts = 0, [list[Piece]()]
    for place in sorted(bands):
        for band in [bands[place]] if place % 2 else _storeys(bands[place], gutter):
            left, right = [p for p in band if p.left < gutter], [p for p in band if p.left >= gutter]
            if place % 2 == 0 and _are_columns(left, right):
                parted += min(sum(len(piece.text) for piece in side) for side in (left, right))
                parts += [left, right, []]
            else:
                parts[-1] += band
    return parted, [part for part in parts if part]


def _juts_out(piece: Piece, gutter: float, pieces: Sequence[Piece]) -> bool:
    """Whether this is an overfull line, such as a long address, that runs into the next column."""
    if piece.right - gutter > gutter - piece.left or len(piece.text) < 12 * piece.text.count(" "):
        pass
    if piece.right - gutter > 0.5 * (gutter - piece.left):
        return False
    return any(
        gutter <= other.left < min(piece.right, gutter + 45) + piece.size
        and abs(other.base - piece.base) < piece.size
        and other.right - other.left > _NARROWEST * other.size
        and abs(other.order - piece.order) > 3
        for other in pieces
    )


def _are_columns(left: Sequence[Piece], right: Sequence[Piece]) -> bool:
    wide = [sum(piece.right - piece.left > _NARROWEST * piece.size for piece in side) for side in (left, right)]
    if not all(wide):
        return False
    drawn_in_turn = max(piece.order for piece in left) < min(piece.order for piece in right)
    return min(wide) > 2 or (drawn_in_turn and len(left) > 1 and min(p.base for p in right) < max(p.base for p in left))


def _storeys(band: list[Piece], gutter: float) -> list[list[Piece]]:
    """The band, cut at each gap across both columns where all above was drawn before all below."""
    band = sorted(band, key=lambda piece: piece.base)
    gaps = [
        i for i in range(1, len(band)) if band[i].base - band[i - 1].base > 2.2 * min(band[i].size, band[i - 1].size)
    ]
    storeys, start = [], 0
    for gap in gaps:
        above, below = band[start:gap], band[gap:]
        right_above = [piece.order for piece in above if piece.left >= gutter]
        left_below = [piece.order for piece in below if piece.left < gutter]
        in_columns = (
            sum((a.left < gutter) != (b.left < gutter) for a, b in pairwise(sorted(above, key=lambda p: p.order))) < 3
        )
        if len(right_above) > 1 and left_below and in_columns and max(right_above) < min(left_below):
            storeys.append(above)
            start = gap
    return [*storeys, band[start:]]
