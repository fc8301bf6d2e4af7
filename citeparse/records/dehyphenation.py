"""Words that a line's end once broke, in a reference that is now one line: `tem- perature`, `clas-sification`."""

import re
from collections.abc import Callable

from citeparse.lexicon import Lexicon
from citeparse.records.lazy import pattern

Knows = Callable[[str], bool]
"""Whether a word, in small letters, has been met before."""

_BREAK = pattern(r"\b([^\W\d_]{2,24}+)-( ?)([^\W\d_]{2,24}+)\b")
_PREFIX_LENGTHS = (2, 3, 4, 5)
_SHORTEST_STEM = 4


def dehyphenate(text: str, knows: Knows, lexicon: Lexicon) -> str:
    """Join two pieces if they make a known word, unless they may be a compound that is spelt with its hyphen."""

    def is_word(letters: str) -> bool:
        return knows(letters) or knows(letters.removesuffix("s"))

    def is_prefixed_word(left: str, right: str) -> bool:
        """As `misconfigu-rations` is, for a model that knows only "configurations"."""
        stems = [left[length:] for length in _PREFIX_LENGTHS if len(left) - length >= _SHORTEST_STEM]
        return bool(stems) and not knows(left) and any(is_word(stem + right) for stem in stems)

    def mended(found: re.Match[str]) -> str:
        left, right = found[1].casefold(), found[3].casefold()
        if found[2]:
            stays = right in lexicon.folded("and_word", "shared_ending_word")
        else:
            stays = left in lexicon.folded("compound_head") or (knows(left) and knows(right))
        joins = found[3].islower() and not stays and (is_word(left + right) or is_prefixed_word(left, right))
        return found[1] + found[3] if joins else found[0]

    return _BREAK.sub(mended, text)
