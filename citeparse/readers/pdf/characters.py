"""The characters that a page's glyphs show, where PDFium's are wrong. One that cannot be read becomes U+FFFD."""

import re
import unicodedata

import numpy as np

from citeparse.readers.pdf.encodings import decode_glyphs
from citeparse.readers.pdf.glyphs import END_HYPHEN, Glyphs

_ACCENTS = dict(
    zip(
        "`´ˊˋˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0301\u0300\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{re.escape(''.join(_ACCENTS))}\u0300-\u030c\u0327\u0328]")
_ACCENT_REACH = 120  # an accent may be drawn after the rest of its line
_ATTACHED_BELOW = 202  # the combining class of the cedilla and the ogonek
_MOST_ACCENTS = 1_000
_TILDE_IN_ADDRESS = re.compile(r"/( ?)[∼˜]( ?)(?=\w)")
_AFTER_STROKE = re.compile(r" [lL]")
_COMPUTER_MODERN = re.compile(r"(?i)cm(?:r|bx|ti|sl|ss|csc|b\d)")


def spell(glyphs: Glyphs, text: str) -> tuple[str, list[str]]:
    """The text with one character for each index, and the spelling of each index, which may be longer or empty."""
    decoded = decode_glyphs(glyphs, text)
    spelling = list(text)
    if decoded:
        for index, characters in decoded.items():
            spelling[index] = characters[:1] or " "
        text = "".join(spelling)
        for index, characters in decoded.items():
            spelling[index] = characters
    for hyphen in re.finditer(END_HYPHEN, text):
        spelling[hyphen.start()] = "-"
    for tilde in _TILDE_IN_ADDRESS.finditer(text):
        spelling[tilde.start() + 1 : tilde.end()] = ["~", *[""] * (len(tilde[0]) - 2)]
    _add_strokes(glyphs, text, spelling)
    if placed := _place_accents(glyphs, text, spelling):
        characters_left = list(text)
        for index in placed:
            characters_left[index] = " "
        text = "".join(characters_left)
    return text, spelling


def _add_strokes(glyphs: Glyphs, text: str, spelling: list[str]) -> None:
    """TeX's first fonts make ł of two glyphs, and the stroke has the code of a space."""
    letters = np.array([found.end() - 1 for found in _AFTER_STROKE.finditer(text)], np.intp)
    letters = letters[[bool(_COMPUTER_MODERN.match(font.name)) for font in glyphs.fonts(letters)]]
    if not len(letters):
        return
    ahead = (glyphs.origins(letters - 1) - glyphs.origins(letters))[:, 0] / glyphs.transforms(letters)[0].clip(1)
    left, right, _, _ = glyphs.ink_boxes(letters - 1).T
    for index, distance, width in zip(letters.tolist(), ahead, right - left, strict=True):
        # A space that PDFium adds has no width. After one, it drops the stroke, but leaves the space where that stood.
        if width > 0 and abs(distance) < 0.1:
            spelling[index - 1] = ""
        elif not 0.02 < distance < 0.1:
            continue
        spelling[index] = "ł" if text[index] == "l" else "Ł"


def _place_accents(glyphs: Glyphs, text: str, spelling: list[str]) -> list[int]:
    """Put loose accents on their letters, and give the indices that are empty for it."""
    placed = []
    for found in list(_ACCENT.finditer(text))[:_MOST_ACCENTS]:
        index = found.start()
        if not any(_place_accent(glyphs, spelling, index, reach) for reach in (2, _ACCENT_REACH)):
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


def _place_accent(glyphs: Glyphs, spelling: list[str], index: int, reach: int) -> bool:
    """Put the accent on the letter that it is printed over or under, if there is one within reach."""
    if len(accent := _ACCENTS.get(spelling[index], spelling[index])) != 1:
        return False
    near = range(max(0, index - reach), min(len(spelling), index + reach + 1))
    letters = [place for place in near if spelling[place].isalpha() and spelling[place] not in _ACCENTS]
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
