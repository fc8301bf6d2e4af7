"""Putting accents on their letters, where a PDF draws them as glyphs of their own."""

import re
import unicodedata
from itertools import islice

import numpy as np

from citeparse.readers.markup.symbols import UNREADABLE
from citeparse.readers.pdf.glyphs import Glyphs, Indices, Numbers

_COMBINING = dict(
    zip(
        "`´ˊˋˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0301\u0300\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_NAMELESS = f"{UNREADABLE}€"  # PDFium takes whatever has the code 128 for the euro
_ACCENT = re.compile(f"[{re.escape(''.join(_COMBINING))}\u0300-\u030c\u0327\u0328{_NAMELESS}]")
# An accent may be drawn after the rest of its text object, which may be a whole line.
_DRAWN_LATE, _REACH = re.compile(r"(?<=[\s\ufffe]).|.\s"), 120
_ATTACHED_BELOW = 202  # the combining class of the cedilla and the ogonek
_MOST_ACCENTS = 1_000
_TALLEST = 0.32  # in font sizes
_PIXELS = 80  # for a font size, when a glyph is looked at


def place_accents(glyphs: Glyphs, text: str, spelling: list[str]) -> list[int]:
    """Gives the indices of the accents that were placed, which are now spelt as nothing."""
    placed = []
    accents = {found.start(): spelling[found.start()] for found in islice(_ACCENT.finditer(text), _MOST_ACCENTS)}
    if nameless := [index for index in accents if text[index] in _NAMELESS]:
        accents |= _by_shape(glyphs, np.array(nameless))
    for index, accent in accents.items():
        accent = _COMBINING.get(accent, accent)
        reaches = (2, _REACH) if _DRAWN_LATE.match(text, index) else (2,)
        if len(accent) != 1 or not any(_place(glyphs, spelling, index, accent, reach) for reach in reaches):
            continue
        spelling[index] = ""
        placed.append(index)
        # PDFium takes the step back to the letter for a space.
        before, after = index, index
        while before > 0 and not spelling[before].strip():
            before -= 1
        while after < len(text) - 1 and not spelling[after].strip():
            after += 1
        if after - before > 2:
            (_, top, end, bottom), (start, *_) = glyphs.boxes(np.array([before, after]))
            if -0.5 < (start - end) / max(top - bottom, 1) < 0.1:
                spelling[before + 1 : after] = [""] * (after - before - 1)
    return placed


def _place(glyphs: Glyphs, spelling: list[str], index: int, accent: str, reach: int) -> bool:
    """Put the accent on the letter that it is printed over or under, if there is one within reach."""
    near = range(max(0, index - reach), min(len(spelling), index + reach + 1))
    letters = [place for place in near if spelling[place].isalpha() and spelling[place] not in _COMBINING]
    (left, right, bottom, top), *boxes = glyphs.ink_boxes(np.array([index, *letters])).tolist()
    x, y = (left + right) / 2, (top + bottom) / 2
    # A letter in the next line is as near to the accent as its own capital is, but on the wrong side.
    side = -1 if unicodedata.combining(accent) == _ATTACHED_BELOW else 1
    for letter, (left, right, bottom, top) in zip(letters, boxes, strict=True):
        if left - 0.3 < x < right + 0.6 and 0 < side * (y - (top + bottom) / 2) < 1.2 * (top - bottom):
            composed = unicodedata.normalize("NFC", spelling[letter].replace("ı", "i").replace("ȷ", "j") + accent)
            if len(composed) == 1:
                spelling[letter] = composed
                return True
    return False


def _by_shape(glyphs: Glyphs, indices: Indices) -> dict[int, str]:
    """The accent that each nameless glyph looks like, or nothing. Large publishers keep theirs in such a font."""
    (left, right, bottom, top), size = glyphs.ink_boxes(indices).T, glyphs.transforms(indices)[0]
    small = (top > bottom) & (top - bottom < _TALLEST * size) & (right - left < 2 * _TALLEST * size)
    height = (top - glyphs.origins(indices)[:, 1]) / size.clip(1)
    accents = dict.fromkeys(indices.tolist(), "")
    for index, own_size, own_height in zip(indices[small].tolist(), size[small], height[small], strict=True):
        if own_height < 0.1:
            accents[index] = "¸"
        elif (ink := glyphs.picture(index, _PIXELS / own_size)).any():
            rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
            accents[index] = _accent_of(ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].astype(float))
    return accents


def _accent_of(ink: Numbers) -> str:
    """By how far down the ink lies in the left, the middle and the right third of its box."""
    height, width = ink.shape
    if width < 3 or not ink[:, width // 2].any():
        return "¨"
    depths = np.linspace(0, 1, height)
    left, middle, right = (depths @ third.sum(axis=1) / max(1, third.sum()) for third in np.array_split(ink, 3, axis=1))
    if ink.mean() > 0.7:
        return "¯" if width > 2 * height else "˙"
    if abs(middle - (left + right) / 2) > 0.15 and abs(left - right) < 0.2:
        return "ˇ" if middle > left else "ˆ"
    if width > 2 * height:
        return "˜"
    return "˚" if abs(left - right) < 0.2 else "´" if left > right else "`"
