"""Adding files and pasted lists to a project. Each is saved first and read in the background, even after a restart."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from citeparse.errors import CiteparseError, describe_bug
from citeparse.parsing.batch import failure
from citeparse.processes.workers import WorkersLost
from citeparse.reading.files import name_of, naming, read_bytes
from citeparse.reading.references import Upload
from citeparse.web import limits
from citeparse.web.engine import Engine, ReadingOptions
from citeparse.web.refusals import Busy, Conflict, TooLarge
from citeparse.web.review.database import Database
from citeparse.web.review.items import Analysis, Item
from citeparse.web.review.lists import placed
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
                raise Conflict(f"{name_of(name)}: is in the project already{f', as {same.name}' * (same.name != name)}")
            if sum(source.state == "waiting" for source in sources) >= most_waiting:
                raise Busy("many files are waiting to be read; add the others when they are done")
            id = next((source.id for source in sources if source.digest == digest), 0)
            shown = name_of(name[-_LONGEST_NAME:])
            id = store.put_source(Source(id, shown, digest, "waiting", options.model_dump(), []))
            store.execute("REPLACE INTO files VALUES (?, ?)", [id, data])
        self.go_on()

    def add_path(self, path: str, notify: Callable[[str], None]) -> None:
        """For the command line alone. A file that cannot be added is told of."""
        data = bytearray()
        try:
            with naming(path):
                for piece in read_bytes(path):
                    data += piece
                    if len(data) > limits.UPLOAD_BYTES:
                        raise TooLarge(f"is larger than the limit of {limits.UPLOAD_BYTES:,} bytes; split it")
            self.add(name_of(path) if path == "-" else Path(path).name, bytes(data), ReadingOptions(), float("inf"))
        except CiteparseError as error:
            notify(str(error))

    def read_again(self, id: int, choices: dict[str, Any]) -> None:
        """Try a source that failed, with these options as well."""
        with writing(self._database) as store:
            if (source := store.source(id)).state == "failed":
                store.put_source(source._replace(state="waiting", options=source.options | choices, messages=[]))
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
            reason = str(error) if isinstance(error, CiteparseError) else f"could not be read ({describe_bug(error)})"
            try:
                with suppress(Conflict), writing(self._database) as store:
                    if store.source(source.id).state == "waiting":
                        store.put_source(source._replace(state="failed", messages=[_bare(reason, source)]))
            except CiteparseError:
                return  # the project cannot be written, and trying again at once would not help
        with self._lock:
            del self.progress[source.id]
        self.go_on()

    def _take_in(self, source: Source) -> None:
        with reading(self._database) as store:
            data, model = store.file(source.id), self._models.current(store)
        messages: list[str] = []
        entries = self._engine.read(Upload(source.name, data), ReadingOptions(**source.options), messages.append)
        parses = model.parse_all([entry for entry in entries if not entry.error])
        items, position = [], 0
        for number, entry in enumerate(entries):
            self.progress[source.id] = (number, len(entries))
            parse = failure(entry.text, entry.error) if entry.error else next(parses)
            items.append(Item(number + 1, source.id, position, entry, Analysis.of(parse)))
            position += len(entry.text) + 1
        items = placed(items, range(1, len(items) + 1), model.file.lexicon)
        with writing(self._database) as store:
            if store.source(source.id).state != "waiting":  # another server has read it
                return
            _check_room(store, len(items))
            taken = store.unused_id() - 1
            store.put_rows(Row.of(_renumbered(item, taken)) for item in items)
            store.put_setting("tags", sorted({*(store.setting("tags") or ()), *(tag.name for tag in model.file.tags)}))
            messages = [_bare(message, source) for message in messages]
            store.put_source(source._replace(state="read", messages=messages))
            if not any(entry.place.boxes for entry in entries):
                store.execute("DELETE FROM files WHERE source = ?", [source.id])


def _renumbered(item: Item, by: int) -> Item:
    if (link := item.analysis.link) and link.work:
        item = item.with_analysis(link=link._replace(work=link.work + by))
    return replace(item, id=item.id + by)


def _bare(message: str, source: Source) -> str:
    return message.removeprefix(f"{source.name}: ")


def _check_room(store: Store, more: int) -> None:
    query = "SELECT count(*) FROM entries WHERE source IN (SELECT id FROM sources WHERE state = 'read')"
    if store.execute(query).fetchone()[0] + more > limits.REFERENCES:
        raise TooLarge(f"would take the project past the limit of {limits.REFERENCES:,} references; start another")
