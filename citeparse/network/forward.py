"""The inference network's forward pass without torch: word vectors from a cache, then the quantized layers."""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.network.batches import by_length
from citeparse.network.features import GAP_FEATURES, LONGEST_SHOWN, Vocabulary
from citeparse.network.model_file import ModelFile
from citeparse.network.quantized import PINS, QuantizedNetwork, Reals
from citeparse.network.word_index import WordIndex
from citeparse.text.keys import Places, keys_of
from citeparse.text.token_batch import TokenBatch, batch_of
from citeparse.text.tokens import Tokens

_GROUP_WORDS = 8192  # decoding goes word by word, and so gains from wide groups
_AT_ONCE = 32  # references; the network gains from buffers that fit the processor's cache, and from little padding
SURE_LEAD = 3.0
"""The quick network's answer stands if, at every word, its best tag leads the next by this many logits."""
_MANY = 500  # new words, for which it pays to widen the whole embedding from half precision
_EMBEDDING = "encoder.embedding.weight"
_REMEMBERED_WORDS = 70_000


class Group(NamedTuple):
    """References of about the same length, longest first, and their logits."""

    indexes: list[int]
    lengths: NDArray[np.int64]  # [B]
    logits: Reals  # [n, T, B]


class _Vectors:
    """The summed feature rows of words or gaps, worked out once for each and forgotten when there are too many.

    A row of a table is written only once, so a thread can go on reading a table while another adds to it.
    """

    def __init__(self, embedding: NDArray[Any], rows: Callable[[list[str]], NDArray[np.int64]], sides: int) -> None:
        self._embedding, self._rows, self._sides = embedding, rows, sides
        self._places: dict[int, int] = {}  # by key
        self._table = self._empty = np.empty((0, embedding.shape[1] + PINS), dtype=np.float32)
        self._lock = threading.Lock()

    def find(self, batch: TokenBatch, starts: Places, ends: Places) -> tuple[Places, Reals]:
        """Each string's number, and the table in which its vectors start at row `sides` times that."""
        ends = np.minimum(ends, starts + LONGEST_SHOWN)
        keys, alike = np.unique(keys_of(batch.codes, starts, ends), return_inverse=True)
        with self._lock:
            if len(self._places) > _REMEMBERED_WORDS:
                self._places, self._table = {}, self._empty
            places = np.fromiter(map(self._places.get, keys.tolist(), repeat(-1)), np.int64, len(keys))
            if len(new := np.flatnonzero(places < 0)):
                examples = np.empty(len(keys), np.int64)
                examples[alike] = np.arange(len(alike))
                places[new] = np.arange(len(new)) + len(self._places)
                self._learn(batch.strings(starts[examples[new]], ends[examples[new]]))
                self._places.update(zip(keys[new].tolist(), places[new].tolist(), strict=True))
            return places.take(alike), self._table

    def _learn(self, strings: list[str]) -> None:
        known = len(self._places)
        start, end = known * self._sides, (known + len(strings)) * self._sides
        if end > len(self._table):  # room that is never written costs no memory
            larger = np.zeros((end + _REMEMBERED_WORDS, self._table.shape[1]), np.float32)
            larger[:start] = self._table[:start]
            self._table = larger
        if len(strings) > _MANY and self._sides == 1:
            self._embedding = self._embedding.astype(np.float32, copy=False)
        rows = self._rows(strings)
        for first in range(0, len(rows), _MANY):  # sums that stay in the processor's cache
            own, *others = rows[first : first + _MANY].T
            vectors = self._embedding.take(own, axis=0).astype(np.float32, copy=False)
            for column in others:
                present = np.flatnonzero(column)
                chosen = present if 3 * len(present) < len(column) else slice(None)  # picking out rows is slow
                vectors[chosen] += self._embedding.take(column[chosen], axis=0)
            self._table[start + first : start + first + len(own), :-PINS] = vectors


class ForwardPass:
    """If the model has a quick network, that reads each reference first, and its answer stands where it is sure."""

    def __init__(self, model: ModelFile, quick: bool = True) -> None:
        embedding = model.weights[f"infnet.{_EMBEDDING}"]
        self._words = _Vectors(embedding, WordIndex(model.vocabulary).rows, 1)
        self._gaps = _Vectors(embedding, partial(_gap_rows, model.vocabulary), 2)
        self._network = cache(partial(_network, model, "infnet."))  # a few easy references never need it
        self._quick = _network(model, "quick.") if quick and "quick.output.weight" in model.weights else None
        self._tags = len(model.tags)

    def read(self, references: Sequence[Tokens]) -> Iterator[Group]:
        """The logits of every reference that has words."""
        batch = batch_of(references)
        words, word_table = self._words.find(batch, *batch.words())
        gaps, gap_table = self._gaps.find(batch, *batch.gaps())
        for indexes in by_length(batch.lengths.tolist(), _GROUP_WORDS):
            lengths = batch.lengths[indexes]
            places = batch.firsts[indexes] + np.minimum(np.arange(lengths[0])[:, None], lengths - 1)  # [n, B]
            rows = np.stack([words[places], 2 * gaps[places + 1], 2 * gaps[places] + 1])
            logits = self._run(self._quick or self._network(), rows, lengths, word_table, gap_table)
            if self._quick and len(unsure := _unsure(logits, lengths)):
                steps = slice(lengths[unsure[0]])
                again = rows[:, steps, unsure], lengths[unsure], word_table, gap_table
                logits[steps, :, unsure] = self._run(self._network(), *again)
            yield Group(indexes, lengths, logits)

    def _run(
        self, network: QuantizedNetwork, rows: NDArray[np.int64], lengths: NDArray[np.int64], words: Reals, gaps: Reals
    ) -> Reals:
        """Logits [n, T, B], from the rows [3, n, B] of each word and of its two gaps in the tables; longest first."""
        logits = np.zeros((lengths[0], self._tags, len(lengths)), np.float32)
        size = -(-len(lengths) // -(-len(lengths) // _AT_ONCE))  # even parts
        for first in range(0, len(lengths), size):
            steps, columns = slice(lengths[first]), slice(first, first + size)
            own, after, before = rows[:, steps, columns]
            vectors = words.take(own, axis=0)
            vectors += gaps.take(after, axis=0)
            vectors += gaps.take(before, axis=0)
            logits[steps, :, columns] = network(vectors, lengths[columns])
        return logits


def _gap_rows(vocabulary: Vocabulary, gaps: list[str]) -> Places:
    return np.array(list(map(vocabulary.gap_rows, gaps)), np.int64).reshape(-1, GAP_FEATURES)


def _network(model: ModelFile, prefix: str) -> QuantizedNetwork:
    names = (name for name in model.weights if name.startswith(prefix) and not name.endswith(_EMBEDDING))
    weights = {name.removeprefix(prefix): model.weights[name].astype(np.float32) for name in names}
    return QuantizedNetwork(weights, model.settings["architecture"]["layers"])


def _unsure(logits: Reals, lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """The references in which some word has a second tag near to its best."""
    near = logits > logits.max(1, keepdims=True) - np.float32(SURE_LEAD)
    contested = near.view(np.uint8).sum(1, dtype=np.uint8) > 1
    return np.flatnonzero((contested & (np.arange(len(logits))[:, None] < lengths)).any(0))
