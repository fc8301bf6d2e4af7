"""Hiding the middle of a long list of names from the network.

It has learnt from references of ordinary length, and loses its place among dozens of authors. The hidden names
join the field that holds those before them.
"""

import re
from typing import NamedTuple

from citeparse.reference import Span

_SEPARATORS = ",;，、；"
_ITEM = rf"(?: \ ? [^\W\d_] (?: [^\W\d_] | [\ .'’-] ){{0,40}} [{_SEPARATORS}] )"
# Items go in pairs, since a name such as "Quill, A.," is two. More are kept at the end, where the title may have begun.
_MIDDLE = rf"(?x) (?<= [{_SEPARATORS}] ) {_ITEM}{{4}} ( (?: {_ITEM}{{2}} ){{6,}} ) (?= {_ITEM}{{8}} )"
_FEWEST_CHARACTERS, _FEWEST_SEPARATORS = 300, 25  # nearly every reference has fewer, and is not searched


class Abridged(NamedTuple):
    """A shortened text, with the place in it and the length of each cut."""

    text: str
    cuts: list[tuple[int, int]]

    def restore(self, spans: list[Span]) -> list[Span]:
        """The spans of the shortened text as spans of the whole one."""
        if not self.cuts:
            return spans
        return [Span(self._restored(start), self._restored(end), label) for start, end, label in spans]

    def _restored(self, offset: int) -> int:
        return offset + sum(length for place, length in self.cuts if place <= offset)


def abridge(text: str) -> Abridged:
    """The text without the middle of each long list.

    >>> len(abridge("Quill A, " * 3000 + "Roe B. Tides.").text) < 300
    True
    """
    if len(text) < _FEWEST_CHARACTERS or sum(map(text.count, _SEPARATORS)) < _FEWEST_SEPARATORS:
        return Abridged(text, [])
    kept, cuts, resumed = "", [], 0
    for found in re.finditer(_MIDDLE, text):
        kept += text[resumed : found.start(1)]
        cuts.append((len(kept), len(found[1])))
        resumed = found.end()
    return Abridged(kept + text[resumed:], cuts)
