"""The characters that a page's glyphs show, where PDFium's are wrong. One that cannot be read becomes U+FFFD."""

import re

import numpy as np

from citeparse.readers.pdf.accents import place_accents
from citeparse.readers.pdf.encodings import decode_glyphs
from citeparse.readers.pdf.glyphs import END_HYPHEN, Glyphs

_SIGNS = {
    re.compile(f"({END_HYPHEN})"): "-",
    re.compile("(-\xad‐)"): "-",  # Word for the Mac gives its hyphen all three codes
    re.compile(r"(––)(?<!–––) "): "—",  # TeX's Russian dash is two that overlap
    re.compile(r"/( ?[∼˜] ?)\w"): "~",  # in an address, taken from mathematics or from the accents
    re.compile(r"(\ufffd[cC]) (?:\d{4}|[A-Z])"): "©",  # a nameless ring around the letter
}
_AFTER_STROKE = re.compile(r" [lL]")
_COMPUTER_MODERN = re.compile(r"(?i)cm(?:r|bx|ti|sl|ss|csc|b\d)")


def spell(glyphs: Glyphs, text: str) -> tuple[str, list[str]]:
    """The text with one character for each index, and the spelling of each index, which may be longer or empty."""
    decoded = decode_glyphs(glyphs, text)
    text = _replaced(text, {index: characters[:1] or " " for index, characters in decoded.items()})
    spelling = list(text)
    for index, characters in decoded.items():
        spelling[index] = characters
    for pattern, character in _SIGNS.items():
        for sign in pattern.finditer(text):
            spelling[sign.start(1) : sign.end(1)] = [character, *[""] * (len(sign[1]) - 1)]
    _add_strokes(glyphs, text, spelling)
    return _replaced(text, dict.fromkeys(place_accents(glyphs, text, spelling), " ")), spelling


def _replaced(text: str, replacements: dict[int, str]) -> str:
    if not replacements:
        return text
    characters = list(text)
    for index, character in replacements.items():
        characters[index] = character
    return "".join(characters)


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
        elif not 0.02 < distance < 0.1 or text[index + 1 : index + 2].isspace():  # no word is that letter alone
            continue
        spelling[index] = "ł" if text[index] == "l" else "Ł"
