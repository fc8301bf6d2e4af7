"""The catalogue file: an SQLite database of records, and of the hashes of their blocking keys.

A search is a few look-ups in one B-tree, so its time hardly grows with the file. New keys wait in `pending`, to be
sorted into the tree at the end: put in one by one, each would cost a read and a write of the disk.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zlib import adler32, crc32

from citeparse.errors import CiteparseError

VERSION = 1
APPLICATION = int.from_bytes(b"CPct")
SQLITE_HEADER = b"SQLite format 3\0"
_APPLICATION_AT = slice(68, 72)  # in that header

TABLES = f"""
PRAGMA auto_vacuum = FULL;
BEGIN;
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
-- `item` is CSL-JSON, or null where the record of that id is to be deleted.
CREATE TABLE records (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, revises INTEGER NOT NULL, item BLOB);
-- The key of an id is negative. A key may outlive its record, whose number is never used again.
CREATE TABLE keys (key INTEGER, number INTEGER, PRIMARY KEY (key, number)) WITHOUT ROWID;
CREATE TABLE pending (key INTEGER, number INTEGER);
CREATE TABLE retractions (identifier TEXT PRIMARY KEY, retracted INTEGER NOT NULL, date TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE registrants (prefix TEXT PRIMARY KEY, dois INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE sources (name TEXT PRIMARY KEY, position INTEGER NOT NULL, finished INTEGER NOT NULL);
-- One row. `stamp` tells this state of the file from any other, and is null while the file is unfinished.
CREATE TABLE state (stamp TEXT, records INTEGER NOT NULL);
INSERT INTO state VALUES (NULL, 0);
COMMIT;
"""


def hash_of(key: str) -> int:
    """47 bits, which SQLite stores in six bytes. Two keys with one hash cost only a needless comparison."""
    encoded = key.encode(errors="replace")
    return crc32(encoded) << 15 ^ adler32(encoded)


def is_catalogue_file(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(_APPLICATION_AT.stop)
    return head.startswith(SQLITE_HEADER) and int.from_bytes(head[_APPLICATION_AT]) == APPLICATION


def check_version(connection: sqlite3.Connection, name: object) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version != VERSION:
        raise CiteparseError("catalogue-version", version=version, known=VERSION).at(name)


class CatalogueFileError(CiteparseError):
    """A failure of the catalogue file itself, such as a full disk. Unlike a bad record, it must end the run."""


@contextmanager
def reported(name: object) -> Iterator[None]:
    """Turns SQLite's failures into our errors."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        kind = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").split("_")[0]
        codes = {"BUSY": "catalogue-busy", "FULL": "catalogue-disk-full", "CORRUPT": "catalogue-damaged"}
        raise CatalogueFileError(codes.get(kind, "catalogue-failed"), cause=str(error)).at(name) from None
