"""Crossref's works, which are the same in its dumps and in the answers of its service."""

from collections.abc import Iterator
from typing import Any

from citeparse.catalogue.dumps.changes import Addition, Change, Retraction
from citeparse.catalogue.dumps.values import filled, plain, whole_name
from citeparse.formats.variables import Date, Name, first_day
from citeparse.readers.records.csl import CROSSREF_TYPES
from citeparse.readers.records.values import add_names, pages_of, person
from citeparse.reference import Record

FIELDS = (
    "DOI", "type", "title", "subtitle", "author", "editor", "container-title", "short-container-title", "volume",
    "issue", "page", "article-number", "issued", "published-print", "published-online", "publisher",
    "publisher-location", "ISBN", "ISSN", "updated-by", "original-title", "approved", "translator",
)  # fmt: skip
"""What the service is asked for."""

# Whether each kind of update leaves the work retracted. The others, such as corrections, change nothing.
_RETRACTS = {"retraction": True, "withdrawal": True, "removal": True, "reinstatement": False}


def is_work(item: dict[str, Any]) -> bool:
    """Unlike a CSL item, it has no id, and has a list for a title or the number of the member that deposited it."""
    return "DOI" in item and "id" not in item and (isinstance(item.get("title"), list) or "member" in item)


def changes_of(work: dict[str, Any]) -> list[Change]:
    """The notice of a retraction also marks the work that it retracts."""
    return [Addition(record_of(work)), *_retractions(work, "updated-by"), *_retractions(work, "update-to")]


def record_of(work: dict[str, Any]) -> Record:
    kind = CROSSREF_TYPES.get(work.get("type", ""), "document")
    containers = _texts(work, "container-title")
    online = _date(work.get("published-online"))
    issued = _date(work.get("published-print")) or _date(work.get("issued")) or online or _date(work.get("approved"))
    record: Record = {"id": work["DOI"].strip(), "type": kind}
    for role in ("author", "editor", "translator"):
        add_names(record, role, map(_name, work.get(role) or ()))
    if kind == "article-journal" and "author" in record:  # its editor handled the submission, and is never cited
        record.pop("editor", None)
    original = next(iter(_texts(work, "original-title")), "")
    title = _title(work) or original
    values = {
        "title": title,
        "original-title": original if original != title else "",
        "volume": plain(str(work.get("volume") or "")),
        "issue": plain(str(work.get("issue") or "")),
        "page": pages_of(plain(str(work.get("page") or work.get("article-number") or ""))),
        "edition": plain(str(work.get("edition-number") or "")).removeprefix("0"),
        "issued": issued,
        "available-date": online if online != issued else None,
        "DOI": record["id"],
        "ISSN": ", ".join(_texts(work, "ISSN")),
        "ISBN": ", ".join(_texts(work, "ISBN")),
    }
    if kind == "article-journal":
        values["container-title"] = containers[0] if containers else ""
        short = [title for title in _texts(work, "short-container-title") if title not in containers[:1]]
        values["container-title-short"] = short[0] if short else ""
    else:  # a series stands before the book that holds a part
        values["container-title"] = containers.pop() if containers and kind != "book" else ""
        values["collection-title"] = containers[0] if containers else ""
        values["publisher"] = plain(work.get("publisher"))
        values["publisher-place"] = plain(work.get("publisher-location"))
    record |= filled(values)
    updates = sorted(_retractions(work, "updated-by"), key=lambda update: update.date)
    if updates and updates[-1].retracted:
        record.setdefault("custom", {})["retracted"] = True
    return record


def _texts(work: dict[str, Any], key: str) -> list[str]:
    values = work.get(key) or ()
    return [text for value in ([values] if isinstance(values, str) else values) if (text := plain(value))]


def _title(work: dict[str, Any]) -> str:
    title, subtitle = (next(iter(_texts(work, key)), "") for key in ("title", "subtitle"))
    if not title or subtitle.casefold() in title.casefold():
        return title or subtitle
    return f"{title} {subtitle}" if title.endswith((":", "?", "!", ".")) else f"{title}: {subtitle}"


def _name(name: dict[str, Any]) -> Name:
    family, given = plain(name.get("family")), plain(name.get("given"))
    if family:
        return person(family, given, plain(name.get("suffix")) if given else "")
    return whole_name(given) if given else {"literal": plain(name.get("name"))}


def _parts(date: dict[str, Any] | None) -> list[int]:
    """An unknown date is given as [[null]]."""
    return [int(part) for part in first_day(date) if part]


def _date(date: dict[str, Any] | None) -> Date | None:
    return {"date-parts": [parts]} if (parts := _parts(date)) else None


def _retractions(work: dict[str, Any], key: str) -> Iterator[Retraction]:
    for update in work.get(key) or ():
        if (retracted := _RETRACTS.get(str(update.get("type")).lower())) is not None:
            doi = str(update.get("DOI")) if key == "update-to" else work["DOI"]
            yield Retraction("DOI", doi, retracted, "-".join(f"{part:02}" for part in _parts(update.get("updated"))))
