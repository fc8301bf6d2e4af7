"""What PDFium knows of a page's characters. It is asked in batches, which is what makes reading fast."""

import ctypes
import math
import re
from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

Readings = dict[tuple[str, str], str]
"""What has been found out about a document's glyphs, by their font's name and the character that PDFium gives."""

END_HYPHEN = "\ufffe"  # PDFium's mark for a hyphen at a line's end, after which it puts no line break

_BOLD = re.compile(r"(?i:bold|black|heavy|demi|semib|-medi(?!um)|bx\d|cmb\d)|[-.](?:B|Bd|BI|Sb)(?:Cn|It)?(?:\+\w+)?$")
_ITALIC = re.compile(r"(?i:ital|obli|kursiv|(?:ti|sl)\d+$)|[-.](?:B?I|\w*It)(?:\+\w+)?$")
_ITALIC_FLAG = 64
_SAMPLES = 32  # characters that show which way a page's text runs
_BATCH = 1024
_ROW = 32  # bytes, which hold any answer
_Matrix = ctypes.c_float * 6
_answers = (ctypes.c_char * (_BATCH * _ROW))()
_slots = [[ctypes.byref(_answers, row * _ROW + 8 * slot) for row in range(_BATCH)] for slot in range(4)]


def unchecked(function: Any, result: Any = ctypes.c_int, *arguments: Any) -> Any:
    """PDFium's function without the checks on its arguments, which take longer than the call."""
    bare = ctypes.PYFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)
    bare.argtypes = arguments or None  # type: ignore[assignment]
    return bare


_unicode = unchecked(pdfium.FPDFText_GetUnicode, ctypes.c_uint)
_is_hyphen = unchecked(pdfium.FPDFText_IsHyphen)
_is_unmapped = unchecked(pdfium.FPDFText_HasUnicodeMapError)
_font_size = unchecked(pdfium.FPDFText_GetFontSize, ctypes.c_double)
_origin = unchecked(pdfium.FPDFText_GetCharOrigin)
_loose_box = unchecked(pdfium.FPDFText_GetLooseCharBox)
_tight_box = unchecked(pdfium.FPDFText_GetCharBox)
_matrix = unchecked(pdfium.FPDFText_GetMatrix)
_text_object = unchecked(pdfium.FPDFText_GetTextObject, ctypes.c_ssize_t)
_font_of_object = unchecked(pdfium.FPDFTextObj_GetFont, ctypes.c_ssize_t, ctypes.c_void_p)
_font_info = unchecked(pdfium.FPDFText_GetFontInfo, ctypes.c_ulong)


class Font(NamedTuple):
    name: str  # empty for a bitmap font
    bold: bool
    italic: bool


@lru_cache(maxsize=256)
def _font(name: bytes, flags: int) -> Font:
    """Bold goes by the name, since the weights that PDFs state are seldom true."""
    own = re.sub(r"^[A-Z]{6}\+", "", name.decode("latin-1"))
    return Font(own, bool(_BOLD.search(own)), bool(flags & _ITALIC_FLAG or _ITALIC.search(own)))


def codes_of(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def _text_of(codes: NDArray[Any]) -> str:
    return codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")


class Glyphs:
    """The characters of a page, by index. Coordinates are the PDF's own, with y upwards."""

    def __init__(self, pdf: Any, number: int, readings: Readings) -> None:
        self.number, self.readings = number, readings
        self.page = pdf[number - 1]
        self._order: Indices | None = None
        self._fonts: dict[int, Font] = {}
        self._load_text()
        if (shown := self.page.get_rotation()) and self._is_drawn_upright():
            # PDFium sorts a line's words as a viewer shows them, which is backwards if the page is upside down.
            self.page.set_rotation(0)
            self._load_text()
            self.page.set_rotation(shown)
        buffer = np.empty(2 * self._count + 1, np.uint16)
        start = buffer.ctypes.data_as(ctypes.POINTER(ctypes.c_ushort))
        length = pdfium.FPDFText_GetText(self.text_page, 0, self._count, start) - 1
        self.plain = _text_of(buffer[: max(0, length)])

    def _load_text(self) -> None:
        self.text_page = self.page.get_textpage()  # both are closed once they are dropped, or with their document
        self._address = ctypes.byref(self.text_page.raw.contents)
        self._count = max(0, pdfium.FPDFText_CountChars(self.text_page))

    def _is_drawn_upright(self) -> bool:
        samples = np.arange(0, self._count, 1 + self._count // _SAMPLES)
        _, directions, _ = self.transforms(samples[self.objects(samples) != 0])  # but for the spaces that PDFium adds
        return 2 * int(np.count_nonzero(np.abs(directions) < 0.1)) > len(directions)

    def text(self) -> str:
        """One character for each index. `plain` lacks some control codes, which may stand for letters."""
        if len(self.plain) == self._count:
            codes = codes_of(self.plain).copy()
        else:
            codes = np.fromiter(map(_unicode, repeat(self._address), range(self._count)), np.uint32, self._count)
        for index in np.flatnonzero((codes == ord(END_HYPHEN)) | (codes == 2)).tolist():
            is_hyphen = _is_hyphen(self._address, index) == 1
            codes[index] = ord(END_HYPHEN) if is_hyphen else _unicode(self._address, index)
        codes[codes > 0x10FFFF] = 0xFFFD
        return _text_of(codes)

    def reorder(self, order: Indices) -> None:
        """From now on, index `i` means PDFium's `order[i]`."""
        self._order = order

    def origins(self, indices: Indices) -> Numbers:
        """[characters, (x, y)]"""
        return self._ask(_origin, indices, np.float64, 2, pointers=2)

    def boxes(self, indices: Indices) -> Numbers:
        """[characters, (left, top, right, bottom)], of the room that each takes in its line."""
        return self._ask(_loose_box, indices, np.float32, 4)

    def ink_boxes(self, indices: Indices) -> Numbers:
        """[characters, (left, right, bottom, top)], of what is drawn."""
        return self._ask(_tight_box, indices, np.float64, 4, pointers=4)

    def objects(self, indices: Indices) -> Indices:
        """The address of each character's text object: a run in one font and size, on one baseline."""
        return np.fromiter(self._each(_text_object, indices), np.intp, len(indices))

    def unmapped(self, indices: Indices) -> Flags:
        """Whether the font does not say which character it is, so that PDFium gave the glyph's code instead."""
        return np.fromiter(self._each(_is_unmapped, indices), np.bool_, len(indices))

    def transforms(self, indices: Indices) -> tuple[Numbers, Numbers, Numbers]:
        """Font sizes in points as printed, directions of writing in quarter turns, and slants to the right."""
        a, b, c, d, _, _ = self._ask(_matrix, indices, np.float32, 6).T
        nominal = np.fromiter(self._each(_font_size, indices), np.float64, len(indices))
        area = np.abs(a * d - b * c)
        sizes = np.abs(nominal) * area / np.maximum(np.hypot(a, b), 1e-9)
        return sizes, np.arctan2(b, a) / (np.pi / 2) + 2 * (nominal < 0), (a * c + b * d) / np.maximum(area, 1e-12)

    def picture(self, index: int, scale: float) -> Flags:
        """[rows, columns]: the ink of the text object that holds a character."""
        item = pdfium.FPDFText_GetTextObject(self.text_page, self._own(np.array([index]))[0])
        if not (drawn := pdfium.FPDFTextObj_GetRenderedBitmap(self.page.pdf.raw, self.page.raw, item, scale)):
            return np.zeros((0, 0), bool)
        bitmap = pypdfium2.PdfBitmap.from_raw(drawn)  # which frees it in the end
        ink: Flags = bitmap.to_numpy()[:, :, 3] > 100
        return ink

    def size_in_plain(self, offset: int) -> float:
        """The font size at this offset in `plain`. For a few characters, that is quicker than `transforms`."""
        if len(self.plain) != self._count:
            offset = pdfium.FPDFText_GetCharIndexFromTextIndex(self.text_page, offset)
        _matrix(self._address, offset, matrix := _Matrix())
        size: float = _font_size(self._address, offset) * math.hypot(matrix[2], matrix[3])
        return abs(size)

    def fonts(self, indices: Indices) -> list[Font]:
        addresses = list(map(_font_of_object, self._each(_text_object, indices)))
        for address, index in dict(zip(addresses, self._own(indices), strict=True)).items():
            if address not in self._fonts:
                name, flags = ctypes.create_string_buffer(128), ctypes.c_int()
                _font_info(self._address, index, name, ctypes.c_ulong(len(name)), ctypes.byref(flags))
                self._fonts[address] = _font(name.value, flags.value)
        return list(map(self._fonts.__getitem__, addresses))

    def _own(self, indices: Indices) -> list[int]:
        own: list[int] = (indices if self._order is None else self._order[indices]).tolist()
        return own

    def _each(self, function: Callable[..., Any], indices: Indices) -> Iterable[Any]:
        return map(function, repeat(self._address), self._own(indices))

    def _ask(self, function: Callable[..., Any], indices: Indices, kind: Any, width: int, pointers: int = 1) -> Numbers:
        answers, table = np.empty((len(indices), width)), np.frombuffer(memoryview(_answers), kind).reshape(_BATCH, -1)
        for start in range(0, len(indices), _BATCH):
            batch = self._own(indices[start : start + _BATCH])
            table[: len(batch)] = 0
            deque(map(function, repeat(self._address), batch, *_slots[:pointers]), maxlen=0)
            answers[start : start + _BATCH] = table[: len(batch), :width]
        answers[~np.isfinite(answers)] = 0
        return answers
