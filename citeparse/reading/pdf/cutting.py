"""Cutting lines into paragraphs, and a list's lines into references.

No layout is assumed. The words and the white space at each line end give first odds that a reference begins there.
From these the list's own habits are estimated (which indents, gaps and openings go with a beginning) and weighed in,
and so on in turn, as in expectation maximization. fitting/finding.py fits the weights.
"""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import groupby, pairwise
from operator import mul
from typing import NamedTuple

from citeparse.lexicon import Lexicon
from citeparse.reading.finding.labels import counted, number_of
from citeparse.reading.finding.odds import weights
from citeparse.reading.finding.words import words_of
from citeparse.reading.pdf.columns import Line
from citeparse.reading.plain.cues import odds_of_beginning

ROUNDS = 4
SIGNS = (
    *("words for", "words against", "some room", "room", "much room", "some gap", "gap", "wide gap", "no gap"),
    *("at margin", "outdent", "indent", "far shift", "resized", "label", "short", "address", "lower case", "bias"),
)

_INDENT = 0.45  # in font sizes, as are all distances here
_NEIGHBOURS = 8
_LABEL = re.compile(r"\[[^\]]{0,25}\d[a-z]?\] ?\w|\[[A-Z][\w+]{1,5}\] [A-Z]|[•·▪■◦●○‣⁃►\uf000-\uf0ff]|[-–*] [A-Z]")
_ADDRESS = re.compile(r"[\[(<]?(?:http|www\.|doi|DOI)")
_OPENING = re.compile(r"([-_–—―]+)|(\d{4}\b)|(\W?\d)|(\w+(?: \w+)?,)|(\w+ \w{1,3}[,. ])|(\w\.)")


class Habits(NamedTuple):
    """A line's case of each thing in which lists differ, or None if it does not show."""

    indents: bool | None
    shifts: int | None
    gaps: bool | None
    rooms: bool
    openings: Hashable
    labels: bool
    stops: bool


HABITS = Habits._fields


class Setting(NamedTuple):
    """How a line stands to the one before it and to its column."""

    indent: float | None  # from the leftmost line nearby; None if they are all flush
    shift: float | None  # to the right of the line before; None in a new column
    gap: float | None  # above it, beyond the usual
    room: float  # that the line before left, beyond what this one's first word needs


def cut_prose(lines: Sequence[Line]) -> list[bool]:
    """For each line, whether a paragraph begins there: after a gap, a short line, or a stop and a change of indent."""
    pitch, begins = _pitch(lines), [True]
    edges = {column: _edge(list(group)) for column, group in groupby(lines, key=lambda line: line.column)}
    for before, line in pairwise(lines):
        below = line.column == before.column
        begins.append(
            (below and line.base - before.base > (pitch + 0.4) * line.size)
            or (
                not line.text[0].islower()
                and (
                    edges[before.column] - before.right - _first_word(line) > 2 * line.size
                    or (below and abs(line.left - before.left) > 0.7 * line.size and before.text.endswith("."))
                )
            )
        )
    return begins


def cut_list(lines: Sequence[Line], lexicon: Lexicon) -> list[bool]:
    """For each line, whether a reference begins there."""
    signs, habits = evidence(lines, lexicon)
    odds = weighed(signs, weights("first cut", SIGNS))
    fixed = _by_numbers(lines, odds) | {0: True}
    for _ in range(ROUNDS):
        chances = [float(fixed[i]) if i in fixed else chance(value) for i, value in enumerate(odds)]
        rows = [row + ratios for row, ratios in zip(signs, learnt(habits, chances), strict=True)]
        odds = weighed(rows, weights("cut", SIGNS + HABITS))
        if all(i in fixed or abs(chance(value) - chances[i]) < 0.3 for i, value in enumerate(odds)):
            break
    begins = [fixed.get(index, value > 0) for index, value in enumerate(odds)]
    for index in _against_indents(begins, habits):
        begins[index] = fixed.get(index, False)
    return _with_end_apart(begins, lines, lexicon)


def _against_indents(begins: Sequence[bool], habits: Sequence[Habits]) -> list[int]:
    """Where a list keeps to its indents, the beginnings that have only their words for them, such as "Malden, MA"."""
    seen = Counter((begin, each.indents) for begin, each in zip(begins, habits, strict=True))
    first = seen[True, True] > seen[True, False]  # whether it is first lines that are indented
    if any(
        seen[begin, usual] < 3 * max(1, seen[begin, not usual]) for begin, usual in ((True, first), (False, not first))
    ):
        return []
    return [
        index
        for index, each in enumerate(habits)
        if begins[index] and each.indents == (not first) and each.gaps is False and not (each.rooms or each.labels)
    ]


def _with_end_apart(begins: list[bool], lines: Sequence[Line], lexicon: Lexicon) -> list[bool]:
    """What follows the last reference has none of the list's habits, but a gap or a publisher's words tell it."""
    start = len(begins) - begins[::-1].index(True)
    pitch, words = _pitch(lines), words_of(lexicon)
    for index in range(start, len(lines)):
        above, line = lines[index - 1], lines[index]
        below = line.column == above.column
        apart = below and line.base - above.base > (pitch + 0.7) * line.size
        if not below and above.text.endswith(".") and not _ADDRESS.match(line.text):
            edge = _edge([other for other in lines if other.column == above.column])
            apart = edge - above.right - _first_word(line) > 4 * line.size
        ended = above.text.endswith(".") or not below or line.left < above.left - 1 or above.right < line.right - 30
        hangs = line.column == lines[start - 1].column and line.left > lines[start - 1].left + _INDENT * line.size
        begins[index] = apart or (ended and words.is_imprint(line.text) and not hangs)
    return begins


def weighed(rows: Sequence[Sequence[float]], by: Sequence[float]) -> list[float]:
    return [sum(map(mul, row, by)) for row in rows]


def chance(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2


def evidence(lines: Sequence[Line], lexicon: Lexicon) -> tuple[list[list[float]], list[Habits]]:
    """For each line, the values that SIGNS names, and its habits."""
    signs = []
    habits = []
    for before, line, at in zip([lines[0], *lines], lines, _settings(lines), strict=False):
        text, gap, shift = line.text, at.gap or 0.0, at.shift or 0.0
        words, label, opening = (
            odds_of_beginning(before.text, text, lexicon),
            bool(_LABEL.match(text)),
            _OPENING.match(text),
        )
        indented = None if at.indent is None else at.indent > _INDENT
        signs.append([
            *(min(6.0, max(0.0, words)), max(-9.0, min(0.0, words)), at.room > 1, at.room > 4, at.room > 12),
            *(gap > 0.2, gap > 0.6, gap > 1.5, at.gap is not None and gap <= 0.2),
            *(indented is False, shift < -_INDENT, shift > _INDENT, abs(shift) > 7),
            *(abs(line.size - before.size) > 0.04 * line.size, label, len(text) < 22),
            *(bool(_ADDRESS.match(text)), text[0].islower(), 1.0),
        ])  # fmt: skip
        habits.append(Habits(
            indented,
            None if at.shift is None else (shift > _INDENT) - (shift < -_INDENT),
            None if at.gap is None else gap > 0.15,
            at.room > 1,
            (opening and opening.lastindex, text[0].islower(), text[:3].isupper() and text[:3].isalpha()),
            label or line.raised,
            before.text[-1] == ".",
        ))  # fmt: skip
    return signs, habits


def learnt(habits: Sequence[Habits], chances: Sequence[float]) -> list[list[float]]:
    """For each line and habit, the log likelihood ratio for a beginning, judged by the other lines."""
    ratios: list[list[float]] = [[] for _ in habits]
    for cases in zip(*habits, strict=True):
        seen = Counter(case for case in cases if case is not None)
        begun: dict[Hashable, float] = defaultdict(float)
        for case, likely in zip(cases, chances, strict=True):
            begun[case] += likely
        rate = (sum(begun[case] for case in seen) + 0.4) / (seen.total() + 1)
        for row, case, likely in zip(ratios, cases, chances, strict=True):
            yes = max(0.0, begun[case] - likely)
            no = max(0.0, seen[case] - 1 - yes)
            row.append(0.0 if case is None else max(-5.0, min(5.0, math.log((yes / rate + 1) / (no / (1 - rate) + 1)))))
    return ratios


def _by_numbers(lines: Sequence[Line], odds: Sequence[float]) -> dict[int, bool]:
    """Labels that count on decide for their own lines, and for those between them that have no such label."""
    fixed: dict[int, bool] = {}
    for run in counted([line.text for line in lines], odds):
        if len(run) > 4 or 8 * len(run) > run[-1] - run[0]:
            for start, end in pairwise(run):
                (style, number), (_, later) = (number_of(lines[i].text) or ("", 0) for i in (start, end))
                for index in range(start + 1, end):
                    label, above = number_of(lines[index].text), lines[index - 1]
                    repeated = label is not None and label[0] == style and abs(label[1] - number) < 3
                    apart = lines[index].column == above.column and lines[index].base - above.base > 2 * above.size
                    if not (repeated or apart or later > number + 1):
                        fixed[index] = False
            fixed |= dict.fromkeys(run, True)
    return fixed


def _settings(lines: Sequence[Line]) -> list[Setting]:
    pitch = _pitch(lines)
    columns = [list(column) for _, column in groupby(lines, key=lambda line: line.column)]
    widths = [_edge(column) - min(line.left for line in column) for column in columns]
    settings: list[Setting] = []
    room = 0.0
    for place, column in enumerate(columns):
        lefts, edge = [line.left for line in column], _edge(column)
        extremes = min(lefts), max(lefts)
        if len(column) < 4:  # too few to show their margin
            edge = max(edge, extremes[0] + widths[max(0, place - 1)])
        for index, line in enumerate(column):
            near = lefts[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS + 1]
            spreads = ((min(near), max(near)), extremes)
            margin = next((least for least, most in spreads if most - least > _INDENT * line.size), None)
            before = column[index - 1] if index else None
            settings.append(
                Setting(
                    None if margin is None else (line.left - margin) / line.size,
                    (line.left - before.left) / line.size if before else None,
                    (line.base - before.base) / line.size - pitch if before else None,
                    (room - _first_word(line)) / line.size,
                )
            )
            room = edge - line.right
    return settings


def _edge(column: Sequence[Line]) -> float:
    """The right margin: where many lines end together, whatever juts out, or else where the longest end."""
    rights = sorted(line.right for line in column)
    near_top = rights[-1 - len(rights) // 10]
    justified = sum(abs(right - near_top) < 1.5 for right in rights) > max(2, len(rights) / 5)
    return near_top if justified else rights[-1 - len(rights) // 25]


def _pitch(lines: Sequence[Line]) -> float:
    """From line to line within a paragraph."""
    steps = sorted((b.base - a.base) / b.size for a, b in pairwise(lines) if a.column == b.column)
    steps = steps[bisect_left(steps, 0.95) :]
    # Where most references take one line, few steps are within one.
    return min(steps[len(steps) // 8], steps[len(steps) // 40] + 0.1) if steps else 1.2


def _first_word(line: Line) -> float:
    """Its width in points, with a space. Chinese and Japanese break anywhere."""
    length = 1 if line.text[0] >= "\u3000" else len(line.text.partition(" ")[0])
    return (length + 1) * (line.right - line.left) / len(line.text)
