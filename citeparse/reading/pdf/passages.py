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

_DATED = re.compile(r"[12][05-9]\d\d|http|www\.")
_LETTER = re.compile(r"[^\W\d_]{2}")
_LABEL = re.compile(r"\[|\(?\d{1,4}[.)]? [^\W\d]|[^\w\s] ")
_SENTENCE_OR_ADDRESS = re.compile(r"(?:\w{3}|[\d)])\.$|/\S*[./]|,.*,")
_PUNCTUATED = re.compile(r"[,:;/]|\.$|\d[-–]\d")
_SAME_SIZE = 0.06
_SWITCH_AT_GAP, _SWITCH_ELSEWHERE = 4.0, 9.0  # the cost of going from prose to references or back
_UNDER_HEADING = 1.0
_LONGEST_INTERRUPTION = 3  # pages


class Passage(NamedTuple):
    kind: Literal["heading", "aside", "prose", "list"]
    lines: list[Line]


def passages_of(lines: Sequence[Line], lexicon: Lexicon) -> Iterator[Passage]:
    """The passages in the order of their first lines."""
    words, headed = words_of(lexicon), False
    for passage in _threads(_with_floats_whole(list(_chunks(lines, words)), lexicon), lexicon):
        if passage.kind == "prose":
            zones = _zones(passage.lines, headed, lexicon)
            headed = headed and (zones[-1].kind == "list" or len(passage.lines) < 4)
            yield from zones
            continue
        if passage.kind == "heading" and (named := words.heading(passage.lines[0].text)):
            headed = named == "list"
        yield passage


def _differ(one: float, other: float, by: float = _SAME_SIZE) -> bool:
    return abs(one - other) > by * max(one, other)


def _chunks(lines: Sequence[Line], words: Words) -> Iterator[Passage]:
    """Lines that stand together, with no gap between them."""
    steps = [
        (line.base - before.base) / line.size if before.column == line.column else 99.0
        for before, line in pairwise(lines)
    ]
    steps.insert(0, 99.0)
    chunk: list[Line] = []
    for index, line in enumerate(lines):
        last, step = lines[index - 1], steps[index]
        if step < 1.35 and line.size == last.size and line.bold == last.bold and line.text[0].islower():
            chunk.append(line)  # as most lines are
            continue
        restyled = line.bold != last.bold or _differ(line.size, last.size)
        # Where lines are widely spaced, a gap is more than that.
        usual = min(2.5, max(1.2, min(steps[max(0, index - 2) : index + 3])))
        gap = step > usual + 0.35
        ended = step > 1.5 or restyled or last.text.endswith((".", ")")) or last.right < line.left + 20 * line.size
        heading = ended and _is_named_heading(line, lines[index + 1 : index + 2], step, words)
        # The sizes of text from OCR vary from line to line.
        resized = _differ(line.size, last.size, 0.25)
        if heading or gap or resized or (step > 1.35 and restyled) or (ended and words.is_caption(line.text)):
            yield from _judged(chunk, words)
            chunk = []
        if heading:
            yield Passage("heading", [line])
        else:
            chunk.append(line)
    yield from _judged(chunk, words)


def _is_named_heading(line: Line, following: Sequence[Line], step: float, words: Words) -> bool:
    """Whether this is a heading that the lexicon knows, and not the same word at the end of a sentence."""
    if not (named := words.heading(line.text)):
        return False
    if line.bold or line.text.isupper() or any(line.size > 1.08 * other.size for other in following):
        return True
    return not line.text.endswith(".") and (step > 1.7 or (named == "list" and not line.text[0].islower()))


def _judged(chunk: list[Line], words: Words) -> Iterator[Passage]:
    if chunk:
        rows = sum(_are_rows(above, below) for above, below in pairwise(chunk) if above.cells and below.cells)
        numeric = len(chunk) > 1 and not any(_LETTER.search(line.text) for line in chunk)
        is_float = words.is_caption(chunk[0].text) or 5 * rows >= max(10, 2 * len(chunk)) or numeric
        yield Passage("aside" if is_float else "prose", chunk)


def _with_floats_whole(chunks: list[Passage], lexicon: Lexicon) -> list[Passage]:
    """The chunks, with the cells of a table after its caption, and the labels of a figure before it, as asides."""
    for index in [index for index, chunk in enumerate(chunks) if chunk.kind == "aside"]:
        page = chunks[index].lines[0].column[0]
        around = (chunk for chunk in chunks[max(0, index - 20) : index + 20] if chunk.kind == "prose")
        widths = sorted(line.right - line.left for chunk in around for line in chunk.lines[:20] if not line.cells)
        full = 0.8 * widths[-1 - len(widths) // 5] if widths else 0.0
        for places, belongs in ((range(index + 1, len(chunks)), _is_cell), (range(index - 1, -1, -1), _is_legend)):
            for place in places:
                kind, lines = chunks[place]
                if kind != "prose" or lines[0].column[0] != page or _LABEL.match(lines[0].text):
                    break
                plain = [line for line in lines if not line.cells]
                if any(line.right - line.left > full or not belongs(line.text) for line in plain):
                    break
                if any(len(line.text) > 20 and odds_of_reference_line(line.text, lexicon) > 2 for line in lines):
                    break
                chunks[place] = Passage("aside", lines)
    return chunks


def _is_cell(text: str) -> bool:
    return not _SENTENCE_OR_ADDRESS.search(text)


def _is_legend(text: str) -> bool:
    return not (_DATED.search(text) or _PUNCTUATED.search(text))


def _are_rows(above: Line, below: Line) -> bool:
    """Whether two lines have cells in line, as a table has. A label before a wide cell makes no table."""
    shared = [
        right - left
        for left, right in below.cells[:12]
        if any(min(abs(left - a), abs(right - b), abs(left + right - a - b)) < 1 for a, b in above.cells[:12])
        and (right < below.right - 1 or any(abs(left - a) < 1 for a, _ in above.cells))
    ]
    return len(shared) > 1 or any(width < 0.4 * (below.right - below.left) for width in shared)


def _threads(chunks: Sequence[Passage], lexicon: Lexicon) -> list[Passage]:
    """Join the chunks of one size, across floats and text of other sizes, but not across a heading of theirs."""
    words = words_of(lexicon)
    passages: list[Passage] = []
    threads: list[tuple[float, Passage]] = []
    for index, chunk in enumerate(chunks):
        first, size = chunk.lines[0], median(line.size for line in chunk.lines)
        running = not first.bold and bool(threads) and not _differ(size, threads[-1][0], 0.02)
        following = chunks[index + 1].lines if index + 1 < len(chunks) else []
        if chunk.kind == "prose" and not running and _looks_like_heading(chunk.lines, following, lexicon):
            chunk = chunk._replace(kind="heading")
        if chunk.kind == "heading":
            ends = 1.05 * _size_headed(chunk.lines[-1], following)
            threads = [] if words.heading(first.text) else [thread for thread in threads if thread[0] > ends]
        if chunk.kind != "prose":
            passages.append(chunk)
            continue
        for place, (known, passage) in reversed(list(enumerate(threads))):
            last = passage.lines[-1]
            adjacent = place == len(threads) - 1 and first.column == last.column and first.base - last.base < 2.2 * size
            tolerance = 2 * _SAME_SIZE if adjacent and len(chunk.lines) < 3 else _SAME_SIZE
            if first.column[0] - last.column[0] <= _LONGEST_INTERRUPTION and not _differ(size, known, tolerance):
                passage.lines.extend(chunk.lines)
                threads.append(threads.pop(place))
                break
        else:
            passages.append(chunk)
            threads = [*threads[-5:], (size, chunk)]
    return passages


def _size_headed(heading: Line, following: Sequence[Line]) -> float:
    """Of the largest text that a heading can end. Capitals may be set a little smaller than the text below them."""
    below = following[0] if following else heading
    heads = below.column == heading.column and below.base - heading.base < 3 * below.size
    return below.size if heads and heading.size < below.size < 1.2 * heading.size else heading.size


def _looks_like_heading(lines: Sequence[Line], following: Sequence[Line], lexicon: Lexicon) -> bool:
    text = lines[0].text
    if len(lines) > 2 or not following or len(text) > 90 or lines[-1].text.endswith((".", ",", "-")):
        return False
    first, below = lines[0], following[0]
    larger = first.size > 1.1 * below.size
    if (
        not (larger or (all(line.bold for line in lines) and not below.bold))
        or _DATED.search(text)
        or text[0].islower()
        or (below.text[0].islower() and not larger)
    ):
        return False
    # The authors or the title of a reference may be bold, and fill its first line.
    width = max(line.right - line.left for line in following[:8])
    fills = first.right - first.left > max(0.85 * width, 13 * first.size) and not larger
    return not (fills or (len(text) > 25 and odds_of_reference_line(text, lexicon) > 0.5))


def _zones(lines: list[Line], headed: bool, lexicon: Lexicon) -> list[Passage]:
    """The passage, cut where prose gives way to references or they to prose, by Viterbi's algorithm."""
    steps = sorted(b.base - a.base for a, b in pairwise(lines) if a.column == b.column)
    pitch = steps[len(steps) // 4] if steps else 0.0
    as_prose, as_list, trail = 0.0, 3.0 if headed else -_SWITCH_AT_GAP / 2, []
    for index, (line, odds) in enumerate(zip(lines, _line_odds(lines, headed, lexicon), strict=True)):
        last = lines[index - 1]
        at_gap = line.column != last.column or line.base - last.base > pitch + 0.4 * line.size
        cost = _SWITCH_AT_GAP if at_gap else _SWITCH_ELSEWHERE
        cost += 4.0 * (line.text[0].islower() or last.text.endswith((",", "-")))
        trail.append((as_list - cost > as_prose, as_list >= as_prose - cost))
        as_prose, as_list = max(as_prose, as_list - cost), max(as_list, as_prose - cost) + odds
    in_list, end, zones = as_list > as_prose, len(lines), []
    for index in reversed(range(len(lines))):
        if index == 0 or trail[index][in_list] != in_list:
            zones.append(Passage("list" if in_list else "prose", lines[index:end]))
            end = index
        in_list = trail[index][in_list]
    return zones[::-1]


def _line_odds(lines: Sequence[Line], headed: bool, lexicon: Lexicon) -> Iterator[float]:
    """Plain prose is told at a glance, for speed: it is far from any year, or among words that references lack."""
    reach = min(8, 1 + round(160 / median(len(line.text) for line in lines)))
    dated = (index for index, line in enumerate(lines) if _DATED.search(line.text))
    near = {other for index in dated for other in range(index - reach, index + reach)}
    prose = words_of(lexicon).prose
    counts = [0, *(len(prose.intersection(line.text.split())) for line in lines), 0]
    for index, line in enumerate(lines):
        share = min(1.0, len(line.text) / 50)
        before, own, after = counts[index : index + 3]
        if own > 1 or (before and after and not headed) or (own and before + after > 1):
            yield -3.0 if own else -1.0
        elif not headed and index not in near:
            yield -1.5 * share
        elif sum(map(line.text.count, ".,:;，．")) < 2 and not _DATED.search(line.text):  # little to go by
            yield (-1.5 if own else -0.6) * share + _UNDER_HEADING * headed
        else:
            odds = max(-3.0, min(4.0, odds_of_reference_line(line.text, lexicon)))
            yield odds * (share if odds < 0 else 1) + _UNDER_HEADING * headed
