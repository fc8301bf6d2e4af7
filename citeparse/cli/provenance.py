"""Which input each file of an output folder was made from, so that it is not taken for that of a namesake.

Most formats have no place to say so, and a program may read every file in the folder. So it is kept in the cache.
An input is known by its content, since it may be moved, or replaced by an older file from an archive.
"""

import filecmp
import hashlib
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import orjson

from citeparse.bundled import cache_folder
from citeparse.cli.console import tell
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reading.files import name_of

_FILE = "provenance-1.sqlite"
_TABLE = "CREATE TABLE IF NOT EXISTS origins (output BLOB PRIMARY KEY, path BLOB, stamp TEXT, digest BLOB)"


class _Origin(NamedTuple):
    """An input, as it was when its output was written."""

    path: bytes
    stamp: str
    digest: bytes

    def is_content_of(self, file: Path) -> bool:
        untouched = (self.path, self.stamp) == (_real_path(file), _stamp(file))
        return untouched or self.digest == _digest(file)


class Provenance:
    def __init__(self) -> None:
        """Where the cache cannot be written, it knows of no earlier run."""
        try:
            (folder := cache_folder()).mkdir(mode=0o700, parents=True, exist_ok=True)
            self._database = _opened(folder / _FILE)
        except (OSError, sqlite3.Error) as error:
            tell(Notice("provenance-not-kept", cause=str(error)).at(cache_folder() / _FILE))
            self._database = _opened(":memory:")

    def close(self) -> None:
        self._database.close()

    def is_done(self, file: Path, output: Path) -> bool:
        """Whether the output was made from the file as it is now. Raises if it holds the references of another."""
        if not output.is_file():
            return False
        query = "SELECT path, stamp, digest FROM origins WHERE output = ?"
        other = None
        if not (row := self._database.execute(query, [_real_path(output)]).fetchone()):
            other = _other_named_in(output, file)
        elif not (origin := _Origin(*row)).is_content_of(file):
            if origin.path == _real_path(file):
                return False
            other = os.fsdecode(origin.path).removeprefix(f"{Path.cwd().resolve()}{os.sep}")
        if other:
            raise CiteparseError("output-of-another", other=name_of(other), file=name_of(str(file))).at(output)
        return output.stat().st_mtime >= file.stat().st_mtime

    def note(self, file: Path, output: Path) -> None:
        """The output has just been written. A cache that has become unusable must not stop the run."""
        with suppress(OSError, sqlite3.Error):
            origin = _Origin(_real_path(file), _stamp(file), _digest(file))
            self._database.execute("REPLACE INTO origins VALUES (?, ?, ?, ?)", [_real_path(output), *origin])


def _opened(place: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(place, timeout=60, isolation_level=None)
    database.execute("PRAGMA synchronous = OFF")  # or each note would wait for the disk
    database.execute(_TABLE)
    database.execute("DELETE FROM origins WHERE 0")  # which fails if the file is read-only
    return database


def _real_path(path: Path) -> bytes:
    return os.fsencode(os.path.realpath(path))


def _stamp(file: Path) -> str:
    status = file.stat()
    return f"{status.st_size} {status.st_mtime_ns}"


def _digest(file: Path) -> bytes:
    """Empty for a file that cannot be read, which is reported when it is parsed."""
    with suppress(OSError), file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()
    return b""


def _other_named_in(output: Path, file: Path) -> str | None:
    """JSONL names its input, and so is known even if another user wrote it, or its folder has been moved.

    An input that is gone has probably been moved, and a copy has the same references.
    """
    if output.suffix != ".jsonl":
        return None
    with suppress(OSError, ValueError, LookupError, TypeError), output.open("rb") as lines:
        named = str(orjson.loads(lines.readline())["file"])
        return None if file.samefile(named) or filecmp.cmp(named, file, shallow=False) else named
    return None
