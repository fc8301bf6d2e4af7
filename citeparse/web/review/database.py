"""The project's SQLite file: its format, and transactions on it.

Nothing is held in memory between transactions, so a killed server loses nothing, and two may share a file. The
rollback journal, unlike a write-ahead log, leaves all that is committed in the one file.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from citeparse.errors import CiteparseError

FORMAT_VERSION = 2
_APPLICATION = int.from_bytes(b"cite")
_PATIENCE_SECONDS = 20  # with another program's transaction
_SCHEMA = f"""
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE sources (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, digest TEXT NOT NULL,
        state TEXT NOT NULL, options TEXT NOT NULL, messages TEXT NOT NULL);
    CREATE TABLE files (source INTEGER PRIMARY KEY REFERENCES sources, data BLOB NOT NULL);
    CREATE TABLE entries (id INTEGER PRIMARY KEY, source INTEGER NOT NULL REFERENCES sources,
        position INTEGER NOT NULL, revision INTEGER NOT NULL, item TEXT);
    CREATE INDEX entries_in_order ON entries (source, position, id);
    CREATE INDEX entries_by_revision ON entries (revision);
    CREATE TABLE steps (id INTEGER PRIMARY KEY AUTOINCREMENT, undone INTEGER NOT NULL, action TEXT NOT NULL,
        entry INTEGER, other_state TEXT NOT NULL);
    CREATE TABLE models (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
    PRAGMA application_id = {_APPLICATION};
    PRAGMA user_version = {FORMAT_VERSION}
"""
# Rows of format 1 are read as they are, but a release that wrote them cannot read ours.
_UPGRADE = f"""
    DROP INDEX IF EXISTS entries_by_work;
    CREATE INDEX IF NOT EXISTS sources_by_digest ON sources (digest);
    CREATE INDEX IF NOT EXISTS sources_by_name ON sources (name);
    CREATE INDEX IF NOT EXISTS sources_by_state ON sources (state);
    CREATE INDEX IF NOT EXISTS steps_by_state ON steps (undone);
    PRAGMA user_version = {FORMAT_VERSION}
"""
_OWNER_ONLY = 0o600


class Database:
    """Threads may share it. A file that does not exist is an empty project, and is made by the first change."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._on_disk = False

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[sqlite3.Connection]:
        """It is on the disk when the block ends, or not at all if the block raises."""
        with self._turn(writing) as connection, connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            for statement in _UPGRADE.split(";") if writing else ():
                connection.execute(statement)
            yield connection

    def compact(self) -> None:
        """Write the file anew. Its free pages may hold what an earlier release deleted without wiping it."""
        with self._turn(writing=True) as connection:
            connection.execute("VACUUM")

    def copy_to(self, path: Path) -> None:
        with self._turn(writing=False) as connection, closing(sqlite3.connect(path)) as copy:
            connection.backup(copy)

    @contextmanager
    def _turn(self, writing: bool) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                yield self._connected(writing)
            except sqlite3.OperationalError as error:
                raise CiteparseError("project-unusable", cause=str(error)).at(self.path) from error
            except sqlite3.DatabaseError as error:
                raise CiteparseError("project-damaged", cause=str(error)).at(self.path) from error

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()

    def _connected(self, writing: bool) -> sqlite3.Connection:
        on_disk = writing or self.path.exists()
        if self._on_disk and not self.path.exists():
            raise CiteparseError("project-moved").at(self.path)
        if self._connection is None or on_disk != self._on_disk:
            if on_disk:
                with suppress(OSError):  # it exists, or SQLite will say why it cannot
                    self.path.touch(_OWNER_ONLY, exist_ok=False)
            place = self.path.absolute() if on_disk else ":memory:"
            connection = sqlite3.connect(
                place, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
            if self._connection:
                self._connection.close()
            self._connection, self._on_disk = connection, on_disk
        return self._connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA secure_delete = ON")
        with connection:
            connection.execute("BEGIN")
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                for statement in _SCHEMA.split(";"):
                    connection.execute(statement)
        [[application]], [[version]] = (connection.execute(f"PRAGMA {n}") for n in ("application_id", "user_version"))
        if application != _APPLICATION:
            raise CiteparseError("no-project").at(self.path)
        if version > FORMAT_VERSION:
            raise CiteparseError("newer-project", version=version).at(self.path)
