"""From what a user names as a catalogue to one that can be asked."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from citeparse.bundled import Location
from citeparse.catalogue.file import CatalogueFile
from citeparse.catalogue.protocol import Catalogue
from citeparse.catalogue.schema import is_catalogue_file
from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.reference import Record


@contextmanager
def open_catalogues(names: Iterable[Location], notify: Notify) -> Iterator[list[Catalogue]]:
    with ExitStack() as stack:
        yield [stack.enter_context(closing(open_catalogue(name, notify))) for name in names]


def open_catalogue(location: Location, notify: Notify) -> Catalogue:
    """A live service, a file that `index` wrote, or a file of records."""
    name, path = os.fspath(location), Path(location)
    if is_service(location):
        from citeparse.catalogue.services.service import Service

        return Service(name, notify)
    if not path.is_file():
        raise CiteparseError("catalogue-is-folder" if name and path.is_dir() else "no-such-catalogue").at(name or '""')
    if is_catalogue_file(path):
        return CatalogueFile(path, name)
    return CatalogueFile.of_records(_records_of(path, notify), name)


def is_service(location: Location) -> bool:
    """Only a string can name one, so that a `Path` never sends anything off the machine."""
    name = location.lower() if isinstance(location, str) else ""
    return name in ("crossref", "openalex") or name.startswith(("http://", "https://"))


def _records_of(path: Path, notify: Notify) -> Iterator[Record]:
    from citeparse.reading.record_files import read_record_file

    try:
        for entry in read_record_file(path):
            if entry.failure:
                notify(entry.failure.at(f"line {entry.line}").at(path))
            else:
                yield entry.record
    except CiteparseError as error:
        raise CiteparseError("no-catalogue").at(path) if error.code == "not-records" else error from None
