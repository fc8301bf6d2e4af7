"""The fitted weights of the splitter. The scripts in fitting/ write them."""

from functools import cache
from pathlib import Path

import orjson

PATH = Path(__file__).with_name("weights.json")


@cache
def weights_of(model: str) -> dict[str, float]:
    """The log odds that each feature of this model adds."""
    weights: dict[str, float] = orjson.loads(PATH.read_bytes())[model]
    return weights
