"""The labels of a list and the marks of notes, among the volumes and pages that also begin lines."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from citeparse.document import Line
from citeparse.records.lazy import pattern
from citeparse.segment.tokens import Array

YEAR = pattern(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)")
BULLETS = "•·▪■◦●○‣⁃►\uf000-\uf0ff"  # the last are a symbol font's
_LABEL = pattern(
    rf"""(?: [\[［【〔] \ ? (?P<bracketed> \d{{1,4}} ) \ ? [\]］】〕] \.?
           | [(（]? (?P<closed> \d{{1,3}} ) \ ? [)）] \.?
           | (?P<dotted> \d{{1,3}} | (?!1[5-9]|20) \d{{4,6}} ) \ ? (?: \. (?!\d{{1,3}}\b) | [．、] )
           | (?P<bare> \d{{1,3}} | 1[0-4]\d\d ) (?= \ ? [^\W\d_] | \ [“"‘„«(\[—–§] | \ \d{{4}} | $ )
           | (?P<circled> [①-⑳] | [⁰¹²³⁴-⁹]{{1,4}} )
           | (?P<key> \[ [^\[\]]{{1,40}} \] ) (?= \ ? [^\s.,;] )
           | (?P<bullet> [{BULLETS}] )
           | (?P<dash> [-–] ) (?= \ [^-–] )
           | (?P<sign> [*∗†‡§¶]{{1,3}} )
        ) \ ?""",
    re.VERBOSE,
)
STYLES = (*_LABEL.groupindex, "raised")
_NUMBERED = STYLES[:5]
_RAISED = pattern(r"\(?(\d{1,4}|[*∗†‡§¶]{1,3}|[a-z]|[ivxl]{2,6})[).]? ?")
_REACH = 250  # lines from one label to the next: a page or two may part two footnotes


class Label(NamedTuple):
    style: str
    mark: str  # without its brackets
    number: int | None
    end: int  # where the rest of the text begins


def label_of(line: Line) -> Label | None:
    """What may be a label at the start of a line.

    >>> label_of(Line("[12] Roe, A.", 1))
    Label(style='bracketed', mark='12', number=12, end=5)
    """
    if line.raised and line.raised[0][0] == 0 and (found := _RAISED.match(line.text, 0, line.raised[0][1] + 1)):
        return Label("raised", found[1], int(found[1]) if found[1].isdecimal() else None, found.end())
    if not (found := _LABEL.match(line.text)) or not (style := found.lastgroup):
        return None
    mark = unicodedata.normalize("NFKC", found[style]) if style == "circled" else found[style]
    return Label(style, mark, int(mark) if style in _NUMBERED else None, found.end())


def numbering_features(lines: Sequence[Line], labels: Sequence[Label | None]) -> Array:
    """For each line: its label's style, how far the labels count up to it and on from it, and whether it is called."""
    styles = np.zeros((len(lines), len(STYLES) + 2), np.float32)
    calls = {
        (line.box and line.box.page, line.text[start:end].strip(" ,.()"))
        for line in lines
        for start, end in line.raised
        if start
    }
    numbered = []
    for index, label in enumerate(labels):
        if label:
            box = lines[index].box
            styles[index, STYLES.index(label.style)] = 1
            styles[index, -2:] = label.number == 1, (box and box.page, label.mark) in calls
            if label.number is not None:
                # A scan may raise one mark, and not the next.
                numbered.append((index, "bare" if label.style == "raised" else label.style, label.number))
    return np.hstack([styles, _counting(numbered, 1, len(lines)), _counting(numbered[::-1], -1, len(lines))])


def _counting(numbered: Sequence[tuple[int, str, int]], step: int, count: int) -> Array:
    """For each label, in one direction: the length of the run that it continues, the distance to the label before,
    whether a number was skipped, and whether its own number has just been seen. For the lines between two labels of a
    run, the run's length."""
    features = np.zeros((count, 5), np.float32)
    last: dict[tuple[str, int], tuple[int, int]] = {}  # for a style and number, its latest line and its run's length
    for index, style, number in numbered:
        length = 0
        for skip in (1, 2, 3):
            before, run = last.get((style, number - step * skip), (-_REACH, 0))
            if run and (distance := abs(index - before)) < _REACH:
                length = run
                features[index, :3] = run, distance, skip - 1
                if skip == 1 and distance < _REACH / 10:
                    features[min(index, before) + 1 : max(index, before), 4] = run
                break
        twin, _ = last.get((style, number), (-_REACH, 0))
        features[index, 3] = abs(index - twin) < _REACH / 10
        last[style, number] = index, length + 1
    return np.log1p(np.minimum(features, 50)) / 2
