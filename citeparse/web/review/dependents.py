"""Carrying a change to the entries that depend on it, by resolving their stretch of the list again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from citeparse.bibliography.inheritance import inherits
from citeparse.bibliography.resolve import resolve
from citeparse.lexicon import Lexicon
from citeparse.reference import OWN_WORK
from citeparse.web.review.items import Item
from citeparse.web.review.store import Row, Store


def resolved(items: Sequence[Item], lexicon: Lexicon) -> list[Item]:
    """Consecutive entries of one list, with those that were removed."""
    copies = (replace(item.reference, record=item.reference.record | {"id": str(item.id)}) for item in items)
    return [
        item if reference == item.reference else replace(item, reference=reference)
        for item, reference in zip(items, resolve(copies, lexicon), strict=True)
    ]


def rows_after(store: Store, old: Sequence[Item], new: Sequence[Item], lexicon: Lexicon) -> list[Row]:
    """All that must be written when the `new` items take the place of these neighbouring `old` ones."""
    gone = {item.id for item in old} - {item.id for item in new}  # by being joined to the one above
    stored = {item.id: item for item in _stretch(store, old[0], old[-1])}
    items = [
        item.with_review(link=str(new[0].id)) if item.review.link and int(item.review.link) in gone else item
        for item in (stored | {item.id: item for item in new}).values()
        if item.id not in gone
    ]
    items = resolved(sorted(items, key=lambda item: (item.position, item.id)), lexicon)
    written = [Row.of(item) for item in items if item is not stored.get(item.id)]
    return written + [Row(item.id, item.source, item.position, None) for item in old if item.id in gone]


def rows_after_check(store: Store, item: Item, lexicon: Lexicon) -> list[Row]:
    """A check mark changes no record and no link. So of a document's notes, only those that repeat it are resolved."""
    checked = item.with_review(checked=True)
    repeats = store.dependents(item) if store.has_notes(item.source) else None
    if repeats is None or any(each.work is None for each in repeats):
        return rows_after(store, [item], [checked], lexicon)
    linked = [checked.with_review(link=OWN_WORK), *(each.with_review(link=str(item.id)) for each in repeats)]
    rows = []
    for each, fresh in zip([checked, *repeats], resolved(linked, lexicon), strict=True):
        assessment = {name: getattr(fresh.reference, name) for name in ("confidence", "doubts", "percents", "failure")}
        rows.append(Row.of(replace(each, reference=replace(each.reference, **assessment))))
    return rows


def _stretch(store: Store, first: Item, last: Item) -> Iterable[Item]:
    """A note may cite any entry before it. In a list, dependence reaches only through a run of dashes or "ibid."s."""
    if store.has_notes(first.source):
        return store.items(first.source)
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
