"""Leaving out what belongs to the page and not to the text: running heads, page numbers and stamps."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from citeparse.readers.pdf.sheet import Piece, Sheet, rows_of

_EDGE_ROWS = 4  # at the top and at the bottom
_NEAR_PAGES = 4
_LONG_HEAD = 14  # letters, which do not recur by chance
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_PAGE_NUMBER = re.compile(r"[-–—|\[(\s]*(?:\d{1,4}|[ivxlc]{1,6})(?: ?/ ?\d{1,4})?[-–—|\])\s]*")
_OUTER_NUMBER = re.compile(r"^\d{1,5}\b(?![.)])|(?<![-–:\d])\b\d{1,5}(?=(?: \w{1,3} \d+| ?/ ?\d+)?$)")

_Key = str | int
"""What stays the same from page to page: the letters of a head, or a number less the place of its page."""


class _Edge(NamedTuple):
    """One of a page's outermost rows."""

    page: int
    pieces: list[Piece]
    detached: bool  # a gap parts it from the text
    depth: int  # the rows further out

    def spot(self) -> tuple[int, int]:
        return round(self.pieces[0].base / 2), round(self.pieces[0].size)


class _Recurrence:
    """What the edges of other pages have in common with a piece."""

    def __init__(self, edges: Sequence[_Edge], skipped: Mapping[int, str]) -> None:
        self._bases: dict[int, dict[_Key, list[float]]] = defaultdict(dict)  # by page
        for page, pieces, *_ in edges:
            for piece in pieces:
                keys: list[_Key] = [_letters(piece.text), *_offsets(piece.text, page)]
                for key in keys:
                    self._bases[page].setdefault(key, []).append(piece.base)
        # Of a page that was not laid out, the lines that were drawn first and last stand in for its edges.
        self._outer: dict[int, list[str]] = defaultdict(list)
        for page in skipped.keys() & {other for own in self._bases for other in _near(own)}:
            lines = skipped[page].split("\r\n")
            for line in (*lines[:2], *lines[-3:]):
                self._outer[page].append(_letters(line))
                self._bases[page] |= {offset: [] for offset in _offsets(line.strip(), page)}

    def same_words(self, piece: Piece, page: int) -> int:
        """The pages nearby that have its words at its height."""
        if not (letters := _letters(piece.text)):
            return 0
        outers = (self._outer[other] for other in _near(page))
        alike = sum(letters in (" ".join(outer) if len(letters) > _LONG_HEAD else outer) for outer in outers)
        return self._level_with(piece, letters, page) + (alike if alike > 1 else 0)  # one may be the table of contents

    def same_count(self, piece: Piece, page: int) -> int:
        """The pages nearby whose numbers count on from one in it, if no other number on its page does better."""
        if not (offsets := _offsets(piece.text, page)):
            return 0
        own = (key for key in self._bases[page] if isinstance(key, int))
        anywhere = {offset: sum(offset in self._bases[other] for other in _near(page)) for offset in own}
        # The label of a reference may happen to be its page's number, but it does not stand where the others do.
        is_bare = _PAGE_NUMBER.fullmatch(piece.text)
        best = max(anywhere[offset] if is_bare else self._level_with(piece, offset, page) for offset in offsets)
        return best if best >= max(anywhere.values()) - 1 else 0

    def _level_with(self, piece: Piece, key: _Key, page: int) -> int:
        nearby = (self._bases[other].get(key) for other in _near(page))
        return sum(any(abs(base - piece.base) < piece.size for base in bases) for bases in nearby if bases)


def without_furniture(sheets: Sequence[Sheet], skipped: Mapping[int, str]) -> list[Sheet]:
    """`skipped` has the plain text of the document's other pages."""
    edges = [edge for sheet in sheets for edge in _edges(sheet)]
    recurrence = _Recurrence(edges, skipped)
    dropped, spots, exposed = _fixtures(sheets), Counter[tuple[int, int]](), True
    for edge in edges:
        # Rows are peeled from the outside. Beneath one that stays, only what recurs often is furniture.
        exposed = exposed or edge.depth == 0
        found = _furniture(edge._replace(detached=edge.detached and exposed), recurrence, len(sheets))
        exposed = exposed and len(found) == len(edge.pieces)
        dropped.update((edge.page, piece.order) for piece in found)
        spots[edge.spot()] += edge.detached and any(_letters(piece.text) for piece in found)
    for edge in edges:
        # A head that names the section changes from page to page, but keeps its place.
        if edge.detached and spots[edge.spot()] >= max(2, len(sheets) / 4):
            dropped.update((edge.page, piece.order) for piece in edge.pieces)
    return [
        sheet._replace(pieces=[piece for piece in sheet.pieces if (sheet.number, piece.order) not in dropped])
        for sheet in sheets
    ]


def _furniture(edge: _Edge, recurrence: _Recurrence, pages: int) -> list[Piece]:
    page, row, detached, _ = edge
    often = 2 if pages < 5 else 3
    repeated = [piece for piece in row if recurrence.same_words(piece, page) >= (1 if detached else often)]
    bare = [piece for piece in row if _PAGE_NUMBER.fullmatch(piece.text)]
    if not detached:
        return repeated + [piece for piece in bare if recurrence.same_count(piece, page) >= often]
    numbered = any(recurrence.same_count(piece, page) >= (1 if piece in bare else 2) for piece in row)
    # A footnote such as "12 Ibid., p. 3." may recur, or count as the pages do.
    is_note = row[0].text[0].isdigit() and (
        row[0].raised or row[0].size < 0.85 * row[-1].size or row[-1].text.endswith(".")
    )
    is_note = is_note and row[0].base > 200 and not (repeated and numbered)
    return row if (repeated or numbered or bare == row) and not is_note else []


def _edges(sheet: Sheet) -> Iterator[_Edge]:
    rows = rows_of(sheet.pieces)
    # By the order of drawing, since the rows of two columns need not be level.
    steps = sorted(step for a, b in pairwise(sheet.pieces) if (step := b.base - a.base) > 0.8 * b.size)
    pitch = steps[len(steps) // 3] if steps else 0.0
    for inwards, margin in ((rows, 0.0), (rows[::-1], sheet.height)):
        gaps = [
            abs(a[0].base - b[0].base) > max(1.3 * pitch, 1.65 * min(a[0].size, b[0].size))
            for a, b in pairwise(inwards[: _EDGE_ROWS + 1])
        ] + [True]
        for index, row in enumerate(inwards[:_EDGE_ROWS]):
            if abs(row[0].base - margin) < 0.25 * sheet.height:
                yield _Edge(sheet.number, row, any(gaps[index : max(index + 1, 3)]), index)


def _near(page: int) -> list[int]:
    return [*range(page - _NEAR_PAGES, page), *range(page + 1, page + _NEAR_PAGES + 1)]


@lru_cache(maxsize=1024)
def _letters(text: str) -> str:
    """Those of a head, whose numbers may change. One that has hardly any, as a DOI, must recur whole."""
    letters = _NOT_LETTERS.sub("", text).lower()
    return letters if len(letters) > 3 or not letters.isascii() else text.strip() if "/" in text else ""


def _offsets(text: str, page: int) -> list[int]:
    return [int(number) - page for number in _OUTER_NUMBER.findall(text)]


def _fixtures(sheets: Sequence[Sheet]) -> set[tuple[int, int]]:
    """By page and order, what keeps its spot far from the head and foot: stamps, and page numbers beside the text."""
    most, several = max(4, 0.6 * len(sheets)), max(2, min(4, len(sheets) / 2))
    texts = Counter(piece.text for sheet in sheets for piece in sheet.pieces)
    stamps, numbers = defaultdict(list), defaultdict(list)
    for page, width, _, pieces, *_ in sheets:
        for piece in pieces:
            if texts[piece.text] >= most:
                stamps[piece.text, round(piece.left), round(piece.base)].append((page, piece.order))
            if piece.text.isdecimal() and len(piece.text) < 6 and not 0.15 * width < piece.left < 0.85 * width:
                numbers[int(piece.text) - page, round(piece.base)].append((page, piece.order))
    fixed = [places for places in stamps.values() if len(places) >= most]
    fixed += [places for places in numbers.values() if len(dict(places)) >= several]
    return {found for places in fixed for found in places}
