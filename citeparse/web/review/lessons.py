"""Learning from the corrections in the background: starting it, watching it and cancelling it.

Each lesson starts from the server's model with all the corrections so far, so that mistakes do not pile up.
"""

import os
import threading
from contextlib import closing, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from citeparse.errors import CiteparseError, describe_bug
from citeparse.messages import Notice
from citeparse.parsing.output import write
from citeparse.processes.children import ChildLost, Children
from citeparse.reference import Reference
from citeparse.web.engine import Engine
from citeparse.web.review.database import Database
from citeparse.web.review.learner import Learnt, Task, learner
from citeparse.web.review.learnt import apply_lesson, examples
from citeparse.web.review.models import Model
from citeparse.web.review.store import reading, writing


class _Run:
    def __init__(self, start: Path) -> None:
        self.folder = TemporaryDirectory(prefix="citeparse-", ignore_cleanup_errors=True)
        self.task = Task(Path(self.folder.name), start.absolute(), os.getpid())
        self.child: Children[Task, Learnt] = Children(learner)
        self.task.progress.touch()


class Lessons:
    def __init__(self, database: Database, engine: Engine) -> None:
        self._database, self._engine = database, engine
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

    def _attend(self, run: _Run, corrected: list[Reference]) -> None:
        failure = None
        try:
            self._learn(run, corrected)
        except ChildLost:
            failure = Notice("training-ended")
        except Exception as error:
            failure = error.notice if isinstance(error, CiteparseError) else describe_bug(error)
        with self._lock:
            if self._run is run:
                self._run, self._failure = None, failure
        run.folder.cleanup()

    def _learn(self, run: _Run, corrected: list[Reference]) -> None:
        write(corrected, "jsonl", run.task.corrections)
        with closing(run.child):
            learnt = run.child(run.task)
        with reading(self._database) as store:
            entries = [item.reference for _, items in store.lists() for item in items if not item.settled]
        model = Model.of(learnt.model)
        parses = {entry.text: parse for entry, parse in zip(entries, model.parse_all(entries), strict=True)}
        report = {"examples": len(corrected), "ordinary": learnt.ordinary, "ordinary_changed": learnt.ordinary_changed}
        with self._lock:
            if self._run is run:
                with writing(self._database) as store:
                    apply_lesson(store, learnt.model, parses, model.file.lexicon, **report)
