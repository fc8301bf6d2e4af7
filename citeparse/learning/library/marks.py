"""Characters that make a rendered reference show which variable each part of it came from.

A mark opens each part and `CLOSE` ends it, and parts nest. All are from Unicode's private area, so no change of case
touches them.
"""

from typing import NamedTuple

CLOSE = "\ue000"


class MarkedPart(NamedTuple):
    """`variable` is CSL's, or "names" around a list of names, or "organisation" or "family" within one.

    A `cue` is a word of the style's own, such as "pp.", which speaks of the variable but is not its value.
    """

    variable: str
    cue: bool = False


class Marks:
    """Gives each part its mark."""

    def __init__(self) -> None:
        self._marks: dict[MarkedPart, str] = {}
        self.parts: dict[str, MarkedPart] = {}

    def opening(self, variable: str, cue: bool = False) -> str:
        part = MarkedPart(variable, cue)
        mark = self._marks.setdefault(part, chr(ord(CLOSE) + 1 + len(self._marks)))
        self.parts[mark] = part
        return mark
