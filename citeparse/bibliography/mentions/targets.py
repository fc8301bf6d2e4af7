"""The entries that a text can cite: by their labels, by the links that lead to them, and list by list."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate

from citeparse.document import Document, Line, Link
from citeparse.reference import Reference

_PRINTED_LABEL = re.compile(r"\W{0,2}?(?:\[(?P<bracketed>[^\[\]]{1,60})\]|\(?(?P<plain>\d{1,4})(?:[.)\s]|(?=[A-Z])))")
_CHAPTER = 1500  # the fewest characters of running text that part one list from the next
_ABOVE, _BELOW, _BESIDE = 16.0, 9.0, 60.0  # points by which a link may miss the top left corner of its entry


def label_key(label: str) -> str:
    """A label as it is compared. Case tells `[Ha77]` from `[HA77]`.

    >>> label_key("BÖ + 19"), label_key("07")
    ('BO19', '7')
    """
    key = "".join(each for each in unicodedata.normalize("NFKD", label) if each.isalnum() or each == ".")
    return key.strip(".").lstrip("0")


def label_of(entry: Reference) -> str | None:
    """The number or label that is printed before an entry."""
    if entry.parse is None and entry.record and not entry.position:  # it comes from a file of records
        return None
    label = entry.record.get("citation-number") or entry.record.get("citation-label")
    if (found := _PRINTED_LABEL.match(entry.text)) and (label or found["bracketed"] or len(found["plain"]) < 4):
        return found["bracketed"] or found["plain"]
    return str(label) if label else None


class Targets:
    """The entries of a document's lists. A thesis may have a list for each chapter, each numbered from 1."""

    def __init__(self, document: Document) -> None:
        self.entries = [entry for entry in document.references if entry.footnote is None]
        self.lists = _lists(self.entries, document.body)
        self._list_of = {id(entry): number for number, entries in enumerate(self.lists) for entry in entries}
        self._list_ends = [entries[-1].position for entries in self.lists]
        self.labelled: dict[str, list[Reference]] = defaultdict(list)
        for entry in self.entries:
            if label := label_of(entry):
                self.labelled[label_key(label)].append(entry)
        if 2 * sum(map(len, self.labelled.values())) < len(self.entries):  # a stray number is no label
            self.labelled.clear()
        self._anchored = {f"#{name}": entry for entry in self.entries for name in entry.anchors}
        self._on_page: dict[int, list[Reference]] = defaultdict(list)
        for entry in self.entries:
            if entry.boxes:
                self._on_page[entry.boxes[0].page].append(entry)

    def nearest(self, entries: Iterable[Reference], line: Line) -> tuple[Reference, ...]:
        """Those that stand in the first list after the line, or else all of them."""
        entries = tuple(entries)
        if len(entries) < 2 or len(self.lists) < 2:
            return entries
        own = min(bisect_left(self._list_ends, line.number), len(self.lists) - 1)
        return tuple(entry for entry in entries if self._list_of[id(entry)] == own) or entries

    def leads_to_list(self, link: Link) -> bool:
        """Whether it leads to an entry, or at least to a page of entries, as some publishers' links do."""
        return link.address in self._anchored or bool(link.place and link.place.page in self._on_page)

    def reached_by(self, link: Link) -> Reference | None:
        """The entry at whose beginning a link arrives."""
        if not (place := link.place):
            return self._anchored.get(link.address or "")
        near = [
            entry
            for entry in self._on_page.get(place.page, ())
            if -_BELOW <= entry.boxes[0].top - place.top <= _ABOVE and abs(entry.boxes[0].left - place.left) <= _BESIDE
        ]
        return min(near, key=lambda entry: abs(entry.boxes[0].top - place.top - 1), default=None)


def _lists(entries: Sequence[Reference], body: Sequence[Line]) -> list[list[Reference]]:
    """The entries, parted wherever a chapter's worth of text stands between two that are not numbered in sequence."""
    numbers = [line.number for line in body]
    lengths = [0, *accumulate(len(line.text) for line in body)]
    lists: list[list[Reference]] = []
    text_before = last_number = 0
    for entry in entries:
        text, label = lengths[bisect_left(numbers, entry.position)], label_of(entry) or ""
        number = int(label) if label.isdecimal() else 0
        starts_again = number == 1 and last_number >= 1 and text > text_before
        if not lists or starts_again or (text - text_before >= _CHAPTER and not number > last_number > 0):
            lists.append([])
        lists[-1].append(entry)
        text_before, last_number = text, number
    return lists
