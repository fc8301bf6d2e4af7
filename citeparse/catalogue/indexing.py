"""`index`: from files of records and dumps to a catalogue file."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from citeparse.atomic import check_writable, refuse_overwrite
from citeparse.bundled import Location
from citeparse.catalogue.dumps.changes import MISSHAPEN, UNNEEDED, Addition, Change, Deletion, Retraction
from citeparse.catalogue.dumps.kinds import check_source, read_source
from citeparse.catalogue.schema import CatalogueFileError
from citeparse.catalogue.writer import CatalogueWriter
from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reading.files import name_of, naming
from citeparse.reading.folders import walk

_ENTRIES_IN_A_STEP = 10_000  # which an interruption can cost
_MOST_NAMED = 100  # bad records of one file
_DATA_ENDINGS = (".gz", ".xml", ".json", ".jsonl", ".csv", ".bib", ".ris", ".nbib")


@dataclass
class Indexed:
    """What one run has done. A file is `unread` if it could not be read to its end."""

    size: int = 0  # of all the files, in bytes
    bytes_read: int = 0
    added: int = 0
    deleted: int = 0
    retractions: int = 0  # and reinstatements
    bad: int = 0
    done_before: int = 0  # entries that an earlier run had read
    unread: int = 0
    total: int = 0  # records in the catalogue at the end


def index(
    sources: Iterable[Location], out: Location, notify: Notify, progress: Callable[[Indexed], None] = lambda _: None
) -> Indexed:
    """Add the sources to the catalogue `out`, in order, passing over what an earlier run has added."""
    catalogue, done = Path(out), Indexed()
    paths = [os.fspath(source) for source in sources]
    if str(catalogue) == "-" or (catalogue.exists() and not (catalogue.is_file() or catalogue.is_dir())):
        raise CiteparseError("catalogue-is-stream").at(catalogue)
    refuse_overwrite(catalogue, map(Path, paths))
    check_writable(catalogue)
    files = [file for path in paths for file in _files_of(path, notify)]
    done.size = sum(file.stat().st_size for file in files)
    with CatalogueWriter(catalogue) as writer:
        for file in files:
            _Reading(file, writer, done, notify, progress).run()
        done.total = writer.finish()
    return done


def _files_of(path: str, notify: Notify) -> list[Path]:
    """A file that is named must be a source."""
    if os.path.isdir(path):  # noqa: PTH112  (`Path` raises on a very long name)
        return _files_in(Path(path), notify)
    with naming(path):
        if not os.path.isfile(path):  # noqa: PTH113
            raise CiteparseError("source-is-pipe" if path == "-" or os.path.exists(path) else "no-such-file")  # noqa: PTH110
        check_source(Path(path))
    return [Path(path)]


def _files_in(folder: Path, notify: Notify) -> list[Path]:
    """In the order of their paths, which is that of a dump's updates. A manifest or a checksum is passed over.

    A download that failed is kept in the list: reading it fails in turn, and says why.
    """
    files, others, refusals = [], [], []
    for path, reason in walk(str(folder)):
        file = Path(path)
        if reason == "special-file":
            notify(Notice("source-not-followed").at(name_of(file)))
            continue
        try:
            check_source(file)
        except CiteparseError as error:
            may_hold_data = file.name.lower().endswith(_DATA_ENDINGS) or file.is_dir()  # which could not be listed
            if error.code == "not-a-source" or not may_hold_data:
                others.append(name_of(file.relative_to(folder)))
                continue
            refusals.append(error.at(name_of(file)))
        files.append(file)
    if len(refusals) == len(files):
        raise refusals[0] if refusals else CiteparseError("no-sources-in-folder").at(name_of(folder))
    if others:
        notify(Notice("not-sources", names=others).at(name_of(folder)))
    return files


class _Reading:
    """The reading of one file. That is known by its path, size and time, so one that has changed is read anew."""

    def __init__(
        self, file: Path, writer: CatalogueWriter, done: Indexed, notify: Notify, progress: Callable[[Indexed], None]
    ) -> None:
        self._file, self._writer, self._done, self._notify, self._progress = file, writer, done, notify, progress
        status = file.stat()
        self._key = f"{file.resolve().as_uri()} {status.st_size} {status.st_mtime_ns}"
        self._end = done.bytes_read + status.st_size
        self._position, self._is_finished = writer.progress(self._key)
        self._bad = 0

    def run(self) -> None:
        self._done.done_before += self._position
        if not self._is_finished:
            try:
                self._read()
                self._is_finished = True
            except CatalogueFileError:
                raise
            except CiteparseError as error:
                self._done.unread += 1
                self._tell(Notice("source-unread", cause=error.notice, kept=self._position))
            self._writer.checkpoint(self._key, self._position, self._is_finished)
        if self._bad > _MOST_NAMED:
            self._tell(Notice("more-bad-records", count=self._bad - _MOST_NAMED))
        self._advance(self._end - self._done.bytes_read)

    def _read(self) -> None:
        entries = read_source(self._file, self._advance)
        for line, entry in islice(entries.raw, self._position, None):
            try:
                changes = entries.convert(entry)
            except CiteparseError as error:
                self._leave_out(line, error.notice)
            except MISSHAPEN:
                self._leave_out(line, Notice("record-unreadable"))
            else:
                self._apply(line, changes)
            self._position += 1
            if self._position % _ENTRIES_IN_A_STEP == 0:
                self._writer.checkpoint(self._key, self._position)

    def _apply(self, line: int, changes: Iterable[Change]) -> None:
        is_retraction = False
        for change in changes:
            match change:
                case Addition():
                    self._add(line, change)
                case Deletion():
                    self._writer.delete(change.id)
                    self._done.deleted += 1
                case Retraction():
                    self._writer.retract(*change)
                    is_retraction = True
        self._done.retractions += is_retraction

    def _add(self, line: int, addition: Addition) -> None:
        for variable in UNNEEDED:
            addition.record.pop(variable, None)
        try:
            self._writer.add(*addition)
        except CatalogueFileError:
            raise
        except CiteparseError as error:
            self._leave_out(line, error.notice)
        else:
            self._done.added += 1

    def _leave_out(self, line: int, cause: Notice) -> None:
        self._bad += 1
        self._done.bad += 1
        if self._bad <= _MOST_NAMED:
            self._tell(Notice("bad-record", number=self._position + 1, cause=cause).at(f"line {line}"))

    def _tell(self, notice: Notice) -> None:
        self._notify(notice.at(name_of(self._file)))

    def _advance(self, count: int) -> None:
        self._done.bytes_read += count
        self._progress(self._done)
