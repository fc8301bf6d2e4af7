"""What the text of printed pages keeps of them, as pdftotext gives it: running heads, columns and stray labels."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from citeparse.lexicon import Lexicon
from citeparse.reading.plain.lines import is_list_heading
from citeparse.reading.plain.runons import Numbered

LABEL = re.compile(r"\s*(?:\[\d{1,3}\]|\d{1,3}\.)\s*")
_EDGE = 3  # lines at the top and the foot of a page, among which its running heads are
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_NARROWEST = 25  # characters in a column
_SIDE_BY_SIDE = 4  # lines that show two columns
_WOBBLE = 8  # characters by which a gutter wanders
_WIDEST = 400


def in_reading_order(lines: Sequence[Numbered], lexicon: Lexicon) -> list[Numbered]:
    """The lines without running heads, and each page's columns one after the other. Form feeds show the pages."""
    if not any("\f" in line for _, line in lines):
        return list(lines)
    heads = _running_heads(lines, lexicon)
    pages: list[list[Numbered]] = [[]]
    for index, (number, line) in enumerate(lines):
        if "\f" in line:
            pages.append([])
        # In place of a head stands a page number, since a reference may run on past one.
        pages[-1].append((number, "0" if index in heads else line.replace("\f", "")))
    return _without_loose_labels([line for page in pages for line in _by_columns(page)])


def _running_heads(lines: Sequence[Numbered], lexicon: Lexicon) -> set[int]:
    filled = [index for index, (_, line) in enumerate(lines) if line.strip() or "\f" in line]
    edges = {
        index: re.sub(r"[\d\W]+", "", lines[index][1])
        for place, top in enumerate(filled)
        if "\f" in lines[top][1]
        for index in filled[max(0, place - _EDGE) : place + _EDGE]
    }
    counts, pages = Counter(edges.values()), sum("\f" in line for _, line in lines)
    heads, previous = set(), -len(lines)
    for index, words in edges.items():
        # "References" may head every page of a list, and the first of them is its heading.
        if is_list_heading(lines[index][1].strip(), lexicon):
            again, previous = sum("\f" in line for _, line in lines[max(0, previous) : index]) <= 2 < previous, index
            heads.update([index] * again)
        elif len(words) > 5 and counts[words] >= (3 if pages > 5 else 2) and "doiorg" not in words[:14]:
            heads.add(index)
    return heads


def _by_columns(page: list[Numbered]) -> Iterator[Numbered]:
    covered = Counter(
        column
        for _, line in page
        if len(line) <= _WIDEST
        for gap in _GAP.finditer(line)
        if min(len(" ".join(side.split())) for side in (line[: gap.start()], line[gap.end() :])) > _NARROWEST
        for column in range(gap.start(), gap.end())
    )
    gutter = max(covered, key=lambda column: (covered[column], column), default=0)
    if covered[gutter] < _SIDE_BY_SIDE:
        yield from page
        return
    left: list[Numbered] = []
    right: list[Numbered] = []
    for number, line in [*page, (0, "x" * _WIDEST)]:
        gaps = [
            gap for gap in re.finditer(r"^ *| {2,}| *$", line) if gap.start() - _WOBBLE <= gutter <= gap.end() + _WOBBLE
        ]
        cut = min(gaps, key=lambda gap: max(gap.start() - gutter, gutter - gap.end()), default=None)
        if cut or len(line) <= gutter:
            start, end = cut.span() if cut else (len(line), len(line))
            left.append((number, line[:start]))
            right.append((number, line[end:]))
        else:  # it runs across the page
            yield from _flush_left(list(_by_columns(left)))
            yield from _flush_left(list(_by_columns(right)))
            yield from [(number, line)] * bool(number)
            left, right = [], []


def _flush_left(column: list[Numbered]) -> Iterator[Numbered]:
    """A column less its indents and blank lines, which say more of the column beside it than of this one."""
    return ((number, line.strip()) for number, line in column if line.strip())


def _without_loose_labels(lines: list[Numbered]) -> list[Numbered]:
    """The lines less the numbers of a list, if they have been taken for a column of their own."""
    filled = [(index, bool(LABEL.fullmatch(line))) for index, (_, line) in enumerate(lines) if line.strip()]
    if not any(label and following for (_, label), (_, following) in pairwise(filled)):
        return lines
    near = {index + step for index, label in filled if label for step in (-1, 0, 1)}
    return [
        (number, line)
        for index, (number, line) in enumerate(lines)
        if index not in near or (line.strip() and not LABEL.fullmatch(line))
    ]
