"""Lists that have lost their line ends. The text is cut wherever a reference might end, and the network chooses."""

import re
from collections.abc import Sequence
from itertools import pairwise

from citeparse.document import Line
from citeparse.lexicon import Lexicon
from citeparse.records.lazy import pattern
from citeparse.segment.features import features_of
from citeparse.segment.network import BEGINS, outputs_of
from citeparse.segment.numbering import YEAR

# After a stop, a number or an address, but not after an initial or a label, and before a capital, a label or a dash.
_POSSIBLE_END = pattern(
    r"""(?: [.。] (?<! \b[A-Z]\. ) (?<! ^\d\. ) (?<! \.\ \d\. ) (?<! \.\ \d\d\. ) | [;)/\d] )
        \ (?= [^\W\d_a-z] | \[\w+\] | \(?\d{1,3}[.)]\ ?[^\W\d] | [—_-]{3} )""",
    re.VERBOSE,
)
_SHORTEST = 25  # characters in a reference


def pieces_of(text: str) -> list[tuple[int, str]]:
    """Each piece, with its offset."""
    starts = [0, *(found.end() for found in _POSSIBLE_END.finditer(text)), len(text)]
    return [(start, text[start:end].strip()) for start, end in pairwise(starts)]


def references_in(text: str, lexicon: Lexicon) -> list[str]:
    """The dated references that stand one after another in a line."""
    years = [found.start() for found in YEAR.finditer(text) if text[found.start() - 1] not in "./" or not found.start()]
    if len(years) < 2:  # beside those within addresses
        return [text]
    pieces, starts = pieces_of(text), [0]
    latest = min(years[-1], len(text) - _SHORTEST)
    if not any(years[0] < start <= latest for start, _ in pieces):
        return [text]
    odds = outputs_of(features_of([Line(piece, 0) for _, piece in pieces], "pieces", lexicon))[:, BEGINS]
    for (start, _), begins in zip(pieces, odds, strict=True):
        if begins > 0 and starts[-1] + _SHORTEST <= start <= latest and YEAR.search(text, starts[-1], start):
            starts.append(start)
    return [text[start:end].rstrip("; ") for start, end in pairwise(starts)] + [text[starts[-1] :]]


def runs_on(texts: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether most of the text is in lines that hold several references."""
    long = [text for text in texts if len(YEAR.findall(text)) > 1]
    enough = 2 * sum(map(len, texts)) / 3
    if sum(map(len, long)) <= enough:
        return False
    cut = [parts for text in long if len(parts := references_in(text, lexicon)) > 1]
    gained = sum(map(len, cut)) - len(cut)
    return sum(len(part) + 1 for parts in cut for part in parts) > enough and gained >= len(texts)
