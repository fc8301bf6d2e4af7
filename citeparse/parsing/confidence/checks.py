"""What is amiss in a record, however sure the network was of its tags."""

from datetime import date

from citeparse.records.lazy import pattern
from citeparse.records.variables import words
from citeparse.reference import Doubt, Record

UNREADABLE = "\ufffd"
NO_REFERENCE = Doubt("too-few-fields")
_NO_YEAR = Doubt("no-year", field="issued")
_NO_TITLE = Doubt("no-title", field="title")
_FUTURE = Doubt("future-year", field="issued")
_REVERSED = Doubt("reversed-range", field="page")
_STRAY_NUMBER = Doubt("stray-number", field="note")
_INITIALS = {role: Doubt("initials-in-name", field=role) for role in ("author", "editor")}
_LONE_NAME = {role: Doubt("lone-name", field=role) for role in _INITIALS}

_NOT_FIELDS = words("type note custom citation-number")
_IN_BARE_REPEAT = words("type custom citation-number page locator")
_NUMBERS = words("volume issue page locator")
_ADDRESSES = words("URL DOI PMID ISBN")
_DATED = words(
    "article-journal article-newspaper article-magazine book chapter paper-conference report thesis document"
)
_TITLED = words("book chapter document")  # physics cites papers without their titles
_LATEST_YEAR = date.today().year + 2
_LATEST_IN_ANY_CALENDAR = 2400  # a later year is no slip, but one of the Thai calendar
_LONGEST_PAGE = 4  # digits
_LONGEST_PLAIN_GIVEN = 8  # characters
_OPEN_ENDS = {"DOI": ("/", "-", "_"), "URL": ("=", "?", "&", "%")}
_SPACE_AT_MARK = pattern(r"(?<=[^\w ]|_) | (?=[^\w ]|_)")  # where a line may break, and so nothing was lost
_BARE_NUMBER = pattern(r"(?:^|; )[(\[]?[0-9][-–0-9:,.()/ ]*$")
_YEARS = pattern(r"\b(?:1[5-9]|20)[0-9]{2}\b")  # a number left over may be a reprint's or a meeting's year
_INITIAL_IN_FAMILY = pattern(r"[^\W\d_]{3} (?:[A-Z]\.? ?){1,3} [A-Z][^\W\d_]{2}|(?:^| )[A-Z]\.")
_INITIAL_IN_GIVEN = pattern(r"\b[A-Z]\. [A-Z][^\W\d_]{2,} [A-Z]\.|,")


def check(record: Record) -> tuple[Doubt, ...]:
    """The doubts that a record raises by itself.

    >>> [doubt.field for doubt in check({"type": "book", "title": "Tides", "publisher": "Faber", "page": "91-19"})]
    ['issued', 'page']
    """
    doubts = () if "issued" in record and "title" in record and "author" in record else _lacking(record)
    if "issued" in record:
        parts = record["issued"].get("date-parts")
        if parts and _LATEST_YEAR < parts[0][0] < _LATEST_IN_ANY_CALENDAR:
            doubts += (_FUTURE,)
    if "page" in record:
        first, _, last = record["page"].partition("-")
        if (last < first and len(last) == len(first)) or 0 < len(last) < len(first):
            doubts += (_REVERSED,) * _is_reversed(first, last)
    if "note" in record and (stray := _BARE_NUMBER.search(record["note"])) and not _YEARS.search(stray[0]):
        doubts += (_STRAY_NUMBER,)
    if "author" in record:
        doubts += _check_names(record["author"], "author")
    if "editor" in record:
        doubts += _check_names(record["editor"], "editor")
    return doubts


def check_addresses(record: Record, text: str) -> tuple[Doubt, ...]:
    """The doubts about a record's DOI and URL, which are useless with one character wrong.

    >>> check_addresses({"DOI": "10.5555/tide73"}, "doi:10.5555/tide7 3")[0].code
    'space-in-address'
    """
    doubts: tuple[Doubt, ...] = ()
    for name in ("DOI", "URL"):
        if (address := record.get(name)) is None:
            continue
        if address.endswith(_OPEN_ENDS[name]) or (name == "URL" and "." not in address):
            doubts += (Doubt("address-cut-short", field=name),)
        elif address not in text and address not in _SPACE_AT_MARK.sub("", text) and address in text.replace(" ", ""):
            doubts += (Doubt("space-in-address", field=name),)
    return doubts


def unreadable(record: Record) -> tuple[Doubt, ...]:
    """The doubts about a reference whose text has the mark of a character that could not be read."""
    fields: list[str | None] = [name for name, value in record.items() if UNREADABLE in str(value) and name != "custom"]
    return tuple(Doubt("unreadable-character", field=field) for field in fields or [None])


def is_short(record: Record) -> bool:
    """Whether it is a form such as "ibid.", which takes its work from the entry before and so may lack any field."""
    repeat = record.get("custom", {}).get("repeat")
    return bool(repeat) and (repeat["whole_work"] or "title" not in record)


def is_bare_repeat(record: Record) -> bool:
    """Whether it is an "ibid." with no more than a page."""
    return record.keys() <= _IN_BARE_REPEAT and is_short(record)


def _lacking(record: Record) -> tuple[Doubt, ...]:
    if is_short(record):
        return ()
    custom, kind = record.get("custom", ()), record["type"]
    addressed = "arxiv" in custom or not _ADDRESSES.isdisjoint(record)  # which is enough to find a work by
    if addressed and kind == "document":
        return ()
    fields = record.keys() - _NOT_FIELDS
    if len(fields) + ("repeat" in custom) < 2 + (kind == "document") or (fields <= _NUMBERS and "repeat" not in custom):
        return () if addressed else (NO_REFERENCE,)
    on_a_site = fields == {"title", "container-title"}  # a web page, whatever its type says
    undated = kind in _DATED and not on_a_site and record.keys().isdisjoint(("issued", "accessed", "status"))
    untitled = kind in _TITLED and record.keys().isdisjoint(("title", "container-title"))
    return (_NO_YEAR,) * undated + (_NO_TITLE,) * untitled


def _is_reversed(first: str, last: str) -> bool:
    """A shorter last page leaves out digits, as in 318-26. After an article's long number it counts the pages."""
    if len(first) > _LONGEST_PAGE and len(last) < 3:
        return False
    return first.isdecimal() and last.isdecimal() and last < first[-len(last) :]


def _check_names(names: list[dict[str, str]], role: str) -> tuple[Doubt, ...]:
    """The patterns are searched only in the few names that are long enough for them."""
    for name in names:
        if "given" in name:
            if len(name["given"]) > _LONGEST_PLAIN_GIVEN and _INITIAL_IN_GIVEN.search(name["given"]):
                return (_INITIALS[role],)
        elif "family" in name and any("given" in other for other in names):
            return (_LONE_NAME[role],)
        if "family" in name and " " in name["family"] and _INITIAL_IN_FAMILY.search(name["family"]):
            return (_INITIALS[role],)
    return ()
