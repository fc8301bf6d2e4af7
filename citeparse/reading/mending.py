"""Joining the lines of a reference: with a space, or without where a word, range or address was broken."""

import re

from citeparse.reading.hyphens import Hyphens
from citeparse.reading.layouts import Page
from citeparse.reading.lines import SOFT_HYPHEN, Line
from citeparse.reading.margin import is_spaceless

_ADDRESS = re.compile(r"(?i:https?:|ftp:|www\.|doi\.org|doi:10\.)|\b10\.\d{4,9}/")
_NOT_AN_ADDRESS = re.compile(
    r"""[(\[<“"«]
      | (?i: https?: | (?:doi|arxiv|isbn|issn|pmid|pmcid|url) \b (?![./]\w) )
      | (?i: accessed | retrieved | last | cited | visited | viewed | consult\w+ | acesso | abgerufen | pp? ) [.:,]? $
      | (?:19|20)\d\d [.,;]? $""",
    re.VERBOSE,
)
_PLAIN_WORD = re.compile(r"[^\W\d_]+[.,:;]?$")
_REST_OF_ADDRESS = re.compile(r"[/.?#&=_%~-]\S|\S*(?:\w[/_=%]|\.(?:pdf|html?|php|aspx?|com|org|edu|gov|net)\b)")
_BROKEN = re.compile(
    r"""\w \S* (?<!\.) [-‐‑–—−] \n         # a range, or words that a dash joins
      | \d \n [-–] \d | \w \n -- \w
      | \b 10\. \d* \n \d* / \S             # a DOI, broken in its prefix""",
    re.VERBOSE,
)
_AFTER_OPEN_HYPHEN = frozenset({"and", "or", "to", "und", "oder", "bzw.", "et", "ou", "и", "&"})  # pre- and post-war
_LONGEST_WORD = 500
_CONTEXT = 20


class Mender:
    """Joins lines in the light of their page: its vocabulary and its margin."""

    def __init__(self, page: Page) -> None:
        self._margin = page.margin
        self._hyphens = Hyphens([line.text for line in page.lines], in_columns=page.margin.is_exact())

    def join(self, text: str, last: Line, line: Line) -> str:
        """The text, which ends with the line `last`, continued by `line`."""
        left, right = text[-_LONGEST_WORD:].rpartition(" ")[2], line.text.partition(" ")[0][:_LONGEST_WORD]
        too_long = self._margin.cuts_word(last, line.indent + len(left) + len(right)) and not _ADDRESS.match(right)
        if left.endswith(SOFT_HYPHEN):
            return text[:-1] + line.text
        if _ADDRESS.search(left):
            whole = _continues_address(left, right, too_long)
        elif left[-1] in "-‐" and left[-2:-1].isalpha():
            whole = right not in _AFTER_OPEN_HYPHEN
            if whole and self._hyphens.is_soft(left[:-1], right):
                return text[:-1] + line.text
        else:
            # A typesetter breaks "and/or" at the slash. A program that counts columns only breaks at a space.
            slash = left[-1] == "/" and len(left) > 1 and not self._margin.is_exact()
            spaceless = is_spaceless(left[-1]) and is_spaceless(right[0])
            whole = too_long or slash or spaceless or bool(_BROKEN.search(f"{left[-_CONTEXT:]}\n{right[:_CONTEXT]}"))
        return text + line.text if whole else f"{text} {line.text}"


def _continues_address(left: str, right: str, too_long: bool) -> bool:
    if left.endswith(("-", "_", "=", "?", "&", "%", "#", "~", "://", "www.", "doi.org/")):
        return True
    if left.endswith((",", ";", ">", "]", ").")) or _NOT_AN_ADDRESS.match(right):
        return False
    if _REST_OF_ADDRESS.match(right):
        return True
    if _PLAIN_WORD.match(right) and right.istitle():
        return False
    if left.endswith("."):
        return right[0].islower() or right[0].isdigit() or too_long
    return too_long or (left.endswith("/") and right[0].isalnum())
