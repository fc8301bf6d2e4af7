"""Looking a project's entries up in catalogues, in the background.

What a catalogue says is no part of the project, and nor is the choice of a service. So a project that someone sends you
never makes your references leave the machine. A value that a person accepts is an edit like any other.
"""

import threading
from collections.abc import Collection
from typing import Any

from citeparse.bibliography.fuller import fuller_values
from citeparse.bibliography.identity import Profile
from citeparse.catalogue.completion import with_verdict
from citeparse.catalogue.file import CatalogueFile
from citeparse.catalogue.matcher import Answer, Matcher
from citeparse.catalogue.protocol import Catalogue
from citeparse.catalogue.verdicts import Verdict
from citeparse.errors import notice_of
from citeparse.formats.variables import text_of, variables_of
from citeparse.messages import Notice
from citeparse.reading.references import Upload
from citeparse.records.variables import NAME_VARIABLES
from citeparse.reference import Record, Reference
from citeparse.web.engine import Engine, ReadingOptions
from citeparse.web.review.database import Database
from citeparse.web.review.items import Item
from citeparse.web.review.store import reading
from citeparse.web.review.values import texts_of, typed_name

_AT_ONCE = 50  # so that answers show as they come, and a service that is switched off is soon left alone
_NAMING = ("author", "title", "container-title", "issued")
_OFFERED = ("DOI", "volume", "issue", "page", "publisher", "issued", "author", "container-title", "title")


class Matches:
    def __init__(self, database: Database, engine: Engine) -> None:
        self._database, self._engine = database, engine
        self._services: list[str] = []
        self._opened: dict[int | str, Catalogue] = {}  # libraries by their sources, and services by their names
        self._answers: dict[int, tuple[Reference, Answer]] = {}  # with the entry as it was asked about
        self._notices: list[Notice] = []
        self._revision = self._left = self._version = 0
        self._wanted, self._stopped, self._again, self._from_start = threading.Event(), False, False, False
        threading.Thread(target=self._attend, daemon=True).start()

    def go_on(self, *, anew: bool = False) -> None:
        """Look up what has changed. `anew` goes through every entry, as when a file has come back."""
        self._from_start |= anew
        self._wanted.set()

    def stop(self) -> None:
        self._stopped = True
        self._wanted.set()

    def choose(self, services: Collection[str]) -> None:
        """Those that could not be asked are also tried again."""
        self._services, self._again = list(services), True
        self.go_on()

    @property
    def any_catalogue(self) -> bool:
        return bool(self._opened or self._services or self._engine.catalogues)

    def status(self) -> dict[str, Any]:
        given = [{"name": each.name, "remote": not isinstance(each, CatalogueFile)} for each in self._engine.catalogues]
        troubles = [notice.words("page") for notice in dict.fromkeys(self._notices)]
        work = {"left": self._left, "version": self._version}
        return {"given": given, "services": self._services, "troubles": troubles, **work}

    def views(self) -> dict[str, Any]:
        """By the ids of the entries that have been looked up."""
        answers = list(self._answers.items())
        return {str(id): _view(asked, answer) for id, (asked, answer) in answers if isinstance(answer, Verdict)}

    def with_match(self, id: int, reference: Reference) -> Reference:
        asked, answer = self._answers.get(id, (reference, None))
        if not isinstance(answer, Verdict) or not _is_unchanged(asked, reference):
            return reference
        return with_verdict(reference, Profile.of(reference), answer, complete=False)

    def _attend(self) -> None:
        while self._wanted.wait() and not self._stopped:
            self._wanted.clear()
            try:
                self._catch_up()
            except Exception as error:
                self._notices.append(notice_of(error))
            self._left = 0
        for catalogue in self._opened.values():
            catalogue.close()

    def _catch_up(self) -> None:
        if not (catalogues := self._catalogues(self._services)):
            return
        since, self._from_start = 0 if self._from_start else self._revision, False
        with reading(self._database) as store:
            read = {source.id for source in store.sources(state="read")}
            rows, revision = store.rows_since(since), store.revision
            live = store.entry_ids(read)
        items = [row.parsed() for row in rows if row.item and row.source in read]
        self._answers = {id: answer for id, answer in self._answers.items() if id in live}
        waiting = [item for item in items if self._is_due(item)]
        # A file may have been removed meanwhile, and then the rest of it must not be sent.
        while waiting and not (self._stopped or self._again or self._from_start):
            self._left = len(waiting)
            batch, waiting = waiting[:_AT_ONCE], waiting[_AT_ONCE:]
            answers = Matcher(catalogues, self._notices.append).look_up([Profile.of(each.reference) for each in batch])
            self._answers |= {item.id: (item.reference, each) for item, each in zip(batch, answers, strict=True)}
            self._version += 1
        self._revision = revision

    def _is_due(self, item: Item) -> bool:
        reference = item.reference
        if item.work or item.review.removed or reference.failure or not reference.record.keys() - {"id", "type"}:
            return False
        return item.id not in self._answers or not _is_unchanged(self._answers[item.id][0], reference)

    def _catalogues(self, services: list[str]) -> list[Catalogue]:
        """Those on this machine come first, so that a work which they have is not sent anywhere."""
        with reading(self._database) as store:
            libraries = [source.id for source in store.sources(state="library")]
        names: list[int | str] = [*libraries, *services]
        if self._again or names != list(self._opened):
            self._again, self._answers, self._notices, self._revision = False, {}, [], 0
            self._version += 1
            for name in self._opened.keys() - names:
                self._opened.pop(name).close()
            self._opened = {name: self._opened.get(name) or self._open(name) for name in names}
        catalogues = [*self._opened.values(), *self._engine.catalogues]
        return sorted(catalogues, key=lambda each: not isinstance(each, CatalogueFile))

    def _open(self, name: int | str) -> Catalogue:
        if isinstance(name, str):
            from citeparse.catalogue.services.service import Service

            return Service(name, self._notices.append)
        with reading(self._database) as store:
            source, data = store.source(name), store.file(name)
        options = ReadingOptions(**source.options)
        references = self._engine.read(Upload(source.name, data), options, lambda _: None).references
        return CatalogueFile.of_records((each.record for each in references if each.record), source.name)


def _is_unchanged(asked: Reference, now: Reference) -> bool:
    return asked.text == now.text and texts_of(asked.record) == texts_of(now.record)


def _view(asked: Reference, verdict: Verdict) -> dict[str, Any]:
    """What the catalogue has, with each value that could be accepted in the form in which it would be typed."""
    view: dict[str, Any] = {"retracted": verdict.retracted, "offers": []}
    if verdict.misused:
        view["misused"] = {"variable": verdict.misused[0], "title": verdict.misused[1].get("title", "")}
    if not (match := verdict.match):
        return view
    fuller = fuller_values(Profile.of(asked), Profile(match.record), match.differs)
    more = [name for name in _OFFERED if name in fuller and name not in asked.record]
    offers = [_offer(name, match.record, name in match.differs) for name in (*match.differs, *more)]
    fields = texts_of(match.record)
    return view | {"catalogue": match.catalogue, "work": [*filter(None, map(fields.get, _NAMING))], "offers": offers}


def _offer(variable: str, record: Record, differs: bool) -> dict[str, Any]:
    variables = variables_of(record)
    text = text_of(variables.get(variable, ""))
    value = list(map(typed_name, variables.get(variable, ()))) if variable in NAME_VARIABLES else text
    et_al = variable in variables.get("et-al", ())
    return {"variable": variable, "text": text, "differs": differs, "value": value, "et_al": et_al}
