"""Leaving out the numbers that count a manuscript's lines."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

from citeparse.readers.pdf.sheet import Piece, Sheet, rows_of

_LEADING_NUMBER = re.compile(r"\d{1,5}(?: |$)")
_STEPS = range(1, 11)
_BESIDE = 80  # points


def without_line_numbers(sheets: Sequence[Sheet], others: Iterable[Sheet]) -> list[Sheet]:
    """`others` are further pages of the document, which are read only if these leave a doubt."""
    found = [list(_counters(sheet)) for sheet in sheets]
    # A list of short references has a number on each line too, but not on lines of prose.
    everywhere = chain(found, map(_counters, others)) if any(found) else ()
    if not any(in_prose for counters in everywhere for _, in_prose in counters):
        return list(sheets)
    return [
        sheet._replace(pieces=_without(sheet.pieces, _with_strays([p for own, _ in counters for p in own], sheet)))
        for sheet, counters in zip(sheets, found, strict=True)
    ]


def _with_strays(numbers: list[Piece], sheet: Sheet) -> list[Piece]:
    """TeX sets the numbers of a paragraph that runs into the next column on the wrong side. They keep the count."""
    counted = {int(piece.text.split()[0]) for piece in numbers}
    sizes = {piece.size for piece in numbers}
    bare = [piece for piece in sheet.pieces if piece.size in sizes and _LEADING_NUMBER.fullmatch(piece.text)]
    for piece in (*bare, *reversed(bare)):
        if (number := int(piece.text)) not in counted and {number - 1, number + 1} & counted:
            counted.add(number)
            numbers = [*numbers, piece]
    return numbers


def _without(pieces: Sequence[Piece], numbers: Sequence[Piece]) -> list[Piece]:
    own, rest = {piece.order for piece in numbers}, []
    for piece in pieces:
        if piece.order not in own:
            rest.append(piece)
        elif " " in piece.text:
            number, _, text = piece.text.partition(" ")
            cut = len(number) + 1
            marks = [mark.moved(-cut) for mark in piece.marks if mark.end > cut]
            rest.append(piece._replace(text=text, left=piece.left + cut * piece.size / 2, marks=marks))
    return rest


def _counters(sheet: Sheet) -> Iterator[tuple[list[Piece], bool]]:
    """Each column of numbers in a margin that counts lines, and whether those are lines of prose."""
    columns: list[list[Piece]] = []
    for piece in sorted((p for p in sheet.pieces if _LEADING_NUMBER.match(p.text)), key=lambda piece: piece.left):
        if not columns or piece.left - columns[-1][-1].left > 0.7 * piece.size:
            columns.append([])
        columns[-1].append(piece)
    for numbers in (sorted(column, key=lambda piece: piece.base) for column in columns if len(column) > 2):
        steps = Counter(int(b.text.split()[0]) - int(a.text.split()[0]) for a, b in pairwise(numbers))
        step, count = steps.most_common(1)[0]
        if step not in _STEPS or count < 0.75 * (len(numbers) - 1):
            continue
        left, top, bottom = numbers[0].left, numbers[0].base - 2, numbers[-1].base + 2
        level = _without([piece for piece in sheet.pieces if top <= piece.base <= bottom], numbers)
        if sum(piece.left < left + 1 < piece.right - 3 * piece.size for piece in level) > 1 + len(numbers) / 10:
            continue
        beside = [piece for piece in level if left < piece.left < left + _BESIDE]
        beside = beside or [piece for piece in level if left - _BESIDE < piece.right < left]
        counted = len(numbers) * step
        if counted >= 0.7 * len(rows_of(beside)):
            lower = sum(piece.text[0].islower() and len(piece.text) > 25 for piece in beside)
            yield numbers, len(numbers) > 4 and lower > 0.25 * counted and bottom - top > sheet.height / 3
