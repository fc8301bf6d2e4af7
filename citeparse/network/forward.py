"""The inference network's forward pass without torch: word vectors from a cache, then the quantized layers."""

import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.network.batches import by_length
from citeparse.network.model_file import ModelFile
from citeparse.network.quantized import PINS, QuantizedNetwork, Reals
from citeparse.text.tokens import Tokens

_GROUP_WORDS = 8192  # decoding goes word by word, and so gains from wide groups
_AT_ONCE = 32  # references; the network gains from buffers that fit the processor's cache, and from little padding
_SURE_LEAD = 3.0  # in logits
_REMEMBERED_WORDS, _REMEMBERED_CHARACTERS = 70_000, 1_000_000


class Group(NamedTuple):
    """References of about the same length, longest first, and their logits."""

    indexes: list[int]
    lengths: NDArray[np.int64]  # [B]
    logits: Reals  # [n, T, B]


class _Vectors:
    """The summed feature rows of words or gaps, worked out once for each and forgotten when there are too many.

    A row of a table is written only once, so a thread can go on reading a table while another adds to it.
    """

    def __init__(self, embedding: Reals, rows: Callable[[str], tuple[int, ...]], sides: int) -> None:
        self._embedding, self._rows, self._sides = embedding, rows, sides
        self._places: dict[str, int] = {}
        self._characters = 0
        self._table = self._empty = np.empty((0, embedding.shape[1]), dtype=np.float32)
        self._lock = threading.Lock()

    def find(self, strings: list[str]) -> tuple[NDArray[np.int64], Reals]:
        """Each string's number, and a table in which its vectors begin at that, times the number of sides."""
        with self._lock:
            return self._numbers(strings), self._table

    def _numbers(self, strings: list[str]) -> NDArray[np.int64]:
        if len(self._places) > _REMEMBERED_WORDS or self._characters > _REMEMBERED_CHARACTERS:
            self._places, self._characters, self._table = {}, 0, self._empty
        places = np.fromiter(map(self._places.get, strings, repeat(-1)), np.int64, len(strings))
        if missing := np.flatnonzero(places < 0).tolist():
            unknown = [strings[index] for index in missing]
            self._learn(list(dict.fromkeys(unknown)))
            places[missing] = [self._places[string] for string in unknown]
        return places

    def _learn(self, strings: list[str]) -> None:
        known = len(self._places)
        start, end = known * self._sides, (known + len(strings)) * self._sides
        if end > len(self._table):  # room that is never written costs no memory
            larger = np.empty((end + _REMEMBERED_WORDS, self._table.shape[1]), np.float32)
            larger[:start] = self._table[:start]
            self._table = larger
        rows = np.fromiter(chain.from_iterable(map(self._rows, strings)), np.int64)
        first, *others = rows.reshape(end - start, -1).T
        vectors = self._embedding.take(first, axis=0)
        for column in others:
            present = np.flatnonzero(column)
            chosen = present if 3 * len(present) < len(column) else slice(None)  # picking out rows is slow
            vectors[chosen] += self._embedding.take(column[chosen], axis=0)
        self._table[start:end] = vectors
        self._places.update(zip(strings, range(known, known + len(strings)), strict=True))
        self._characters += sum(map(len, strings))


class ForwardPass:
    """If the model has a quick network, that reads each reference first, and its answer stands where it is sure."""

    def __init__(self, model: ModelFile, quick: bool = True) -> None:
        def part(prefix: str) -> dict[str, Reals]:
            names = (name for name in model.weights if name.startswith(prefix))
            return {name.removeprefix(prefix): model.weights[name].astype(np.float32) for name in names}

        weights, layers = part("infnet."), model.settings["architecture"]["layers"]
        embedding = np.pad(weights["encoder.embedding.weight"], [(0, 0), (0, PINS)])
        self._words = _Vectors(embedding, model.vocabulary.word_rows, 1)
        self._gaps = _Vectors(embedding, model.vocabulary.gap_rows, 2)
        self._network = QuantizedNetwork(weights, layers)
        self._quick = QuantizedNetwork(narrow, layers) if quick and (narrow := part("quick.")) else None
        self._tags = len(model.tags)

    def read(self, references: Sequence[Tokens]) -> Iterator[Group]:
        """The logits of every reference that has words."""
        sizes = [len(tokens.words) for tokens in references]
        words, word_table = self._words.find(list(chain.from_iterable([tokens.words for tokens in references])))
        gaps, gap_table = self._gaps.find(list(chain.from_iterable([tokens.gaps for tokens in references])))
        all_lengths = np.array(sizes, dtype=np.int64)
        starts = np.cumsum(all_lengths) - all_lengths
        for indexes in by_length(sizes, _GROUP_WORDS):
            lengths = all_lengths[indexes]
            places = starts[indexes] + np.minimum(np.arange(lengths[0])[:, None], lengths - 1)  # [n, B]
            before = places + indexes  # every earlier reference has one gap more than words
            rows = words[places], 2 * gaps[before + 1], 2 * gaps[before] + 1
            vectors = word_table.take(rows[0], axis=0)
            for side in rows[1:]:
                vectors += gap_table.take(side, axis=0)
            logits = self._run(self._quick or self._network, vectors, lengths)
            if self._quick and len(unsure := np.flatnonzero(_least_lead(logits, lengths) < _SURE_LEAD)):
                steps = slice(lengths[unsure[0]])
                logits[steps, :, unsure] = self._run(self._network, vectors[steps, unsure], lengths[unsure])
            yield Group(indexes, lengths, logits)

    def _run(self, network: QuantizedNetwork, vectors: Reals, lengths: NDArray[np.int64]) -> Reals:
        """[n, T, B] from [n, B, embedding], longest first."""
        logits = np.zeros((lengths[0], self._tags, len(lengths)), np.float32)
        for first in range(0, len(lengths), _AT_ONCE):
            steps, columns = slice(lengths[first]), slice(first, first + _AT_ONCE)
            part = np.ascontiguousarray(vectors[steps, columns])
            logits[steps, :, columns] = network(part, lengths[columns]).transpose(0, 2, 1)
        return logits


def _least_lead(logits: Reals, lengths: NDArray[np.int64]) -> Reals:
    """[B] by how little, at any word, the best tag leads the next."""
    best, second = logits[:, 0], np.full_like(logits[:, 0], -np.inf)
    for column in logits.transpose(1, 0, 2)[1:]:
        best, second = np.maximum(best, column), np.maximum(second, np.minimum(best, column))
    return np.where(np.arange(len(logits))[:, None] < lengths, best - second, np.inf).min(0)
