"""Hiding the middle of a long list of names from the network.

It has learnt from references of ordinary length, and loses its place among dozens of authors. The hidden names get
the tag of those before them. The middle of a text that is still far too long for a reference is hidden too, since the
network needs several kilobytes for each word.
"""

import re
from typing import NamedTuple

from citeparse.reference import Span
from citeparse.text.fonts import Italics

_SEPARATORS = ",;，、；"
_ITEM = rf"(?: \ ? [^\W\d_] (?: [^\W\d_] | [\ .'’-] ){{0,40}} [{_SEPARATORS}] )"
# Items go in pairs, since a name such as "Quill, A.," is two. More are kept at the end, where the title may have begun.
_MIDDLE = rf"(?x) (?<= [{_SEPARATORS}] ) {_ITEM}{{4}} ( (?: {_ITEM}{{2}} ){{6,}} ) (?= {_ITEM}{{8}} )"
_FEWEST_CHARACTERS, _FEWEST_SEPARATORS = 300, 25  # nearly every reference has fewer, and is not searched
_MOST_CHARACTERS = 10_000


class Abridged(NamedTuple):
    """A shortened text, with the place in it and the length of each cut."""

    text: str
    cuts: list[tuple[int, int]]

    def restore(self, spans: list[Span]) -> list[Span]:
        """The spans of the shortened text as spans of the whole one."""
        if not self.cuts:
            return spans
        return [Span(self._restored(start), self._restored(end), label) for start, end, label in spans]

    def shown(self, stretches: Italics) -> Italics:
        """Stretches of the whole text as stretches of the shortened one."""
        for place, length in self.cuts:
            stretches = [(_cut(start, place, length), _cut(end, place, length)) for start, end in stretches]
        return stretches

    def _restored(self, offset: int) -> int:
        return offset + sum(length for place, length in self.cuts if place <= offset)


def _cut(offset: int, place: int, length: int) -> int:
    return offset if offset <= place else max(place, offset - length)


def abridge(text: str) -> Abridged:
    """The text without the middle of each long list.

    >>> len(abridge("Quill A, " * 3000 + "Roe B. Tides.").text) < 300
    True
    """
    if len(text) < _FEWEST_CHARACTERS:
        return Abridged(text, [])
    shown = _without_names(text) if sum(map(text.count, _SEPARATORS)) >= _FEWEST_SEPARATORS else Abridged(text, [])
    if len(shown.text) <= _MOST_CHARACTERS:
        return shown
    half = _MOST_CHARACTERS // 2
    start, end = text.rfind(" ", half // 2, half) + 1 or half, text.find(" ", -half, -half // 2) + 1 or len(text) - half
    return Abridged(text[:start] + text[end:], [(start, end - start)])


def _without_names(text: str) -> Abridged:
    kept, cuts, resumed = "", [], 0
    for found in re.finditer(_MIDDLE, text):
        kept += text[resumed : found.start(1)]
        cuts.append((len(kept), len(found[1])))
        resumed = found.end()
    return Abridged(kept + text[resumed:], cuts)
