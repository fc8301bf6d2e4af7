"""A project's entries as references to be written."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from citeparse.bibliography.ids import with_ids
from citeparse.reference import Reference
from citeparse.web.review.database import Database
from citeparse.web.review.store import Store, reading


def read_project(path: Path) -> list[Reference]:
    """All that **Download** would give, with no server. The file is only read."""
    with closing(Database(path)) as database, reading(database) as store:
        return references_in(store)


def references_in(store: Store, chosen: Collection[int] | None = None) -> list[Reference]:
    """In the order of their files, with stable keys, which are the same whichever are chosen."""
    items = [(source, item) for source, items in store.lists() for item in items if not item.review.removed]
    keyed = with_ids((replace(item.reference, file=source.name) for source, item in items), "stable")
    pairs = zip(items, keyed, strict=True)
    return list(_with_each_work(reference for (_, item), reference in pairs if chosen is None or item.id in chosen))


def _with_each_work(references: Iterable[Reference]) -> Iterator[Reference]:
    """If a work's first citation was left out, the next takes its place and its key."""
    keys = set()
    for reference in references:
        if reference.repeats and reference.repeats not in keys:
            reference = replace(reference, record=reference.record | {"id": reference.repeats}, repeats=None)
        keys.add(reference.record["id"])
        yield reference
