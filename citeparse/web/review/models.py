"""The model that parses a project's entries: the server's own, or one that was learnt and is kept in the project."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from citeparse.errors import CiteparseError
from citeparse.network.model_file import ModelFile, read_model
from citeparse.parsing.batch import BatchParser, text_of
from citeparse.parsing.pipeline import Parsers
from citeparse.processes.workers import in_turn
from citeparse.reference import Parse, Reference
from citeparse.web.engine import Engine
from citeparse.web.review.store import Store

_BATCH = 500

Lesson = dict[str, Any]
"""The id of its `model`, the `sources` and the `moves` that it learnt from, the lesson `before` it, and some counts."""

Move = tuple[str, str]
"""The tag that a word had, and the tag that it was given."""


class Model(NamedTuple):
    file: ModelFile
    parser: BatchParser
    moves: frozenset[Move] = frozenset()  # that it was taught

    @classmethod
    def of(cls, data: bytes) -> "Model":
        with TemporaryDirectory(prefix="citeparse-") as folder:
            (path := Path(folder, "model.safetensors")).write_bytes(data)
            file = read_model(path)
        return cls(file, BatchParser(file, "infnet"))

    @property
    def workers(self) -> Parsers:
        return in_turn(self.parser)

    def parses_of(self, references: Sequence[Reference]) -> dict[str, Parse]:
        """By their texts."""
        batches = (references[start : start + _BATCH] for start in range(0, len(references), _BATCH))
        return {
            reference.text: parse
            for batch in batches
            for reference, parse in zip(batch, self.parser(list(map(text_of, batch))), strict=True)
        }


class Models:
    """Transactions take turns, so it needs no lock."""

    def __init__(self, engine: Engine) -> None:
        self.base = Model(engine.model, engine.parser)
        self._learnt: dict[int, Model] = {}

    def of_lesson(self, store: Store, lesson: Lesson | None) -> Model | None:
        if not lesson:
            return None
        if lesson["model"] not in self._learnt:
            moves = frozenset((old, new) for old, new in lesson.get("moves", ()))
            self._learnt = {lesson["model"]: Model.of(learnt_file(store, lesson))._replace(moves=moves)}
        return self._learnt[lesson["model"]]

    def learnt(self, store: Store) -> Model | None:
        """That of the lesson which is in force."""
        return self.of_lesson(store, store.setting("lesson"))


def learnt_file(store: Store, lesson: Lesson | None) -> bytes:
    if not lesson:
        raise CiteparseError("nothing-learnt")
    return bytes(store.execute("SELECT data FROM models WHERE id = ?", [lesson["model"]]).fetchone()[0])
