"""Putting a page's pieces in reading order, column by column.

The page is cut at the gutter that parts the most text, between whatever spans that gutter, and each part likewise.
The order of drawing settles only what the geometry leaves open.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from citeparse.readers.pdf.sheet import Piece, Sheet

_NARROWEST = 8.0  # column, in font sizes
_WIDEST_LABEL = 90  # in points
_MARGIN = 0.07  # of a page's height
_NARROWEST_GUTTER = 4  # in points
_LONGEST_WORD = 25
_DEEPEST = 5
_CANDIDATES = 6


def columns_of(sheet: Sheet) -> list[list[Piece]]:
    return [part for region in _regions(sheet) for part in _parts(region, 0)]


def _regions(sheet: Sheet) -> list[list[Piece]]:
    """The page, cut between sets of columns that were drawn one below the other, since their gutters may differ."""
    # What stands at the very head or foot may be drawn at any time.
    pieces = [piece for piece in sheet.pieces if _MARGIN < piece.base / sheet.height < 1 - _MARGIN]
    turns = [b for a, b in pairwise(pieces) if b.left > a.right and a.base - b.base > 1.5 * a.size and is_wide(b, 0.5)]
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


def is_wide(piece: Piece, times: float = 1) -> bool:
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
    gutters: list[float] = []
    for start, _ in starts.most_common(_CANDIDATES):
        # Labels and the first lines of hanging paragraphs begin further left than most lines do.
        near = lefts[bisect_left(lefts, max(nearest, start - _WIDEST_LABEL)) : bisect_left(lefts, start + 1)]
        crossed = {x - 1: bisect_left(lefts, x - 1) - bisect_left(rights, x - _NARROWEST_GUTTER) for x in near}
        fewest = min(crossed.values())
        clearest = [x for x, count in crossed.items() if count == fewest]
        gutters += clearest[0], clearest[-1]  # what stands between the two may be labels, or the edge of a figure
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
            # Where that column has ended, it shows by being drawn later, though it stands higher.
            is_address = len(piece.text.rpartition(" ")[2]) > _LONGEST_WORD
            precedes = is_address and any(other.base < piece.base and other.order > piece.order for other in beyond)
            if not (precedes or (juts and any(abs(other.order - piece.order) > 3 for other in beside))):
                yield piece.base
    drawn = sorted(pieces, key=lambda piece: piece.order)
    across = [(a, b) for a, b in pairwise(drawn) if a.left < gutter <= b.left and abs(a.base - b.base) < 0.4 * a.size]
    by_rows = sum(is_wide(a, 1.5) and is_wide(b, 1.5) for a, b in across) > max(1, sum(map(is_wide, beyond)) / 4)
    if not by_rows:
        yield from (a.base for a, _ in across)


def _are_columns(left: Sequence[Piece], right: Sequence[Piece]) -> bool:
    wide = [sum(map(is_wide, side)) for side in (left, right)]
    if not (left and right and any(wide)):
        return False
    drawn_in_turn = max(piece.order for piece in left) < min(piece.order for piece in right)
    # The notes in a margin may be drawn before the text.
    drawn_in_turn |= wide[1] > 2 and max(piece.order for piece in right) < min(piece.order for piece in left)
    side_by_side = min(piece.base for piece in right) < max(piece.base for piece in left)
    have_text = all(wide) or wide[0] > 2
    return min(wide) > 2 or (_is_flush(left) and _is_flush(right)) or (drawn_in_turn and side_by_side and have_text)


def _is_flush(pieces: Sequence[Piece]) -> bool:
    """Whether two long lines begin at one margin."""
    margins = [round(piece.left) for piece in pieces if is_wide(piece, 2)]
    return len(set(margins)) < len(margins)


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
