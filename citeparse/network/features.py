"""What the networks see of a word, of its font and of the gaps beside it, as rows of an embedding table.

A word's vector is the sum of its features' rows. Row 0 is all zeros, and stands for an absent or unknown feature.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import repeat

WORD, PREFIX, SUFFIX, SHAPE, LISTS = range(5)
"""The columns of a word's features; the lists that it is in take the rest."""

WORD_FEATURES = 9
GAP_FEATURES = 4
FONT_NAMES = ("fupright", "fitalic")  # an unknown font has no row, and a model that never saw fonts has neither
LONGEST_SHOWN, AFFIX_LENGTH, SHAPE_LENGTH = 24, 3, 8  # characters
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

    def row(self, name: str) -> int:
        return self._rows.get(name, 0)

    def word_rows(self, word: str, shared_row: Callable[[str], int] | None = None) -> tuple[int, ...]:
        """`shared_row` finds a rare word's row, for a caller that cannot wait for a dict of them all to be made."""
        row = self._rows.get
        own, prefix, suffix, shape = word_names(word)
        folded = own[1:]
        first = row(own) or (shared_row(folded) if shared_row else self._shared_rows.get(folded, 0))
        return first, row(prefix, 0), row(suffix, 0), row(shape, 0), *self.lists.get(folded, NO_LISTS)

    @cached_property
    def font_rows(self) -> list[int]:
        """The row of each font, by its number."""
        return [0, *(self._rows.get(name, 0) for name in FONT_NAMES)]

    def gap_rows(self, gap: str) -> tuple[int, ...]:
        """The gap's features for the word before it, then those for the word after it."""
        return tuple(map(self._rows.get, gap_names(gap), repeat(0)))


def word_names(word: str) -> tuple[str, str, str, str]:
    """The names of a word's own features, in the order of their columns."""
    shown = word[:LONGEST_SHOWN]
    folded = shown.casefold()
    return "w" + folded, "p" + folded[:AFFIX_LENGTH], "s" + folded[-AFFIX_LENGTH:], _shape(character_kinds(shown))


def character_kinds(text: str) -> str:
    """Each letter or digit replaced by the one that stands for its kind."""
    return text.translate(_KINDS)


@lru_cache(maxsize=8192)
def _shape(kinds: str) -> str:
    """Capitals, small letters, digits and scripts, such as `hAaa` for "Smith". A number keeps its length."""
    return "h" + _RUN.sub(r"\1\1", kinds)[:SHAPE_LENGTH]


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
    plain = unicodedata.normalize("NFKC", gap[:LONGEST_SHOWN]).translate(_ALIKE).replace("''", '"')
    marks = list(dict.fromkeys(plain.replace(" ", "")))[: GAP_FEATURES - 1]
    blanks = [""] * (GAP_FEATURES - 1 - len(marks))
    return [name for side in "><" for name in (side + plain, *(f"{side}:{mark}" for mark in marks), *blanks)]
