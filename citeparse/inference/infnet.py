"""The inference network's forward pass in NumPy, so that tagging needs no torch.

Weights and states are rounded to multiples of a power of two. Every sum in a matrix product is then exact in float32,
whatever order the linear-algebra library adds in, so a reference's result cannot depend on what shares its batch.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.model.batches import by_length
from citeparse.model.file import ModelFile
from citeparse.text.tokens import Tokens

Reals = NDArray[np.float32]

_STATE_STEPS = np.float32(128)  # states and word vectors are held as whole numbers of 1/128ths
_WEIGHT_STEPS = 256
_GROUP_WORDS = 4096  # a group's buffers stay near the processor's cache
_REMEMBERED_WORDS, _REMEMBERED_CHARACTERS = 100_000, 2_000_000


class Group(NamedTuple):
    """References of about the same length, longest first, and their logits."""

    indexes: list[int]
    lengths: NDArray[np.int64]  # [B]
    logits: Reals  # [n, T, B]


class _Vectors:
    """The summed feature rows of words or gaps, worked out once for each and forgotten when there are too many."""

    def __init__(self, embedding: Reals, rows: Callable[[str], tuple[int, ...]], sides: int) -> None:
        self._embedding, self._rows, self._sides = embedding, rows, sides
        self._places: dict[str, int] = {}
        self._characters = 0
        self.table = np.empty((0, sides, embedding.shape[1]), dtype=np.float32)

    def find(self, strings: list[str]) -> NDArray[np.int64]:
        """Each string's place in `table`."""
        if len(self._places) > _REMEMBERED_WORDS or self._characters > _REMEMBERED_CHARACTERS:
            self._places, self._characters = {}, 0
        places = np.fromiter(map(self._places.get, strings, repeat(-1)), np.int64, len(strings))
        if missing := np.flatnonzero(places < 0).tolist():
            unknown = [strings[index] for index in missing]
            self._learn(list(dict.fromkeys(unknown)))
            places[missing] = [self._places[string] for string in unknown]
        return places

    def _learn(self, strings: list[str]) -> None:
        start, end = len(self._places), len(self._places) + len(strings)
        if end > len(self.table):  # room that is never written costs no memory
            kept, self.table = (
                self.table[:start],
                np.empty((end + _REMEMBERED_WORDS, *self.table.shape[1:]), np.float32),
            )
            self.table[:start] = kept
        rows = np.fromiter(chain.from_iterable(map(self._rows, strings)), np.int64)
        first, *others = rows.reshape(len(strings) * self._sides, -1).T
        vectors = self._embedding.take(first, axis=0)
        for column in others:
            present = np.flatnonzero(column)
            vectors[present] += self._embedding.take(column[present], axis=0)
        self.table[start:end] = vectors.reshape(len(strings), self._sides, -1)
        self._places.update(zip(strings, range(start, end), strict=True))
        self._characters += sum(map(len, strings))


class InferenceNetwork:
    def __init__(self, model: ModelFile) -> None:
        weights = {name.removeprefix("infnet."): array for name, array in model.weights.items()}
        embedding = np.rint(weights["encoder.embedding.weight"].astype(np.float32) * _STATE_STEPS)
        self._words = _Vectors(embedding, model.vocabulary.word_rows, 1)
        self._gaps = _Vectors(embedding, model.vocabulary.gap_rows, 2)
        self._layers = [
            np.stack([_gates(weights, f"encoder.{direction}.{layer}.") for direction in ("rightward", "leftward")])
            for layer in range(model.settings["architecture"]["layers"])
        ]
        self._output = _rounded(weights["output.weight"]) / _STATE_STEPS
        self._output_bias = _rounded(weights["output.bias"])[:, None]

    def read(self, references: Sequence[Tokens]) -> Iterator[Group]:
        """The logits of every reference that has words."""
        sizes = [len(tokens.words) for tokens in references]
        words = self._words.find(list(chain.from_iterable([tokens.words for tokens in references])))
        gaps = self._gaps.find(list(chain.from_iterable([tokens.gaps for tokens in references])))
        all_lengths = np.array(sizes, dtype=np.int64)
        starts = np.cumsum(all_lengths) - all_lengths
        for indexes in by_length(sizes, _GROUP_WORDS):
            lengths = all_lengths[indexes]
            places = starts[indexes] + np.minimum(np.arange(lengths[0])[:, None], lengths - 1)  # [n, B]
            before = places + indexes  # every earlier reference has one gap more than words
            vectors = self._words.table[words[places], 0]
            vectors += self._gaps.table[gaps[before + 1], 0]
            vectors += self._gaps.table[gaps[before], 1]
            parts: Sequence[Reals] = [vectors.transpose(0, 2, 1)]
            for gates in self._layers:
                parts = _bilstm(gates, parts, lengths)
            yield Group(indexes, lengths, self._output @ np.concatenate(parts, axis=1) + self._output_bias)


def _rounded(weights: NDArray[np.floating]) -> Reals:
    return np.asarray(np.rint(weights.astype(np.float32) * _WEIGHT_STEPS) / _WEIGHT_STEPS, dtype=np.float32)


def _gates(weights: dict[str, NDArray[np.float16]], prefix: str) -> Reals:
    """One LSTM's weights on (input, state, 1), for its input, forget and output gates and then its candidate.

    The gates' rows are halved, so that one tanh serves all four: sigmoid(a) = (1 + tanh(a / 2)) / 2.
    """
    bias = weights[f"{prefix}bias_ih_l0"].astype(np.float32) + weights[f"{prefix}bias_hh_l0"]
    matrix = _rounded(np.column_stack([weights[f"{prefix}weight_ih_l0"], weights[f"{prefix}weight_hh_l0"], bias]))
    inward, forget, candidate, outward = np.split(matrix / _STATE_STEPS, 4)
    return np.concatenate([inward / 2, forget / 2, outward / 2, candidate])


def _bilstm(weights: Reals, parts: Sequence[Reals], lengths: NDArray[np.int64]) -> tuple[Reals, Reals]:
    """Both directions' states [n, hidden, B], from inputs [n, width, B] that are still to be joined."""
    steps, count, hidden = len(parts[0]), len(lengths), weights.shape[1] // 4
    inputs = np.empty((steps + 1, 2, weights.shape[2], count), dtype=np.float32)
    width = 0
    for part in parts:
        inputs[:-1, 0, width : width + part.shape[1]] = part
        width += part.shape[1]
    inputs[:-1, 1, :width] = inputs[-2::-1, 0, :width]
    states = inputs[:, :, width:-1]  # a step writes its state straight into the next step's input
    states[0], inputs[:, :, -1] = 0, _STATE_STEPS
    gates = np.empty((4, 2, hidden, count), dtype=np.float32)
    by_direction, sigmoids = gates.transpose(1, 0, 2, 3), gates[:3]
    inward, forget, outward, candidate = gates
    weights = weights.reshape(2, 4, hidden, -1)
    cell, state = np.zeros_like(inward), np.empty_like(inward)
    begun = np.searchsorted(-lengths, -np.arange(steps, 0, -1), side="right").tolist()
    half, one, scale = np.float32(0.5), np.float32(1), _STATE_STEPS / 2
    for step in range(steps):
        np.matmul(weights, inputs[step, :, None], out=by_direction)
        np.tanh(gates, out=gates)
        sigmoids += one
        cell *= forget
        candidate *= inward
        cell += candidate
        cell *= half
        if begun[step] < count:  # leftward, the shorter references are still in their padding
            cell[1, :, begun[step] :] = 0
        np.tanh(cell, out=state)
        state *= outward
        state *= scale
        np.rint(state, out=states[step + 1])
    return states[1:, 0], states[:0:-1, 1]
