"""Completing records from their list, by the very pass that `tag` makes: "ibid." follows a correction above it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from citeparse.parsing.batch import Parse
from citeparse.parsing.pipeline import parse_entries
from citeparse.processes.workers import in_turn
from citeparse.reading.document import Opening
from citeparse.web.review.items import Item, changed_variables
from citeparse.web.review.store import Row, Store


def completed(items: Sequence[Item]) -> list[Item]:
    """The items of one list, in order, with records made from their own, their edits and those before them."""
    parses = map(_parse_of, items)
    entries = [item.entry._replace(error=None) for item in items]
    references = parse_entries([Opening(None), *entries], in_turn(lambda texts: list(islice(parses, len(texts)))))
    return [
        item.with_analysis(record=item.edited({name: value for name, value in each.record.items() if name != "id"}))
        for item, each in zip(items, references, strict=True)
    ]


def rows_after(store: Store, old: Sequence[Item], new: Sequence[Item]) -> list[Row]:
    """All that must be written when the `new` items take the place of these neighbouring `old` ones."""
    if store.source(old[0].source).has_notes:
        around = store.items(old[0].source)
    else:
        above, below = store.neighbours(old[0], "before"), store.neighbours(old[-1], "after")
        around = [*_through_repeats(above), *old, *_through_repeats(below)]
    gone = {item.id for item in old} - {item.id for item in new}
    rows = [Row(item.id, item.source, item.position, None) for item in old if item.id in gone]
    return rows + list(map(Row.of, changed_by(around, {item.id: item for item in new} | dict.fromkeys(gone))))


def changed_by(items: Sequence[Item], changes: Mapping[int, Item | None]) -> list[Item]:
    """The changed items completed, and those others whose records these changes bear on."""
    stored = {item.id: item for item in items}
    before = {item.id: item.analysis.record for item in completed(_listed(items))}
    found = [item for item in changes.values() if item and item.removed]
    for item in completed(_listed((stored | dict(changes)).values())):
        if item.id in changes or item.analysis.record != before[item.id]:
            found.append(_without_answered_doubts(item, stored.get(item.id)))
    return found


def _listed(items: Iterable[Item | None]) -> list[Item]:
    return sorted((item for item in items if item and not item.removed), key=lambda item: (item.position, item.id))


def _through_repeats(items: Iterator[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        if "repeat" not in item.analysis.own.get("custom", ()):
            return


def _parse_of(item: Item) -> Parse:
    return Parse(item.analysis.spans, item.edited(item.analysis.own), item.analysis.confidence, item.analysis.error)


def _without_answered_doubts(item: Item, stored: Item | None) -> Item:
    """A doubt is about a value, so it goes when a person changes that."""
    if not (stored and item.settled and item.entry == stored.entry):
        return item
    changed = changed_variables(stored.analysis.record, item.analysis.record)
    return item.with_analysis(doubts=tuple(doubt for doubt in item.analysis.doubts if doubt.field not in changed))
