"""The model file: one safetensors file with the weights, vocabulary, tags, rules, lexicon, settings and seed."""

import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from citeparse.lexicon import Lexicon, bundled_lexicon
from citeparse.network.archive import read_archive, write_archive
from citeparse.network.features import Vocabulary
from citeparse.reference import Tag

FORMAT_VERSION = 2


@dataclass
class ModelFile:
    """All that a model file holds. `rules` is None if V was a Python function."""

    tags: list[Tag]
    vocabulary: Vocabulary
    weights: dict[str, NDArray[np.float16]]
    rules: dict[str, Any] | None
    settings: dict[str, Any]
    seed: int
    lexicon: Lexicon


def lexicon_for(rules: dict[str, Any] | None) -> Lexicon:
    """The lexicon of a model with these rules: the bundled words and their own."""
    return bundled_lexicon().extended(rules)


def write_model(model: ModelFile, path: Path) -> None:
    description = {
        "tags": [tag._asdict() for tag in model.tags],
        "vocabulary": asdict(model.vocabulary),
        "rules": model.rules,
        "settings": model.settings,
        "seed": model.seed,
        "lexicon": model.lexicon.classes,
    }
    write_archive(path, "model", FORMAT_VERSION, description, model.weights)


def read_model(path: Path) -> ModelFile:
    description, weights = read_archive(path, "model", FORMAT_VERSION)
    return ModelFile(
        tags=[_tag(**tag) for tag in description["tags"]],
        vocabulary=Vocabulary(**description["vocabulary"]),
        weights=weights,
        rules=description["rules"],
        settings=description["settings"],
        seed=description["seed"],
        lexicon=Lexicon(description["lexicon"]) if "lexicon" in description else lexicon_for(description["rules"]),
    )


def _tag(csl: str, **others: Any) -> Tag:
    """The variable is interned, since it becomes a key of every record and dicts compare interned keys by identity."""
    return Tag(csl=sys.intern(csl), **others)
