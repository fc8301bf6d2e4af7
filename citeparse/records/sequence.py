"""The one pass over records in their order: repeats are resolved from the entry before, and each record gets its id."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from citeparse.reference import Record

_NOT_KEY = re.compile(r"[^a-z]+")
_CYRILLIC = "a b v g d e zh z i i k l m n o p r s t u f kh ts ch sh shch _ y _ e iu ia"
_LATIN = str.maketrans(
    dict(zip("абвгдежзийклмнопрстуфхцчшщъыьэюя", _CYRILLIC.split(), strict=True))
    | {"ß": "ss", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th", "ð": "d", "і": "i"}
)
_LONGEST_STEM = 24
# What "ibid." does not carry over: these belong to the entry, not to the work.
_OWN = frozenset(["id", "citation-number", "citation-label", "note", "custom"])
_CONTAINER = ("container-title", "editor", "publisher", "publisher-place", "collection-title", "ISSN", "ISBN")


class Bibliography:
    """A list of records as it is being written. It remembers only the last one."""

    def __init__(self) -> None:
        self._count = 0
        self._previous: Record = {}

    def begin(self) -> None:
        """Start another list, such as the next file's or row's: it inherits nothing, and its ids stay unique."""
        self._previous = {}

    def add(self, record: Record) -> Record:
        """The record, completed from the one before if it says so, with an id that ends in its place in the list.

        >>> Bibliography().add({"type": "book", "author": [{"family": "Ørsted"}]})["id"]
        'orsted-1'
        """
        if "repeat" in record.get("custom", ()):
            record = _resolved(record, self._previous)
        self._count += 1
        names = record.get("author") or record.get("editor")
        word = (names[0].get("family") or names[0].get("literal", "")) if names else record.get("title", "")
        dates = record["issued"].get("date-parts") if "issued" in record else None
        key = f"{_stem(word[:_LONGEST_STEM])}{dates[0][0] if dates else ''}-{self._count}"
        self._previous = record = {"id": key, **record}
        record["id"] = key
        return record


@lru_cache(maxsize=4096)
def _stem(name: str) -> str:
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name).lower().translate(_LATIN)
    return _NOT_KEY.sub("", name.lower())[:_LONGEST_STEM] or "ref"


def _resolved(record: Record, previous: Record) -> Record:
    custom = dict(record["custom"])
    repeat = custom.pop("repeat")
    record = {name: value for name, value in record.items() if name != "custom"}
    bare = record.keys() <= {"type", "page", "note", "citation-number"}
    if repeat["whole_work"] or (bare and repeat["text"][0].isalpha()):
        found = _repeat_work(record, previous, custom)
    else:
        found = _repeat_names(record, previous, repeat["variable"], custom)
    if not found:
        record["note"] = "; ".join(filter(None, (repeat["text"], record.get("note"))))
    return {**record, "custom": custom} if custom else record


def _repeat_names(record: Record, previous: Record, variable: str, custom: dict[str, Any]) -> bool:
    # "In: ders. (Hg.)" after an author means that author.
    source = record if variable != "author" and "author" in record else previous
    role = "author" if "author" in source else "editor"
    if role not in source:
        return False
    record[variable] = [*map(dict, source[role]), *record.get(variable, ())]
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
