"""Training on corrections, in a child process. Nothing else of the server imports torch."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from citeparse.learning.trainer import Progress

_NICENESS = 5  # the page stays quick meanwhile
# A few corrections need fewer passes and less rehearsal than `train --init` has, if the steps are larger.
SETTINGS = "{passes: 5, rehearse: 1, learning_rate: 0.002}"


class Task(NamedTuple):
    """The files of one training. The size of `progress` is the percentage done."""

    folder: Path
    start: Path
    server: int

    @property
    def corrections(self) -> Path:
        return self.folder / "corrections.jsonl"

    @property
    def progress(self) -> Path:
        return self.folder / "progress"


class Learnt(NamedTuple):
    """A model's file, and how many of how many ordinary references it reads differently."""

    model: bytes
    ordinary: int
    ordinary_changed: int


def learner() -> Callable[[Task], Learnt]:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    return _learn


def _learn(task: Task) -> Learnt:
    from citeparse.learning.api import train
    from citeparse.learning.rehearsal import changes
    from citeparse.network.model_file import read_model

    def tell(progress: "Progress") -> None:
        if sys.platform != "win32" and os.getppid() != task.server:  # it was killed
            shutil.rmtree(task.folder, ignore_errors=True)
            os._exit(1)
        os.truncate(task.progress, int(100 * progress.done / progress.passes))

    out, config = task.folder / "model.safetensors", task.folder / "settings.yaml"
    config.write_text(SETTINGS, "utf-8")
    train(init=task.start, labeled=task.corrections, config=config, out=out, progress=tell)
    ordinary, changed = changes(read_model(task.start), read_model(out))
    return Learnt(out.read_bytes(), ordinary, len(changed))
