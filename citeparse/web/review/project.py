"""An open project: its file, its models, and the work that goes on in the background."""

import secrets
from collections.abc import Collection
from pathlib import Path
from typing import Any

from citeparse.bibliography.ids import with_ids
from citeparse.errors import CiteparseError
from citeparse.processes.children import ChildLost
from citeparse.records.variables import DATE_VARIABLES, ITEM_TYPES, NAME_VARIABLES, VARIABLES
from citeparse.reference import Box, Reference
from citeparse.web import limits
from citeparse.web.engine import Engine
from citeparse.web.refusals import Conflict
from citeparse.web.review import history, learnt
from citeparse.web.review.actions import Action
from citeparse.web.review.database import Database
from citeparse.web.review.downloads import references_in
from citeparse.web.review.intake import Intake
from citeparse.web.review.lessons import Lessons
from citeparse.web.review.models import Models, learnt_file
from citeparse.web.review.pictures import Place, drawing_children
from citeparse.web.review.store import reading, writing
from citeparse.web.review.views import entry_view, source_view


class Project:
    """Threads may share it. Without `create`, no file is made until there is something to keep."""

    def __init__(self, path: Path, engine: Engine, create: bool = False) -> None:
        self._database, self._engine, self._models = Database(path), engine, Models(engine)
        self._drawers = drawing_children()
        self.intake, self.lessons = Intake(self._database, engine, self._models), Lessons(self._database, engine)
        self.run = secrets.token_hex(8)
        """Tells a page that the server has been started again, perhaps on another project."""
        try:
            with (writing if create and not path.exists() else reading)(self._database) as store:
                if unknown := sorted({*(store.setting("tags") or ())} - {tag.name for tag in engine.model.tags}):
                    raise CiteparseError("project-of-other-model", tag=unknown[0]).at(path)
        except CiteparseError:
            self._database.close()
            raise
        self.intake.go_on()

    def stop_work(self) -> None:
        self.intake.stop()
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
        with reading(self._database) as store:
            rows, sources, lesson = store.rows_since(since), store.sources(), store.setting("lesson")
            undo, redo = (history.next_step(store, redo=redo) for redo in (False, True))
            tags = self._models.current(store).file.tags
        news = {
            "run": self.run,
            "revision": store.revision,
            "entries": list(map(entry_view, rows)),
            "sources": [source_view(each, progress.get(each.id)) for each in sources if each.state != "removed"],
            "tags": {tag.name: tag.csl for tag in tags},
            "undo": undo and undo._asdict(),
            "redo": redo and redo._asdict(),
            "learning": learning,
            "lesson": lesson and {name: value for name, value in lesson.items() if name != "before"},
        }
        if since:
            return news
        kinds = dict.fromkeys(NAME_VARIABLES, "names") | dict.fromkeys(DATE_VARIABLES, "date")
        variables = {name: kinds.get(name, "text") for name in sorted(VARIABLES)}
        constants = {"variables": variables, "types": sorted(ITEM_TYPES), "largest": limits.UPLOAD_BYTES}
        return news | constants | {"file": self._database.path.name}

    def act(self, action: Action) -> None:
        with writing(self._database) as store:
            action.apply(store, self._models.current(store))

    def references(self, chosen: Collection[int] | None = None) -> list[Reference]:
        with reading(self._database) as store:
            return references_in(store, chosen)

    def corrections(self) -> list[Reference]:
        with reading(self._database) as store:
            return list(with_ids(learnt.examples(store, self._engine.model.tags), "stable"))

    def model_file(self) -> bytes:
        with reading(self._database) as store:
            return learnt_file(store)

    def picture(self, digest: str, box: Box) -> bytes:
        with reading(self._database) as store:
            if not (source := next((each for each in store.sources() if each.digest == digest), None)):
                raise Conflict("file-gone")
            pdf = store.file(source.id)
        try:
            return self._drawers(Place(pdf, box))
        except (ChildLost, RuntimeError):
            raise CiteparseError("page-not-drawn", page=box.page) from None
