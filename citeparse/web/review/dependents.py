"""Carrying a change to the entries that depend on it, by resolving their stretch of the list again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from citeparse.bibliography.inheritance import inherits
from citeparse.bibliography.resolve import resolve
from citeparse.lexicon import Lexicon
from citeparse.web.review.affected_notes import changed_items
from citeparse.web.review.items import Item
from citeparse.web.review.store import Row, Store


def resolved(items: Sequence[Item], lexicon: Lexicon) -> list[Item]:
    """Consecutive entries of one list, with those that were removed."""
    return [
        item if reference == item.reference else replace(item, reference=reference)
        for item, reference in zip(items, resolve(map(Item.unresolved, items), lexicon), strict=True)
    ]


def rows_after(store: Store, old: Sequence[Item], new: Sequence[Item], lexicon: Lexicon) -> list[Row]:
    """All that must be written when the `new` items take the place of these neighbouring `old` ones."""
    kept = {item.id for item in new}
    gone = [item for item in old if item.id not in kept]  # by being joined to the one above
    if store.has_notes(old[0].source):  # a note may cite any entry before it
        relinked = [each.with_review(link=str(new[0].id)) for item in gone for each in store.linked_to(item)]
        written = changed_items(store.rows(old[0].source), old, [*new, *relinked], lexicon)
    else:
        stored = {item.id: item for item in _stretch(store, old[0], old[-1]) if item not in gone}
        items = sorted((stored | {item.id: item for item in new}).values(), key=lambda item: (item.position, item.id))
        written = [item for item in resolved(items, lexicon) if item is not stored.get(item.id)]
    return [*map(Row.of, written), *(Row(item.id, item.source, item.position, None) for item in gone)]


def _stretch(store: Store, first: Item, last: Item) -> Iterable[Item]:
    """In a list, dependence reaches only through a run of dashes or "ibid."s."""
    above = list(_through_a_run(store.neighbours(first, "before")))
    between = takewhile(lambda item: item.position <= last.position, store.neighbours(first, "after"))
    return [*above, first, *between, *_through_a_run(store.neighbours(last, "after"))]


def _through_a_run(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        if not (item.review.removed or inherits(item.parse.record)):
            return


def open_ids(items: Sequence[Item]) -> set[int]:
    """Those of a list on which nobody has had a say, and from which no such entry takes values."""
    kept: set[int] = set()
    needed: set[int | None] = set()
    for item in reversed(items):
        reference = item.reference
        if item.settled or item.parse.failure or not reference.spans or item.id in kept or reference.checksum in needed:
            kept.update(filter(None, (item.id, item.work)))
            needed.add(reference.depends_on)
    return {item.id for item in items} - kept
