"""Setting footnotes apart: marked lines, mostly in smaller type, at the foot of a column."""

import re
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from citeparse.reading.finding.words import Words
from citeparse.reading.pdf.columns import Line

_SIGN = r"[*∗†‡§¶]{1,3}|[①-⑳]"
_MARK = re.compile(rf"(\d{{1,4}}(?!\d)|{_SIGN})(?:[.)](?!\d))? ?(?=[^\d\s.,;:%/)–-]|\d{{4}}|$)")
_RAISED_MARK = re.compile(rf"\(?(\d{{1,4}}|{_SIGN}|[a-z](?= |[A-Z])|[ivxl]{{2,6}}\b)\)? ?")
_SMALLER = 0.96
_LONGEST_SKIP = 3  # marks, which may be in a table or unreadable
_LOOK_BACK = 60  # lines
_ENOUGH = 5.5


class Note(NamedTuple):
    mark: str
    lines: list[Line]  # the first without its mark


def part_notes(columns: Sequence[list[Line]], words: Words) -> tuple[list[Line], list[Note]]:
    """The lines of the text, and the footnotes."""
    body: list[Line] = []
    notes: list[Note] = []
    for place, column in enumerate(columns):
        before = body[-_LOOK_BACK:]
        lines = before + column
        following = columns[place + 1] if place + 1 < len(columns) else []
        start = _foot(lines, len(before), following, notes, words)
        body += lines[len(before) : start]
        add_notes(lines[start:], notes)
    return body, notes


def add_notes(lines: Sequence[Line], notes: list[Note]) -> None:
    """Cut the lines at their marks. What comes before the first continues the last note."""
    marks = dict(_marks(lines, _last_number(notes)))
    for index, line in enumerate(lines):
        if found := marks.get(index):
            notes.append(Note(found[1], []))
            line = line._replace(text=line.text[found.end() :])
        elif not notes:
            notes.append(Note("", []))
        if line.text:
            notes[-1].lines.append(line)


def mark_of(line: Line) -> re.Match[str] | None:
    return (_RAISED_MARK if line.raised else _MARK).match(line.text)


def _last_number(notes: Sequence[Note]) -> int:
    return next((int(note.mark) for note in reversed(notes[-5:]) if note.mark.isdecimal()), 0)


def _marks(lines: Sequence[Line], last: int) -> Iterator[tuple[int, re.Match[str]]]:
    """The marks that are raised, or keep the count. A page or a volume can begin a line too."""
    found = [(index, mark) for index, line in enumerate(lines) if (mark := mark_of(line))]
    any_raised = any(lines[index].raised for index, _ in found)
    for place, (index, mark) in enumerate(found):
        after_end = index == 0 or lines[index - 1].text.endswith((".", ")"))
        if not mark[1].isdecimal():
            if lines[index].raised or (after_end and mark[1][0] != "§"):
                yield index, mark
            continue
        number, ahead = int(mark[1]), [other[1] for _, other in found[place + 1 : place + 4]]
        rival = str(last + 1) in ahead
        counts = number == last + 1 or (last < number <= last + _LONGEST_SKIP and not rival and after_end)
        anew = after_end and not rival and (index == 0 or number == 1 or str(number + 1) in ahead)
        if lines[index].raised:
            marked = counts or after_end or not rival
        else:
            marked = counts and not (any_raised and str(number) in ahead) if counts or any_raised else anew
        if marked:
            last = number
            yield index, mark


def _foot(lines: Sequence[Line], top: int, following: Sequence[Line], notes: Sequence[Note], words: Words) -> int:
    """Where the footnotes begin in the column that is `lines[top:]`: at its end, if it has none."""
    starts = range(max(1, top), len(lines))
    marked = (index for index in starts if mark_of(lines[index]))
    start = next((i for i in marked if _evidence(lines, i, following, notes, words) >= _ENOUGH), len(lines))
    # Above the first mark may stand the rest of a note from the column before.
    if not notes or not notes[-1].lines or lines[-1].column[0] - (last := notes[-1].lines[-1]).column[0] > 1:
        return start
    for index in reversed(range(starts.start, start)):
        if abs(lines[index].size - last.size) > 0.07 * last.size or words.is_caption(lines[index].text):
            break
        if _step(lines, index) > 1.4 and lines[index].size < _SMALLER * lines[index - 1].size:
            unfinished = not last.text.endswith((".", ")")) or lines[index].text[0].islower()
            return index if (start < len(lines) or unfinished) and not words.heading(lines[index - 1].text) else start
    return start


def _step(lines: Sequence[Line], index: int) -> float:
    """From the line before, in font sizes. Negative at the top of a page or column."""
    before, line = lines[index - 1], lines[index]
    return (line.base - before.base) / line.size if before.column[0] == line.column[0] else -1.0


def _evidence(
    lines: Sequence[Line], start: int, following: Sequence[Line], notes: Sequence[Note], words: Words
) -> float:
    """That the marked line at `start` is the first of the footnotes, and no item of a list, formula or heading."""
    first, foot, above = lines[start], lines[start : start + _LOOK_BACK], lines[max(0, start - _LOOK_BACK) : start]
    found = mark_of(first)
    if not found or _step(lines, start) < 0.7:
        return 0.0
    mark, last = found[1], _last_number(notes)
    number = int(mark) if mark.isdecimal() else None
    sizes = [line.size for line in foot if len(line.text) > 12] or [first.size]
    size = median(sizes)
    on_page = [line for line in above if line.column[0] == first.column[0]]
    same_type = [line for line in above if abs(line.size - size) < 0.04 * size]
    called = re.compile(
        rf"(?:[^\W\d]{{2}}|[^\s\d][.,;:]|\d{{4}}[.,]|[)”“\"»«’?!])(?:(?<=[.,”“\"]) )?{re.escape(mark)}(?!\w|[.,]\d)"
    )
    goes_on = following[:6] and following[0].base < lines[-1].base
    goes_on = goes_on and all(abs(line.size - size) < 0.04 * size for line in following[:6])
    signs = (
        (2.5, first.raised),
        (3.0, size < _SMALLER * median(line.size for line in on_page[-5:])),
        (1.0, size < _SMALLER * median(line.size for line in on_page)),
        (1.0, _step(lines, start) > 1.5),
        (2.5, bool(last) and number == last + 1),
        (
            1.0,
            number is not None
            and number != last + 1
            and any(str(number + 1) == (mark_of(line) or "  ")[1] for line in foot),
        ),
        (1.0, number in (1, None) and not last),
        (2.0, any(called.search(line.text) for line in on_page)),
        (1.0, bool(notes and notes[-1].lines) and abs(notes[-1].lines[0].size - size) < 0.04 * size),
        (-2.5, first.text[found.end(1) :].startswith(".") and not first.raised and not last),
        (-4.0, number != last + 1 and not first.raised and _step(lines, start) < 1.4 and above[-1] in same_type),
        (-9.0, max(sizes) > 1.15 * size or size > 1.03 * max(line.size for line in on_page)),
        (-9.0, any(words.heading(line.text) in ("list", "notes") for line in (*above[-2:], *foot))),
        (-9.0, number is not None and any(_is_item(line, number - 1, first) for line in same_type)),
        (-5.0, number == 1 and bool(goes_on) and _counts_on(foot, following)),
        (-5.0, number == 1 and not following and not last and len(list(_marks(foot, 0))) > 3),
    )
    return sum(weight for weight, holds in signs if holds)


def _is_item(line: Line, number: int, like: Line) -> bool:
    found = mark_of(line)
    return found is not None and found[1] == str(number) and line.raised == like.raised


def _counts_on(foot: Sequence[Line], following: Sequence[Line]) -> bool:
    """Whether the next column takes up the count at its top, as a list does and footnotes do not."""
    count = sum(1 for _ in _marks(foot, 0))
    return any(_is_item(line, count + 1, foot[0]) for line in following[:12])
