"""From the pieces of each column to its lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import attrgetter

from citeparse.document import Line, Link, Stretch
from citeparse.lexicon import Lexicon, fold
from citeparse.readers.pdf.columns import columns_of, is_wide
from citeparse.readers.pdf.sheet import Mark, Piece, Sheet, rows_of

_ASCENT, _DESCENT = 0.85, 0.25  # of a line's box, in font sizes
_RULE = re.compile(r"[-_–—―─ ]{5,}")  # a typed one


def lines_of(sheets: Sequence[Sheet], lexicon: Lexicon) -> list[Line]:
    lines: list[Line] = []
    for sheet in sheets:
        for column, pieces in enumerate(columns_of(sheet)):
            for (text, left, right, base, size, bold, _, marks), cells in _rows(pieces, lexicon):
                edges = left, base - _ASCENT * size, right, base + _DESCENT * size
                line = Line(
                    text, len(lines) + 1, box=sheet.box(*edges), size=size, bold=bold, column=column, cells=cells
                )
                if sheet.turns:
                    line.upright = sheet._replace(turns=0).box(*edges)
                if marks:
                    line.italics, line.raised = _stretches(marks, "italic"), _stretches(marks, "raised")
                    links = (_link(mark) for mark in marks if mark.kind == "link")
                    line.links = tuple(sorted(links, key=attrgetter("start")))
                lines.append(line)
    return lines


def _link(mark: Mark) -> Link:
    if isinstance(mark.target, str):
        return Link(mark.start, mark.end, address=mark.target)
    return Link(mark.start, mark.end, place=mark.target)


def _stretches(marks: Sequence[Mark], kind: str) -> tuple[Stretch, ...]:
    """Those of one kind, with neighbours joined."""
    stretches: list[Stretch] = []
    for start, end in sorted((mark.start, mark.end) for mark in marks if mark.kind == kind):
        if stretches and start <= stretches[-1][1] + 1:
            stretches[-1] = stretches[-1][0], max(end, stretches[-1][1])
        else:
            stretches.append((start, end))
    return tuple(stretches)


def _rows(pieces: Sequence[Piece], lexicon: Lexicon) -> Iterator[tuple[Piece, int]]:
    """Each row of a column as one piece, with the number of its wide gaps."""
    for row in rows_of(pieces):
        first = row[0]
        if len(row) > 1:
            beside = row[1].left - first.right > 1.5 * first.size and first.text[-1] not in ".,;)" and is_wide(row[-1])
            if beside and fold(first.text) in lexicon.folded("list_heading"):
                # A heading in the margin is put above its text.
                yield row.pop(0)._replace(base=first.base - 1.5 * first.size, bold=True), 0
            yield _joined(row)
        elif not _RULE.fullmatch(first.text):
            yield first, 0


def _joined(row: Sequence[Piece]) -> tuple[Piece, int]:
    main = max(row, key=lambda piece: len(piece.text))
    text, right, cells, marks = "", row[0].left, 0, list[Mark]()
    for before, piece in pairwise([row[0], *row]):
        if text:
            if piece.text == before.text and abs(piece.left - before.left) < 1:  # printed twice, to look bold
                continue
            gap = (piece.left - before.right) / main.size
            cells += gap > 0.8
            text += "" if -1 < gap < 0.12 else " "
        marks += [mark.moved(len(text)) for mark in piece.marks]
        if main.base - piece.base > 0.18 * main.size:
            marks.append(Mark(len(text), len(text) + len(piece.text), "raised"))
        text += piece.text
        right = max(right, piece.right)
    gaps = [after.left - before.right for before, after in pairwise(row[-4:])]
    if len(gaps) > 1 and max(gaps) - min(gaps) < 0.3 and " " not in main.text and sum(map(str.isalpha, text)) > 10:
        cells = 0  # the words of a stretched line
    return Piece(text, row[0].left, right, main.base, main.size, main.bold, main.order, marks), cells
