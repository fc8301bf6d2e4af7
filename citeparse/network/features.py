"""What the networks see of a word and of the gaps beside it, as rows of an embedding table.

A word's vector is the sum of its features' rows. Row 0 is all zeros, and stands for an absent or unknown feature.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from citeparse.text.tokens import Tokens

WORD, PREFIX, SUFFIX, SHAPE, LISTS = range(5)
"""The columns of a word's features; the lists that it is in take the rest."""

WORD_FEATURES = 9
GAP_FEATURES = 4
_LONGEST = 24
_FEWEST = {"w": 3, "p": 6, "s": 6}  # a rarer word, prefix or suffix only lets the network learn a reference by heart
_RUN = re.compile(r"([^9])\1\1+")
_NO_LISTS = (0,) * (WORD_FEATURES - LISTS)
_ALIKE = str.maketrans("“”„«»‘’`「」『』《》〈〉‐‑‒–—―−。、", '"""""\'\'\'""""""""-------.,')


@dataclass
class Vocabulary:
    """The features that a model knows. `names[i]` has row i + 1; `lists` gives each listed word its lists' rows."""

    names: list[str]
    lists: dict[str, list[int]]

    def __len__(self) -> int:
        return len(self.names) + 1

    @cached_property
    def _rows(self) -> dict[str, int]:
        return dict(zip(self.names, range(1, len(self)), strict=True))

    def word_rows(self, word: str) -> tuple[int, ...]:
        row = self._rows.get
        folded = word[:_LONGEST].casefold()
        lists = self.lists.get(folded, _NO_LISTS)
        return row("w" + folded, 0), row("p" + folded[:3], 0), row("s" + folded[-3:], 0), row(_shape(word), 0), *lists

    def gap_rows(self, gap: str) -> tuple[int, ...]:
        """The gap's features for the word before it, then those for the word after it."""
        return tuple(self._rows.get(name, 0) for name in _gap_names(gap))

    def extended(self, references: Iterable[Tokens], lists: Mapping[str, Iterable[Sequence[str]]]) -> "Vocabulary":
        """This vocabulary with the references' recurring features, and with these word lists for its own."""
        words: Counter[str] = Counter()
        gaps: Counter[str] = Counter()
        for tokens in references:
            words.update(set(tokens.words))
            gaps.update(tokens.gaps)
        counts: Counter[str] = Counter()
        for word, count in words.items():
            folded = word[:_LONGEST].casefold()
            counts.update(dict.fromkeys(("w" + folded, "p" + folded[:3], "s" + folded[-3:], _shape(word)), count))
        for gap, count in gaps.items():
            counts.update(dict.fromkeys(filter(None, _gap_names(gap)), count))
        memberships: dict[str, set[str]] = {}
        for name, entries in lists.items():
            for entry in entries:
                for word in entry:
                    memberships.setdefault(word, set()).add(("l" if len(entry) == 1 else "m") + name)
        wanted = {name for name, count in counts.items() if count >= _FEWEST.get(name[0], 2)}.union(
            *memberships.values()
        )
        result = Vocabulary([*self.names, *sorted(wanted - self._rows.keys())], {})
        for word, names in sorted(memberships.items()):  # whole entries ("l") come before parts of longer ones ("m")
            result.lists[word] = [*(result._rows[name] for name in sorted(names)), *_NO_LISTS][: len(_NO_LISTS)]
        return result


def _shape(word: str) -> str:
    """Capitals, small letters, digits and scripts, such as `hAaa` for "Smith"; a number keeps its length."""
    return _shortened(word[:_LONGEST].translate(_KINDS))


@lru_cache(maxsize=8192)
def _shortened(kinds: str) -> str:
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


def _gap_names(gap: str) -> list[str]:
    """The whole gap, and its marks one by one so that an unseen gap still says something."""
    plain = unicodedata.normalize("NFKC", gap[:_LONGEST]).translate(_ALIKE).replace("''", '"')
    marks = list(dict.fromkeys(plain.replace(" ", "")))[: GAP_FEATURES - 1]
    blanks = [""] * (GAP_FEATURES - 1 - len(marks))
    return [name for side in "><" for name in (side + plain, *(f"{side}:{mark}" for mark in marks), *blanks)]
