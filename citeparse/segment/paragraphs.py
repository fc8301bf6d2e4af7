"""Grouping lines into entries, notes and other paragraphs, by the network's labels and by what the markup states."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from citeparse import limits
from citeparse.document import Line
from citeparse.lexicon import Lexicon
from citeparse.records.lazy import pattern
from citeparse.segment.features import Medium, features_of
from citeparse.segment.headings import headings_of
from citeparse.segment.network import BEGINS, ENTRY, NOTE, OTHER, outputs_of
from citeparse.segment.numbering import YEAR, label_of
from citeparse.segment.tokens import Array

_BROKEN_RANGE = pattern(r"\d[-–] \d")
_DOI = pattern(r"https?://(?:dx\.)?doi\.org/\S+")
_CERTAIN = 50.0  # log odds
_SURE = 2.0  # and those at which a line break cuts what the markup calls one reference
_INTERRUPTION = 2.0  # the most that it costs to change the kind of text within a paragraph, as a page's end may
_WAVERING, _CONVINCED = 0.8, 0.95  # the mean chance of a list's entries
WITHIN_LIST = 6  # the most paragraphs from one entry of a list to the next
_SHORT_ROW = 60  # characters
_FEW_NOTES = 0.2  # their share of a run of numbers, from which it is notes unless it opens as a list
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
    paragraph = Paragraph(OTHER, [], 0, 0)
    last: dict[int, tuple[int, Paragraph]] = {}  # for each kind, the index of its latest line, and its paragraph
    reach = {OTHER: 1, ENTRY: _LONGEST_INTERRUPTION, NOTE: _LONGEST_INTERRUPTION}
    labels = zip(_kinds(outputs), outputs[:, BEGINS].tolist(), np.exp(outputs[:, ENTRY]).tolist(), strict=True)
    for index, (kind, begins, chance) in enumerate(labels):
        if begins < 0 and OTHER not in (kind, paragraph.kind) and _are_alike(*lines[index - 1 : index + 1]):
            kind = paragraph.kind  # an entry does not turn into a note
        if begins > 0 or kind not in last or index - last[kind][0] > reach[kind]:
            found.append(paragraph := Paragraph(kind, [], index, chance))
        else:
            paragraph = last[kind][1]
        paragraph.lines.append(lines[index])
        last[kind] = index, paragraph
    found = _with_runs_of_one_kind(found, lexicon)
    return _with_numbers_whole(found if medium == "text" else _without_doubtful_lists(found))


def _with_numbers_whole(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A paragraph whose number opens a list, fills a gap in it or counts on, is an entry however unlike one."""
    labels = [label_of(each.lines[0]) for each in paragraphs]
    numbers = [(label.style, label.number) if label and label.number else ("", 0) for label in labels]
    for index in reversed(range(len(paragraphs) - 1)):
        style, number = numbers[index]
        precedes = number and paragraphs[index + 1].kind == ENTRY and numbers[index + 1] == (style, number + 1)
        if precedes and paragraphs[index].kind == OTHER and (number == 1 or numbers[index - 1] == (style, number - 1)):
            paragraphs[index] = paragraphs[index]._replace(kind=ENTRY)
    for index, (style, number) in enumerate(numbers[1:], 1):
        follows = paragraphs[index - 1].kind == ENTRY and numbers[index - 1] == (style, number - 1)
        if follows and paragraphs[index].kind == OTHER and paragraphs[index].text.endswith("."):  # unlike a heading
            paragraphs[index] = paragraphs[index]._replace(kind=ENTRY)
    return paragraphs


def _are_alike(above: Line, line: Line) -> bool:
    return above.column == line.column and abs(above.size - line.size) < 0.1


def _without_doubtful_lists(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Beside a list of which the network is sure, one over which it wavers is a table or a series. It is reported."""
    lists: list[list[int]] = []
    for place in (place for place, each in enumerate(paragraphs) if each.kind == ENTRY):
        if not lists or place - lists[-1][-1] > WITHIN_LIST:
            lists.append([])
        lists[-1].append(place)
    credit = [0 if _is_short_row(each) else each.chance for each in paragraphs]
    chances = [sum(credit[place] for place in places) / len(places) for places in lists]
    doubtful = {place for places, chance in zip(lists, chances, strict=True) if chance < _WAVERING for place in places}
    if max(chances, default=0) < _CONVINCED:
        return paragraphs
    return [each._replace(kind=OTHER) if place in doubtful else each for place, each in enumerate(paragraphs)]


def _is_short_row(paragraph: Paragraph) -> bool:
    """Whether it is a name and a few words in two cells, as in a table of sources."""
    first = paragraph.lines[0]
    return bool(first.cells) and first.text[0].isalpha() and len(paragraph.text) < _SHORT_ROW


def _with_runs_of_one_kind(paragraphs: list[Paragraph], lexicon: Lexicon) -> list[Paragraph]:
    """Paragraphs whose numbers count on are all entries or all notes, though the network sees only a page of them."""
    runs: list[list[int]] = []
    awaited: dict[str, tuple[int, list[int]]] = {}  # for each style of label, the next number of its latest run
    for place, each in enumerate(paragraphs):
        if each.kind != OTHER and (label := label_of(each.lines[0])) and label.number:
            number, run = awaited.get(label.style, (0, []))
            if not number <= label.number <= number + 1 or not run:
                runs.append(run := [])
            run.append(place)
            awaited[label.style] = label.number + 1, run
    for run in runs:
        heading = headings_of(lexicon).kind(paragraphs[run[0] - 1].text) if run[0] else None
        # Footnotes have the text between them, while a list is most of the lines from its start to its end.
        spanned = paragraphs[run[-1]].start - paragraphs[run[0]].start
        is_compact = 2 * sum(len(paragraphs[place].lines) for place in run) > spanned
        is_listed = paragraphs[run[0]].kind == ENTRY and (heading == "list" or is_compact)
        noted = sum(paragraphs[place].kind == NOTE for place in run) / len(run)
        kind = ENTRY if is_listed or noted < _FEW_NOTES else NOTE
        for place in (place for place in run if paragraphs[place].kind != kind):
            paragraphs[place] = paragraphs[place]._replace(kind=kind, chance=float(kind == ENTRY))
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
        if index and line.role == "paragraph" and _DOI.fullmatch(line.text) and "doi" not in lines[index - 1].text:
            outputs[index] = *outputs[index - 1, :BEGINS], -_CERTAIN
        if line.role == "aside" and not (YEAR.search(line.text) and line.text.count(" ") > 3):
            outputs[index, :BEGINS] = 0, -_CERTAIN, -_CERTAIN  # a cell with one field; joining them would mix works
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
