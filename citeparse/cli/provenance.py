"""Which input each file of an output folder was made from, so that it is not taken for that of a namesake.

Most formats have no place to say so, and a program may read every file in the folder. So it is kept in the cache.
"""

import filecmp
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import orjson

from citeparse.bundled import cache_folder
from citeparse.cli.console import tell
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reading.files import name_of

_FILE = "provenance-1.sqlite"
_TABLE = "CREATE TABLE IF NOT EXISTS inputs (output BLOB PRIMARY KEY, input BLOB NOT NULL) WITHOUT ROWID"


def claim_outputs(outputs: Mapping[str, Path]) -> None:
    """Note the output of each input. Raises, and notes none, if one of them holds the references of another file."""
    with _database() as database:
        for file, output in outputs.items():
            origin = output.is_file() and (_noted_input(database, output) or _named_input(output))
            if origin and _is_another_file(origin, file):
                raise CiteparseError("output-of-another", other=name_of(origin), file=name_of(file)).at(output)
            database.execute("REPLACE INTO inputs VALUES (?, ?)", [_key(output), _key(file)])


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    """One transaction. Where the cache cannot be written, it is one in memory, which knows of no earlier run."""
    try:
        (folder := cache_folder()).mkdir(mode=0o700, parents=True, exist_ok=True)
        database = sqlite3.connect(folder / _FILE, timeout=60)
        database.execute("BEGIN IMMEDIATE")
        database.execute(_TABLE)
        database.execute("DELETE FROM inputs WHERE 0")  # which fails if the file is read-only
    except (OSError, sqlite3.Error) as error:
        tell(Notice("provenance-not-kept", cause=str(error)).at(cache_folder() / _FILE))
        database = sqlite3.connect(":memory:")
        database.execute(_TABLE)
    with closing(database), database:
        yield database


def _key(path: str | Path) -> bytes:
    return os.fsencode(os.path.realpath(path))


def _noted_input(database: sqlite3.Connection, output: Path) -> str | None:
    """As a path from the present folder, if it lies below that."""
    row = database.execute("SELECT input FROM inputs WHERE output = ?", [_key(output)]).fetchone()
    return os.fsdecode(row[0]).removeprefix(f"{Path.cwd().resolve()}{os.sep}") if row else None


def _named_input(output: Path) -> str | None:
    """JSONL names its input, and so is known even if another user wrote it, or its folder has been moved."""
    if output.suffix != ".jsonl":
        return None
    with suppress(OSError, ValueError, LookupError, TypeError), output.open("rb") as lines:
        return str(orjson.loads(lines.readline())["file"])
    return None


def _is_another_file(origin: str, file: str) -> bool:
    """One that is gone has probably been moved, and a copy has the same references."""
    with suppress(OSError, ValueError):
        return not (Path(origin).samefile(file) or filecmp.cmp(origin, file, shallow=False))
    return False
