"""Steps that can be undone and redone. Each keeps the other state of all that it touched, to be swapped in."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

import orjson

from citeparse.web.refusals import Conflict
from citeparse.web.review.store import Row, Store


class Step(NamedTuple):
    id: int
    action: str
    entry: int | None  # the one to show


def do(
    store: Store,
    action: str,
    entry: int | None = None,
    *,
    rows: Sequence[Row] = (),
    settings: Mapping[str, Any] | None = None,
    source_states: Sequence[tuple[int, str]] = (),
) -> None:
    """Write these as one step, if they change anything. What was undone can then no longer be redone."""
    rows = [row for row in rows if row != store.row(row.id)]
    if rows or settings or source_states:
        other = _swap(store, {"entries": rows, "settings": settings or {}, "sources": source_states})
        store.execute("DELETE FROM steps WHERE undone")
        store.execute("INSERT INTO steps VALUES (NULL, 0, ?, ?, ?)", [action, entry, other])


def next_step(store: Store, *, redo: bool) -> Step | None:
    query = f"SELECT id, action, entry FROM steps WHERE undone = ? ORDER BY id {'' if redo else 'DESC'} LIMIT 1"
    found = store.execute(query, [redo]).fetchone()
    return Step(*found) if found else None


def turn(store: Store, id: int, *, redo: bool) -> None:
    """Undo or redo the step, which must be the next one: a tab never undoes a step that it has not seen."""
    if not (step := next_step(store, redo=redo)) or step.id != id:
        raise Conflict("history-changed")
    [[state]] = store.execute("SELECT other_state FROM steps WHERE id = ?", [id])
    other = _swap(store, orjson.loads(state))
    store.execute("UPDATE steps SET undone = ?, other_state = ? WHERE id = ?", [not redo, other, id])


def forget(store: Store, sources: Collection[int], without_lessons: Callable[[Any], Any]) -> None:
    """Take these sources out of every step, and drop the steps that touched nothing else."""
    gone = store.entry_ids(sources)
    for id, entry, text in store.execute("SELECT id, entry, other_state FROM steps").fetchall():
        old = orjson.loads(text)
        state = {
            "entries": [row for row in old["entries"] if Row(*row).source not in sources],
            "settings": {name: without_lessons(value) for name, value in old["settings"].items()},
            "sources": [pair for pair in old["sources"] if pair[0] not in sources],
        }
        if not any(state.values()):
            store.execute("DELETE FROM steps WHERE id = ?", [id])
        elif state != old:
            values = [None if entry in gone else entry, orjson.dumps(state).decode(), id]
            store.execute("UPDATE steps SET entry = ?, other_state = ? WHERE id = ?", values)


def _swap(store: Store, state: Mapping[str, Any]) -> str:
    rows = [Row(*row) for row in state["entries"]]
    other = {
        "entries": [list(store.row(row.id) or row._replace(item=None)) for row in rows],
        "settings": {name: store.setting(name) for name in state["settings"]},
        "sources": [(id, store.source(id).state) for id, _ in state["sources"]],
    }
    store.put_rows(rows)
    for name, value in state["settings"].items():
        store.put_setting(name, value)
    for id, source_state in state["sources"]:
        store.put_source(store.source(id)._replace(state=source_state))
    return orjson.dumps(other).decode()
