"""A page as pieces: runs of words on one baseline with no wide gap. PDFium's glyphs give them, and so does OCR."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from citeparse.reference import Box

_LEFT, _BASE = attrgetter("left"), attrgetter("base")


class Mark(NamedTuple):
    """A stretch of text that is italic, is raised, or links to an address or to a place."""

    start: int
    end: int
    kind: Literal["italic", "raised", "link"]
    target: str | Box | None = None

    def moved(self, by: int) -> "Mark":
        return Mark(max(0, self.start + by), self.end + by, self.kind, self.target)


class Piece(NamedTuple):
    """Distances are in points from the corner of the upright page at which reading begins."""

    text: str
    left: float
    right: float
    base: float
    size: float
    bold: bool
    order: int  # of drawing
    marks: Sequence[Mark] = ()

    @property
    def raised(self) -> bool:
        """Whether it begins with a superscript."""
        return any(mark.start == 0 and mark.kind == "raised" for mark in self.marks)


class Sheet(NamedTuple):
    """A page, turned so that most of its text is upright, and mirrored if that runs from right to left."""

    number: int
    width: float
    height: float
    pieces: list[Piece]
    turns: int = 0  # clockwise quarter turns, from its upright text to the page as a viewer shows it
    mirrored: bool = False

    def box(self, left: float, top: float, right: float, bottom: float) -> Box:
        """Where a viewer shows this part of the upright page."""
        width, height = self.width, self.height
        if self.mirrored:
            left, right = width - right, width - left
        for _ in range(self.turns):
            left, top, right, bottom, width, height = height - bottom, left, height - top, right, height, width
        return Box(
            self.number, round(10 * left) / 10, round(10 * top) / 10, round(10 * right) / 10, round(10 * bottom) / 10
        )


def rows_of(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The pieces by baseline from the top, each row from the left."""
    rows: list[list[Piece]] = []
    anchor = None
    for piece in sorted(pieces, key=_BASE):
        if anchor and piece.base - anchor.base < 0.5 * min(max(piece.size, anchor.size), 1.6 * piece.size):
            rows[-1].append(piece)
            anchor = piece if len(piece.text) > len(anchor.text) else anchor
        else:
            rows.append([anchor := piece])
    for row in rows:
        row.sort(key=_LEFT)
    return rows
