"""The model that parses a project's entries: the server's own, or one that was learnt and is kept in the project."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from citeparse.errors import CiteparseError
from citeparse.network.model_file import ModelFile, read_model
from citeparse.parsing.batch import BatchParser, text_of
from citeparse.parsing.pipeline import Parsers
from citeparse.processes.workers import in_turn
from citeparse.reference import Parse, Reference
from citeparse.web.engine import Engine
from citeparse.web.review.store import Store

_BATCH = 500


class Model(NamedTuple):
    file: ModelFile
    parser: BatchParser

    @classmethod
    def of(cls, data: bytes) -> "Model":
        with TemporaryDirectory(prefix="citeparse-") as folder:
            (path := Path(folder, "model.safetensors")).write_bytes(data)
            file = read_model(path)
        return cls(file, BatchParser(file, "infnet"))

    @property
    def workers(self) -> Parsers:
        return in_turn(self.parser)

    def parse_all(self, references: Sequence[Reference]) -> Iterator[Parse]:
        for start in range(0, len(references), _BATCH):
            yield from self.parser(list(map(text_of, references[start : start + _BATCH])))


class Models:
    """Transactions take turns, so it needs no lock."""

    def __init__(self, engine: Engine) -> None:
        self.base = Model(engine.model, engine.parser)
        self._learnt: dict[int, Model] = {}

    def current(self, store: Store) -> Model:
        if not (lesson := store.setting("lesson")):
            return self.base
        if lesson["model"] not in self._learnt:
            self._learnt = {lesson["model"]: Model.of(learnt_file(store))}
        return self._learnt[lesson["model"]]


def learnt_file(store: Store) -> bytes:
    if not (lesson := store.setting("lesson")):
        raise CiteparseError("nothing-learnt")
    return bytes(store.execute("SELECT data FROM models WHERE id = ?", [lesson["model"]]).fetchone()[0])
