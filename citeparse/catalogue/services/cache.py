"""The records that services have answered with, kept on disk. What was asked is kept only as a hash."""

import hashlib
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import orjson

from citeparse.bundled import cache_folder
from citeparse.document import Notify
from citeparse.messages import Notice
from citeparse.reference import Record

VERSION = 1  # of the table, and of the mappings that made its records. Each version has a file of its own.
_SECONDS_KEPT = 7 * 24 * 3600  # works are added and retracted all the time
_SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS answers (question BLOB PRIMARY KEY, time REAL NOT NULL, records BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS by_time ON answers (time);
"""


class AnswerCache:
    """Threads and processes may share it. If it cannot be used, that is said once, and the work goes on without it."""

    def __init__(self, notify: Notify) -> None:
        folder = cache_folder()
        self._path, self._notify, self._lock = folder / f"answers-{VERSION}.sqlite", notify, threading.Lock()
        self._connection: sqlite3.Connection | None = None
        with self._guarded():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # the records show what its user reads
            self._connection = sqlite3.connect(self._path, timeout=10, isolation_level=None, check_same_thread=False)
            self._connection.executescript(_SET_UP)
            self._connection.execute("DELETE FROM answers WHERE time < ?", [time.time() - _SECONDS_KEPT])

    def get(self, question: object) -> list[Record] | None:
        with self._guarded():
            query = "SELECT records FROM answers WHERE question = ? AND time >= ?"
            wanted = _hash(question), time.time() - _SECONDS_KEPT
            if self._connection and (row := self._connection.execute(query, wanted).fetchone()):
                return list(orjson.loads(row[0]))
        return None

    def put(self, question: object, records: list[Record]) -> None:
        with self._guarded():
            if self._connection:
                row = _hash(question), time.time(), orjson.dumps(records)
                self._connection.execute("REPLACE INTO answers VALUES (?, ?, ?)", row)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (OSError, sqlite3.Error, orjson.JSONDecodeError) as error:
                self.close()
                self._notify(Notice("cache-unusable", cause=str(error)).at(self._path))


def _hash(question: object) -> bytes:
    return hashlib.sha256(ascii(question).encode()).digest()
