"""From the evidence to the chance that each field is right, and to the confidence of the record.

    log odds that a field is wrong = the sum of the weights of its features + a curve over each of three margins
    log odds that the record is wrong = slope * log(the sum of its fields' odds) + shift

A field has one set of weights for when it is there, and one for when it is not, since it may have been missed. The
type has a set for each of its values. fitting/confidence.py fits them. Here the weights are summed beforehand for
each value of each byte of the evidence. The sums are whole numbers, so that a result does not depend on its batch.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from citeparse.parsing.confidence.features import FEATURES, FIELDS, SURE, TYPES, Evidence
from citeparse.reference import DOUBTFUL

WEIGHTS = Path(__file__).with_name("weights.json")
KNOTS = (0.0, 2.0, 4.0, 6.0, 9.0, SURE)
"""The margins at which a curve has a value. It is straight between them."""
CURVES = ("margin", "rival margin", "least margin")
_TAGGED = FIELDS[:-1]
ROWS = (*_TAGGED, *(f"no {field}" for field in _TAGGED), *(f"type {kind}" for kind in TYPES))
CONTEXT = (*(f"beside {field}" for field in _TAGGED), "reread", "in a note", *(f"in {kind}" for kind in TYPES))

WORTH_A_LOOK = 0.63
"""The chance of being right below which a record is doubted. It was chosen on the development sets."""
_TRUE_FROM = 0.9
_UNIT = 1000
_STEPS = 16  # to a logit of margin
_FEATURE_BYTES, _CONTEXT_BYTES = -(-len(FEATURES) // 8), -(-len(CONTEXT) // 8)


def rows_of(evidence: Evidence) -> NDArray[np.int64]:
    """[B, F] places in ROWS."""
    rows: NDArray[np.int64] = np.arange(len(FIELDS)) + len(_TAGGED) * ~evidence.present
    rows[:, -1] = 2 * len(_TAGGED) + evidence.types
    return rows


def margins_of(evidence: Evidence) -> NDArray[np.float32]:
    """[B, F, 3] what the CURVES are over."""
    least = np.broadcast_to(evidence.margins.min(1, keepdims=True), evidence.margins.shape)
    return np.stack([evidence.margins, evidence.rival_margins, least], 2).clip(0, SURE)


def context_of(evidence: Evidence) -> NDArray[np.int64]:
    """[B] bits, in the order of CONTEXT."""
    flags = np.column_stack([evidence.present[:, :-1], evidence.reread, evidence.in_note])
    context: NDArray[np.int64] = flags @ (1 << np.arange(flags.shape[1]))
    context |= (evidence.types >= 0) << (flags.shape[1] + np.maximum(evidence.types, 0))
    return context


class Calibration:
    def __init__(self, weights: dict[str, Any]) -> None:
        self.weights: dict[str, dict[str, Any]] = weights["fields"]
        self._slope, self._shift = weights["slope"], weights["shift"]
        rows = [self.weights[row] for row in ROWS] + [weights["by margins alone"][state] for state in ("there", "not")]
        steps = np.arange(256) / _STEPS
        curves = np.array([[np.interp(steps, KNOTS, row[curve]) for curve in CURVES] for row in rows])
        table = np.concatenate([_by_byte(rows, FEATURES), _by_byte(rows, CONTEXT), (_UNIT * curves).round()], 1)
        self._table, self._width = table.astype(np.int32).ravel(), table.shape[1]

    def of_fields(self, evidence: Evidence) -> NDArray[np.float64]:
        """[B, F] the odds that each field is wrong. The features say nothing of a record whose type is not in TYPES."""
        count = len(evidence.types)
        codes = np.empty((self._width, count, len(FIELDS)), np.uint8)
        codes[:_FEATURE_BYTES] = _bytes(evidence.features)[:_FEATURE_BYTES]
        codes[_FEATURE_BYTES : -len(CURVES)] = _bytes(context_of(evidence)[:, None])[:_CONTEXT_BYTES]
        codes[-len(CURVES) :] = np.moveaxis(margins_of(evidence) * _STEPS + 0.5, 2, 0)
        rows = np.where(evidence.types[:, None] < 0, len(ROWS) + ~evidence.present, rows_of(evidence))
        starts, total = rows * (self._width * 256), np.zeros(rows.shape, np.int32)
        for place, column in enumerate(codes):
            total += self._table[256 * place :].take(starts + column)
        odds: NDArray[np.float64] = np.exp(total / _UNIT)
        return odds

    def of_records(self, fields: NDArray[np.float64]) -> NDArray[np.float64]:
        """[B] the odds that anything is wrong. They are less than the sum, as one border spoils two fields."""
        odds: NDArray[np.float64] = sum(fields.T) ** self._slope * np.exp(self._shift)
        return odds


def confidence_of(odds: NDArray[np.float64]) -> NDArray[np.float64]:
    """The confidence for these odds of a wrong record. From 0.9 up it is the chance of being right.

    Below that it is only a score, which is lowered so that DOUBTFUL falls at WORTH_A_LOOK. A record that is wrong
    three times in ten is well worth a look, and would never be given one if 0.5 meant even odds.
    """
    return np.interp(1 / (1 + odds), (0, WORTH_A_LOOK, _TRUE_FROM, 1), (0, DOUBTFUL, _TRUE_FROM, 1))


@cache
def bundled_calibration() -> Calibration:
    return Calibration(orjson.loads(WEIGHTS.read_bytes()))


def _bytes(numbers: NDArray[np.int64]) -> NDArray[np.uint8]:
    """[8, ...] the lowest first."""
    return np.moveaxis(numbers.astype("<i8", copy=False)[..., None].view(np.uint8), -1, 0)


def _by_byte(rows: list[dict[str, Any]], names: tuple[str, ...]) -> NDArray[np.float64]:
    """[rows, bytes, 256] for each value of each byte, the sum of the weights of its bits."""
    weights = np.array([[row.get(name, 0.0) for name in names] + [0.0] * (-len(names) % 8) for row in rows])
    bits = np.arange(256) >> np.arange(8)[:, None] & 1
    sums: NDArray[np.float64] = (_UNIT * weights).round().reshape(len(rows), -1, 8) @ bits
    return sums
