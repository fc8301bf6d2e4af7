"""What is amiss in a record, however sure the network was of its tags."""

from datetime import date

from citeparse.records.lazy import pattern
from citeparse.records.variables import words
from citeparse.reference import Doubt, Record

NO_REFERENCE = Doubt(None, "has too few fields for a reference")
NO_YEAR = Doubt("issued", "no year was found")
NO_TITLE = Doubt("title", "no title was found")
_FUTURE = Doubt("issued", "the year is in the future")
_REVERSED = Doubt("page", "the range is reversed: it ends before it begins")
_STRAY_NUMBER = Doubt("note", "a stray number was left over, and may belong to another field")
_INITIALS = {role: Doubt(role, "initials stand inside a name, which may be two names") for role in ("author", "editor")}

_NOT_FIELDS = words("type note custom citation-number")
_ADDRESSES = words("URL DOI PMID ISBN")
_DATED = words(
    "article-journal article-newspaper article-magazine book chapter paper-conference report thesis document"
)
_TITLED = words("book chapter document")  # physics cites papers without their titles
_LATEST_YEAR = date.today().year + 2
_LATEST_IN_ANY_CALENDAR = 2400  # Thai years are beyond it
_BARE_NUMBER = pattern(r"(?:^|; )[(\[]?[0-9][-–0-9:,.()/ ]*(?:$|; )")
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
    if "note" in record and _BARE_NUMBER.search(record["note"]):
        doubts += (_STRAY_NUMBER,)
    for role in _INITIALS:
        for name in record.get(role, ()):
            if (" " in name.get("family", "") or len(name.get("given", "")) > 8) and _holds_initials(name):
                doubts += (_INITIALS[role],)
                break
    return doubts


def _lacking(record: Record) -> tuple[Doubt, ...]:
    """What an entry repeats is not lacking, and an address is enough to find a work by."""
    custom = record.get("custom", ())
    if "repeat" in custom and (custom["repeat"]["whole_work"] or "title" not in record):
        return ()
    if "arxiv" in custom or not _ADDRESSES.isdisjoint(record):
        return ()
    if len(record.keys() - _NOT_FIELDS) + ("repeat" in custom) < (3 if record["type"] in _DATED else 2):
        return (NO_REFERENCE,)
    undated = record["type"] in _DATED and record.keys().isdisjoint(("issued", "accessed", "status"))
    untitled = record["type"] in _TITLED and record.keys().isdisjoint(("title", "container-title"))
    return (NO_YEAR,) * undated + (NO_TITLE,) * untitled


def _is_reversed(first: str, last: str) -> bool:
    """A shorter last page is one that leaves out digits, as in 318-26."""
    return first.isdecimal() and last.isdecimal() and last < first[-len(last) :]


def _holds_initials(name: dict[str, str]) -> bool:
    return bool(_INITIAL_IN_FAMILY.search(name.get("family", "")) or _INITIAL_IN_GIVEN.search(name.get("given", "")))
