"""Finding a record's values in the text that it was parsed from, to mark them as JATS does."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from citeparse.formats.variables import Name, family_of, text_of
from citeparse.formats.xml_text import escaped
from citeparse.reference import Reference

_TAKEN = "\0"
_LONGEST_GIVEN = 200


class Mark(NamedTuple):
    """An element around a stretch of the text. `opening` is its name and its attributes."""

    start: int
    end: int
    opening: str


class MarkedText:
    """Each stretch is given to one value, so the long values must be marked before the short."""

    def __init__(self, reference: Reference) -> None:
        self._text, self._spans = text_of(reference.text), reference.spans
        self._free = self._text  # with what has been marked blanked out
        self._marks: list[Mark] = []

    def mark(self, value: str, opening: str, label: str = "", start: int = 0) -> Mark | None:
        """Mark the value if it is printed. It is sought first in the spans whose label begins with `label`."""
        stretches = [(span.start, span.end) for span in self._spans if label and span.label.startswith(label)]
        for low, high in (*stretches, (0, len(self._text))):
            if found := self._find(value, max(low, start), high):
                return self._take(*found, opening)
        return None

    def mark_names(self, names: list[Name], role: str) -> bool:
        """Mark a list of names as one group. The result says whether each was found."""
        marks, position = [], next((span.start for span in self._spans if span.label == role), 0)
        for name in names:
            if mark := self._mark_name(name, position):
                marks.append(mark)
                position = mark.end
        if marks and not any(marks[0].start < other.start < position for other in self._outside(marks)):
            self._take(marks[0].start, position, f'person-group person-group-type="{role}"')
        return len(marks) == len(names)

    def _outside(self, marks: list[Mark]) -> Iterator[Mark]:
        parts = ("surname", "given-names", "suffix")
        return (other for other in self._marks if other.opening not in parts and other not in marks)

    def _mark_name(self, name: Name, position: int) -> Mark | None:
        if "literal" in name:
            return self.mark(name["literal"], "collab", start=position)
        free = self._free
        surname = self.mark(family_of(name), "surname", start=position)
        if not (surname := surname or self.mark(name.get("family", ""), "surname", start=position)):
            return None
        start, end = surname.start, surname.end
        if given := _loose_initials(name.get("given", "")):
            before = re.compile(rf"(?<!\w)({given}) ?\Z").search(free, position, start)
            if found := before or re.compile(rf",? ?({given})(?![^\W_](?<!\..))").match(free, end):
                self._take(*found.span(1), "given-names")
                start, end = min(start, found.start(1)), max(end, found.end(1))
        if "suffix" in name and (found := re.compile(rf",? ({re.escape(name['suffix'])})").match(free, end)):
            end = self._take(*found.span(1), "suffix").end
        return self._take(start, end, "string-name")

    def _find(self, value: str, low: int, high: int) -> tuple[int, int] | None:
        """The value as whole words: as it is, or else by its letters and digits alone, in any case."""
        free, start = self._free, low - 1
        while value and (start := free.find(value, start + 1, high)) >= 0:
            end = start + len(value)
            if not _is_inside_word(free, start) and not _is_inside_word(free, end):
                return start, end
        if value.isdecimal() or not (letters := "".join(filter(str.isalnum, _lowered(value)))):
            return None
        places = [place for place in range(low, min(high, len(free))) if free[place].isalnum() or free[place] == _TAKEN]
        found = _lowered("".join(free[place] for place in places)).find(letters)
        if found < 0:
            return None
        start, end = places[found], places[found + len(letters) - 1] + 1
        return None if _is_inside_word(free, start) or _is_inside_word(free, end) else (start, end)

    def _take(self, start: int, end: int, opening: str) -> Mark:
        self._free = self._free[:start] + _TAKEN * (end - start) + self._free[end:]
        self._marks.append(mark := Mark(start, end, opening))
        return mark

    def xml(self) -> str:
        """Of two marks on the same stretch, the later is the outer."""
        position = 0
        pieces: list[str] = []
        open_marks: list[Mark] = []
        last = Mark(len(self._text), len(self._text), "")
        latest_first = self._marks[::-1]
        for mark in (*sorted(latest_first, key=lambda mark: (mark.start, -mark.end)), last):
            while open_marks and open_marks[-1].end <= mark.start:
                closed = open_marks.pop()
                pieces += escaped(self._text[position : closed.end]), f"</{closed.opening.split()[0]}>"
                position = closed.end
            pieces += escaped(self._text[position : mark.start]), f"<{mark.opening}>" if mark.opening else ""
            position = mark.start
            open_marks.append(mark)
        return "".join(pieces)


def _lowered(text: str) -> str:
    """With the same length, which `İ` would change."""
    return text.replace("İ", "i").lower()


def _is_inside_word(text: str, place: int) -> bool:
    """Between two digits, or two letters of a script that has spaces."""
    pair = text[place - 1 : place + 1] if place else ""
    return len(pair) == 2 and (pair.isdecimal() or (pair.isalpha() and pair.lower() != pair.upper()))


def _loose_initials(given: str) -> str:
    """A pattern for given names with any stops and spaces, since `J. A.` may have been printed as `JA`."""
    words = re.findall(r"[^\W_]+", given[:_LONGEST_GIVEN])
    return "(?i:" + r"[-‐.’' ]{0,3}".join(words) + ")" + r"\.?" * given.endswith(".") if words else ""
