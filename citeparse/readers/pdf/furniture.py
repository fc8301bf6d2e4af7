"""Leaving out what belongs to the page and not to the text: running heads, page numbers and stamps."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from citeparse.readers.pdf.sheet import Piece, Sheet, rows_of

_EDGE_ROWS = 4  # at the top and at the bottom
_NEAR_PAGES = 4
_LONG_HEAD = 14  # letters, which do not recur by chance
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_PAGE_NUMBER = re.compile(r"[-–—|\[(\s]*(?:\d{1,4}|[ivxlc]{1,6})(?: ?/ ?\d{1,4})?[-–—|\])\s]*")
_OUTER_NUMBER = re.compile(r"^\d{1,5}\b(?![.)])|(?<![-–:\d])\b\d{1,5}(?=(?: \w{1,3} \d+| ?/ ?\d+)?$)")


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
        self._bases: dict[str, dict[int, list[float]]] = defaultdict(dict)
        self._own: dict[int, dict[int, list[float]]] = defaultdict(dict)  # by page, its numbers less its place
        for page, pieces, *_ in edges:
            for piece in pieces:
                self._bases[_letters(piece)].setdefault(page, []).append(piece.base)
                for number in _OUTER_NUMBER.findall(piece.text):
                    self._own[page].setdefault(int(number) - page, []).append(piece.base)
        # Of a page that was not laid out, the lines that were drawn first and last stand in for its edges.
        self._outer_letters: dict[int, list[str]] = {}
        self._outer_numbers: dict[int, set[int]] = {}
        for page in skipped.keys() & {other for own in {edge.page for edge in edges} for other in _near(own)}:
            lines = skipped[page].split("\r\n")
            outer = [line.strip() for line in (*lines[:2], *lines[-3:])]
            self._outer_letters[page] = [_NOT_LETTERS.sub("", line).lower() for line in outer]
            self._outer_numbers[page] = {int(n) - page for line in outer for n in _OUTER_NUMBER.findall(line)}

    def same_words(self, piece: Piece, page: int) -> int:
        """The pages nearby that have its words at its height."""
        if len(letters := _letters(piece)) <= 3 and letters.isascii():
            return 0
        bases, count, drawn_alike = self._bases[letters], 0, 0
        for other in _near(page):
            if other in bases:
                count += any(abs(base - piece.base) < piece.size for base in bases[other])
            elif outer := self._outer_letters.get(other):
                drawn_alike += letters in outer or (len(letters) > _LONG_HEAD and letters in " ".join(outer))
        return count + (drawn_alike if drawn_alike > 1 else 0)  # one may be the table of contents

    def same_count(self, piece: Piece, page: int) -> int:
        """The pages nearby whose numbers count on from one in it, if no other number on its page does better."""
        offsets = [int(number) - page for number in _OUTER_NUMBER.findall(piece.text)]
        # The label of a reference may happen to be its page's number, but it does not stand where the others do.
        level = None if _PAGE_NUMBER.fullmatch(piece.text) else piece
        best = max((self._support(offset, page, level) for offset in offsets), default=0)
        return best if best and best >= max(self._support(offset, page) for offset in self._own[page]) - 1 else 0

    def _support(self, offset: int, page: int, level: Piece | None = None) -> int:
        count = 0
        for other in _near(page):
            if other in self._outer_numbers:
                count += not level and offset in self._outer_numbers[other]
            elif bases := self._own.get(other, {}).get(offset):
                count += not level or any(abs(base - level.base) < 1.5 * level.size for base in bases)
        return count


def without_furniture(sheets: Sequence[Sheet], skipped: Mapping[int, str]) -> list[Sheet]:
    """`skipped` has the plain text of the document's other pages."""
    edges = [edge for sheet in sheets for edge in _edges(sheet)]
    recurrence = _Recurrence(edges, skipped)
    found: list[list[Piece]] = []
    exposed = True
    for edge in edges:
        # Rows are peeled from the outside. Beneath one that stays, only what recurs often is furniture.
        exposed = edge.depth == 0 or (exposed and len(found[-1]) == len(edges[len(found) - 1].pieces))
        found.append(_furniture(edge._replace(detached=edge.detached and exposed), recurrence, len(sheets)))
    # A head that names the section changes from page to page, but keeps its place.
    spots = Counter(
        edge.spot() for edge, pieces in zip(edges, found, strict=True) if edge.detached and any(map(_letters, pieces))
    )
    dropped = {
        (edge.page, piece.order)
        for edge, pieces in zip(edges, found, strict=True)
        for piece in (edge.pieces if edge.detached and spots[edge.spot()] >= max(2, len(sheets) / 4) else pieces)
    }
    dropped |= _stamps(sheets) | _side_numbers(sheets)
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


def _near(page: int) -> Iterator[int]:
    return (other for other in range(page - _NEAR_PAGES, page + _NEAR_PAGES + 1) if other != page)


def _letters(piece: Piece) -> str:
    return _NOT_LETTERS.sub("", piece.text).lower()


def _stamps(sheets: Sequence[Sheet]) -> set[tuple[int, int]]:
    """What stands in one spot on most pages, however far from the edge, by page and order."""
    most = max(4, 0.6 * len(sheets))
    texts = Counter(piece.text for sheet in sheets for piece in sheet.pieces)
    spots = defaultdict(list)
    for sheet in sheets:
        for piece in sheet.pieces:
            if texts[piece.text] >= most:
                spots[piece.text, round(piece.left), round(piece.base)].append((sheet.number, piece.order))
    return {found for places in spots.values() if len(places) >= most for found in places}


def _side_numbers(sheets: Sequence[Sheet]) -> set[tuple[int, int]]:
    """Numbers beside the text that keep their height and count on with the pages, by page and order."""
    counts = defaultdict(list)
    for sheet in sheets:
        numbers = [piece for piece in sheet.pieces if len(piece.text) < 6 and piece.text.isdecimal()]
        for piece in numbers:
            if not 0.15 * sheet.width < piece.left < 0.85 * sheet.width:
                counts[int(piece.text) - sheet.number, round(piece.base)].append((sheet.number, piece.order))
    least = max(2, min(4, len(sheets) / 2))
    return {found for places in counts.values() if len(dict(places)) >= least for found in places}
