"""Carrying a change through a document's notes, without explaining every citation again.

All entries pass through `resolve` in their order, since any may hold the work of a later one. But only those that the
change may reach go in with their parse. The others go in without, so their records stand, which costs little.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from citeparse.bibliography.cited_works import WORK_REMOVED, CitedWorks, Key
from citeparse.bibliography.resolve import resolve
from citeparse.bibliography.short_forms import read_form
from citeparse.lexicon import Lexicon
from citeparse.records.pinpoints import as_cited
from citeparse.reference import Reference
from citeparse.web.review.items import Item
from citeparse.web.review.store import Row

_ENTRIES_CACHED = 8_000  # of about 10 KB each; a long book has fewer citations


class _Entry(NamedTuple):
    item: Item
    standing: Reference  # with no parse
    sought: set[Key]
    always_explained: bool


def changed_items(rows: Sequence[Row], old: Sequence[Item], new: Sequence[Item], lexicon: Lexicon) -> list[Item]:
    """The `new` items, which take the place of the `old` among a document's `rows`, and all that change with them."""
    replaced = {item.id for item in (*old, *new)}
    entries = [_stored_entry(row, lexicon) for row in rows if row.id not in replaced]
    entries += (_entry(item, lexicon) for item in new)
    entries.sort(key=lambda entry: (entry.item.position, entry.item.id))
    reach, changed = _Reach(lexicon), []

    def references() -> Iterator[Reference]:
        for entry in entries:
            item = entry.item
            if item.id == new[0].id:
                for each in old:
                    reach.add(each.id, each.reference)
            reach.turn_to(item.reference)
            is_new, is_reached = item.id in replaced, reach.includes(entry)
            if not (is_new or is_reached or entry.always_explained):
                yield entry.standing
                continue
            yield (reference := item.unresolved())  # which `resolve` finishes before it asks for the next
            if differs := is_new or reference != item.reference:
                changed.append(replace(item, reference=reference))
            if differs or (is_reached and _hides_its_doubts(item)):
                reach.add(item.id, item.reference)
                reach.add(item.id, reference)

    for _ in resolve(references(), lexicon):
        pass
    return changed


class _Reach:
    """What has changed so far, and which entries may therefore mean something else."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._works = _works(lexicon)
        self._ids: set[str] = set()
        self._keys: set[Key] = set()
        self._place: tuple[str, str] | None = None
        self._places_left = 0
        self._changed_places: set[tuple[str, str]] = set()  # a join takes an entry out of a note that is still to come

    def add(self, id: int, reference: Reference) -> None:
        self._ids.add(str(id))
        self._keys |= self._works.offered(reference)
        self._place = _place_of(reference)
        self._places_left = 2  # its own, and the next, which may say "ibid."
        self._changed_places.add(self._place)

    def turn_to(self, reference: Reference) -> None:
        """A removed entry may be passed over by an "ibid.", so it does not count."""
        place = _place_of(reference)
        if place != self._place and not (reference.review and reference.review.removed):
            self._place, self._places_left = place, 2 if place in self._changed_places else self._places_left - 1

    def includes(self, entry: _Entry) -> bool:
        reference = entry.standing
        link = reference.review and reference.review.link
        is_linked = reference.repeats in self._ids or link in self._ids
        return self._places_left > 0 or is_linked or not self._keys.isdisjoint(entry.sought)


def _place_of(reference: Reference) -> tuple[str, str]:
    return ("entry", reference.record["id"]) if reference.footnote is None else ("note", reference.footnote)


@lru_cache(maxsize=1)
def _works(lexicon: Lexicon) -> CitedWorks:
    """It stays empty, and only tells keys."""
    return CitedWorks(lexicon)


@lru_cache(maxsize=_ENTRIES_CACHED)
def _stored_entry(row: Row, lexicon: Lexicon) -> _Entry:
    return _entry(row.parsed(), lexicon)


def _entry(item: Item, lexicon: Lexicon) -> _Entry:
    reference = item.reference
    standing = replace(reference, parse=None)
    if reference.footnote is None:
        return _Entry(item, standing, set(), always_explained=False)
    sought = _works(lexicon).sought(reference.text, as_cited(reference.text, item.own, lexicon))
    # "Idem" seeks under a name that it does not print, and the record of a removed work does not name that work.
    is_opaque = read_form(reference.text, lexicon).same_author or WORK_REMOVED in reference.doubts
    return _Entry(item, standing, sought, is_opaque or _hides_its_doubts(item))


def _hides_its_doubts(item: Item) -> bool:
    """A checked citation does not show whether it is a work, or a short form without one."""
    return item.review.checked and not item.work
