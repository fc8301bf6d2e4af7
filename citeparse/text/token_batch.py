"""The words of many references as places in one text, which spares a string for each word and gap.

The texts are joined, with a line feed after each that counts as a word. So gaps and words alternate throughout: gap i
stands before word i, and gap i + 1 after it.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate, chain, pairwise, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from citeparse.reference import Span
from citeparse.text.fonts import UNKNOWN, Italics, word_fonts
from citeparse.text.keys import LONGEST_KEYED, Codes, Places, codes_of, distinct, keys_of, rolled
from citeparse.text.tokens import Tokens, common_characters, divide_gap, may_have_odd_words, split

_GAP, _LETTER, _DIGIT, _AMPERSAND, _UNCOMMON = range(5)
FEW_WORDS = 100
"""With fewer, the overhead of NumPy outweighs its speed, and they are handled as strings."""
_FEWEST = 12  # fewer texts than this are tokenized faster one by one


class TokenBatch(Sequence[Tokens]):
    """`bounds` has the place in `text` of each gap and word in turn, and then its length."""

    def __init__(self, texts: Sequence[str], codes: Codes, bounds: Places) -> None:
        self.text, self.codes, self._bounds = _joined(texts), codes, bounds
        self._ends = _ends_of(texts)
        feeds = bounds[2::2].searchsorted(self._ends, "right")
        self.firsts: Places = np.concatenate(([0], feeds + 1))[:-1]  # the number of each text's first word
        self.lengths: Places = feeds - self.firsts
        self.fonts: Places | None = None  # of each word, if any text's are known

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, index: Any) -> Any:
        first = 2 * self.firsts[index]
        bounds = self._bounds[first : first + 2 * self.lengths[index] + 2].tolist()
        parts = [self.text[start:end] for start, end in pairwise(bounds)]
        fonts = () if self.fonts is None else self.fonts[self._words_of(index)].tolist()
        return Tokens(self.text[bounds[0] : bounds[-1]], parts[1::2], parts[0::2], fonts)

    def set_italics(self, italics: Mapping[int, Italics]) -> None:
        """Take the fonts of some texts, each given by its index, from their stretches in italics."""
        starts, ends = self.words()
        for index, stretches in italics.items():
            own, origin = self._words_of(index), self._bounds[2 * self.firsts[index]]
            self.set_fonts(index, word_fonts(starts[own] - origin, ends[own] - origin, stretches))

    def set_fonts(self, index: int, fonts: Sequence[int] | Places) -> None:
        if self.fonts is None:
            self.fonts = np.full(len(self._bounds) // 2, UNKNOWN)
        self.fonts[self._words_of(index)] = fonts

    def _words_of(self, index: int) -> slice:
        return slice(self.firsts[index], self.firsts[index] + self.lengths[index])

    @cached_property
    def openings(self) -> NDArray[np.bool_]:
        """Whether each word, the line feeds left out, is the first of its text."""
        opens = np.zeros(self.lengths.sum() + 1, bool)
        opens[self.lengths.cumsum() - self.lengths] = True
        return opens[:-1]

    def words(self) -> tuple[Places, Places]:
        """Where each starts and ends."""
        return self._bounds[1::2], self._bounds[2::2]

    def gaps(self) -> tuple[Places, Places]:
        """Where each starts and ends."""
        return self._bounds[:-1:2], self._bounds[1::2]

    def word(self, reference: int, place: int) -> str:
        at = 2 * (self.firsts[reference] + place) + 1
        return self.text[self._bounds[at] : self._bounds[at + 1]]

    def spaced(self, starts: Places, ends: Places) -> str:
        """These words with a space between each two, and no string made for each."""
        sizes = ends - starts + 1
        after = sizes.cumsum()
        codes = self.codes.take(np.arange(after[-1]) + (starts - after + sizes).repeat(sizes), mode="clip")
        codes[after - 1] = ord(" ")
        return str(codes[:-1].tobytes(), "utf-32-le", "surrogatepass")

    def strings(self, starts: Places, ends: Places) -> list[str]:
        text = self.text
        return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]

    def distinct(self, starts: Places, ends: Places) -> tuple[Places, Places, Places]:
        """The starts and ends of these stretches without repeats, and the index of each stretch among those.

        A few are all kept, since looking for repeats would take longer than they do.
        """
        if len(starts) < FEW_WORDS:
            return starts, ends, np.arange(len(starts))
        keys = np.where(ends - starts > LONGEST_KEYED, starts.astype(np.uint64), keys_of(self.codes, starts, ends))
        examples, alike = distinct(keys)
        return starts[examples], ends[examples], alike

    def spans(self, references: Places, words: Places, labels: Iterable[str]) -> tuple[list[list[Span]], Codes]:
        """Each text's fields as `Tokens.spans` gives them, and the last character of each field.

        The arguments give each field's text, first word in that text, and label, in order.
        """
        starts, ends = (side[self.firsts[references] + words] for side in self.gaps())
        *gaps, alike = self.distinct(starts, ends)
        divided = np.array(list(map(divide_gap, self.strings(*gaps))), np.int64)
        closed, opened = starts + divided.reshape(-1, 2)[alike].T
        origins, leads = self._bounds[2 * self.firsts[references]], words == 0
        closed = np.where(rolled(leads, -1), self._ends[references], rolled(closed, -1))
        fields = zip(np.where(leads, 0, opened - origins).tolist(), (closed - origins).tolist(), labels, strict=True)
        spans = list(map(tuple.__new__, repeat(Span), fields))  # far faster than Span(...)
        cuts = np.searchsorted(references, np.arange(len(self) + 1)).tolist()
        return [spans[start:end] for start, end in pairwise(cuts)], self.codes[closed - 1]


def batch_of(references: Sequence[Tokens]) -> TokenBatch:
    """References that are already tokenized."""
    if isinstance(references, TokenBatch):
        return references
    rows = [list(chain.from_iterable(zip(each.gaps, [*each.words, "\n"], strict=True))) for each in references]
    texts = ["".join(row[:-1]) for row in rows]
    batch = TokenBatch(texts, codes_of(_joined(texts)), np.cumsum([0, *map(len, chain.from_iterable(rows))]))
    for index, tokens in enumerate(references):
        if tokens.fonts:
            batch.set_fonts(index, tokens.fonts)
    return batch


def tokenize_all(texts: Sequence[str]) -> TokenBatch:
    """The same words as `tokenize` finds in each text. It is left only those with addresses or uncommon characters.

    >>> [tokens.words for tokens in tokenize_all(["O'Neill 2009a", "", "www.tides.org (海)"])]
    [["O'Neill", '2009a'], [], ['www.tides.org', '海']]
    """
    codes = codes_of(_joined(texts))
    if len(texts) < _FEWEST:
        sizes = (len(part) for text in texts for part in (*split(text), "\n"))
        return TokenBatch(texts, codes, np.fromiter(accumulate(sizes, initial=0), np.int64))
    ends, kinds = _ends_of(texts), _kinds().take(codes, mode="clip")
    origins = np.append(0, ends + 1)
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
    return TokenBatch(texts, codes, np.sort(np.concatenate([plain, others, ends, origins]), kind="stable"))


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


def _ends_of(texts: Sequence[str]) -> Places:
    """Where the line feed after each stands."""
    ends: Places = (np.fromiter(map(len, texts), np.int64, len(texts)) + 1).cumsum() - 1
    return ends
