"""The lines of a list: what each keeps of its place on the page, and which are headings or page numbers."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from citeparse import limits
from citeparse.lexicon import Lexicon, fold
from citeparse.reading.document import Notify, beginning, shown
from citeparse.text.cleaning import clean

SOFT_HYPHEN = "\xad"
_MESSAGES = 3
_NUMBERS_TOLD = 30

_FOLIO = re.compile(r"([-–—]+ ?)?(?:([^\W\d_]+)\.? )?\d{1,4}(?: (?:([^\W\d_]+)|/) \d{1,4})?(?(1)[-–— ]*)")
_NUMBERING = re.compile(r"^(?:\d{1,3}|[ivx]{1,4}) | \d{1,4}$")
LONGEST_FURNITURE = 45


class Line(NamedTuple):
    """A line that is not blank. `text` is clean and never empty, but keeps a soft hyphen at its end."""

    text: str
    number: int
    indent: int
    after_blank: bool
    overlong: bool
    position: int = 0  # tells apart the lines that were cut from one
    after_furniture: bool = False
    after_heading: bool = False


def cut_lines(pieces: Iterable[str]) -> Iterator[str]:
    """The lines of a text that comes in pieces. Of an over-long line, only enough is held to show that it is."""
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        rest = rest[: limits.REFERENCE_CHARACTERS + 1]
        yield from lines
    yield rest


def measure_lines(lines: Iterable[tuple[int, str]]) -> Iterator[Line]:
    """The numbered lines that are not blank, cleaned, with what cleaning would lose."""
    after_blank = False
    for position, (number, raw) in enumerate(lines):
        overlong = len(raw) > limits.REFERENCE_CHARACTERS
        text = (beginning(raw) or "…") if overlong else clean(raw)
        if text:
            margin = raw[: len(raw) - len(raw.lstrip())].replace("\f", "")
            hyphen = SOFT_HYPHEN if raw.rstrip().endswith(SOFT_HYPHEN) else ""
            yield Line(text + hyphen, number, len(margin.expandtabs(4)), after_blank, overlong, position)
        after_blank = not text


def is_furniture(text: str, lexicon: Lexicon) -> bool:
    """Whether this is only a page number, or a heading such as "References"."""
    return len(text) <= LONGEST_FURNITURE and (is_page_number(text, lexicon) or is_list_heading(text, lexicon))


def is_page_number(text: str, lexicon: Lexicon) -> bool:
    """Whether this is as "214", "- 214 -" or "Page 3 of 10"."""
    found = _FOLIO.fullmatch(text)
    return found is not None and lexicon.folded("folio_word").issuperset(map(fold, filter(None, found.groups()[1:])))


def is_list_heading(text: str, lexicon: Lexicon) -> bool:
    """Whether this is as "References", "7. Selected Bibliography" or "参 考 文 献"."""
    if len(text) > LONGEST_FURNITURE or re.search(r"[.,] \d|\d{4}\.", text):
        return False
    text = re.sub(r" ?\[[^\d\]]{3,25}\]$", "", text)  # a wiki's button
    folded, headings = _NUMBERING.sub("", fold(text)), lexicon.folded("list_heading", "notes_heading")
    if folded in headings or folded.replace(" ", "") in headings:
        return True
    if not text or text[0].islower() or text[-1] in ".,;":
        return False
    fillers, words = lexicon.folded("list_heading_filler"), folded.split()
    return not fillers.isdisjoint(words) and any(
        " ".join(words[start:end]) in headings and fillers.issuperset(words[:start] + words[end:])
        for start in range(len(words))
        for end in range(start + 1, min(start + 2, len(words)) + 1)
    )


class PassedOver:
    """Tells the user of the first few page numbers, headings and remarks, and of where the rest are."""

    def __init__(self, notify: Notify) -> None:
        self._notify, self._count = notify, 0
        self._untold: list[int] = []

    def add(self, text: str, number: int) -> None:
        self._count += 1
        folio = _FOLIO.fullmatch(text) and (not text[0].isalpha() or len(text.split()) > 2)
        if self._count <= _MESSAGES:
            kind = "page number" if folio else "remark" if len(text) > LONGEST_FURNITURE else "heading"
            self._notify(f"passed over the {kind} {shown(text)} on line {number}")
        elif not folio and len(self._untold) <= _NUMBERS_TOLD:
            self._untold.append(number)

    def finish(self) -> None:
        if self._count > _MESSAGES:
            numbers = ", ".join(map(str, sorted(self._untold)[:_NUMBERS_TOLD]))
            where = f", also on lines {numbers}{', …' * (len(self._untold) > _NUMBERS_TOLD)}" if numbers else ""
            self._notify(f"passed over {self._count:,} page numbers, headings and remarks in all{where}")
