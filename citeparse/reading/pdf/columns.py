"""Putting a page's pieces in reading order, as lines that know their column.

The page is cut at the gutter that parts the most text, between whatever spans that gutter, and each part likewise.
The order of drawing settles only what the geometry leaves open.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from citeparse.reading.finding.words import Words
from citeparse.reading.pdf.pieces import Piece, Sheet, rows_of

_NARROWEST = 8.0  # column, in font sizes
_WIDEST_LABEL = 90  # in points
_MARGIN = 0.07  # of a page's height
_DEEPEST = 5
_CANDIDATES = 6
_RULE = re.compile(r"[-_–—―─ ]{5,}")  # a typed one
_ADDRESS = re.compile(r"(?:[^\W\d]{3}: ?)?[^\s/=_]*[/=_]\S+(?: \S{1,12}){0,2}")


class Line(NamedTuple):
    """A printed line. Distances are in points on the upright page."""

    text: str
    left: float
    right: float
    base: float
    size: float
    bold: bool
    raised: bool  # it begins with a superscript
    cells: tuple[tuple[float, float], ...]  # the edges of what follows each wide gap
    column: tuple[int, int]  # its page, and its column's place on that


def columns_of(sheet: Sheet, words: Words) -> list[list[Line]]:
    parts = (part for region in _regions(sheet) for part in _parts(region, 0))
    columns = (_lines(part, (sheet.number, place), words) for place, part in enumerate(parts))
    return [column for column in columns if column]


def _lines(pieces: Sequence[Piece], column: tuple[int, int], words: Words) -> list[Line]:
    lines: list[Line] = []
    for row in rows_of(pieces):
        first = row[0]
        beside = len(row) > 1 and row[1].left - first.right > 1.5 * first.size and first.text[-1] not in ".,;)"
        if beside and _is_wide(row[-1]) and words.heading(first.text) == "list":
            # A heading in the margin is put above its text.
            lines.append(_line([first._replace(base=first.base - 1.5 * first.size, bold=True)], column))
            del row[0]
        elif len(row) == 1 and _RULE.fullmatch(first.text):
            continue
        line = _line(row, column)
        if lines and line.size < (above := lines[-1]).size < 1.4 * line.size and _is_rest_of(line, above):
            line = line._replace(size=above.size)
        lines.append(line)
    return lines


def _is_rest_of(line: Line, above: Line) -> bool:
    """Whether this is an address in smaller type, which fills a line of the paragraph above."""
    is_address = _ADDRESS.fullmatch(line.text) or (" " not in line.text and "/" in above.text.rpartition(" ")[2])
    return bool(is_address) and line.base - above.base < 1.6 * above.size and not line.raised


def _line(row: Sequence[Piece], column: tuple[int, int]) -> Line:
    main = first = row[0]
    if len(row) == 1:
        return Line(first.text, first.left, first.right, first.base, first.size, first.bold, first.raised, (), column)
    text, right, cells = first.text, first.right, []
    for before, piece in pairwise(row):
        if piece.text == before.text and abs(piece.left - before.left) < 1:  # printed twice, to look bold
            continue
        main = piece if len(piece.text) > len(main.text) else main
        gap = (piece.left - before.right) / main.size
        if gap > 0.8:
            cells.append((piece.left, piece.right))
        text += piece.text if -1 < gap < 0.12 else f" {piece.text}"
        right = max(right, piece.right)
    gaps = [after.left - before.right for before, after in pairwise(row)][-3:]
    if len(gaps) > 1 and max(gaps) - min(gaps) < 0.3 and " " not in main.text and sum(map(str.isalpha, text)) > 10:
        cells = []  # the words of a stretched line
    base, size = main.base, main.size
    raised = first.raised or base - first.base > 0.18 * size
    return Line(text, first.left, right, base, size, main.bold, raised, tuple(cells), column)


def _regions(sheet: Sheet) -> list[list[Piece]]:
    """The page, cut between sets of columns that were drawn one below the other, since their gutters may differ."""
    # What stands at the very head or foot may be drawn at any time.
    pieces = [piece for piece in sheet.pieces if _MARGIN < piece.base / sheet.height < 1 - _MARGIN]
    turns = [b for a, b in pairwise(pieces) if b.left > a.right and a.base - b.base > 1.5 * a.size and _is_wide(b, 0.5)]
    if len(turns) < 2:
        return [sheet.pieces]
    lowest = list(accumulate((piece.base for piece in pieces), max))
    highest = list(accumulate((piece.base for piece in reversed(pieces)), min))[::-1]
    cuts, last = list[float](), -1
    for index, piece in enumerate(pieces[1:], 1):
        if highest[index] - lowest[index - 1] > 1.8 * piece.size and any(
            last < turn.order < piece.order < turns[-1].order for turn in turns
        ):
            cuts.append(lowest[index - 1] + piece.size / 2)
            last = piece.order
    regions: list[list[Piece]] = [[] for _ in range(len(cuts) + 1)]
    for piece in sheet.pieces:
        regions[bisect_left(cuts, piece.base)].append(piece)
    return regions


def _parts(pieces: list[Piece], depth: int) -> Iterator[list[Piece]]:
    parted, parts = 0, list[list[Piece]]()
    plenty = sum(len(piece.text) for piece in pieces) / 4
    for gutter in _gutters(pieces) if depth < _DEEPEST else ():
        parted, parts = max((parted, parts), _cut(pieces, gutter), key=lambda cut: cut[0])
        if parted > plenty:
            break
    if not parted:
        yield pieces
        return
    for part in parts:
        yield from _parts(part, depth + 1)


def _is_wide(piece: Piece, times: float = 1) -> bool:
    return piece.right - piece.left > times * _NARROWEST * piece.size


def _gutters(pieces: Sequence[Piece]) -> list[float]:
    """Places just left of where lines begin, with room for a column further left. The likeliest come first."""
    wide = [piece for piece in pieces if piece.right - piece.left > _NARROWEST * piece.size]
    nearest = min((piece.right for piece in wide), default=0.0)
    starts = Counter(round(piece.left) for piece in wide if piece.left > nearest)
    # The last column may hold only a few words, but they are drawn after the foot of the one before.
    turns = [b.left for a, b in pairwise(pieces) if a.base - b.base > 3 * a.size and b.left > a.right][-_CANDIDATES:]
    last = [x - 1 for x in turns if 5 * sum(piece.right > x for piece in wide) < len(wide)]
    if not starts:
        return last
    lefts, rights = sorted(piece.left for piece in pieces), sorted(piece.right for piece in pieces)
    gutters = []
    for start, _ in starts.most_common(_CANDIDATES):
        # Labels and the first lines of hanging paragraphs begin further left than most lines do.
        near = lefts[bisect_left(lefts, max(nearest, start - _WIDEST_LABEL)) : bisect_left(lefts, start + 1)]
        crossed = {x - 1: bisect_left(lefts, x - 1) - bisect_left(rights, x - 1) for x in near}
        fewest = min(crossed.values())
        gutters.append(min(x for x, count in crossed.items() if count == fewest))
    return list(dict.fromkeys(gutters + last))


def _cut(pieces: Sequence[Piece], gutter: float) -> tuple[int, list[list[Piece]]]:
    """How many characters the gutter parts, and the parts in reading order."""
    levels = sorted(_spanning(pieces, gutter))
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
                # A centred heading may stand over a middle column, and cross no gutter.
                first, top = min(piece.order for piece in left), min(piece.base for piece in left)
                over = [piece for piece in right if piece.order < first and piece.base < top - piece.size]
                over *= len(over) < 3
                parts += [over, left, [piece for piece in right if piece not in over], []]
            else:
                parts[-1] += band
    return parted, [part for part in parts if part]


def _spanning(pieces: Sequence[Piece], gutter: float) -> Iterator[float]:
    """The baselines of the lines, and of the rows of tables, that cross the gutter."""
    beyond = [piece for piece in pieces if gutter <= piece.left < gutter + _WIDEST_LABEL]
    beyond.sort(key=lambda piece: piece.base)
    bases = [piece.base for piece in beyond]
    for piece in pieces:
        if piece.left < gutter < piece.right:
            # An overfull line, such as a long address, only runs into the next column's text.
            beside = beyond[bisect_left(bases, piece.base - piece.size) : bisect_left(bases, piece.base + piece.size)]
            juts = piece.right - gutter < 0.5 * (gutter - piece.left)
            if not (juts and any(abs(other.order - piece.order) > 3 for other in beside)):
                yield piece.base
    drawn = sorted(pieces, key=lambda piece: piece.order)
    across = [(a, b) for a, b in pairwise(drawn) if a.left < gutter <= b.left and abs(a.base - b.base) < 0.4 * a.size]
    by_rows = sum(_is_wide(a, 1.5) and _is_wide(b, 1.5) for a, b in across) > max(2, sum(map(_is_wide, beyond)) / 4)
    if not by_rows:
        yield from (a.base for a, _ in across)


def _are_columns(left: Sequence[Piece], right: Sequence[Piece]) -> bool:
    wide = [sum(map(_is_wide, side)) for side in (left, right)]
    if not (left and right and any(wide)):
        return False
    drawn_in_turn = max(piece.order for piece in left) < min(piece.order for piece in right)
    side_by_side = min(piece.base for piece in right) < max(piece.base for piece in left)
    have_text = all(wide) or wide[0] > 2 or _has_line(right if wide[0] else left)
    return min(wide) > 2 or (drawn_in_turn and side_by_side and have_text)


def _has_line(pieces: Sequence[Piece]) -> bool:
    """Whether a row is as wide as a line of a column, though it was stretched until it fell into words."""
    return any(sum(p.right - p.left for p in row) > _NARROWEST * row[0].size for row in rows_of(pieces))


def _storeys(band: list[Piece], gutter: float) -> list[list[Piece]]:
    """The band, cut at each gap across both columns where all above was drawn, column by column, before all below."""
    band = sorted(band, key=lambda piece: piece.base)
    unseen = 1 << 30
    first_below = list(accumulate((p.order if p.left < gutter else unseen for p in reversed(band)), min))[::-1]
    storeys: list[list[Piece]] = [[]]
    last_left, first_right, last_right = -1, unseen, -1
    for index, piece in enumerate(band):
        gap = piece.base - band[index - 1].base > 2.2 * min(piece.size, band[index - 1].size)
        if gap and last_left < first_right < last_right < first_below[index] < unseen:
            storeys.append([])
            last_left, first_right, last_right = -1, unseen, -1
        storeys[-1].append(piece)
        if piece.left < gutter:
            last_left = max(last_left, piece.order)
        else:
            first_right, last_right = min(first_right, piece.order), max(last_right, piece.order)
    return storeys
