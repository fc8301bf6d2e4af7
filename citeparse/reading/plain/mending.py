"""Joining the lines of a reference: with a space, or without where a word, range or address was broken."""

import re
from collections.abc import Sequence
from itertools import pairwise

from citeparse.lexicon import Lexicon, fold
from citeparse.reading.plain.hyphens import Hyphens
from citeparse.reading.plain.lines import SOFT_HYPHEN, Line
from citeparse.reading.plain.margin import Margin, is_spaceless, typeset_width

_ADDRESS = re.compile(r"(?i:https?:|ftp:|www\.|doi\.org|doi:10\.)|\b10\.\d{4,9}/")
_NOT_AN_ADDRESS = re.compile(r"[(\[<“\"«]|(?i:https?:)|(?:19|20)\d\d[.,;]?$")
_LEADING_WORD = re.compile(r"([^\W\d_]{2,}|p)\b(?![./]\w)([.:,]?$)?")
_PLAIN_WORD = re.compile(r"[^\W\d_]+[.,:;]?$")
_REST_OF_ADDRESS = re.compile(r"[/.?#&=_%~-]\S|\S*(?:\w[/_=%]|\.(?:pdf|html?|php|aspx?|com|org|edu|gov|net)\b)")
_BROKEN = re.compile(
    r"""\w \S* (?<!\.) [-‐‑–—−] \n         # a range, or words that a dash joins
      | \d \n [-–] \d | \w \n -- \w
      | \b 10\. \d* \n \d* / \S             # a DOI, broken in its prefix""",
    re.VERBOSE,
)
_LONGEST_WORD = 500
_CONTEXT = 20


class Mender:
    """Joins lines in the light of their page: its vocabulary and its margin."""

    def __init__(self, texts: Sequence[str], lexicon: Lexicon, margin: Margin) -> None:
        self._margin, self._lexicon = margin, lexicon
        self._hyphens = Hyphens(texts, lexicon, in_columns=margin.is_exact())

    @classmethod
    def of_texts(cls, texts: Sequence[str], lexicon: Lexicon) -> "Mender":
        """For lines whose margin is not known."""
        return cls(texts, lexicon, Margin(typeset_width, 0.0, 1.0))

    def join_texts(self, texts: Sequence[str]) -> str:
        """These lines, none of them blank, as one text."""
        done, text = [], texts[0]
        for last, line in pairwise(map(_line, texts)):
            # Only the last word can change, and a paragraph may be of any length.
            joined = self.join(text, last, line)
            done.append(joined[:-_LONGEST_WORD])
            text = joined[-_LONGEST_WORD:]
        return "".join(done) + text

    def join(self, text: str, last: Line, line: Line) -> str:
        """The text, which ends with the line `last`, continued by `line`."""
        left, right = text[-_LONGEST_WORD:].rpartition(" ")[2], line.text.partition(" ")[0][:_LONGEST_WORD]
        too_long = self._margin.cuts_word(last, line.indent + len(left) + len(right)) and not _ADDRESS.match(right)
        if left.endswith(SOFT_HYPHEN):
            return text[:-1] + line.text
        if _ADDRESS.search(left):
            whole = _continues_address(left, right, too_long, self._announces(right))
        elif left[-1] in "-‐" and left[-2:-1].isalpha():
            whole = right.rstrip(".") not in self._lexicon.folded("and_word", "shared_ending_word")
            if whole and self._hyphens.is_soft(left[:-1], right):
                return text[:-1] + line.text
        else:
            # A typesetter breaks "and/or" at the slash. A program that counts columns only breaks at a space.
            slash = left[-1] == "/" and len(left) > 1 and not self._margin.is_exact()
            spaceless = is_spaceless(left[-1]) and is_spaceless(right[0])
            whole = too_long or slash or spaceless or bool(_BROKEN.search(f"{left[-_CONTEXT:]}\n{right[:_CONTEXT]}"))
        return text + line.text if whole else f"{text} {line.text}"

    def _announces(self, word: str) -> bool:
        """Whether this opens a field of its own, as "doi:" and "Accessed" do."""
        if not (found := _LEADING_WORD.match(word)):
            return False
        if found[2] is not None and fold(found[1]) in self._lexicon.folded("access_word", "page_word"):
            return True
        return fold(found[1]) in self._lexicon.folded("identifier_word", "doi_word") and word[found.end(1) :][:1] != "-"


def _line(text: str) -> Line:
    return Line(text, 0, 0, after_blank=False, overlong=False)


def _continues_address(left: str, right: str, too_long: bool, announced: bool) -> bool:
    if left.endswith(("-", "_", "=", "?", "&", "%", "#", "~", "://", "www.", "doi.org/")):
        return True
    if left.endswith((",", ";", ">", "]", ").")) or announced or _NOT_AN_ADDRESS.match(right):
        return False
    if _REST_OF_ADDRESS.match(right):
        return True
    if _PLAIN_WORD.match(right) and right.istitle():
        return False
    if left.endswith("."):
        return right[0].islower() or right[0].isdigit() or too_long
    return too_long or (left.endswith("/") and right[0].isalnum())
