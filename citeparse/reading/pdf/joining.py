"""Joining printed lines, with the whole document's vocabulary to judge the hyphens by."""

import re
from collections.abc import Sequence

from citeparse.lexicon import Lexicon
from citeparse.reading.mending import Mender

# A typesetter breaks an address wherever the line is full, and not only at its marks.
_OPEN_ADDRESS = re.compile(r"(?:https?://|www\.|\b10\.\d{4,5}/)\S*[\w)(]$")
_REST_OF_ADDRESS = re.compile(
    r"(?! \(?(?:19|20)\d\d\b(?![-./]\d) | (?i:pm[ic]|doi|is[bs]n|arxiv|https?:|www\.) | \[ ) (?:\w|\(\d) [^\s,]* \d",
    re.VERBOSE,
)
_LONGEST_WORD = 500


class Joiner:
    def __init__(self, texts: Sequence[str], lexicon: Lexicon) -> None:
        self._mender = Mender.of_texts(texts, lexicon)

    def join(self, texts: Sequence[str]) -> str:
        done, word = [], texts[0]
        for line in texts[1:]:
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
                word = self._mender.join_texts([word, line])
        return "".join(done) + word
