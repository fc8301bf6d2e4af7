"""The lines of a list: what each keeps of its place on the page, and which are headings or page numbers."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from citeparse import limits
from citeparse.text.cleaning import clean

SOFT_HYPHEN = "\xad"
_KEPT_OF_OVERLONG = 200
_MESSAGES = 3

_PAGE = r"(?: (?:page|seite|p[aá]gina|стр\.) \ )? \d{1,4} (?: \ (?:of|von|de|sur|из|/) \ \d{1,4} )?"
_HEADING = r"""
    (?: (?:selected?|cited|main|additional|supplementary|primary|secondary|list\ of|notes\ and) \ )?
    (?: references? (?:\ (?:cited|list|and\ notes))? | bibliograph(?:y|ie) | (?:works|literature|sources) \ cited
      | works\ consulted | literature | sources | citations | (?:end|foot)?notes | further\ reading | publications
      | (?:literatur|quellen)(?:verzeichnis)? | bibliogra(?:f[ií]a|fie) | literatuur | obras\ citadas
      | r[ée]f[ée]rences (?:\ bibliographiques)? | refer[eê]ncias (?:\ bibliogr[aá]ficas)?
      | riferimenti (?:\ bibliografici)? | литература | библиография | библиографический\ список
      | список \ (?:использованн\w+\ )? (?:литературы|источников)
      | [参參引]\ ?[考用]\ ?文\ ?[献獻] | 文献 | 참\ ?고\ ?문\ ?헌
    ) (?:\ \(cont(?:inued|\.)\))?"""
# Matched against lower case, and compiled only if a line is short enough to need it.
_FURNITURE = rf"""(?x)
    [-–—\ ]* {_PAGE} [-–—\ ]*
  | [#*_=\[【\ ]* (?: (?:\d{{1,3}}|[ivx]{{1,4}}) \.?\ )? (?P<heading>{_HEADING}) (?:\ \d{{1,4}})? [.:：*_=\]】\ ]*"""
_LONGEST_FURNITURE = 45


class Line(NamedTuple):
    """A line that is not blank. `text` is clean, but keeps a soft hyphen at its end."""

    text: str
    number: int
    indent: int
    after_blank: bool
    overlong: bool
    after_furniture: bool = False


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
    for number, raw in lines:
        overlong = len(raw) > limits.REFERENCE_CHARACTERS
        text = beginning(raw) if overlong else clean(raw)
        if text or overlong:
            margin = raw[: len(raw) - len(raw.lstrip())].replace("\f", "")
            hyphen = SOFT_HYPHEN if raw.rstrip().endswith(SOFT_HYPHEN) else ""
            yield Line(text + hyphen, number, len(margin.expandtabs(4)), after_blank, overlong)
        after_blank = not (text or overlong)


def beginning(text: str) -> str:
    """What is shown of an over-long line or reference."""
    return clean(text[:_KEPT_OF_OVERLONG])


def is_furniture(text: str) -> bool:
    """Whether this is only a page number, or a heading such as "References"."""
    return len(text) <= _LONGEST_FURNITURE and bool(re.fullmatch(_FURNITURE, text.lower()))


class PassedOver:
    """Tells the user of the first few headings and page numbers, and counts the rest."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify, self._count = notify, 0

    def add(self, text: str, number: int) -> None:
        self._count += 1
        if self._count <= _MESSAGES:
            found = re.fullmatch(_FURNITURE, text.lower())
            kind = "heading" if found and found["heading"] else "page number"
            self._notify(f'passed over the {kind} "{text}" on line {number}')

    def finish(self) -> None:
        if self._count > _MESSAGES:
            self._notify(f"passed over {self._count:,} page numbers and headings in all")
