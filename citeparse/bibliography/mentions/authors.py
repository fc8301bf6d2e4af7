"""Which entries the names and the year of a citation mean."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.mentions.cues import YEAR, Cues
from citeparse.bibliography.mentions.targets import label_of
from citeparse.formats.variables import creators_of
from citeparse.reference import Record, Reference

WORD = re.compile(
    r"""& | [a-z]{2,4} (?<![dl][aeiu]) (?=[A-Z][a-z]{2})   # a PDF may lose the space in "and Voss"
      | [^\W\d_] (?: [^\W\d_] | [\u0300-\u036f\xad] | \ ?[´`¨˜¸˘˙˚˝\ufffd]\ ?(?=[^\W\d_]) )*
        (?: [/-]?\d{1,3} (?!\d) )?""",
    re.VERBOSE,
)
"""A word of a name, with any accents that a PDF prints apart from their letters."""
UNDATED = ""
_PRINTED_YEAR = re.compile(rf"(?<![\w/-])(?<!\d\.)({YEAR})([a-z]?)(?![\w/]|\.\d|[-–]\d)")
_END_OF_FIRST_NAME = re.compile(r"[,;:(]|\d{4}")
_LONGEST_KEY = 14  # words, of an organisation or of a title that stands for the author
_YEARS_OFF = 2
# How well a year agrees. The gaps are so wide that a year in the record outweighs any agreement of names.
_SAME_YEAR_AND_LETTER, _SAME_YEAR, _SAME_BUT_FOR_A_LETTER, _YEAR_ONLY_IN_TEXT = 30, 21, 20, 0


class Date(NamedTuple):
    year: str  # or UNDATED, which is also "in press"
    suffix: str = ""


class Names(NamedTuple):
    """The squashed words of a citation's names, and whether "et al." follows them."""

    words: Sequence[str]
    others: bool
    initial: str = ""  # of the first, which tells two people of one name apart
    is_acronym: bool = False


@dataclass(slots=True)
class _Work:
    entry: Reference
    people: list[set[str]]  # for each name, the words by which it may be cited
    cut_short: bool
    initial: str
    dates: set[Date]  # of the record
    printed_dates: set[Date]  # anywhere in the text, since the tagger may have taken the wrong one
    opening: str  # the squashed text up to the title, which has the names even if they were misread


class AuthorIndex:
    def __init__(self, entries: Iterable[Reference], cues: Cues) -> None:
        self._cues = cues
        self._works: dict[str, list[_Work]] = defaultdict(list)
        self._organisations: list[tuple[str, _Work]] = []
        self._fillers = cues.joining | cues.particles | cues.name_suffixes
        for entry in entries:
            work = _work_of(entry)
            if name := next(iter(_people(entry.record)), {}).get("literal"):
                self._organisations.append((squash(name), work))
            for key in self._keys(entry):
                self._works[key].append(work)

    def fitting(self, names: Names, date: Date) -> list[Reference]:
        """The entries that fit best. Of "Voss 2019" and "Voss and Okafor 2019", each prefers its own."""
        fits = [
            (fit + agreement + (work.initial == names.initial != ""), work)
            for work, fit in [*self._named(names)] or self._abbreviated(names)
            if (agreement := _date_agreement(work, date)) is not None
        ]
        return _best(fits)

    def named(self, names: Names) -> list[Reference]:
        """The entries that fit best, of whatever year."""
        return _best([(fit, work) for work, fit in self._named(names)])

    def nearly_fitting(self, names: Names, date: Date) -> list[Reference]:
        """The entries that would fit if one name or the year were slightly different, the nearest first."""
        near = [(_years_between(work, date) - fit / 10, work) for work, fit in self._named(names)]
        for length in range(1, min(len(names.words), 3) + 1):
            name = "".join(names.words[:length])
            limit = _letters_off(name)
            for key, off, _ in process.extract(name, self._works.keys(), scorer=OSA.distance, score_cutoff=limit):
                near += [(off - 0.5, work) for work in self._works[key] if _date_agreement(work, date) is not None]
        return [
            work.entry for off, work in sorted(near, key=lambda pair: pair[0]) if off <= _YEARS_OFF or len(near) == 1
        ]

    def _named(self, names: Names) -> Iterable[tuple[_Work, int]]:
        """Each work whose first name opens these names and whose others are the rest, and how well they agree."""
        key = ""
        for length, word in enumerate(names.words[:_LONGEST_KEY], 1):
            key += word
            for work in self._works.get(key, ()):
                rest = [word for word in names.words[length:] if len(word) > 1 and word not in self._fillers]
                if (fit := _name_agreement(work, rest, names.others)) is not None:
                    yield work, fit + (key in work.people[0] if work.people else 0)

    def _abbreviated(self, names: Names) -> list[tuple[_Work, int]]:
        """The works of each organisation whose name has the letters of an acronym in turn, if not as initials."""
        if not names.is_acronym:
            return []
        first, rest = names.words[0][:1], names.words[0][1:]
        letters = re.compile(first + "".join(f"[^{letter}]*+{letter}" for letter in rest))
        return [(work, 0) for name, work in self._organisations if letters.match(name)]

    def _keys(self, entry: Reference) -> set[str]:
        """Whatever a citation of the entry may begin with."""
        record = entry.record
        first = next(iter(_people(record)), {})
        if "family" in first:
            keys = _ways_to_cite(first)
        else:
            keys = self._short_names(first.get("literal") or record.get("title") or record.get("container-title", ""))
        label = label_of(entry) or ""
        if _PRINTED_YEAR.search(label):  # [Voss et al., 2019]
            keys |= self._openings(WORD.findall(label)[:2])
        return {key for key in keys | self._as_printed(entry, first) if len(key) > 1 or not key.isascii()}

    def _short_names(self, name: str) -> set[str]:
        """Of an organisation or a title: its first words, with or without "The", and its acronyms."""
        words = WORD.findall(name)
        keys = self._openings(words) | self._openings(words[1:] if words[:1] in (["The"], ["A"]) else [])
        keys.add(squash("".join(word[0] for word in words if word[0].isupper())))
        return keys | {squash(word) for word in words if word.isupper()}

    def _as_printed(self, entry: Reference, first: dict[str, str]) -> set[str]:
        """The words with which the entry opens, in case its names were misread. A given name alone is no key."""
        text = entry.text.partition("]")[2].lstrip() if entry.text.startswith("[") else entry.text
        words = WORD.findall(_END_OF_FIRST_NAME.split(text, maxsplit=1)[0]) if text[:1].isalnum() else []
        return self._openings(words) - {squash(word) for word in WORD.findall(first.get("given", ""))[:1]}

    def _openings(self, words: Sequence[str]) -> set[str]:
        """Its first word, its first two, and so on."""
        keys, key = set(), ""
        for word in words[:_LONGEST_KEY]:
            key += squash(word)
            if word.casefold() not in self._cues.function_words or len(words) == 1:
                keys.add(key)
        return keys


def _best(fits: Sequence[tuple[int, _Work]]) -> list[Reference]:
    best = max((fit for fit, _ in fits), default=0)
    return list({id(work): work.entry for fit, work in fits if fit == best}.values())


def _people(record: Record) -> list[dict[str, str]]:
    people: list[dict[str, str]] = creators_of(record) or record.get("translator") or []
    return people


def _ways_to_cite(name: dict[str, str]) -> set[str]:
    """With its particle and without, and by either part of a double name.

    >>> sorted(_ways_to_cite({"family": "Leal Ocaña", "non-dropping-particle": "de"}))
    ['delealocana', 'leal', 'lealocana', 'ocana']
    """
    family = name.get("family") or name.get("literal") or ""
    particle = name.get("non-dropping-particle") or name.get("dropping-particle") or ""
    ways = {squash(family), squash(particle + family), *(squash(word) for word in WORD.findall(family))}
    if family > "\u2e7f":  # East Asian, where a name may not have been split
        ways |= {squash(family + name.get("given", "")), squash(family[:1]), squash(family[:2])}
    elif last_given := [word for word in WORD.findall(name.get("given", ""))[-1:] if len(word) > 1]:
        ways.add(squash(last_given[0] + family))  # a double name, of which the first was taken for a given name
        ways.add(squash(name["given"]))  # the two may have changed places, as Chinese names often do
    return ways


def _work_of(entry: Reference) -> _Work:
    record = entry.record
    suffix = record.get("year-suffix", "")
    dated = (record.get(name, {}).get("date-parts", ()) for name in ("issued", "original-date"))
    dates = {Date(str(parts[0]), suffix) for all_parts in dated for parts in all_parts if parts}
    if not dates or "status" in record:
        dates.add(Date(UNDATED, suffix))
    printed = {Date(*found) for found in _PRINTED_YEAR.findall(entry.text)}
    dates |= {date for date in printed if date.suffix and Date(date.year) in dates}
    if any(date.suffix for date in dates):
        dates = {date for date in dates if date.suffix}
    title = entry.text.find(record.get("title", "")[:20]) if _people(record) and "title" in record else -1
    opening = squash(entry.text[: title + 40] if title > 0 else entry.text)
    initial = "".join(name.get("given", "")[:1] for name in _people(record)[:1])
    people = [_ways_to_cite(name) for name in _people(record)]
    return _Work(entry, people, "et-al" in record.get("custom", ()), initial, dates, printed, opening)


def _name_agreement(work: _Work, rest: Sequence[str], others: bool) -> int | None:
    """How well the names after the first agree, or None if one of them is not among the entry's."""
    named, in_order = {0}, True
    for word in rest:
        places = [place for place, ways in enumerate(work.people) if word in ways]
        if not places and (word not in work.opening or _is_clipped(word, work)):
            return None
        place = next((place for place in places if place >= max(named) and place not in named), None)
        if place is not None:
            in_order &= place == len(named)
            named.add(place)
    count = len(work.people) + 2 * work.cut_short
    if others:
        fit = 2 if count >= max(len(named) + 1, 3) else 1 if count > len(named) else 0
    else:
        fit = 2 if count == len(named) else 0
    return 2 * (fit + in_order)


def _is_clipped(word: str, work: _Work) -> bool:
    """Whether it is in the entry only as a name that has lost a letter."""
    return any(word in (way[1:], way[:-1]) for ways in work.people for way in ways)


def _date_agreement(work: _Work, date: Date) -> int | None:
    """None if the entry is of another year."""
    if date in work.dates:
        return _SAME_YEAR_AND_LETTER if date.suffix else _SAME_YEAR
    if any(own.year == date.year and not (own.suffix and date.suffix) for own in work.dates):
        return _SAME_BUT_FOR_A_LETTER
    return _YEAR_ONLY_IN_TEXT if date in work.printed_dates else None


def _years_between(work: _Work, date: Date) -> float:
    """Two figures that changed places count as one year, and so does "in press" for a work that has since appeared."""
    years = [own.year for own in work.dates]
    if not date.year or UNDATED in years or any(sorted(year) == sorted(date.year) for year in years):
        return 1
    return min(abs(int(year) - int(date.year)) for year in years)


def _letters_off(name: str) -> int:
    return 0 if len(name) < 3 else 1 if len(name) < 7 else 2
