"""Cutting lines into paragraphs, and a list's lines into references.

No layout is assumed. The words on both sides of each line end give first odds that a reference begins there. From
these the list's own habits are estimated (which indents, gaps and openings go with a beginning) and added to the
odds, and so on in turn: expectation maximization for naive Bayes, in which a line has no say about itself.
"""

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from citeparse.reading.cues import odds_of_beginning
from citeparse.reading.finding.labels import counted
from citeparse.reading.pdf.columns import Line

_ROUNDS = 5
_INDENT = 0.45  # in font sizes, as are all distances here
_NEIGHBOURS = 8
_LABEL = re.compile(r"\[[^\]]{1,25}\]|[•·▪■◦●○‣⁃\uf000-\uf0ff]")
_OPENING = re.compile(
    r"(\[)|([•·▪■◦●○‣⁃\uf000-\uf0ff])|([-_–—―]+)|(\d{4}\b)|(\d)|(\w+(?: \w+)?,)|(\w+ \w{1,3}[,. ])|(\w\.)"
)


class Setting(NamedTuple):
    """How a line stands to the one before it and to its column."""

    indent: float | None  # from the leftmost line nearby; None if they are all flush
    shift: float | None  # to the right of the line before; None in a new column
    gap: float | None  # above it, beyond the usual
    room: float  # that the line before left, beyond what this one's first word needs


def cut_prose(lines: Sequence[Line]) -> list[bool]:
    """For each line, whether a paragraph begins there."""
    return [
        index == 0
        or (at.gap or 0) > 0.4
        or (at.room > 2 and not line.text[0].islower())
        or ((at.shift or 0) > 0.7 and lines[index - 1].text.endswith("."))
        for index, (line, at) in enumerate(zip(lines, _settings(lines), strict=True))
    ]


def cut_list(lines: Sequence[Line]) -> list[bool]:
    """For each line, whether a reference begins there."""
    settings = _settings(lines)
    by_words = [6.0] + [odds_of_beginning(a.text, b.text) for a, b in pairwise(lines)]
    first = [0.7 * max(-7.0, min(6.0, odds)) + _by_setting(at) for odds, at in zip(by_words, settings, strict=True)]
    habits = [_habits(line, before, at) for line, before, at in zip(lines, [lines[0], *lines], settings, strict=False)]
    fixed: dict[int, bool] = {0: True}
    for run in counted([line.text for line in lines], first):
        if 8 * len(run) > run[-1] - run[0] or len(run) > 4:
            fixed |= {i: False for i in range(run[0], run[-1]) if (settings[i].gap or 0) < 1.5 or first[i] < 0}
            fixed |= dict.fromkeys(run, True)
            for a, b in pairwise(run):  # a number that is out of turn, or printed twice
                fixed |= {
                    i: True
                    for i in range(a + 1, b)
                    if first[i] > 3
                    and habits[i][3] == habits[a][3]
                    and lines[i].text[0] in "[0123456789"
                    and abs(lines[i].left - lines[a].left) < 3
                }
    odds = first
    for _ in range(_ROUNDS):
        chances = [float(fixed[i]) if i in fixed else 1 / (1 + math.exp(-value)) for i, value in enumerate(odds)]
        odds = [value + learnt for value, learnt in zip(first, _learnt(habits, chances), strict=True)]
    return [fixed.get(index, value > 0) for index, value in enumerate(odds)]


def _by_setting(at: Setting) -> float:
    """What holds in any list: a short line ends a reference, and a gap parts two."""
    return (
        (2.5 if at.room > 5 else 1.0 if at.room > 1.5 else -0.5)
        + (1.5 if (at.gap or 0) > 0.2 else 0)
        + (2.0 if (at.gap or 0) > 1.5 else 0)
    )


def _habits(line: Line, before: Line, at: Setting) -> tuple[Hashable, ...]:
    opening = _OPENING.match(line.text)
    return (
        None if at.indent is None else at.indent > _INDENT,
        None if at.gap is None else at.gap > 0.15,
        at.room > 1.0,
        (
            opening and opening.lastindex,
            line.text[0].islower(),
            line.text[:3].isupper() and line.text[:3].isalpha(),
            line.raised,
        ),
        before.text[-1] == ".",
    )


_TRUST = (1.5, 1.0, 0.6, 0.6, 0.4)


def _learnt(habits: Sequence[tuple[Hashable, ...]], chances: Sequence[float]) -> list[float]:
    """For each line, the log likelihood ratio of its habits, by the other lines."""
    ratios = [0.0] * len(habits)
    for values, trust in zip(zip(*habits, strict=True), _TRUST, strict=True):
        begun: dict[Hashable, float] = defaultdict(float)
        seen: dict[Hashable, int] = defaultdict(int)
        for value, chance in zip(values, chances, strict=True):
            if value is not None:
                begun[value] += chance
                seen[value] += 1
        rate = (sum(begun.values()) + 0.4) / (sum(seen.values()) + 1)
        for index, (value, chance) in enumerate(zip(values, chances, strict=True)):
            if value is not None:
                yes = max(0.0, begun[value] - chance)
                no = max(0.0, seen[value] - 1 - yes)
                ratios[index] += trust * max(-5.0, min(5.0, math.log((yes / rate + 1) / (no / (1 - rate) + 1))))
    return ratios


def _settings(lines: Sequence[Line]) -> list[Setting]:
    steps = sorted((b.base - a.base) / b.size for a, b in pairwise(lines) if a.column == b.column)
    pitch = steps[len(steps) // 6] if steps else 1.2
    columns = [list(column) for _, column in groupby(lines, key=lambda line: line.column)]
    widths = [_edge(column) - min(line.left for line in column) for column in columns]
    settings: list[Setting] = []
    room = 0.0
    for place, column in enumerate(columns):
        lefts, edge = [line.left for line in column], _edge(column)
        if len(column) < 4:
            edge = max(edge, min(lefts) + min(widths[max(0, place - 1) : place + 2][::2]))
        for index, line in enumerate(column):
            near = lefts[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS + 1]
            indent = (line.left - min(near)) / line.size if max(near) - min(near) > _INDENT * line.size else None
            before = column[index - 1] if index else None
            word = min(len(line.text.partition(" ")[0]), 1 if line.text[0] >= "\u3000" else 99)
            needed = (word + 1) * (line.right - line.left) / len(line.text)
            settings.append(
                Setting(
                    indent,
                    (line.left - before.left) / line.size if before else None,
                    (line.base - before.base) / line.size - pitch if before else None,
                    (room - needed) / line.size,
                )
            )
            room = edge - line.right
    return settings


def _edge(column: Sequence[Line]) -> float:
    """The right margin, whatever juts out."""
    rights = sorted(line.right for line in column)
    return rights[-1 - len(rights) // 10]
