"""The network's input. A word's vector is the sum of the embedding's rows for its features, gaps and font."""

from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.network.features import GAP_FEATURES, LONGEST_SHOWN, Vocabulary
from citeparse.network.quantized import Reals, padded
from citeparse.network.word_index import WordIndex
from citeparse.text.keys import Places, rolled
from citeparse.text.token_batch import TokenBatch

_AT_ONCE = 500  # vectors, whose sums stay in the processor's cache
_REMEMBERED_GAPS = 4096


class Vectors(NamedTuple):
    """The sums for each distinct word and for the two sides of each distinct gap, and the rows that a batch takes."""

    words: Reals
    gaps: Reals
    rows: Places  # [3, words] for the word, the gap after it and the gap before it
    font_vectors: Reals
    fonts: Places | None  # of each word

    def at(self, places: Places) -> Reals:
        """[..., embedding + PINS] for these words of the batch."""
        own, after, before = self.rows.take(places, axis=1)
        vectors: Reals = self.words.take(own, axis=0)
        vectors += self.gaps.take(after, axis=0)
        vectors += self.gaps.take(before, axis=0)
        if self.fonts is not None:
            vectors += self.font_vectors.take(self.fonts.take(places), axis=0)
        return vectors


class Embedder:
    def __init__(self, vocabulary: Vocabulary, embedding: NDArray[Any]) -> None:
        self._embedding, self.index = embedding, WordIndex(vocabulary)
        self._gap_rows = lru_cache(_REMEMBERED_GAPS)(vocabulary.gap_rows)
        self._batches = 0
        self._font_vectors = padded(embedding[vocabulary.font_rows])

    def __call__(self, batch: TokenBatch) -> Vectors:
        self._batches += 1
        *words, own = _distinct(batch, *batch.words())
        *gaps, before = _distinct(batch, *batch.gaps())
        gap_rows = np.array(list(map(self._gap_rows, batch.strings(*gaps))), np.int64).reshape(-1, GAP_FEATURES)
        rows = np.array([own, 2 * rolled(before, -1), 2 * before + 1])
        word_vectors = self._sums(self.index.rows(batch.spaced(*words)))
        return Vectors(word_vectors, self._sums(gap_rows), rows, self._font_vectors, batch.fonts)

    def _sums(self, rows: Places) -> Reals:
        if len(rows) <= _AT_ONCE:
            sums: Reals
            if self._batches > 1:
                sums = np.add.reduce(self._widened.take(rows.T, axis=0))
            else:  # one small batch is not worth converting the whole embedding to float32
                sums = padded(np.add.reduce(self._embedding.take(rows.T, axis=0).astype(np.float32)))
            return sums
        embedding = self._widened
        sums = np.empty((len(rows), embedding.shape[1]), np.float32)
        for start in range(0, len(rows), _AT_ONCE):
            first, *others = rows[start : start + _AT_ONCE].T
            part = embedding.take(first, axis=0, out=sums[start : start + _AT_ONCE], mode="clip")
            for column in others:
                present = column.nonzero()[0]
                if 3 * len(present) > len(column):
                    part += embedding.take(column, axis=0)
                elif len(present):
                    part[present] += embedding.take(column[present], axis=0)
        return sums

    @cached_property
    def _widened(self) -> Reals:
        return padded(self._embedding)


def _distinct(batch: TokenBatch, starts: Places, ends: Places) -> tuple[Places, Places, Places]:
    """As `TokenBatch.distinct`, with each stretch cut to the length that the network sees."""
    return batch.distinct(starts, np.minimum(ends, starts + LONGEST_SHOWN))
