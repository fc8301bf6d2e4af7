"""Telling the hyphen of a compound (self-|aware) from one that only the line's end put there (classi-|fied)."""

import math
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import orjson

from citeparse.lexicon import Lexicon
from citeparse.records.lazy import pattern

WEIGHTS = Path(__file__).with_name("hyphens.json")

_WORD_END = pattern(
    r"""(?: ed | ing | ion | ment | [a-z]{3}(?:ic|al|ar|or) | y | ght | ck | ll | ss | [lnr][dkt] | st | sh | ch
          | [aeiou][^aeiou]e | [^aeiou][clgs]e | [^aeiou]s | um | in | x | w ) $""",
    re.VERBOSE,
)
_SYLLABLE_END = pattern(r"(?: [^aeiou][aiu] | ^(?:con|com|pro|per|dis|de|re|in|im|ex|en|ap|ac|an|un|be) ) $", re.X)
_SUFFIX = pattern(
    r"""(?: [a-z]{0,3} (?: tions? | sions? | ity | ities | ical | ically | ogy | ogies | ics? | ous | ives? )
          | [a-z]? (?: ings? | ments? | ness | [ae]nces? | [ae]nts? | als? | ers? | ors? | ed | ly | ures? | ism | sis
                     | ated? | ized? | able | ble | ies | ry | ty | ia | ian | ung | ungen | ship | ful | less | ware )
    ) $""",
    re.VERBOSE,
)
_WORD = pattern(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LETTERS = pattern(r"[^\W\d_]*")
_NO_VOWEL = pattern(r"[b-df-hj-np-tv-xz]+")
_BROKEN_WORD = pattern(r"\b[^\W\d_]+[-‐]\n(?![A-Z][a-z])[^\W\d_]+")


class Hyphens:
    """Judges line-end hyphens by the look of the two parts and by the rest of their list, and by how the `others`,
    the rest of the document, spell the same word."""

    def __init__(self, lines: Sequence[str], others: str, lexicon: Lexicon, *, in_columns: bool) -> None:
        text, broken = _BROKEN_WORD.subn(" ", "\n".join(lines))
        words = _WORD.findall(text.lower())
        self._heads, self._tails = lexicon.folded("compound_head"), lexicon.folded("compound_tail")
        self._others = others.lower() if broken else ""
        self._function_words = lexicon.folded("function_word")
        self._compounds = {word for word in words if "-" in word}
        self._words = {part for word in words for part in word.split("-")}
        self._odds = _odds_of_typesetting(broken, sum("-" in word for word in words), len(lines), in_columns)

    def is_soft(self, before: str, after: str) -> bool:
        """Whether these two pieces of text, with a hyphen and a line's end between them, meet inside one word."""
        left, right = _LETTERS.findall(before[::-1])[0][::-1], _LETTERS.findall(after)[0]
        capitals = len(left) > 2 and left.isupper() and right.isupper()
        if not (capitals or (left[-1:].islower() and right.islower())) or min(len(left), len(right)) < 2:
            return False
        left, right = left.lower(), right.lower()
        if f"{left}-{right}" in self._compounds or f" {left}-{right}" in self._others:
            return False
        if left + right in self._words or f" {left}{right}" in self._others:
            return True
        if _NO_VOWEL.fullmatch(left) or _NO_VOWEL.fullmatch(right):  # no syllable, so no typesetter's break
            return False
        features = self.features(left, right, "-" in before + after)
        return sum(_weights()[name] * value for name, value in features.items()) + self._odds > 0

    def features(self, left: str, right: str, in_compound: bool) -> dict[str, float]:
        """What is known of a break between these small letters. fitting/hyphens.py fits a weight to each."""
        return {
            "bias": 1,
            "first part": left in self._heads,
            "second part": right in self._tails,
            "a word of the list": len(right) > 3 and right in self._words,
            "ends as a word": len(left) > 3 and bool(_WORD_END.search(left)),
            "ends as a syllable": bool(_SYLLABLE_END.search(left)),
            "bound prefix": left in ("un", "dis", "con", "com", "im", "mis", "en"),
            "suffix": bool(_SUFFIX.match(right)),
            "letters before": min(len(left), 7),
            "letters after": min(len(right), 8),
            "another hyphen": in_compound,  # typesetters break a compound at its own hyphens
            "function word in a compound": in_compound and not self._function_words.isdisjoint((left, right)),
        }


@cache
def _weights() -> dict[str, float]:
    return dict(orjson.loads(WEIGHTS.read_bytes()))


def _odds_of_typesetting(broken: int, compounds: int, lines: int, in_columns: bool) -> float:
    """The log odds that a typesetter made a given break. Without one, only compounds that meet the margin break."""
    by_chance, by_typesetter = 0.1 * compounds + 0.01 * lines + 0.01, 0.06 * lines
    evidence = broken * math.log1p(by_typesetter / by_chance) - by_typesetter
    evidence -= 3 * in_columns  # programs that wrap at a fixed column seldom hyphenate
    typeset = (1 + math.tanh(evidence / 2)) / 2
    return min(1.0, math.log(0.5 * typeset * max(by_typesetter, broken - by_chance) / by_chance + 0.07))
