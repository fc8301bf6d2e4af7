"""What a dash, "idem" or "ibid." takes from the entry before it."""

from collections.abc import Sequence
from typing import Any

from citeparse.reference import Record

# What "ibid." does not carry over: these belong to the entry, not to the work.
_OWN = frozenset(["id", "citation-number", "citation-label", "locator", "note", "custom"])
_CONTAINER = ("container-title", "editor", "publisher", "publisher-place", "collection-title", "ISSN", "ISBN")


def inherits(record: Record) -> bool:
    """Whether a record still has the marker of one of those."""
    return "repeat" in record.get("custom", ())


def inherited(record: Record, previous: Record) -> tuple[Record, bool]:
    """The record with values in place of its marker, and whether they were found. If not, its words go to the note."""
    custom = dict(record["custom"])
    repeat = custom.pop("repeat")
    record = {name: value for name, value in record.items() if name != "custom"}
    bare = record.keys() <= {"type", "page", "locator", "note", "citation-number"}
    if repeat["whole_work"] or (bare and repeat["text"][0].isalpha()):
        found = _repeat_work(record, previous, custom)
    else:
        found = _repeat_names(record, previous, repeat["variable"], custom, repeat.get("places", ()))
    if not found:
        record["note"] = "; ".join(filter(None, (repeat["text"], record.get("note"))))
    return {**record, "custom": custom} if custom else record, found


def _repeat_names(
    record: Record, previous: Record, variable: str, custom: dict[str, Any], places: Sequence[int] = ()
) -> bool:
    # "In: ders. (Hg.)" after an author means that author.
    source = record if variable != "author" and "author" in record else previous
    role = "author" if "author" in source else "editor"
    if role not in source:
        return False
    names = list(record.get(variable, ()))
    if names or places:  # beside other names, each mark stands for the one name that had its place
        if max(places, default=0) >= len(source[role]):
            return False
        for place in places or (0,):
            names.insert(place, dict(source[role][place]))
        record[variable] = names
        return True
    record[variable] = [*map(dict, source[role])]
    if role in source.get("custom", {}).get("et-al", ()) and variable not in custom.get("et-al", ()):
        custom["et-al"] = [*custom.get("et-al", ()), variable]
    return True


def _repeat_work(record: Record, previous: Record, custom: dict[str, Any]) -> bool:
    """Alone, "ibid." is the same work. With names, a title or a volume of its own, it is the same journal or book."""
    if previous.keys() <= _OWN | {"type"}:
        return False
    if "title" in record and "author" not in record:
        return _repeat_names(record, previous, "author", custom)
    if "author" in record or ("volume" in record and "container-title" in previous):
        if "container-title" not in previous:
            return False
        shared = [name for name in _CONTAINER if name in previous]
        if "author" not in record:
            _repeat_names(record, previous, "author", custom)
    else:
        shared = [name for name in previous if name not in _OWN]
        custom.update(previous.get("custom", {}) | custom)
    for name in shared:
        record.setdefault(name, previous[name])
    record["type"] = previous["type"]
    return True
