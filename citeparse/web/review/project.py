"""An open project: its file, its models, and the work that goes on in the background."""

import os
import secrets
from collections.abc import Collection
from dataclasses import replace
from hashlib import sha256
from itertools import starmap
from pathlib import Path
from typing import Any

from citeparse.bibliography.ids import with_ids
from citeparse.checking.report import Report
from citeparse.errors import CiteparseError
from citeparse.processes.children import ChildLost
from citeparse.reading.references import Upload
from citeparse.records.variables import DATE_VARIABLES, ITEM_TYPES, NAME_VARIABLES, VARIABLES
from citeparse.reference import Box, Reference
from citeparse.web import limits
from citeparse.web.engine import Engine, ReadingOptions
from citeparse.web.refusals import Conflict
from citeparse.web.review import history, learnt, manuscripts
from citeparse.web.review.actions import Action, OnSources, Turn
from citeparse.web.review.database import Database
from citeparse.web.review.downloads import references_in
from citeparse.web.review.duplicates import likely_pairs
from citeparse.web.review.intake import Intake
from citeparse.web.review.lessons import Lessons
from citeparse.web.review.matches import Matches
from citeparse.web.review.models import Models, learnt_file
from citeparse.web.review.pictures import Place, drawing_children
from citeparse.web.review.previews import preview
from citeparse.web.review.removal import copy_without_removed
from citeparse.web.review.store import reading, writing
from citeparse.web.review.views import entry_view, source_view


class Project:
    """Threads may share it. Without `create`, no file is made until there is something to keep."""

    def __init__(self, path: Path, engine: Engine, create: bool = False) -> None:
        self._database, self._engine, self._models = Database(path), engine, Models(engine)
        self._drawers = drawing_children()
        self.matches, self.lessons = Matches(self._database, engine), Lessons(self._database, engine, self._models)
        self.intake = Intake(self._database, engine, self._models, self.matches.go_on)
        self.run = secrets.token_hex(8)
        """Tells a page that the server has been started again."""
        self.identity = sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]
        """Tells this project from another that was served at the same address."""
        try:
            with (writing if create and not path.exists() else reading)(self._database) as store:
                if unknown := sorted({*(store.setting("tags") or ())} - {tag.name for tag in engine.model.tags}):
                    raise CiteparseError("project-of-other-model", tag=unknown[0]).at(path)
        except CiteparseError:
            self.matches.stop()
            self._database.close()
            raise
        self.intake.go_on()
        self.matches.go_on()

    def stop_work(self) -> None:
        self.intake.stop()
        self.matches.stop()
        self.lessons.cancel()
        self._drawers.close()
        self._engine.close()

    def close(self) -> None:
        self.stop_work()
        self._database.close()

    def news(self, since: int) -> dict[str, Any]:
        """The state of the project, with those entries that have changed after this revision."""
        # First, since work that is no longer under way has then left its result in the project.
        learning, progress = self.lessons.status(), dict(self.intake.progress)
        arriving, trouble, catalogues = len(self.intake.paths), self.intake.trouble, self.matches.status()
        with reading(self._database) as store:
            rows, sources, lesson = store.rows_since(since), store.sources(), store.setting("lesson")
            undo, redo = (history.next_step(store, redo=redo) for redo in (False, True))
        news = {
            "run": self.run,
            "revision": store.revision,
            "entries": list(map(entry_view, rows)),
            "sources": [source_view(each, progress.get(each.id)) for each in sources],
            "arriving": arriving,
            "trouble": trouble and trouble.words("page"),
            "catalogues": catalogues,
            "tags": {tag.name: tag.csl for tag in self._engine.model.tags},
            "undo": undo and undo._asdict(),
            "redo": redo and redo._asdict(),
            "learning": learning,
            "lesson": lesson and {name: lesson[name] for name in ("model", "examples", "ordinary", "ordinary_changed")},
        }
        if since:
            return news
        kinds = dict.fromkeys(NAME_VARIABLES, "names") | dict.fromkeys(DATE_VARIABLES, "date")
        variables = {name: kinds.get(name, "text") for name in sorted(VARIABLES)}
        constants = {"variables": variables, "types": sorted(ITEM_TYPES), "largest": limits.UPLOAD_BYTES}
        return news | constants | {"file": self._database.path.name, "identity": self.identity}

    def act(self, action: Action, request: str | None = None) -> None:
        with writing(self._database) as store:
            if not store.is_repeated(request):
                action.apply(store, self._models)
        if action.action == "delete-sources":
            self._database.compact()
        if isinstance(action, Turn | OnSources):
            self.intake.go_on()
        self.matches.go_on(anew=isinstance(action, Turn | OnSources))

    def references(self, chosen: Collection[int] | None = None, *, final: bool = False) -> list[Reference]:
        with (writing if final and self._database.path.exists() else reading)(self._database) as store:
            references = references_in(store, chosen, final=final)
        return list(starmap(self.matches.with_match, references.items()))

    def corrections(self) -> list[Reference]:
        with reading(self._database) as store:
            return list(with_ids((each for _, each in learnt.examples(store, self._engine.model.tags)), "stable"))

    def model_file(self) -> bytes:
        with reading(self._database) as store:
            return learnt_file(store, store.setting("lesson"))

    def copy(self) -> bytes:
        return copy_without_removed(self._database)

    def preview(self, id: int, choices: dict[str, Any]) -> dict[str, Any]:
        with reading(self._database) as store:
            source, data = store.source(id), store.file(id)
        options = ReadingOptions.model_validate(source.options | choices | {"ocr": None})
        return preview(self._engine, Upload(source.name, data), options)

    def duplicates(self) -> list[tuple[int, int]]:
        with reading(self._database) as store:
            read = {source.id for source in store.sources(state="read")}
            rows = [row for row in store.rows_since(0) if row.item and row.source in read]
        return likely_pairs([row.parsed() for row in sorted(rows, key=lambda row: (row.source, row.position))])

    def report(self, id: int) -> Report:
        with reading(self._database) as store:
            document = manuscripts.document_of(store, id, self.matches.with_match)
        return manuscripts.report_on(document, self._engine.model.lexicon, looking_up=self.matches.any_catalogue)

    def converted(self, id: int, *, final: bool) -> manuscripts.Converted:
        with (writing if final else reading)(self._database) as store:
            document = manuscripts.document_of(store, id, lambda _, reference: reference)
            content, encoding = store.file(id), ReadingOptions(**store.source(id).options).encoding
            entries = {int(each.record["id"]): each for each in document.references}
            keyed = references_in(store, entries, final=final)
        # A duplicate is written once, but each entry that a citation may mean needs its record.
        document.references = [replace(keyed.get(id, each), repeats=None) for id, each in entries.items()]
        return manuscripts.converted(document, content, encoding, self._engine.model.lexicon)

    def picture(self, digest: str, box: Box) -> bytes:
        with reading(self._database) as store:
            if not (source := next(iter(store.present(digest=digest)), None)):
                raise Conflict("file-gone")
            pdf = store.file(source.id)
        try:
            return self._drawers(Place(pdf, box))
        except (ChildLost, RuntimeError):
            raise CiteparseError("page-not-drawn", page=box.page) from None
