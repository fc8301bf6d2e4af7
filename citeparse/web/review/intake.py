"""Adding files and pasted lists to a project. Each is saved first and read in the background, even after a restart."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any

from citeparse.document import Notify
from citeparse.errors import CiteparseError, describe_bug
from citeparse.messages import Notice
from citeparse.parsing.pipeline import parse_documents, references_of
from citeparse.processes.workers import WorkersLost
from citeparse.reading.files import name_of, naming, read_bytes
from citeparse.reading.references import Upload
from citeparse.reference import Reference
from citeparse.web import limits
from citeparse.web.engine import Engine, ReadingOptions
from citeparse.web.refusals import Busy, Conflict, TooLarge
from citeparse.web.review.database import Database
from citeparse.web.review.items import Item
from citeparse.web.review.models import Models
from citeparse.web.review.store import Row, Source, Store, reading, writing

_AT_ONCE = 2
_LONGEST_NAME = 250


class Intake:
    def __init__(self, database: Database, engine: Engine, models: Models) -> None:
        self._database, self._engine, self._models = database, engine, models
        self._lock = threading.Lock()
        self._stopped = False
        self.progress: dict[int, tuple[int, int]] = {}
        """Of each source in hand: how many entries are parsed, of how many. Both are 0 while it is being read."""

    def add(self, name: str, data: bytes, options: ReadingOptions, most_waiting: float = limits.FILES_WAITING) -> None:
        digest = hashlib.sha256(data).hexdigest()
        with writing(self._database) as store:
            sources = [source for source in store.sources() if source.state != "removed"]
            if same := next((each for each in sources if each.digest == digest and each.state != "failed"), None):
                raise Conflict("added-already" if same.name == name else "added-as", other=same.name).at(name_of(name))
            if sum(source.state == "waiting" for source in sources) >= most_waiting:
                raise Busy("many-waiting")
            id = next((source.id for source in sources if source.digest == digest), 0)
            shown = name_of(name[-_LONGEST_NAME:])
            id = store.put_source(Source(id, shown, digest, "waiting", options.model_dump(), []))
            store.execute("REPLACE INTO files VALUES (?, ?)", [id, data])
        self.go_on()

    def add_path(self, path: str, notify: Notify) -> None:
        """For the command line alone. A file that cannot be added is told of."""
        data = bytearray()
        try:
            with naming(path):
                for piece in read_bytes(path):
                    data += piece
                    if len(data) > limits.UPLOAD_BYTES:
                        raise TooLarge("too-large-to-add", limit=limits.UPLOAD_BYTES)
            self.add(name_of(path) if path == "-" else Path(path).name, bytes(data), ReadingOptions(), float("inf"))
        except CiteparseError as error:
            notify(error.notice)

    def read_again(self, id: int, choices: dict[str, Any]) -> None:
        """Try a source that failed, with these options as well."""
        with writing(self._database) as store:
            if (source := store.source(id)).state == "failed":
                store.put_source(source._replace(state="waiting", options=source.options | choices, notices=[]))
        self.go_on()

    def go_on(self) -> None:
        """Take up as many of the waiting sources as there is room for."""
        with self._lock:
            if self._stopped:
                return
            with reading(self._database) as store:
                waiting = [each for each in store.sources() if each.state == "waiting" and each.id not in self.progress]
            for source in waiting[: _AT_ONCE - len(self.progress)]:
                self.progress[source.id] = (0, 0)
                threading.Thread(target=self._attend, args=[source], daemon=True).start()

    def stop(self) -> None:
        """What is being read stays waiting, for the next start."""
        self._stopped = True

    def _attend(self, source: Source) -> None:
        try:
            self._take_in(source)
        except WorkersLost:
            return
        except Exception as error:
            reason = (
                error.notice if isinstance(error, CiteparseError) else Notice("not-added", cause=describe_bug(error))
            )
            try:
                with suppress(Conflict), writing(self._database) as store:
                    if store.source(source.id).state == "waiting":
                        store.put_source(source._replace(state="failed", notices=[_bare(reason, source)]))
            except CiteparseError:
                return  # the project cannot be written, and trying again at once would not help
        with self._lock:
            del self.progress[source.id]
        self.go_on()

    def _take_in(self, source: Source) -> None:
        with reading(self._database) as store:
            data, model = store.file(source.id), self._models.current(store)
        notices: list[Notice] = []
        document = self._engine.read(Upload(source.name, data), ReadingOptions(**source.options), notices.append)
        references = list(document.references)
        for number, _ in enumerate(references_of(parse_documents([document], model.workers, model.file.lexicon))):
            self.progress[source.id] = (number, len(references))
        with writing(self._database) as store:
            if store.source(source.id).state != "waiting":  # another server has read it
                return
            _check_room(store, len(references))
            store.put_rows(map(Row.of, _items(references, source.id, store.unused_id())))
            store.put_setting("tags", sorted({*(store.setting("tags") or ()), *(tag.name for tag in model.file.tags)}))
            store.put_source(source._replace(state="read", notices=[_bare(notice, source) for notice in notices]))
            if not any(reference.boxes for reference in references):
                store.execute("DELETE FROM files WHERE source = ?", [source.id])


def _items(references: Sequence[Reference], source: int, first_id: int) -> Iterator[Item]:
    ids, position = {reference.record["id"]: id for id, reference in enumerate(references, first_id)}, 0
    for id, reference in enumerate(references, first_id):
        reference.repeats = reference.repeats and str(ids[reference.repeats])
        yield Item(id, source, position, reference)
        position += len(reference.text) + 1


def _bare(notice: Notice, source: Source) -> Notice:
    """Without the name of its file, beside which the page shows it."""
    bare = copy(notice)
    bare.places = tuple(place for place in notice.places if place != source.name)
    return bare


def _check_room(store: Store, more: int) -> None:
    query = "SELECT count(*) FROM entries WHERE source IN (SELECT id FROM sources WHERE state = 'read')"
    if store.execute(query).fetchone()[0] + more > limits.REFERENCES:
        raise TooLarge("project-full", limit=limits.REFERENCES)
