"""Making a catalogue file, or adding to one, in flat memory and in steps that outlast an interruption."""

import sqlite3
from collections import Counter
from pathlib import Path
from typing import Literal, NamedTuple, Self
from uuid import uuid4

import orjson

from citeparse.bibliography.identity import Profile, likelihoods
from citeparse.bibliography.identity.blocking import keys_of
from citeparse.bibliography.identity.profile import identifiers_of
from citeparse.bibliography.ids import stable_key
from citeparse.catalogue.dumps.changes import MISSHAPEN
from citeparse.catalogue.protocol import profiles_of
from citeparse.catalogue.schema import TABLES, check_version, hash_of, is_catalogue_file, reported
from citeparse.errors import CiteparseError
from citeparse.reference import Record

_RECORDS_HELD = 2_000
_CACHE_KIB = 100_000  # also the memory for sorting, beyond which SQLite uses temporary files
_REVISED = 0.5  # the likelihood from which two records of one id are of one work

# Each record that was added since the last `finish`, with the latest one of its id before it.
_SUCCESSORS = """
SELECT old.number, old.item, new.item, new.revises AND old.revises
FROM pending
CROSS JOIN records AS old
    ON old.number = (SELECT max(number) FROM keys WHERE key = pending.key AND number < pending.number)
CROSS JOIN records AS new ON new.number = pending.number
WHERE pending.key < 0 AND old.id = new.id
"""
_COUNT_REGISTRANT = "INSERT INTO registrants VALUES (?, ?) ON CONFLICT DO UPDATE SET dois = dois + excluded.dois"
_RETRACT = """
INSERT INTO retractions VALUES (?, ?, ?)
ON CONFLICT DO UPDATE SET retracted = excluded.retracted, date = excluded.date WHERE excluded.date >= date
"""


class Progress(NamedTuple):
    """How far a source has been read, by its reader's own count."""

    position: int = 0
    finished: bool = False


class CatalogueWriter:
    """What is added counts from the next `checkpoint`, and can be found after `finish`. Closing drops the rest."""

    def __init__(self, path: Path) -> None:
        self._path = path
        is_new = not path.exists() or (path.is_file() and not path.stat().st_size)
        if not is_new and not is_catalogue_file(path):
            raise CiteparseError("not-a-catalogue").at(path)
        self._records: list[tuple[int, str, bool, bytes | None]] = []
        self._keys: list[tuple[int, int]] = []
        self._registrants: Counter[str] = Counter()
        with reported(path):
            self._connection = connection = sqlite3.connect(path)
            try:
                connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # held between checkpoints too
                if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                    connection.executescript(TABLES)
                check_version(connection, path)
                connection.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
                connection.execute("UPDATE state SET stamp = NULL")
                self._last: int = connection.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()[0]
            except BaseException:
                connection.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def progress(self, source: str) -> Progress:
        with reported(self._path):
            row = self._connection.execute("SELECT position, finished FROM sources WHERE name = ?", [source]).fetchone()
        return Progress(row[0], bool(row[1])) if row else Progress()

    def add(self, record: Record, revises: bool = False) -> None:
        """It replaces the earlier record of its id, if each `revises` or they are of the same work.

        An id of a dump names one work everywhere. A key in somebody's library, such as smith2020, does not.
        """
        try:
            profile, *under_other_titles = profiles_of(record)
            keys = keys_of(profile) + [key for other in under_other_titles for key in keys_of(other)]
            identifier = str(record.get("id") or stable_key(record))
            item = orjson.dumps(record if record.get("id") == identifier else record | {"id": identifier})
        except MISSHAPEN:
            raise CiteparseError("not-a-csl-item") from None
        if not keys:
            raise CiteparseError("nothing-to-find-by")
        self._hold(identifier, revises, item)
        self._keys += [(hash_of(key), self._last) for key in keys]
        if "DOI" in profile.identifiers:
            self._registrants[profile.identifiers["DOI"].partition("/")[0]] += 1
        if profile.retracted:
            for name in ("DOI", "PMID"):
                self.retract(name, profile.identifiers.get(name, ""))

    def delete(self, identifier: str) -> None:
        self._hold(identifier, True, None)

    def retract(self, name: Literal["DOI", "PMID"], value: str, retracted: bool = True, date: str = "") -> None:
        """Mark a work of this catalogue or another, or reinstate it. The latest `date`, as YYYY-MM-DD, wins."""
        with reported(self._path):
            for kind, identifier in identifiers_of({name: value}).items():
                self._connection.execute(_RETRACT, (f"{kind} {identifier}", retracted, date))

    def checkpoint(self, source: str, position: int, finished: bool = False) -> None:
        self._flush()
        with reported(self._path):
            self._connection.execute("REPLACE INTO sources VALUES (?, ?, ?)", (source, position, finished))
            self._connection.commit()

    def finish(self) -> int:
        """The number of records in the catalogue."""
        self._flush()
        connection = self._connection
        with reported(self._path):
            connection.execute("INSERT OR IGNORE INTO keys SELECT key, number FROM pending ORDER BY key, number")
            (change,) = connection.execute("SELECT count(*) FROM pending WHERE key < 0").fetchone()
            change -= self._drop_replaced()
            connection.execute("DELETE FROM pending")
            connection.execute("UPDATE state SET stamp = ?, records = records + ?", (uuid4().hex, change))
            connection.commit()
            total: int = connection.execute("SELECT records FROM state").fetchone()[0]
        return total

    def _drop_replaced(self) -> int:
        """Delete what has been revised or deleted, and the marks of deletion. Gives their number."""
        connection = self._connection
        connection.execute("CREATE TEMP TABLE dropped (number INTEGER PRIMARY KEY)")
        replaced = (
            (number,)
            for number, old, new, revises in connection.execute(_SUCCESSORS)
            if revises or _is_revision(old, new)
        )
        connection.executemany("INSERT OR IGNORE INTO dropped VALUES (?)", replaced)
        connection.execute(
            "INSERT OR IGNORE INTO dropped SELECT number FROM records"
            " WHERE number >= (SELECT number FROM pending LIMIT 1) AND item IS NULL"
        )
        count = connection.execute("DELETE FROM records WHERE number IN dropped").rowcount
        connection.execute("DROP TABLE dropped")
        return count

    def _hold(self, identifier: str, revises: bool, item: bytes | None) -> None:
        if len(self._records) >= _RECORDS_HELD:
            self._flush()
        self._last += 1
        self._records.append((self._last, identifier, revises, item))
        self._keys.append((-1 - hash_of(identifier), self._last))

    def _flush(self) -> None:
        with reported(self._path):
            self._connection.executemany("INSERT INTO records VALUES (?, ?, ?, ?)", self._records)
            self._connection.executemany("INSERT INTO pending VALUES (?, ?)", self._keys)
            self._connection.executemany(_COUNT_REGISTRANT, self._registrants.items())
        self._records, self._keys, self._registrants = [], [], Counter()


def _is_revision(old: bytes | None, new: bytes | None) -> bool:
    if old is None or new is None or old == new:
        return new is not None
    return likelihoods([(Profile(orjson.loads(old)), Profile(orjson.loads(new)))], miscited=True)[0] >= _REVISED
