"""The signs of a reference that every reader looks for."""

import re

YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)")
BULLET = re.compile(r"^[•·▪■◦●○‣⁃►\uf000-\uf0ff] ?(?=.)")  # the last are a symbol font's

_BEYOND_ASCII = re.compile(r"[^\W\x00-\x7f]")


def as_latin(text: str) -> str:
    """The text with X, x or 字 for each letter beyond ASCII, so that short patterns serve every script.

    >>> as_latin("Šimek, Ж. 王五")
    'Ximek, X. 字字'
    """
    return text if text.isascii() else _BEYOND_ASCII.sub(_stand_in, text)


def _stand_in(found: re.Match[str]) -> str:
    c = found[0]
    return c if not c.isalpha() else "X" if c.isupper() else "x" if c.islower() else "字"
