"""Joining the lines of a paragraph: with a space, or without where a word, range or address was broken."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from citeparse.document import Line
from citeparse.lexicon import Lexicon, fold
from citeparse.readers.addresses import joint
from citeparse.readers.text import SOFT_HYPHEN
from citeparse.records.lazy import pattern
from citeparse.segment.features import Medium
from citeparse.segment.hyphens import Hyphens

_ADDRESS = pattern(r"(?i:https?:|ftp:|www\.|doi\.org|doi:10\.)|\b10\.\d{4,9}/")
_NOT_AN_ADDRESS = pattern(r"[(\[<“\"«]|(?i:https?:)|(?:19|20)\d\d[.,;]?$")
_LEADING_WORD = pattern(r"([^\W\d_]{2,}|p)\b(?![./]\w)([.:,]?$)?")
_PLAIN_WORD = pattern(r"[^\W\d_]+[.,:;]?$")
_REST_OF_ADDRESS = pattern(r"[/.?#&=_%~-]\S|\S*(?:\w[/_=%]|\.(?:pdf|html?|php|aspx?|com|org|edu|gov|net)\b)")
_BROKEN = pattern(
    r"""\w \S* (?<!\.) [-‐‑–—−] \n         # a range, or words that a dash joins
      | \d \n [-–] \d | \w \n -- \w
      | \b 10\. \d* \n \d* / \S             # a DOI, broken in its prefix
      | [\u3000-\u9fff\uff00-\uffef] \n [\u3000-\u9fff\uff00-\uffef]   # Chinese and Japanese have no spaces""",
    re.VERBOSE,
)
# A typesetter breaks an address wherever the line is full, and not only at its marks.
_BROKEN_IN_PRINT = pattern(
    r"""(?: https?:// | www\. | \b10\.\d{4,5}/ ) \S* [\w)(] \n
        (?! \(?(?:19|20)\d\d\b(?![-./]\d) | (?i:pm[ic]|doi|is[bs]n|arxiv|https?:|www\.) ) (?:\w|\(\d) [^\s,]* \d""",
    re.VERBOSE,
)
# To fill a line, biblatex puts space on both sides of an address's marks: http : / / example . org / a - b
_STRETCHED_ADDRESS = pattern(
    r"""(?: https? \ ? : \ ? / \ ? / \ ? | www (?=\ ?\.) | \b 10 \ ? \. \ ? \d{4,5} (?=\ ?/) )
        (?: (?: \ [./:_=?&\#%~+-] )+ \ ? (?! [A-Z][a-z]+ (?:[:,]|\ \w) | \( ) (?=\S)
          | [/_] \ (?= [a-z\d][\w-]* (?:[./]\w|\ [./]\ ) )
          | \S )+""",
    re.VERBOSE,
)
_LONGEST_WORD = 500
_CONTEXT = 20
_NARROWEST = 25  # characters in a column of text


class Joiner:
    """Joins each of some paragraphs in the light of them all, and of how the `others` spell the same words."""

    def __init__(self, paragraphs: Sequence[Sequence[Line]], others: str, medium: Medium, lexicon: Lexicon) -> None:
        self._lexicon, self._printed = lexicon, medium == "print"
        breaks = [pair for lines in paragraphs for pair in pairwise(lines)] if medium == "text" else []
        self._width = max((above.indent + len(above.text) for above, _ in breaks), default=0)
        # A program that wraps at a fixed column moves a word down only if it does not fit.
        early = sum(a.indent + len(a.text) + len(b.text.partition(" ")[0]) < self._width - 1 for a, b in breaks)
        self._in_columns = len(breaks) > 4 + 10 * early
        texts = [line.text for lines in paragraphs for line in lines]
        self._hyphens = cache(lambda: Hyphens(texts, others, lexicon, in_columns=self._in_columns))  # often not needed

    def join(self, lines: Sequence[Line]) -> str:
        done, word = [], lines[0].text
        for above, below in pairwise(lines):
            # Only the last word can change, and a paragraph may be of any length.
            cut = max(word.rfind(" ") + 1, len(word) - _LONGEST_WORD)
            done.append(word[:cut])
            word = self._ending(word[cut:], above, below) + below.text
        text = ("".join(done) + word).replace(SOFT_HYPHEN, "")
        if self._printed and "/" in text:
            return _STRETCHED_ADDRESS.sub(lambda found: found[0].replace(" ", ""), text)
        return text

    def _ending(self, left: str, above: Line, below: Line) -> str:
        """The last word of the text so far, as it must stand before the line below."""
        if not left or left.endswith(SOFT_HYPHEN):
            return left
        if linked := joint(above, below):
            return left[:-1] if linked == "drop" else left
        right = below.text.partition(" ")[0][:_LONGEST_WORD]
        at_margin = above.indent + len(above.text) == self._width > _NARROWEST
        too_long = at_margin and self._width < below.indent + len(left) + len(right) and not _ADDRESS.match(right)
        if _ADDRESS.search(left):
            whole = _continues_address(left, right, too_long, self._announces(right))
            whole = whole or (self._printed and bool(_BROKEN_IN_PRINT.search(f"{left}\n{right}")))
        elif left[-1] in "-‐" and left[-2:-1].isalpha():
            whole = right.rstrip(".") not in self._lexicon.folded("and_word", "shared_ending_word")
            if whole and self._hyphens().is_soft(left[:-1], right):
                return left[:-1]
        else:
            # A typesetter breaks "and/or" at the slash. A program that counts columns only breaks at a space.
            slash = left[-1] == "/" and len(left) > 1 and not self._in_columns
            whole = too_long or slash or bool(_BROKEN.search(f"{left[-_CONTEXT:]}\n{right[:_CONTEXT]}"))
        return left if whole and (left.endswith("/") or not right.startswith("www.")) else f"{left} "

    def _announces(self, word: str) -> bool:
        """Whether this opens a field of its own, as "doi:" and "Accessed" do."""
        if not (found := _LEADING_WORD.match(word)):
            return False
        if found[2] is not None and fold(found[1]) in self._lexicon.folded("access_word", "page_word"):
            return True
        return fold(found[1]) in self._lexicon.folded("identifier_word", "doi_word") and word[found.end(1) :][:1] != "-"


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
