"""Reading a record's variables, and giving them as text.

A writer takes each variable that its format has a place for, and what is left goes to the note.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any
from zlib import crc32

from orjson import OPT_SORT_KEYS, dumps

from citeparse.reference import Record, Reference

Name = dict[str, str]
Date = dict[str, Any]

ORIGINAL = "original"
"""The key, under `custom`, of the entry that a record was read from. It is no variable."""
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
SEASONS = ("Spring", "Summer", "Autumn", "Winter")

NAME_PARTS = frozenset(("family", "given", "dropping-particle", "non-dropping-particle", "suffix", "literal"))

PERIODICALS = frozenset(("article-journal", "article-magazine", "article-newspaper", "review", "review-book"))
"""The types of the works whose `container-title` is a periodical."""
WHOLE_WORKS = frozenset(("book", "thesis", "report"))
"""The types of the works that are seldom a part of another."""

_SEASON_NAMES = {str(number): name for number, name in enumerate(SEASONS, 1)}
_RICH_TEXT = re.compile(r"<(i|b|em|sub|sup|inf|sc|scp|span)(?: [^<>]*)?>((?:(?!<\1[ >]).)*?)</\1>")
_DEEPEST_RICH_TEXT = 4
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_PAGE_RANGE = re.compile(r"(\w+) ?[-–—]+ ?(\w+)")


def variables_of(record: Record) -> dict[str, Any]:
    """A copy to take variables from, with those under `custom` among the others."""
    variables: dict[str, Any] = record | record.get("custom", {})
    variables.pop("custom", None)
    variables.pop(ORIGINAL, None)
    return variables


def first_day(date: Date | None) -> list[int]:
    """The year, month and day with which a date begins, as far as it has them. A date in words has none."""
    ends = date.get("date-parts") if date else None
    return ends[0] if ends else []


def issued_year(record: Record) -> int | None:
    """
    >>> issued_year({"issued": {"date-parts": [[1990, 4], [1992]]}}), issued_year({"issued": {"literal": "n.d."}})
    (1990, None)
    """
    day = first_day(record.get("issued"))
    return day[0] if day else None


def creators_of(record: Record) -> list[Name]:
    """The names by which it is cited: its authors, or else its editors."""
    return record.get("author") or record.get("editor") or []


def is_ibid(record: Record) -> bool:
    """Whether the record of a parse stands for the whole work before it, and not only for its names."""
    return bool(record.get("custom", {}).get("repeat", {}).get("whole_work"))


def checksums_of(record: Record) -> dict[str, int]:
    """Of each variable but the id, to tell later which have changed."""
    variables = variables_of(record) if "custom" in record else record
    return {name: crc32(dumps(value, None, OPT_SORT_KEYS)) for name, value in variables.items() if name != "id"}


def citedness_of(reference: Reference) -> dict[str, Any]:
    """How often a merged work is cited and by which files, as two more variables."""
    if not reference.cited:
        return {}
    return {"cited": reference.cited.times} | ({"cited-by": [*reference.cited.files]} if reference.cited.files else {})


def remarks_of(reference: Reference) -> dict[str, Any]:
    """What a format without fields for them must still say: how often it is cited, and why it could not be parsed."""
    return citedness_of(reference) | ({"error": reference.error} if reference.failure else {})


def match_of(reference: Reference) -> dict[str, Any]:
    """What the catalogues said, for a person to read. It is empty if they were not asked, or could not answer."""
    if not reference.looked_up:
        return {}
    if not (match := reference.match):
        return {"match": "none"}
    facts = {"match": match.id, "differs": ", ".join(match.differs), "retracted": "yes" * match.retracted}
    return {name: value for name, value in facts.items() if value}


def without_rich_text(text: str) -> str:
    """Less the pairs of tags by which CSL and some databases mark italics, raised text and the like.

    >>> without_rich_text("<i>E. coli</i> in CO<sub>2</sub> at <5%")
    'E. coli in CO2 at <5%'
    """
    for _ in range(_DEEPEST_RICH_TEXT if "</" in text else 0):
        text = _RICH_TEXT.sub(r"\2", text)
    return text


def notes(variables: dict[str, Any]) -> Iterator[str]:
    """The note, then each variable that the format has no place for as `name: value`, the form that Zotero reads."""
    if "note" in variables:
        yield text_of(variables["note"])
    yield from (f"{name}: {text_of(value)}" for name, value in variables.items() if name != "note")


def text_of(value: Any) -> str:
    """Any variable's value as one line, without control characters."""
    if isinstance(value, str) and value.isprintable():
        return value
    if isinstance(value, list):
        return "; ".join(map(text_of, value))
    if isinstance(value, dict):
        known = _name_text(value) if value.keys() & {"family", "given"} else value.get("literal") or _date_text(value)
        value = known or ", ".join(f"{key} {text_of(part)}" for key, part in value.items())
    return _CONTROLS.sub(" ", str(value))


def family_of(name: Name) -> str:
    """The family name with its particles."""
    particles = " ".join(name[part] for part in ("dropping-particle", "non-dropping-particle") if part in name)
    joined = not particles or particles.endswith(("'", "’", "-"))
    return f"{particles}{'' if joined else ' '}{name.get('family', '')}"


def split_keywords(text: str) -> list[str]:
    """
    >>> split_keywords("salt, tides"), split_keywords("Tides, Spring; Salt")
    (['salt', 'tides'], ['Tides, Spring', 'Salt'])
    """
    return [keyword for part in text.split(";" if ";" in text else ",") if (keyword := part.strip())]


def join_keywords(keywords: Collection[str]) -> str:
    return ("; " if any("," in keyword for keyword in keywords) else ", ").join(keywords)


def page_range(pages: str) -> tuple[str, str] | None:
    """The first and last page, if `pages` is one range."""
    found = _PAGE_RANGE.fullmatch(pages)
    return (found[1], found[2]) if found else None


def full_range_end(first: str, last: str) -> str:
    """The end of a range, with the leading digits that it shares with the start and so may leave out.

    >>> full_range_end("1759", "70"), full_range_end("98", "104")
    ('1770', '104')
    """
    return first[: max(len(first) - len(last), 0)] + last


def _name_text(name: Name) -> str:
    return ", ".join(filter(None, (family_of(name), name.get("given"), name.get("suffix"))))


def _date_text(date: Date) -> str:
    days = "/".join("-".join(f"{part:0>2}" for part in parts) for parts in date.get("date-parts", ()))
    return " ".join(filter(None, (days, season_of(date), date.get("raw"))))


def season_of(date: Date) -> str:
    """The season's name, or nothing."""
    season = str(date.get("season", ""))
    return _SEASON_NAMES.get(season, season)


def doubts_of(reference: Reference) -> list[str]:
    """Each doubt as one line, `field: reason`."""
    return [text_of(f"{each.field}: {each.reason}" if each.field else each.reason) for each in reference.doubts]


def place_of(reference: Reference, with_file: bool = True) -> str:
    """Where a person finds the reference."""
    file = reference.file if with_file and reference.file != "-" else None
    places = {"": file, "page ": reference.page, "footnote ": reference.footnote}
    known = [f"{word}{text_of(value)}" for word, value in places.items() if value]
    counted = "entry" if reference.listed or reference.page or reference.footnote else "line"
    return ", ".join([*known, f"{counted} {reference.line}"])


def with_et_al(variables: dict[str, Any]) -> dict[str, Any]:
    """The variables for a person to read: a list of names that was cut short ends in "et al."."""
    shortened = variables.get("et-al", ())
    return {
        name: [*value, "et al."] if name in shortened else value for name, value in variables.items() if name != "et-al"
    }
