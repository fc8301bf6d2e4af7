"""Each word's font, from the stretches of its reference that are in italics.

Only a contrast is evidence. So where no word is in italics, or every word is, the fonts count as unknown, as they are
in plain text.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from citeparse.text.keys import Places
from citeparse.text.tokens import Tokens

UNKNOWN, UPRIGHT, ITALIC = range(3)

Italics = Sequence[tuple[int, int]]
"""The start and the end of each stretch of a text that is in italics, in ascending order."""


def word_fonts(starts: Places, ends: Places, italics: Italics) -> Places:
    """The fonts of one reference's words. A word is in italics if its middle is.

    >>> word_fonts(np.array([0, 7, 13]), np.array([5, 12, 17]), [(6, 14)]).tolist() == [UPRIGHT, ITALIC, UPRIGHT]
    True
    """
    middles = (starts + ends - 1) // 2
    italic = np.zeros(len(middles), bool)
    for first, last in np.searchsorted(middles, italics).reshape(-1, 2).tolist():
        italic[first:last] = True
    if italic.all() or not italic.any():
        return np.full(len(italic), UNKNOWN)
    return np.where(italic, ITALIC, UPRIGHT)


def with_italics(tokens: Tokens, italics: Italics) -> Tokens:
    if not (italics and tokens):
        return tokens
    starts, ends = np.array(tokens.offsets()).T
    return replace(tokens, fonts=word_fonts(starts, ends, italics).tolist())
