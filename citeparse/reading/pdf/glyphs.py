"""A page's characters, and where PDFium says that they stand. Asked in batches, which is what makes reading fast."""

import ctypes
import re
import unicodedata
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]

REMOVED = "\0"  # holds the place of a character, so that the others keep their indices
END_HYPHEN = "\x02"  # PDFium's mark for a hyphen at a line's end, after which it puts no line break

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
_LONGEST_NAME = ctypes.c_ulong(128)
_MOST_ACCENTS = 1_000
_BOLD = re.compile(rb"(?i:bold|black|heavy|demi|semib|-medi(?!um)|bx\d|cmb\d)|[-.](?:B|Bd|BI|Sb)(?:Cn|It)?(?:\+\w+)?$")


_BATCH = 1024
_ROW = 32  # bytes, which hold any answer
_answers = (ctypes.c_char * (_BATCH * _ROW))()
_slots = [[ctypes.byref(_answers, row * _ROW + 8 * slot) for row in range(_BATCH)] for slot in range(4)]


def _plain(function: Any, result: Any = ctypes.c_int) -> Any:
    """The function without checks on its arguments, which take longer than the call."""
    plain = ctypes.CFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)
    plain.argtypes = None  # type: ignore[assignment]
    return plain


_unicode = _plain(pdfium.FPDFText_GetUnicode, ctypes.c_uint)
_font_size = _plain(pdfium.FPDFText_GetFontSize, ctypes.c_double)
_origin = _plain(pdfium.FPDFText_GetCharOrigin)
_loose_box = _plain(pdfium.FPDFText_GetLooseCharBox)
_tight_box = _plain(pdfium.FPDFText_GetCharBox)
_matrix = _plain(pdfium.FPDFText_GetMatrix)
_font_name = _plain(pdfium.FPDFText_GetFontInfo, ctypes.c_ulong)


@lru_cache(maxsize=256)
def _is_bold(name: bytes) -> bool:
    return bool(_BOLD.search(name))


class Glyphs:
    """The characters of a text page, which must stay open. Coordinates are the PDF's own, with y upwards."""

    def __init__(self, text_page: Any) -> None:
        self._page = text_page
        self._address = ctypes.byref(text_page.contents)
        self._name = ctypes.create_string_buffer(_LONGEST_NAME.value)

    def text(self) -> str:
        """One character for each index, with loose accents put on their letters."""
        count = max(0, pdfium.FPDFText_CountChars(self._page))
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        if pdfium.FPDFText_GetText(self._page, 0, count, buffer) == count + 1:
            codes = np.frombuffer(memoryview(buffer), np.uint16, count).astype(np.uint32)
        else:  # it left out control characters
            codes = np.fromiter(map(_unicode, repeat(self._address), range(count)), np.uint32, count)
        codes[(codes == 0) | (codes > 0x10FFFF)] = 0xFFFD
        codes[codes == 0xFFFE] = ord(END_HYPHEN)
        return self._with_accents(codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass"))

    def origins(self, indices: Indices) -> Numbers:
        """[characters, (x, y)]"""
        return self._ask(_origin, indices, np.float64, 2, pointers=2)

    def boxes(self, indices: Indices) -> Numbers:
        """[characters, (left, top, right, bottom)], of the room that each takes in its line."""
        return self._ask(_loose_box, indices, np.float32, 4)

    def sizes_and_angles(self, indices: Indices) -> tuple[Numbers, Numbers]:
        """Font sizes in points as printed, and directions of writing in quarter turns."""
        a, b, c, d, _, _ = self._ask(_matrix, indices, np.float32, 6).T
        nominal = np.fromiter(map(_font_size, repeat(self._address), indices.tolist()), np.float64, len(indices))
        sizes = np.abs(nominal * (a * d - b * c)) / np.maximum(np.hypot(a, b), 1e-9)
        return sizes, np.arctan2(b, a) / (np.pi / 2) + 2 * (nominal < 0)

    def is_bold(self, index: int) -> bool:
        """By the font's name, since the weights that PDFs state are seldom true."""
        length = _font_name(self._address, index, self._name, _LONGEST_NAME, None)
        return 0 < length <= _LONGEST_NAME.value and _is_bold(self._name.value)

    def _ask(self, function: Callable[..., Any], indices: Indices, kind: Any, width: int, pointers: int = 1) -> Numbers:
        answers, table = np.empty((len(indices), width)), np.frombuffer(memoryview(_answers), kind).reshape(_BATCH, -1)
        for start in range(0, len(indices), _BATCH):
            batch = indices[start : start + _BATCH].tolist()
            table[: len(batch)] = 0
            deque(map(function, repeat(self._address), batch, *_slots[:pointers]), maxlen=0)
            answers[start : start + _BATCH] = table[: len(batch), :width]
        answers[~np.isfinite(answers)] = 0
        return answers

    def _with_accents(self, text: str) -> str:
        accents = [found.start() for found in _ACCENT.finditer(text)][:_MOST_ACCENTS]
        if not accents:
            return text
        characters = list(text)
        for index in accents:
            if not any(self._place_accent(characters, index, reach) for reach in (2, _ACCENT_REACH)):
                continue
            characters[index] = REMOVED
            # PDFium takes the step back to the letter for a space.
            before, after = index, index
            while before > 0 and characters[before] in "\0 \r\n":
                before -= 1
            while after < len(text) - 1 and characters[after] in "\0 \r\n":
                after += 1
            (_, top, end, bottom), (start, *_) = self.boxes(np.array([before, after]))
            if -0.5 < (start - end) / max(top - bottom, 1) < 0.1:
                characters[before + 1 : after] = REMOVED * (after - before - 1)
        return "".join(characters)

    def _place_accent(self, characters: list[str], index: int, reach: int) -> bool:
        """Put the accent on the letter that it is printed over or under, if there is one within reach."""
        accent = _ACCENTS.get(characters[index], characters[index])
        near = range(max(0, index - reach), min(len(characters), index + reach + 1))
        letters = [i for i in near if characters[i].isalpha() and characters[i] not in _ACCENTS]
        left, right, bottom, top = self._ask(_tight_box, np.array([index, *letters]), np.float64, 4, pointers=4).T
        x, y = (left[0] + right[0]) / 2, (top[0] + bottom[0]) / 2
        over = (left - 0.3 < x) & (x < right + 0.6) & (np.abs(y - (top + bottom) / 2) < 1.2 * (top - bottom))
        # A letter in the next line is as near to the accent as its own capital is, but on the wrong side.
        side = -1 if unicodedata.combining(accent) == _ATTACHED_BELOW else 1
        over &= side * (y - (top + bottom) / 2) > 0
        for place in np.flatnonzero(over[1:]):
            letter = letters[place]
            base = characters[letter].replace("ı", "i").replace("ȷ", "j")
            composed = unicodedata.normalize("NFC", base + accent)
            if len(composed) == 1:
                characters[letter] = composed
                return True
        return False
