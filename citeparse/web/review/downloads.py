"""A project's entries as references to be written."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from citeparse.bibliography.annotations import with_annotations
from citeparse.bibliography.edits import edited
from citeparse.document import Notify
from citeparse.messages import Notice
from citeparse.reference import Reference
from citeparse.web.review.database import Database
from citeparse.web.review.items import Item
from citeparse.web.review.keys import count_unfixed, keys_of, remember
from citeparse.web.review.store import Source, Store, reading


def read_project(path: Path, notify: Notify, *, warn_of_keys: bool = True) -> list[Reference]:
    """All that **Download** would give, with no server. The file is only read, so no new key is fixed.

    `notify` is told of each loss that the page would show, and of the keys that a correction could still change.
    """
    with closing(Database(path)) as database, reading(database) as store:
        for source in store.sources():
            for notice in _losses_of(source):
                notify(notice.at(source.name))
        references = references_in(store)
        works = (store.item(id) for id, each in references.items() if each.repeats is None)
        if warn_of_keys and (count := count_unfixed(store, works)):
            notify(Notice("keys-not-fixed", count=count))
        return list(references.values())


def _losses_of(source: Source) -> list[Notice]:
    if source.options.get("library") or source.state == "removed":
        return []
    if source.state == "waiting":
        return [Notice("source-still-waiting")]
    if source.state == "failed":
        return [Notice("source-failed", cause=source.notices[-1])]
    return [notice for notice in source.notices if notice.lost]


def references_in(store: Store, chosen: Collection[int] | None = None, *, final: bool = False) -> dict[int, Reference]:
    """By their ids, in the order of their files. Their keys are the same whichever are chosen.

    A download is `final`, and a preview is not: it fixes the keys.
    """
    files = {source.id: source.name for source in store.sources(state="read")}
    live = {item.id: item for source in files for item in store.items(source) if not item.review.removed}
    keys = keys_of(store, list(live.values()))
    items = [item for item in live.values() if chosen is None or item.id in chosen]
    written = {item.id for item in items}
    duplicates = defaultdict(list)
    for item in live.values():
        if item.merged_into and (work := work_of(item, live)) != item.id:
            duplicates[work].append(item.reference)
    references = {}
    for item in items:
        work = work_of(item, live)
        # If the entry of its work is left out, the first that repeats it takes its place and its key.
        key, repeats = (item.id, work) if work in written and work != item.id else (work, None)
        written.add(work)
        record = item.reference.record | {"id": keys[key]}
        if item.id in duplicates:
            record = edited(with_annotations(record, duplicates[item.id]), item.review.edits)
        reference = references[item.id] = replace(item.reference, record=record, file=files[item.source])
        reference.repeats = keys[repeats] if repeats else None
        if item.work in live and not item.review.checked:  # in a project of format 1, a repeat lacks these
            first = live[item.work].reference
            reference.confidence, reference.doubts, reference.percents = first.confidence, first.doubts, first.percents
    if final:
        remember(store, [live[id] for id in written], keys)
    return references


def work_of(item: Item, live: Mapping[int, Item]) -> int:
    """The entry that stands for this one's work: itself, the one that it repeats, or one that it was merged into."""
    passed = {item.id}
    while (further := live.get(item.work or item.merged_into or 0)) and further.id not in passed:
        item = further
        passed.add(item.id)
    return item.id
