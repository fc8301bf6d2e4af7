"""What an entry takes from its list: "ibid." from the entry above, and a short form in a note from its work.

Which work a short form means is decided when it is parsed, by the very pass that `tag` makes, and stays until a person
says otherwise. Its record follows every correction of that work.
"""

import heapq
from collections.abc import Collection, Sequence
from itertools import islice

from citeparse.lexicon import Lexicon
from citeparse.parsing.batch import Parse
from citeparse.parsing.citations import repeated, took_its_book
from citeparse.parsing.confidence.checks import check
from citeparse.parsing.pipeline import parse_entries
from citeparse.processes.workers import in_turn
from citeparse.records.pinpoints import as_cited
from citeparse.records.sequence import Bibliography
from citeparse.records.works import NO_WORK, SEVERAL_WORKS
from citeparse.reference import Doubt, Record
from citeparse.web.review.items import Item, Link, changed_variables
from citeparse.web.review.store import Row, Store

_WORK_REMOVED = Doubt(None, "is a short form, and the entry that gave its work has been removed")
UNLINKED = frozenset((NO_WORK, SEVERAL_WORKS, _WORK_REMOVED))


def placed(items: Sequence[Item], fresh: Collection[int], lexicon: Lexicon) -> list[Item]:
    """A whole list, in which the `fresh` items, having just been parsed, get their links, doubts and records."""
    parses = map(_parse_of, items)
    entries = [item.entry._replace(error=None, key=None) for item in items]
    references = parse_entries(entries, in_turn(lambda texts: list(islice(parses, len(texts)))), None, lexicon)
    done: list[Item] = []
    by_key: dict[str, int] = {}
    by_id: dict[int | None, Item] = {}
    for item, reference in zip(items, references, strict=True):
        by_key[reference.record["id"]] = item.id
        if item.id in fresh and reference.repeats:
            work = by_id[by_key[reference.repeats]]
            item = item.with_analysis(link=Link(work.work or work.id, reference.record.get("locator", "")), doubts=())
        elif item.id in fresh:
            link = None if UNLINKED.isdisjoint(reference.doubts) else Link(None)
            item = item.with_analysis(link=link, confidence=reference.confidence, doubts=reference.doubts)
            if link or took_its_book(reference, item.analysis.own, lexicon):
                item = item.with_analysis(own={name: value for name, value in reference.record.items() if name != "id"})
        link = item.analysis.link
        done.append(_completed(item, done[-1] if done else None, by_id.get(link and link.work), lexicon))
        by_id[item.id] = done[-1]
    return done


def open_ids(items: Sequence[Item], lexicon: Lexicon) -> set[int]:
    """Those of a list on which nobody has had a say, and from which no such entry inherits."""
    kept = {item.id for item in items if item.settled or item.analysis.error or not item.entry.text}
    for above, item in reversed(list(zip([None, *items], items, strict=False))):
        if item.id in kept and item.work:
            kept.add(item.work)
        elif item.id in kept and above and _inherits(item, lexicon):
            kept.add(above.id)
    return {item.id for item in items} - kept


def rows_after(store: Store, old: Sequence[Item], new: Sequence[Item], lexicon: Lexicon) -> list[Row]:
    """All that must be written when the `new` items take the place of these neighbouring `old` ones."""
    before = {item.id: item for item in old}
    with store.trial():
        rows = {item.id: Row(item.id, item.source, item.position, None) for item in old}
        for gone in rows.keys() - {item.id for item in new}:  # it was joined to the one above
            new = [*new, *(_relinked(item, new[0].id) for item in store.repeats_of(gone))]
        rows |= {item.id: Row.of(item) for item in new}
        store.put_rows(rows.values())
        due, queued = sorted((item.position, item.id) for item in new), {item.id for item in new}
        while due:
            stored = store.item(heapq.heappop(due)[1])
            item = stored if stored.removed else _completed_in(store, stored, lexicon)
            if item == stored and item.id not in rows:
                continue
            rows[item.id] = Row.of(_reassessed(item, before.get(item.id, stored)))
            store.put_rows([rows[item.id]])
            below = [each for each in islice(store.neighbours(item, "after"), 1) if _inherits(each, lexicon)]
            for heir in [heir for heir in (*below, *store.repeats_of(item.id)) if heir.id not in queued]:
                queued.add(heir.id)
                heapq.heappush(due, (heir.position, heir.id))
    return list(rows.values())


def _own(item: Item, lexicon: Lexicon) -> Record:
    own = item.analysis.own
    return own if item.entry.place.footnote is None else as_cited(item.entry.text, own, lexicon)


def _inherits(item: Item, lexicon: Lexicon) -> bool:
    """Whether it takes something from the entry above."""
    return not item.analysis.link and item.entry.row is None and "repeat" in _own(item, lexicon).get("custom", ())


def _relinked(item: Item, work: int) -> Item:
    assert item.analysis.link
    return item.with_analysis(link=item.analysis.link._replace(work=work))


def _completed_in(store: Store, item: Item, lexicon: Lexicon) -> Item:
    link, work = item.analysis.link, None
    if link and link.work and (row := store.row(link.work)) and row.item:
        work = store.item(link.work)
    above = next(store.neighbours(item, "before"), None)
    return _completed(item, above, None if work and work.removed else work, lexicon)


def _completed(item: Item, above: Item | None, work: Item | None, lexicon: Lexicon) -> Item:
    if (link := item.analysis.link) and work:
        record = item.edited(repeated(work.reference(""), link.locator))
        return item.with_analysis(record=record, link=Link(work.work or work.id, link.locator), doubts=())
    if link and link.work:
        item = item.with_analysis(link=link._replace(broken=True), doubts=(_WORK_REMOVED,))
    record, bibliography = _own(item, lexicon), Bibliography()
    if "repeat" in record.get("custom", ()):
        if above and _inherits(item, lexicon):
            bibliography.add(above.analysis.record)
        record = {name: value for name, value in bibliography.add(item.edited(record)).items() if name != "id"}
    return item.with_analysis(record=item.edited(record))


def _parse_of(item: Item) -> Parse:
    found = item.analysis
    return Parse(found.spans, item.edited(found.own), found.confidence, found.error, found.doubts, found.percents)


def _reassessed(item: Item, before: Item) -> Item:
    """A doubt is about a value, so it goes when a person changes that. A correction can raise doubts as well."""
    old, new = before.analysis.record, item.analysis.record
    if not item.settled or item.work or item.entry != before.entry or old == new:
        return item
    changed, raised = changed_variables(old, new), check(new)
    answered = set(check(old)) - set(raised)
    kept = [doubt for doubt in item.analysis.doubts if doubt.field not in changed and doubt not in answered]
    added = [doubt for doubt in raised if doubt.field in changed]
    return item.with_analysis(doubts=(*kept, *added), percents=b"")
