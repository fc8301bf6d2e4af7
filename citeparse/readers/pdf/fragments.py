"""Measuring a page's fragments: its words, cut again wherever the font, the size or the baseline may change."""

from typing import NamedTuple

import numpy as np

from citeparse.readers.pdf.glyphs import END_HYPHEN, Flags, Glyphs, Indices, Numbers, codes_of

_SMALLEST = 2.5  # size that can be meant
_IS_SPACE = np.array([chr(code).isspace() for code in range(0x3002)])


class Frame(NamedTuple):
    """From the PDF's coordinates to those of the upright page, which is the cropped page turned clockwise."""

    crop: tuple[float, ...]
    turns: int

    def size(self) -> tuple[float, float]:
        width, height = self.crop[2] - self.crop[0], self.crop[3] - self.crop[1]
        return (height, width) if self.turns % 2 else (width, height)

    def points(self, points: Numbers) -> tuple[Numbers, Numbers]:
        left, bottom, right, top = self.crop
        x, y = points.T
        from_edges = x - left, y - bottom, right - x, top - y
        return from_edges[self.turns], from_edges[self.turns - 1]

    def edges(self, boxes: Numbers) -> tuple[Numbers, Numbers, Numbers, Numbers]:
        """The left, top, right and bottom edges of boxes that are given by two opposite corners."""
        (x1, y1), (x2, y2) = self.points(boxes[:, :2]), self.points(boxes[:, 2:])
        return np.minimum(x1, x2), np.minimum(y1, y2), np.maximum(x1, x2), np.maximum(y1, y2)


class Fragments(NamedTuple):
    """Each array has one value for each fragment, in the order of drawing."""

    frame: Frame
    firsts: Indices  # of its characters
    lasts: Indices
    left: Numbers
    right: Numbers
    base: Numbers
    size: Numbers
    bold: Flags
    italic: Flags
    upright: Flags  # it runs in the direction of most of the page, as stamps do not


def measure(glyphs: Glyphs, text: str) -> Fragments | None:
    """None if the page has no text."""
    firsts, lasts, objects = _cut(glyphs, text)
    if not len(firsts):
        return None
    # What a text object's fragments have in common is asked for once.
    opens = np.concatenate(([True], objects[1:] != objects[:-1]))
    owner = np.cumsum(opens) - 1
    size, angle, slant = (values[owner] for values in glyphs.transforms(firsts[opens]))
    fonts = glyphs.fonts(firsts[opens])
    bold = np.array([font.bold for font in fonts])[owner]
    italic = np.array([font.italic for font in fonts])[owner] | (slant > 0.1)

    turns = int(np.bincount(np.rint(angle).astype(int) % 4, lasts - firsts + 1).argmax())
    frame = Frame(glyphs.page.get_bbox(), turns)
    left, base = frame.points(glyphs.origins(firsts))
    _, top, right, bottom = frame.edges(glyphs.boxes(lasts))
    if (sizeless := ~(size > _SMALLEST)).any():  # as bitmap fonts are, so that the heights of letters must do
        size[sizeless] = max(1.0, 1.1 * float(np.percentile((bottom - top)[sizeless], 80)))
    for root in np.flatnonzero(codes_of(text)[firsts] == ord("√")) if "√" in text else ():
        # It hangs from its bar, and belongs on the line of what stands under that.
        under = (np.abs(left - right[root]) < 0.3 * size) & (base > base[root]) & (base < base[root] + 1.1 * size)
        base[root] = base[under].max(initial=base[root])
    upright = np.abs((angle - turns + 2) % 4 - 2) < 0.1
    return Fragments(frame, firsts, lasts, left, np.maximum(left, right), base, size, bold, italic, upright)


def _cut(glyphs: Glyphs, text: str) -> tuple[Indices, Indices, Indices]:
    """The first and the last character of each fragment, and its text object."""
    codes = codes_of(text)
    inked = ~_IS_SPACE[np.minimum(codes, len(_IS_SPACE) - 1)]
    joined = np.zeros(len(codes) + 1, bool)  # to the character before
    joined[1:-1] = inked[:-1] & inked[1:] & (codes[:-1] != ord(END_HYPHEN))
    firsts, lasts = np.flatnonzero(inked & ~joined[:-1]), np.flatnonzero(inked & ~joined[1:])
    # Most words end in the object in which the last one did. Few lie in more than one, and only those are spelt out.
    objects, at_ends = np.zeros(len(codes), np.intp), glyphs.objects(lasts)
    objects[firsts] = at_ends
    opening = firsts[(np.diff(at_ends, prepend=0) != 0) & (firsts < lasts)]
    objects[opening] = glyphs.objects(opening)
    mixed = objects[firsts] != at_ends
    within = characters_of(firsts[mixed] + 1, lasts[mixed])
    objects[within] = glyphs.objects(within)
    joined[within] = objects[within] == objects[within - 1]
    firsts = np.flatnonzero(inked & ~joined[:-1])
    return firsts, np.flatnonzero(inked & ~joined[1:]), objects[firsts]


def characters_of(firsts: Indices, lasts: Indices) -> Indices:
    """
    >>> characters_of(np.array([2, 9]), np.array([4, 10])).tolist()
    [2, 3, 4, 9, 10]
    """
    lengths = lasts - firsts + 1
    indices: Indices = np.arange(lengths.sum()) + np.repeat(firsts - np.cumsum(lengths) + lengths, lengths)
    return indices
