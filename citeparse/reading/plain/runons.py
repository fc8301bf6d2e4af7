"""Lists that lost their line ends, or that end their lines with something other than a line feed."""

import re
from collections.abc import Iterable, Iterator, Sequence

from citeparse import limits
from citeparse.lexicon import Lexicon
from citeparse.reading.markup.pasted import without_tags
from citeparse.reading.plain.cues import cues_of
from citeparse.reading.signs import YEAR

Numbered = tuple[int, str]

_UNICODE_ENDS = "[\v\x85\u2028\u2029]"
_TAG_ENDS = r"(?i)(?:<br ?/?>|</(?:li|p|div|dd|tr|h\d)>)(?=\s*(?:<[^<>]{1,200}>\s*){0,9}[^<\s])"
_LABEL = r"([\[(]?)(\d{1,4})([\]).]) ?(?=\D)"
_SHORTEST = 35  # characters in a reference that no label sets off
_SURE = 3.5
_CONTEXT = 120


def with_true_ends(first: Sequence[Numbered], lines: Iterable[Numbered]) -> Iterable[Numbered]:
    """The lines, cut at Unicode's other line ends and at tags, if the first ones show that these end the lines."""
    text = "\n".join(line[: limits.REFERENCE_CHARACTERS] for _, line in first)
    count = sum(bool(line.strip()) for _, line in first)
    if not text.isascii() or "\v" in text:
        ends = len(re.findall(rf"{_UNICODE_ENDS}(?=.)", text))
        if ends and 4 * ends >= count:
            lines = enumerate((part for _, line in lines for part in _parts(_UNICODE_ENDS, line)), 1)
    if "<" in text and (ends := len(re.findall(r"(?i)<br ?/?>|</(?:li|p|div|dd|tr)>", text))) and 8 * ends >= count:
        lines = ((number, without_tags(part)) for number, line in lines for part in _parts(_TAG_ENDS, line))
    return lines


def _parts(ends: str, line: str) -> Iterator[str]:
    start = 0
    for end in re.finditer(ends, line) if len(line) <= limits.REFERENCE_CHARACTERS else ():
        yield line[start : end.end()]
        start = end.end()
    yield line[start:]


def references_in(text: str, lexicon: Lexicon) -> list[str]:
    """The references that stand one after another in a line."""
    starts = _labelled(text) or _unlabelled(text, lexicon)
    return [text[start:end].strip() for start, end in zip([0, *starts], [*starts, len(text)], strict=True)]


def _labelled(text: str) -> list[int]:
    """Where labels count on from the one that opens the text."""
    if not (first := re.match(_LABEL, text)):
        return []
    starts, number = [0], int(first[2])
    before = r"(?<=[\s.;])" if first[1] == "[" else r"(?:(?<=[^\W_][.;)] )|(?<=\W[.;)] ))(?<![Vv]ol\. )(?<![Nn]o\. )"
    for label in re.finditer(rf"{before}{_LABEL}(?![a-z]{{4}})", text):
        if label.group(1, 3) != first.group(1, 3) or int(label[2]) != number + 1:
            continue
        dated = first[1] == "[" or YEAR.search(text, starts[-1], label.start())
        if dated and label.start() - starts[-1] > _SHORTEST / 2 and YEAR.search(text, label.end(), label.end() + 1000):
            starts.append(label.start())
            number += 1
    return starts[1:]


def _unlabelled(text: str, lexicon: Lexicon) -> list[int]:
    """Where a dated reference has ended, and another opens with a name."""
    if len(YEAR.findall(text)) < 2 or not (cues := cues_of(lexicon)).opens(text):
        return []
    starts = [0]
    for gap in re.finditer(r"(?:[.。)]|\d|/) (?=[^\W\d_a-z]|[—_-]{3})", text):
        start = gap.end()
        if start - starts[-1] < _SHORTEST or len(text) - start < _SHORTEST:
            continue
        before, after = text[max(starts[-1], start - _CONTEXT) : start - 1], text[start : start + _CONTEXT]
        sure = cues.opens(after) and cues.odds_of_beginning(before, after) > _SURE
        if sure and YEAR.search(text, starts[-1], start) and YEAR.search(text, start, start + 1000):
            starts.append(start)
    return starts[1:]
