"""The model file: one safetensors file with the weights, vocabulary, tags, rules, settings and seed."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from citeparse.network.archive import read_archive, write_archive
from citeparse.network.features import Vocabulary
from citeparse.reference import Tag

FORMAT_VERSION = 1


@dataclass
class ModelFile:
    """All that a model file holds. `rules` is None if V was a Python function."""

    tags: list[Tag]
    vocabulary: Vocabulary
    weights: dict[str, NDArray[np.float16]]
    rules: dict[str, Any] | None
    settings: dict[str, Any]
    seed: int


def write_model(model: ModelFile, path: Path) -> None:
    description = {
        "tags": [tag._asdict() for tag in model.tags],
        "vocabulary": {"names": model.vocabulary.names, "lists": model.vocabulary.lists},
        "rules": model.rules,
        "settings": model.settings,
        "seed": model.seed,
    }
    write_archive(path, "model", FORMAT_VERSION, description, model.weights)


def read_model(path: Path) -> ModelFile:
    description, weights = read_archive(path, "model", FORMAT_VERSION)
    return ModelFile(
        tags=[Tag(**tag) for tag in description["tags"]],
        vocabulary=Vocabulary(**description["vocabulary"]),
        weights=weights,
        rules=description["rules"],
        settings=description["settings"],
        seed=description["seed"],
    )
