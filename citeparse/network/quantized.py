"""The inference network's BiLSTM and output layer in 8-bit arithmetic, which is two to three times as fast as floats.

ONNX Runtime scales each layer's input by the least and greatest values in the batch, which would make a reference's
result depend on its neighbours. So the word vectors, and each LSTM's state, get two more units that are pinned to the
ends of their range. The scale is then constant, and the sums, being of whole numbers, are the same in any batch.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from citeparse.network.graph import Graph

Reals = NDArray[np.float32]

PINS = 2
_WIDEST = 4.0  # word vectors are clipped here, which hardly any value reaches
_SATURATED = 50.0
_LARGEST_WEIGHT = 63  # 7 bits: with 8, processors without VNNI overflow on a pair of products
_GATES = [0, 3, 1, 2]  # torch has input, forget, candidate, output; ONNX has input, output, forget, candidate


class QuantizedNetwork:
    def __init__(self, weights: Mapping[str, Reals], layers: int) -> None:
        self._hidden = weights["output.weight"].shape[1] // 2 + PINS
        graph = Graph({"vectors": "float32", "lengths": "int32", "state": "float32", "cell": "float32"})
        values = graph.add("Clip", "vectors", np.array(-_WIDEST, np.float32), np.array(_WIDEST, np.float32))
        for layer in range(layers):
            both = [_lstm(weights, direction, layer) for direction in ("rightward", "leftward")]
            of_input, of_state, bias = map(np.stack, zip(*both, strict=True))
            (inward, *inward_scale), (around, *around_scale) = _quantize(of_input), _quantize(of_state)
            inputs: list[Any] = [
                values,
                inward,
                around,
                bias,
                "lengths",
                "state",
                "cell",
                "",
                *inward_scale,
                *around_scale,
            ]
            states = graph.add(
                "com.microsoft.DynamicQuantizeLSTM",
                *inputs,
                hidden_size=self._hidden,
                direction="bidirectional",
            )
            by_word = graph.add("Transpose", states, perm=[0, 2, 1, 3])
            values = graph.add("Reshape", by_word, np.array([0, 0, 2 * self._hidden], np.int64))
        output = _quantize(_with_pins(weights["output.weight"], 2).T)
        logits = graph.add("com.microsoft.DynamicQuantizeMatMul", values, *output, weights["output.bias"])
        self._session = graph.session(logits)

    def __call__(self, vectors: Reals, lengths: NDArray[np.int64]) -> Reals:
        """Logits [n, B, T] of word vectors [n, B, embedding + PINS], whose last units this fills in."""
        vectors[..., -PINS:] = _WIDEST, -_WIDEST
        feed = {"vectors": vectors, "lengths": lengths.astype(np.int32), **_initial_state(len(lengths), self._hidden)}
        logits: Reals = self._session.run(None, feed)[0]
        return logits


@lru_cache(maxsize=64)
def _initial_state(references: int, hidden: int) -> dict[str, Reals]:
    state = np.zeros((2, references, hidden), np.float32)
    state[..., -PINS:] = 1, -1
    return {"state": state, "cell": state * _SATURATED}


def _lstm(weights: Mapping[str, Reals], direction: str, layer: int) -> tuple[Reals, Reals, Reals]:
    """One LSTM's weights on its input and on its state, and its bias, as ONNX lays them out."""

    def gates(name: str) -> Reals:
        rows = np.stack(np.split(weights[f"encoder.{direction}.{layer}.{name}_l0"], 4))[_GATES]
        return padded(rows)

    bias = gates("bias_ih") + gates("bias_hh")
    bias[:, -PINS:] = _SATURATED
    bias[-1, -1] = -_SATURATED
    of_input = _with_pins(np.concatenate(gates("weight_ih")), 2 if layer else 1)
    of_state = _with_pins(np.concatenate(gates("weight_hh")), 1)
    return of_input.T, of_state.T, np.concatenate([bias, np.zeros_like(bias)], axis=None)


def _with_pins(matrix: Reals, parts: int) -> Reals:
    """A matrix over an input of several parts, with no weight on the pinned units that end each."""
    return np.hstack([padded(part) for part in np.hsplit(matrix, parts)])


def padded(array: NDArray[Any]) -> Reals:
    """In single precision, with zeros for the pinned units along the second axis."""
    wider = np.zeros((len(array), array.shape[1] + PINS, *array.shape[2:]), np.float32)
    wider[:, :-PINS] = array
    return wider


def _quantize(matrix: Reals) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """[..., inputs, outputs] as whole numbers, with each output's scale and zero point."""
    scale = np.maximum(np.abs(matrix).max(-2), 1e-6) / _LARGEST_WEIGHT
    return np.rint(matrix / scale[..., None, :]).astype(np.int8), scale, np.zeros(scale.shape, np.int8)
