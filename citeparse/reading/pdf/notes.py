"""Setting footnotes apart: marked lines in smaller type at the foot of a column."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from citeparse.reading.finding.words import Words
from citeparse.reading.pdf.columns import Line

_MARK = re.compile(r"(\d{1,3}(?!\d)|[*∗†‡§¶]{1,3}|[①-⑳])(?:[.)](?!\d))? ?(?=[^\d\s.,;:%/–-]|\d{4}|$)")
_RAISED_MARK = re.compile(r"\(?(\d{1,3}|[*∗†‡§¶]{1,3}|[a-z](?= |[A-Z])|[ivxl]{2,6}\b)\)? ?")
_SMALLER = 0.955
_LONGEST_SKIP = 3  # marks, which may be in a table or unreadable


class Note(NamedTuple):
    mark: str
    lines: list[Line]  # the first without its mark


def part_notes(columns: Sequence[list[Line]], words: Words) -> tuple[list[Line], list[Note]]:
    """The lines of the text, and the footnotes."""
    body: list[Line] = []
    notes: list[Note] = []
    for place, column in enumerate(columns):
        start = _foot(column, body, notes, words)
        following = columns[place + 1] if place + 1 < len(columns) else []
        if start < len(column) and _is_list(column, start, following, notes):
            start = len(column)
        body += column[:start]
        add_notes(column[start:], notes)
    return body, notes


def add_notes(lines: Sequence[Line], notes: list[Note]) -> None:
    """Cut the lines at their marks. What comes before the first continues the last note."""
    marks = dict(_marks(lines, notes))
    for index, line in enumerate(lines):
        if found := marks.get(index):
            notes.append(Note(found[1], []))
            line = line._replace(text=line.text[found.end() :])
        if line.text:
            notes[-1].lines.append(line)


def has_mark(line: Line) -> bool:
    return bool(_mark(line))


def _mark(line: Line) -> re.Match[str] | None:
    return (_RAISED_MARK if line.raised else _MARK).match(line.text)


def _marks(lines: Sequence[Line], notes: Sequence[Note]) -> Iterator[tuple[int, re.Match[str]]]:
    """The marks that are raised, or keep the count. A page or a volume can begin a line too."""
    last = next((int(note.mark) for note in reversed(notes[-5:]) if note.mark.isdecimal()), 0)
    found = [(index, mark) for index, line in enumerate(lines) if (mark := _mark(line))]
    any_raised = any(lines[index].raised for index, _ in found)
    for place, (index, mark) in enumerate(found):
        if not mark[1].isdecimal():
            yield index, mark
            continue
        number, ahead = int(mark[1]), [other[1] for _, other in found[place + 1 : place + 4]]
        counts = last < number <= last + _LONGEST_SKIP and (number == last + 1 or str(last + 1) not in ahead)
        after_end = index == 0 or lines[index - 1].text.endswith((".", ")"))
        anew = after_end and str(last + 1) not in ahead and (number == 1 or str(number + 1) in ahead or index == 0)
        if lines[index].raised and (counts or after_end) or ((counts or anew) and not (any_raised and not counts)):
            last = number
            yield index, mark


def _foot(column: Sequence[Line], body: Sequence[Line], notes: Sequence[Note], words: Words) -> int:
    """Where the column's footnotes begin: its length, if it has none."""
    end = len(column)
    for start in _small_type(column):
        foot, above = column[start:], column[max(0, start - 2) : start] or body[-1:]
        if any(words.heading(line.text) in ("list", "notes") for line in (*above, *foot)):
            break
        first = next((index for index, _ in _marks(foot, notes)), None)
        if first == 0:
            end = start
        elif _is_continued(notes, foot[0], first is not None) and not words.is_caption(foot[0].text):
            end = start
        elif first is not None and (foot[first].raised or notes):
            end = start + first
    if end < len(column):
        return end
    # In a manuscript the notes may be as large as the text.
    for start in range(max(1, len(column) - 25), len(column)):
        line = column[start]
        if line.raised and _MARK.match(line.text) and line.base - column[start - 1].base > 1.7 * line.size:
            above = column[max(0, start - 12) : start]
            if not any(other.raised or words.heading(other.text) for other in above) and len(above) > 3:
                return start
    return end


def _small_type(column: Sequence[Line]) -> Iterator[int]:
    """From the bottom, each line after a gap from which all is smaller than the text above."""
    sizes: list[float] = []
    for start in range(len(column) - 1, 0, -1):
        line = column[start]
        if len(line.text) > 12 or not sizes:
            sizes.append(line.size)
        if line.base - column[start - 1].base > 1.35 * line.size:
            above = sorted(other.size for other in column[max(0, start - 5) : start])
            size, larger = sorted(sizes)[len(sizes) // 2], above[len(above) // 2]
            if max(sizes) < 1.15 * size and size < _SMALLER * min(larger, column[start - 1].size * 1.02):
                yield start
                return
            if (
                size < _SMALLER * max(o.size for o in column[:start])
                and line.base - column[start - 1].base > 2 * line.size
                and max(sizes) < 1.15 * size
                and line.raised
            ):
                yield start


def _is_continued(notes: Sequence[Note], line: Line, before_others: bool) -> bool:
    if not notes or not notes[-1].lines:
        return False
    last = notes[-1].lines[-1]
    near = line.column[0] - last.column[0] <= 1 and abs(line.size - last.size) < 0.07 * last.size
    return near and (before_others or not last.text.endswith((".", ")")) or line.text[0].islower())


def _is_list(column: Sequence[Line], start: int, following: Sequence[Line], notes: Sequence[Note]) -> bool:
    """Whether these are no footnotes, but a numbered list without a heading that goes on or ends the document."""
    marks = [mark[1] for _, mark in _marks(column[start:], notes)]
    if not marks or marks[0] != "1":
        return False
    if not following:
        return len(marks) > 3 and not any(note.mark.isdecimal() for note in notes)
    size = column[-1].size
    goes_on = [line for line in following[:8] if abs(line.size - size) < 0.04 * size]
    return len(goes_on) == len(following[:8]) and any(has_mark(line) for line in goes_on)
