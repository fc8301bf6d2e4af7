"""Joining printed lines, with the whole document's vocabulary to judge the hyphens by."""

import re
from collections.abc import Sequence
from itertools import pairwise

from citeparse.reading.layouts import Page
from citeparse.reading.lines import Line
from citeparse.reading.margin import Margin, typeset_width
from citeparse.reading.mending import Mender

# A typesetter breaks an address wherever the line is full, and not only at its marks.
_OPEN_ADDRESS = re.compile(r"(?:https?://|www\.|\b10\.\d{4,5}/)\S*[\w)(]$")
_REST_OF_ADDRESS = re.compile(
    r"(?! \(?(?:19|20)\d\d\b(?![-./]\d) | (?i:pm[ic]|doi|is[bs]n|arxiv|https?:|www\.) | \[ ) (?:\w|\(\d) [^\s,]* \d",
    re.VERBOSE,
)
_LONGEST_WORD = 500


class Joiner:
    def __init__(self, texts: Sequence[str]) -> None:
        self._mender = Mender(Page([_line(text) for text in texts], (), (), Margin(typeset_width, 0.0, 1.0)))

    def join(self, texts: Sequence[str]) -> str:
        done, word = [], texts[0]
        for last, line in pairwise(texts):
            # Only the last word can change, and a paragraph may be of any length.
            cut = max(word.rfind(" ") + 1, len(word) - _LONGEST_WORD)
            done.append(word[:cut])
            word = word[cut:]
            if word.isascii() and word.isalpha() and line[0].isalpha():
                word = f"{word} {line}"
            elif line.startswith("www.") and not word.endswith("/"):
                word = f"{word} {line}"
            elif _OPEN_ADDRESS.search(word) and _REST_OF_ADDRESS.match(line):
                word += line
            else:
                word = self._mender.join(word, _line(last), _line(line))
        return "".join(done) + word


def _line(text: str) -> Line:
    return Line(text, 0, 0, after_blank=False, overlong=False)
