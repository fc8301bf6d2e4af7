"""Dates, names, pages and identifiers as the fields of exported records have them."""

import html
import re
from collections.abc import Iterable
from html.entities import html5
from urllib.parse import unquote

from citeparse.formats.variables import MONTHS, SEASONS, Date, Name
from citeparse.reference import Record

_DATE_PART = re.compile(r"\d+|[^\W\d_]+")
_RANGE = re.compile(r"(\d{4}(?:-\d\d){0,2})[?~]? ?(?:/|--?|–) ?(\d{4}(?:-\d\d){0,2})[?~]?")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_DAYS_IN_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_MONTH_NUMBERS = {name: number for number, name in enumerate(MONTHS, 1)}
_SEASON_NUMBERS = {name.lower(): number for number, name in enumerate(SEASONS, 1)} | {"fall": 3}

_INITIALS = re.compile(r"(?:[^\W\d_]\.[ -]?){1,4}|[A-Z]{1,3}|[A-Z]-[A-Z]")
_SUFFIX = re.compile(r"(?:[JS]n?r|II|III|IV|[2-9](?:nd|rd|th))\.?")
_PARTICLES = re.compile(r"((?:[a-z][a-z'’.]* )+)(?=[^a-z])")
_ET_AL = re.compile(r"others|et\.? al\.?,?", re.IGNORECASE)
_NOBODY = re.compile(r"\[(?:no authors? (?:name available|listed)|anonymous)\]", re.IGNORECASE)

_DOI = re.compile(r"(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|doi:? ?)?(10\.\d{4,9}(?:/|%2F)\S+)", re.IGNORECASE)
_ARXIV = re.compile(r"(?:arxiv: ?|arxiv\.org/(?:abs|pdf)/|^abs/)(\d{4}\.\d{4,5}|[a-z.-]+/\d{7})(v\d+)?", re.IGNORECASE)
_IN_NOTE = re.compile(r"\b(PMID|PMCID|DOI): ?(\d{1,8}\b(?!\.\d)|PMC\d+|10\.\d{4,9}/\S*[^\s.,;])")
_ENTITY = re.compile(r"&(?:amp;)*(#?\w+;)")  # which may have been escaped again, and again
_FORMULA_TAG = re.compile(r"</?(?:inline-formula|tex-math|formula|tex|mml:[\w-]+)(?=[\s/>])[^<>]*>", re.IGNORECASE)
_PAGE_DASH = re.compile(r" ?(?:-+|[‐‑–—]) ?")
_REPEATED = {"title-short": "title", "collection-title": "title", "container-title-short": "container-title"}
# What databases put for the kind of work. It says no more than the item's type, and some styles would print it.
_PLAIN_GENRE = re.compile(
    r"(?:journal |research |original )?article\b.*|review|journal|book(?: chapter| section)?|report|generic|web page"
    r"|(?:conference|proceedings) (?:paper|proceedings)",
    re.IGNORECASE,
)


def date_of(text: str) -> Date | None:
    """A date that begins with its year, or that names its month. Anything else is kept as it is written.

    >>> [date_of(text) for text in ("2016 Jul 5", "1990/1992", "in press")]
    [{'date-parts': [[2016, 7, 5]]}, {'date-parts': [[1990], [1992]]}, {'literal': 'in press'}]
    """
    if len(text) == 4 and text.isdecimal():
        return {"date-parts": [[int(text)]]} if int(text) else None
    if ends := _RANGE.fullmatch(text):
        return {"date-parts": [_day([int(part) for part in end.split("-")]) for end in ends.groups()]}
    if not (year := _YEAR.search(text)):
        return {"literal": text} if text.strip("/ ") else None
    numbers, month, season = [], None, None
    for part in _DATE_PART.findall(f"{text[: year.start()]} {text[year.end() :]}".lower()):
        if part.isdecimal():
            numbers.append(int(part[:4]))
        elif month and part[:3] in _MONTH_NUMBERS:  # the end of "Nov-Dec"
            break
        else:
            month, season = month or _MONTH_NUMBERS.get(part[:3]), season or _SEASON_NUMBERS.get(part)
    if month and not (year.start() == 0 and numbers[1:] and numbers[0] == month):  # RIS may say the month twice
        numbers.insert(0, month)
    elif year.start() or numbers[:1] > [len(MONTHS)]:  # 04/03/2013 may be in March or in April
        numbers = []
    date: Date = {"date-parts": [_day([int(year[0]), *numbers[:2]])]}
    return date | {"season": season} if season and not numbers else date


def _day(parts: list[int]) -> list[int]:
    """The year, month and day as far as they can be right."""
    if len(parts) > 1 and not 1 <= parts[1] <= len(MONTHS):
        return parts[:1]
    return parts[:2] if len(parts) > 2 and not 1 <= parts[2] <= _DAYS_IN_MONTH[parts[1] - 1] else parts


def person(family: str, given: str = "", suffix: str = "") -> Name:
    """
    >>> person("van der Berg", "JA")
    {'family': 'Berg', 'given': 'J. A.', 'non-dropping-particle': 'van der'}
    """
    if given and _SUFFIX.fullmatch(given) and suffix:  # the two are in either order
        given, suffix = suffix, given
    surname, _, last = family.rpartition(" ")
    if surname and not suffix and _SUFFIX.fullmatch(last):  # Scopus has "Cole Jr., P."
        family, suffix = surname, last
    if 1 < len(given) < 4 and given.isalpha() and given.isupper() and not family.isupper():
        given = " ".join(f"{initial}." for initial in given)
    particles = _PARTICLES.match(family) if family[:1].islower() else None
    name = {"family": family[particles.end() :] if particles else family}
    if given:
        name["given"] = given
    if particles:
        name["non-dropping-particle"] = particles[1].rstrip()
    if suffix:
        name["suffix"] = suffix
    return name


def person_with_initials_last(text: str) -> Name | None:
    """A name in the form of the medical databases: `Smith JA`, `Smith J.A. Jr`."""
    words = text.split()
    suffix = words.pop() if len(words) > 2 and _SUFFIX.fullmatch(words[-1]) else ""
    initials: list[str] = []
    while len(words) > 1 and _INITIALS.fullmatch(words[-1]) and words[-1].isupper():
        initials.insert(0, words.pop())
    if not initials or (text.isupper() and "." not in text) or _INITIALS.fullmatch(words[0]):
        return None
    return person(" ".join(words), " ".join(initials), suffix)


def inverted_name(text: str) -> Name:
    """`Family, Given, Suffix`. With no comma, or with one at its end, it is a body's name unless it has initials."""
    family, comma, rest = text.partition(",")
    given, _, suffix = rest.partition(",")
    if not comma:
        if name := person_with_initials_last(text):
            return name
        given, dot, last = text.rpartition(". ")
        if dot and last.istitle() and " " not in last and given[-2:-1] in ("", " ", ".", "-"):  # John A. Smith
            return person(last, f"{given}.")
    if not given.strip() or not family.strip() or "," in suffix.rstrip(", "):
        return {"literal": text.strip(", ")}
    return person(family.strip(), given.strip(), suffix.strip(", "))


def add_names(record: Record, role: str, names: Iterable[Name]) -> None:
    """A last name that says "et al." becomes our mark for a list that was cut short."""
    listed = record.setdefault(role, [])
    listed += (name for name in names if any(name.values()) and not _NOBODY.fullmatch(name.get("literal", "")))
    if listed and len(last := listed[-1]) == 1 and _ET_AL.fullmatch(last.get("literal") or last.get("family", "")):
        listed.pop()
        if listed and role not in (shortened := record.setdefault("custom", {}).setdefault("et-al", [])):
            shortened.append(role)
    if not listed:
        del record[role]


def pages_of(text: str) -> str:
    return _PAGE_DASH.sub("-", text).strip("-")


def doi_of(text: str) -> str | None:
    """The DOI that a text begins with, bare or as an address."""
    if not (found := _DOI.match(text)):
        return None
    return unquote(found[1]) if "doi.org" in found[0] else found[1]


def finish(record: Record) -> Record:
    """Clear away the habits of exporters, whichever format they wrote."""
    for variable in ("title", "container-title", "publisher"):
        if "&" in record.get(variable, "") or "</" in record.get(variable, ""):
            record[variable] = " ".join(without_web_markup(record[variable]).split())
    _find_identifiers(record)
    if "genre" in record and _PLAIN_GENRE.fullmatch(record["genre"]):
        del record["genre"]
    if "container-title" not in record and "container-title-short" in record:
        record["container-title"] = record["container-title-short"]
    for variable, other in _REPEATED.items():
        if variable in record and record[variable] == record.get(other):
            del record[variable]
    return record


def _find_identifiers(record: Record) -> None:
    """Exporters put them in the note, in an address, or in the place of a journal."""
    if "note" in record and ":" in record["note"]:
        for variable, value in _IN_NOTE.findall(record["note"]):
            if (variable == "PMID") == value.isdecimal() and (variable == "PMCID") == value.startswith("PMC"):
                record.setdefault(variable, value)
    if "DOI" in record:
        record["DOI"] = doi_of(record["DOI"]) or record["DOI"]
    elif "doi.org/" in record.get("URL", "") and (doi := doi_of(record["URL"])):
        record["DOI"] = doi
    for variable in ("container-title", "volume", "number", "URL", "note"):
        if variable in record and (arxiv := _ARXIV.search(record[variable])):
            record.setdefault("custom", {}).setdefault("arxiv", "".join(arxiv.groups("")))


def without_web_markup(text: str) -> str:
    """Publishers leave entities and the tags of formulas in their records. Those of rich text stay, as CSL has them.

    >>> without_web_markup("R&D; &amp;amp; <inline-formula>k</inline-formula>-means in <i>P&iacute;ca</i>")
    'R&D; & k-means in <i>Píca</i>'
    """
    if "&" in text:
        text = _ENTITY.sub(_character_of, text)
    return _FORMULA_TAG.sub("", text) if "<" in text else text


def _character_of(entity: re.Match[str]) -> str:
    """What only looks like an entity stays, though it may begin with the name of one."""
    name = entity[1]
    return html.unescape(f"&{name}") if name.startswith("#") or name in html5 else f"&{name}"
