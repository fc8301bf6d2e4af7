"""The lines of a plain text, less what a mail, a web page or `pdftotext` has put around them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from citeparse import limits
from citeparse.document import Line
from citeparse.lexicon import Lexicon, fold
from citeparse.readers.markup.pasted import without_tags
from citeparse.text.cleaning import clean

Numbered = tuple[int, str]

SOFT_HYPHEN = "\xad"
_FENCE = r"^ *(?:```|~~~)\w* *$"
_CHECK_BOX = r"(?<=[-*] )\[[ xX]\] "
_QUOTATION = r"^>(?: ?>)* ?"
_UNICODE_ENDS = "[\v\x85\u2028\u2029]"
_TAG_ENDS = r"(?i)(?:<br ?/?>|</(?:li|p|div|dd|tr|h\d)>)(?=\s*(?:<[^<>]{1,200}>\s*){0,9}[^<\s])"
_LABEL = r"\s*(?:\[\d{1,3}\]|\d{1,3}\.)\s*"
_EDGE = 3  # lines at the top and the foot of a page, among which its running heads are
_NARROWEST, _WIDEST = 25, 400  # characters in a column, and on a page
_SIDE_BY_SIDE = 4  # lines that show two columns
_WOBBLE = 8  # characters by which a gutter wanders


def numbered_lines(pieces: Iterable[str]) -> Iterator[Numbered]:
    """The lines of a text that comes in pieces. Of an over-long line, only enough is held to show that it is."""
    rest, count = "", 1
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        rest = rest[: limits.REFERENCE_CHARACTERS + 1]
        yield from enumerate(lines, count)
        count += len(lines)
    yield count, rest


def lines_of(numbered: Iterable[Numbered]) -> Iterator[Line]:
    """The lines that are not blank. One that is over the limit stays so."""
    gap = False
    for number, raw in numbered:
        if len(raw) > limits.REFERENCE_CHARACTERS:
            text = (clean(raw[:1000]) or "…").ljust(len(raw))
        elif (text := clean(raw)) and raw.rstrip().endswith(SOFT_HYPHEN):
            text += SOFT_HYPHEN
        if text:
            margin = raw[: len(raw) - len(raw.lstrip())].replace("\f", "")
            yield Line(text, number, indent=len(margin.expandtabs(4)), gap=gap)
        gap = not text


def unwrapped(first: Sequence[Numbered], lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """The lines without quotation marks, code fences and check boxes, and cut at other line ends than the line feed.

    Each of these counts only if the `first` lines have it.
    """
    openings = "\n".join(line[:20] for _, line in first)
    signs = {_QUOTATION: "\n>" in openings, _FENCE: "```" in openings or "~~~" in openings, _CHECK_BOX: "[" in openings}
    if marks := [mark for mark, sign in signs.items() if sign and re.search(mark, openings, re.MULTILINE)]:
        pattern = re.compile("|".join(marks))
        lines = ((number, pattern.sub("", line)) for number, line in lines)
    text = "\n".join(line[: limits.REFERENCE_CHARACTERS] for _, line in first)
    count = max(1, sum(bool(line.strip()) for _, line in first))
    if (not text.isascii() or "\v" in text) and 4 * len(re.findall(rf"{_UNICODE_ENDS}(?=.)", text)) >= count:
        lines = enumerate((part for _, line in lines for part in _parts(_UNICODE_ENDS, line)), 1)
    if "<" in text and 8 * len(re.findall(r"(?i)<br ?/?>|</(?:li|p|div|dd|tr)>", text)) >= count:
        lines = ((number, without_tags(part)) for number, line in lines for part in _parts(_TAG_ENDS, line))
    return iter(lines)


def _parts(ends: str, line: str) -> list[str]:
    found = [end.end() for end in re.finditer(ends, line)] if len(line) <= limits.REFERENCE_CHARACTERS else []
    return [line[start:end] for start, end in pairwise([0, *found, len(line)])]


def in_reading_order(lines: list[Numbered], lexicon: Lexicon) -> list[Numbered]:
    """The lines without running heads, and each page's columns one after the other. Form feeds show the pages."""
    if not any("\f" in line for _, line in lines):
        return lines
    heads = _running_heads(lines, lexicon)
    pages: list[list[Numbered]] = [[]]
    for index, (number, line) in enumerate(lines):
        if "\f" in line:
            pages.append([])
        pages[-1].append((number, "" if index in heads else line.replace("\f", "")))
    return _without_loose_labels([line for page in pages for line in _by_columns(page)])


def _running_heads(lines: Sequence[Numbered], lexicon: Lexicon) -> set[int]:
    filled = [index for index, (_, line) in enumerate(lines) if line.strip() or "\f" in line]
    edges = {
        index: re.sub(r"[\d\W]+", "", lines[index][1])
        for place, top in enumerate(filled)
        if "\f" in lines[top][1]
        for index in filled[max(0, place - _EDGE) : place + _EDGE]
    }
    counts, pages = Counter(edges.values()), sum("\f" in line for _, line in lines)
    # "References" may head every page of a list, and the first of them is its heading.
    kept = lexicon.folded("list_heading", "notes_heading")
    return {
        index
        for index, words in edges.items()
        if len(words) > 5 and counts[words] >= (3 if pages > 5 else 2)
        if "doiorg" not in words[:14] and fold(lines[index][1]) not in kept
    }


def _by_columns(page: list[Numbered]) -> Iterator[Numbered]:
    covered = Counter(
        column
        for _, line in page
        if len(line) <= _WIDEST
        for gap in re.finditer(r"(?<=\S) {2,}(?=\S)", line)
        if min(len(" ".join(side.split())) for side in (line[: gap.start()], line[gap.end() :])) > _NARROWEST
        for column in range(gap.start(), gap.end())
    )
    gutter = max(covered, key=lambda column: (covered[column], column), default=0)
    if covered[gutter] < _SIDE_BY_SIDE:
        yield from page
        return
    left: list[Numbered] = []
    right: list[Numbered] = []
    for number, line in [*page, (0, "x" * _WIDEST)]:
        gaps = [gap.span() for gap in re.finditer(r"^ *| {2,}| *$", line)]
        start, end = min(gaps, key=lambda gap: max(gap[0] - gutter, gutter - gap[1]))
        if len(line) <= gutter or start - _WOBBLE <= gutter <= end + _WOBBLE:
            left.append((number, line[:start]))
            right.append((number, line[end:]))
            continue
        # This line runs across the page. A column's indents and blank lines say more of the column beside it.
        for column in (left, right):
            yield from [(number, text.strip()) for number, text in _by_columns(column) if text.strip()]
        yield from [(number, line)] if number else []
        left, right = [], []


def _without_loose_labels(lines: list[Numbered]) -> list[Numbered]:
    """The lines less the numbers of a list, if they have been taken for a column of their own."""
    filled = [(index, bool(re.fullmatch(_LABEL, line))) for index, (_, line) in enumerate(lines) if line.strip()]
    if not any(label and following for (_, label), (_, following) in pairwise(filled)):
        return lines
    labels = {index for index, label in filled if label}
    blanks = {index + step for index in labels for step in (-1, 1)} - {index for index, _ in filled}
    return [line for index, line in enumerate(lines) if index not in labels and index not in blanks]
