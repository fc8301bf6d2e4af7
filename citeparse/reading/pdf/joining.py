"""Joining printed lines, and mending the addresses that a typesetter broke or stretched."""

import re
from collections.abc import Sequence
from itertools import pairwise

from citeparse.lexicon import Lexicon
from citeparse.reading.plain.mending import Mender

# A typesetter breaks an address wherever the line is full, and not only at its marks.
_OPEN_ADDRESS = re.compile(r"(?:https?://|www\.|\b10\.\d{4,5}/)\S*[\w)(]$")
_REST_OF_ADDRESS = re.compile(
    r"(?! \(?(?:19|20)\d\d\b(?![-./]\d) | (?i:pm[ic]|doi|is[bs]n|arxiv|https?:|www\.) ) (?:\w|\(\d) [^\s,]* \d",
    re.VERBOSE,
)
# To fill a line, biblatex puts space on both sides of an address's marks: http : / / example . org / a - b
_STRETCHED_ADDRESS = re.compile(
    r"""(?: https? \ ? : \ ? / \ ? / \ ? | www (?=\ ?\.) | \b 10 \ ? \. \ ? \d{4,5} (?=\ ?/) )
        (?: (?: \ [./:_=?&\#%~+-] )+ \ ? (?! [A-Z][a-z]+ (?:[:,]|\ \w) | \( ) (?=\S)
          | [/_] \ (?= [a-z\d][\w-]* (?:[./]\w|\ [./]\ ) )
          | \S )+""",
    re.VERBOSE,
)
_LAST_WORD, _FIRST_WORD = re.compile(r"[^\W\d_]*$"), re.compile(r"[^\W\d_]*")
_LONGEST_WORD = 500


class Joiner:
    """Judges the hyphens at the ends of `texts` by those lines, and by how the `others` spell the same words."""

    def __init__(self, texts: Sequence[str], others: Sequence[str], lexicon: Lexicon) -> None:
        spellings = set()
        for above, below in pairwise(texts):
            if (
                above.endswith("-")
                and (left := _LAST_WORD.search(above[-30:-1]))
                and (right := _FIRST_WORD.match(below))
            ):
                spellings |= {f"{left[0]}{right[0]}".lower(), f"{left[0]}-{right[0]}".lower()}
        rest = " ".join(others).lower() if spellings else ""
        spellings = {spelling for spelling in spellings if f" {spelling}" in rest}
        self._mender = Mender.of_texts([*texts, " ".join(sorted(spellings)) or "."], lexicon)

    def join(self, texts: Sequence[str]) -> str:
        done, word = [], texts[0]
        for line in texts[1:]:
            # Only the last word can change, and a paragraph may be of any length.
            cut = max(word.rfind(" ") + 1, len(word) - _LONGEST_WORD)
            done.append(word[:cut])
            word = word[cut:]
            plain = word.rstrip(".,;").isalpha() and word[-1] < "\u3000" and word != "www."
            if (plain and line[0] != "-") or (line.startswith("www.") and not word.endswith("/")):
                word = f"{word} {line}"
            elif _OPEN_ADDRESS.search(word) and _REST_OF_ADDRESS.match(line):
                word += line
            else:
                word = self._mender.join_texts([word, line])
        text = "".join(done) + word
        if "/" in text:
            text = _STRETCHED_ADDRESS.sub(lambda found: found[0].replace(" ", ""), text)
        return text
