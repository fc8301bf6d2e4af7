"""Reading and writing the tables of a project, inside one transaction."""

import sqlite3
from collections.abc import Container, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import starmap
from typing import Any, Literal, NamedTuple

import orjson

from citeparse.messages import Notice
from citeparse.web.refusals import Conflict
from citeparse.web.review.database import Database
from citeparse.web.review.item_json import dumps, from_json, notice_from, to_json
from citeparse.web.review.items import Item

_ITEMS = "SELECT id, source, position, item FROM entries WHERE item IS NOT NULL"
_RECEIPTS_KEPT = 100

State = Literal["waiting", "failed", "read", "library", "removed"]


class Source(NamedTuple):
    """A file or a pasted list, or a library to look references up in. The last of a failed one's notices says why."""

    id: int
    name: str
    digest: str
    state: State
    options: dict[str, Any]
    notices: list[Notice]


class Row(NamedTuple):
    """An entry as it is stored. One that was joined to another has no item."""

    id: int
    source: int
    position: int
    item: str | None

    @classmethod
    def of(cls, item: Item) -> "Row":
        return cls(item.id, item.source, item.position, to_json(item))

    def parsed(self) -> Item:
        return from_json(self.id, self.source, self.position, self.item or "")


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.execute = connection.execute
        self._execute_many = connection.executemany
        self.revision: int = self.setting("revision") or 0  # which each writing transaction raises

    def setting(self, name: str) -> Any:
        found = self.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return orjson.loads(found[0]) if found else None

    def put_setting(self, name: str, value: Any) -> None:
        self.execute("REPLACE INTO settings VALUES (?, ?)", [name, dumps(value)])

    def is_repeated(self, request: str | None) -> bool:
        """Whether the request of this name has taken effect already. From the end of the transaction on, it has."""
        receipts = self.setting("receipts") or []
        if request and request not in receipts:
            self.put_setting("receipts", [request, *receipts[:_RECEIPTS_KEPT]])
        return request in receipts

    def sources(self, limit: int = -1, **wanted: str) -> list[Source]:
        """Those whose columns have these values."""
        condition = " AND ".join(["1", *(f"{column} = ?" for column in wanted)])
        query = f"SELECT * FROM sources WHERE {condition} ORDER BY id LIMIT ?"
        return list(starmap(_source, self.execute(query, [*wanted.values(), limit])))

    def present(self, **wanted: str) -> list[Source]:
        return [source for source in self.sources(-1, **wanted) if source.state != "removed"]

    def source(self, id: int) -> Source:
        if not (found := self.execute("SELECT * FROM sources WHERE id = ?", [id]).fetchone()):
            raise Conflict("file-gone")
        return _source(*found)

    def put_source(self, source: Source) -> int:
        """A source with the id 0 is new. Returns its id."""
        id, name, digest, state, options, notices = source
        values = [id or None, name, digest, state, dumps(options), dumps(notices)]
        return self.execute("REPLACE INTO sources VALUES (?, ?, ?, ?, ?, ?)", values).lastrowid or id

    def file(self, source: int) -> bytes:
        """Format 1 kept a file that had been read only if there were pictures to take from it."""
        if not (found := self.execute("SELECT data FROM files WHERE source = ?", [source]).fetchone()):
            raise Conflict("file-not-kept")
        return bytes(found[0])

    def put_file(self, source: int, data: bytes) -> None:
        self.execute("INSERT INTO files VALUES (?, ?)", [source, data])

    def entry_ids(self, sources: Container[int]) -> set[int]:
        return {id for id, source in self.execute("SELECT id, source FROM entries") if source in sources}

    def item(self, id: int) -> Item:
        if not (found := self.execute(f"{_ITEMS} AND id = ?", [id]).fetchone()):
            raise Conflict("entry-joined")
        return from_json(*found)

    def rows(self, source: int) -> list[Row]:
        """In order, with those that were removed."""
        return list(starmap(Row, self.execute(f"{_ITEMS} AND source = ? ORDER BY position, id", [source])))

    def items(self, source: int) -> list[Item]:
        return [row.parsed() for row in self.rows(source)]

    def lists(self) -> Iterator[tuple[Source, list[Item]]]:
        return ((source, self.items(source.id)) for source in self.sources(state="read"))

    def has_notes(self, source: int) -> bool:
        """They come after a document's list."""
        last = self.execute(f"{_ITEMS} AND source = ? ORDER BY position DESC LIMIT 1", [source]).fetchone()
        return from_json(*last).reference.footnote is not None

    def linked_to(self, item: Item) -> list[Item]:
        """Those for which a person has chosen this one's work."""
        query = f"{_ITEMS} AND source = ? AND json_extract(item, '$.link') = ?"
        return list(starmap(from_json, self.execute(query, [item.source, str(item.id)])))

    def neighbours(self, item: Item, direction: Literal["before", "after"]) -> Iterator[Item]:
        """From the nearest on, with those that were removed."""
        side, order = ("<", "position DESC, id DESC") if direction == "before" else (">", "position, id")
        query = f"{_ITEMS} AND source = ? AND (position, id) {side} (?, ?) ORDER BY {order}"
        with closing(self.execute(query, [item.source, item.position, item.id])) as rows:
            yield from starmap(from_json, rows)

    def unused_id(self) -> int:
        return int(self.execute("SELECT coalesce(max(id), 0) + 1 FROM entries").fetchone()[0])

    def row(self, id: int) -> Row | None:
        found = self.execute("SELECT id, source, position, item FROM entries WHERE id = ?", [id]).fetchone()
        return Row(*found) if found else None

    def rows_since(self, revision: int) -> list[Row]:
        query = "SELECT id, source, position, item FROM entries WHERE revision > ?"
        return list(starmap(Row, self.execute(query, [revision])))

    def put_rows(self, rows: Iterable[Row]) -> None:
        query = "REPLACE INTO entries (id, source, position, item, revision) VALUES (?, ?, ?, ?, ?)"
        self._execute_many(query, ((*row, self.revision) for row in rows))


@contextmanager
def reading(database: Database) -> Iterator[Store]:
    with database.transaction(writing=False) as connection:
        yield Store(connection)


@contextmanager
def writing(database: Database) -> Iterator[Store]:
    with database.transaction(writing=True) as connection:
        store = Store(connection)
        store.revision += 1
        store.put_setting("revision", store.revision)
        yield store


def _source(id: int, name: str, digest: str, state: Any, options: str, notices: str) -> Source:
    return Source(id, name, digest, state, orjson.loads(options), [*map(notice_from, orjson.loads(notices))])
