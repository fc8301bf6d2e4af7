"""The words of many references as places in one text, which spares a string for each word and gap.

The texts are joined, with a line feed after each that counts as a word. So gaps and words alternate throughout: gap i
stands before word i, and gap i + 1 after it.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from citeparse.reference import Span
from citeparse.text.fonts import UNKNOWN, Italics, word_fonts
from citeparse.text.keys import Codes, Places, codes_of, distinct, keys_of
from citeparse.text.tokens import Tokens, common_characters, divide_gap, may_have_odd_words, split

_GAP, _LETTER, _DIGIT, _AMPERSAND, _UNCOMMON = range(5)
_FEW_WORDS = 500  # with fewer, looking for repeats takes longer than the repeats do
_FEWEST = 12  # fewer texts than this are tokenized faster one by one

Distinct = tuple[list[str], Places | slice]
"""Strings, and the index that gives each word or gap of a batch its own."""


class TokenBatch(Sequence[Tokens]):
    """`bounds` has the place in `text` of each gap and word in turn, and then its length."""

    def __init__(self, texts: Sequence[str], bounds: Places) -> None:
        self.text, self._bounds, self._origins = _joined(texts), bounds, _origins_of(texts)
        edges = bounds[::2].searchsorted(self._origins)
        self.firsts: Places = edges[:-1]  # the number of each text's first word
        self.feeds: Places = edges[1:] - 1  # and of its line feed
        self.lengths: Places = self.feeds - self.firsts
        self.fonts: Places | None = None  # of each word, if any text's are known

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, index: Any) -> Any:
        first = 2 * self.firsts[index]
        bounds = self._bounds[first : first + 2 * self.lengths[index] + 2].tolist()
        parts = [self.text[start:end] for start, end in pairwise(bounds)]
        fonts = () if self.fonts is None else self.fonts[self.words_of(index)].tolist()
        return Tokens(self.text[bounds[0] : bounds[-1]], parts[1::2], parts[0::2], fonts)

    def set_italics(self, italics: Mapping[int, Italics]) -> None:
        """Take the fonts of some texts, each given by its index, from their stretches in italics."""
        for index, stretches in italics.items():
            starts, ends = self.words()
            own, origin = self.words_of(index), self._origins[index]
            self.set_fonts(index, word_fonts(starts[own] - origin, ends[own] - origin, stretches))

    def set_fonts(self, index: int, fonts: Sequence[int] | Places) -> None:
        if self.fonts is None:
            self.fonts = np.full(len(self._bounds) // 2, UNKNOWN)
        self.fonts[self.words_of(index)] = fonts

    def words_of(self, index: int) -> slice:
        """The numbers of a text's words."""
        return slice(self.firsts[index], self.feeds[index])

    def words(self) -> tuple[Places, Places]:
        """Where each starts and ends."""
        return self._bounds[1::2], self._bounds[2::2]

    def gaps(self) -> tuple[Places, Places]:
        """Where each starts and ends."""
        return self._bounds[:-1:2], self._bounds[1::2]

    def distinct(self, longest: int) -> tuple[Distinct, Distinct]:
        """The words, and the gaps, with few repeats. Each is cut to so many characters, at most `LONGEST_KEYED`."""
        starts = self._bounds[:-1]
        ends = np.minimum(self._bounds[1:], starts + longest)
        if len(starts) < 2 * _FEW_WORDS:
            parts = self._strings(starts, ends)
            return (parts[1::2], slice(None)), (parts[::2], slice(None))
        codes = codes_of(self.text)

        def without_repeats(starts: Places, ends: Places) -> Distinct:
            examples, alike = distinct(keys_of(codes, starts, ends))
            return self._strings(starts[examples], ends[examples]), alike

        return without_repeats(starts[1::2], ends[1::2]), without_repeats(starts[::2], ends[::2])

    def _strings(self, starts: Places, ends: Places) -> list[str]:
        text = self.text
        return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]

    def spans(self, references: Places, words: Places, labels: Sequence[str]) -> list[list[Span]]:
        """Each text's fields as `Tokens.spans` gives them, from each field's text, first word and label, in order."""
        text, origins, new = self.text, self._origins, tuple.__new__  # which is far faster than Span(...)
        spans: list[list[Span]] = [[] for _ in origins[1:]]
        # Backwards, since the gap before a field says where the field before it ends.
        starts, ends = (side[words[::-1]].tolist() for side in self.gaps())
        current = origin = closed = -1
        for reference, label, start, end in zip(references[::-1].tolist(), labels[::-1], starts, ends, strict=True):
            if reference != current:
                current, origin = reference, origins[reference]
                closed = origins[reference + 1] - 1 - origin
            if start == origin:
                spans[reference].append(new(Span, (0, closed, label)))
                spans[reference].reverse()
            else:
                closing, opening = divide_gap(text[start:end])
                spans[reference].append(new(Span, (start - origin + opening, closed, label)))
                closed = start - origin + closing
        return spans


def batch_of(references: Sequence[Tokens]) -> TokenBatch:
    """References that are already tokenized."""
    if isinstance(references, TokenBatch):
        return references
    rows = [list(chain.from_iterable(zip(each.gaps, [*each.words, "\n"], strict=True))) for each in references]
    texts = ["".join(row[:-1]) for row in rows]
    batch = TokenBatch(texts, np.cumsum([0, *map(len, chain.from_iterable(rows))]))
    for index, tokens in enumerate(references):
        if tokens.fonts:
            batch.set_fonts(index, tokens.fonts)
    return batch


def tokenize_all(texts: Sequence[str]) -> TokenBatch:
    """The same words as `tokenize` finds in each text. It is left only those with addresses or uncommon characters.

    >>> [tokens.words for tokens in tokenize_all(["O'Neill 2009a", "", "www.tides.org (海)"])]
    [["O'Neill", '2009a'], [], ['www.tides.org', '海']]
    """
    if len(texts) < _FEWEST:
        parts = chain.from_iterable([[*split(text), "\n"] for text in texts])
        return TokenBatch(texts, np.fromiter(accumulate(map(len, parts), initial=0), np.int64))
    codes, origins = codes_of(_joined(texts)), np.array(_origins_of(texts))
    ends, kinds = origins[1:] - 1, _kinds().take(codes, mode="clip")
    odd = {index for index, text in enumerate(texts) if may_have_odd_words(text)}
    odd.update(np.searchsorted(ends, np.flatnonzero(kinds == _UNCOMMON)).tolist())
    for index in odd:
        kinds[origins[index] : ends[index]] = _GAP
    plain = _plain_bounds(codes, kinds)
    # Each text's parts and its line feed, after a leap from the end of the odd text before it.
    chosen = sorted(odd)
    rows = [list(map(len, split(texts[index]))) for index in chosen]
    for row, leap in zip(rows, (origins[chosen] - np.append(0, ends[chosen])[:-1]).tolist(), strict=True):
        row[0] += leap
    counts = np.fromiter(map(len, rows), np.int64, len(rows))
    others = np.delete(np.fromiter(chain.from_iterable(rows), np.int64).cumsum(), counts.cumsum() - 1)
    return TokenBatch(texts, np.sort(np.concatenate([plain, others, ends, origins]), kind="stable"))


def _plain_bounds(codes: Codes, kinds: NDArray[np.uint8]) -> Places:
    """The start and end of each word: a run of letters or of digits, or a few such runs, or "&"."""
    changes = np.flatnonzero((kinds[1:] != kinds[:-1]) | (kinds[1:] == _AMPERSAND)) + 1
    runs = np.append(0, changes)
    worded = np.flatnonzero(kinds.take(runs[:-1]) != _GAP)  # the last run has a line feed, and so is a gap
    starts, ends = runs.take(worded), runs.take(worded + 1)
    kind, distance = kinds.take(starts), starts[1:] - ends[:-1]
    joins = np.zeros(len(starts) + 1, bool)  # whether each run continues the word before it
    suffixes = np.flatnonzero((distance == 0) & (kind[:-1] == _DIGIT) & (ends[1:] - starts[1:] <= 2)) + 1
    letters = codes[np.stack([starts[suffixes], ends[suffixes] - 1])]
    joins[suffixes] = ((letters >= ord("a")) & (letters <= ord("z"))).all(0)  # 2009a, 5th
    marks = codes.take(ends[:-1])
    apostrophes = (distance == 1) & ((marks == ord("'")) | (marks == ord("’")))
    joins[1:-1] |= apostrophes & (kind[:-1] == _LETTER) & (kind[1:] == _LETTER) & ~joins[:-2]
    return np.stack([starts[~joins[:-1]], ends[~joins[1:]]], axis=1).ravel()


@cache
def _kinds() -> NDArray[np.uint8]:
    """The kind of each character. The last stands for all beyond."""
    common, letters = common_characters()
    kinds = np.full(ord(max(common)) + 2, _UNCOMMON, np.uint8)
    for kind, characters in {_GAP: common + "\n", _LETTER: letters, _DIGIT: "0123456789", _AMPERSAND: "&"}.items():
        kinds[codes_of(characters)] = kind
    return kinds


def _joined(texts: Sequence[str]) -> str:
    return "\n".join([*texts, ""])


def _origins_of(texts: Sequence[str]) -> list[int]:
    """Where each begins once they are joined, and then the length of the whole."""
    return list(accumulate([len(text) + 1 for text in texts], initial=0))
