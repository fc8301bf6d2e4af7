"""What the networks see of a word and of the gaps beside it, as rows of an embedding table.

A word's vector is the sum of its features' rows. Row 0 is all zeros, and stands for an absent or unknown feature.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain, repeat
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

WORD, PREFIX, SUFFIX, SHAPE, LISTS = range(5)
"""The columns of a word's features; the lists that it is in take the rest."""

WORD_FEATURES = 9
GAP_FEATURES = 4
_LONGEST = 24
_SHOWN, _PREFIX, _SUFFIX = itemgetter(slice(_LONGEST)), itemgetter(slice(3)), itemgetter(slice(-3, None))
_FEW = 40  # rare words, which are found sooner by searching the text of them all than by making a table of it
_RUN = re.compile(r"([^9])\1\1+")
NO_LISTS = (0,) * (WORD_FEATURES - LISTS)
_ALIKE = str.maketrans("“”„«»‘’`「」『』《》〈〉‐‑‒–—―−。、", '"""""\'\'\'""""""""-------.,')


@dataclass
class Vocabulary:
    """The features that a model knows. `names[i]` has row i + 1; `lists` gives each listed word its lists' rows.

    Words too rare for a row of their own share one: `kinds` has, for such a row's name, its words with spaces between.
    """

    names: list[str]
    lists: dict[str, list[int]]
    kinds: dict[str, str] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.names) + 1

    @cached_property
    def _rows(self) -> dict[str, int]:
        return dict(zip(self.names, range(1, len(self)), strict=True))

    @cached_property
    def _shared_rows(self) -> dict[str, int]:
        rows: dict[str, int] = {}
        for name, words in self.kinds.items():
            rows.update(zip(words.split(), repeat(self._rows[name])))
        return rows

    def word_rows(self, word: str) -> tuple[int, ...]:
        row = self._rows.get
        own, prefix, suffix, shape = word_names(word)
        first = row(own) or self._shared_rows.get(own[1:], 0)
        return first, row(prefix, 0), row(suffix, 0), row(shape, 0), *self.lists.get(own[1:], NO_LISTS)

    def rows_of_words(self, words: Sequence[str]) -> NDArray[np.int64]:
        """[words, WORD_FEATURES] as `word_rows` gives them, a column at a time, which is far faster."""

        def known(names: Iterable[str]) -> NDArray[np.int64]:
            return np.fromiter(map(self._rows.get, names, repeat(0)), np.int64, len(words))

        rows = np.zeros((len(words), WORD_FEATURES), np.int64)
        shown = list(map(_SHOWN, words))
        folded = list(map(str.casefold, shown))
        rows[:, WORD] = known(map("w".__add__, folded))
        rows[:, PREFIX] = known(map("p".__add__, map(_PREFIX, folded)))
        rows[:, SUFFIX] = known(map("s".__add__, map(_SUFFIX, folded)))
        rows[:, SHAPE] = known(_shapes(shown))
        if rare := np.flatnonzero(rows[:, WORD] == 0).tolist():
            rows[rare, WORD] = self._kinds_of(list(map(folded.__getitem__, rare)))
        if listed := [place for place, word in enumerate(folded) if word in self.lists]:
            rows[listed, LISTS:] = [self.lists[folded[place]] for place in listed]
        return rows

    def _kinds_of(self, words: list[str]) -> list[int]:
        if len(words) > _FEW or "_texts" in vars(self):  # only a first few words are searched for
            return list(map(self._shared_rows.get, words, repeat(0)))
        return [next((row for row, text in self._texts if f" {word} " in text), 0) for word in words]

    @cached_property
    def _texts(self) -> list[tuple[int, str]]:
        return [(self._rows[name], f" {words} ") for name, words in self.kinds.items()]

    def gap_rows(self, gap: str) -> tuple[int, ...]:
        """The gap's features for the word before it, then those for the word after it."""
        return tuple(map(self._rows.get, gap_names(gap), repeat(0)))

    def rows_of_gaps(self, gaps: Sequence[str]) -> NDArray[np.int64]:
        """[2 * gaps, GAP_FEATURES] each gap's two sides."""
        return np.fromiter(chain.from_iterable(map(self.gap_rows, gaps)), np.int64).reshape(-1, GAP_FEATURES)


def word_names(word: str) -> tuple[str, str, str, str]:
    """The names of a word's own features, in the order of their columns."""
    shown = _SHOWN(word)
    folded = shown.casefold()
    return "w" + folded, "p" + _PREFIX(folded), "s" + _SUFFIX(folded), _shortened(shown.translate(_KINDS))


def _shapes(words: Sequence[str]) -> Iterator[str]:
    return map(_shortened, " ".join(words).translate(_KINDS).split(" "))


@lru_cache(maxsize=8192)
def _shortened(kinds: str) -> str:
    """A shape: capitals, small letters, digits and scripts, such as `hAaa` for "Smith". A number keeps its length."""
    return "h" + _RUN.sub(r"\1\1", kinds)[:8]


class _Kinds(dict[int, str]):
    """A table for `str.translate` that fills itself in."""

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, _kind(chr(code))) if code < 0x10000 else _kind(chr(code))


_KINDS = _Kinds()


def _kind(character: str) -> str:
    if character.isdigit():
        return "9"
    if not character.isalpha():
        return character
    script = unicodedata.name(character, "?").split()[0]
    if character.isupper() or character.islower():
        return ("Aa" if script == "LATIN" else "Бб")[character.islower()]
    return {"CJK": "字", "HANGUL": "한", "HIRAGANA": "あ", "KATAKANA": "ア"}.get(script, "x")


def gap_names(gap: str) -> list[str]:
    """The whole gap, and its marks one by one so that an unseen gap still says something."""
    plain = unicodedata.normalize("NFKC", gap[:_LONGEST]).translate(_ALIKE).replace("''", '"')
    marks = list(dict.fromkeys(plain.replace(" ", "")))[: GAP_FEATURES - 1]
    blanks = [""] * (GAP_FEATURES - 1 - len(marks))
    return [name for side in "><" for name in (side + plain, *(f"{side}:{mark}" for mark in marks), *blanks)]
