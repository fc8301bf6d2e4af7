"""The right margin of wrapped text. If the next word would have fitted before it, the line ends a reference."""

import math
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import NamedTuple

from citeparse.reading.plain.lines import Line

_WIDEST = 400  # no page is wider, in characters
_GLYPH = 1.05
_GLYPHS = {
    **dict.fromkeys("ABCDEFGHKLNOPQRSTUVXYZmw&", 1.5),
    **dict.fromkeys("MW—", 2.0),
    **dict.fromkeys(" .,:;'’/ijlt", 0.6),
    **dict.fromkeys("()[]-IJfrs", 0.8),
}
_WORD_WIDTH = 8
_STRONGEST = 12.0
_STRONGEST_TYPESET = 5.0
_DOUBLED = 1.15  # so much longer than a full line are two that pdftotext made one, to mend a broken word
_FULL_LINES = 5  # enough to show the margin by themselves


def is_spaceless(character: str) -> bool:
    """Whether this belongs to Chinese or Japanese, which put no space between words and break a line anywhere."""
    return "\u3000" <= character <= "\u9fff" or "\uff00" <= character <= "\uffef"


def typeset_width(text: str) -> float:
    """Roughly the width in a book typeface, in small letters."""
    double = 0 if text.isascii() else sum(character >= "\u2e80" for character in text)
    return sum(map(_GLYPHS.get, text, repeat(_GLYPH))) + _GLYPH * double


class Margin(NamedTuple):
    """Where lines end, by one way to measure text, and how uncertain that is."""

    measure: Callable[[str], float]
    width: float
    spread: float

    def odds_of_ending(self, line: Line, following: Line) -> float:
        """The log odds that the line ends its reference: high if it stops short, and below 0 if it is full."""
        if not self.is_exact() and line.indent + self.measure(line.text[:_WIDEST]) > _DOUBLED * self.width:
            return 0.0
        room = max(0.0, self.width + 1 - _needed(self.measure, line, following))
        full_by_chance = min(1.0, (_WORD_WIDTH + self.spread) / (self.width + 1))
        weight, most = (4.0, _STRONGEST) if self.is_exact() else (1.5, _STRONGEST_TYPESET)
        return min(most, weight * (room / self.spread) ** 2 + math.log(full_by_chance))

    def is_full(self, line: Line, following: Line) -> bool:
        """Whether the next word may have been moved down for want of room."""
        return self.odds_of_ending(line, following) < 0.5

    def is_exact(self) -> bool:
        """Whether the text was wrapped at a fixed number of columns."""
        return self.measure is len and self.spread < 2

    def cuts_word(self, line: Line, length: int) -> bool:
        """Whether a word of this length fits on no line, and this one stops at the very margin."""
        return self.measure is len and line.indent + len(line.text) == self.width < length


def find_margin(lines: Sequence[Line], continued: Sequence[tuple[Line, Line]]) -> Margin:
    """The margin of these lines, given the pairs whose words show that the first runs on into the second."""
    margins = []
    for measure in (len, typeset_width):
        widths = sorted(line.indent + measure(line.text[:_WIDEST]) for line in lines)
        needs = sorted(_needed(measure, *pair) for pair in continued)
        if len(continued) >= _FULL_LINES:
            full = sorted(line.indent + measure(line.text[:_WIDEST]) for line, _ in continued)
            usual = max(full[len(full) // 3], needs[len(needs) // 4])
            widths = [width for width in widths if width <= _DOUBLED * usual]
        # The extremes are left out: an address that juts out, or a pair that was misjudged.
        jutting = max(len(widths) // 25, len(widths) > 8 and widths[-1] > 1.2 * widths[-2])
        width = widths[-1 - jutting] if widths else 0
        ragged = max(0.0, width + 1 - needs[len(needs) // 12]) if needs else 0.0
        spread = min(ragged, width / 5) + width / (4 + len(needs) ** 2) + 0.7
        margins.append(Margin(measure, width, spread))
    return min(margins, key=lambda margin: margin.spread / (margin.width + 1))


def _needed(measure: Callable[[str], float], line: Line, following: Line) -> float:
    text = following.text[:_WIDEST]
    word = text[:2] if is_spaceless(text[:1]) else text.partition(" ")[0]
    return line.indent + measure(f"{line.text[:_WIDEST]} {word}")
