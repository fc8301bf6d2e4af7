"""Setting footnotes apart: marked lines, mostly in smaller type, at the foot of a column."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from statistics import median
from typing import NamedTuple

from citeparse.reading.finding.words import Words
from citeparse.reading.pdf.columns import Line

_SIGN = r"[*∗†‡§¶]{1,3}|[①-⑳]"
_MARK = re.compile(rf"(\d{{1,4}}(?!\d)|{_SIGN})(?:[.)](?!\d))? ?(?=[^\d\s.,;:%/)–-]|\d{{4}}|$)")
_RAISED_MARK = re.compile(rf"\(?(\d{{1,4}}(?!\d|[.,]\d\d?\b(?![,.]))|{_SIGN}|[a-z](?= |[A-Z])|[ivxl]{{2,6}}\b)\)? ?")
_CALL = re.compile(
    r"""( [\d*∗†‡]                            # a mark, which follows a word or its punctuation
          (?: (?<=[^\W\d]{2}.) | (?<=[^\s\d][.,;:].) | (?<=\d{4}[.,].) | (?<=[)”“"»«’?!].) | (?<=[a-z]{3}[.,”“]\ .) )
          [\d*∗†‡]{0,3}
        ) (?! \w | [.,]\d )""",
    re.VERBOSE,
)
_SMALLER = 0.96
_LONGEST_SKIP = 3  # marks, which may be in a table or unreadable
_LOOK_BACK = 60  # lines
_MARGIN = 16  # font sizes: a narrower column of small type stands beside the text
_ENOUGH = 5.5


class Note(NamedTuple):
    mark: str
    lines: list[Line]  # the first without its mark


class _Scene(NamedTuple):
    """What surrounds a column."""

    size: float  # of the largest text of which its page has a good deal
    calls: frozenset[str]  # what may be marks in its page's text
    following: Sequence[Line]  # the next column
    masthead: float  # on the first page, the height down to which marked lines are the authors' addresses


def part_notes(columns: Sequence[list[Line]], words: Words) -> tuple[list[Line], list[Note]]:
    """The lines of the text, and the footnotes."""
    body: list[Line] = []
    notes: list[Note] = []
    for _, group in groupby(enumerate(columns), key=lambda pair: pair[1][0].column[0]):
        page = list(group)
        sizes = sorted(line.size for _, column in page for line in column)
        lines = [line for _, column in page for line in column]
        marked = any(line.raised or line.size < _SMALLER * sizes[-1] for line in lines if mark_of(line))
        calls = frozenset(_CALL.findall("\n".join(line.text for line in lines)) if marked else ())
        masthead = 0.0 if body else 0.5 * max(line.base for line in lines)
        for place, column in page:
            following = columns[place + 1] if place + 1 < len(columns) else ()
            scene = _Scene(sizes[-1 - len(sizes) // 6], calls, following, masthead)
            before = body[-_LOOK_BACK:]
            lines = before + column
            start = _foot(lines, len(before), scene, notes, words)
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
        anew = after_end and not rival and number < 1000 and (index == 0 or number == 1 or str(number + 1) in ahead)
        if lines[index].raised:
            marked = counts or after_end or not rival
        else:
            marked = counts and not (any_raised and str(number) in ahead) if counts or any_raised else anew
        if marked:
            last = number
            yield index, mark


def _foot(lines: Sequence[Line], top: int, scene: _Scene, notes: Sequence[Note], words: Words) -> int:
    """Where the footnotes begin in the column that is `lines[top:]`: at its end, if it has none."""
    starts = range(max(1, top), len(lines))
    marked = (index for index in starts if mark_of(lines[index]))
    start = next((i for i in marked if _evidence(lines, i, scene, notes, words) >= _ENOUGH), len(lines))
    last = notes[-1].lines[-1] if notes and notes[-1].lines else None
    if last is None or lines[-1].column[0] - last.column[0] > 1:
        return start
    return _continuation(lines, range(starts.start, start), last, words)


def _continuation(lines: Sequence[Line], above: range, last: Line, words: Words) -> int:
    """Where the rest of the note that ended with `last` begins, just above the first mark or the column's end."""
    for index in reversed(above):
        line, step = lines[index], _step(lines, index)
        if abs(line.size - last.size) > 0.07 * last.size or words.is_caption(line.text) or step < 0:
            break
        smaller = line.size < _SMALLER * lines[index - 1].size
        if smaller or step > 1.35 * max(1.15, _step(lines, index + 1) if index + 1 < len(lines) else 0):
            rest = lines[index : above.stop]
            is_prose = 3 * sum(not words.prose.isdisjoint(other.text.split()) for other in rest) > len(rest)
            adjoins = above.stop < len(lines) and (len(rest) < 8 or _step(lines, above.stop) < 1.6)
            unfinished = not last.text.endswith((".", ")"))
            signs = 2 * line.text[0].islower() + smaller + unfinished + is_prose + (adjoins and smaller)
            if signs > 1 + (not smaller and not unfinished) and not words.heading(lines[index - 1].text):
                return index
            break
    return above.stop


def _step(lines: Sequence[Line], index: int) -> float:
    """From the line before, in font sizes. Negative at the top of a page or column."""
    before, line = lines[index - 1], lines[index]
    return (line.base - before.base) / line.size if before.column[0] == line.column[0] else -1.0


def _evidence(lines: Sequence[Line], start: int, scene: _Scene, notes: Sequence[Note], words: Words) -> float:
    """That the marked line at `start` is the first of the footnotes, and no item of a list, formula or heading."""
    first, foot, above = lines[start], lines[start : start + 3 * _LOOK_BACK], lines[max(0, start - _LOOK_BACK) : start]
    if not (found := mark_of(first)) or not (first.raised or first.size < _SMALLER * scene.size or notes):
        return 0.0
    mark, last, step = found[1], _last_number(notes), _step(lines, start)
    number = int(mark) if mark.isdecimal() else None
    sizes = [line.size for line in foot if len(line.text) > 12] or [first.size]
    size = median(sizes)
    if max(sizes) > 1.15 * size or size > 1.03 * scene.size or next(_marks(foot[:30], last), [-1])[0] != 0:
        return 0.0
    in_margin = size < 0.8 * scene.size and max(line.right - line.left for line in foot) < _MARGIN * size
    if number == 0 or (first.base < scene.masthead and not in_margin):
        return 0.0
    same_type = {line for line in above if abs(line.size - size) < 0.04 * size}
    marks = [other[1] for _, other in _marks(foot, (number or 1) - 1)]
    counts_on = bool(last) and number == last + 1
    # A float may part two items of a list, but a page of text that calls the second does not.
    items = [
        index for index, line in enumerate(above) if line in same_type and _is_item(line, (number or 0) - 1, first)
    ]
    listed = bool(items) and (mark not in scene.calls or sum(line not in same_type for line in above[items[-1] :]) < 10)
    signs = (
        (2.5, first.raised),
        (3.0, size < _SMALLER * median(line.size for line in above[-5:])),
        (1.0, size < _SMALLER * scene.size),
        (1.0, size < 0.8 * scene.size),
        (1.0, step > 1.5),
        (2.5, counts_on),
        (1.0, not counts_on and number is not None and str(number + 1) in marks),
        (1.0, number in (1, None) and not last),
        (2.0, mark in scene.calls),
        (1.0, bool(notes and notes[-1].lines) and abs(notes[-1].lines[0].size - size) < 0.04 * size),
        (-5.0, bool(last and notes[-1].lines) and notes[-1].lines[0].raised and not first.raised and step < 1.4),
        (-2.0, step < 0.7 and not counts_on),  # in the margin, or at the top of a column
        (-2.5, first.text[found.end(1) :].startswith(".") and not (first.raised or last)),
        (-4.0, step < 1.4 and above[-1] in same_type and not (first.raised or counts_on)),
        (-2.0, (number or 0) > 2 and not (last or first.raised or mark in scene.calls)),  # a list that counts on
        (-12.0, listed),
        (-12.0, step < 0 and size > _SMALLER * scene.size),  # it fills its page
        # A list without a heading goes on at the top of the next column, or ends the document.
        (-9.0, number == 1 and not in_margin and _goes_on(scene.following, len(marks) + 1, first)),
        (-9.0, number == 1 and len(marks) > 3 and not (scene.following or last)),
    )
    total = sum(weight for weight, holds in signs if holds)
    headed = total >= _ENOUGH and any(words.heading(line.text) in ("list", "notes") for line in (*above[-2:], *foot))
    return 0.0 if headed or any(line.text.startswith("[1] ") for line in foot) else total


def _is_item(line: Line, number: int, like: Line) -> bool:
    found = mark_of(line)
    return found is not None and found[1] == str(number) and line.raised == like.raised


def _goes_on(column: Sequence[Line], number: int, like: Line) -> bool:
    top = list(takewhile(lambda line: abs(line.size - like.size) < 0.04 * like.size, column[:12]))
    return any(_is_item(line, number, like) for line in top)
