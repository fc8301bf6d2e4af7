"""From what a user names as a catalogue to one that can be asked."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from citeparse.bundled import Location
from citeparse.catalogue.file import CatalogueFile
from citeparse.catalogue.protocol import Catalogue
from citeparse.catalogue.schema import is_catalogue_file
from citeparse.document import Notify
from citeparse.errors import CiteparseError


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
    return CatalogueFile.temporary(partial(_index, path, notify), name)


def is_service(location: Location) -> bool:
    """Only a string can name one, so that a `Path` never sends anything off the machine."""
    name = location.lower() if isinstance(location, str) else ""
    return name in ("crossref", "openalex") or name.startswith(("http://", "https://"))


def _index(source: Path, notify: Notify, out: Path) -> None:
    """A catalogue that lacks a part of its source would say "not found" of works that the user has."""
    from citeparse.catalogue.indexing import index

    try:
        done = index([source], out, notify)
    except CiteparseError as error:
        raise CiteparseError("no-catalogue").at(source) if error.code == "not-a-source" else error from None
    if done.unread or not (done.total or done.retractions):
        raise CiteparseError("unread-catalogue" if done.unread else "no-catalogue").at(source)
