"""Grouping lines into entries, notes and other paragraphs, by the network's labels and by what the markup states."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from citeparse import limits
from citeparse.document import Line
from citeparse.lexicon import Lexicon
from citeparse.segment.features import Medium, features_of
from citeparse.segment.headings import headings_of
from citeparse.segment.network import BEGINS, ENTRY, NOTE, OTHER, outputs_of
from citeparse.segment.tokens import Array

_CERTAIN = 50.0  # log odds
_SURE = 2.0  # and those at which a line break cuts what the markup calls one reference
_INTERRUPTION = 2.0  # the most that it costs to change the kind of text within a paragraph, as a page's end may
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
    found: list[Paragraph] = []
    last: dict[int, tuple[int, Paragraph]] = {}  # for each kind, the index of its latest line, and its paragraph
    reach = {OTHER: 1, ENTRY: _LONGEST_INTERRUPTION, NOTE: _LONGEST_INTERRUPTION}
    labels = zip(_kinds(outputs), outputs[:, BEGINS].tolist(), np.exp(outputs[:, ENTRY]).tolist(), strict=True)
    for index, (kind, begins, chance) in enumerate(labels):
        if begins > 0 or kind not in last or index - last[kind][0] > reach[kind]:
            found.append(paragraph := Paragraph(kind, [], index, chance))
        else:
            paragraph = last[kind][1]
        paragraph.lines.append(lines[index])
        last[kind] = index, paragraph
    return found


def _impose_what_is_stated(lines: Sequence[Line], outputs: Array) -> None:
    stated = False
    for index, line in enumerate(lines):
        stated = line.role == "reference" or (stated and line.role == "line")
        overlong = len(line.text) > limits.REFERENCE_CHARACTERS
        if stated or (overlong and line.role == "line"):
            outputs[index] = -_CERTAIN, 0, -_CERTAIN, outputs[index, BEGINS] - _SURE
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
