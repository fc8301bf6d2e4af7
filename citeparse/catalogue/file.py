"""Searching a catalogue file."""

import sqlite3
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from functools import cached_property
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import orjson

from citeparse.bibliography.identity import Profile
from citeparse.bibliography.identity.blocking import keys_in_text, keys_of
from citeparse.catalogue.schema import CatalogueFileError, check_version, hash_of, reported
from citeparse.catalogue.writer import CatalogueWriter
from citeparse.errors import CiteparseError
from citeparse.reference import Record

_COMMON = 40  # a key that so many records have is passed over
_MOST_CANDIDATES = 6
_SHARE_OF_THE_BEST = 0.3  # of the best record's votes, for another to be a candidate too
_WELL_FOUND = 2.0  # votes
_SURE_PARSE = 0.9
_NEW_REGISTRANT = 0.005  # the greatest chance that a sound DOI has an unknown prefix, for one to be reported
_FEWEST_REGISTRANTS = 300  # the catalogue of one publisher or one field knows few, however large it is
_IDENTIFIER_KEYS = ("DOI", "PMID", "PMCID", "ISBN", "URL")

_BLOCKS = f"""
SELECT (SELECT group_concat(number) FROM (SELECT number FROM keys WHERE key = wanted.value LIMIT {_COMMON}))
FROM json_each(?) AS wanted
"""
_ITEMS = "SELECT number, item FROM records WHERE number IN (SELECT value FROM json_each(?))"
_RETRACTIONS = "SELECT identifier, retracted FROM retractions WHERE identifier IN (SELECT value FROM json_each(?))"


class CatalogueFile:
    """A file that `CatalogueWriter` has finished. `stamp` is the same for its copies, until one of them is changed."""

    def __init__(self, path: Path, name: str | None = None) -> None:
        self.path, self.name = path.resolve(), name or str(path)
        self._lock = threading.Lock()
        self._folder: TemporaryDirectory[str] | None = None
        with reported(self.name):
            # Opened for writing where it may be, so that SQLite can undo the last step of a writer that was killed.
            self._connection = sqlite3.connect(f"{self.path.as_uri()}?mode=rw", uri=True, check_same_thread=False)
            try:
                check_version(self._connection, self.name)
                self.stamp: str = self._connection.execute("SELECT stamp FROM state").fetchone()[0]
                if not self.stamp:
                    raise CiteparseError("catalogue-unfinished").at(self.name)
                self.has_retractions = bool(self._connection.execute("SELECT 1 FROM retractions").fetchone())
            except BaseException:
                self._connection.close()
                raise

    @classmethod
    def temporary(cls, write: Callable[[Path], None], name: str) -> Self:
        """The catalogue that `write` makes at a path. It lasts until it is closed or dropped."""
        with ExitStack() as unless_made:
            folder = TemporaryDirectory(prefix="citeparse-", ignore_cleanup_errors=True)
            write(path := Path(unless_made.enter_context(folder), "catalogue"))
            catalogue = cls(path, name)
            catalogue._folder = folder
            unless_made.pop_all()
        return catalogue

    @classmethod
    def of_records(cls, records: Iterable[Record], name: str) -> Self:
        def write(path: Path) -> None:
            with CatalogueWriter(path) as writer:
                for record in records:
                    try:
                        writer.add(record)
                    except CatalogueFileError:
                        raise
                    except CiteparseError:
                        continue  # it is a record that no reference could mean
                writer.finish()

        return cls.temporary(write, name)

    def close(self) -> None:
        self._connection.close()
        if self._folder:
            self._folder.cleanup()

    def __reduce__(self) -> tuple[Any, ...]:
        return CatalogueFile, (self.path, self.name)

    def candidates(self, profiles: Sequence[Profile]) -> list[list[Record]]:
        """Each key has one vote, which the records that have it share."""
        votes: list[dict[str, float]] = [defaultdict(float) for _ in profiles]
        self._vote(votes, list(map(keys_of, profiles)))
        unsure = [
            index
            for index, profile in enumerate(profiles)
            if profile.confidence < _SURE_PARSE and max(votes[index].values(), default=0) < _WELL_FOUND
        ]
        self._vote([votes[index] for index in unsure], [keys_in_text(profiles[index]) for index in unsure])
        chosen = list(map(_elected, votes))
        items = dict(self._rows(_ITEMS, [number for numbers in chosen for number in numbers]))
        try:
            return [[orjson.loads(items[number]) for number in numbers if number in items] for numbers in chosen]
        except orjson.JSONDecodeError:
            raise CiteparseError("catalogue-damaged").at(self.name) from None

    def retractions(self, identifiers: Iterable[str]) -> dict[str, bool]:
        """Whether each is retracted or reinstated, if it is either. They are written as "DOI 10.1/x" and "PMID 12"."""
        return {identifier: bool(retracted) for identifier, retracted in self._rows(_RETRACTIONS, list(identifiers))}

    def is_unheard_of(self, doi: str) -> bool:
        """Whether no DOI here has its prefix, although the catalogue is so large that a sound DOI's would be known."""
        return bool(self._registrants) and doi.partition("/")[0] not in self._registrants

    @cached_property
    def _registrants(self) -> frozenset[str]:
        """By Good and Turing, the chance of a new prefix is the share of the DOIs whose prefix was seen once."""
        with self._lock, reported(self.name):
            counts = dict(self._connection.execute("SELECT prefix, dois FROM registrants"))
        seen_once, total = sum(count == 1 for count in counts.values()), sum(counts.values())
        return frozenset(counts if len(counts) >= _FEWEST_REGISTRANTS and seen_once < _NEW_REGISTRANT * total else ())

    def _vote(self, votes: list[dict[str, float]], keys: list[list[str]]) -> None:
        blocks = iter(self._rows(_BLOCKS, [hash_of(key) for own in keys for key in own]))
        for tally, own in zip(votes, keys, strict=True):
            for key, (block,) in zip(own, islice(blocks, len(own)), strict=True):
                numbers = block.split(",") if block else ()
                # The record that an identifier names is always examined, since the identifier may be wrong.
                weight = len(own) if key.startswith(_IDENTIFIER_KEYS) else 1
                for number in numbers if len(numbers) < _COMMON else ():
                    tally[number] += weight / len(numbers)

    def _rows(self, query: str, values: Sequence[int | str]) -> list[Any]:
        with self._lock, reported(self.name):
            return self._connection.execute(query, [orjson.dumps(values).decode()]).fetchall()


def _elected(votes: dict[str, float]) -> list[int]:
    if len(votes) < 2:
        return list(map(int, votes))
    ranked = sorted(votes, key=votes.__getitem__, reverse=True)[:_MOST_CANDIDATES]
    least = _SHARE_OF_THE_BEST * min(votes[ranked[0]], _WELL_FOUND)
    return [int(number) for number in ranked if votes[number] >= least]
