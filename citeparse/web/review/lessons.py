"""Learning from the corrections in the background: starting it, watching it and cancelling it.

Each lesson starts from the server's model with all the corrections so far, so that mistakes do not pile up.
"""

import os
import threading
import time
from contextlib import closing, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from citeparse.errors import CiteparseError, notice_of
from citeparse.messages import Notice
from citeparse.parsing.output import write
from citeparse.processes.children import ChildLost, Children
from citeparse.reference import Parse, Reference
from citeparse.web.engine import Engine
from citeparse.web.review.database import Database
from citeparse.web.review.learner import Learnt, Task, learner
from citeparse.web.review.learnt import examples, keep_model, moves_between, put_in_force
from citeparse.web.review.models import Model, Models
from citeparse.web.review.store import reading, writing

_PAUSE_SECONDS = 0.5


class _Run:
    def __init__(self, start: Path) -> None:
        self.folder = TemporaryDirectory(prefix="citeparse-", ignore_cleanup_errors=True)
        self.task = Task(Path(self.folder.name), start.absolute(), os.getpid())
        self.child: Children[Task, Learnt] = Children(learner)
        self.task.progress.touch()


class Lessons:
    def __init__(self, database: Database, engine: Engine, models: Models) -> None:
        self._database, self._engine, self._models = database, engine, models
        self.possible = all(map(find_spec, ("torch", "numba"))) and engine.model.rules is not None
        self._lock = threading.Lock()
        self._run: _Run | None = None
        self._failure: Notice | None = None

    def status(self) -> dict[str, Any]:
        """`percent` is None unless it is running."""
        percent = None
        if run := self._run:
            with suppress(OSError):
                percent = run.task.progress.stat().st_size
        return {"possible": self.possible, "percent": percent, "failure": self._failure and self._failure.words("page")}

    def start(self) -> None:
        if not self.possible:
            raise CiteparseError("cannot-learn")
        with reading(self._database) as store:
            corrected = list(examples(store, self._engine.model.tags))
        if not corrected:
            raise CiteparseError("nothing-to-learn")
        with self._lock:
            if not self._run:
                self._run, self._failure = _Run(self._engine.model_path), None
                threading.Thread(target=self._attend, args=[self._run, corrected], daemon=True).start()

    def cancel(self) -> None:
        """Also forgets a failure."""
        with self._lock:
            run, self._run, self._failure = self._run, None, None
        if run:
            run.child.close()
            run.folder.cleanup()

    def _attend(self, run: _Run, corrected: list[tuple[int, Reference]]) -> None:
        failure = None
        try:
            self._learn(run, corrected)
        except ChildLost:
            failure = Notice("training-ended")
        except Exception as error:
            failure = notice_of(error)
        with self._lock:
            if self._run is run:
                self._run, self._failure = None, failure
        run.folder.cleanup()

    def _learn(self, run: _Run, corrected: list[tuple[int, Reference]]) -> None:
        references = [reference for _, reference in corrected]
        write(references, "jsonl", run.task.corrections)
        with closing(run.child):
            learnt = run.child(run.task)
        with reading(self._database) as store:
            entries = [item.reference for _, items in store.lists() for item in items if not item.settled]
        parses = Model.of(learnt.model).parses_of(entries)  # beforehand, so that the page is not held up
        given = self._models.base.parses_of(references)
        moves = {move for each in references for move in moves_between(each.text, given[each.text].spans, each.spans)}
        about = {
            "examples": len(corrected),
            "ordinary": learnt.ordinary,
            "ordinary_changed": learnt.ordinary_changed,
            "sources": sorted({source for source, _ in corrected}),
            "moves": sorted(moves),
        }
        # It waits for the files that are being read, so that undoing the lesson takes it back from their entries too.
        while self._run is run and not self._put_in_force(run, learnt.model, parses, about):
            time.sleep(_PAUSE_SECONDS)

    def _put_in_force(self, run: _Run, model: bytes, parses: dict[str, Parse], about: dict[str, Any]) -> bool:
        with self._lock, writing(self._database) as store:
            if self._run is not run or store.sources(1, state="waiting"):
                return False
            for source in about["sources"]:
                store.source(source)  # it raises if the file has been deleted, whose words the model holds
            put_in_force(store, "learning", keep_model(store, model, **about), self._models, parses)
        return True
