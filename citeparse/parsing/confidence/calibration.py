"""From the features of each span to the odds of an error, by a network with one hidden layer.

    hidden = max(0, the sum of one row of the embedding for each feature)
    odds of a span = exp(hidden @ output + bias), for each of OUTPUTS
    odds of a record, or of one of its fields = the sum of its spans' odds

fitting/confidence.py fits the weights. They are whole numbers, so that a result does not depend on its batch.
"""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from citeparse.network.archive import read_archive
from citeparse.parsing.confidence.features import FEATURES
from citeparse.reference import DOUBTFUL
from citeparse.text.keys import Places

WEIGHTS, KIND, VERSION = Path(__file__).with_name("weights.safetensors"), "confidence", 1
UNIT = 256
"""What stands for 1 in the embedding and in the output's weights."""
OUTPUTS = ("record", "field", "type")
"""What may be wrong: anything in the span's record, the field that the span fills, and the record's type."""
*_FIRST_ROWS, NOT_KNOWN = accumulate((feature.size for feature in FEATURES), initial=0)
"""The embedding has a row for each value of each feature, and then this one for a feature that is not known."""
FIRST_ROWS = np.array(_FIRST_ROWS)[:, None]

WORTH_A_LOOK = 0.695
"""The chance of being right below which a record is doubted. It was chosen on the development sets."""
_TRUE_FROM = 0.9
_CHANCES, _CONFIDENCES = np.array([(0, WORTH_A_LOOK, _TRUE_FROM, 1), (0, DOUBTFUL, _TRUE_FROM, 1)])
_AT_ONCE = 512  # spans, whose rows then fit the processor's cache


class Calibration:
    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self._embedding, self._bias = weights["embedding"], weights["bias"]
        self._output = weights["output"] / UNIT**2  # a power of two, so every product and sum stays exact

    def odds(self, features: Places, margins_alone: bool = False) -> NDArray[np.float64]:
        """[S, OUTPUTS] for the features [FEATURES, S] of some spans."""
        rows = features + FIRST_ROWS
        if margins_alone:
            rows[1:] = NOT_KNOWN
        hidden = np.empty((rows.shape[1], self._embedding.shape[1]), self._embedding.dtype)
        for first in range(0, len(hidden), _AT_ONCE):
            part = slice(first, first + _AT_ONCE)
            np.add.reduce(self._embedding.take(rows[:, part], 0), dtype=hidden.dtype, out=hidden[part])
        odds: NDArray[np.float64] = np.exp(np.maximum(hidden, 0) @ self._output + self._bias)
        return odds


def confidence_of(odds: NDArray[Any]) -> NDArray[np.float64]:
    """The confidence for these odds of a wrong record. From 0.9 up it is the chance of being right.

    Below that it is only a score, which is lowered so that DOUBTFUL falls at WORTH_A_LOOK. A record that is wrong
    three times in ten is well worth a look, and would never be given one if 0.5 meant even odds.
    """
    confidences: NDArray[np.float64] = np.interp(1 / (1 + odds), _CHANCES, _CONFIDENCES)
    return confidences


@cache
def bundled_calibration() -> Calibration:
    return Calibration(read_archive(WEIGHTS, KIND, VERSION)[1])
