"""Lists that do not print an author twice: they draw a rule, which is no text, or set the years under one name."""

import re
from collections.abc import Sequence
from itertools import pairwise

from citeparse.reading.pdf.columns import Line

_DASHES = "———"
_AFTER_RULE = re.compile(r"(\[\w+\] |\d+\. )?(?=[.,:] [\w(“‘\"])")
_DATE_AFTER_RULE = re.compile(r"(?:[a-z]{2,4}\.,? )?\(?(?:1[5-9]|20)\d\d[a-z]?\)?[.:,]? [A-Z“‘\"]")
_YEAR_FIRST = re.compile(r"\(?(?:1[5-9]|20)\d\d(?: ?[a-z])?(?: \[\d{4}\])?\)?[.:,]? (?=[^\W\d_]|[“‘\"«„\[])")
_DIGIT = re.compile(r"\d")
_RULE = 1.8  # the least width of one, in font sizes
_NEIGHBOURS = 8


def with_drawn_dashes(lines: Sequence[Line]) -> list[Line]:
    """The lines, with dashes where a rule stands for the author."""
    mended = list(lines)
    for index, line in enumerate(lines):
        if found := _AFTER_RULE.match(line.text):
            near = lines[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]
            margin = min(other.left for other in near if other.column == line.column)
            if found[1] or line.left - margin > _RULE * line.size:
                text = f"{found[0]}{_DASHES}{line.text[found.end() :]}"
                mended[index] = line._replace(text=text, left=line.left if found[1] else margin)
        elif _DATE_AFTER_RULE.match(line.text):
            # No mark follows this rule, so the line must begin further in than the lines that continue a reference.
            near = lines[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]
            lefts = [o.left for o in near if o.column == line.column and not _DATE_AFTER_RULE.match(o.text)]
            if lefts and 0.5 * line.size < line.left - max(lefts) and _RULE * line.size < line.left - min(lefts):
                mended[index] = line._replace(text=f"{_DASHES} {line.text}", left=min(lefts))
    return mended


def cut_under_names(lines: Sequence[Line]) -> tuple[list[Line], list[bool]] | None:
    """If each name has its own line with the years below it: the lines, with dashes, and where references begin."""
    dated = [bool(_YEAR_FIRST.match(line.text)) for line in lines]
    width = max(line.right - line.left for line in lines)
    pairs = [
        (index, name, line)
        for index, (name, line) in enumerate(pairwise(lines))
        if dated[index + 1] and not _DIGIT.search(name.text) and name.right - name.left < 0.6 * width
    ]
    indents = sorted(line.left - name.left for _, name, line in pairs if name.column == line.column)
    if len(pairs) < 3 or 12 * len(pairs) < len(lines) or 4 * len(pairs) < sum(dated) or not indents:
        return None
    margins: dict[tuple[int, int], float] = {}
    for line in lines:
        margins[line.column] = min(line.left, margins.get(line.column, line.left))
    indent = indents[len(indents) // 2]
    inset = [(line.left - margins[line.column]) for line in lines]
    years = [is_dated and at < indent + line.size for is_dated, at, line in zip(dated, inset, lines, strict=True)]
    names = [not year and at < 0.4 * line.size for year, at, line in zip(years, inset, lines, strict=True)]
    if sum(names) > 2 * sum(years):  # every line is flush, so the margin tells nothing
        return None
    begins = [(name or year) and not named for name, year, named in zip(names, years, [False, *names], strict=False)]
    mended = [
        line._replace(text=f"{_DASHES} {line.text}") if year and begin else line
        for line, year, begin in zip(lines, years, begins, strict=True)
    ]
    return mended, [True, *begins[1:]]
