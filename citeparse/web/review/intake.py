"""Adding files and pasted lists to a project. Each is saved first and read in the background, even after a restart."""

import hashlib
import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import chain, count
from pathlib import Path
from typing import Any

from citeparse.document import Document, Notify
from citeparse.errors import CiteparseError, notice_of
from citeparse.messages import Notice
from citeparse.parsing.pipeline import parse_documents, references_of
from citeparse.processes.workers import WorkersLost
from citeparse.reading.files import name_of, naming, read_bytes
from citeparse.reading.references import Upload
from citeparse.reference import Reference
from citeparse.web import limits
from citeparse.web.engine import Engine, ReadingOptions
from citeparse.web.refusals import Busy, Conflict, TooLarge
from citeparse.web.review import history, removal
from citeparse.web.review.database import Database
from citeparse.web.review.dependents import resolved
from citeparse.web.review.item_json import document_to_json
from citeparse.web.review.items import Item
from citeparse.web.review.learnt import taught
from citeparse.web.review.models import Models
from citeparse.web.review.store import Row, Source, Store, reading, writing

_AT_ONCE = 2
_LONGEST_NAME = 250
_RETRY_SECONDS = 2  # while the project cannot be written


class Intake:
    """`on_read` is called after each source. Beside those for reading, a source's `options` say if it is a library
    or a manuscript, and which earlier reading of its file it stands `instead_of`."""

    def __init__(self, database: Database, engine: Engine, models: Models, on_read: Callable[[], None]) -> None:
        self._database, self._engine, self._models, self._on_read = database, engine, models, on_read
        self._lock = threading.Lock()
        self._stopped = False
        self.progress: dict[int, tuple[int, int]] = {}
        """Of each source in hand: how many entries are parsed, of how many. Both are 0 while it is being read."""
        self.paths: list[str] = []
        """Those from the command line that have yet to be added. The next is the last."""
        self.trouble: Notice | None = None
        """Why the sources that are waiting cannot be taken in just now."""

    def add(self, name: str, data: bytes, options: dict[str, Any], request: str | None = None) -> None:
        with writing(self._database) as store:
            if not store.is_repeated(request):
                if len(store.sources(limits.FILES_WAITING, state="waiting")) >= limits.FILES_WAITING:
                    raise Busy("many-waiting")
                _add(store, name, data, options)
        self.go_on()

    def add_paths(self, paths: Sequence[str], notify: Notify) -> None:
        """For the command line alone, in the background. A file that cannot be added is told of."""
        self.paths = list(reversed(paths))
        namesakes = Counter(Path(path).name for path in paths)

        def add_all() -> None:
            while not self._stopped and (left := self.paths[-1:]):
                name = Path(path := left[0]).name
                try:
                    data = _content_of(path)
                    with writing(self._database) as store:
                        if not self.paths:  # it was cancelled meanwhile
                            return
                        _add(store, name_of(path) if path == "-" or namesakes[name] > 1 else name, data, {})
                    self.go_on()
                except CiteparseError as error:
                    notify(error.notice)
                del self.paths[-1:]

        threading.Thread(target=add_all, daemon=True).start()

    def cancel(self) -> None:
        """Forget every file that has yet to be read."""
        self.paths.clear()
        with writing(self._database) as store:
            removal.remove(store, store.sources(state="waiting"), self._models)

    def read_again(self, id: int, choices: dict[str, Any], request: str | None = None) -> None:
        """With these options as well. One that has been read gives way to a new source, so that this can be undone."""
        with writing(self._database) as store:
            source = store.source(id)
            again = source._replace(state="waiting", options=source.options | choices, notices=[])
            if store.is_repeated(request):
                return
            if source.state == "failed":
                store.put_source(again)
            elif source.state == "read":
                other = again._replace(id=0, state="removed", options=again.options | {"instead_of": id})
                new = store.put_source(other)
                store.put_file(new, store.file(id))
                history.do(store, "new reading of a file", source_states=[(id, "removed"), (new, "waiting")])
        self.go_on()

    def go_on(self) -> None:
        """Take up as many of the waiting sources as there is room for."""
        with self._lock:
            if self._stopped or len(self.progress) == _AT_ONCE:
                return
            with reading(self._database) as store:
                waiting = [
                    each for each in store.sources(2 * _AT_ONCE, state="waiting") if each.id not in self.progress
                ]
            for source in waiting[: _AT_ONCE - len(self.progress)]:
                self.progress[source.id] = (0, 0)
                threading.Thread(target=self._attend, args=[source], daemon=True).start()

    def stop(self) -> None:
        """What is being read stays waiting, for the next start."""
        self._stopped = True

    def _attend(self, source: Source) -> None:
        try:
            self._take_in(source)
            self.trouble = None
        except WorkersLost:
            return
        except Exception as error:
            self._fail(source, notice_of(error))
        with self._lock:
            del self.progress[source.id]
        self._on_read()
        with suppress(CiteparseError):  # the project has been moved, which each request says
            self.go_on()

    def _fail(self, source: Source, reason: Notice) -> None:
        """If it is the project that cannot be written, as on a full disk, the source waits and is tried again."""
        try:
            if reason.code == "project-unusable":
                raise CiteparseError(reason)
            said = Notice("not-added", cause=reason) if reason.code == "bug" else _bare(reason, source)
            with suppress(Conflict), writing(self._database) as store:
                if store.source(source.id).state == "waiting":
                    store.put_source(source._replace(state="failed", notices=[said]))
        except CiteparseError as error:
            self.trouble = error.notice
            time.sleep(_RETRY_SECONDS)

    def _take_in(self, source: Source) -> None:
        with reading(self._database) as store:
            upload = Upload(source.name, store.file(source.id))
        notices: list[Notice] = []
        document = self._engine.read(upload, ReadingOptions(**source.options), notices.append, body=True)
        references, model = list(document.references), self._models.base
        if not source.options.get("library"):
            for number, _ in enumerate(references_of(parse_documents([document], model.workers, model.file.lexicon))):
                self.progress[source.id] = (number, len(references))
        elif not any(reference.record for reference in references):
            raise CiteparseError("no-library")
        with writing(self._database) as store:
            if store.source(source.id).state == "waiting":  # or it was undone, or another server has read it
                self._keep(
                    store, source._replace(notices=[_bare(each, source) for each in notices]), document, references
                )

    def _keep(self, store: Store, source: Source, document: Document, references: Sequence[Reference]) -> None:
        if source.options.get("library"):
            store.put_source(source._replace(state="library"))
            return
        _check_room(store, len(references))
        items, base = list(_items(references, source.id, store.unused_id())), self._models.base.file
        if learnt := self._models.learnt(store):
            items = resolved(taught(items, learnt), base.lexicon)
        store.put_rows(map(Row.of, items))
        store.put_setting("tags", sorted({*(store.setting("tags") or ()), *(tag.name for tag in base.tags)}))
        is_manuscript = any(line.role != "heading" for line in document.body)
        if is_manuscript:
            store.put_setting(f"document {source.id}", document_to_json(document))
        store.put_source(source._replace(state="read", options=source.options | {"manuscript": is_manuscript}))


def _add(store: Store, name: str, data: bytes, options: dict[str, Any]) -> None:
    """Adding is a step of the history from this moment, though the file is read later."""
    digest, name = hashlib.sha256(data).hexdigest(), name_of(name[-_LONGEST_NAME:])
    for same in store.present(digest=digest):
        if same.state == "failed":
            removal.delete(store, [same.id])
        else:
            raise Conflict("added-already" if same.name == name else "added-as", other=same.name).at(name)
    id = store.put_source(Source(0, _unused_name(store, name), digest, "removed", options, []))  # as an undo leaves it
    store.put_file(id, data)
    history.do(store, "adding of a file", source_states=[(id, "waiting")])


def _unused_name(store: Store, name: str) -> str:
    """A namesake gets a number, before the ending that tells its kind."""
    numbered = (re.sub(r"(?=(\.\w+)?(\.gz)?$)", f" ({number})", name, count=1) for number in count(2))
    return next(each for each in chain([name], numbered) if not store.present(name=each))


def _content_of(path: str) -> bytes:
    data = bytearray()
    with naming(path):
        for piece in read_bytes(path):
            data += piece
            if len(data) > limits.UPLOAD_BYTES:
                raise TooLarge("too-large-to-add", limit=limits.UPLOAD_BYTES)
    return bytes(data)


def _items(references: Sequence[Reference], source: int, first_id: int) -> Iterator[Item]:
    ids, position = {reference.record["id"]: id for id, reference in enumerate(references, first_id)}, 0
    for id, reference in enumerate(references, first_id):
        reference.repeats = str(ids[reference.repeats]) if reference.repeats in ids else None
        yield Item(id, source, position, reference)
        position += len(reference.text) + 1


def _bare(notice: Notice, source: Source) -> Notice:
    """Without the name of its file, beside which the page shows it."""
    bare = copy(notice)
    bare.places = tuple(place for place in notice.places if place != source.name)
    return bare


def _check_room(store: Store, more: int) -> None:
    """The entries are counted only if their ids say that they may be too many."""
    query = "SELECT count(item) FROM entries WHERE source IN (SELECT id FROM sources WHERE state = 'read')"
    if store.unused_id() + more > limits.REFERENCES and store.execute(query).fetchone()[0] + more > limits.REFERENCES:
        raise TooLarge("project-full", limit=limits.REFERENCES)
