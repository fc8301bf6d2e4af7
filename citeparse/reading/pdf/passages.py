"""Grouping lines into passages: headings, floats, and runs of text in one size, which may go on after a float."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import Literal, NamedTuple

from citeparse.lexicon import Lexicon
from citeparse.reading.finding.odds import odds_of_reference_line
from citeparse.reading.finding.words import Words, words_of
from citeparse.reading.pdf.columns import Line

_DATED = re.compile(r"(?:1[5-9]|20)\d\d|https?:|www\.")
_SAME_SIZE = 0.06
_SWITCH_AT_GAP, _SWITCH_ELSEWHERE = 4.0, 9.0  # the cost of going from prose to references or back
_UNDER_HEADING = 1.0
_LONGEST_INTERRUPTION = 3  # pages


class Passage(NamedTuple):
    kind: Literal["heading", "aside", "prose", "list"]
    lines: list[Line]


def passages_of(lines: Sequence[Line], lexicon: Lexicon) -> Iterator[Passage]:
    """The passages in the order of their first lines."""
    headed = False
    for passage in _threads(list(_chunks(lines, words_of(lexicon))), words_of(lexicon)):
        if passage.kind == "prose":
            yield from _zones(passage.lines, headed, lexicon)
            headed = headed and len(passage.lines) < 4
            continue
        if passage.kind == "heading" and (named := words_of(lexicon).heading(passage.lines[0].text)):
            headed = named == "list"
        yield passage


def same_size(one: float, other: float) -> bool:
    return abs(one - other) <= _SAME_SIZE * max(one, other)


def _chunks(lines: Sequence[Line], words: Words) -> Iterator[Passage]:
    """Lines that stand together, with no gap between them."""
    chunk: list[Line] = []
    for index, line in enumerate(lines):
        last = chunk[-1] if chunk else None
        step = (line.base - last.base) / line.size if last and last.column == line.column else 99.0
        ended = (
            not last
            or step > 1.5
            or last.text.endswith((".", ")"))
            or line.bold != last.bold
            or not same_size(line.size, last.size)
        )
        if ended and _is_named_heading(line, lines[index + 1 : index + 2], step, words):
            yield from _judged(chunk, words)
            yield Passage("heading", [line])
            chunk = []
            continue
        resized = last and abs(line.size - last.size) > (0.25 if step < 1.35 else _SAME_SIZE) * max(
            line.size, last.size
        )
        if last and (
            step > 1.55 or resized or (step > 1.3 and line.bold != last.bold) or (ended and words.is_caption(line.text))
        ):
            yield from _judged(chunk, words)
            chunk = []
        chunk.append(line)
    yield from _judged(chunk, words)


def _is_named_heading(line: Line, following: Sequence[Line], step: float, words: Words) -> bool:
    named = words.heading(line.text)
    if not named or line.text[0].islower() and not line.bold and step < 1.8:
        return False
    stands_out = line.bold or line.text.isupper() or any(line.size > 1.08 * other.size for other in following)
    return stands_out or (not line.text.endswith(".") and (step > 1.5 or named == "list"))


def _judged(chunk: list[Line], words: Words) -> Iterator[Passage]:
    if not chunk:
        return
    tabular = sum(
        line.cells > 2 or (line.cells > 1 and len(line.text) < 0.9 * (line.right - line.left) / line.size)
        for line in chunk
    )
    numeric = all(not any(c.isalpha() for c in line.text) for line in chunk) and len(chunk) > 1
    if words.is_caption(chunk[0].text) or 2 * tabular > len(chunk) or numeric:
        yield Passage("aside", chunk)
    else:
        yield Passage("prose", chunk)


def _threads(chunks: Sequence[Passage], words: Words) -> list[Passage]:
    """Join the chunks of one size. A chunk at the top of a column, or after a float, looks back past other sizes."""
    passages: list[Passage] = []
    open_: list[tuple[float, Passage]] = []
    for index, chunk in enumerate(chunks):
        if chunk.kind == "prose" and _looks_like_heading(chunk.lines, chunks[index + 1 : index + 2]):
            chunk = chunk._replace(kind="heading")
        if chunk.kind != "prose":
            passages.append(chunk)
            if chunk.kind == "heading":
                size = 0.0 if words.heading(chunk.lines[0].text) else chunk.lines[0].size
                open_ = [pair for pair in open_ if size and pair[0] > 1.05 * size]
            continue
        first, size = chunk.lines[0], median(line.size for line in chunk.lines)
        for place, (known, passage) in reversed(list(enumerate(open_))):
            last = passage.lines[-1]
            near = first.column[0] - last.column[0] <= _LONGEST_INTERRUPTION
            adjacent = place == len(open_) - 1 and first.column == last.column and first.base - last.base < 2.2 * size
            alike = same_size(size, known) or (adjacent and abs(size - known) < 0.12 * size and size != round(size, 1))
            if near and alike:
                passage.lines.extend(chunk.lines)
                open_.append(open_.pop(place))
                break
        else:
            passages.append(chunk)
            open_ = [*open_[-5:], (size, chunk)]
    return passages


def _looks_like_heading(lines: Sequence[Line], following: Sequence[Passage]) -> bool:
    if len(lines) > 2 or not following or len(lines[0].text) > 90 or lines[-1].text.endswith((".", ",", "-")):
        return False
    below = following[0].lines[0]
    larger = lines[0].size > 1.1 * below.size
    return (
        (larger or (all(line.bold for line in lines) and not below.bold))
        and not _DATED.search(lines[0].text)
        and not lines[0].text[0].islower()
    )


def _zones(lines: list[Line], headed: bool, lexicon: Lexicon) -> Iterator[Passage]:
    """The passage, cut where prose gives way to references or they to prose."""
    dated = [index for index, line in enumerate(lines) if _DATED.search(line.text)]
    near = {index + step for index in dated for step in (-2, -1, 0, 1)}
    prose = words_of(lexicon).prose
    odds = [
        -3.0
        if len(prose.intersection(line.text.split())) > 1
        else max(-3.0, min(4.0, odds_of_reference_line(line.text, lexicon)))
        if index in near or headed
        else -1.0
        for index, line in enumerate(lines)
    ]
    steps = sorted(b.base - a.base for a, b in pairwise(lines) if a.column == b.column)
    pitch = steps[len(steps) // 4] if steps else 0.0
    scores, trail = (0.0, 3.0 if headed else -_SWITCH_AT_GAP / 2), []
    for index, (line, value) in enumerate(zip(lines, odds, strict=True)):
        last = lines[index - 1]
        at_gap = line.column != last.column or line.base - last.base > pitch + 0.4 * line.size
        cost = _SWITCH_AT_GAP if at_gap else _SWITCH_ELSEWHERE
        cost += 3.0 * (line.text[0].islower() or last.text.endswith((",", "-")))
        trail.append((scores[1] - cost > scores[0], scores[1] >= scores[0] - cost))
        scores = max(scores[0], scores[1] - cost), max(scores[1], scores[0] - cost) + value + _UNDER_HEADING * headed
    state, end, zones = scores[1] > scores[0], len(lines), []
    for index in reversed(range(len(lines))):
        if index == 0 or trail[index][state] != state:
            zones.append(Passage("list" if state else "prose", lines[index:end]))
            end = index
        state = trail[index][state]
    yield from reversed(zones)
