"""Leaving out what belongs to the page and not to the text: running heads, page numbers and line numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from citeparse.reading.pdf.pieces import Piece, Sheet, rows_of

_EDGE_ROWS = 4  # at the top and at the bottom
_NEAR_PAGES = 4
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_PAGE_NUMBER = re.compile(r"[-–—|\[(\s]*(?:\d{1,4}|[ivxlc]{1,6})(?: ?/ ?\d{1,4})?[-–—|\])\s]*")
_OUTER_NUMBER = re.compile(r"^\d{1,5}\b(?![.)])|(?<![-–:\d])\b\d{1,5}$")
_LEADING_NUMBER = re.compile(r"\d{1,5}(?: |$)")

Row = list[Piece]


def without_furniture(sheets: Sequence[Sheet]) -> list[Sheet]:
    sheets = [sheet._replace(pieces=pieces) for sheet, pieces in zip(sheets, _unnumbered(sheets), strict=True)]
    edges = [list(_edge_rows(sheet)) for sheet in sheets]
    seen: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    offsets: dict[int, set[int]] = defaultdict(set)
    for sheet, rows in zip(sheets, edges, strict=True):
        for row, _ in rows:
            for piece in row:
                seen[_letters(piece)][sheet.number].append(piece.base)
                for number in _OUTER_NUMBER.findall(piece.text):
                    offsets[int(number) - sheet.number].add(sheet.number)

    def repeats(piece: Piece, page: int) -> int:
        letters = _letters(piece)
        near = (other for other in range(page - _NEAR_PAGES, page + _NEAR_PAGES + 1) if other != page)
        pages = seen[letters] if len(letters) > 3 else {}
        return sum(any(abs(base - piece.base) < piece.size for base in pages.get(other, ())) for other in near)

    def counts_pages(piece: Piece, page: int) -> int:
        return max((len(offsets[int(n) - page]) - 1 for n in _OUTER_NUMBER.findall(piece.text)), default=0)

    dropped: list[set[int]] = [set() for _ in sheets]
    heights: Counter[tuple[int, int]] = Counter()
    often = min(3, max(2, len(sheets) - 2))
    for sheet, rows, drop in zip(sheets, edges, dropped, strict=True):
        for row, detached in rows:
            enough = 1 if detached else often
            repeated = [piece for piece in row if repeats(piece, sheet.number) >= enough]
            numbered = [
                piece for piece in row if counts_pages(piece, sheet.number) >= min(enough + 1, len(sheets) - 1, 3)
            ]
            numbered = numbered if len(sheets) > 1 else []
            bare = [piece for piece in row if _PAGE_NUMBER.fullmatch(piece.text)]
            if detached and (repeated or numbered or bare == row) and not _is_note(row, repeated, numbered):
                drop.update(piece.order for piece in row)
                heights[round(row[0].base / 2), round(row[0].size)] += bare != row
            else:
                drop.update(piece.order for piece in row if piece in repeated or (piece in numbered and piece in bare))
    # A head that names the section changes from page to page, but keeps its place.
    for rows, drop in zip(edges, dropped, strict=True):
        for row, detached in rows:
            if detached and heights[round(row[0].base / 2), round(row[0].size)] >= max(2, len(sheets) / 4):
                drop.update(piece.order for piece in row)
    stamps = _stamps(sheets)
    return [
        sheet._replace(pieces=[p for p in sheet.pieces if p.order not in drop and _spot(p) not in stamps])
        for sheet, drop in zip(sheets, dropped, strict=True)
    ]


def _is_note(row: Row, repeated: Row, numbered: Row) -> bool:
    """Whether this is a footnote such as "12 Ibid., p. 3.", which recurs and counts as a running foot does."""
    return (
        row[0].raised
        and row[0].text[0].isdigit()
        or (row[0].text[0].isdigit() and row[-1].text.endswith(".") and not (repeated and numbered))
    )


def _letters(piece: Piece) -> str:
    return _NOT_LETTERS.sub("", piece.text).lower()


def _edge_rows(sheet: Sheet) -> Iterator[tuple[Row, bool]]:
    """The outermost rows, and whether a gap parts each from the text."""
    rows = rows_of(sheet.pieces)
    steps = sorted(below[0].base - above[0].base for above, below in pairwise(rows))
    pitch = steps[len(steps) // 3] if steps else 0.0
    for inwards, margin in ((rows, 0.0), (rows[::-1], sheet.height)):
        outer = [row for row in inwards[:_EDGE_ROWS] if abs(row[0].base - margin) < 0.25 * sheet.height]
        gaps = [
            abs(a[0].base - b[0].base) > max(1.3 * pitch, 1.65 * min(a[0].size, b[0].size))
            for a, b in pairwise(inwards[: _EDGE_ROWS + 1])
        ] + [True]
        for index, row in enumerate(outer):
            yield row, any(gaps[index : max(index + 1, 3)])


def _spot(piece: Piece) -> tuple[str, int, int]:
    return piece.text, round(piece.left), round(piece.base)


def _stamps(sheets: Sequence[Sheet]) -> set[tuple[str, int, int]]:
    """What stands in one spot on most pages, however far from the edge."""
    counts = Counter(_spot(piece) for sheet in sheets for piece in sheet.pieces)
    return {spot for spot, count in counts.items() if count >= max(4, 0.6 * len(sheets))}


def _unnumbered(sheets: Sequence[Sheet]) -> Iterator[list[Piece]]:
    """Each page's pieces without the numbers of its lines."""
    found = [list(_line_numbers(sheet)) for sheet in sheets]
    # A list of short references has a number on each line too, but not on lines of prose.
    is_numbered = any(in_prose for columns in found for _, in_prose in columns)
    for sheet, columns in zip(sheets, found, strict=True):
        numbers = {piece.order for column, _ in columns for piece in column} if is_numbered else set()
        cut = (_without_number(piece) if piece.order in numbers else piece for piece in sheet.pieces)
        yield [piece for piece in cut if piece.text]


def _without_number(piece: Piece) -> Piece:
    number, _, rest = piece.text.partition(" ")
    return piece._replace(text=rest, left=piece.left + (len(number) + 1) * piece.size / 2, raised=False)


def _line_numbers(sheet: Sheet) -> Iterator[tuple[list[Piece], bool]]:
    """Each column of numbers in the margin that counts lines, and whether those are lines of prose."""
    numbers = sorted((piece for piece in sheet.pieces if _LEADING_NUMBER.match(piece.text)), key=lambda p: p.left)
    columns: list[list[Piece]] = []
    for piece in numbers:
        if not columns or piece.left - columns[-1][-1].left > 0.7 * piece.size:
            columns.append([])
        columns[-1].append(piece)
    for column in (sorted(column, key=lambda piece: piece.base) for column in columns if len(column) > 2):
        steps = Counter(int(b.text.split()[0]) - int(a.text.split()[0]) for a, b in pairwise(column))
        step, count = steps.most_common(1)[0]
        if step not in (1, 2, 5, 10) or count < 0.75 * (len(column) - 1):
            continue
        left, top, bottom = column[0].left, column[0].base - 2, column[-1].base + 2
        own = {piece.order for piece in column}
        level = [_without_number(p) if p.order in own else p for p in sheet.pieces if top <= p.base <= bottom]
        level = [piece for piece in level if piece.text]
        if sum(piece.left < left + 1 < piece.right - 3 * piece.size for piece in level) > 1 + len(column) / 10:
            continue
        beside = [piece for piece in level if left < piece.left < left + 80 or left - 60 < piece.right < left]
        lines = max(sum(piece.left > left for piece in beside), sum(piece.left < left for piece in beside))
        if len(column) * step >= 0.7 * min(lines, len(rows_of(beside))):
            lower = sum(piece.text[0].islower() and len(piece.text) > 30 for piece in beside)
            yield column, len(column) > 4 and lower > 0.35 * len(column) * step and bottom - top > sheet.height / 3
