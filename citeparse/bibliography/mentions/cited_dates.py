"""The years of a citation, with their letters and the pages cited: "2019a, b, 2021: 45", "in press"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from citeparse.bibliography.mentions.authors import UNDATED, Date
from citeparse.bibliography.mentions.cues import YEAR, Cues
from citeparse.bibliography.mentions.running_text import RunningText

_DATED = rf"""
    (?<![\d/]) (?<!\d[.,]) (?P<year> {YEAR} ) (?P<suffix> [a-zA-F] (?![a-zA-Z]) )? (?! [\da-zA-Z%] | \.\d )
    (?: (?: / | \ ?\[ | \]\ ? ) (?P<reprint> {YEAR} ) (?: \] (?<=\[.....) )? )?   # 1867/1976, 1976 [1867]
"""
_ANOTHER_LETTER = re.compile(r" ?[,/&] ?([a-z])(?= ?[,;)\]])")
_BETWEEN_YEARS = re.compile(r" ?[,;] ?(?:and |& )?| and | & ")
_BEFORE_LOCATOR = re.compile("[,: ]{0,3}")
_BARE_PAGES = re.compile(
    r"""(?: \ ?:\ ?\d{1,4} | ,\ ?\d{1,3} ) (?: \ ?-+\ ?\d{1,4} )? (?: \ ?ff?\.? )?
        (?: ,\ ?\d{1,3} (?:-+\d{1,3})? )* (?= \ ?[,;)\]] )""",
    re.VERBOSE,
)


class CitedDate(NamedTuple):
    date: Date
    printed: str
    locator: str = ""


class DateReader:
    def __init__(self, text: RunningText, cues: Cues) -> None:
        self._text, self._cues = text, cues
        undated = rf"(?<=[,(\[ ]) (?=[^\W\d]) {cues.undated} \.? (?:[ -]?(?P<letter>[a-z])\b)? (?=\ ?[,;:)\]])"
        self._date = re.compile(f"{_DATED} | {undated}", re.VERBOSE)

    def starts(self, start: int = 0, end: int | None = None) -> Iterator[int]:
        """Where each date of the text begins."""
        return (found.start() for found in self._date.finditer(self._text.text, start, end or len(self._text.text)))

    def read(self, start: int) -> tuple[list[CitedDate], int]:
        """The dates that follow each other from here, and where they end."""
        text, dates, end = self._text.text, [], start
        found = self._date.match(text, start)
        while found:
            year, end = found["year"] or UNDATED, found.end()
            letter = (found["suffix"] or found["letter"] or "").lower()
            dates.append(CitedDate(Date(found["reprint"] or year, letter), found[0]))
            while letter and (another := _ANOTHER_LETTER.match(text, end)):
                dates.append(CitedDate(Date(year, another[1]), year + another[1]))
                end = another.end()
            if place := self._locator_at(end):
                dates[-1] = dates[-1]._replace(locator=self._text.printed[end : place.end()].lstrip(",，:： \xa0"))
                end = place.end()
            between = _BETWEEN_YEARS.match(text, end)
            found = self._date.match(text, between.end()) if between else None
        return dates, end

    def _locator_at(self, end: int) -> re.Match[str] | None:
        text = self._text.text
        gap = _BEFORE_LOCATOR.match(text, end)
        return self._cues.locator.match(text, gap.end() if gap else end) or _BARE_PAGES.match(text, end)
