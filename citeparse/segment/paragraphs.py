"""Grouping lines into entries, notes and other paragraphs, by the network's labels and by what the markup states."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from citeparse import limits
from citeparse.document import Line
from citeparse.lexicon import Lexicon
from citeparse.records.lazy import pattern
from citeparse.segment.features import Medium, features_of
from citeparse.segment.headings import headings_of
from citeparse.segment.network import BEGINS, ENTRY, NOTE, OTHER, outputs_of
from citeparse.segment.numbering import label_of
from citeparse.segment.tokens import Array

_BROKEN_RANGE = pattern(r"\d[-–] \d")
_UNFINISHED = pattern(r" [^\s/]*[\w,;:-]$")  # a line with no full stop, and no address at its end
_LARGER = 1.05  # the type of the text, against that of its notes
_CERTAIN = 50.0  # log odds
_SURE = 2.0  # and those at which a line break cuts what the markup calls one reference
_INTERRUPTION = 2.0  # the most that it costs to change the kind of text within a paragraph, as a page's end may
_WAVERING, _CONVINCED = 0.8, 0.95  # the mean chance of a list's entries
WITHIN_LIST = 6  # the most paragraphs from one entry of a list to the next
_LONGEST_INTERRUPTION = 300  # lines


class Paragraph(NamedTuple):
    kind: int  # OTHER, ENTRY or NOTE
    lines: list[Line]
    start: int  # the index of its first line
    chance: float  # that this line belongs to an entry

    @property
    def text(self) -> str:
        """Roughly joined."""
        return " ".join(line.text for line in self.lines)


def with_headings_apart(lines: Iterable[Line], lexicon: Lexicon) -> Iterator[Line]:
    """The lines, each cut in two if it opens with a list's heading."""
    headings = headings_of(lexicon)
    for line in lines:
        if line.role != "reference" and (end := headings.run_in(line.text)):
            yield replace(line, text=line.text[:end].rstrip(), role="heading", links=(), raised=())
            line = replace(line, text=line.text[end:], raised=())
        yield line


def paragraphs_of(lines: Sequence[Line], medium: Medium, lexicon: Lexicon) -> list[Paragraph]:
    """The paragraphs in the order of their first lines. An entry or a note may go on after other text."""
    if not lines:
        return []
    outputs = outputs_of(features_of(lines, medium, lexicon))
    if medium != "print":
        _impose_what_is_stated(lines, outputs)
    kinds = _kinds(outputs)
    for index in _rests_of_notes(lines, kinds) if medium == "print" else ():
        kinds[index], outputs[index, BEGINS] = NOTE, -_CERTAIN
    found: list[Paragraph] = []
    last: dict[int, tuple[int, Paragraph]] = {}  # for each kind, the index of its latest line, and its paragraph
    reach = {OTHER: 1, ENTRY: _LONGEST_INTERRUPTION, NOTE: _LONGEST_INTERRUPTION}
    labels = zip(kinds, outputs[:, BEGINS].tolist(), np.exp(outputs[:, ENTRY]).tolist(), strict=True)
    for index, (kind, begins, chance) in enumerate(labels):
        if begins > 0 or kind not in last or index - last[kind][0] > reach[kind]:
            found.append(paragraph := Paragraph(kind, [], index, chance))
        else:
            paragraph = last[kind][1]
        paragraph.lines.append(lines[index])
        last[kind] = index, paragraph
    return _with_numbers_whole(found if medium == "text" else _without_doubtful_lists(found))


def _rests_of_notes(lines: Sequence[Line], kinds: Sequence[int]) -> list[int]:
    """The lines in which a note that broke off within a sentence goes on: in its type, right above the next note."""
    rests: list[int] = []
    for before, after in pairwise(index for index, kind in enumerate(kinds) if kind == NOTE):
        broken, start = lines[before], after
        while start > before + 1 and kinds[start - 1] == OTHER and abs(lines[start - 1].size - broken.size) < 0.1:
            start -= 1
        here, there = broken.box, lines[after].box
        is_near = here and there and there.page <= here.page + 1
        if is_near and lines[start - 1].size > _LARGER * broken.size and _UNFINISHED.search(broken.text):
            rests += range(start, after)
    return rests


def _without_doubtful_lists(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Beside a list of which the network is sure, one over which it wavers is a table or a series. It is reported."""
    lists: list[list[int]] = []
    for place in (place for place, each in enumerate(paragraphs) if each.kind == ENTRY):
        if not lists or place - lists[-1][-1] > WITHIN_LIST:
            lists.append([])
        lists[-1].append(place)
    chances = [sum(paragraphs[place].chance for place in places) / len(places) for places in lists]
    doubtful = {place for places, chance in zip(lists, chances, strict=True) if chance < _WAVERING for place in places}
    if max(chances, default=0) < _CONVINCED:
        return paragraphs
    return [each._replace(kind=OTHER) if place in doubtful else each for place, each in enumerate(paragraphs)]


def _with_numbers_whole(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A paragraph whose number opens a list, or fills a gap in it, is an entry however little it looks like one."""
    labels = [label_of(each.lines[0]) for each in paragraphs]
    numbers = [(label.style, label.number) if label and label.number else ("", 0) for label in labels]
    for index in reversed(range(len(paragraphs) - 1)):
        style, number = numbers[index]
        if number and paragraphs[index + 1].kind == ENTRY and numbers[index + 1] == (style, number + 1):
            follows = index > 0 and numbers[index - 1] == (style, number - 1)
            if paragraphs[index].kind == NOTE:  # as an entry at the foot of a column may seem to be
                belongs = follows and paragraphs[index - 1].kind == ENTRY
            else:
                belongs = follows or number == 1
            if belongs:
                paragraphs[index] = paragraphs[index]._replace(kind=ENTRY)
    return paragraphs


def _impose_what_is_stated(lines: Sequence[Line], outputs: Array) -> None:
    stated = False
    for index, line in enumerate(lines):
        stated = line.role == "reference" or (stated and line.role == "line")
        overlong = len(line.text) > limits.REFERENCE_CHARACTERS
        if stated or (overlong and line.role == "line"):
            outputs[index] = -_CERTAIN, 0, -_CERTAIN, outputs[index, BEGINS] - _SURE
        if index and not line.gap and _BROKEN_RANGE.fullmatch(f"{lines[index - 1].text[-2:]} {line.text[0]}"):
            outputs[index] = *outputs[index - 1, :BEGINS], -_CERTAIN  # its last page is no page number
        if line.role in ("reference", "item") or overlong:
            outputs[index : index + 1 + overlong, BEGINS] = _CERTAIN


def _kinds(outputs: Array) -> list[int]:
    """The likeliest kind of each line, by Viterbi's algorithm: a change costs little where a paragraph begins."""
    costs = np.minimum(np.logaddexp(0, -outputs[:, BEGINS]), _INTERRUPTION).tolist()
    scores, trail = [0.0, 0.0, 0.0], []
    for (other, entry, note, _), cost in zip(outputs.tolist(), costs, strict=True):
        changed = max(scores) - cost
        trail.append((scores, changed))
        scores = [
            max(scores[OTHER], changed) + other,
            max(scores[ENTRY], changed) + entry,
            max(scores[NOTE], changed) + note,
        ]
    kind, kinds = scores.index(max(scores)), []
    for scores, changed in reversed(trail):
        kinds.append(kind)
        if scores[kind] < changed:
            kind = scores.index(max(scores))
    return kinds[::-1]
