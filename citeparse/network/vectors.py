"""The network's input. A word's vector is the sum of the embedding's rows for its features, gaps and font.

Most words and nearly all gaps have been seen before, so their sums are remembered.
"""

import threading
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from itertools import count, islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.network.features import GAP_FEATURES, LONGEST_SHOWN, Vocabulary
from citeparse.network.quantized import PINS, Reals, padded
from citeparse.network.word_index import WordIndex
from citeparse.text.keys import Places
from citeparse.text.token_batch import TokenBatch

_AT_ONCE = 128  # strings, whose rows then fit the processor's cache
_REMEMBERED_WORDS, _REMEMBERED_GAPS = 25_000, 2_000
_FEW_ROWS = 10_000  # converting more of them one by one takes longer than converting the whole embedding


class Vectors(NamedTuple):
    """Tables of sums, and the row of each that a batch's words take."""

    word_sums: Reals
    gap_sums: Reals
    font_vectors: Reals
    words: Places
    gaps_after: Places
    gaps_before: Places
    fonts: Places | None

    def at(self, places: Places) -> Reals:
        """[..., embedding + PINS] for these words of the batch."""
        vectors: Reals = self.word_sums.take(self.words.take(places), 0)
        vectors += self.gap_sums.take(self.gaps_after.take(places, mode="clip"), 0)  # the last line feed has none
        vectors += self.gap_sums.take(self.gaps_before.take(places), 0)
        if self.fonts is not None:
            vectors += self.font_vectors.take(self.fonts.take(places), 0)
        return vectors


class _Remembered(threading.local):
    """The sums for the strings that a thread has seen, in a table that is begun afresh when it is full."""

    def __init__(self, most: int, shape: tuple[int, ...]) -> None:
        self._most, self._shape = most, shape
        self._forget()

    def _forget(self) -> None:
        self._rows: defaultdict[str, int] = defaultdict(count().__next__)
        self._filled = 0
        self.table: Reals = np.empty((2 * self._most, *self._shape), np.float32)

    def rows(self, strings: list[str], fill: Callable[[list[str], Reals], None]) -> Places:
        """The row of `table` for each string, until the next call. `fill` writes the sums for the new ones."""
        # Strings are left unfilled only by a failure, which must not come again with every later batch.
        if len(self._rows) > min(self._most, self._filled):
            self._forget()
        rows = np.fromiter(map(self._rows.__getitem__, strings), np.int64, len(strings))
        if (filled := self._filled) < (needed := len(self._rows)):
            if needed > len(self.table):
                earlier, self.table = self.table, np.empty((needed + self._most, *self._shape), np.float32)
                self.table[:filled] = earlier[:filled]
            fill(list(islice(reversed(self._rows), needed - filled))[::-1], self.table[filled:needed])
            self._filled = needed
        return rows


class Embedder:
    def __init__(self, vocabulary: Vocabulary, embedding: NDArray[Any]) -> None:
        self._embedding, self._rows_taken = embedding, 0
        self.index, self._gap_rows = WordIndex(vocabulary), vocabulary.gap_rows
        self._font_vectors = padded(embedding[vocabulary.font_rows])
        self._width = width = embedding.shape[1] + PINS
        self._words, self._gaps = _Remembered(_REMEMBERED_WORDS, (width,)), _Remembered(_REMEMBERED_GAPS, (2, width))

    def __call__(self, batch: TokenBatch) -> Vectors:
        (words, of_word), (gaps, of_gap) = batch.distinct(LONGEST_SHOWN)
        word_rows, gap_rows = self._words.rows(words, self._fill_words), self._gaps.rows(gaps, self._fill_gaps)
        # A gap has two sums: one for the word before it, and then one for the word after it.
        gap_sums, sides = self._gaps.table.reshape(-1, self._width), 2 * gap_rows[of_gap]
        tables = self._words.table, gap_sums, self._font_vectors
        return Vectors(*tables, word_rows[of_word], sides[1:], sides + 1, batch.fonts)

    def _fill_words(self, words: list[str], sums: Reals) -> None:
        self._add_up(self.index.rows(words), sums)

    def _fill_gaps(self, gaps: list[str], sums: Reals) -> None:
        rows = np.array(list(map(self._gap_rows, gaps))).reshape(-1, GAP_FEATURES)
        self._add_up(rows, sums.reshape(len(rows), -1))

    def _add_up(self, rows: Places, sums: Reals) -> None:
        self._rows_taken += rows.size
        if self._rows_taken < _FEW_ROWS:
            sums[:] = padded(np.add.reduce(self._embedding.take(rows.T, 0).astype(np.float32)))
            return
        for start in range(0, len(rows), _AT_ONCE):
            part = slice(start, start + _AT_ONCE)
            np.add.reduce(self._widened.take(rows[part].T, 0), out=sums[part])

    @cached_property
    def _widened(self) -> Reals:
        return padded(self._embedding)
